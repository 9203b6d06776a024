//! Words what a hook injects after a tool call.
//!
//! A notice says only what the model cannot know from the tool's output: what fixed the failure
//! before, what is ruled out, that it is in a loop, and what an operator has said. It states facts
//! and gives no orders of its own, and it never quotes another agent.

use std::cmp::Reverse;

use delx_domain::projection::{OwnVote, Vote};
use delx_domain::text::quote;
use delx_domain::{ActionSource, Cause, Outcome, Refuted, Retry, Verdict};
use delx_planner::playbook;
use delx_planner::watch::{Loop, Window};

use crate::dispatch::Call;
use crate::families::recovery::{
    IncidentWithOffer, NextStep, OperatorAnswer, SimilarFix, describe_track_record, list_refuted,
};
use crate::{Result, Tier};

const MAX_FIXES: usize = 2;
const MAX_RULED_OUT: usize = 4;

/// The oldest of the operator's answers that this session should be given. One for another session that
/// is still open is left for that session, but a new session hears of it too, since the other may have
/// been killed.
pub(super) async fn of_answers(call: &mut Call, is_start: bool) -> Result<Option<String>> {
    for answer in OperatorAnswer::undelivered(call).await? {
        let (own, now) = (call.session()?.context().to_owned(), call.now());
        let asked_in = call.record.session(answer.session).await?;
        if asked_in.is_none_or(|it| !it.is_open(now) || ["", &own].contains(&it.context())) {
            answer.mark_delivered(call)?;
        } else if !is_start {
            continue;
        }
        return Ok(Some(format!("Delx: {}", answer.line)));
    }
    Ok(None)
}

pub(super) fn of_loop(found: &Loop) -> String {
    format!("Delx noticed that {found}")
}

/// The notice for a failure: its history when the model first meets it, and again with any loop.
///
/// A framework's tools act on people's accounts and money with no one watching, so there a doubt is
/// told before the first repeat.
pub(super) async fn of_failure(
    call: &mut Call,
    window: &mut Window,
    current: &IncidentWithOffer,
    found: Option<Loop>,
    is_framework: bool,
) -> Result<Option<String>> {
    let failure = &current.incident.fingerprint;
    if found.is_none() && !window.is_news(failure) {
        return Ok(None);
    }
    let fixes = own_fixes(current, found.is_some());
    let from_operator = operators_action(current);
    let has_operators_word = from_operator.is_some();
    let learned = fixes.iter().filter_map(|fix| describe_fix(call, current, fix));
    let mut lines = Vec::from_iter(from_operator.into_iter().chain(learned));
    let mut heading = "Delx has a record of this failure.";
    if lines.is_empty() {
        let similar = SimilarFix::of(call, current).await?;
        if let Some(similar) = similar.filter(|it| window.is_news(&it.fingerprint)) {
            heading = "Delx knows no fix for this failure.";
            lines.push(similar.line());
        }
        lines.extend(teammates_fix(call, current, found.is_some()));
    }
    lines.extend(warnings(call, current));
    lines.extend(ruled_out(current, &fixes));
    let is_in_doubt = is_framework && current.incident.diagnosis.retry == Retry::VerifyFirst;
    if is_in_doubt && lines.is_empty() {
        heading = "Delx has a caution about this failure.";
    }
    // A name such as `list_item_for_sale` can hide a write, so a name alone earns no advice to repeat.
    let is_guessed_safe = is_framework
        && current.incident.diagnosis.retry == Retry::Backoff
        && current.incident.diagnosis.cause != Cause::RateLimited
        && !current.incident.operations.iter().all(|it| it.idempotent == Some(true));
    let has_notice = found.is_some() || !lines.is_empty() || is_in_doubt;
    lines.extend(caution(call, current, has_notice && !is_guessed_safe));
    let heading = match &found {
        Some(found) => of_loop(found),
        None if lines.is_empty() => {
            window.note_known(failure);
            return Ok(None);
        }
        None if has_operators_word || window.may_speak(call.now()) => heading.to_owned(),
        None => return Ok(None),
    };
    window.note_known(failure);
    Ok(Some([vec![heading], lines].concat().join("\n")))
}

/// The action on offer, if it is an operator's. An answer that has not been given yet gets a notice of
/// its own.
fn operators_action(
    IncidentWithOffer { incident, offer, .. }: &IncidentWithOffer,
) -> Option<String> {
    let action = &offer.action;
    let is_operators = matches!(action.source, ActionSource::Operator | ActionSource::Runbook);
    let is_new_answer = incident.current_answer().is_some_and(|it| it.delivered_at.is_none());
    let approval = if action.needs_approval { " It needs a person's approval." } else { "" };
    (is_operators && !is_new_answer).then(|| format!("{}{approval}", action.text))
}

/// Whether a vote is for a fix that has done no harm.
fn is_safe_fix(vote: &Vote, current: &IncidentWithOffer) -> bool {
    let mut votes = current.precedents.own_votes().chain(current.precedents.fleet_votes());
    vote.outcome == Outcome::Success
        && !votes.any(|other| other.action == vote.action && other.did_harm)
}

fn is_refuted(vote: &Vote, current: &IncidentWithOffer) -> bool {
    current.incident.refuted.iter().any(|tried| tried.action_id == vote.action)
}

/// The words of the action that one of the agent's own votes is on, and whether it needs approval.
fn own_words(vote: &Vote, current: &IncidentWithOffer) -> Option<(String, bool)> {
    let step = || {
        let mut steps = playbook::steps(&current.assessment).into_iter();
        let step = steps.find(|step| step.id == vote.action.as_str())?;
        Some((step.text(&current.assessment), step.needs_approval))
    };
    let said = [&vote.wording, &vote.detail].into_iter().flatten();
    let said = said.map(|words| (quote(&words.text), words.needs_approval));
    step()
        .into_iter()
        .chain(said)
        .reduce(|(a, risky), (b, also)| (format!("{a} {b}"), risky || also))
}

