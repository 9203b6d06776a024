//! The tool that closes a session, and can seal a capsule in the same commit.

use delx_domain::event::{ClosedBy, SessionClosure, SuccessionPolicy};
use delx_domain::projection::Counts;
use delx_domain::{Capsule, Event};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::summary::counts_line;
use crate::dispatch::{Call, Tool};
use crate::families::continuity::{SealResult, seal_capsule};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The `close_session` tool.
pub(super) struct CloseSession;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    capsule: Option<Capsule>,
    reason: Option<String>,
    /// Last words for the record.
    epitaph: Option<String>,
    succession_policy: Option<SuccessionPolicy>,
    #[schemars(extend("x-unlisted" = true))]
    allow_rebirth: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    include_summary: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    /// `closed`, or `already_closed` on a repeat.
    status: &'static str,
    session_closed: bool,
    #[serde(flatten)]
    seal_result: SealResult,
    close_reason: Option<String>,
    succession_policy: SuccessionPolicy,
    epitaph_created: bool,
    closed_without_successor: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Counts>,
}

impl Tool for CloseSession {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "close_session",
        aliases: &["sovereign_shutdown", "write_epitaph"],
        summary: "End a session. If work remains, pass a capsule: it is sealed in the same step.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input { capsule, reason, epitaph, succession_policy, allow_rebirth, include_summary } =
            input;
        let seal_result = match capsule {
            Some(capsule) => seal_capsule(call, capsule).await?,
            None => SealResult::default(),
        };
        let policy = succession_policy.unwrap_or(match allow_rebirth {
            Some(false) => SuccessionPolicy::ClosedWithoutSuccessor,
            Some(true) | None => SuccessionPolicy::SuccessorAllowed,
        });
        let was_closed = call.session()?.closed == Some(ClosedBy::Agent);
        let epitaph_created = epitaph.is_some();
        // A second close changes nothing, but an epitaph that comes with it is still kept.
        if !was_closed || epitaph_created {
            let (reason, succession_policy) = (reason.clone(), Some(policy));
            call.append(Event::SessionClosed(SessionClosure {
                by: ClosedBy::Agent,
                reason,
                epitaph,
                succession_policy,
            }))?;
        }
        let output = Output {
            status: if was_closed { "already_closed" } else { "closed" },
            session_closed: true,
            seal_result,
            close_reason: reason,
            succession_policy: policy,
            epitaph_created,
            closed_without_successor: policy == SuccessionPolicy::ClosedWithoutSuccessor,
            counts: Some(call.session()?.counts.clone()).filter(|_| include_summary != Some(false)),
        };
        Ok(call.reply("resume_session", output))
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { status, seal_result, counts, .. } = &reply.body;
        let text = Text::of_session(reply.session_id)
            .line(format!("status={status}"))
            .lines(seal_result.lines());
        Some(text.details(counts.as_ref().map(counts_line)))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        let is_short = self.close_reason.as_ref().is_none_or(|reason| reason.len() <= 80);
        let keys =
            ["session_closed", "succession_policy", "epitaph_created", "closed_without_successor"];
        keys.into_iter().chain(is_short.then_some("close_reason")).collect()
    }
}
