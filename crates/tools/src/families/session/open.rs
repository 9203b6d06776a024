//! The tools that open a session, and the arguments that all opening tools share.

use delx_domain::event::{Run, StateDescription};
use delx_domain::projection::EventIndex;
use delx_domain::text::counted;
use delx_domain::{Event, Timestamp};
use delx_planner::triage::sounds_like_failure;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Opening {
    /// Keeps parallel work of one agent apart.
    #[schemars(length(max = 200), extend("x-name" = true))]
    context_id: Option<String>,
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

impl Opening {
    /// Joins the context's open session or opens one. True when it was open already.
    pub async fn join(self, call: &mut Call) -> Result<bool> {
        call.warn_if_unclaimed();
        self.join_quietly(call).await
    }

    /// For the call that claims the id, which has no reason to warn that it is unclaimed.
    pub async fn join_quietly(self, call: &mut Call) -> Result<bool> {
        if self.public_session == Some(true) || self.public_alias.is_some() {
            call.warn("DELX-NO-FEED", "This server has no public feed; nothing was published.");
        }
        let Self {
            context_id, deployment_version, run_id, agent_name, source, controller_id, ..
        } = self;
        let run = Run {
            context_id,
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

#[derive(Serialize, JsonSchema)]
pub(crate) struct Opened {
    reused_existing_session: bool,
    earlier_sessions: u64,
    /// Whether resume_session has a capsule to return.
    has_capsule: bool,
    /// When idleness closes the session, unless it is used first.
    expires_at: Timestamp,
}

async fn open(
    call: &mut Call,
    opening: Opening,
    statement: Option<String>,
) -> Result<Reply<Opened>> {
    let reused_existing_session = opening.join(call).await?;
    let is_trouble = statement.as_deref().is_some_and(sounds_like_failure);
    if let Some(text) = statement {
        call.append(Event::StateDescribed(StateDescription { text }))?;
    } else if call.session()?.last_active < call.now() {
        call.append(Event::SessionRejoined(Run::default()))?;
    }
    let has_capsule = !call.record.is_new()
        && !call.record.latest_events(EventIndex::Capsule, 1).await?.is_empty();
    let next_action = match (is_trouble, has_capsule && !reused_existing_session) {
        (true, _) => "process_failure",
        _ if !call.session()?.recent_incidents.is_empty() => "report_recovery_outcome",
        (false, true) => "resume_session",
        (false, false) => "leave_hive_note",
    };
    let earlier_sessions = call.record.agent().sessions.saturating_sub(1);
    let expires_at = call.session()?.expires_at();
    Ok(call.reply(
        next_action,
        Opened { reused_existing_session, earlier_sessions, has_capsule, expires_at },
    ))
}

impl Opened {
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

impl ToolOutput for Opened {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        // Existing scripts match on each of these spellings.
        let id = reply.session_id?;
        let heading =
            Text::default().line(format!("SESSION_ID: {id}")).line(format!("Session ID: `{id}`"));
        Some(reply.body.describe(reply.next_action, heading))
    }
}

pub(crate) struct StartSession;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct StartInput {
    /// What you are about to do.
    opening_statement: Option<String>,
    #[serde(flatten)]
    opening: Opening,
    #[serde(rename = "fast_start")]
    #[schemars(extend("x-unlisted" = true))]
    _always_fast: Option<bool>,
}

impl Tool for StartSession {
    type Input = StartInput;
    type Output = Opened;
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

    async fn run(call: &mut Call, input: StartInput) -> Result<Reply<Opened>> {
        open(call, input.opening, input.opening_statement).await
    }
}

pub(crate) struct QuickSession;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct QuickInput {
    /// Where you stand, in your own words.
    feeling: String,
    #[serde(flatten)]
    opening: Opening,
}

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct QuicklyOpened(Opened);

impl ToolOutput for QuicklyOpened {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(reply.body.0.describe(reply.next_action, Text::of_session(reply.session_id)))
    }
}

impl Tool for QuickSession {
    type Input = QuickInput;
    type Output = QuicklyOpened;
    const SPEC: Spec = Spec {
        name: "quick_session",
        aliases: &[],
        summary: "Open or rejoin a session and record your current state, in one call.",
        tier: Tier::All,
        scope: Scope::Agent,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: QuickInput) -> Result<Reply<QuicklyOpened>> {
        let opened = open(call, input.opening, Some(input.feeling)).await?;
        Ok(call.reply(opened.next_action, QuicklyOpened(opened.body)))
    }
}
