//! The hash chain that makes a stream tamper-evident. `docs/record.md` gives the format.
//!
//! A link covers a salted digest of its payload, not the payload, so a payload can be erased and
//! the chain still verifies.

use sha2::{Digest, Sha256};

pub use crate::Hash;
use crate::{AgentId, Event, EventType, Position, SessionId, StreamId, Timestamp};

pub const FORMAT_VERSION: i64 = 1;

/// What is known of an event even after its payload is erased. It holds no free text, and not the
/// fleet, so that a record can move.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub format: i64,
    pub stream: StreamId,
    pub agent: AgentId,
    pub position: Position,
    pub event_type: EventType,
    pub session: Option<SessionId>,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Payload {
    pub text: String,
    /// Keeps a short erased payload from being guessed from its digest.
    pub salt: [u8; 16],
}

/// One stored event.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub header: Header,
    /// `None` once erased.
    pub payload: Option<Payload>,
    pub digest: Hash,
    pub hash: Hash,
}

/// The end of a chain.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub stream: StreamId,
    pub agent: AgentId,
    pub position: Position,
    pub hash: Hash,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Break {
    #[error("event {0} is missing or out of order")]
    Missing(Position),
    #[error("event {0} belongs to another record")]
    Foreign(Position),
    #[error("the payload of event {0} was edited")]
    Payload(Position),
    #[error("event {0} does not match its hash")]
    Hash(Position),
    #[error("the payload of event {0} was removed, and no erasure says so")]
    Blanked(Position),
}

impl Payload {
    fn digest(&self) -> Hash {
        Sha256::new().chain_update(self.salt).chain_update(&self.text).finalize().into()
    }
}

impl Header {
    /// No field can hold a line break, so lines keep them apart.
    fn hash(&self, previous: &Hash, digest: &Hash) -> Hash {
        let Self { format, stream, agent, position, event_type, session, at } = self;
        let session = session.map(|id| id.to_string()).unwrap_or_default();
        let lines =
            format!("{format}\n{stream}\n{agent}\n{position}\n{event_type}\n{session}\n{at}");
        Sha256::new()
            .chain_update(previous)
            .chain_update(lines)
            .chain_update(digest)
            .finalize()
            .into()
    }
}

impl Link {
    /// `None` once the payload is erased.
    pub fn event(&self) -> serde_json::Result<Option<Event>> {
        let parse = |payload: &Payload| Event::parse(self.header.event_type, &payload.text);
        self.payload.as_ref().map(parse).transpose()
    }
}

impl Head {
    /// Where a chain stands before its first event.
    pub fn empty(stream: StreamId, agent: AgentId) -> Self {
        Self { stream, agent, position: 0, hash: [0; 32] }
    }

    /// Makes the next link and moves onto it.
    pub fn append(
        &mut self,
        event_type: EventType,
        session: Option<SessionId>,
        at: Timestamp,
        text: String,
    ) -> Link {
        let header = Header {
            format: FORMAT_VERSION,
            stream: self.stream,
            agent: self.agent.clone(),
            position: self.position + 1,
            event_type,
            session,
            at,
        };
        let payload = Payload { text, salt: rand::random() };
        let digest = payload.digest();
        self.hash = header.hash(&self.hash, &digest);
        self.position = header.position;
        Link { header, payload: Some(payload), digest, hash: self.hash }
    }

    /// Checks that `link` comes next and moves onto it.
    pub fn follow(&mut self, link: &Link) -> Result<(), Break> {
        let position = self.position + 1;
        if link.header.position != position {
            return Err(Break::Missing(position));
        }
        if link.header.stream != self.stream || link.header.agent != self.agent {
            return Err(Break::Foreign(position));
        }
        if link.payload.as_ref().is_some_and(|payload| payload.digest() != link.digest) {
            return Err(Break::Payload(position));
        }
        if link.header.hash(&self.hash, &link.digest) != link.hash {
            return Err(Break::Hash(position));
        }
        (self.position, self.hash) = (position, link.hash);
        Ok(())
    }
}

/// A walk along a whole chain, which also holds every blank payload to a recorded erasure.
pub struct Audit {
    head: Head,
    unexplained: Vec<(Position, EventType)>,
}

impl Audit {
    pub fn new(stream: StreamId, agent: AgentId) -> Self {
        Self { head: Head::empty(stream, agent), unexplained: Vec::new() }
    }

    pub fn head(&self) -> &Head {
        &self.head
    }

    pub fn follow(&mut self, link: &Link) -> Result<(), Break> {
        self.head.follow(link)?;
        let Header { position, event_type, .. } = link.header;
        if link.payload.is_none() {
            self.unexplained.push((position, event_type));
        } else if event_type == EventType::Erased
            && let Ok(Some(Event::Erased(erasure))) = link.event()
        {
            self.unexplained
                .retain(|(position, event_type)| !erasure.covers(*position, *event_type));
        }
        Ok(())
    }

    /// Checks that the walk has come to `end`.
    pub fn finish(&self, end: &Head) -> Result<(), Break> {
        match self.unexplained.first() {
            Some((position, _)) => Err(Break::Blanked(*position)),
            None if self.head.position < end.position => {
                Err(Break::Missing(self.head.position + 1))
            }
            None if self.head != *end => Err(Break::Hash(self.head.position.min(end.position + 1))),
            None => Ok(()),
        }
    }
}
