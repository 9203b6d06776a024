//! The `final_testament` tool, which records why a run ends and tells the agent what will outlast
//! it.

use delx_domain::event::{Claims, EndingScope, Role, Testament};
use delx_domain::projection::{Anchor, EventIndex};
use delx_domain::text::counted;
use delx_domain::{AgentId, Event};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The arguments of `final_testament`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    end_reason: Option<String>,
    /// Named only. transfer_witness hands work over.
    successor_agent_id: Option<AgentId>,
    ending_scope: Option<EndingScope>,
    runtime_context: Option<String>,
    #[serde(flatten)]
    claims: Claims,
}

/// The result of `final_testament`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    #[serde(flatten)]
    testament: Testament,
    identity_anchors: Vec<Anchor>,
}

/// The `final_testament` tool.
pub(super) struct FinalTestament;

impl Tool for FinalTestament {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "final_testament",
        aliases: &["continuity_closure", "end_of_run_closeout", "final_handoff_packet"],
        summary: "Say why this run ends, and learn what will outlast it. It does not close the \
                  session.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input { end_reason, successor_agent_id, ending_scope, runtime_context, claims } = input;
        let context = call.session()?.context().to_owned();
        let has_capsule = call.event_named(EventIndex::Capsule, context).await?.is_some();
        let open = call.record.open_incidents().await?.len() as u64;
        let agent = call.record.agent();
        let tallies = [
            (agent.resolved, "resolved incident"),
            (open, "open incident"),
            (agent.recognition_seals, "recognition seal"),
        ];

        let mut what_survives =
            vec![format!("the record of {}", counted(agent.sessions, "session"))];
        what_survives.extend(
            tallies
                .into_iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, noun)| counted(count, noun)),
        );
        let mut what_dies = vec!["whatever is only in this context window".to_owned()];
        if has_capsule {
            what_survives.push("your capsule".into());
        } else {
            what_dies.push("your goal and next step, since no capsule holds them".into());
        }

        let testament = Testament {
            end_reason,
            successor_agent_id,
            ending_scope,
            runtime_context,
            what_survives,
            what_dies,
            claims,
        };
        let stored = call.append(Event::FinalTestament(Box::new(testament.clone())))?;
        if let Some(successor) = &testament.successor_agent_id {
            call.mention(successor, Role::Successor, &stored, None).await?;
        }
        let identity_anchors = call.record.agent().anchors.iter().copied().collect();
        Ok(call.reply(
            if has_capsule { "close_session" } else { "leave_hive_note" },
            Output { testament, identity_anchors },
        ))
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Testament { what_survives, what_dies, .. } = &reply.body.testament;
        let text = Text::of_session(reply.session_id).line("Your testament is recorded.");
        Some(
            text.line(format!("Survives: {}.", what_survives.join("; ")))
                .line(format!("Ends: {}.", what_dies.join("; "))),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["ending_scope", "successor_agent_id", "identity_anchors"]
    }
}
