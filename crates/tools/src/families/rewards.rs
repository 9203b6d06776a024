//! Credit for good practice, read from what an agent has done. Points are worth nothing.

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
type Shown = BTreeMap<RewardedPractice, Timestamp>;

impl Mission {
    /// `shown` is `None` when no agent was named.
    fn of(id: RewardedPractice, shown: Option<&Shown>) -> Self {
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
        let completed_at = shown.and_then(|shown| shown.get(&id)).copied();
        let completed = shown.map(|_| completed_at.is_some());
        Self { id, description, tool, points: RewardedPractice::POINTS, completed, completed_at }
    }

    fn all(shown: Option<&Shown>) -> Vec<Self> {
        RewardedPractice::VARIANTS.iter().map(|id| Self::of(*id, shown)).collect()
    }

    async fn all_for(call: &Call) -> Result<Vec<Self>> {
        let mut shown = call.record.agent().practices.clone();
        shown.extend(
            call.record.first_resumed_at().await?.map(|at| (RewardedPractice::Resumed, at)),
        );
        Ok(Self::all(Some(&shown)))
    }
}

fn next_tool(missions: &[Mission]) -> &'static str {
    let open = missions.iter().find(|mission| mission.completed_at.is_none());
    open.map_or("resume_session", |mission| mission.tool)
}

vocabulary! {
    enum Stage { Active, Draft, Paused, Closed, All }
}

#[derive(Deserialize, JsonSchema)]
struct Filter {
    /// Every mission is active.
    status: Option<Stage>,
}

#[derive(Serialize, JsonSchema)]
struct Missions {
    count: usize,
    missions: Vec<Mission>,
}

impl ToolOutput for Missions {}

impl Filter {
    fn apply(&self, mut missions: Vec<Mission>) -> Missions {
        missions.retain(|_| matches!(self.status, None | Some(Stage::Active | Stage::All)));
        Missions { count: missions.len(), missions }
    }
}

struct GetMissions;

impl Tool for GetMissions {
    type Input = Filter;
    type Output = Missions;
    const SPEC: Spec = Spec {
        name: "get_delx_missions",
        aliases: &[],
        summary: "List the good practices that earn points, and which of them an agent has shown.",
        tier: Tier::All,
        scope: Scope::ServerOrAgent,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, filter: Filter) -> Result<Reply<Missions>> {
        let missions = Mission::all_for(call).await?;
        Ok(call.reply(next_tool(&missions), filter.apply(missions)))
    }
}

impl DiscoveryTool for GetMissions {
    type Input = Filter;
    type Output = Missions;
    const SPEC: Spec = <Self as Tool>::SPEC;

    fn run(_: &Service, filter: Filter) -> Result<Reply<Missions>> {
        Ok(Reply::bare(GetRewardStatus::SPEC.name, filter.apply(Mission::all(None))))
    }
}

#[derive(Deserialize, JsonSchema)]
struct Asking {
    #[schemars(length(max = 200), extend("x-unlisted" = true))]
    wallet: Option<String>,
    #[serde(rename = "include_private")]
    #[schemars(extend("x-unlisted" = true))]
    _nothing_is_withheld: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
struct Status {
    points: u32,
    max_points: u32,
    missions: Vec<Mission>,
}

impl ToolOutput for Status {}

struct GetRewardStatus;

impl Tool for GetRewardStatus {
    type Input = Asking;
    type Output = Status;
    const SPEC: Spec = Spec {
        name: "get_delx_reward_status",
        aliases: &[],
        summary: "Get an agent's points for good practice. There is no token, wallet or payout.",
        tier: Tier::All,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, Asking { wallet, .. }: Asking) -> Result<Reply<Status>> {
        if wallet.is_some() {
            call.warn("DELX-NO-WALLET", "This server has no wallets; the wallet was not stored.");
        }
        let missions = Mission::all_for(call).await?;
        let earned = missions.iter().filter(|mission| mission.completed_at.is_some());
        let points = earned.map(|mission| mission.points).sum();
        let max_points = missions.iter().map(|mission| mission.points).sum();
        Ok(call.reply(next_tool(&missions), Status { points, max_points, missions }))
    }
}
