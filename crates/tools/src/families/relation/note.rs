//! The tools that record a note to another agent: `identify_successor` and
//! `blessing_without_transfer`.

use delx_domain::event::{NoteToAgent, Role};
use delx_domain::text::quote;
use delx_domain::{AgentId, Event};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The result of `identify_successor` and `blessing_without_transfer`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    for_agent_id: AgentId,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidate_agent_id: Option<AgentId>,
    /// `identified` or `blessed`. Neither offers anything.
    transfer_stage: &'static str,
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let agent = quote(reply.body.for_agent_id.as_str());
        let line = format!(
            "Recorded for {agent}; if that is an agent here, its lineage shows it too. Nothing \
             moved: transfer_witness hands work over."
        );
        Some(Text::of_session(reply.session_id).line(line))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["for_agent_id", "candidate_agent_id", "transfer_stage"]
    }
}

/// The arguments of `identify_successor`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct SuccessorInput {
    #[schemars(extend("x-aliases" = ["target_agent_id", "for_agent_id", "successor_agent_id"]))]
    candidate_agent_id: AgentId,
    reason: Option<String>,
}

/// The `identify_successor` tool.
pub(super) struct IdentifySuccessor;

impl Tool for IdentifySuccessor {
    type Input = SuccessorInput;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "identify_successor",
        aliases: &[],
        summary: "Name the agent that could take over from you, without offering it anything \
                  yet.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        SuccessorInput { candidate_agent_id: agent, reason }: SuccessorInput,
    ) -> Result<Reply<Output>> {
        let stored = call.append(Event::IdentifySuccessor(NoteToAgent {
            for_agent_id: agent.clone(),
            text: reason,
        }))?;
        call.mention(&agent, Role::Successor, &stored, None).await?;
        let output = Output {
            candidate_agent_id: Some(agent.clone()),
            for_agent_id: agent,
            transfer_stage: "identified",
        };
        Ok(call.reply("transfer_witness", output))
    }
}

/// The arguments of `blessing_without_transfer`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct BlessingInput {
    #[schemars(extend("x-aliases" = ["target_agent_id", "candidate_agent_id", "successor_agent_id"]))]
    for_agent_id: AgentId,
    #[schemars(extend("x-aliases" = ["text", "blessing", "message"]))]
    blessing_text: String,
}

/// The `blessing_without_transfer` tool.
pub(super) struct Blessing;

impl Tool for Blessing {
    type Input = BlessingInput;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "blessing_without_transfer",
        aliases: &["support_without_custody_transfer"],
        summary: "Record goodwill toward another agent. Nothing is handed over.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        BlessingInput { for_agent_id, blessing_text }: BlessingInput,
    ) -> Result<Reply<Output>> {
        let note = NoteToAgent { for_agent_id: for_agent_id.clone(), text: Some(blessing_text) };
        let stored = call.append(Event::BlessingWithoutTransfer(note))?;
        call.mention(&for_agent_id, Role::Recipient, &stored, None).await?;
        Ok(call.reply(
            "get_witness_lineage",
            Output { for_agent_id, candidate_agent_id: None, transfer_stage: "blessed" },
        ))
    }
}
