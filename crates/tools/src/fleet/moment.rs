//! One event, as a line of a timeline.

use delx_domain::chain::StoredEvent;
use delx_domain::event::{ClosedBy, HostObservation};
use delx_domain::health::Health;
use delx_domain::text::{ago, excerpt, label, quote};
use delx_domain::{
    ActionId, AgentId, Event, IncidentId, Offer, Outcome, Position, Timestamp, Verdict, vocabulary,
};
use schemars::JsonSchema;
use serde::Serialize;

const WORDS_SHOWN: usize = 600;

vocabulary! {
    pub enum Tone { Plain, Good, Mixed, Bad }
}

#[derive(Serialize, JsonSchema)]
pub struct TimelineEntry {
    pub position: Position,
    pub at: Timestamp,
    /// What happened, in the server's words.
    pub title: String,
    /// The start of what the agent said.
    pub words: Option<String>,
    /// The action that it was offered.
    pub offered: Option<String>,
    #[serde(skip)]
    pub tone: Tone,
    #[serde(skip)]
    pub incident: Option<IncidentId>,
    /// The agent that the title leads up to.
    #[serde(skip)]
    pub other: Option<AgentId>,
    #[serde(skip)]
    pub(super) action: Option<ActionId>,
}

impl From<Health> for Tone {
    fn from(health: Health) -> Self {
        match health {
            Health::Critical | Health::Silent => Self::Bad,
            Health::Degraded => Self::Mixed,
            Health::Healthy => Self::Good,
        }
    }
}

impl TimelineEntry {
    pub(crate) fn of(link: &StoredEvent) -> Self {
        let (header, mut event) = (&link.header, link.event().ok().flatten());
        event.iter_mut().for_each(crate::upcast);
        let bare = Self {
            position: header.position,
            at: header.at,
            title: label(header.event_type),
            words: None,
            offered: None,
            tone: Tone::Plain,
            incident: event.as_ref().and_then(Event::incident_id),
            other: None,
            action: None,
        };
        match event {
            Some(event) => bare.telling(event, &header.agent),
            // A damaged payload must not take down the page that reports the break in the chain.
            None if link.payload.is_some() => bare.titled("An event that cannot be read"),
            None => Self { title: format!("{} (erased)", bare.title), ..bare },
        }
    }

