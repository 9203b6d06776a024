//! The tools that keep a fact under a key, and that forget it.

use std::borrow::Cow;
use std::time::Duration;

use delx_domain::event::{ForgottenMemory, Memory};
use delx_domain::projection::EventIndex;
use delx_domain::redact::redact_named;
use delx_domain::text::quote;
use delx_domain::{Capsule, Event, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::families::session::ContextArguments;
use crate::reply::{Reply, Text, ToolOutput, Warning};
use crate::{Effect, ErrorKind, Result, Scope, Spec, Tier};

/// The arguments of `add_context_memory`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct MemoryInput {
    /// Replaces what this key held. hive.next and its kin fill that field of the capsule.
    #[schemars(length(max = 200), extend("x-name" = true, "x-aliases" = ["memory_type", "type", "name"]))]
    key: String,
    #[schemars(extend("x-aliases" = ["memory_text", "memory", "text", "content", "note"]))]
    value: String,
    /// Without it, the memory is kept until it is forgotten.
    #[schemars(range(min = 1, max = 8760))]
    ttl_hours: Option<u32>,
    #[serde(flatten)]
    context: ContextArguments,
}

/// The result of `add_context_memory`.
#[derive(Serialize, JsonSchema)]
pub(super) struct MemoryOutput {
    key: String,
    ttl_hours: u32,
    expires_at: Timestamp,
    /// You gave no ttl_hours, so the two above are only the protocol's default, and end nothing.
    until_forgotten: bool,
}

/// The `add_context_memory` tool.
pub(super) struct AddMemory;

impl Tool for AddMemory {
    type Input = MemoryInput;
    type Output = MemoryOutput;
    const SPEC: Spec = Spec {
        name: "add_context_memory",
        aliases: &[],
        summary: "Keep a rule or a fact under a key. Later runs are told of it, and search finds it.",
        tier: Tier::Minimal,
        scope: Scope::SessionOrContext,
        effect: Effect::Appends,
        is_injected: false,
    };
    const MINIMAL_ARGUMENTS: &[&str] = &["ttl_hours"];

    async fn run(
        call: &mut Call,
        MemoryInput { key, value, ttl_hours, context }: MemoryInput,
    ) -> Result<Reply<MemoryOutput>> {
        if Capsule::is_hive_key(&key) && value.chars().count() > Capsule::FIELD_CHARS {
            let problem = format!(
                "is over the limit of {} characters for a capsule's field",
                Capsule::FIELD_CHARS
            );
            return Err(
                ArgumentError::new("value", problem, "Shorten it, or use another key.").into()
            );
        }
        // Dispatch has redacted the value by itself, but only the key may show that it is a secret.
        let (value, warning) = match redact_named(&key, &value) {
            Cow::Owned(redacted) => (redacted, Warning::redacted(vec!["value".into()])),
            Cow::Borrowed(_) => (value, None),
        };
        let (until_forgotten, ttl_hours) = (ttl_hours.is_none(), ttl_hours.unwrap_or(720));
        let expires_at = call.now() + Duration::from_hours(ttl_hours.into());
        context.join(call).await?;
        call.append(Event::MemoryKept(Memory {
            key: key.clone(),
            value,
            expires_at,
            until_forgotten,
        }))?;
        let mut reply = call
            .reply("resume_session", MemoryOutput { key, ttl_hours, expires_at, until_forgotten });
        reply.warnings.extend(warning);
        Ok(reply)
    }
}

impl ToolOutput for MemoryOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { key, ttl_hours, expires_at, until_forgotten } = &reply.body;
        // Clients match `key=name`, so a key is quoted only when it is more than a name.
        let is_plain = key.chars().all(|c| c.is_alphanumeric() || "._-:/".contains(c));
        let key = if is_plain { key.clone() } else { quote(key) };
        Some(
            Text::of_session(reply.session_id)
                .lines([
                    format!("key={key}"),
                    format!("ttl_hours={ttl_hours}"),
                    format!("expires_at={expires_at}"),
                ])
                .lines(until_forgotten.then(|| {
                    "With no ttl_hours given, it stays after that, until it is forgotten."
                        .to_owned()
                })),
        )
    }
}

/// The arguments of `forget_context_memory`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ForgetInput {
    #[schemars(length(max = 200), extend("x-name" = true, "x-aliases" = ["name"]))]
    key: String,
    #[serde(flatten)]
    context: ContextArguments,
}

/// The result of `forget_context_memory`.
#[derive(Serialize, JsonSchema)]
pub(super) struct ForgetOutput {
    key: String,
}

/// The `forget_context_memory` tool.
pub(super) struct ForgetMemory;

impl Tool for ForgetMemory {
    type Input = ForgetInput;
    type Output = ForgetOutput;
    const SPEC: Spec = Spec {
        name: "forget_context_memory",
        aliases: &["forget_memory"],
        summary: "Forget the memory under a key, when it is wrong or out of date.",
        tier: Tier::Core,
        scope: Scope::SessionOrContext,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        ForgetInput { key, context }: ForgetInput,
    ) -> Result<Reply<ForgetOutput>> {
        let (index, name) = EventIndex::of_memory(&key);
        match call.event_named(index, name).await? {
            Some((_, Event::MemoryKept(_))) => {
                context.join(call).await?;
                call.append(Event::MemoryForgotten(ForgottenMemory { key: key.clone() }))?;
            }
            Some(_) => {}
            None => {
                let remedy = "Send the key as resume_session lists it.";
                let error = ArgumentError::new("key", "names no memory", remedy);
                return Err(error.of_kind(ErrorKind::NotFound).into());
            }
        }
        Ok(call.reply("resume_session", ForgetOutput { key }))
    }
}

impl ToolOutput for ForgetOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let line = format!(
            "The memory {} is out of briefs and search. Its event stays on the record.",
            quote(&reply.body.key)
        );
        Some(Text::of_session(reply.session_id).line(line))
    }
}
