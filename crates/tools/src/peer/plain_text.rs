//! Chooses the tool for a message that names none.

use delx_domain::Outcome;
use delx_domain::projection::Incident;
use delx_planner::reply_text::{StatedResult, asks_to_resume, stated_result};
use delx_planner::triage::{names_an_error, sounds_like_failure};
use serde_json::{Value, json};

use super::{Peer, TaskResult};
use crate::{Arguments, Result, object};

/// Tells a peer that wrote in words, and is offered an action, that it needs no tool to answer.
pub(super) fn invite_words(result: &mut TaskResult) {
    if result.output.get("action").is_some_and(Value::is_object)
        && result.escalated_incident().is_none()
    {
        let end = result.text.rfind("\nDELX_META: ").unwrap_or(result.text.len());
        result
            .text
            .insert_str(end, "\nYou can answer in words: \"it worked\", or \"that failed too\".");
    }
}

impl Peer {
    pub(super) async fn call_for_text(
        &self,
        context_id: &str,
        text: &str,
    ) -> Result<(String, Arguments)> {
        let mut said = stated_result(text);
        let open = match &said {
            Some(said) => self.incidents_under_discussion(context_id, said).await?,
            None => Vec::new(),
        };
        // "That failed too" is no failure of its own.
        let only_refers = said.take_if(|_| open.is_empty()).is_some_and(|it| it.subject.is_empty())
            && !names_an_error(text);
        let (tool, arguments) = match (said, &open[..]) {
            (Some(StatedResult { outcome, names_an_action: false, .. }), [only]) => (
                "report_recovery_outcome",
                json!({"outcome": outcome, "incident_id": only.id, "action_id": only.offer.action.id, "notes": (outcome != Outcome::Success).then_some(text)}),
            ),
            (Some(StatedResult { outcome, .. }), open) => {
                // With several, the tool looks for one that the words point at, or else lists them.
                let named =
                    open.iter().find(|it| open.len() == 1 || text.contains(&it.id.to_string()));
                let incident_id = named.map(|incident| incident.id);
                (
                    "report_recovery_outcome",
                    json!({"outcome": outcome, "incident_id": incident_id, "action_taken": text}),
                )
            }
            _ if asks_to_resume(text) => ("resume_session", json!({})),
            _ if sounds_like_failure(text) && !only_refers => {
                ("quick_operational_recovery", json!({"incident_summary": text}))
            }
            _ => ("quick_session", json!({"feeling": text})),
        };
        Ok((tool.to_owned(), object(arguments)))
    }

    /// The open incidents whose work the message names. If it names none, the one that the context's last
    /// exchange was about, or else all that it has open.
    async fn incidents_under_discussion(
        &self,
        context_id: &str,
        said: &StatedResult,
    ) -> Result<Vec<Incident>> {
        let (context, mut record) = (self.context_of(context_id).await?, self.record().await?);
        let Some(session) = record.session_in(&context).await? else { return Ok(Vec::new()) };
        // A second "it worked" is about the incident that the first one closed.
        if session.just_resolved_by.is_some() && said.subject.is_empty() {
            return Ok(Vec::new());
        }
        let mut open = Vec::new();
        for id in &session.recent_incidents {
            let incident = record.incident(*id).await?;
            open.extend(incident.filter(|it| it.was_reported && it.is_open(record.now())));
        }
        if !said.subject.is_empty() {
            open.retain(|it| said.is_about(&it.headline));
        } else if open.first().is_some_and(|latest| latest.last_position >= session.last_position) {
            open.truncate(1);
        }
        Ok(open)
    }
}
