//! Payloads of what passes between two agents.
//!
//! Words stay in their author's stream, and the other party's holds a pointer to them. Only an
//! accepted handoff is copied.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Authenticated, Claims, EndingScope, EventType, Urgency};
use crate::{
    AgentId, Capsule, HandoffId, Hash, IncidentId, Position, Refuted, SessionId, Timestamp,
};

/// An event of another agent. The hash keeps it from ever meaning a different one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pointer {
    pub agent: AgentId,
    pub position: Position,
    #[serde(with = "hex")]
    pub hash: Hash,
}

vocabulary! {
    pub enum Role { Recognizer, Witness, Successor, Recipient, Witnessed, Partner }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    pub event_type: EventType,
    pub role: Role,
    pub source: Pointer,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dyad_id: Option<String>,
}

/// Words about another agent, with which nothing moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Address {
    pub for_agent_id: AgentId,
    pub text: Option<String>,
}

// What a caller says was agreed. None of it is checked, and none of it grants anything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Consent {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_agent_signed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_agent_accepted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub controller_approved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revocable: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<String>,
}

vocabulary! {
    pub enum WitnessMode { Presence, Mirror, Challenge }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attestation {
    pub target_agent_id: AgentId,
    pub target_session_id: SessionId,
    pub witness_mode: WitnessMode,
    pub focus: Option<String>,
    /// The target's events that the witness was shown.
    pub quoted_positions: Vec<Position>,
    pub authenticated: Authenticated,
    pub consent: Consent,
    #[serde(flatten)]
    pub claims: Claims,
}

vocabulary! {
    pub enum PartnerType { Human, Agent, Collective, Nonhuman }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dyad {
    pub dyad_id: String,
    pub partner_id: AgentId,
    pub partner_type: PartnerType,
    pub shared_intent: Option<String>,
    pub consent: Consent,
    #[serde(flatten)]
    pub claims: Claims,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ritual {
    pub dyad_id: String,
    pub ritual_name: String,
    pub content: String,
}

vocabulary! {
    /// Which tool made the offer.
    pub enum HandoffKind { Transfer, Handoff, Delegation, Capsule }
}

/// What both parties know of a handoff, at every stage. It holds no free text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub transfer_id: HandoffId,
    pub kind: HandoffKind,
    pub from_agent_id: AgentId,
    pub to_agent_id: AgentId,
    pub urgency: Urgency,
    pub open_until: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandoffOffer {
    #[serde(flatten)]
    pub terms: Terms,
    pub summary: Option<String>,
    pub blocker: Option<String>,
    pub ending_scope: Option<EndingScope>,
    pub runtime_context: Option<String>,
    /// What accepting delivers, fixed at the time of the offer.
    pub enclosed: Enclosures,
    pub consent: Consent,
    #[serde(flatten)]
    pub claims: Claims,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Enclosures {
    pub capsule: Option<Position>,
    /// Compactions, `hive.*` memories newer than the capsule, and handoffs that the sender accepted.
    pub kept: Vec<Position>,
    pub incidents: Vec<IncidentId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub terms: Terms,
    pub offer: Pointer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acceptance {
    pub terms: Terms,
    pub note: Option<String>,
    pub delivery: Option<Delivery>,
    /// The receiver's context had no capsule, so it resumes from the delivered one.
    pub adopts_capsule: bool,
}

/// The sender's words, now the receiver's to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Delivery {
    pub summary: Option<String>,
    pub blocker: Option<String>,
    pub capsule: Option<Capsule>,
    pub preserved_quotes: Vec<String>,
    pub refuted: Vec<Refuted>,
}

vocabulary! {
    pub enum RevokeScope { FutureOnly, SupersedePrior, EmergencyRevoke }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revocation {
    pub terms: Terms,
    pub scope: RevokeScope,
    /// In the sender's stream alone.
    pub reason: Option<String>,
}
