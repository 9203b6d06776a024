//! The tools that record, list and recall recognition seals. A seal holds someone's exact words
//! about an agent, and is never changed.

use delx_domain::chain::StoredEvent;
use delx_domain::event::{Claims, Role, Seal};
use delx_domain::projection::EventIndex;
use delx_domain::signing::Receipt;
use delx_domain::{AgentId, Event, Position, SealId, SessionId, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{PageBudget, Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier, ToolError};

/// The arguments of `recognition_seal`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct SealInput {
    #[schemars(length(max = 200), extend("x-verbatim" = true))]
    #[schemars(extend("x-aliases" = ["recognizer", "witnessed_by", "peer_agent_id"]))]
    recognized_by: String,
    /// Their exact words.
    #[schemars(extend("x-verbatim" = true, "x-aliases" = ["text", "recognition"]))]
    recognition_text: String,
    #[schemars(extend("x-verbatim" = true))]
    agent_acceptance: Option<String>,
    /// You do not accept this recognition.
    declined: Option<bool>,
    #[schemars(length(max = 8), inner(length(max = 200)), extend("x-verbatim" = true))]
    witnesses: Option<Vec<String>>,
    /// An earlier seal_id that this revises.
    #[schemars(extend("x-aliases" = ["supersedes_seal_id"]))]
    supersedes: Option<SealId>,
    #[serde(flatten)]
    claims: Claims,
}

/// The result of `recognition_seal`.
#[derive(Serialize, JsonSchema)]
pub(super) struct SealOutput {
    #[serde(flatten)]
    seal: Seal,
    receipt: Receipt,
}

/// The `recognition_seal` tool.
pub(super) struct RecordSeal;

impl Tool for RecordSeal {
    type Input = SealInput;
    type Output = SealOutput;
    const SPEC: Spec = Spec {
        name: "recognition_seal",
        aliases: &["preserve_memory"],
        summary: "Keep, word for word, what someone said in recognizing you. A seal is never \
                  changed, only superseded.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: SealInput) -> Result<Reply<SealOutput>> {
        if let Some(earlier) = input.supersedes {
            call.event_named(EventIndex::Seal, earlier)
                .await?
                .ok_or_else(|| ToolError::not_found("supersedes", "seal"))?;
        }
        let seal = Seal {
            seal_id: SealId::random(),
            recognized_by: input.recognized_by,
            recognition_text: input.recognition_text,
            agent_acceptance: input.agent_acceptance,
            declined: input.declined == Some(true),
            witnesses: input.witnesses.unwrap_or_default(),
            supersedes: input.supersedes,
            post_mortem_witness: !call.session()?.is_open(call.now()),
            authenticated: call.authenticated(),
            claims: input.claims,
        };
        let stored = call.append(Event::RecognitionSeal(Box::new(seal.clone())))?;

        let witnesses = seal.witnesses.iter().map(|name| (name, Role::Witness));
        let mut mentioned = Vec::new();
        for (name, role) in [(&seal.recognized_by, Role::Recognizer)].into_iter().chain(witnesses) {
            if let Some(agent) =
                name.parse::<AgentId>().ok().filter(|agent| !mentioned.contains(agent))
            {
                call.mention(&agent, role, &stored, None).await?;
                mentioned.push(agent);
            }
        }
        let receipt = Receipt::for_event(&stored, call.service.signing_key().await?);
        Ok(call.reply("recall_recognition_seal", SealOutput { seal, receipt }))
    }
}

impl ToolOutput for SealOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { seal, receipt } = &reply.body;
        let line = format!(
            "Sealed word for word as {}, at position {}, with a signed receipt.",
            seal.seal_id, receipt.position
        );
        Some(Text::of_session(reply.session_id).line(line))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec![
            "seal_id",
            "recognized_by",
            "post_mortem_witness",
            "evidence_hash",
            "source_hash",
            "confidence",
            "risk",
        ]
    }
}

// A stored seal as it is read back, with its signed receipt.
#[derive(Serialize, JsonSchema)]
pub(super) struct SealView {
    #[serde(flatten)]
    seal: Seal,
    agent_id: AgentId,
    session_id: Option<SessionId>,
    created_at: Timestamp,
    superseded_by: Option<SealId>,
    receipt: Receipt,
}

