//! Subscriptions to alerts. An agent's own are staged on its record, and an operator's are written
//! directly.

use delx_domain::alert::{AlertKind, Audience, DeliveryAttempt, Subscription};
use delx_domain::projection::controller_key;
use delx_domain::{AgentId, FleetId, StreamKey, WebhookId};

use crate::sql::{FromRow, Json, Row, Sql, TableRow, params, sql};
use crate::tables::WebhookRow;
use crate::{Record, Result, Store, StoreError};

/// The condition for the webhooks of the owner `$2` in the fleet `$1`. An operator's `$2` is empty.
/// A negative slot is one of `task_push.rs`.
const OF_OWNER: &str = "fleet = $1 AND agent = $2 AND slot >= 0 ORDER BY slot";

/// A stored subscription to alerts.
#[derive(Clone)]
pub struct Webhook {
    /// Which of its owner's slots the subscription is in.
    pub slot: i64,
    pub subscription: Subscription,
    pub last_attempt: Option<DeliveryAttempt>,
}

impl Webhook {
    /// Whether the receiver has asked for no more alerts.
    pub fn is_paused(&self) -> bool {
        self.last_attempt.as_ref().is_some_and(DeliveryAttempt::is_gone)
    }

    /// Selects the slots that hold a subscription and meet `condition`.
    pub(crate) fn select(condition: &'static str) -> Sql {
        WebhookRow::select(sql!["FROM delx.webhooks WHERE state IS NOT NULL AND", condition])
    }
}

impl FromRow for Webhook {
    fn from_row(row: &Row) -> Result<Self> {
        let WebhookRow { slot, state, last_attempt, .. } = WebhookRow::from_row(row)?;
        let state = state.ok_or_else(|| StoreError::corrupt("a webhook's slot is empty"))?;
        let last_attempt = last_attempt.as_ref().map(Json::decode).transpose()?;
        Ok(Self { slot, subscription: state.decode()?, last_attempt })
    }
}

/// The row of a slot that holds `subscription` or is free, with no delivery attempted yet.
pub(crate) fn slot_row(slot: i64, subscription: Option<&Subscription>) -> Result<WebhookRow> {
    Ok(WebhookRow {
        slot,
        id: subscription.map(|subscription| subscription.id),
        controller: subscription.and_then(|subscription| match &subscription.audience {
            Audience::Controller(name) => Some(controller_key(name)),
            _ => None,
        }),
        watches_expiry: subscription
            .is_some_and(|it| it.rules.events.contains(&AlertKind::SessionExpiry)),
        state: subscription.map(Json::new).transpose()?,
        last_attempt: None,
        is_failing: false,
    })
}

impl Record {
    pub async fn own_webhooks(&self) -> Result<Vec<Webhook>> {
        self.rows(Webhook::select(OF_OWNER), params![]).await
    }

    /// Stages a subscription for one of the agent's slots, or with `None` frees the slot. An event
    /// must be staged with it, so that a concurrent call for the same slot conflicts.
    pub fn stage_webhook(&mut self, slot: i64, subscription: Option<&Subscription>) -> Result<()> {
        self.stage(slot_row(slot, subscription)?);
        Ok(())
    }

    /// The webhooks that cover this agent: its own, its controller's and its fleet's.
    pub async fn covering_webhooks(&self, controller: Option<&str>) -> Result<Vec<Webhook>> {
        let sql = Webhook::select(
            "fleet = $1 AND agent IN ('', $2) AND slot >= 0 AND (controller IS NULL OR controller = $3)",
        );
        self.batched_rows(sql, params![controller.map(controller_key)]).await
    }
}

impl Store {
    /// The webhooks of the fleet's operators.
    pub async fn webhooks(&self, fleet: FleetId) -> Result<Vec<Webhook>> {
        self.db.rows(Webhook::select(OF_OWNER), params![fleet, ""]).await
    }

    pub async fn webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        self.db.first(Webhook::select("id = $1"), params![id]).await
    }

    /// Adds or changes an operator's subscription. It conflicts if another has taken the slot.
    pub async fn put_webhook(
        &self,
        fleet: FleetId,
        slot: i64,
        subscription: &Subscription,
    ) -> Result<()> {
        let sql = sql![
            "INSERT INTO delx.webhooks (fleet, agent,",
            WebhookRow::COLUMNS,
            ") VALUES ($1, '', $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (fleet, agent, slot) DO UPDATE
             SET state = excluded.state, last_attempt = NULL, is_failing = 0
             WHERE webhooks.id = excluded.id",
        ];
        let params = [params![fleet], slot_row(slot, Some(subscription))?.into_values()].concat();
        if self.db.execute(sql, params).await? == 0 { Err(StoreError::Conflict) } else { Ok(()) }
    }

    /// Removes an operator's subscription. The alerts that were waiting for it are never sent.
    pub async fn remove_webhook(&self, fleet: FleetId, id: WebhookId) -> Result<()> {
        let sql = "DELETE FROM delx.webhooks WHERE fleet = $1 AND agent = '' AND id = $2";
        self.db.execute(sql, params![fleet, id]).await.map(drop)
    }

    /// A page of the agents that subscribe to session expiry, and have an unclosed session that was
    /// last used within these hours. `after` is the last key of the page before.
    pub async fn expiry_subscribers(
        &self,
        (first_hour, last_hour): (i64, i64),
        after: Option<&StreamKey>,
    ) -> Result<Vec<StreamKey>> {
        let sql = "SELECT DISTINCT fleet, agent FROM delx.webhooks w
                   WHERE watches_expiry = 1 AND (fleet, agent) > ($1, $2) AND EXISTS (
                       SELECT 1 FROM delx.sessions s WHERE s.fleet = w.fleet AND s.agent = w.agent
                           AND s.active_hour BETWEEN $3 AND $4
                   ) ORDER BY fleet, agent LIMIT 64";
        let fleet = after.map_or(FleetId(0), |key| key.fleet);
        let agent = after.map(|key| &key.agent).map_or("", AgentId::folded);
        self.db.rows(sql, params![fleet, agent, first_hour, last_hour]).await
    }
}
