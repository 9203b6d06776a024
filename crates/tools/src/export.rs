//! Streaming records out as signed JSON Lines, a page at a time.

use delx_domain::export::Writer;
use delx_domain::signing::{SigningKey, VerifyingKey, key_id};
use delx_domain::{AgentId, FleetId, Position, StreamKey, Timestamp};
use delx_store::{Record, Store, StoreError};
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use serde_json::{Value, json};

use crate::access::SubjectIds;
use crate::error::ArgumentError;
use crate::paging::key_pages;
use crate::{RequestContext, Result, Service, ToolError};

type Agents = BoxStream<'static, std::result::Result<StreamKey, StoreError>>;

/// An export in progress. [`Export::next_lines`] yields its text.
pub struct Export {
    store: Store,
    /// `None` once the last line is out.
    writer: Option<Writer>,
    remaining: Agents,
    current: Option<(Record, Position)>,
    /// The server whose limits on memory apply, if this is for a caller.
    service: Option<Service>,
}

impl Export {
    /// Exports one agent. It is `None` when the agent has no record.
    pub async fn of_agent(
        store: &Store,
        key: SigningKey,
        agent: StreamKey,
    ) -> std::result::Result<Option<Self>, StoreError> {
        let exists = !store.record(&agent, Timestamp::now()).await?.is_new();
        Ok(exists.then(|| Self::new(store, key, stream::iter([Ok(agent)]).boxed())))
    }

    pub fn of_fleet(store: &Store, key: SigningKey, fleet: FleetId) -> Self {
        let lister = store.clone();
        let pages = key_pages(move |after| {
            let (store, after) = (lister.clone(), after.map(|key| key.agent));
            async move { store.streams_of(fleet, after.as_ref()).await }
        });
        let agents = pages.map_ok(|page| stream::iter(page).map(Ok)).try_flatten();
        Self::new(store, key, agents.boxed())
    }

    fn new(store: &Store, key: SigningKey, remaining: Agents) -> Self {
        Self {
            store: store.clone(),
            writer: Some(Writer::new(key)),
            remaining,
            current: None,
            service: None,
        }
    }

    /// The next whole lines. Each stream is exported as it stood when its first line was written.
    pub async fn next_lines(&mut self) -> std::result::Result<Option<String>, StoreError> {
        let Some(writer) = &mut self.writer else { return Ok(None) };
        if let Some((record, position)) = &mut self.current {
            let _permit = match &self.service {
                Some(service) => Some(service.memory_limits().wait_for_bulk_read().await),
                None => None,
            };
            let page = record.events_after(*position).await?;
            let Some(last) = page.last() else {
                return Ok(self
                    .current
                    .take()
                    .map(|(record, _)| writer.signed_head(record.head())));
            };
            *position = last.header.position;
            return Ok(Some(page.into_iter().map(|stored| writer.event(stored)).collect()));
        }
        let Some(key) = self.remaining.try_next().await? else {
            return Ok(self.writer.take().map(|writer| writer.end()));
        };
        let (record, _) =
            self.current.insert((self.store.record(&key, Timestamp::now()).await?, 0));
        Ok(Some(writer.begin(record.head())))
    }

    /// Exports an agent's whole record, if the caller may act for that agent.
    pub async fn for_caller(
        service: &Service,
        request_context: &RequestContext,
        agent_id: &str,
    ) -> Result<Self> {
        let access = service.access();
        let caller = access.authenticate_and_charge(request_context, None).await?;
        let agent = agent_id.parse::<AgentId>().map_err(|why| {
            ArgumentError::new("agent_id", why.to_string(), "Send the agent's id.")
        })?;
        let ids = SubjectIds { agent: Some(agent), ..SubjectIds::default() };
        let subject = access.subject(&caller, ids, service.now()).await?;
        service.store().wait_for_rebuild().await?;
        access.open_record(&caller, &subject, Default::default(), service.now()).await?;
        Self::authorized(service, subject.key).await
    }

    /// Exports the record of an agent that the caller has already been allowed to read.
    pub(crate) async fn authorized(service: &Service, agent: StreamKey) -> Result<Self> {
        let key = service.signing_key().await?.clone();
        let export = Self::of_agent(service.store(), key, agent).await?;
        let export = export.ok_or_else(|| ToolError::not_found("agent_id", "record"))?;
        Ok(Self { service: Some(service.clone()), ..export })
    }
}

/// The document that lists every key that has signed for this store.
pub async fn public_keys(service: &Service) -> Result<Value> {
    let describe = |(bytes, first_used): ([u8; 32], Timestamp)| {
        let id = VerifyingKey::from_bytes(&bytes).ok().as_ref().map(key_id);
        json!({
            "key_id": id,
            "algorithm": "Ed25519",
            "public_key": hex::encode(bytes),
            "first_used": first_used,
        })
    };
    let keys: Value = service.store().public_keys().await?.into_iter().map(describe).collect();
    Ok(json!({"keys": keys}))
}
