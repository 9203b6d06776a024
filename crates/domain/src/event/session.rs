//! Payloads about a session, and about who runs it.

use serde::{Deserialize, Serialize};

/// What an opening call says about who is running, and where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub context_id: Option<String>,
    pub agent_name: Option<String>,
    pub source: Option<String>,
    pub controller_id: Option<String>,
    pub deployment_version: Option<String>,
    pub run_id: Option<String>,
    /// A pseudonym for the network caller.
    pub caller: Option<String>,
}

impl Run {
    /// This run, with whatever `newer` says put in its place.
    pub fn updated_by(&self, newer: &Self) -> Self {
        let latest = |field: fn(&Self) -> &Option<String>| {
            field(newer).as_ref().or(field(self).as_ref()).cloned()
        };
        Self {
            context_id: self.context_id.clone(),
            agent_name: latest(|run| &run.agent_name),
            source: latest(|run| &run.source),
            controller_id: latest(|run| &run.controller_id),
            deployment_version: latest(|run| &run.deployment_version),
            run_id: latest(|run| &run.run_id),
            caller: latest(|run| &run.caller),
        }
    }
}

vocabulary! {
    pub enum ClosedBy { Agent, Idleness }
}

vocabulary! {
    pub enum SuccessionPolicy { ClosedWithoutSuccessor, SuccessorAllowed, SuccessorRequired }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closure {
    pub by: ClosedBy,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub epitaph: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub succession_policy: Option<SuccessionPolicy>,
}

/// The agent's own account of where it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statement {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub rating: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comments: Option<String>,
}

vocabulary! {
    pub enum TokenChange { Unchanged, Issued, Rotated, ResetByOperator }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Registration {
    pub token: TokenChange,
}
