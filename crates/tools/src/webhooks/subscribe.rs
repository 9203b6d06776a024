//! Making or changing a subscription, which is the same for an agent and for an operator.

use delx_domain::alert::AlertKind::{
    AgentCritical, AgentRecovered, AgentSilent, Escalation, HighEntropy, Incident, LowScore,
    RecoveryCompleted, ScoreDrop, SessionExpiry,
};
use delx_domain::alert::{AlertKind, AlertRules, Audience, DeliveryAttempt, Subscription};
use delx_domain::redact::redact;
use delx_domain::{Timestamp, WebhookId};
use delx_store::Webhook;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::send::{check_callback, encoded_secret};
use crate::error::ArgumentError;
use crate::fleet::EVERY_CONTROLLER;
use crate::{ErrorKind, Result, Service};

const MAX_PER_AGENT: i64 = 5;
const MAX_PER_FLEET: i64 = 100;

// The arguments that create or change a subscription.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct SubscriptionArguments {
    /// An https URL. Sending one again changes its subscription.
    #[schemars(length(max = 2_000), extend("x-secret" = true, "x-aliases" = ["url"]))]
    callback_url: Option<String>,
    events: Option<Vec<AlertKind>>,
    /// A score under this is low. Default: 40.
    #[schemars(range(min = 1, max = 100))]
    threshold: Option<u8>,
    /// Default: 0.7.
    #[schemars(range(min = 0, max = 1))]
    entropy_threshold: Option<f64>,
    /// Minutes between two alerts of one kind. Default: 60.
    #[schemars(range(min = 1, max = AlertRules::LONGEST_COOLDOWN_MIN))]
    cooldown_min: Option<u16>,
    /// Replace the signing secret, and show the new one.
    rotate_secret: Option<bool>,
    // Only an operator may set this, so an agent's tool does not list it.
    #[schemars(extend("x-unlisted" = true))]
    pub headline_in_text: Option<bool>,
}

/// The webhook that a request to subscribe results in.
pub(crate) struct SubscriptionChange {
    pub webhook: Webhook,
    /// Whether the webhook must be stored. It is false when the same webhook is stored already.
    pub is_change: bool,
    /// The signing secret, present only when it is new.
    pub secret: Option<String>,
}

/// Returns the alert rules that a new subscription starts with.
pub(crate) fn default_rules(audience: &Audience) -> AlertRules {
    let (base_events, threshold, cooldown_min) = match audience {
        Audience::Agent | Audience::Stranger => ([LowScore, HighEntropy, SessionExpiry], 40, 60),
        Audience::Controller(_) | Audience::Fleet => {
            ([ScoreDrop, Incident, RecoveryCompleted], 35, 30)
        }
    };
    let events =
        base_events.into_iter().chain([Escalation, AgentSilent, AgentCritical, AgentRecovered]);
    AlertRules { events: events.collect(), threshold, entropy_threshold: 0.7, cooldown_min }
}

impl SubscriptionArguments {
    /// Returns the `current` rules, with each value that these arguments give in its place.
    pub fn rules(&self, current: AlertRules) -> AlertRules {
        AlertRules {
            events: self.events.clone().map_or(current.events, FromIterator::from_iter),
            threshold: self.threshold.unwrap_or(current.threshold),
            entropy_threshold: self.entropy_threshold.unwrap_or(current.entropy_threshold),
            cooldown_min: self.cooldown_min.unwrap_or(current.cooldown_min),
        }
    }

