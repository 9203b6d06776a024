//! What was tried on a failure, and how it went.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use delx_domain::text::{counted, quote};
use delx_domain::{ActionId, AgentId, Evidence};
use delx_planner::playbook;
use delx_store::fleet::VoteCount;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Remedy {
    pub action_id: ActionId,
    /// Null when no agent said what it did, or its words were erased.
    pub text: Option<String>,
    /// Whose words those are. Null for the server's.
    pub worded_by: Option<AgentId>,
    pub evidence: Evidence,
}

impl Remedy {
    /// What worked for the most agents, net of those it failed, comes first.
    pub(crate) fn ranked(ballots: Vec<VoteCount>) -> Vec<Self> {
        let mut by_action = BTreeMap::new();
        for VoteCount { vote, voters, voter } in ballots {
            let remedy =
                by_action.entry(vote.action.clone()).or_insert_with(|| Self::untried(vote.action));
            remedy.evidence.add(vote.outcome, voters);
            if let Some(wording) = vote.wording.filter(|_| remedy.text.is_none()) {
                (remedy.text, remedy.worded_by) = (Some(wording.text), Some(voter));
            }
        }
        let mut remedies: Vec<Self> = by_action.into_values().collect();
        remedies.sort_by_key(|remedy| {
            let Evidence { success, partial, failure } = remedy.evidence;
            Reverse((success > 0, i64::from(success) - i64::from(failure), success, partial))
        });
        remedies
    }

    /// The best of those that worked for anyone, preferring one that can be put into words.
    pub(crate) fn fix(ranked: &[Self]) -> Option<Self> {
        let worked = || ranked.iter().filter(|remedy| remedy.evidence.success > 0);
        worked().find(|remedy| remedy.text.is_some()).or(worked().next()).cloned()
    }

    fn untried(action_id: ActionId) -> Self {
        let text = match action_id.as_str() {
            _ if action_id.is_worded() => None,
            id if id.starts_with("escalate-") => Some("Stop, and ask a person.".to_owned()),
            id => playbook::step_text(id),
        };
        Self { action_id, text, worded_by: None, evidence: Evidence::default() }
    }

    /// For an agent to read, with anyone's words as quoted data.
    pub(crate) fn quoted(&self) -> String {
        match (&self.text, &self.worded_by) {
            (Some(text), Some(author)) => {
                format!("{}, in the words of {}", quote(text), quote(author.as_str()))
            }
            (Some(text), None) => format!("{} ({})", quote(text), self.action_id),
            (None, _) => "an action that was not described".to_owned(),
        }
    }

    /// "Worked for 3 of 4 agents".
    pub fn record(&self) -> String {
        let Self { evidence, .. } = self;
        format!("Worked for {} of {}", evidence.success, counted(evidence.total(), "agent"))
    }
}
