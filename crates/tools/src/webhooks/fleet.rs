//! An operator's webhook subscriptions, which cover the agents of one controller or the whole
//! fleet.

use std::sync::LazyLock;

use delx_domain::alert::{Audience, DeliveryAttempt};
use delx_domain::projection::controller_key;
use delx_domain::text::is_printable;
use delx_domain::{DeliveryId, FleetId};
use delx_store::Webhook;
use futures_util::future::try_join_all;
use serde::Deserialize;
use serde_json::{Value, json};

use super::send_alert;
use super::subscribe::{SubscriptionArguments, SubscriptionChange, SubscriptionView};
use crate::access::{Caller, not_an_operator};
use crate::alerts::AlertBody;
use crate::dispatch::back_off_after_conflict;
use crate::error::ArgumentError;
use crate::fleet::one_controller;
use crate::input::Shape;
use crate::{Arguments, ErrorKind, RequestContext, Result, Service, ToolError, schema};

/// The webhooks under one controller's name, opened by a caller who may read the whole fleet.
pub struct FleetWebhooks {
    service: Service,
    fleet: FleetId,
    caller: Caller,
    audience: Audience,
}

impl FleetWebhooks {
    /// Checks the caller's access. A `controller` of `*` subscribes to every agent, and lists the
    /// webhooks of every controller.
    pub async fn open(
        service: &Service,
        request_context: &RequestContext,
        controller: &str,
    ) -> Result<Self> {
        let (fleet, caller) = service.access().authorize_whole_fleet(request_context).await?;
        let name = controller_key(controller);
        if !(1..=128).contains(&name.chars().count()) || !name.chars().all(is_printable) {
            let remedy = "Send the controller_id that its agents give, or * for the whole fleet.";
            return Err(ArgumentError::new(
                "controller",
                "must be 1 to 128 printable characters",
                remedy,
            )
            .into());
        }
        let audience = one_controller(name).map_or(Audience::Fleet, Audience::Controller);
        Ok(Self { service: service.clone(), fleet, caller, audience })
    }

    async fn webhooks(&self) -> Result<Vec<Webhook>> {
        let mut existing = self.service.store().webhooks(self.fleet).await?;
        if self.audience != Audience::Fleet {
            existing.retain(|webhook| webhook.subscription.audience == self.audience);
        }
        Ok(existing)
    }

    pub async fn list(&self) -> Result<Value> {
        let items = SubscriptionView::of_each(&self.service, self.webhooks().await?).await?;
        Ok(json!({"ok": true, "count": items.len(), "items": items}))
    }

    /// Creates a subscription, or changes the one that has the same URL.
    pub async fn add(&self, arguments: Arguments) -> Result<Value> {
        static SHAPE: LazyLock<Shape> =
            LazyLock::new(|| Shape::of(schema::of_input::<SubscriptionArguments>().as_value()));
        self.caller.require_writer()?;
        self.caller.require_lasting("a webhook")?;
        let cleaned = SHAPE.clean(arguments)?;
        let requested = SubscriptionArguments::deserialize(&cleaned.arguments)?;
        if requested.headline_in_text == Some(true) {
            self.service.access().operator_of(&self.caller).ok_or_else(not_an_operator)?;
        }
        let (store, mut attempt) = (self.service.store(), 0);
        let SubscriptionChange { webhook, secret, .. } = loop {
            let existing = store.webhooks(self.fleet).await?;
            let change =
                requested.plan_change(&self.service, self.audience.clone(), &existing).await?;
            if !change.is_change {
                break change;
            }
            let Webhook { slot, subscription, .. } = &change.webhook;
            match store.put_webhook(self.fleet, *slot, subscription).await {
                Ok(()) => break change,
                Err(error) => back_off_after_conflict(error.into(), &mut attempt).await?,
            }
        };
        let item = SubscriptionView::of(&self.service, webhook).await?;
        Ok(json!({"ok": true, "item": item, "secret": secret, "warnings": cleaned.warnings}))
    }

    pub async fn remove(&self, id: &str) -> Result<Value> {
        self.caller.require_writer()?;
        let existing = self.webhooks().await?;
        let mut ids = existing.iter().map(|webhook| webhook.subscription.id);
        let id = ids.find(|known| id.parse() == Ok(*known)).ok_or_else(not_found)?;
        self.service.store().remove_webhook(self.fleet, id).await?;
        Ok(json!({"ok": true, "id": id, "deleted": true}))
    }

    /// Sends each webhook one `test` alert now, without retries.
    pub async fn test(&self) -> Result<Value> {
        self.caller.require_writer()?;
        let existing = self.webhooks().await?;
        if existing.is_empty() {
            return Err(not_found());
        }
        let attempts = try_join_all(existing.iter().map(|webhook| self.send_test(webhook))).await?;
        let delivered = attempts.iter().filter(|attempt| attempt.delivered).count();
        let result = |(webhook, attempt): (&Webhook, _)| {
            let mut result = json!(attempt);
            result["id"] = json!(webhook.subscription.id);
            result
        };
        let items: Value = existing.iter().zip(attempts).map(result).collect();
        Ok(json!({"ok": true, "count": existing.len(), "delivered": delivered, "items": items}))
    }

    async fn send_test(&self, Webhook { subscription, .. }: &Webhook) -> Result<DeliveryAttempt> {
        let body = AlertBody::example(self.service.now())
            .to_json("test", &subscription.audience)
            .to_string();
        let attempt =
            send_alert(&self.service, subscription, DeliveryId::random(), "test", &body).await;
        self.service.store().finish_deliveries(subscription.id, &[], &attempt).await?;
        Ok(attempt)
    }
}

fn not_found() -> ToolError {
    let hint = "A GET of the controller's webhooks lists them.";
    ToolError::new(ErrorKind::NotFound, "This controller has no such webhook.", hint)
}
