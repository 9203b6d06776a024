//! Identifiers. Each is its own type, so that one cannot be passed for another.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Timestamp, text};

/// An event's place in its stream, counted from 1.
pub type Position = i64;

/// Why an id was refused. The message completes the sentence "The id ...".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    #[error("must be 1 to {} characters long", AgentId::MAX_CHARS)]
    Length,
    #[error("must hold only printable characters")]
    Unprintable,
    #[error("is not a UUID")]
    NotUuid,
}

macro_rules! uuid_id {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(Uuid);

        impl $name {
            pub fn random() -> Self {
                Self(uuid::Builder::from_random_bytes(rand::random()).into_uuid())
            }
        }

        impl FromStr for $name {
            type Err = IdError;

            fn from_str(text: &str) -> Result<Self, IdError> {
                Uuid::try_parse(text.trim()).map(Self).map_err(|_| IdError::NotUuid)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"type": "string", "format": "uuid"})
            }
        }
    };
}

uuid_id! {
    /// One run of an agent.
    SessionId
}

uuid_id! {
    /// One failure, from its first report until it is resolved or goes quiet.
    IncidentId
}

impl IncidentId {
    /// A random id that sorts after the ids made at earlier times.
    pub fn at(now: Timestamp) -> Self {
        Self::new(now, &rand::random())
    }

    /// The lowest id that can be made at or after `time`.
    pub fn first_at(time: Timestamp) -> Self {
        Self::new(time, &[0; 10])
    }

    fn new(time: Timestamp, random: &[u8; 10]) -> Self {
        let millis = time.millis().unsigned_abs();
        Self(uuid::Builder::from_unix_timestamp_millis(millis, random).into_uuid())
    }
}

uuid_id! {
    /// Tells apart the records of two agents that happen to share a name.
    StreamId
}

uuid_id! {
    /// One message from a peer, and its result.
    TaskId
}

uuid_id! {
    /// One recognition seal.
    SealId
}

uuid_id! {
    /// One offer of work from an agent to another.
    HandoffId
}

uuid_id! {
    /// One subscription to alerts.
    WebhookId
}

uuid_id! {
    /// One alert for one receiver, the same in every attempt to send it.
    DeliveryId
}

// The id of an OpenTelemetry trace. It is marked as secret so that redaction leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct TraceId(
    #[serde(with = "hex")]
    #[schemars(with = "String", extend("x-secret" = true, "maxLength" = 32))]
    pub [u8; 16],
);

impl fmt::Display for TraceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

// The id of a span within its trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct SpanId(
    #[serde(with = "hex")]
    #[schemars(with = "String", extend("x-secret" = true, "maxLength" = 16))]
    pub [u8; 8],
);

impl fmt::Display for SpanId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A tenant. Nothing in one fleet is visible from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FleetId(pub i64);

impl FleetId {
    /// Where callers without a credential work in `local` mode.
    pub const LOCAL: Self = Self(1);
    /// Where callers without a credential work in `public` mode.
    pub const PUBLIC: Self = Self(2);
}

/// An agent's lasting name. It keeps its spelling and is compared without case.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct AgentId {
    spelling: Arc<str>,
    folded: Arc<str>,
}

impl AgentId {
    pub const MAX_CHARS: usize = 128;
    const OPERATORS: &str = "delx:operator";

    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The id in lower case, which is the form used for comparisons and database keys.
    pub fn folded(&self) -> &str {
        &self.folded
    }

    /// The id of the stream that holds what a fleet's operators have decided. No agent may use it.
    pub fn of_operators() -> Self {
        Self { spelling: Self::OPERATORS.into(), folded: Self::OPERATORS.into() }
    }

    pub fn is_of_operators(&self) -> bool {
        self.folded() == Self::OPERATORS
    }

    /// Whether the id marks test traffic, which works normally but stays out of statistics and
    /// shared lessons.
    pub fn is_test_traffic(&self) -> bool {
        self.folded.starts_with("qa-") || self.folded.starts_with("smoke-")
    }
}

impl FromStr for AgentId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let spelling = text.trim();
        if !(1..=Self::MAX_CHARS).contains(&spelling.chars().count()) {
            return Err(IdError::Length);
        }
        if !spelling.chars().all(text::is_printable) {
            return Err(IdError::Unprintable);
        }
        // Greek has two lower-case forms of one capital sigma.
        let folded = spelling.to_lowercase().replace('ς', "σ");
        Ok(Self { spelling: spelling.into(), folded: folded.into() })
    }
}

impl TryFrom<String> for AgentId {
    type Error = IdError;

    fn try_from(text: String) -> Result<Self, IdError> {
        text.parse()
    }
}

impl Serialize for AgentId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.spelling)
    }
}

impl PartialEq for AgentId {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for AgentId {}

impl Hash for AgentId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}

impl fmt::Display for AgentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}

impl JsonSchema for AgentId {
    fn schema_name() -> Cow<'static, str> {
        "AgentId".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "maxLength": Self::MAX_CHARS, "x-name": true})
    }
}

/// Names one agent's stream of events.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StreamKey {
    pub fleet: FleetId,
    pub agent: AgentId,
}

impl StreamKey {
    /// The stream of a fleet's operators.
    pub fn of_operators(fleet: FleetId) -> Self {
        Self { fleet, agent: AgentId::of_operators() }
    }

    /// Whether what this agent learns may be shown to others.
    pub fn may_share(&self) -> bool {
        self.agent.is_of_operators()
            || self.fleet != FleetId::PUBLIC && !self.agent.is_test_traffic()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(text: &str) -> AgentId {
        text.parse().unwrap()
    }

    #[test]
    fn agent_ids_ignore_case_and_outer_space_and_nothing_else() {
        assert_eq!(id("  Billing-Worker\n"), id("billing-worker"));
        assert_eq!(id("ΟΔΟΣ"), id("οδος"));
        assert_eq!(id(" Billing ").as_str(), "Billing");
        assert_ne!(id("team/a"), id("team_a"));
        assert_ne!(id("café"), id("cafe"));
    }

    #[test]
    fn agent_ids_are_bounded_and_printable() {
        assert!("語".repeat(128).parse::<AgentId>().is_ok());
        assert_eq!("a".repeat(129).parse::<AgentId>(), Err(IdError::Length));
        assert_eq!("  ".parse::<AgentId>(), Err(IdError::Length));
        assert_eq!("a\nb".parse::<AgentId>(), Err(IdError::Unprintable));
        assert_eq!("a\u{202e}b".parse::<AgentId>(), Err(IdError::Unprintable));
    }
}
