//! Decides which action a reported outcome is about.

use delx_domain::event::Wording;
use delx_domain::projection::{Incident, Precedents, Vote};
use delx_domain::text::excerpt;
use delx_domain::{Action, ActionId, ActionSource, Verdict};

use crate::action_text;

/// The most that is kept of an agent's own wording, which is also the limit on a model's step.
const WORDING_CHARS: usize = 500;

/// The agent named an action that this incident never offered.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownAction;

/// Finds the action that an outcome is about: the offered one that `named` or `action_taken` points
/// to, or else the agent's own. Also returns the wording in which the action can be offered again,
/// unless a playbook holds it.
pub fn attribute(
    incident: &Incident,
    precedents: &Precedents,
    named: Option<ActionId>,
    action_taken: &str,
) -> Result<(ActionId, Option<Wording>), UnknownAction> {
    let id = match named {
        Some(id) if incident.was_offered_or_tried(&id) => id,
        Some(_) => return Err(UnknownAction),
        None => described_action(incident, precedents, action_taken)
            .unwrap_or_else(|| ActionId::of_wording(action_taken)),
    };
    let wording =
        id.is_free_text().then(|| own_wording(incident, precedents, &id, action_taken)).flatten();
    Ok((id, wording))
}

/// Whether `action_taken` repeats an action that was offered for this incident.
pub fn repeats_an_offer(incident: &Incident, action_taken: &str) -> bool {
    incident.offered().any(|action| repeats(action_taken, action))
}

fn repeats(action_taken: &str, action: &Action) -> bool {
    action_taken.to_lowercase().contains(action.id.as_str())
        || action_text::describes(action_taken, &action.text)
}

fn described_action(
    incident: &Incident,
    precedents: &Precedents,
    action_taken: &str,
) -> Option<ActionId> {
    let latest = &incident.offer;
    if action_text::only_follows_offer(action_taken)
        || latest.verdict == Verdict::Wait && action_text::only_retries(action_taken)
    {
        return Some(latest.action.id.clone());
    }
    let is_meant = |action: &&Action| {
        let votes = precedents.own.iter().chain(precedents.fleet.iter().map(|(vote, _)| vote));
        repeats(action_taken, action)
            || wording_in(votes, &action.id)
                .is_some_and(|words| action_text::describes(action_taken, &words.text))
    };
    incident.offered().find(is_meant).map(|action| action.id.clone())
}

fn wording_in<'a>(votes: impl Iterator<Item = &'a Vote>, id: &ActionId) -> Option<&'a Wording> {
    votes.filter(|vote| vote.action == *id).find_map(|vote| vote.wording.as_ref())
}

/// The wording to store with this agent's vote: its model's or its own, and never another agent's.
fn own_wording(
    incident: &Incident,
    precedents: &Precedents,
    id: &ActionId,
    action_taken: &str,
) -> Option<Wording> {
    if let Some(earlier) = wording_in(precedents.own.iter(), id) {
        return Some(earlier.clone());
    }
    match incident.offered().find(|action| action.id == *id) {
        Some(action) if action.source == ActionSource::Model => {
            Some(Wording { text: action.text.clone(), needs_approval: action.needs_approval })
        }
        Some(_) => None,
        None => action_text::names_an_action(action_taken).then(|| Wording {
            text: excerpt(action_taken.trim(), WORDING_CHARS),
            needs_approval: action_text::needs_approval(action_taken),
        }),
    }
}