    fn telling(self, event: Event, agent: &AgentId) -> Self {
        match event {
            Event::FailureReported(failure) => {
                let title =
                    if failure.regression { "Failure, back after a fix" } else { "Failure" };
                let words = failure.statement().to_owned();
                self.titled(title).toned(Tone::Bad).saying(words).offering(failure.offer)
            }
            Event::PlanOffered(plan) if plan.offer.verdict == Verdict::Escalate => {
                self.titled("Escalated").toned(Tone::Bad).saying(plan.text).offering(plan.offer)
            }
            Event::PlanOffered(plan) => {
                self.titled("Next action").saying(plan.text).offering(plan.offer)
            }
            Event::OutcomeReported(report) => {
                let (title, tone) = match report.outcome {
                    Outcome::Success => ("Tried, and it worked", Tone::Good),
                    Outcome::Partial => ("Tried, and it helped in part", Tone::Mixed),
                    Outcome::Failure => ("Tried, and it failed", Tone::Bad),
                };
                let notes = report.notes.map(|notes| format!("\n{notes}")).unwrap_or_default();
                self.titled(title).toned(tone).saying(report.action_taken + &notes)
            }
            Event::IncidentWatched(watched) => match watched.sighting {
                HostObservation::Cleared => {
                    self.titled("Its host saw it succeed").toned(Tone::Good)
                }
                HostObservation::Edited => self.titled("Its host saw an edit"),
            },
            Event::SessionOpened(run) | Event::SessionRejoined(run) => {
                let named = [run.agent_name, run.context_id, run.deployment_version, run.run_id];
                self.saying(named.into_iter().flatten().collect::<Vec<_>>().join(" · "))
            }
            Event::SessionClosed(closure) if closure.by == ClosedBy::Idleness => {
                self.titled("Session found idle, and closed")
            }
            Event::SessionClosed(closure) => self.saying(closure.reason.or(closure.epitaph)),
            Event::StateDescribed(statement) => self.saying(statement.text),
            Event::FeedbackGiven(feedback) => {
                self.titled(&format!("Rated {} of 5", feedback.rating)).saying(feedback.comments)
            }
            Event::CapsuleSealed(capsule) => self.saying(capsule.next.or(capsule.goal)),
            Event::RecognitionSeal(seal) => self.saying(seal.recognition_text),
            Event::HonorCompaction(kept) => {
                self.titled("Context compacted").saying(kept.preserve_quotes.join("\n"))
            }
            Event::MemoryKept(memory) => self.saying(format!("{}: {}", memory.key, memory.value)),
            Event::QuestionHeld(held) => self.saying(held.question),
            Event::FinalTestament(testament) => self.saying(testament.end_reason),
            Event::Reflected(reflection) => self.saying(reflection.prompt),
            Event::SoulRevised(soul) => self.saying(soul.document),
            Event::IdentifySuccessor(address) => {
                self.naming("Named as its successor", address.for_agent_id).saying(address.text)
            }
            Event::BlessingWithoutTransfer(address) => {
                self.naming("Gave its blessing to", address.for_agent_id).saying(address.text)
            }
            Event::PeerWitness(seen) => {
                self.naming("Witnessed", seen.target_agent_id).saying(seen.focus)
            }
            Event::CreateDyad(dyad) => {
                self.naming("Made a dyad with", dyad.partner_id).saying(dyad.shared_intent)
            }
            Event::RecordDyadRitual(ritual) => self.titled("Dyad ritual").saying(ritual.content),
            Event::Mentioned(mention) => self.naming("Mentioned by", mention.source.agent),
            Event::TransferWitness(offer) => {
                self.naming("Offered work to", offer.terms.to_agent_id).saying(offer.summary)
            }
            Event::HandoffReceived(notice) => {
                self.naming("Was offered work by", notice.terms.from_agent_id)
            }
            Event::HandoffAccepted(accepted) if accepted.terms.to_agent_id == *agent => {
                self.naming("Took over from", accepted.terms.from_agent_id).saying(accepted.note)
            }
            Event::HandoffAccepted(accepted) => {
                self.naming("Its work was accepted by", accepted.terms.to_agent_id)
            }
            Event::HandoffRevoked(revocation) => self.saying(revocation.reason),
            Event::HealthChanged(found) => {
                let title = format!("Heartbeat: {}", found.condition);
                self.titled(&title)
                    .toned(Health::from(found.condition).into())
                    .saying(found.reasons.join(", "))
            }
            Event::FellSilent(_) => self.toned(Tone::Bad),
            Event::LessonTaught(lesson) => self.saying(lesson.wisdom_snippet),
            Event::Erased(erasure) => self.titled(&format!(
                "The operator erased words from event {} to {}",
                erasure.first, erasure.last
            )),
            _ => self,
        }
    }

    fn titled(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    fn naming(self, title: &str, other: AgentId) -> Self {
        Self { other: Some(other), ..self.titled(title) }
    }

    fn saying(self, words: impl Into<Option<String>>) -> Self {
        let words = words.into().map(|words| excerpt(words.trim(), WORDS_SHOWN));
        Self { words: words.filter(|words| !words.is_empty()), ..self }
    }

    fn offering(self, Offer { action, .. }: Offer) -> Self {
        let text = if action.is_stored_without_words() {
            "A fix that had worked before".into()
        } else {
            action.text
        };
        Self { offered: Some(text), action: Some(action.id), ..self }
    }

    /// For the agent whose event it is to read.
    pub(crate) fn line(&self, now: Timestamp) -> String {
        let told = self.words.as_ref().or(self.offered.as_ref());
        let told = told.map(|words| format!(": {}", quote(&excerpt(words, 160))));
        format!("- {}, {}{}", ago(now.since(self.at)), self.title, told.unwrap_or_default())
    }
}
