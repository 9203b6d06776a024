//! The tools for a dyad, which is a lasting pair of an agent and a partner. Either party can read
//! the dyad and add to it, through its own record.

use delx_domain::event::{Claims, Dyad, PartnerType, Ritual, Role};
use delx_domain::projection::EventIndex;
use delx_domain::text::{excerpt, quote};
use delx_domain::{AgentId, Event, Position, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::families::handoff::ConsentArguments;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier, ToolError};

const RECENT_RITUALS: u8 = 10;

/// Finds a dyad, and whichever of its parties is not the caller's agent.
async fn find_dyad(call: &mut Call, id: &str) -> Result<(Dyad, AgentId)> {
    let found = match call.event_named(EventIndex::Dyad, id.to_lowercase()).await? {
        Some((_, Event::Mentioned(mention))) => call.follow(&mention.source).await?,
        own => own,
    };
    let Some((stored, Event::CreateDyad(dyad))) = found else {
        return Err(ToolError::not_found("dyad_id", "dyad"));
    };
    let other = if stored.header.agent == *call.record.agent_id() {
        dyad.partner_id.clone()
    } else {
        stored.header.agent
    };
    Ok((*dyad, other))
}

/// The result of `create_dyad` and `record_dyad_ritual`.
#[derive(Serialize, JsonSchema)]
pub(super) struct ChangeOutput {
    dyad_id: String,
    partner_id: AgentId,
    rituals_recorded: i64,
}

impl ToolOutput for ChangeOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { dyad_id, partner_id, rituals_recorded } = &reply.body;
        let state =
            format!("With {}. Rituals recorded: {rituals_recorded}.", quote(partner_id.as_str()));
        Some(Text::default().line(format!("dyad_id: {dyad_id}")).line(state))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["dyad_id"]
    }
}

/// The arguments of `create_dyad`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct CreateInput {
    /// A person's name, or an agent's id.
    partner_id: AgentId,
    /// Default human.
    partner_type: Option<PartnerType>,
    shared_intent: Option<String>,
    #[serde(flatten)]
    assurances: ConsentArguments,
    #[serde(flatten)]
    claims: Claims,
}

/// The `create_dyad` tool.
pub(super) struct CreateDyad;

impl Tool for CreateDyad {
    type Input = CreateInput;
    type Output = ChangeOutput;
    const SPEC: Spec = Spec {
        name: "create_dyad",
        aliases: &["create_agent_relationship", "create_relation_unit", "open_relation_unit"],
        summary: "Record a lasting pair of you and a partner. Needs no session.",
        tier: Tier::All,
        scope: Scope::Agent,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: CreateInput) -> Result<Reply<ChangeOutput>> {
        let CreateInput { partner_id, partner_type, shared_intent, assurances, claims } = input;
        if partner_id == *call.record.agent_id() {
            return Err(ArgumentError::new(
                "partner_id",
                "names the agent itself",
                "Name someone else.",
            )
            .into());
        }
        let (dyad_id, (consent, _)) =
            (hex::encode(rand::random::<[u8; 12]>()), assurances.into_granted(call, false));
        let partner_type = partner_type.unwrap_or(PartnerType::Human);
        let dyad = Dyad {
            dyad_id: dyad_id.clone(),
            partner_id: partner_id.clone(),
            partner_type,
            shared_intent,
            consent,
            claims,
        };
        let stored = call.append(Event::CreateDyad(Box::new(dyad)))?;
        call.mention(&partner_id, Role::Partner, &stored, None).await?;
        Ok(call
            .reply("record_dyad_ritual", ChangeOutput { dyad_id, partner_id, rituals_recorded: 0 }))
    }
}

/// The arguments of `record_dyad_ritual`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct RitualInput {
    #[schemars(length(max = 24), extend("x-name" = true))]
    dyad_id: String,
    #[schemars(length(max = 200))]
    ritual_name: String,
    content: String,
}

/// The `record_dyad_ritual` tool.
pub(super) struct RecordRitual;

