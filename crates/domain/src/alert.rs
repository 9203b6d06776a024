//! Subscriptions to alerts, and the record of each attempt to deliver an alert to a webhook.

use std::collections::BTreeSet;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Timestamp, WebhookId};

vocabulary! {
    // The kinds of alert that a webhook can subscribe to.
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
pub struct AlertRules {
    pub events: BTreeSet<AlertKind>,
    pub threshold: u8,
    pub entropy_threshold: f64,
    pub cooldown_min: u16,
}

impl AlertRules {
    pub const LONGEST_COOLDOWN_MIN: u16 = 24 * 60;

    pub fn cooldown(&self) -> Duration {
        Duration::from_mins(self.cooldown_min.into())
    }
}

/// A webhook: where to send alerts, which ones, and the secret that signs them.
///
/// It does not implement `Debug`, because it holds that secret and its URL may hold another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub id: WebhookId,
    pub callback_url: String,
    #[serde(with = "hex")]
    pub secret: [u8; 32],
    pub audience: Audience,
    pub rules: AlertRules,
    pub created_at: Timestamp,
    /// Whether an alert's `text` shows the failure's headline, which is an agent's words.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub headline_in_text: bool,
    /// Set if it is for one A2A task's changes of state, and for no alert.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push: Option<TaskPush>,
}

/// What an A2A peer has asked of one task's push notifications. It holds the receiver's credentials.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskPush {
    pub task_id: String,
    /// The peer's name for this subscription.
    pub config_id: String,
    /// Whether the peer speaks A2A 1.0, and not 0.3.
    pub is_v1: bool,
    /// The value of `X-A2A-Notification-Token`.
    pub token: Option<String>,
    /// The two parts of `Authorization`.
    pub scheme: Option<String>,
    pub credentials: Option<String>,
}

/// Who subscribed, which decides whose alerts they get and in what shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// The agent itself.
    Agent,
    /// A caller who used an unclaimed agent id on a public server. The alerts stop once the id is
    /// claimed.
    Stranger,
    /// A subscriber to all the agents of the controller with this label.
    Controller(String),
    /// A subscriber to all the agents of the fleet.
    Fleet,
}

/// One try at a delivery.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DeliveryAttempt {
    pub at: Timestamp,
    pub event: String,
    pub delivered: bool,
    /// The receiver's HTTP status, if it answered.
    pub status: Option<u16>,
    /// Why there was no answer, or the start of a 4xx answer.
    pub error: Option<String>,
}

impl DeliveryAttempt {
    /// Whether the receiver answered 410 Gone, which asks that nothing more be sent to it.
    pub fn is_gone(&self) -> bool {
        self.status == Some(410)
    }
}

/// The payload of a change to one of an agent's own webhooks. The URL is left out, so that it is
/// never stored in an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WebhookChange {
    pub webhook_id: WebhookId,
    /// The alerts that the webhook subscribes to. The set is empty when the webhook was removed.
    pub events: BTreeSet<AlertKind>,
}
