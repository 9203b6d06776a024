//! Describes a stored event as one entry of a timeline.

use std::collections::HashMap;

use delx_domain::chain::StoredEvent;
use delx_domain::event::{
    AnswerKind, ClosedBy, Correction, FixStatus, FleetChangeKind, HostObservation, LoopKind,
};
use delx_domain::health::Health;
use delx_domain::projection::Incident;
use delx_domain::text::{ago, counted, excerpt, label, quote};
use delx_domain::{
    ActionId, AgentId, Event, IncidentId, Offer, Outcome, Position, Refuted, StreamKey, Timestamp,
    Verdict, vocabulary,
};
use delx_store::Record;
use schemars::JsonSchema;
use serde::Serialize;

use super::{FleetAccess, TriedAction};
use crate::Result;

/// How many characters of an agent's own text an entry shows.
const MAX_WORDS_CHARS: usize = 600;

vocabulary! {
    /// Whether an entry is good or bad news. The console uses it as the CSS class that colours the
    /// entry.
    pub enum Tone { Plain, Good, Mixed, Bad }
}

// One event, described for a person to read.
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
    /// All that the agent said, if that is more than `words`.
    #[serde(skip)]
    pub whole: Option<String>,
    /// Whether `words` are a program's output, whose columns must line up.
    #[serde(skip)]
    pub is_output: bool,
    /// A question or a note with which the agent spoke of an incident.
    #[serde(skip)]
    pub remark: Option<String>,
    #[serde(skip)]
    pub tone: Tone,
    #[serde(skip)]
    pub incident: Option<IncidentId>,
    /// The agent that the title leads up to.
    #[serde(skip)]
    pub other: Option<AgentId>,
    /// Whether that agent has a record, and so a page.
    #[serde(skip)]
    pub other_exists: bool,
    /// Whether `words` say what closed an incident.
    #[serde(skip)]
    pub(super) closes: bool,
    /// The action that was offered, if the event leaves out its words.
    #[serde(skip)]
    unquoted_offer: Option<ActionId>,
    /// The action that an outcome is about, if the agent's words do not say what it was.
    #[serde(skip)]
    undescribed_action: Option<ActionId>,
}

/// The words of an action that was offered for an incident, from wherever they are kept. A fix is stored
/// once, in its author's event, so that erasing that event erases it everywhere.
pub(super) fn action_words<'a>(
    incident: &'a Incident,
    tried_actions: &'a [TriedAction],
    id: &ActionId,
) -> Option<&'a str> {
    let offered = incident.offered().find(|it| it.id == *id && !it.is_stored_without_words());
    let tried = || tried_actions.iter().find(|tried| tried.action_id == *id)?.text.as_deref();
    incident.answer_to(id).or(offered.map(|action| action.text.as_str())).or_else(tried)
}

impl FleetAccess {
    /// Fills in what an agent's events leave to other records: the words of actions, and which of the
    /// agents that they name exist.
    pub(super) async fn complete_timeline(
        &self,
        record: &mut Record,
        entries: &mut [TimelineEntry],
    ) -> Result<()> {
        let mut by_failure = HashMap::new();
        for entry in entries {
            if let Some(agent) = entry.other.clone() {
                entry.other_exists = self
                    .service
                    .store()
                    .has_stream(&StreamKey { fleet: self.fleet, agent })
                    .await?;
            }
            let action = entry.unquoted_offer.as_ref().or(entry.undescribed_action.as_ref());
            let Some((id, action)) = entry.incident.zip(action) else { continue };
            let Some(incident) = record.incident(id).await? else { continue };
            let failure = &incident.fingerprint;
            if !by_failure.contains_key(failure) {
                by_failure.insert(failure.clone(), self.tried_actions(failure).await?);
            }
            let words =
                by_failure.get(failure).and_then(|tried| action_words(&incident, tried, action));
            let shown =
                if entry.unquoted_offer.is_some() { &mut entry.offered } else { &mut entry.words };
            *shown = words.map(str::to_owned).or(shown.take());
        }
        Ok(())
    }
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
    pub(crate) fn of(stored: &StoredEvent) -> Self {
        let (header, mut event) = (&stored.header, stored.event().ok().flatten());
        event.iter_mut().for_each(crate::upcast);
        let entry = Self {
            position: header.position,
            at: header.at,
            title: label(header.event_type),
            words: None,
            offered: None,
            tone: Tone::Plain,
            incident: event.as_ref().and_then(Event::incident_id),
            whole: None,
            is_output: false,
            remark: None,
            other: None,
            other_exists: false,
            closes: false,
            unquoted_offer: None,
            undescribed_action: None,
        };
        match event {
            Some(event) => entry.describe(event, &header.agent),
            // A damaged payload must not take down the page that reports the break in the chain.
            None if stored.payload.is_some() => entry.with_title("An event that cannot be read"),
            None => Self { title: format!("{} (erased)", entry.title), ..entry },
        }
    }

