//! Validating and sealing a Continuity Capsule: the goal, next step and refuted actions that an
//! agent leaves for its next run.

use std::sync::LazyLock;

use delx_domain::projection::EventIndex;
use delx_domain::{AgentId, Capsule, Event, HandoffId, IdError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::families::handoff::offer_capsule;
use crate::families::session::ContextArguments;
use crate::input::Shape;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Spec, Tier, object, schema};

/// The JSON Schema of a capsule, as it is published at `url`.
pub fn capsule_schema(url: &str) -> Value {
    let mut published = object(json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": url,
        "title": "Continuity Capsule v1",
    }));
    published.extend(schema::published(schema::of_input::<Capsule>()));
    published.into()
}

/// Checks and cleans a capsule exactly as sealing would, and stores nothing. `document` is either
/// the capsule or an object with a `capsule` field.
pub fn validate_capsule(document: Value) -> Result<Arguments> {
    static SHAPE: LazyLock<Shape> =
        LazyLock::new(|| Shape::of(schema::of_input::<Input>().as_value()));
    let wrapped =
        if document.get("capsule").is_some() { document } else { json!({"capsule": document}) };
    let cleaned = SHAPE.clean(object(wrapped))?;
    let capsule = cleaned.arguments.get("capsule");
    Ok(object(json!({"ok": true, "valid": true, "capsule": capsule, "warnings": cleaned.warnings})))
}

/// The agent that the capsule's `handoff_to` names, if any.
fn successor_of(capsule: &Capsule) -> Result<Option<AgentId>> {
    let named = capsule.handoff_to.as_deref().filter(|name| !name.trim().is_empty());
    let to_error = |problem: IdError| {
        ArgumentError::new(
            "capsule.handoff_to",
            problem.to_string(),
            "Send the id of the agent that should take over.",
        )
    };
    Ok(named.map(str::parse).transpose().map_err(to_error)?)
}

/// Stages `capsule` in the call's session, whether or not that session is open. If the capsule
/// names a successor, it is also offered to that agent.
pub(crate) async fn seal_capsule(call: &mut Call, capsule: Capsule) -> Result<SealResult> {
    let is_empty = capsule.is_empty();
    if is_empty {
        let message =
            "This capsule is empty, so it does not replace an earlier one. Fill in goal and next.";
        call.warn("DELX-EMPTY-CAPSULE", message);
    }
    let (index, name) = match capsule.is_stock() {
        true => {
            let message =
                "This capsule's goal names no work, so it does not replace an earlier one.";
            call.warn("DELX-EMPTY-CAPSULE", message);
            (EventIndex::StockCapsule, String::new())
        }
        false => (EventIndex::Capsule, call.session()?.context().to_owned()),
    };
    let session = call.session()?;
    let successor = successor_of(&capsule)?;
    let event = Event::CapsuleSealed(Box::new(capsule));
    // A repeated `close_session` carries the same capsule again, which is not stored twice.
    if session.closed.is_some()
        && let Some(last) = call.record.event_named(index, &name).await?
        && last.event()?.as_ref() == Some(&event)
    {
        return Ok(SealResult { capsule_sealed: true, transfer_id: None });
    }
    let sealed = call.append(event)?;
    let mut transfer_id = None;
    if let Some(successor) = successor.filter(|successor| successor != call.record.agent_id()) {
        transfer_id = Some(offer_capsule(call, successor, sealed.header.position).await?);
    }
    Ok(SealResult { capsule_sealed: !is_empty, transfer_id })
}

/// The `leave_hive_note` tool.
pub(super) struct LeaveHiveNote;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    capsule: Capsule,
    #[serde(flatten)]
    context: ContextArguments,
}

/// What sealing a capsule did. It is the output of `leave_hive_note`, and part of that of
/// `close_session`.
#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct SealResult {
    /// False when there was nothing in it to resume from.
    capsule_sealed: bool,
    /// The offer that its handoff_to made.
    #[serde(skip_serializing_if = "Option::is_none")]
    transfer_id: Option<HandoffId>,
}

impl SealResult {
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let sealed = match self.capsule_sealed {
            true => "Capsule sealed. After a compaction or restart, resume_session returns it.",
            false => "No capsule was sealed by this call; leave_hive_note can still store one.",
        };
        let offered = self.transfer_id.map(|id| {
            format!("It is also offered to the agent in handoff_to, as transfer_id {id}.")
        });
        [sealed.to_owned()].into_iter().chain(offered)
    }
}

impl Tool for LeaveHiveNote {
    type Input = Input;
    type Output = SealResult;
    const SPEC: Spec = Spec {
        name: "leave_hive_note",
        aliases: &[],
        summary: "Save your goal, next step and what failed, for whoever resumes after a \
                  compaction or restart.",
        tier: Tier::Minimal,
        scope: Scope::SessionOrContext,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<SealResult>> {
        input.context.join(call).await?;
        let seal_result = seal_capsule(call, input.capsule).await?;
        Ok(call.reply("resume_session", seal_result))
    }
}

impl ToolOutput for SealResult {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(Text::of_session(reply.session_id).lines(reply.body.lines()))
    }
}
