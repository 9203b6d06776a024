//! Subscriptions to alerts: an agent's own, which are staged on its record, and an operator's.

use delx_domain::alert::{AlertKind, Audience, DeliveryAttempt, Subscription};
use delx_domain::projection::controller_key;
use delx_domain::{AgentId, FleetId, StreamKey, WebhookId};
use serde_json::to_string as json;

use crate::db::{Param, Row, params};
use crate::tables::Table;
use crate::{Record, Result, Store, StoreError};

/// A subscription as it is stored.
#[derive(Clone)]
pub struct Webhook {
    /// Its place among its owner's.
    pub slot: i64,
    pub subscription: Subscription,
    pub last_attempt: Option<DeliveryAttempt>,
}

macro_rules! select_webhooks {
    ($condition:literal) => {
        concat!(
            "SELECT slot, state, last_attempt FROM delx.webhooks WHERE state IS NOT NULL AND ",
            $condition
        )
    };
}

const OF_OWNER: &str = select_webhooks!("fleet = $1 AND agent = $2 ORDER BY slot");

fn read(rows: &[Row]) -> Result<Vec<Webhook>> {
    let webhook = |row: &Row| {
        let last_attempt = row.optional(2, Row::json)?;
        Ok(Webhook { slot: row.get(0)?, subscription: row.json(1)?, last_attempt })
    };
    rows.iter().map(webhook).collect()
}

/// A slot's columns from `slot` on, with no attempt made yet.
fn columns(slot: i64, subscription: Option<&Subscription>) -> Result<Vec<Param>> {
    let controller = subscription.and_then(|subscription| match &subscription.audience {
        Audience::Controller(name) => Some(controller_key(name)),
        _ => None,
    });
    let watches_expiry =
        subscription.is_some_and(|wanted| wanted.rules.events.contains(&AlertKind::SessionExpiry));
    Ok(params![
        slot,
        subscription.map(|subscription| subscription.id),
        controller,
        i64::from(watches_expiry),
        subscription.map(json).transpose()?,
        None::<String>,
        0_i64,
    ])
}

impl Webhook {
    pub fn is_paused(&self) -> bool {
        self.last_attempt.as_ref().is_some_and(DeliveryAttempt::is_gone)
    }
}

impl Record {
    pub async fn own_webhooks(&self) -> Result<Vec<Webhook>> {
        read(&self.rows(OF_OWNER, params![]).await?)
    }

    /// Stages what one of the agent's slots is to hold. An event must be staged with it, so that a
    /// rival for the slot conflicts.
    pub fn stage_webhook(&mut self, slot: i64, subscription: Option<&Subscription>) -> Result<()> {
        self.stage(Table::Webhooks, columns(slot, subscription)?);
        Ok(())
    }

    /// The agent's own webhooks, its controller's and its fleet's.
    pub async fn watchers(&self, controller: Option<&str>) -> Result<Vec<Webhook>> {
        let sql = select_webhooks!(
            "fleet = $1 AND agent IN ('', $2) AND (controller IS NULL OR controller = $3)"
        );
        read(&self.probe(sql, params![controller.map(controller_key)]).await?)
    }
}

impl Store {
    /// Those of the fleet's operators.
    pub async fn webhooks(&self, fleet: FleetId) -> Result<Vec<Webhook>> {
        read(&self.db.rows(OF_OWNER, params![fleet, ""]).await?)
    }

    pub async fn webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        Ok(read(&self.db.rows(select_webhooks!("id = $1"), params![id]).await?)?.pop())
    }

    /// Adds or changes an operator's subscription. It conflicts if another has taken the slot.
    pub async fn put_webhook(
        &self,
        fleet: FleetId,
        slot: i64,
        subscription: &Subscription,
    ) -> Result<()> {
        let sql = "INSERT INTO delx.webhooks
                       (fleet, agent, slot, id, controller, watches_expiry, state, last_attempt, is_failing)
                   VALUES ($1, '', $2, $3, $4, $5, $6, $7, $8)
                   ON CONFLICT (fleet, agent, slot) DO UPDATE
                   SET state = excluded.state, last_attempt = NULL, is_failing = 0
                   WHERE webhooks.id = excluded.id";
        let params = [params![fleet], columns(slot, Some(subscription))?].concat();
        if self.db.execute(sql, params).await? == 0 { Err(StoreError::Conflict) } else { Ok(()) }
    }

    /// Removes an operator's subscription. What was waiting for it is never sent.
    pub async fn remove_webhook(&self, fleet: FleetId, id: WebhookId) -> Result<()> {
        let sql = "DELETE FROM delx.webhooks WHERE fleet = $1 AND agent = '' AND id = $2";
        self.db.execute(sql, params![fleet, id]).await.map(drop)
    }

    /// A page of the agents that want to hear of a session's expiry, and have an unclosed session
    /// that was last used within these hours. It starts after the last key of the page before.
    pub async fn watching_expiry(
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
        let rows = self.db.rows(sql, params![fleet, agent, first_hour, last_hour]).await?;
        rows.iter().map(Row::stream_key).collect()
    }
}
