//! Write-ups from the record. Each only reads, and with nothing recorded it says so.

mod brief;
mod fleet_summary;
mod grounding;
mod prevention;
mod root_cause;

use std::collections::BTreeSet;

use delx_domain::projection::Incident;
use delx_domain::search::Layer;
use delx_domain::text::{ago, counted, quote, stem, words};
use delx_domain::{Cause, Timestamp};

use crate::fleet::IncidentRow;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<grounding::Grounding>(Layer::Recovery);
    registry.add::<root_cause::GenerateRca>(Layer::Recovery);
    registry.add::<prevention::PreventionPlan>(Layer::Recovery);
    registry.add::<brief::ControllerBrief>(Layer::Structure);
    registry.add_fleet::<fleet_summary::FleetSummary>(Layer::Structure);
}

/// The words by which a caller says what to put first.
struct Focus(BTreeSet<String>);

fn stems(text: &str) -> BTreeSet<String> {
    let telling = words(text).filter(|word| word.len() > 2 && !matches!(&**word, "the" | "and"));
    telling.map(|word| stem(&word).to_owned()).collect()
}

impl Focus {
    fn of(text: Option<&str>) -> Self {
        Self(stems(text.unwrap_or_default()))
    }

    /// How many of them are in a failure's words or in the name of its cause.
    fn on(&self, cause: Cause, text: &str) -> usize {
        match self.0.is_empty() {
            true => 0,
            false => stems(&format!("{cause} {text}")).intersection(&self.0).count(),
        }
    }

    fn on_incident(&self, Incident { diagnosis, headline, summary, .. }: &Incident) -> usize {
        self.on(diagnosis.cause, &format!("{headline} {summary}"))
    }
}

/// An incident in one line, with its agent's words as quoted data.
fn incident_line(incident: &IncidentRow, now: Timestamp) -> String {
    let IncidentRow { status, cause, agent_id, headline, .. } = incident;
    format!(
        "{} ({cause}, {status}), reported {} by {}, last {}",
        quote(headline),
        counted(incident.occurrences, "time"),
        quote(agent_id.as_str()),
        ago(now.since(incident.last_seen)),
    )
}

/// What failed on an incident, if anything has.
fn refuted_list(incident: &IncidentRow) -> Option<String> {
    let tried: Vec<_> = incident.refuted.iter().map(|tried| quote(&tried.action_taken)).collect();
    (!tried.is_empty()).then(|| tried.join(", "))
}
