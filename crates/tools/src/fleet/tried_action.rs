//! The actions that a fleet's agents tried on a failure, ranked by how well they worked.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use delx_domain::text::{counted, quote};
use delx_domain::{ActionId, AgentId, Evidence};
use delx_planner::playbook;
use delx_store::fleet::VoteCount;
use schemars::JsonSchema;
use serde::Serialize;

// An action that was tried on a failure, with the outcomes that agents reported or hooks saw.
#[derive(Clone, Serialize, JsonSchema)]
pub struct TriedAction {
    pub action_id: ActionId,
    /// Null when no agent said what it did, or its words were erased.
    pub text: Option<String>,
    /// Whose words those are. Null for the server's.
    pub worded_by: Option<AgentId>,
    pub evidence: Evidence,
}

impl TriedAction {
    /// Sums the votes for each action. The action that worked for the most agents, net of those it
    /// failed for, comes first.
    pub(crate) fn ranked(vote_counts: Vec<VoteCount>) -> Vec<Self> {
        let mut by_action = BTreeMap::new();
        for VoteCount { vote, voters, voter } in vote_counts {
            let tried =
                by_action.entry(vote.action.clone()).or_insert_with(|| Self::untried(vote.action));
            tried.evidence.add(vote.outcome, voters);
            tried.evidence.watched += if vote.watched.is_some() { voters } else { 0 };
            if let Some(wording) = vote.wording.filter(|_| tried.text.is_none()) {
                (tried.text, tried.worded_by) = (Some(wording.text), Some(voter));
            }
        }
        let mut tried_actions: Vec<Self> = by_action.into_values().collect();
        tried_actions.sort_by_key(|tried| {
            let Evidence { success, partial, failure, .. } = tried.evidence;
            Reverse((success > 0, i64::from(success) - i64::from(failure), success, partial))
        });
        tried_actions
    }

    /// Returns the best action that worked for any agent, preferring one that has a text.
    pub(crate) fn best_fix(ranked: &[Self]) -> Option<Self> {
        let worked = || ranked.iter().filter(|tried| tried.evidence.success > 0);
        worked().find(|tried| tried.text.is_some()).or(worked().next()).cloned()
    }

    /// Starts an action with no outcomes, and with its text if the server wrote that.
    fn untried(action_id: ActionId) -> Self {
        let text = playbook::step_text(action_id.as_str());
        Self { action_id, text, worded_by: None, evidence: Evidence::default() }
    }

    /// Describes the action for an agent to read. Its text is quoted, to mark it as data.
    pub(crate) fn quoted(&self) -> String {
        match (&self.text, &self.worded_by) {
            (Some(text), Some(author)) if self.was_only_watched() => {
                format!("{}, which a hook saw {} do", quote(text), quote(author.as_str()))
            }
            (Some(text), Some(author)) => {
                format!("{}, in the words of {}", quote(text), quote(author.as_str()))
            }
            (Some(text), None) => format!("{} ({})", quote(text), self.action_id),
            (None, _) => "an action that was not described".to_owned(),
        }
    }

    /// Whether hooks saw every outcome, so that the text is in no agent's words.
    pub fn was_only_watched(&self) -> bool {
        self.evidence.watched == self.evidence.total()
    }

    /// Says how often the action worked, as in "Worked for 3 of 4 agents".
    pub fn success_summary(&self) -> String {
        let Self { evidence, .. } = self;
        let (worked, agents) = (evidence.success, counted(evidence.total(), "agent"));
        match evidence.watched {
            0 => format!("Worked for {worked} of {agents}"),
            watched => format!("Worked for {worked} of {agents} ({watched} seen by a hook)"),
        }
    }
}