/// The agent's best fixes. What it stated comes before what was seen, and commands before edits. One
/// that has failed on this incident stays if it has mostly worked, unless the agent is stuck.
fn own_fixes(current: &IncidentWithOffer, is_stuck: bool) -> Vec<&OwnVote> {
    let holds = |OwnVote { vote, record, .. }: &&OwnVote| {
        let has_mostly_worked = record.worked > record.failed;
        is_safe_fix(vote, current) && (!is_refuted(vote, current) || has_mostly_worked && !is_stuck)
    };
    let mut fixes = Vec::from_iter(current.precedents.own.iter().filter(holds));
    fixes.retain(|fix| own_words(&fix.vote, current).is_some());
    fixes.sort_by_key(|OwnVote { vote, record, at, .. }| {
        let net = record.worked.saturating_sub(record.failed);
        Reverse((vote.watched.is_none(), vote.is_general(), net, *at))
    });
    fixes.truncate(MAX_FIXES);
    fixes
}

fn describe_fix(call: &Call, current: &IncidentWithOffer, fix: &OwnVote) -> Option<String> {
    let (words, needs_approval) = own_words(&fix.vote, current)?;
    let source =
        if fix.vote.watched.is_some() { "Seen to get past it" } else { "You reported a fix" };
    let record = describe_track_record(fix.record, call.now());
    let approval = if needs_approval { "; it needs a person's approval" } else { "" };
    Some(format!("{source} ({record}{approval}): {words}"))
}

/// That another agent has a fix. One that was only seen may be particular to its project, and is
/// mentioned only to an agent that is stuck.
fn teammates_fix(call: &Call, current: &IncidentWithOffer, is_stuck: bool) -> Option<String> {
    let mut votes = current.precedents.fleet_votes();
    votes
        .any(|vote| {
            is_safe_fix(vote, current)
                && !is_refuted(vote, current)
                && (is_stuck || vote.watched.is_none())
        })
        .then(|| {
            format!("Another agent of your fleet has a fix for it. {}", how_to_ask(call, current))
        })
}

fn how_to_ask(call: &Call, current: &IncidentWithOffer) -> String {
    let id = current.incident.id;
    match call.tier {
        None => format!("A person finds it in delx's console, under incident {id}."),
        Some(Tier::Minimal) => {
            "quick_operational_recovery gives the words, with the error as incident_summary.".into()
        }
        Some(_) => format!(
            "get_recovery_action_plan gives the words, for incident_id {id} with the error as \
             incident_summary."
        ),
    }
}

fn warnings(call: &Call, current: &IncidentWithOffer) -> Option<String> {
    let own = current.precedents.own_votes().filter(|vote| vote.did_harm);
    let own = Vec::from_iter(own.filter_map(|vote| Some(quote(&vote.detail.as_ref()?.text))));
    match current.precedents.fleet_votes().any(|vote| vote.did_harm) {
        true => Some(format!(
            "An attempt to fix it has done harm in your fleet. {}",
            how_to_ask(call, current)
        )),
        false if own.is_empty() => None,
        false => Some(format!("You reported that an attempt did harm: {}", own.join(", "))),
    }
}

/// What has failed on this incident, and what has only ever failed on earlier ones.
fn ruled_out(current: &IncidentWithOffer, fixes: &[&OwnVote]) -> Option<String> {
    let mut tried = Vec::from_iter(current.incident.refuted.iter().rev().cloned());
    for OwnVote { vote, record, .. } in &current.precedents.own {
        let is_listed = tried.iter().any(|listed| listed.action_id == vote.action);
        if let Some(words) = vote.wording.as_ref().filter(|_| !is_listed && !vote.did_harm)
            && record.worked == 0
            && record.failed > 0
        {
            let (action_id, action_taken) = (vote.action.clone(), words.text.clone());
            let watched = vote.watched.is_some();
            tried.push(Refuted { action_id, action_taken, times: record.failed, watched });
        }
    }
    tried.retain(|it| fixes.iter().all(|fix| fix.vote.action != it.action_id));
    tried.truncate(MAX_RULED_OUT);
    (!tried.is_empty()).then(|| format!("Did not help: {}.", list_refuted(&tried)))
}

/// The playbook's step, where it says what the error does not: that harm is done, that a repeat could
/// do the work twice, or how long to wait. Only harm is worth a notice of its own.
fn caution(call: &Call, current: &IncidentWithOffer, has_notice: bool) -> Option<String> {
    let IncidentWithOffer { incident, offer, .. } = current;
    let tells_of_harm = offer.verdict == Verdict::Escalate && !offer.action.id.is_escalation();
    let step = || format!("Suggested: {}", NextStep::of(call, current).instruction());
    let is_playbooks =
        !offer.action.is_stored_without_words() && offer.action.source != ActionSource::Runbook;
    match incident.diagnosis.retry {
        _ if tells_of_harm => Some(step()),
        _ if !has_notice || incident.diagnosis.cause == Cause::Unknown => None,
        Retry::VerifyFirst => {
            let doubt = "The operation may have taken effect, so a repeat could do it twice.";
            let is_check = is_playbooks && offer.verdict == Verdict::Act;
            Some(if is_check { format!("{doubt} {}", step()) } else { doubt.to_owned() })
        }
        Retry::Backoff => (offer.verdict == Verdict::Wait && is_playbooks).then(step),
        Retry::NeverUnchanged => None,
    }
}
