//! Filling in a call's ids from where it is made, so that no person or model has to copy one.

use anyhow::Result;
use delx_tools::{Arguments, Registry, Scope, given_argument, object};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Client, ToolResult};
use crate::project::Project;

/// Where a call is made: in which project, which of its worktrees, and which session of a host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub agent: Option<String>,
    pub worktree: Option<String>,
    /// The host's id for its session.
    pub session: Option<String>,
}

impl Place {
    pub fn in_project(project: &Project) -> Self {
        Self { agent: project.agent.clone(), worktree: project.worktree.clone(), session: None }
    }

    /// Sets `agent_id`, `worktree` and `context_id`, unless the arguments have them.
    pub fn fill(&self, arguments: &mut Arguments) {
        self.fill_agent(arguments);
        // Outside any host's session, a linked worktree still has a context of its own.
        let of_worktree = self.worktree.as_ref().map(|name| format!("worktree {name}"));
        for (name, value) in [
            ("context_id", self.session.clone().or(of_worktree)),
            ("worktree", self.worktree.clone()),
        ] {
            if let Some(value) = value.filter(|_| given_argument(arguments, name).is_none()) {
                arguments.insert(name.into(), value.into());
            }
        }
    }

    fn fill_agent(&self, arguments: &mut Arguments) {
        if let Some(agent) = self.agent.as_deref()
            && given_argument(arguments, "agent_id").is_none()
        {
            arguments.insert("agent_id".into(), agent.into());
        }
    }

    /// This place, unless the arguments name another agent, which has nothing to do with it.
    fn unless_another_agent(&self, arguments: &Arguments) -> Self {
        let named = given_argument(arguments, "agent_id").and_then(|agent| agent.as_str());
        match named.zip(self.agent.as_deref()) {
            Some((named, own)) if named.trim().to_lowercase() != own.to_lowercase() => {
                Self { agent: None, worktree: None, session: None }
            }
            _ => self.clone(),
        }
    }
}

impl Client {
    /// Fills in the ids that a call of `tool` leaves out, and opens the place's session if the tool
    /// needs one. It returns the refusal, if that could not be opened.
    pub async fn fill_ids(
        &self,
        tools: &Registry,
        tool: &str,
        arguments: &mut Arguments,
        place: &Place,
    ) -> Result<Option<ToolResult>> {
        if ["session_id", "from_session_id"]
            .iter()
            .any(|id| given_argument(arguments, id).is_some())
        {
            return Ok(None);
        }
        let (place, entry) = (place.unless_another_agent(arguments), tools.find(tool).ok());
        if entry.is_some_and(|entry| entry.takes("context_id") && entry.takes("worktree")) {
            place.fill(arguments);
            return Ok(None);
        }
        place.fill_agent(arguments);
        let scope = entry.map(|entry| entry.spec.scope).filter(|it| *it != Scope::ServerOrSession);
        if let Some(session_argument) = scope.and_then(Scope::session_argument) {
            let mut identity = arguments.clone();
            identity.retain(|name, _| matches!(&**name, "agent_id" | "agent_token"));
            identity.extend(arguments.shift_remove_entry("context_id"));
            place.fill(&mut identity);
            let mut opened = self.call("start_therapy_session", identity).await?;
            if !opened.is_ok() {
                return Ok(Some(opened));
            }
            arguments.insert(session_argument.into(), opened.output["session_id"].take());
        }
        Ok(None)
    }

    /// Decides, the first time that a worktree or submodule is seen, whether it shares its project's
    /// record. If the store cannot say, it shares it for now.
    pub async fn settle(&self, project: &mut Project) {
        project.remember();
        let Some(agent) = project.undecided_agent() else { return };
        let sessions = self.call("get_agent_witness_lineage", object(json!({"agent_id": agent})));
        if let Some(count) = sessions.await.ok().and_then(|it| it.output["session_count"].as_u64())
        {
            project.decide(count > 0);
        }
    }
}