    /// Validates the arguments and decides what to store, given the owner's `existing` webhooks. It
    /// stores nothing itself.
    pub async fn plan_change(
        &self,
        service: &Service,
        audience: Audience,
        existing: &[Webhook],
    ) -> Result<SubscriptionChange> {
        let Some(callback_url) = self.callback_url.as_deref().map(str::trim) else {
            let error = ArgumentError::new(
                "callback_url",
                "is missing",
                "Send the https URL to POST alerts to.",
            );
            return Err(error.of_kind(ErrorKind::MissingArgument).into());
        };
        let is_own = matches!(audience, Audience::Agent | Audience::Stranger);
        if !is_own && self.events.iter().flatten().any(|kind| *kind == SessionExpiry) {
            let remedy = "An agent subscribes to that for itself, with wellness_webhook.";
            return Err(
                ArgumentError::new("events", "cannot hold session_expiry here", remedy).into()
            );
        }
        check_callback(service, "callback_url", callback_url).await?;

        let earlier = existing.iter().find(|Webhook { subscription, .. }| {
            subscription.callback_url == callback_url && subscription.audience == audience
        });
        let mut webhook = match earlier {
            Some(earlier) => earlier.clone(),
            None => Webhook {
                slot: free_slot(existing, if is_own { MAX_PER_AGENT } else { MAX_PER_FLEET })?,
                last_attempt: None,
                subscription: Subscription {
                    id: WebhookId::random(),
                    callback_url: callback_url.to_owned(),
                    secret: rand::random(),
                    rules: default_rules(&audience),
                    audience,
                    created_at: service.now(),
                    headline_in_text: false,
                    push: None,
                },
            },
        };
        let subscription = &mut webhook.subscription;
        subscription.rules = self.rules(subscription.rules.clone());
        subscription.headline_in_text =
            !is_own && self.headline_in_text.unwrap_or(subscription.headline_in_text);
        let rotates = self.rotate_secret == Some(true);
        if rotates {
            subscription.secret = rand::random();
        }
        let secret = (rotates || earlier.is_none()).then(|| encoded_secret(subscription));
        let is_change = earlier
            .is_none_or(|earlier| earlier.is_paused() || earlier.subscription != *subscription);
        webhook.last_attempt.take_if(|_| is_change);
        Ok(SubscriptionChange { webhook, is_change, secret })
    }
}

fn free_slot(existing: &[Webhook], slots: i64) -> Result<i64> {
    (0..slots).find(|slot| existing.iter().all(|webhook| webhook.slot != *slot)).ok_or_else(|| {
        let problem = format!("would be one more than the limit of {slots} webhooks");
        ArgumentError::new("callback_url", problem, "Remove one first.")
            .of_kind(ErrorKind::Conflict)
            .into()
    })
}

/// A subscription as its owner sees it.
#[derive(Serialize, JsonSchema)]
pub struct SubscriptionView {
    id: WebhookId,
    /// Without any credential that it holds.
    pub callback_url: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    controller_id: Option<String>,
    #[serde(flatten)]
    rules: AlertRules,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    headline_in_text: bool,
    created_at: Timestamp,
    /// Its receiver answered 410. Subscribe again to resume.
    pub paused: bool,
    /// Alerts that have yet to be delivered.
    pub pending: i64,
    pub last_delivery: Option<DeliveryAttempt>,
}

impl SubscriptionView {
    pub(crate) async fn of(service: &Service, webhook: Webhook) -> Result<Self> {
        let paused = webhook.is_paused();
        let Subscription {
            id, callback_url, audience, rules, created_at, headline_in_text, ..
        } = webhook.subscription;
        Ok(Self {
            id,
            callback_url: redact(&callback_url).into_owned(),
            controller_id: match audience {
                Audience::Controller(name) => Some(name),
                Audience::Fleet => Some(EVERY_CONTROLLER.to_owned()),
                Audience::Agent | Audience::Stranger => None,
            },
            rules,
            headline_in_text,
            created_at,
            paused,
            pending: service.store().pending_delivery_count(id).await?,
            last_delivery: webhook.last_attempt,
        })
    }

    pub(crate) async fn of_each(service: &Service, webhooks: Vec<Webhook>) -> Result<Vec<Self>> {
        let mut items = Vec::new();
        for webhook in webhooks {
            items.push(Self::of(service, webhook).await?);
        }
        Ok(items)
    }
}
