//! Ranks the actions that could be offered, by what happened when they were tried.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use delx_domain::event::Wording;
use delx_domain::projection::Precedents;
use delx_domain::text::quote;
use delx_domain::{Action, ActionId, ActionSource, Evidence, Outcome, Retry};

use super::situation::Situation;
use crate::diagnosis::Assessment;
use crate::{action_text, playbook};

/// An action that could be offered, and whether it is to wait and then repeat.
pub(super) struct Candidate {
    pub action: Action,
    pub waits: bool,
}

/// The votes on one action.
#[derive(Clone, Copy, Default)]
struct ActionVotes<'a> {
    evidence: Evidence,
    my_outcome: Option<Outcome>,
    wording: Option<&'a Wording>,
    in_my_words: bool,
}

impl ActionVotes<'_> {
    fn compare_merit(&self, other: &Self) -> Ordering {
        // An action that has already helped in part ranks lower, since repeating it adds nothing.
        let standing = |mine| (mine == Some(Outcome::Success), mine != Some(Outcome::Partial));
        standing(self.my_outcome).cmp(&standing(other.my_outcome)).then(
            success_probability(self.evidence).total_cmp(&success_probability(other.evidence)),
        )
    }

    fn source(&self) -> ActionSource {
        match (self.my_outcome, self.evidence.success) {
            (Some(Outcome::Success), _) => ActionSource::OwnHistory,
            (_, 1..) => ActionSource::Fleet,
            (_, 0) => ActionSource::Playbook,
        }
    }
}

fn count_votes(precedents: &Precedents) -> BTreeMap<&ActionId, ActionVotes<'_>> {
    let fleet = precedents.fleet.iter().map(|(vote, voters)| (vote, *voters, false));
    let own = precedents.own.iter().map(|vote| (vote, 1, true));
    let mut votes_by_action = BTreeMap::<_, ActionVotes>::new();
    for (vote, voters, is_own) in fleet.chain(own) {
        let votes = votes_by_action.entry(&vote.action).or_default();
        votes.evidence.add(vote.outcome, voters);
        votes.my_outcome = is_own.then_some(vote.outcome);
        if vote.wording.is_some() {
            (votes.wording, votes.in_my_words) = (vote.wording.as_ref(), is_own);
        }
    }
    votes_by_action
}

/// The chance of success by Laplace's rule, which puts an untried action at one half.
fn success_probability(evidence: Evidence) -> f64 {
    let successes = f64::from(evidence.success) + f64::from(evidence.partial) / 2.0;
    (successes + 1.0) / (f64::from(evidence.total()) + 2.0)
}

/// Where a candidate's text comes from. The text is built only after ranking.
enum Origin<'a> {
    Playbook(playbook::Step),
    Reported(&'a Wording),
}

/// The best action: the agent's own fix, else the likeliest to succeed, else the playbook's first.
/// An action that has failed for this incident is never chosen.
pub(super) fn best(situation: &Situation) -> Option<Candidate> {
    let Situation { assessment, incident, precedents, .. } = *situation;
    let votes_by_action = count_votes(precedents);
    let refuted = incident.map_or(&[][..], |incident| &incident.refuted);
    let was_tried =
        |text: &str| refuted.iter().any(|tried| action_text::describes(&tried.action_taken, text));

    let from_playbook = playbook::steps(assessment).into_iter().map(|step| {
        let id = ActionId::new(step.id);
        (votes_by_action.get(&id).copied().unwrap_or_default(), id, Origin::Playbook(step))
    });
    let from_reports = votes_by_action.iter().filter_map(|(&id, &votes)| {
        let wording = votes
            .wording
            .filter(|wording| votes.evidence.success > 0 && !was_tried(&wording.text))?;
        Some((votes, id.clone(), Origin::Reported(wording)))
    });
    let mut ranked: Vec<_> = from_playbook.chain(from_reports).collect();
    ranked.retain(|(_, id, _)| refuted.iter().all(|tried| tried.action_id != *id));
    ranked.sort_by(|(a, ..), (b, ..)| b.compare_merit(a));
    let mut candidates = ranked.into_iter().map(|(votes, id, origin)| match origin {
        Origin::Playbook(step) => playbook_candidate(id, &votes, step, assessment),
        Origin::Reported(wording) => {
            reported_candidate(id, &votes, wording, assessment.diagnosis.retry)
        }
    });
    candidates.find(|candidate| !was_tried(&candidate.action.text))
}

fn playbook_candidate(
    id: ActionId,
    votes: &ActionVotes,
    step: playbook::Step,
    assessment: &Assessment,
) -> Candidate {
    let action = Action {
        id,
        text: step.text(assessment),
        verify: step.verify(assessment),
        needs_approval: step.needs_approval,
        source: votes.source(),
        evidence: votes.evidence,
    };
    Candidate { action, waits: step.waits }
}

/// Makes a candidate of a fix that an agent reported. The words are quoted as data, and another
/// agent's words always need approval.
fn reported_candidate(
    id: ActionId,
    votes: &ActionVotes,
    wording: &Wording,
    retry: Retry,
) -> Candidate {
    let who = if votes.in_my_words { "You" } else { "Another agent of your fleet" };
    let caution = match retry {
        Retry::VerifyFirst => "First check whether the failed operation took effect. ",
        Retry::Backoff | Retry::NeverUnchanged => "",
    };
    let action = Action {
        id,
        text: format!("{caution}{who} reported that this worked before: {}", quote(&wording.text)),
        verify: "The operation that failed now succeeds.".to_owned(),
        needs_approval: wording.needs_approval || !votes.in_my_words,
        source: votes.source(),
        evidence: votes.evidence,
    };
    Candidate {
        action,
        waits: retry == Retry::Backoff && action_text::involves_waiting(&wording.text),
    }
}
