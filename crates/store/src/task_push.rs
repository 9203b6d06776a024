//! Push notifications for A2A tasks. Each subscription is a webhook with one row in the outbox, which
//! stays due until the task has ended and the receiver has been told.

use delx_domain::alert::Subscription;
use delx_domain::{DeliveryId, StreamKey, Timestamp, WebhookId};

use crate::sql::{TableRow, params, sql, stream_params};
use crate::tables::{OutboxRow, TaskStatus, WebhookRow};
use crate::webhooks::slot_row;
use crate::{Result, Store, Webhook};

/// The `event` of such a row. Its `body` is the status that the receiver was last told, as JSON.
const EVENT: &str = "task";

impl Store {
    /// The subscriptions of one of the agent's tasks.
    pub async fn task_webhooks(&self, owner: &StreamKey, task: &str) -> Result<Vec<Webhook>> {
        let sql = Webhook::select("fleet = $1 AND agent = $2 AND task = $3 ORDER BY slot");
        self.db.rows(sql, stream_params(owner, params![task])).await
    }

    /// Stores a task's subscription in place of any in that slot, which must be negative, and makes
    /// its first notification due.
    pub async fn put_task_webhook(
        &self,
        owner: &StreamKey,
        task: &str,
        slot: i64,
        subscription: &Subscription,
    ) -> Result<()> {
        let (webhook, now) = (subscription.id, subscription.created_at);
        let notification = OutboxRow {
            webhook,
            event: EVENT.to_owned(),
            nth: 1,
            id: DeliveryId::random(),
            raised_at: now,
            due_at: Some(now),
            attempts: 0,
            body: "null".to_owned(),
        };
        let mut tx = self.db.begin().await?;
        let free = "DELETE FROM delx.webhooks WHERE fleet = $1 AND agent = $2 AND slot = $3";
        tx.execute(free, stream_params(owner, params![slot])).await?;
        let values = ") VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        let row = [params![task], slot_row(slot, Some(subscription))?.into_values()].concat();
        let insert =
            sql!["INSERT INTO delx.webhooks (fleet, agent, task,", WebhookRow::COLUMNS, values];
        tx.execute(insert, stream_params(owner, row)).await?;
        let insert = sql!["INSERT INTO delx.outbox (fleet, agent,", OutboxRow::COLUMNS, values];
        tx.execute(insert, stream_params(owner, notification.into_values())).await?;
        tx.commit().await
    }

    pub async fn remove_task_webhook(&self, id: WebhookId) -> Result<()> {
        let sql = "DELETE FROM delx.webhooks WHERE id = $1 AND task IS NOT NULL";
        self.db.execute(sql, params![id]).await.map(drop)
    }

    pub async fn webhook_owner(&self, id: WebhookId) -> Result<Option<StreamKey>> {
        self.db.first("SELECT fleet, agent FROM delx.webhooks WHERE id = $1", params![id]).await
    }

    /// How many of the agent's subscriptions have yet to tell of their task's end.
    pub async fn unfinished_pushes(&self, owner: &StreamKey) -> Result<i64> {
        let sql = "SELECT count(*) FROM delx.outbox o JOIN delx.webhooks w ON w.id = o.webhook
                   WHERE o.fleet = $1 AND o.agent = $2 AND o.event = $3 AND o.due_at IS NOT NULL";
        Ok(self.db.first(sql, stream_params(owner, params![EVENT])).await?.unwrap_or(0))
    }

    /// Notes what the receiver knows of a task that goes on, and when to look at the task again.
    pub async fn postpone_push(
        &self,
        id: DeliveryId,
        told: Option<TaskStatus>,
        until: Timestamp,
    ) -> Result<()> {
        let sql = "UPDATE delx.outbox SET body = $2, due_at = $3, attempts = 0 WHERE id = $1";
        self.db.execute(sql, params![id, serde_json::to_string(&told)?, until]).await.map(drop)
    }

    /// Has the agent's waiting tasks looked at now, since one of them may have its answer.
    pub async fn hasten_pushes(&self, owner: &StreamKey, now: Timestamp) -> Result<()> {
        let sql = "UPDATE delx.outbox SET due_at = $4
                   WHERE fleet = $1 AND agent = $2 AND event = $3 AND due_at > $4 AND attempts = 0";
        self.db.execute(sql, stream_params(owner, params![EVENT, now])).await.map(drop)
    }

    /// Deletes the subscriptions whose task is gone or erased.
    pub(crate) async fn sweep_task_webhooks(&self) -> Result<()> {
        let sql = "DELETE FROM delx.webhooks WHERE task IS NOT NULL AND NOT EXISTS (
                       SELECT 1 FROM delx.tasks t WHERE t.fleet = webhooks.fleet
                           AND t.agent = webhooks.agent AND t.id = webhooks.task AND t.status <> 'erased'
                   )";
        self.db.purge(sql, params![]).await
    }
}
