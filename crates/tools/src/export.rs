//! Streaming records out as signed JSON Lines, a page at a time.

use std::collections::VecDeque;

use delx_domain::export::Writer;
use delx_domain::signing::{SigningKey, VerifyingKey, key_id};
use delx_domain::{AgentId, FleetId, Position, StreamKey, Timestamp};
use delx_store::{Record, Store, StoreError};
use serde_json::{Value, json};

use crate::access::Named;
use crate::error::Fault;
use crate::{Result, Service, ToolError, Visitor};

pub struct Export {
    store: Store,
    /// `None` once the last line is out.
    writer: Option<Writer>,
    /// The fleet to read more streams from when `waiting` runs out, and the last one read.
    fleet: Option<StreamKey>,
    waiting: VecDeque<StreamKey>,
    current: Option<(Record, Position)>,
}

impl Export {
    /// `None` when the agent has no record.
    pub async fn of_agent(
        store: &Store,
        key: SigningKey,
        agent: StreamKey,
    ) -> std::result::Result<Option<Self>, StoreError> {
        let exists = !store.record(&agent, Timestamp::now()).await?.is_new();
        Ok(exists.then(|| Self::new(store, key, [agent].into(), None)))
    }

    pub async fn of_fleet(
        store: &Store,
        key: SigningKey,
        fleet: FleetId,
    ) -> std::result::Result<Self, StoreError> {
        let page = store.streams_of(fleet, None).await?;
        Ok(Self::new(store, key, page.clone().into(), page.last().cloned()))
    }

    fn new(
        store: &Store,
        key: SigningKey,
        waiting: VecDeque<StreamKey>,
        fleet: Option<StreamKey>,
    ) -> Self {
        Self { store: store.clone(), writer: Some(Writer::new(key)), fleet, waiting, current: None }
    }

    /// The next whole lines. Each stream is exported as far as it went when its first line was.
    pub async fn next_lines(&mut self) -> std::result::Result<Option<String>, StoreError> {
        let Some(writer) = &mut self.writer else { return Ok(None) };
        if let Some((record, position)) = &mut self.current {
            let page = record.events_after(*position).await?;
            let Some(last) = page.last() else {
                return Ok(self.current.take().map(|(record, _)| writer.seal(record.head())));
            };
            *position = last.header.position;
            return Ok(Some(page.into_iter().map(|link| writer.event(link)).collect()));
        }
        if let Some(last) = self.fleet.take_if(|_| self.waiting.is_empty()) {
            self.waiting = self.store.streams_of(last.fleet, Some(&last.agent)).await?.into();
            self.fleet = self.waiting.back().cloned();
        }
        let Some(key) = self.waiting.pop_front() else {
            return Ok(self.writer.take().map(|writer| writer.end()));
        };
        let (record, _) =
            self.current.insert((self.store.record(&key, Timestamp::now()).await?, 0));
        Ok(Some(writer.begin(record.head())))
    }
}

impl Service {
    /// An agent's whole record, for a caller who may act for it.
    pub async fn export(&self, visitor: &Visitor, agent_id: &str) -> Result<Export> {
        let caller = self.receive(visitor, None).await?;
        let agent = agent_id
            .parse::<AgentId>()
            .map_err(|why| Fault::new("agent_id", why.to_string(), "Send the agent's id."))?;
        let subject =
            self.subject(&caller, Named { agent: Some(agent), ..Named::default() }).await?;
        self.open_record(&caller, &subject).await?;
        let export =
            Export::of_agent(self.store(), self.settings().signing_key.clone(), subject.key)
                .await?;
        export.ok_or_else(|| ToolError::not_found("agent_id", "record"))
    }

    /// Every key that has signed for this store.
    pub async fn public_keys(&self) -> Result<Value> {
        let describe = |(bytes, first_used): ([u8; 32], Timestamp)| {
            let id = VerifyingKey::from_bytes(&bytes).ok().as_ref().map(key_id);
            json!({
                "key_id": id,
                "algorithm": "Ed25519",
                "public_key": hex::encode(bytes),
                "first_used": first_used,
            })
        };
        Ok(
            json!({"keys": self.store().public_keys().await?.into_iter().map(describe).collect::<Value>()}),
        )
    }
}
