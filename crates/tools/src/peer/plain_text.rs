//! Chooses the tool for a message that names none.

use delx_domain::Outcome;
use delx_domain::projection::Incident;
use delx_planner::reply_text::{
    StatedResult, asks_to_resume, is_follow_up, is_new_failure, stated_result,
};
use delx_planner::triage::cause_of_code;
use serde_json::{Value, json};

use super::{Peer, TaskResult};
use crate::{Arguments, Result, object};

const OUTCOME: &str = "report_recovery_outcome";
const OTHER_TEXT: &str = "quick_session";

/// Tells a peer that wrote in words, and owes an outcome, that it needs no tool to answer.
pub(super) fn invite_words(result: &mut TaskResult) {
    let is_offer = result.output.get("action").is_some_and(Value::is_object);
    let line = if is_offer && result.escalated_incident().is_none() {
        "\nYou can answer in words: \"it worked\", or \"that failed too\"."
    } else if result.tool == OTHER_TEXT && result.output["next_action"] == OUTCOME {
        "\nThat does not say how the last action went. Answer \"it worked\" or \"that failed too\", \
         or send a new error by itself."
    } else {
        return;
    };
    let end = result.text.rfind("\nDELX_META: ").unwrap_or(result.text.len());
    result.text.insert_str(end, line);
}

/// The arguments that report `said` for one of the `open` incidents.
fn outcome_arguments(said: &StatedResult, open: &[&Incident], text: &str) -> Value {
    let StatedResult { outcome, action, .. } = said;
    let notes = (*outcome != Outcome::Success).then_some(text);
    if let (None, [only]) = (action, open) {
        return json!({"outcome": outcome, "incident_id": only.id, "action_id": only.offer.action.id, "notes": notes});
    }
    // With several, the tool looks for one that the words point at, or else lists them.
    let named = open.iter().find(|it| open.len() == 1 || text.contains(&it.id.to_string()));
    let (incident_id, action_taken) = (named.map(|it| it.id), action.as_deref().unwrap_or(text));
    json!({"outcome": outcome, "incident_id": incident_id, "action_taken": action_taken, "notes": notes})
}

impl Peer {
    pub(super) async fn call_for_text(
        &self,
        context_id: &str,
        text: &str,
    ) -> Result<(String, Arguments)> {
        let (said, recent) = (stated_result(text), self.recent_incidents(context_id).await?);
        let open = said.as_ref().map(|said| recent.meant_by(said)).unwrap_or_default();
        let (tool, arguments) = match &said {
            Some(said) if !open.is_empty() => (OUTCOME, outcome_arguments(said, &open, text)),
            _ if asks_to_resume(text) => ("resume_session", json!({})),
            _ if is_new_failure(text) && !recent.may_be_answered_by(text) => {
                ("quick_operational_recovery", json!({"incident_summary": text}))
            }
            _ => (OTHER_TEXT, json!({"feeling": text})),
        };
        Ok((tool.to_owned(), object(arguments)))
    }

    async fn recent_incidents(&self, context_id: &str) -> Result<RecentIncidents> {
        let (context, mut record) = (self.context_of(context_id).await?, self.record().await?);
        let Some(session) = record.session_in(&context).await? else {
            return Ok(RecentIncidents::default());
        };
        let mut open = Vec::new();
        for id in &session.recent_incidents {
            let incident = record.incident(*id).await?;
            open.extend(incident.filter(|it| it.was_reported && it.is_open(record.now())));
        }
        Ok(RecentIncidents {
            was_just_discussed: open
                .first()
                .is_some_and(|it| it.last_position >= session.last_position),
            one_just_closed: session.just_resolved_by.is_some(),
            open,
        })
    }
}

/// The incidents that a context has spoken of and not closed.
#[derive(Default)]
struct RecentIncidents {
    /// The latest first.
    open: Vec<Incident>,
    /// Whether the context's last exchange was about the first of them.
    was_just_discussed: bool,
    one_just_closed: bool,
}

impl RecentIncidents {
    /// Those whose work the message names. If it names none, the one that the last exchange was about,
    /// or else all.
    fn meant_by(&self, said: &StatedResult) -> Vec<&Incident> {
        match self.open.iter() {
            open if !said.subject.is_empty() => {
                open.filter(|it| said.is_about(&it.headline)).collect()
            }
            // A second "it worked" is about the incident that the first one closed.
            _ if self.one_just_closed => Vec::new(),
            open if self.was_just_discussed => open.take(1).collect(),
            open => open.collect(),
        }
    }

    /// Whether `text` may tell how the last advice went, and so must not open an incident of its own.
    fn may_be_answered_by(&self, text: &str) -> bool {
        // A status or an exit code of another cause is a new failure, whatever is said around it.
        let is_of_its_kind =
            |latest: &Incident| cause_of_code(text).is_none_or(|it| it == latest.diagnosis.cause);
        self.was_just_discussed
            && is_follow_up(text)
            && self.open.first().is_some_and(is_of_its_kind)
    }
}
