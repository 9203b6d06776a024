//! Everything that can happen to an agent.
//!
//! Payloads are stored permanently, so a field may be added with a default, but never renamed or
//! removed. An event carries the decisions made at the time, so folding it needs no planner.

mod operator;
mod recovery;
mod relation;
mod session;
mod witness;

pub use operator::*;
pub use recovery::*;
pub use relation::*;
pub use session::*;
pub use witness::*;

use crate::alert::WebhookChange;
use crate::heartbeat::{Assessment, Silence};
use crate::lesson::Lesson;
use crate::{ActionId, Capsule, IncidentId};

/// Declares `Event`, and `EventType` with the same variants and no payloads.
macro_rules! events {
    ($($(#[$meta:meta])* $variant:ident($payload:ty),)*) => {
        /// Something that happened to an agent, with its parsed payload.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Event {
            $($(#[$meta])* $variant($payload),)*
        }

        vocabulary! {
            // An event's type, which its header keeps even after the payload is erased.
            pub enum EventType { $($variant,)* }
        }

        impl Event {
            pub fn event_type(&self) -> EventType {
                match self {
                    $(Self::$variant(_) => EventType::$variant,)*
                }
            }

            /// The exact text that is stored and hashed.
            pub fn payload(&self) -> serde_json::Result<String> {
                match self {
                    $(Self::$variant(payload) => serde_json::to_string(payload),)*
                }
            }

            pub fn parse(event_type: EventType, payload: &str) -> serde_json::Result<Self> {
                match event_type {
                    $(EventType::$variant => serde_json::from_str(payload).map(Self::$variant),)*
                }
            }
        }
    };
}

events! {
    SessionOpened(Run),
    /// An opening tool found the session already open.
    SessionRejoined(Run),
    SessionClosed(SessionClosure),
    StateDescribed(StateDescription),
    FailureReported(Failure),
    /// A new offer for an incident that did not occur again.
    PlanOffered(Plan),
    OutcomeReported(OutcomeReport),
    /// A host observed something that affects an incident.
    IncidentWatched(IncidentObservation),
    AttemptRecalled(Box<PastAttempt>),
    /// A hook told the agent that it was in a loop.
    LoopNoticed(LoopNotice),
    FeedbackGiven(Feedback),
    CapsuleSealed(Box<Capsule>),
    AgentRegistered(Registration),
    /// A heartbeat named the agent's controller.
    ControllerNamed(Controller),

    RecognitionSeal(Box<Seal>),
    HonorCompaction(Compaction),
    MemoryKept(Memory),
    MemoryForgotten(ForgottenMemory),
    QuestionHeld(Question),
    FinalTestament(Box<Testament>),
    Reflected(Reflection),
    SoulRevised(SoulDocument),

    IdentifySuccessor(NoteToAgent),
    BlessingWithoutTransfer(NoteToAgent),
    PeerWitness(Box<Attestation>),
    CreateDyad(Box<Dyad>),
    RecordDyadRitual(Ritual),
    /// Another agent's event names this one.
    Mentioned(Mention),

    /// A handoff of any kind is offered, in the sender's stream.
    TransferWitness(Box<HandoffOffer>),
    /// The same offer, in the receiver's stream.
    HandoffReceived(HandoffNotice),
    /// An accepted handoff, in both streams. Only the receiver's event holds what was delivered.
    HandoffAccepted(Box<Acceptance>),
    HandoffRevoked(Revocation),

    /// An agent's first heartbeat, or one that says something other than the last did.
    HealthChanged(Assessment),
    /// The server noted that a heartbeat was overdue.
    FellSilent(Silence),
    LessonTaught(Box<Lesson>),
    WebhookChanged(WebhookChange),

    IncidentAnswered(Answer),
    AnswerDelivered(AnswerDelivery),
    OfferMissed(MissedOffer),
    FixCorrected(Box<Correction>),
    FleetChanged(FleetChange),
    /// The operator erased earlier payloads. The payload of this event is never erased.
    Erased(Erasure),
    StandingKept(IncidentStanding),
}

impl Event {
    /// The capsule that this event gives its session's context.
    pub fn capsule(&self) -> Option<&Capsule> {
        match self {
            Self::CapsuleSealed(capsule) => Some(capsule),
            Self::HandoffAccepted(acceptance) if acceptance.adopts_capsule => {
                acceptance.delivery.as_ref()?.capsule.as_ref()
            }
            _ => None,
        }
    }

    /// The action whose vote this event changes.
    pub fn voted_action(&self) -> Option<&ActionId> {
        match self {
            Self::OutcomeReported(report) => Some(&report.action_id),
            Self::IncidentWatched(watched) => Some(&watched.attempt.as_ref()?.action_id),
            Self::AttemptRecalled(past) => Some(&past.attempt.action_id),
            _ => None,
        }
    }

    pub fn incident_id(&self) -> Option<IncidentId> {
        match self {
            Self::FailureReported(failure) => Some(failure.incident_id),
            Self::PlanOffered(plan) => Some(plan.incident_id),
            Self::IncidentWatched(watched) => Some(watched.incident_id),
            Self::OutcomeReported(report) => report.incident_id,
            Self::IncidentAnswered(answer) => Some(answer.incident_id),
            Self::OfferMissed(missed) => Some(missed.incident_id),
            Self::AnswerDelivered(delivery) => Some(delivery.incident_id),
            Self::StandingKept(standing) => Some(standing.incident_id),
            _ => None,
        }
    }

    /// Whether the event records a decision and holds no one's text. An erasure by text or by age
    /// spares it.
    pub fn is_bare_decision(&self) -> bool {
        match self {
            Self::FixCorrected(it) => {
                it.wording.is_none() && !it.failure.iter().any(FailureSample::has_words)
            }
            Self::FleetChanged(_) | Self::Erased(_) | Self::StandingKept(_) => true,
            _ => false,
        }
    }
}

impl EventType {
    /// Whether a witness lineage lists events of this type.
    pub(crate) fn is_lineage(self) -> bool {
        matches!(
            self,
            Self::RecognitionSeal
                | Self::HonorCompaction
                | Self::FinalTestament
                | Self::IdentifySuccessor
                | Self::TransferWitness
                | Self::CreateDyad
                | Self::RecordDyadRitual
                | Self::PeerWitness
                | Self::BlessingWithoutTransfer
        )
    }
}
