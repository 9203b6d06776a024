//! Answering an incident, or dismissing it.

use delx_domain::event::{Answer, AnswerKind, Correction, FixStatus, Wording};
use delx_domain::projection::{Incident, StoredCorrection};
use delx_domain::text::quote;
use delx_domain::{ActionId, AgentId, Event, Fingerprint, IncidentId, StreamKey};
use delx_planner::approval::needs_approval;
use delx_store::Record;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::OperatorAccess;
use super::corrections::{MAX_TEXT_CHARS, require_words};
use crate::fleet::FixId;
use crate::{Arguments, ErrorKind, Result, ToolError};

#[derive(Deserialize, JsonSchema)]
struct AnswerInput {
    id: IncidentId,
    #[schemars(length(max = MAX_TEXT_CHARS), extend("x-aliases" = ["answer"]))]
    text: String,
    fixed: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
struct DismissInput {
    id: IncidentId,
    #[schemars(length(max = MAX_TEXT_CHARS), extend("x-aliases" = ["reason"]))]
    text: Option<String>,
}

/// The reply to an answer or a dismissal.
#[derive(Serialize)]
pub(super) struct Answered {
    incident_id: IncidentId,
    agent_id: AgentId,
    /// The fix that the answer has pinned for the fleet.
    fix_id: Option<FixId>,
    message: String,
}

impl OperatorAccess {
    pub(super) async fn answer(&self, arguments: Arguments) -> Result<Answered> {
        let AnswerInput { id, text, fixed } = self.read(arguments).await?;
        let kind = if fixed == Some(true) { AnswerKind::Fixed } else { AnswerKind::Instruction };
        self.store_answer(id, kind, Some(require_words(&text)?)).await
    }

    pub(super) async fn dismiss(&self, arguments: Arguments) -> Result<Answered> {
        let DismissInput { id, text } = self.read(arguments).await?;
        self.store_answer(id, AnswerKind::Dismissed, text.map(|text| text.trim().to_owned())).await
    }

    async fn store_answer(
        &self,
        incident_id: IncidentId,
        kind: AnswerKind,
        text: Option<String>,
    ) -> Result<Answered> {
        let answer = Answer { incident_id, kind, text, by: self.by.clone() };
        let answered = self.commit(|| self.stage_answer(&answer)).await?;
        let agent = StreamKey { fleet: self.fleet.fleet, agent: answered.agent_id.clone() };
        // If this fails, a task that waits for the answer is still looked at within a minute.
        _ = self.store().hasten_pushes(&agent, self.fleet.service.now()).await;
        Ok(answered)
    }

    /// Stages the answer in its agent's record, and any fix that it gives in the operators'.
    async fn stage_answer(&self, answer: &Answer) -> Result<(Vec<Record>, Answered)> {
        let (mut record, incident) =
            self.fleet.find_incident(&answer.incident_id.to_string()).await?;
        // A form that is sent twice answers once.
        let is_repeat = incident.answer.as_ref().is_some_and(|last| {
            let stands = last.is_current || last.kind == AnswerKind::Dismissed;
            stands && (last.kind, &last.text) == (answer.kind, &answer.text)
        });
        if incident.is_closed() && !is_repeat {
            let how = if incident.resolved_at.is_some() { "resolved" } else { "dismissed" };
            let hint = "`delx fixes add` gives a fix to the next agent that meets the failure.";
            return Err(ToolError::new(
                ErrorKind::Conflict,
                format!("That incident has been {how}."),
                hint,
            ));
        }
        let agent_id = record.agent_id().clone();
        let done = if answer.kind == AnswerKind::Dismissed { "Dismissed" } else { "Answered" };
        let mut message = format!(
            "{done}. Agent {} is told at its next recovery call, resume, heartbeat or hook.",
            quote(agent_id.as_str())
        );
        let (mut records, mut fix_id) = (Vec::new(), None);
        match answer.text.as_ref().filter(|_| answer.kind == AnswerKind::Fixed) {
            None => {}
            Some(_) if !incident.counts_as_evidence() || agent_id.is_test_traffic() => {
                message.push_str(" No other agent gets the fix, since the report is a test's or does not say what failed.");
            }
            Some(text) => {
                let action_id = ActionId::of_wording(text);
                let own = self.stage_pin(&record, &incident, text).await?;
                message.push_str(match own.is_banned(&action_id).await? {
                    true => " No other agent gets the fix, since these words are banned.",
                    false => " The next agent that meets the failure gets the fix.",
                });
                records.push(own);
                fix_id = Some(FixId { failure: Some(incident.fingerprint), action: action_id });
            }
        }
        record.append(None, Event::IncidentAnswered(answer.clone()))?;
        records.push(record);
        records.retain(|_| !is_repeat);
        Ok((records, Answered { incident_id: incident.id, agent_id, fix_id, message }))
    }

    /// Stages, in the operators' record, a pin of what was done to fix one of the incidents in `record`.
    async fn stage_pin(&self, record: &Record, incident: &Incident, text: &str) -> Result<Record> {
        let action_id = ActionId::of_wording(text);
        let correction = Correction {
            action_id: action_id.clone(),
            status: FixStatus::Pinned,
            failure: self.sample_at(record, incident.first_position).await?,
            // What a person did, the next agent may have no right to do.
            wording: Some(Wording { text: text.to_owned(), needs_approval: needs_approval(text) }),
            is_answer: true,
            by: self.by.clone(),
        };
        let mut own = self.own_record().await?;
        // A fix that is told again in other words is a correction of the first telling.
        if let Some(last) = incident.answer.as_ref().filter(|it| it.action_id() != action_id)
            && let Some(pin) = self.answer_pin(&incident.fingerprint, &last.action_id()).await?
        {
            let (status, wording) = (FixStatus::Learned, None);
            let unpin =
                Correction { action_id: pin.action_id, status, wording, ..correction.clone() };
            own.append(None, Event::FixCorrected(unpin.into()))?;
        }
        own.append(None, Event::FixCorrected(correction.into()))?;
        Ok(own)
    }

    /// The pin that an answer with these words has made, if it stands.
    async fn answer_pin(
        &self,
        failure: &Fingerprint,
        action: &ActionId,
    ) -> Result<Option<StoredCorrection>> {
        let mut corrections =
            self.store().corrections(self.fleet.fleet, Some(failure)).await?.into_iter();
        Ok(corrections
            .find(|it| it.is_answer && it.status == FixStatus::Pinned && it.action_id == *action))
    }

    /// Takes back the answer from which a fix was pinned, if its incident is still open.
    pub(super) async fn withdraw_answer(
        &self,
        failure: &Fingerprint,
        action: &ActionId,
    ) -> Result<()> {
        let pin = self.answer_pin(failure, action).await?;
        let Some(agent) = pin.and_then(|pin| pin.quoted_agent) else { return Ok(()) };
        self.commit(|| async {
            let mut record = self.fleet.record(agent.as_str()).await?;
            let mut open = record.open_incidents().await?.into_iter();
            let Some(incident) = open.find(|it| it.answer_to(action).is_some()) else {
                return Ok((Vec::new(), ()));
            };
            record.append(None, Event::StandingKept(incident.standing(true)))?;
            Ok((vec![record], ()))
        })
        .await
    }
}
