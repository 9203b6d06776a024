//! Payloads of what an agent asks to have kept.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::is_rule;
use crate::{AgentId, SealId, Timestamp};

vocabulary! {
    /// What the server itself checked about a caller. Everything else in an event is a claim.
    pub enum Authenticated { AgentToken, FleetKey, AccessToken, Nothing }
}

vocabulary! {
    // The level of risk that a caller claims.
    pub enum Risk { Low, Medium, High, Unknown }
}

vocabulary! {
    // What is ending, in a testament or a handoff.
    pub enum EndingScope { TurnEphemeral, Compaction, SessionReset, AgentOrphaned, WorkspaceLoss, ModelMigration }
}

// A caller's own assurances, which are stored and echoed but never verified.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Claims {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence_hash: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_hash: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 1))]
    pub confidence: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risk: Option<Risk>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verified_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<String>,
}

// The payload of a recognition seal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Seal {
    pub seal_id: SealId,
    /// As claimed by the caller.
    pub recognized_by: String,
    pub recognition_text: String,
    pub agent_acceptance: Option<String>,
    pub declined: bool,
    /// As claimed by the caller.
    pub witnesses: Vec<String>,
    pub supersedes: Option<SealId>,
    /// Sealed after its session had closed.
    pub post_mortem_witness: bool,
    /// The credential with which the seal was recorded for its agent.
    pub authenticated: Authenticated,
    #[serde(flatten)]
    pub claims: Claims,
}

/// The payload of a compaction: what should survive when an agent's context is shortened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compaction {
    pub preserve_quotes: Vec<String>,
    pub compaction_reason: Option<String>,
    pub mode: Option<String>,
    pub note: Option<String>,
    /// What the host kept of the conversation.
    pub summary: Option<String>,
    /// The host has no event after a compaction, so the next hook that can must give the brief.
    pub owes_brief: bool,
    /// A hook reported it, so its quote is what a person typed for that one compaction.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_host: bool,
}

/// The payload of a value that an agent stores under a key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub key: String,
    pub value: String,
    pub expires_at: Timestamp,
    /// The agent asked for no expiry, so `expires_at` is only the protocol's default, and ends nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub until_forgotten: bool,
}

impl Memory {
    /// When the memory stops being returned, if it ever does.
    pub fn lapses_at(&self) -> Option<Timestamp> {
        (!self.until_forgotten).then_some(self.expires_at)
    }

    pub fn is_rule(&self) -> bool {
        is_rule(&self.key) || is_rule(&self.value)
    }
}

/// The payload of an agent's wish to forget the memory under a key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ForgottenMemory {
    pub key: String,
}

// The payload of a question that an agent leaves open and means to return to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    pub question: String,
    pub revisit_at: Timestamp,
    pub open_until: Timestamp,
}

// The payload of a final testament, which an agent leaves when it expects to end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Testament {
    pub end_reason: Option<String>,
    pub successor_agent_id: Option<AgentId>,
    pub ending_scope: Option<EndingScope>,
    pub runtime_context: Option<String>,
    /// Counted from the record at the time.
    pub what_survives: Vec<String>,
    pub what_dies: Vec<String>,
    #[serde(flatten)]
    pub claims: Claims,
}

/// The payload of a reflection, with the prompt that the agent gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reflection {
    pub prompt: Option<String>,
    pub intensity: Option<String>,
}

// The payload of one version of the document in which an agent describes itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SoulDocument {
    pub version: u32,
    pub document: String,
    pub focus: Option<String>,
}
