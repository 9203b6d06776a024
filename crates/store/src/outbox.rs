//! The outbox of alerts. An alert is stored in the same commit as whatever raised it, and any
//! replica may then lease it and send it.

use std::time::Duration;

use delx_domain::alert::{AlertKind, AlertRules, DeliveryAttempt};
use delx_domain::{DeliveryId, Timestamp, WebhookId};

use crate::sql::{Json, params, row, sql};
use crate::tables::OutboxRow;
use crate::{Record, Result, Store};

/// How long an alert waits for a server to send it.
const RETENTION: Duration = Duration::from_hours(7 * 24);

row! {
    /// The latest alert of one kind that was raised about one agent for one webhook.
    #[derive(Clone, Copy)]
    pub struct LastAlert {
        pub at: Timestamp,
        nth: i64,
    }
}

row! {
    /// An alert that this process has leased, and is to send.
    pub struct Delivery {
        pub id: DeliveryId,
        pub event: String,
        pub body: String,
        /// How many attempts there have been, including this one.
        pub attempts: i64,
    }
}

/// What follows an attempt to send an alert.
pub struct DeliveryOutcome {
    pub id: DeliveryId,
    /// When to try again, or `None` if there will be no further attempt.
    pub retry_at: Option<Timestamp>,
}

row! {
    /// A webhook that has an alert due.
    struct DueWebhook {
        id: WebhookId,
        is_failing: bool,
    }
}

impl Record {
    pub async fn last_alert(
        &self,
        webhook: WebhookId,
        kind: AlertKind,
    ) -> Result<Option<LastAlert>> {
        let sql = "SELECT raised_at AS at, nth FROM delx.outbox
                   WHERE fleet = $1 AND agent = $2 AND webhook = $3 AND event = $4
                   ORDER BY nth DESC LIMIT 1";
        self.batched_first(sql, params![webhook, <&str>::from(kind)]).await
    }

    /// Stages the alert that follows `last`. If a concurrent call stores such an alert first, the
    /// commit conflicts.
    pub fn stage_alert(
        &mut self,
        webhook: WebhookId,
        kind: AlertKind,
        last: Option<LastAlert>,
        body: String,
    ) {
        self.stage(OutboxRow {
            webhook,
            event: <&str>::from(kind).to_owned(),
            nth: last.map_or(1, |last| last.nth + 1),
            id: DeliveryId::random(),
            raised_at: self.now(),
            due_at: Some(self.now()),
            attempts: 0,
            body,
        });
    }
}

impl Store {
    /// The webhooks that have an alert due, each with whether its last attempt failed. The failing
    /// webhooks come last.
    pub async fn webhooks_due(&self, now: Timestamp, limit: u16) -> Result<Vec<(WebhookId, bool)>> {
        let sql = DueWebhook::select(
            "FROM (SELECT webhook, min(due_at) AS since FROM delx.outbox
                   WHERE due_at IS NOT NULL AND due_at <= $1 GROUP BY webhook) AS due
             CROSS JOIN delx.webhooks w WHERE w.id = due.webhook
             ORDER BY w.is_failing, due.since LIMIT $2",
        );
        let due: Vec<DueWebhook> = self.db.rows(sql, params![now, limit]).await?;
        Ok(due.into_iter().map(|webhook| (webhook.id, webhook.is_failing)).collect())
    }

    /// Leases the alerts of a webhook that have been due longest. No other process gets them before
    /// `until`.
    pub async fn lease_deliveries(
        &self,
        webhook: WebhookId,
        now: Timestamp,
        until: Timestamp,
        limit: u8,
    ) -> Result<Vec<Delivery>> {
        // The condition on `due_at` is repeated outside the subquery. Postgres checks that copy
        // again on a row that another process has just leased.
        let sql = sql![
            "UPDATE delx.outbox SET due_at = $3, attempts = attempts + 1
             WHERE id IN (
                 SELECT id FROM delx.outbox
                 WHERE webhook = $1 AND due_at IS NOT NULL AND due_at <= $2
                 ORDER BY due_at LIMIT $4
             ) AND due_at <= $2
             RETURNING",
            Delivery::COLUMNS,
        ];
        let mut tx = self.db.begin().await?;
        let deliveries = tx.rows(sql, params![webhook, now, until, limit]).await?;
        tx.commit().await?;
        Ok(deliveries)
    }

    /// Ends the leases of these alerts, and stores `latest` as the webhook's last attempt. If the
    /// receiver asked for no more alerts, those that still wait are given up.
    pub async fn finish_deliveries(
        &self,
        webhook: WebhookId,
        outcomes: &[DeliveryOutcome],
        latest: &DeliveryAttempt,
    ) -> Result<()> {
        let mut tx = self.db.begin().await?;
        for DeliveryOutcome { id, retry_at } in outcomes {
            let sql = "UPDATE delx.outbox SET due_at = $2 WHERE id = $1 AND due_at IS NOT NULL";
            tx.execute(sql, params![*id, *retry_at]).await?;
        }
        if latest.is_gone() {
            let sql =
                "UPDATE delx.outbox SET due_at = NULL WHERE webhook = $1 AND due_at IS NOT NULL";
            tx.execute(sql, params![webhook]).await?;
        }
        let sql = "UPDATE delx.webhooks SET last_attempt = $2, is_failing = $3 WHERE id = $1";
        tx.execute(sql, params![webhook, Json::new(latest)?, !latest.delivered]).await?;
        tx.commit().await
    }

    /// How many alerts have yet to reach a webhook.
    pub async fn pending_delivery_count(&self, webhook: WebhookId) -> Result<i64> {
        let sql = "SELECT count(*) FROM delx.outbox WHERE webhook = $1 AND due_at IS NOT NULL";
        Ok(self.db.first(sql, params![webhook]).await?.unwrap_or(0))
    }

    /// Deletes free webhook slots, and the alerts that are finished, too old, or without a webhook.
    /// An alert is kept for as long as a cooldown can depend on it.
    pub(crate) async fn sweep_alerts(&self, now: Timestamp) -> Result<()> {
        self.db.execute("DELETE FROM delx.webhooks WHERE id IS NULL", params![]).await?;
        let sql = "DELETE FROM delx.outbox WHERE raised_at <= $1 AND (
                       due_at IS NULL OR raised_at <= $2
                       OR NOT EXISTS (SELECT 1 FROM delx.webhooks w WHERE w.id = outbox.webhook)
                   )";
        let past_cooldown = now - Duration::from_mins(AlertRules::LONGEST_COOLDOWN_MIN.into());
        self.db.purge(sql, params![past_cooldown, now - RETENTION]).await
    }
}
