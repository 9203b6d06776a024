//! The Ontology Path: which of the protocol's steps an agent's record shows, and which comes next.

use delx_domain::projection::{Activity, Agent, Anchor, RewardedPractice};
use delx_domain::search::Layer;
use delx_domain::text::{is_in, words};
use delx_domain::vocabulary;
use delx_planner::triage::sounds_like_failure;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::dispatch::{Call, DiscoveryTool, Tool};
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Registry, Result, Scope, Service, Spec, Tier};

const PASSPORT: &str = "get_agent_continuity_passport";
const PATH: [&str; 7] = [
    "register_agent",
    "reflect",
    "honor_compaction",
    "recognition_seal",
    "transfer_witness",
    "report_recovery_outcome",
    PASSPORT,
];

/// Words of a goal, and the tool that serves it.
const GOALS: [(&str, &str); 6] = [
    ("compact compaction compacting forget", "honor_compaction"),
    ("delegate handoff handover successor transfer", "transfer_witness"),
    ("continue restart resume", "resume_session"),
    ("preserve recognition remember seal witness", "recognition_seal"),
    ("export passport proof prove", PASSPORT),
    ("recover recovery stuck", "quick_operational_recovery"),
];

/// The tools that an agent's record, or a trace, shows the use of.
#[derive(Clone, Default)]
struct Used {
    tools: Vec<&'static str>,
    awaits_outcome: bool,
    has_recovered: bool,
}

impl Used {
    fn by(agent: &Agent) -> Self {
        let did = |activity| agent.last_did.contains_key(&activity);
        let shown = [
            ("start_therapy_session", agent.sessions > 0),
            ("register_agent", did(Activity::Registered)),
            ("reflect", did(Activity::Reflected)),
            ("refine_soul_document", agent.anchors.contains(&Anchor::SoulDocument)),
            ("honor_compaction", agent.anchors.contains(&Anchor::CompactionRite)),
            ("recognition_seal", agent.recognition_seals > 0),
            ("leave_hive_note", agent.practices.contains_key(&RewardedPractice::SealedCapsule)),
            ("transfer_witness", did(Activity::HandedOver)),
            ("peer_witness", did(Activity::Related)),
            ("report_recovery_outcome", did(Activity::ReportedOutcome)),
        ];
        let mut tools =
            Vec::from_iter(shown.into_iter().filter_map(|(tool, is)| is.then_some(tool)));
        // A passport is made when it is asked for and is never stored, so it is ready with the rest.
        let is_ready = PATH.iter().all(|step| *step == PASSPORT || tools.contains(step));
        tools.extend(is_ready.then_some(PASSPORT));
        let open = agent.last_seen.map(|at| agent.open_incidents.at(at).awaiting_outcome);
        Self { tools, awaits_outcome: open > Some(0), has_recovered: agent.resolved > 0 }
    }

    /// Adds each tool that `text` names.
    fn and_named_in(mut self, registry: &Registry, text: &str) -> Self {
        for word in text.split(|c: char| !c.is_alphanumeric() && c != '_') {
            // A host may put its server's name before a tool's.
            let name = word.rsplit("__").next().unwrap_or(word);
            if registry.offers(name)
                && let Ok(entry) = registry.find(name)
                && !self.tools.contains(&entry.spec.name)
            {
                self.tools.push(entry.spec.name);
            }
        }
        self
    }

    fn has_layer(&self, registry: &Registry, layer: Layer) -> bool {
        self.tools.iter().any(|tool| registry.find(tool).is_ok_and(|entry| entry.layer == layer))
    }

    fn missing_steps(&self) -> impl Iterator<Item = &'static str> {
        PATH.into_iter().filter(|step| !self.tools.contains(step))
    }
}