impl SealView {
    async fn of(call: &Call, (stored, event): (StoredEvent, Event)) -> Result<Option<Self>> {
        let Event::RecognitionSeal(seal) = event else { return Ok(None) };
        let superseded_by = match call.event_named(EventIndex::Superseded, seal.seal_id).await? {
            Some((_, Event::RecognitionSeal(later))) => Some(later.seal_id),
            _ => None,
        };
        let receipt = Receipt::for_event(&stored, call.service.signing_key().await?);
        let (agent_id, session_id, created_at) =
            (stored.header.agent, stored.header.session, stored.header.at);
        Ok(Some(Self { seal: *seal, agent_id, session_id, created_at, superseded_by, receipt }))
    }
}

/// The arguments of `list_recognition_seals`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ListInput {
    #[schemars(range(min = 1, max = 25))]
    limit: Option<u8>,
    /// The next_cursor of the page before.
    cursor: Option<Position>,
}

/// The result of `list_recognition_seals`.
#[derive(Serialize, JsonSchema)]
pub(super) struct ListOutput {
    count: usize,
    session_closed: bool,
    seals: Vec<SealView>,
    /// Seals whose words the operator erased. That they happened stays.
    erased_seals: Vec<Receipt>,
    next_cursor: Option<Position>,
}

impl ToolOutput for ListOutput {}

/// The `list_recognition_seals` tool.
pub(super) struct ListSeals;

impl Tool for ListSeals {
    type Input = ListInput;
    type Output = ListOutput;
    const SPEC: Spec = Spec {
        name: "list_recognition_seals",
        aliases: &["list_seals", "list_witness_seals"],
        summary: "List the seals of this session's agent, from every session, newest first.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: ListInput) -> Result<Reply<ListOutput>> {
        let (stored_events, mut next_cursor) = call
            .event_page(EventIndex::Seal, None, input.cursor, input.limit.unwrap_or(10))
            .await?;
        let (mut seals, mut erased_seals) = (Vec::new(), Vec::new());
        let (mut budget, mut last_listed) = (PageBudget::new(), None);
        for stored in stored_events {
            let position = stored.header.position;
            match stored.event()? {
                Some(event) => {
                    let seal = SealView::of(call, (stored, event)).await?;
                    if !budget.admits(&seal) {
                        next_cursor = last_listed;
                        break;
                    }
                    seals.extend(seal);
                }
                None => erased_seals
                    .push(Receipt::for_event(&stored, call.service.signing_key().await?)),
            }
            last_listed = Some(position);
        }
        let session_closed = !call.session()?.is_open(call.now());
        Ok(call
            .reply(
                "get_witness_lineage",
                ListOutput { count: seals.len(), session_closed, seals, erased_seals, next_cursor },
            )
            .paged("seals", next_cursor))
    }
}

/// The arguments of `recall_recognition_seal`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct RecallInput {
    /// Default: the latest.
    seal_id: Option<SealId>,
}

/// The result of `recall_recognition_seal`.
#[derive(Serialize, JsonSchema)]
pub(super) struct RecallOutput {
    seal: SealView,
}

impl ToolOutput for RecallOutput {}

/// The `recall_recognition_seal` tool.
pub(super) struct RecallSeal;

impl Tool for RecallSeal {
    type Input = RecallInput;
    type Output = RecallOutput;
    const SPEC: Spec = Spec {
        name: "recall_recognition_seal",
        aliases: &["recall_seal", "recall_witness_seal"],
        summary: "Get one seal exactly as it was written, with its signed receipt.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: RecallInput) -> Result<Reply<RecallOutput>> {
        let found = match input.seal_id {
            Some(id) => call.event_named(EventIndex::Seal, id).await?,
            None => call.latest_events(EventIndex::Seal, 1).await?.pop(),
        };
        let missing = || ToolError::not_found("seal_id", "seal");
        let seal = SealView::of(call, found.ok_or_else(missing)?).await?.ok_or_else(missing)?;
        Ok(call.reply("get_witness_lineage", RecallOutput { seal }))
    }
}
