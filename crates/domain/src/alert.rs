//! Who is to be told of what, and how the telling went.

use std::collections::BTreeSet;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Timestamp, WebhookId};

vocabulary! {
    #[schemars(extend("x-synonyms" = {
        "silent": "agent_silent", "critical": "agent_critical", "recovered": "agent_recovered",
        "escalated": "escalation", "recovery": "recovery_completed",
    }))]
    pub enum AlertKind {
        LowScore, HighEntropy, SessionExpiry,
        ScoreDrop, Incident, RecoveryCompleted,
        Escalation, AgentSilent, AgentCritical, AgentRecovered,
    }
}

/// When a subscriber wants to hear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rules {
    pub events: BTreeSet<AlertKind>,
    pub threshold: u8,
    pub entropy_threshold: f64,
    pub cooldown_min: u16,
}

impl Rules {
    pub const LONGEST_COOLDOWN_MIN: u16 = 24 * 60;

    pub fn cooldown(&self) -> Duration {
        Duration::from_mins(self.cooldown_min.into())
    }
}

/// Not `Debug`: the secret is one, and the URL may hold another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub id: WebhookId,
    pub callback_url: String,
    #[serde(with = "hex")]
    pub secret: [u8; 32],
    pub audience: Audience,
    pub rules: Rules,
    pub created_at: Timestamp,
}

/// Who subscribed, which decides whose alerts they get and in what shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Agent,
    /// Someone who used an unclaimed id on a public server, and hears nothing once it is claimed.
    Stranger,
    Controller(String),
    Fleet,
}

/// One try at a delivery.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Attempt {
    pub at: Timestamp,
    pub event: String,
    pub delivered: bool,
    /// The receiver's HTTP status, if it answered.
    pub status: Option<u16>,
    /// Why there was no answer.
    pub error: Option<String>,
}

impl Attempt {
    /// By 410 Gone a receiver asks to be sent nothing more.
    pub fn was_turned_away(&self) -> bool {
        self.status == Some(410)
    }
}

/// The payload of a change to an agent's own subscriptions. The URL stays out of the record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WebhookChange {
    pub webhook_id: WebhookId,
    /// Empty when it was removed.
    pub events: BTreeSet<AlertKind>,
}
