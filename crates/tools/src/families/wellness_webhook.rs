//! The `wellness_webhook` tool, with which an agent subscribes to alerts about itself.

use std::collections::BTreeSet;

use delx_domain::alert::{Audience, WebhookChange};
use delx_domain::{Event, WebhookId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::alerts::AlertBody;
use crate::dispatch::{Call, DiscoveryTool, Tool};
use crate::error::ArgumentError;
use crate::reply::{Reply, SecretField, ToolOutput};
use crate::webhooks::{SubscriptionArguments, SubscriptionChange, SubscriptionView, default_rules};
use crate::{Effect, ErrorKind, Result, Scope, Service, Spec, Tier, ToolError};

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add_discovery_or_agent::<WellnessWebhook>();
}

const NEXT_TOOL: &str = "quick_checkin";

const SPEC: Spec = Spec {
    name: "wellness_webhook",
    aliases: &[],
    summary: "Have signed alerts about you sent to callback_url, such as for a low score, an \
              escalation or a missed heartbeat. The signing secret is shown once.",
    tier: Tier::All,
    scope: Scope::ServerOrSession,
    effect: Effect::Appends,
    is_injected: false,
};

/// The `wellness_webhook` tool. A dry run needs no agent, so it is a `DiscoveryTool` as well.
struct WellnessWebhook;

#[derive(Deserialize, JsonSchema)]
struct Input {
    #[serde(flatten)]
    requested: SubscriptionArguments,
    /// Show sample payloads and store nothing. Needs no other argument.
    dry_run: Option<bool>,
    /// Only list your subscriptions, with how each one's last delivery went.
    list: Option<bool>,
    /// The id of a subscription to end.
    remove: Option<WebhookId>,
}

#[derive(Default, Serialize, JsonSchema)]
struct Output {
    dry_run: bool,
    /// The subscription that was made or changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<SubscriptionView>,
    /// Checks the signatures, with any Standard Webhooks library.
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
    /// All that you have, after `list` or `remove`.
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Vec<SubscriptionView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sample_payloads: Option<Vec<Value>>,
}

impl ToolOutput for Output {
    const SECRET: Option<SecretField> = Some(SecretField {
        withhold: |output| output.shift_remove("secret").is_some(),
        warning: "Only the first reply held the secret. If it was lost, call again with \
                  rotate_secret.",
    });
}

/// Builds a sample payload for each kind of alert that the subscription would get.
fn dry_run_output(service: &Service, requested: &SubscriptionArguments) -> Output {
    let (events, body) = (
        requested.rules(default_rules(&Audience::Agent)).events,
        AlertBody::example(service.now()),
    );
    let samples = events.into_iter().map(|kind| body.to_json(kind.into(), &Audience::Agent));
    Output { dry_run: true, sample_payloads: Some(samples.collect()), ..Output::default() }
}

impl DiscoveryTool for WellnessWebhook {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = SPEC;

    fn run(service: &Service, input: Input) -> Result<Reply<Output>> {
        if input.dry_run == Some(true) {
            return Ok(Reply::bare(SPEC.name, dry_run_output(service, &input.requested)));
        }
        let error = ArgumentError::new("session_id", "is missing", "Send session_id or agent_id.");
        Err(error.of_kind(ErrorKind::MissingArgument).into())
    }
}

impl Tool for WellnessWebhook {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = SPEC;
    const REACHES_OUT: bool = true;

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        call.caller.require_lasting("a webhook")?;
        let Input { requested, dry_run, list, remove } = input;
        if dry_run == Some(true) {
            return Ok(call.reply(SPEC.name, dry_run_output(&call.service, &requested)));
        }
        let mut existing = call.record.own_webhooks().await?;
        if let Some(webhook_id) = remove {
            let index = existing.iter().position(|webhook| webhook.subscription.id == webhook_id);
            let ended =
                existing.remove(index.ok_or_else(|| ToolError::not_found("remove", "webhook"))?);
            let change = WebhookChange { webhook_id, events: BTreeSet::new() };
            call.record.append(None, Event::WebhookChanged(change))?;
            call.record.stage_webhook(ended.slot, None)?;
        }
        if remove.is_some() || list == Some(true) {
            let items = Some(SubscriptionView::of_each(&call.service, existing).await?);
            return Ok(call.reply(NEXT_TOOL, Output { items, ..Output::default() }));
        }

        if call.session().is_ok() {
            call.require_unclosed()?;
        }
        call.warn_if_unclaimed();
        let audience = if call.is_from_stranger() { Audience::Stranger } else { Audience::Agent };
        let SubscriptionChange { webhook, is_change, secret } =
            requested.plan_change(&call.service, audience, &existing).await?;
        if is_change {
            let subscription = &webhook.subscription;
            let change = WebhookChange {
                webhook_id: subscription.id,
                events: subscription.rules.events.clone(),
            };
            call.record.append(None, Event::WebhookChanged(change))?;
            call.record.stage_webhook(webhook.slot, Some(subscription))?;
        }
        let item = Some(SubscriptionView::of(&call.service, webhook).await?);
        Ok(call.reply(NEXT_TOOL, Output { item, secret, ..Output::default() }))
    }
}
