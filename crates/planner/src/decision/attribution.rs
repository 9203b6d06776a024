//! Deciding which action a reported outcome is about.

use delx_domain::event::Wording;
use delx_domain::projection::{Incident, Lessons};
use delx_domain::text::excerpt;
use delx_domain::{Action, ActionId, ActionSource, Verdict};

use crate::wording;

/// As long as a model's step may be.
const WORDING_CHARS: usize = 500;

/// The agent named an action that this incident never offered.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownAction;

/// The offered action that `named` or `account` points to, else the agent's own. With it comes
/// the wording in which it can be offered again, unless a playbook holds it.
pub fn attribute(
    incident: &Incident,
    lessons: &Lessons,
    named: Option<ActionId>,
    account: &str,
) -> Result<(ActionId, Option<Wording>), UnknownAction> {
    let id = match named {
        Some(id) if incident.knows(&id) => id,
        Some(_) => return Err(UnknownAction),
        None => {
            described(incident, lessons, account).unwrap_or_else(|| ActionId::of_wording(account))
        }
    };
    let own_words = || Wording {
        text: excerpt(account.trim(), WORDING_CHARS),
        needs_approval: wording::needs_approval(account),
    };
    let offered = || incident.offered().find(|action| action.id == id);
    let wording = id.is_worded().then(|| {
        offered().and_then(|action| wording_of(action, lessons)).unwrap_or_else(own_words)
    });
    Ok((id, wording))
}

fn described(incident: &Incident, lessons: &Lessons, account: &str) -> Option<ActionId> {
    let latest = &incident.offer;
    if wording::defers(account) || latest.verdict == Verdict::Wait && wording::only_retries(account)
    {
        return Some(latest.action.id.clone());
    }
    let lower = account.to_lowercase();
    let is_meant = |action: &&Action| {
        lower.contains(action.id.as_str())
            || wording::describes(account, &action.text)
            || wording_of(action, lessons)
                .is_some_and(|words| wording::describes(account, &words.text))
    };
    incident.offered().find(is_meant).map(|action| action.id.clone())
}

/// The bare words of an offered action that no playbook holds.
fn wording_of(action: &Action, lessons: &Lessons) -> Option<Wording> {
    let votes = lessons.own.iter().chain(lessons.fleet.iter().map(|(vote, _)| vote));
    let text = match action.source {
        ActionSource::Model => &action.text,
        _ => {
            &votes
                .filter(|vote| vote.action == action.id)
                .find_map(|vote| vote.wording.as_ref())?
                .text
        }
    };
    Some(Wording { text: text.clone(), needs_approval: action.needs_approval })
}
