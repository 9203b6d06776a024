//! The wording of an incident that several reports share.

use delx_domain::Timestamp;
use delx_domain::text::{ago, counted, quote};

use crate::fleet::IncidentRow;

/// Describes an incident in one line. The agent's own words are quoted, to mark them as data.
pub(super) fn incident_line(incident: &IncidentRow, now: Timestamp) -> String {
    let IncidentRow { status, cause, agent_id, headline, .. } = incident;
    format!(
        "{} ({cause}, {status}), reported {} by {}, last {}",
        quote(headline),
        counted(incident.occurrences, "time"),
        quote(agent_id.as_str()),
        ago(now.since(incident.last_seen)),
    )
}

/// Lists the actions that failed on an incident, or returns `None` if none has.
pub(super) fn refuted_list(incident: &IncidentRow) -> Option<String> {
    let tried: Vec<_> = incident.refuted.iter().map(|tried| quote(&tried.action_taken)).collect();
    (!tried.is_empty()).then(|| tried.join(", "))
}
