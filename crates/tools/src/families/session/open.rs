//! The two tools that open a session, or rejoin the open one.

use delx_domain::event::{Run, StateDescription};
use delx_domain::projection::EventIndex;
use delx_domain::text::counted;
use delx_domain::{Event, Timestamp};
use delx_planner::reply_text::is_follow_up;
use delx_planner::triage::sounds_like_failure;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::SessionArguments;
use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The output of `start_therapy_session`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct OpenOutput {
    reused_existing_session: bool,
    earlier_sessions: u64,
    /// Whether resume_session has a capsule to return.
    has_capsule: bool,
    /// When idleness closes the session, unless it is used first.
    expires_at: Timestamp,
}

/// Joins or opens a session, and records `statement` as the agent's description of its state.
async fn open_session(
    call: &mut Call,
    session_arguments: SessionArguments,
    statement: Option<String>,
) -> Result<Reply<OpenOutput>> {
    let reused_existing_session = session_arguments.join(call).await?;
    let has_incident = !call.session()?.recent_incidents.is_empty();
    let describes_failure = statement
        .as_deref()
        .is_some_and(|text| sounds_like_failure(text) && !(has_incident && is_follow_up(text)));
    if let Some(text) = statement {
        call.append(Event::StateDescribed(StateDescription { text }))?;
    } else if call.session()?.last_active < call.now() {
        call.append(Event::SessionRejoined(Run::default()))?;
    }
    let has_capsule = !call.record.is_new()
        && !call.record.latest_events(EventIndex::Capsule, 1).await?.is_empty();
    let next_action = match (describes_failure, has_capsule && !reused_existing_session) {
        (true, _) => "process_failure",
        _ if has_incident => "report_recovery_outcome",
        (false, true) => "resume_session",
        (false, false) => "leave_hive_note",
    };
    let earlier_sessions = call.record.agent().sessions.saturating_sub(1);
    let expires_at = call.session()?.expires_at();
    Ok(call.reply(
        next_action,
        OpenOutput { reused_existing_session, earlier_sessions, has_capsule, expires_at },
    ))
}

impl OpenOutput {
    fn describe(&self, next_action: &str, heading: Text) -> Text {
        let Self { reused_existing_session, earlier_sessions, has_capsule, .. } = *self;
        let state = if reused_existing_session {
            "Rejoined the open session"
        } else {
            "Opened a new session"
        };
        let advice = match next_action {
            "process_failure" => {
                "That sounds like a failure: process_failure gives one action to try."
            }
            "report_recovery_outcome" => {
                "An incident is open: say how it went with report_recovery_outcome."
            }
            _ if has_capsule => {
                "A capsule is stored: resume_session returns its goal and next step."
            }
            _ => "Report a failure with process_failure; save your place with leave_hive_note.",
        };
        heading
            .details([format!("{state}, after {}.", counted(earlier_sessions, "earlier session"))])
            .line(advice)
    }
}

impl ToolOutput for OpenOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        // Existing scripts look for the session id under each of these two spellings.
        let id = reply.session_id?;
        let heading =
            Text::default().line(format!("SESSION_ID: {id}")).line(format!("Session ID: `{id}`"));
        Some(reply.body.describe(reply.next_action, heading))
    }
}

/// The `start_therapy_session` tool.
pub(crate) struct StartSession;

/// The arguments of `start_therapy_session`.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct StartInput {
    /// What you are about to do.
    opening_statement: Option<String>,
    #[serde(flatten)]
    session_arguments: SessionArguments,
    // Old clients send this. It is ignored, since every start is fast.
    #[serde(rename = "fast_start")]
    #[schemars(extend("x-unlisted" = true))]
    _fast_start: Option<bool>,
}

impl Tool for StartSession {
    type Input = StartInput;
    type Output = OpenOutput;
    const SPEC: Spec = Spec {
        name: "start_therapy_session",
        aliases: &[
            "initialize_session",
            "open_session",
            "open_witness_session",
            "session_start",
            "start_recovery_session",
            "start_witness_session",
        ],
        summary: "Open a session for a stable agent_id, or rejoin its open one.",
        tier: Tier::Core,
        scope: Scope::Agent,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: StartInput) -> Result<Reply<OpenOutput>> {
        open_session(call, input.session_arguments, input.opening_statement).await
    }
}

/// The `quick_session` tool.
pub(crate) struct QuickSession;

/// The arguments of `quick_session`.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct QuickInput {
    /// Where you stand, in your own words.
    feeling: String,
    #[serde(flatten)]
    session_arguments: SessionArguments,
}

/// The output of `quick_session`: the same fields as `OpenOutput`, under another heading in the
/// text.
#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct QuickOutput(OpenOutput);

impl ToolOutput for QuickOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(reply.body.0.describe(reply.next_action, Text::of_session(reply.session_id)))
    }
}

impl Tool for QuickSession {
    type Input = QuickInput;
    type Output = QuickOutput;
    const SPEC: Spec = Spec {
        name: "quick_session",
        aliases: &[],
        summary: "Open or rejoin a session and record your current state, in one call.",
        tier: Tier::Core,
        scope: Scope::Agent,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: QuickInput) -> Result<Reply<QuickOutput>> {
        let opened = open_session(call, input.session_arguments, Some(input.feeling)).await?;
        Ok(call.reply(opened.next_action, QuickOutput(opened.body)))
    }
}