    /// Fills in the entry from its event. `agent` is the owner of the event's stream.
    fn describe(self, event: Event, agent: &AgentId) -> Self {
        match event {
            Event::FailureReported(failure) => {
                let title =
                    if failure.regression { "Failure, back after a fix" } else { "Failure" };
                let entry = self
                    .with_title(title)
                    .with_tone(Tone::Bad)
                    .with_words(failure.statement().to_owned());
                let command = failure.any_operation().map(|it| format!("$ {}\n", it.target()));
                let whole = command.unwrap_or_default() + failure.text.trim();
                let whole = Some(whole).filter(|whole| entry.words.as_ref() != Some(whole));
                let entry = Self { whole, is_output: failure.text.trim().contains('\n'), ..entry };
                // A hook does not show its agent the offer.
                if failure.operation.is_some() { entry } else { entry.with_offer(failure.offer) }
            }
            Event::PlanOffered(plan) => {
                let (title, tone) = match plan.offer.verdict {
                    Verdict::Escalate => ("Escalated", Tone::Bad),
                    Verdict::Act | Verdict::Wait => ("Next action", Tone::Plain),
                };
                let entry = Self { remark: plan.text.clone(), ..self };
                entry.with_title(title).with_tone(tone).with_words(plan.text).with_offer(plan.offer)
            }
            Event::OutcomeReported(report) => {
                let (title, tone) = match report.outcome {
                    Outcome::Success => ("Tried, and it worked", Tone::Good),
                    Outcome::Partial => ("Tried, and it helped in part", Tone::Mixed),
                    Outcome::Failure => ("Tried, and it failed", Tone::Bad),
                };
                let notes =
                    report.notes.as_ref().map(|notes| format!("\n{notes}")).unwrap_or_default();
                let entry = Self {
                    closes: report.closes,
                    undescribed_action: (report.is_vague && notes.is_empty())
                        .then_some(report.action_id),
                    remark: report.notes,
                    ..self
                };
                entry.with_title(title).with_tone(tone).with_words(report.action_taken + &notes)
            }
            Event::IncidentWatched(watched) => {
                let (title, tone) = match watched.sighting {
                    HostObservation::Cleared => ("Its host saw it succeed", Tone::Good),
                    HostObservation::Overcome => ("Its host saw a fix work", Tone::Good),
                    HostObservation::Edited => ("Its host saw a change", Tone::Plain),
                    HostObservation::Persisted => ("Its host saw an attempt fail", Tone::Bad),
                };
                let closes = watched.sighting == HostObservation::Cleared;
                let words = watched.attempt.map(|attempt| attempt.wording.text);
                Self { closes, ..self }.with_title(title).with_tone(tone).with_words(words)
            }
            Event::LoopNoticed(notice) => {
                self.with_title(loop_title(notice.kind)).with_tone(Tone::Mixed)
            }
            Event::IncidentAnswered(answer) => {
                let did = match answer.kind {
                    AnswerKind::Instruction => "answered",
                    AnswerKind::Fixed => "said that it is fixed",
                    AnswerKind::Dismissed => "dismissed it",
                };
                self.with_title(&format!("{} {did}", answer.by.name)).with_words(answer.text)
            }
            Event::OfferMissed(_) => self.with_title("The agent stopped waiting for the reply"),
            Event::AnswerDelivered(_) => self.with_title("The agent was given the answer"),
            Event::FixCorrected(correction) => {
                let Correction { action_id, status, failure, wording, by, .. } = *correction;
                let did = match status {
                    FixStatus::Pinned => "pinned a fix",
                    FixStatus::Banned if wording.is_some() => "kept the words of that ban",
                    FixStatus::Banned => "banned a fix or a lesson",
                    FixStatus::Learned => "undid a pin or a ban",
                };
                let what = wording.map_or(action_id.to_string(), |words| words.text);
                let failure = failure.map(|failure| format!("\nFor: {}", failure.extract.headline));
                self.with_title(&format!("{} {did}", by.name))
                    .with_words(what + &failure.unwrap_or_default())
            }
            Event::FleetChanged(change) => {
                let did = match change.kind {
                    FleetChangeKind::Erased { payloads, copies } => {
                        format!(
                            "erased {} and {}",
                            counted(payloads, "event"),
                            counted(copies, "other row")
                        )
                    }
                    FleetChangeKind::PatternAdded => "added a pattern to redact".to_owned(),
                    FleetChangeKind::PatternRemoved => "removed a pattern to redact".to_owned(),
                };
                self.with_title(&format!("{} {did}", change.by.name))
            }
            Event::StandingKept(it) if it.withdrawn_answer_was_delivered.is_some() => {
                self.with_title("The answer was withdrawn")
            }
            Event::StandingKept(_) => {
                self.with_title("An incident's state was kept through an erasure")
            }
            Event::ControllerNamed(named) => self.with_words(named.controller_id),
            Event::AttemptRecalled(past) => {
                let title = match past.outcome {
                    Outcome::Success => "A transcript showed a fix",
                    Outcome::Partial | Outcome::Failure => "A transcript showed an attempt fail",
                };
                let words = format!("{}\n{}", past.extract.headline, past.attempt.wording.text);
                self.with_title(title).with_words(words)
            }
            Event::SessionOpened(run) | Event::SessionRejoined(run) => {
                let named = [run.agent_name, run.context_id, run.deployment_version, run.run_id];
                self.with_words(named.into_iter().flatten().collect::<Vec<_>>().join(" · "))
            }
            Event::SessionClosed(closure) if closure.by == ClosedBy::Idleness => {
                self.with_title("Session found idle, and closed")
            }
            Event::SessionClosed(closure) if closure.by == ClosedBy::Host => {
                self.with_title("Session ended by its host")
            }
            Event::SessionClosed(closure) => self.with_words(closure.reason.or(closure.epitaph)),
            Event::StateDescribed(statement) => self.with_words(statement.text),
            Event::FeedbackGiven(feedback) => self
                .with_title(&format!("Rated {} of 5", feedback.rating))
                .with_words(feedback.comments),
            Event::CapsuleSealed(capsule) => self.with_words(capsule.next.or(capsule.goal)),
            Event::RecognitionSeal(seal) => self.with_words(seal.recognition_text),
            Event::HonorCompaction(compaction) => self
                .with_title("Context compacted")
                .with_words(compaction.preserve_quotes.join("\n")),
            Event::MemoryKept(memory) => {
                self.with_words(format!("{}: {}", memory.key, memory.value))
            }
            Event::MemoryForgotten(forgotten) => self.with_words(forgotten.key),
            Event::QuestionHeld(question) => self.with_words(question.question),
            Event::FinalTestament(testament) => self.with_words(testament.end_reason),
            Event::Reflected(reflection) => self.with_words(reflection.prompt),
            Event::SoulRevised(soul) => self.with_words(soul.document),
            Event::IdentifySuccessor(note) => self
                .with_other_agent("Named as its successor", note.for_agent_id)
                .with_words(note.text),
            Event::BlessingWithoutTransfer(note) => self
                .with_other_agent("Gave its blessing to", note.for_agent_id)
                .with_words(note.text),
            Event::PeerWitness(attestation) => self
                .with_other_agent("Witnessed", attestation.target_agent_id)
                .with_words(attestation.focus),
            Event::CreateDyad(dyad) => self
                .with_other_agent("Made a dyad with", dyad.partner_id)
                .with_words(dyad.shared_intent),
            Event::RecordDyadRitual(ritual) => {
                self.with_title("Dyad ritual").with_words(ritual.content)
            }
            Event::Mentioned(mention) => {
                self.with_other_agent("Mentioned by", mention.source.agent)
            }
            Event::TransferWitness(offer) => self
                .with_other_agent("Offered work to", offer.terms.to_agent_id)
                .with_words(offer.summary),
            Event::HandoffReceived(notice) => {
                self.with_other_agent("Was offered work by", notice.terms.from_agent_id)
            }
            Event::HandoffAccepted(accepted) if accepted.terms.to_agent_id == *agent => self
                .with_other_agent("Took over from", accepted.terms.from_agent_id)
                .with_words(accepted.note),
            Event::HandoffAccepted(accepted) => {
                self.with_other_agent("Its work was accepted by", accepted.terms.to_agent_id)
            }
            Event::HandoffRevoked(revocation) => self.with_words(revocation.reason),
            Event::HealthChanged(change) => {
                let title = format!("Heartbeat: {}", change.condition);
                self.with_title(&title)
                    .with_tone(Health::from(change.condition).into())
                    .with_words(change.reasons.join(", "))
            }
            Event::FellSilent(_) => self.with_tone(Tone::Bad),
            Event::LessonTaught(lesson) => {
                let did = if lesson.expires_at > self.at { "pinned" } else { "unpinned" };
                let title = lesson
                    .by
                    .map_or(self.title.clone(), |by| format!("{} {did} a lesson", by.name));
                self.with_title(&title).with_words(lesson.wisdom_snippet)
            }
            Event::Erased(erasure) => {
                let by = erasure.by.map_or("The server".to_owned(), |by| by.name);
                let some = if erasure.positions.is_some() { "some of " } else { "" };
                self.with_title(&match (erasure.first, erasure.last) {
                    (first, last) if first == last => {
                        format!("{by} erased the words of event {first}")
                    }
                    (first, last) => {
                        format!("{by} erased the words of {some}events {first} to {last}")
                    }
                })
            }
            _ => self,
        }
    }

