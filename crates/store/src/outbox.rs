//! Alerts on their way out. One is stored with whatever raised it, and any replica may send it.

use std::time::Duration;

use delx_domain::alert::{AlertKind, AlertRules, DeliveryAttempt};
use delx_domain::{DeliveryId, Timestamp, WebhookId};
use serde_json::to_string as json;

use crate::db::{Row, params};
use crate::tables::Table;
use crate::{Record, Result, Store};

/// The latest alert of one kind that one webhook was given about one agent.
#[derive(Clone, Copy)]
pub struct Raised {
    pub at: Timestamp,
    nth: i64,
}

/// An alert that this process has leased.
pub struct Delivery {
    pub id: DeliveryId,
    pub event: String,
    pub body: String,
    /// With this one.
    pub attempts: i64,
}

/// How an attempt ended.
pub struct Settled {
    pub id: DeliveryId,
    /// `None` when there will be no other.
    pub retry_at: Option<Timestamp>,
}

impl Delivery {
    /// How long an alert waits for a server to send it.
    const RETENTION: Duration = Duration::from_hours(7 * 24);
}

impl Record {
    pub async fn last_raised(&self, webhook: WebhookId, kind: AlertKind) -> Result<Option<Raised>> {
        let sql = "SELECT raised_at, nth FROM delx.outbox
                   WHERE fleet = $1 AND agent = $2 AND webhook = $3 AND event = $4
                   ORDER BY nth DESC LIMIT 1";
        let rows = self.probe(sql, params![webhook, <&str>::from(kind)]).await?;
        rows.first().map(|row| Ok(Raised { at: row.time(0)?, nth: row.get(1)? })).transpose()
    }

    /// Stages the alert that follows `last`. If a rival stores one first, the commit conflicts.
    pub fn stage_alert(
        &mut self,
        webhook: WebhookId,
        kind: AlertKind,
        last: Option<Raised>,
        body: String,
    ) {
        let (nth, id, now) =
            (last.map_or(1, |last| last.nth + 1), DeliveryId::random(), self.now());
        let columns = params![webhook, <&str>::from(kind), nth, id, now, now, 0_i64, body];
        self.stage(Table::Outbox, columns);
    }
}

impl Store {
    /// The webhooks that have something due, each with whether its last attempt failed. Those
    /// come last.
    pub async fn webhooks_due(&self, now: Timestamp, limit: u16) -> Result<Vec<(WebhookId, bool)>> {
        let sql = "SELECT w.id, w.is_failing <> 0 FROM (
                       SELECT webhook, min(due_at) AS since FROM delx.outbox
                       WHERE due_at IS NOT NULL AND due_at <= $1 GROUP BY webhook
                   ) AS due CROSS JOIN delx.webhooks w WHERE w.id = due.webhook
                   ORDER BY w.is_failing, due.since LIMIT $2";
        let rows = self.db.rows(sql, params![now, i64::from(limit)]).await?;
        rows.iter().map(|row| Ok((row.parse(0)?, row.get(1)?))).collect()
    }

    /// Takes a webhook's longest due alerts, which no one else gets before `until`.
    pub async fn lease(
        &self,
        webhook: WebhookId,
        now: Timestamp,
        until: Timestamp,
        limit: u8,
    ) -> Result<Vec<Delivery>> {
        // Postgres checks the outer condition again on a row that a rival has just leased.
        let sql = "UPDATE delx.outbox SET due_at = $3, attempts = attempts + 1
                   WHERE id IN (
                       SELECT id FROM delx.outbox
                       WHERE webhook = $1 AND due_at IS NOT NULL AND due_at <= $2
                       ORDER BY due_at LIMIT $4
                   ) AND due_at <= $2
                   RETURNING id, event, body, attempts";
        let mut tx = self.db.begin().await?;
        let rows = tx.rows(sql, params![webhook, now, until, i64::from(limit)]).await?;
        tx.commit().await?;
        let delivery = |row: &Row| {
            let (event, body, attempts) = (row.get(1)?, row.get(2)?, row.get(3)?);
            Ok(Delivery { id: row.parse(0)?, event, body, attempts })
        };
        rows.iter().map(delivery).collect()
    }

    /// Ends leases, and shows `latest` as the webhook's last attempt.
    pub async fn settle(
        &self,
        webhook: WebhookId,
        settled: &[Settled],
        latest: &DeliveryAttempt,
    ) -> Result<()> {
        let mut tx = self.db.begin().await?;
        for Settled { id, retry_at } in settled {
            let sql = "UPDATE delx.outbox SET due_at = $2 WHERE id = $1 AND due_at IS NOT NULL";
            tx.execute(sql, params![*id, *retry_at]).await?;
        }
        if latest.is_gone() {
            let sql =
                "UPDATE delx.outbox SET due_at = NULL WHERE webhook = $1 AND due_at IS NOT NULL";
            tx.execute(sql, params![webhook]).await?;
        }
        let sql = "UPDATE delx.webhooks SET last_attempt = $2, is_failing = $3 WHERE id = $1";
        tx.execute(sql, params![webhook, json(latest)?, i64::from(!latest.delivered)]).await?;
        tx.commit().await
    }

    /// How many alerts have yet to reach a webhook.
    pub async fn waiting_for(&self, webhook: WebhookId) -> Result<i64> {
        let sql = "SELECT count(*) FROM delx.outbox WHERE webhook = $1 AND due_at IS NOT NULL";
        self.db.first(sql, params![webhook]).await?.map_or(Ok(0), |row| row.get(0))
    }

    /// Once no cooldown can depend on it, an alert goes if it is done with, or has waited too long.
    pub(crate) async fn sweep_alerts(&self, now: Timestamp) -> Result<()> {
        self.db.execute("DELETE FROM delx.webhooks WHERE id IS NULL", params![]).await?;
        let sql = "DELETE FROM delx.outbox WHERE raised_at <= $1 AND (
                       due_at IS NULL OR raised_at <= $2
                       OR NOT EXISTS (SELECT 1 FROM delx.webhooks w WHERE w.id = outbox.webhook)
                   )";
        let cooled = now - Duration::from_mins(AlertRules::LONGEST_COOLDOWN_MIN.into());
        self.db.purge(sql, params![cooled, now - Delivery::RETENTION]).await
    }
}
