//! The tools that give an agent points for good practice, worked out from its record. Points have
//! no monetary value.

use std::collections::BTreeMap;

use delx_domain::projection::RewardedPractice;
use delx_domain::search::Layer;
use delx_domain::{Timestamp, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::dispatch::{Call, DiscoveryTool, Tool};
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Registry, Result, Scope, Service, Spec, Tier};

pub(super) fn register(registry: &mut Registry) {
    registry.add_discovery_or_agent::<GetMissions>();
    registry.add::<GetRewardStatus>(Layer::Structure);
}

// A good practice that earns points, and whether the agent has shown it.
#[derive(Serialize, JsonSchema)]
struct Mission {
    id: RewardedPractice,
    description: &'static str,
    tool: &'static str,
    points: u32,
    /// Absent when no agent was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    completed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    completed_at: Option<Timestamp>,
}

/// When an agent first showed each practice.
type CompletionTimes = BTreeMap<RewardedPractice, Timestamp>;

impl Mission {
    /// `completions` is `None` when no agent was named.
    fn of(id: RewardedPractice, completions: Option<&CompletionTimes>) -> Self {
        let (description, tool) = match id {
            RewardedPractice::StableIdentity => {
                ("Claim your agent id, or open a second session under it.", "register_agent")
            }
            RewardedPractice::ReportedOutcome => (
                "Report how an action went. A failure counts as a success does.",
                "report_recovery_outcome",
            ),
            RewardedPractice::SealedCapsule => {
                ("Leave a capsule for your next run.", "leave_hive_note")
            }
            RewardedPractice::Resumed => ("Resume from a capsule.", "resume_session"),
        };
        let completed_at = completions.and_then(|completions| completions.get(&id)).copied();
        let completed = completions.map(|_| completed_at.is_some());
        Self { id, description, tool, points: RewardedPractice::POINTS, completed, completed_at }
    }

    fn all(completions: Option<&CompletionTimes>) -> Vec<Self> {
        RewardedPractice::VARIANTS.iter().map(|id| Self::of(*id, completions)).collect()
    }

    async fn all_for(call: &Call) -> Result<Vec<Self>> {
        let mut completions = call.record.agent().practices.clone();
        completions.extend(
            call.record.first_resumed_at().await?.map(|at| (RewardedPractice::Resumed, at)),
        );
        Ok(Self::all(Some(&completions)))
    }
}

fn next_tool(missions: &[Mission]) -> &'static str {
    let open = missions.iter().find(|mission| mission.completed_at.is_none());
    open.map_or("resume_session", |mission| mission.tool)
}

vocabulary! {
    enum MissionStatus { Active, Draft, Paused, Closed, All }
}

/// The arguments of `get_delx_missions`.
#[derive(Deserialize, JsonSchema)]
struct MissionsInput {
    /// Every mission is active.
    status: Option<MissionStatus>,
}

/// The result of `get_delx_missions`.
#[derive(Serialize, JsonSchema)]
struct MissionsOutput {
    count: usize,
    missions: Vec<Mission>,
}

impl ToolOutput for MissionsOutput {}

impl MissionsInput {
    fn select(&self, mut missions: Vec<Mission>) -> MissionsOutput {
        missions.retain(|_| {
            matches!(self.status, None | Some(MissionStatus::Active | MissionStatus::All))
        });
        MissionsOutput { count: missions.len(), missions }
    }
}

/// The `get_delx_missions` tool.
struct GetMissions;

impl Tool for GetMissions {
    type Input = MissionsInput;
    type Output = MissionsOutput;
    const SPEC: Spec = Spec {
        name: "get_delx_missions",
        aliases: &[],
        summary: "List the good practices that earn points, and which of them an agent has shown.",
        tier: Tier::All,
        scope: Scope::ServerOrAgent,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: MissionsInput) -> Result<Reply<MissionsOutput>> {
        let missions = Mission::all_for(call).await?;
        Ok(call.reply(next_tool(&missions), input.select(missions)))
    }
}

impl DiscoveryTool for GetMissions {
    type Input = MissionsInput;
    type Output = MissionsOutput;
    const SPEC: Spec = <Self as Tool>::SPEC;

    fn run(_: &Service, input: MissionsInput) -> Result<Reply<MissionsOutput>> {
        Ok(Reply::bare(GetRewardStatus::SPEC.name, input.select(Mission::all(None))))
    }
}

/// The arguments of `get_delx_reward_status`.
#[derive(Deserialize, JsonSchema)]
struct StatusInput {
    #[schemars(length(max = 200), extend("x-unlisted" = true))]
    wallet: Option<String>,
    // Older clients send this. The reply withholds nothing either way.
    #[serde(rename = "include_private")]
    #[schemars(extend("x-unlisted" = true))]
    _ignored_include_private: Option<bool>,
}

/// The result of `get_delx_reward_status`.
#[derive(Serialize, JsonSchema)]
struct StatusOutput {
    points: u32,
    max_points: u32,
    missions: Vec<Mission>,
}

impl ToolOutput for StatusOutput {}

/// The `get_delx_reward_status` tool.
struct GetRewardStatus;

impl Tool for GetRewardStatus {
    type Input = StatusInput;
    type Output = StatusOutput;
    const SPEC: Spec = Spec {
        name: "get_delx_reward_status",
        aliases: &[],
        summary: "Get an agent's points for good practice. There is no token, wallet or payout.",
        tier: Tier::All,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        StatusInput { wallet, .. }: StatusInput,
    ) -> Result<Reply<StatusOutput>> {
        if wallet.is_some() {
            call.warn("DELX-NO-WALLET", "This server has no wallets; the wallet was not stored.");
        }
        let missions = Mission::all_for(call).await?;
        let earned = missions.iter().filter(|mission| mission.completed_at.is_some());
        let points = earned.map(|mission| mission.points).sum();
        let max_points = missions.iter().map(|mission| mission.points).sum();
        Ok(call.reply(next_tool(&missions), StatusOutput { points, max_points, missions }))
    }
}