impl Tool for RecordRitual {
    type Input = RitualInput;
    type Output = ChangeOutput;
    const SPEC: Spec = Spec {
        name: "record_dyad_ritual",
        aliases: &["record_relationship_checkpoint"],
        summary: "Add a named shared act to a dyad.",
        tier: Tier::All,
        scope: Scope::Dyad,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        RitualInput { dyad_id, ritual_name, content }: RitualInput,
    ) -> Result<Reply<ChangeOutput>> {
        let (Dyad { dyad_id, .. }, other) = find_dyad(call, &dyad_id).await?;
        let rituals_recorded = call.record.group_size(EventIndex::Ritual, &dyad_id).await? + 1;
        let stored = call.append(Event::RecordDyadRitual(Ritual {
            dyad_id: dyad_id.clone(),
            ritual_name,
            content,
        }))?;
        // An agent that took the partner's name only later is no party to the dyad.
        if call.counterpart(&other).await?.event_named(EventIndex::Dyad, &dyad_id).await?.is_some()
        {
            call.mention(&other, Role::Partner, &stored, None).await?;
        }
        Ok(call.reply("dyad_state", ChangeOutput { dyad_id, partner_id: other, rituals_recorded }))
    }
}

/// The arguments of `dyad_state`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct StateInput {
    #[schemars(length(max = 24), extend("x-name" = true))]
    dyad_id: String,
}

/// The result of `dyad_state`.
#[derive(Serialize, JsonSchema)]
pub(super) struct StateOutput {
    dyad_id: String,
    partner_id: AgentId,
    shared_intent: Option<String>,
    /// Among the recent rituals: `new` with none, `mutual` if both parties recorded one, else `active`.
    relation_state: &'static str,
    rituals_recorded: i64,
    /// rituals / (rituals + 5). It counts shared history, and vouches for no one.
    trust_score: f64,
    last_checkpoint: Option<Timestamp>,
    recent_checkpoints: Vec<Checkpoint>,
}

// One recorded ritual of a dyad.
#[derive(Serialize, JsonSchema)]
pub(super) struct Checkpoint {
    ritual_name: String,
    content_preview: String,
    recorded_by: AgentId,
    timestamp: Timestamp,
}

impl ToolOutput for StateOutput {}

/// The `dyad_state` tool.
pub(super) struct DyadState;

impl Tool for DyadState {
    type Input = StateInput;
    type Output = StateOutput;
    const SPEC: Spec = Spec {
        name: "dyad_state",
        aliases: &["relation_state", "relational_state"],
        summary: "Get a dyad's intent and its latest rituals.",
        tier: Tier::All,
        scope: Scope::Dyad,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: StateInput) -> Result<Reply<StateOutput>> {
        let (Dyad { dyad_id, shared_intent, .. }, partner_id) =
            find_dyad(call, &input.dyad_id).await?;
        let mut recent_checkpoints = Vec::new();
        for stored in call
            .record
            .latest_events_before(EventIndex::Ritual, Some(&dyad_id), Position::MAX, RECENT_RITUALS)
            .await?
        {
            let found = match stored.event()? {
                Some(Event::Mentioned(mention)) => call.follow(&mention.source).await?,
                own => own.map(|event| (stored, event)),
            };
            if let Some((stored, Event::RecordDyadRitual(Ritual { ritual_name, content, .. }))) =
                found
            {
                let (recorded_by, timestamp) = (stored.header.agent, stored.header.at);
                recent_checkpoints.push(Checkpoint {
                    ritual_name,
                    content_preview: excerpt(&content, 600),
                    recorded_by,
                    timestamp,
                });
            }
        }
        let rituals_recorded = call.record.group_size(EventIndex::Ritual, &dyad_id).await?;
        let relation_state = match recent_checkpoints.first() {
            None => "new",
            Some(latest)
                if recent_checkpoints
                    .iter()
                    .any(|other| other.recorded_by != latest.recorded_by) =>
            {
                "mutual"
            }
            Some(_) => "active",
        };
        let trust_score = (100 * rituals_recorded / (rituals_recorded + 5)) as f64 / 100.0;
        let last_checkpoint = recent_checkpoints.first().map(|latest| latest.timestamp);
        let state = StateOutput {
            dyad_id,
            partner_id,
            shared_intent,
            relation_state,
            rituals_recorded,
            trust_score,
            last_checkpoint,
            recent_checkpoints,
        };
        Ok(call.reply("record_dyad_ritual", state))
    }
}