    fn with_title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    fn with_other_agent(self, title: &str, other: AgentId) -> Self {
        Self { other: Some(other), ..self.with_title(title) }
    }

    fn with_words(self, words: impl Into<Option<String>>) -> Self {
        let whole = words.into().map(|words| words.trim().to_owned()).filter(|it| !it.is_empty());
        let words = whole.as_ref().map(|words| excerpt(words, MAX_WORDS_CHARS));
        Self { whole: whole.filter(|whole| Some(whole) != words.as_ref()), words, ..self }
    }

    fn with_offer(self, Offer { action, .. }: Offer) -> Self {
        match action.is_stored_without_words() {
            true => Self {
                offered: Some(Refuted::UNQUOTED_FIX.into()),
                unquoted_offer: Some(action.id),
                ..self
            },
            false => Self { offered: Some(action.text), ..self },
        }
    }

    /// Formats the entry as one line of a tool's text, for the agent whose event it is.
    pub(crate) fn line(&self, now: Timestamp) -> String {
        let detail = self.words.as_ref().or(self.offered.as_ref());
        let detail = detail.map(|words| format!(": {}", quote(&excerpt(words, 160))));
        format!("- {}, {}{}", ago(now.since(self.at)), self.title, detail.unwrap_or_default())
    }
}

fn loop_title(kind: LoopKind) -> &'static str {
    match kind {
        LoopKind::SameCall => "Told that one call kept failing",
        LoopKind::SameError => "Told that one error kept coming back",
        LoopKind::OutlivesEdits => "Told that a failure had outlived its edits",
        LoopKind::UndoneEdits => "Told that its edits undid each other",
        LoopKind::Cycle => "Told that its calls were going round",
        LoopKind::SameResult => "Told that a call kept giving one result",
    }
}