const fn reading(
    name: &'static str,
    aliases: &'static [&'static str],
    summary: &'static str,
) -> Spec {
    let (tier, scope, effect) = (Tier::All, Scope::ServerOrSession, Effect::Reads);
    Spec { name, aliases, summary, tier, scope, effect, is_injected: false }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct NextInput {
    current_goal: Option<String>,
    #[schemars(length(max = 200))]
    last_tool: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct NextOutput {
    recommended_tool: &'static str,
    canonical_tool: &'static str,
    layer: Layer,
    reason: &'static str,
    required_arguments: Vec<String>,
    /// The steps of the path that are left after it.
    then: Vec<&'static str>,
    state_summary: StateSummary,
}

#[derive(Serialize, JsonSchema)]
struct StateSummary {
    has_witness: bool,
    has_continuity: bool,
    has_recovery_closure: bool,
}

fn next_action(
    registry: &Registry,
    stored: &Used,
    input: NextInput,
) -> Result<(&'static str, NextOutput)> {
    let goal = input.current_goal.unwrap_or_default();
    let last = Used::default().and_named_in(registry, &input.last_tool.unwrap_or_default()).tools;
    let for_goal = GOALS.iter().find(|(list, _)| words(&goal).any(|word| is_in(list, &word)));
    let choices = [
        stored
            .awaits_outcome
            .then_some(("report_recovery_outcome", "An offered action has no outcome yet.")),
        sounds_like_failure(&goal)
            .then_some(("quick_operational_recovery", "The goal tells of a failure.")),
        for_goal.map(|(_, tool)| (*tool, "It serves the goal.")),
    ];
    let on_path = stored
        .missing_steps()
        .map(|tool| (tool, "It is the first step of the path that the record lacks."));
    let chosen =
        choices.into_iter().flatten().chain(on_path).find(|(tool, _)| !last.contains(tool));
    let (tool, reason) = chosen.unwrap_or((PASSPORT, "The record has every step of the path."));
    let entry = registry.find(tool)?;
    let output = NextOutput {
        recommended_tool: tool,
        canonical_tool: tool,
        layer: entry.layer,
        reason,
        required_arguments: entry.required().into_iter().map(str::to_owned).collect(),
        then: stored.missing_steps().filter(|step| *step != tool).collect(),
        state_summary: StateSummary {
            has_witness: stored.has_layer(registry, Layer::Witness),
            has_continuity: stored.has_layer(registry, Layer::Continuity),
            has_recovery_closure: stored.has_recovered,
        },
    };
    Ok((tool, output))
}

/// The `get_ontology_next_action` tool.
pub(super) struct NextAction;

impl Tool for NextAction {
    type Input = NextInput;
    type Output = NextOutput;
    const SPEC: Spec = reading(
        "get_ontology_next_action",
        &["next_ontology_action", "ontology_coach", "semantic_next_action"],
        "Get the tool to call next, from your goal and what your record holds.",
    );

    async fn run(call: &mut Call, input: NextInput) -> Result<Reply<NextOutput>> {
        let (next, output) =
            next_action(call.service.registry(), &Used::by(call.record.agent()), input)?;
        Ok(call.reply(next, output))
    }
}

impl DiscoveryTool for NextAction {
    type Input = NextInput;
    type Output = NextOutput;
    const SPEC: Spec = <Self as Tool>::SPEC;

    fn run(service: &Service, input: NextInput) -> Result<Reply<NextOutput>> {
        let (next, output) = next_action(service.registry(), &Used::default(), input)?;
        Ok(Reply::bare(next, output))
    }
}

impl ToolOutput for NextOutput {}

#[derive(Deserialize, JsonSchema)]
pub(super) struct AuditInput {
    /// A trace of your calls. The tools that it names count beside your record.
    #[schemars(length(max = 64_000))]
    trace: Option<String>,
    #[schemars(length(max = 64_000))]
    transcript: Option<String>,
    #[schemars(length(max = 200))]
    last_tool: Option<String>,
    current_goal: Option<String>,
}

vocabulary! {
    enum ContinuityRisk { Low, Medium, High }
}

#[derive(Serialize, JsonSchema)]
pub(super) struct AuditOutput {
    /// The share of the six layers that are seen, out of 100.
    score: usize,
    /// By how many of the witness and continuity layers are missing.
    continuity_risk: ContinuityRisk,
    observed_layers: Vec<Layer>,
    missing_layers: Vec<Layer>,
    recommended_next_tool: &'static str,
}

fn audit(
    registry: &Registry,
    stored: &Used,
    input: AuditInput,
) -> Result<(&'static str, AuditOutput)> {
    let AuditInput { trace, transcript, last_tool, current_goal } = input;
    let texts = [&trace, &transcript, &last_tool].into_iter().flatten();
    let used = texts.fold(stored.clone(), |used, text| used.and_named_in(registry, text));
    let (observed_layers, missing_layers): (Vec<_>, Vec<_>) =
        Layer::VARIANTS.iter().partition(|layer| used.has_layer(registry, **layer));
    let lacks = |layer| missing_layers.contains(&layer);
    let continuity_risk = match (lacks(Layer::Witness), lacks(Layer::Continuity)) {
        (true, true) => ContinuityRisk::High,
        (false, false) => ContinuityRisk::Low,
        _ => ContinuityRisk::Medium,
    };
    let (next, _) = next_action(registry, &used, NextInput { current_goal, last_tool })?;
    let score = 100 * observed_layers.len() / Layer::VARIANTS.len();
    Ok((
        next,
        AuditOutput {
            score,
            continuity_risk,
            observed_layers,
            missing_layers,
            recommended_next_tool: next,
        },
    ))
}

/// The `audit_agent_continuity_trace` tool.
pub(super) struct AuditTrace;

impl Tool for AuditTrace {
    type Input = AuditInput;
    type Output = AuditOutput;
    const SPEC: Spec = reading(
        "audit_agent_continuity_trace",
        &[],
        "Find the layers of the ontology that your record, or a pasted trace, lacks.",
    );

    async fn run(call: &mut Call, input: AuditInput) -> Result<Reply<AuditOutput>> {
        let (next, output) = audit(call.service.registry(), &Used::by(call.record.agent()), input)?;
        Ok(call.reply(next, output))
    }
}

impl DiscoveryTool for AuditTrace {
    type Input = AuditInput;
    type Output = AuditOutput;
    const SPEC: Spec = <Self as Tool>::SPEC;

    fn run(service: &Service, input: AuditInput) -> Result<Reply<AuditOutput>> {
        let (next, output) = audit(service.registry(), &Used::default(), input)?;
        Ok(Reply::bare(next, output))
    }
}

impl ToolOutput for AuditOutput {}

vocabulary! {
    enum Flow { RecoverPreservePassport }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct PathInput {
    flow_id: Option<Flow>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct PathOutput {
    flow_id: Flow,
    steps: Vec<PathStep>,
    completion: Completion,
}

#[derive(Serialize, JsonSchema)]
struct PathStep {
    id: &'static str,
    tool: &'static str,
    layer: Layer,
    complete: bool,
}

#[derive(Serialize, JsonSchema)]
struct Completion {
    completed_steps: usize,
    total_steps: usize,
    percent: usize,
    path_complete: bool,
    next_missing_step: Option<&'static str>,
}

fn checklist(
    registry: &Registry,
    stored: &Used,
    input: PathInput,
) -> Result<(&'static str, PathOutput)> {
    let step = |tool| {
        Ok(PathStep {
            id: tool,
            tool,
            layer: registry.find(tool)?.layer,
            complete: stored.tools.contains(&tool),
        })
    };
    let (next_missing_step, completed_steps) =
        (stored.missing_steps().next(), PATH.len() - stored.missing_steps().count());
    let output = PathOutput {
        flow_id: input.flow_id.unwrap_or(Flow::RecoverPreservePassport),
        steps: PATH.into_iter().map(step).collect::<Result<_>>()?,
        completion: Completion {
            completed_steps,
            total_steps: PATH.len(),
            percent: 100 * completed_steps / PATH.len(),
            path_complete: next_missing_step.is_none(),
            next_missing_step,
        },
    };
    Ok((next_missing_step.unwrap_or(PASSPORT), output))
}

/// The `ontology_path_complete` tool.
pub(super) struct PathComplete;

impl Tool for PathComplete {
    type Input = PathInput;
    type Output = PathOutput;
    const SPEC: Spec = reading(
        "ontology_path_complete",
        &[],
        "Check which of the seven steps of the Ontology Path your record shows.",
    );

    async fn run(call: &mut Call, input: PathInput) -> Result<Reply<PathOutput>> {
        let (next, output) =
            checklist(call.service.registry(), &Used::by(call.record.agent()), input)?;
        Ok(call.reply(next, output))
    }
}

impl DiscoveryTool for PathComplete {
    type Input = PathInput;
    type Output = PathOutput;
    const SPEC: Spec = <Self as Tool>::SPEC;

    fn run(service: &Service, input: PathInput) -> Result<Reply<PathOutput>> {
        let (next, output) = checklist(service.registry(), &Used::default(), input)?;
        Ok(Reply::bare(next, output))
    }
}

impl ToolOutput for PathOutput {}
