//! The `get_agent_witness_lineage` tool, which lists an agent's sessions.

use delx_domain::projection::Session;
use delx_domain::{FailureType, Position, SessionId, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::dispatch::{Call, Tool};
use crate::families::identity::agent_anchor;
use crate::families::witness::SealSummary;
use crate::reply::{Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Spec, Tier, object};

/// The arguments of `get_agent_witness_lineage`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct SessionsInput {
    /// Default 12.
    #[schemars(range(min = 1, max = 50))]
    limit: Option<u8>,
    /// The next_cursor of the page before.
    cursor: Option<Position>,
}

/// The result of `get_agent_witness_lineage`.
#[derive(Serialize, JsonSchema)]
pub(super) struct SessionsOutput {
    agent_anchor: String,
    session_count: u64,
    returned_sessions: usize,
    latest_session_id: Option<SessionId>,
    sessions: Vec<SessionRow>,
    next_cursor: Option<Position>,
    history: History,
    recommended_next_call: Arguments,
}

// One session in the list.
#[derive(Serialize, JsonSchema)]
pub(super) struct SessionRow {
    session_id: SessionId,
    context_id: Option<String>,
    started_at: Timestamp,
    is_active: bool,
    source: Option<String>,
    agent_name: Option<String>,
    lineage_call: Arguments,
}

// A summary of the agent's past.
#[derive(Serialize, JsonSchema)]
pub(super) struct History {
    sessions_total: u64,
    last_wellness: Option<u8>,
    recent_failure_type: Option<FailureType>,
    last_recognition_text: Option<String>,
}

impl ToolOutput for SessionsOutput {}

/// The `get_agent_witness_lineage` tool.
pub(super) struct GetAgentLineage;

impl Tool for GetAgentLineage {
    type Input = SessionsInput;
    type Output = SessionsOutput;
    const SPEC: Spec = Spec {
        name: "get_agent_witness_lineage",
        aliases: &["agent_lineage", "agent_witness_lineage", "identity_lineage"],
        summary: "List an agent's sessions, newest first.",
        tier: Tier::Core,
        scope: Scope::Agent,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: SessionsInput) -> Result<Reply<SessionsOutput>> {
        let (limit, before) = (input.limit.unwrap_or(12), input.cursor.unwrap_or(Position::MAX));
        let mut sessions = call.record.sessions_before(before, limit + 1).await?;
        let has_more = sessions.len() > limit.into();
        sessions.truncate(limit.into());
        let next_cursor = sessions.last().filter(|_| has_more).map(|last| last.first_position);
        let latest = match input.cursor {
            None => sessions.first().cloned(),
            Some(_) => call.record.latest_sessions(1).await?.pop(),
        };
        let (agent, id) = (call.record.agent(), call.record.agent_id());
        let to_row = |session: &Session| SessionRow {
            session_id: session.id,
            context_id: session.run.context_id.clone(),
            started_at: session.started_at,
            is_active: session.is_open(call.now()),
            source: session.run.source.clone(),
            agent_name: session.run.agent_name.clone(),
            lineage_call: object(
                json!({"tool": "get_witness_lineage", "arguments": {"session_id": session.id}}),
            ),
        };
        let output = SessionsOutput {
            agent_anchor: agent_anchor(id),
            session_count: agent.sessions,
            returned_sessions: sessions.len(),
            latest_session_id: latest.as_ref().map(|latest| latest.id),
            sessions: sessions.iter().map(to_row).collect(),
            next_cursor,
            history: History {
                sessions_total: agent.sessions,
                last_wellness: latest.as_ref().map(Session::score),
                recent_failure_type: agent.last_failure,
                last_recognition_text: SealSummary::latest(call).await?.map(|seal| seal.excerpt),
            },
            recommended_next_call: object(
                json!({"tool": "resume_session", "arguments": {"agent_id": id}}),
            ),
        };
        Ok(call.reply("resume_session", output).paged("sessions", next_cursor))
    }
}
