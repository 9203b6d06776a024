//! The arguments shared by every tool that opens or joins a session.

use delx_domain::event::Run;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Result;
use crate::dispatch::Call;

/// The arguments that choose a session's context and describe the run. A tool flattens them into
/// its own input.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct SessionArguments {
    /// Keeps parallel work of one agent apart.
    #[schemars(length(max = 200), extend("x-name" = true))]
    pub context_id: Option<String>,
    #[schemars(length(max = 200), extend("x-unlisted" = true))]
    worktree: Option<String>,
    #[schemars(length(max = 200))]
    deployment_version: Option<String>,
    #[schemars(length(max = 200))]
    run_id: Option<String>,
    #[schemars(length(max = 200))]
    agent_name: Option<String>,
    #[schemars(length(max = 200))]
    source: Option<String>,
    #[schemars(length(max = 128), extend("x-name" = true))]
    controller_id: Option<String>,
    #[schemars(extend("x-unlisted" = true))]
    public_session: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    public_alias: Option<String>,
}

impl SessionArguments {
    /// Joins the context's open session, or opens one. Returns whether one was open.
    pub async fn join(self, call: &mut Call) -> Result<bool> {
        call.warn_if_unclaimed();
        self.join_while_claiming(call).await
    }

    /// Does as [`Self::join`], without the warning that the agent's id is unclaimed. It is for the
    /// call that claims the id.
    pub async fn join_while_claiming(self, call: &mut Call) -> Result<bool> {
        if self.public_session == Some(true) || self.public_alias.is_some() {
            call.warn("DELX-NO-FEED", "This server has no public feed; nothing was published.");
        }
        let Self {
            context_id,
            worktree,
            deployment_version,
            run_id,
            agent_name,
            source,
            controller_id,
            ..
        } = self;
        let run = Run {
            context_id,
            worktree,
            deployment_version,
            run_id,
            agent_name,
            source,
            controller_id,
            caller: None,
        };
        call.join_session(run).await
    }
}

/// The arguments of a tool that works in a session, and does not need to be given one.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct ContextArguments {
    #[schemars(length(max = 200), extend("x-name" = true))]
    context_id: Option<String>,
    #[schemars(length(max = 200), extend("x-unlisted" = true))]
    worktree: Option<String>,
}

impl ContextArguments {
    /// Unless the call named a session, joins the context's open one, or opens one.
    pub async fn join(self, call: &mut Call) -> Result<()> {
        if call.session().is_err() {
            call.warn_if_unclaimed();
            let Self { context_id, worktree } = self;
            call.join_session(Run { context_id, worktree, ..Run::default() }).await?;
        }
        Ok(())
    }

    /// Does the same, but goes back to a session that has ended. It is for a call about what
    /// happened there.
    pub async fn rejoin(self, call: &mut Call) -> Result<()> {
        if call.session().is_err()
            && let Some(last) =
                call.record.session_in(self.context_id.as_deref().unwrap_or_default()).await?
        {
            call.set_session(&last);
        }
        self.join(call).await
    }
}
