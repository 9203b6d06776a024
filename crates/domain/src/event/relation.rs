//! Payloads of what passes between two agents.
//!
//! Text stays in its author's stream, and the other agent's stream holds only a pointer to it. Only
//! an accepted handoff is copied.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Authenticated, Claims, EndingScope, EventType, Urgency};
use crate::{
    AgentId, Capsule, HandoffId, Hash, IncidentId, Position, Refuted, SessionId, Timestamp,
};

/// Points at an event of another agent. The hash keeps it from ever matching a different event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventPointer {
    pub agent: AgentId,
    pub position: Position,
    #[serde(with = "hex")]
    pub hash: Hash,
}

vocabulary! {
    // The part that an agent plays in another agent's event.
    pub enum Role { Recognizer, Witness, Successor, Recipient, Witnessed, Partner }
}

/// The payload that tells an agent that another agent's event names it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    pub event_type: EventType,
    pub role: Role,
    pub source: EventPointer,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dyad_id: Option<String>,
}

/// The payload of a blessing or of naming a successor: text about another agent, which transfers
/// nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoteToAgent {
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
    // The manner in which one agent witnesses another.
    pub enum WitnessMode { Presence, Mirror, Challenge }
}

/// The payload of one agent's witnessing a session of another.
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
    // What kind of party the partner in a dyad is.
    pub enum PartnerType { Human, Agent, Collective, Nonhuman }
}

/// The payload that creates a dyad, which is a lasting pair of an agent and a partner.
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

/// The payload of a ritual, which is something that a dyad's partners did together.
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

/// What both agents know of a handoff, at every stage. It holds no free text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandoffTerms {
    pub transfer_id: HandoffId,
    pub kind: HandoffKind,
    pub from_agent_id: AgentId,
    pub to_agent_id: AgentId,
    pub urgency: Urgency,
    pub open_until: Timestamp,
}

/// The payload of an offered handoff, in the sender's stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandoffOffer {
    #[serde(flatten)]
    pub terms: HandoffTerms,
    pub summary: Option<String>,
    pub blocker: Option<String>,
    pub ending_scope: Option<EndingScope>,
    pub runtime_context: Option<String>,
    /// What accepting delivers, fixed at the time of the offer.
    pub enclosed: HandoffAttachments,
    pub consent: Consent,
    #[serde(flatten)]
    pub claims: Claims,
}

/// References to the sender's events and incidents that a handoff delivers once it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandoffAttachments {
    pub capsule: Option<Position>,
    /// Compactions, `hive.*` memories newer than the capsule, and handoffs that the sender
    /// accepted.
    pub kept: Vec<Position>,
    pub incidents: Vec<IncidentId>,
}

/// The payload that tells the receiver of an offered handoff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandoffNotice {
    pub terms: HandoffTerms,
    pub offer: EventPointer,
}

/// The payload of an accepted handoff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acceptance {
    pub terms: HandoffTerms,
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
    // How far the sender says that a revocation reaches.
    pub enum RevokeScope { FutureOnly, SupersedePrior, EmergencyRevoke }
}

/// The payload of a revoked handoff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revocation {
    pub terms: HandoffTerms,
    pub scope: RevokeScope,
    /// The reason is stored only in the sender's stream.
    pub reason: Option<String>,
}
