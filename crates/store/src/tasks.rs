//! Tasks: calls whose progress and result any replica can report.
//!
//! The replica that runs a task keeps renewing its lease. A working task whose lease has run out
//! has lost its replica, and reads as failed from then on.

use std::time::Duration;

use delx_domain::{Hash, StreamKey, Timestamp, vocabulary};

use crate::db::{Row, params};
use crate::{Result, Store};

vocabulary! {
    pub enum TaskStatus { Working, Completed, Failed, Canceled }
}

#[derive(Clone, Debug)]
pub struct TaskRow {
    pub id: String,
    pub context: String,
    pub status: TaskStatus,
    pub updated_at: Timestamp,
    /// Opaque to the store.
    pub body: String,
}

impl TaskRow {
    pub(crate) const RETENTION: Duration = Duration::from_hours(7 * 24);
    pub const LEASE: Duration = Duration::from_secs(10);

    fn read(row: &Row) -> Result<Self> {
        let (id, context, body) = (row.get(0)?, row.get(1)?, row.get(4)?);
        Ok(Self { id, context, status: row.parse(2)?, updated_at: row.time(3)?, body })
    }
}

/// What became of an earlier copy of a message.
pub enum FirstCopy {
    Task(TaskRow),
    Erased,
}

#[derive(Clone, Debug, Default)]
pub struct TaskFilter {
    pub context: Option<String>,
    pub status: Option<TaskStatus>,
    pub updated_since: Option<Timestamp>,
}

/// The row stays, unseen, so that its message is still not run twice.
macro_rules! erase_tasks {
    () => {
        "UPDATE delx.tasks SET status = 'erased', context = '', body = ''"
    };
}
pub(crate) use erase_tasks;

/// Selects `$columns` from the tasks of agent `$1, $2`, as they stand at time `$3`.
macro_rules! select_tasks {
    ($columns:literal, $($rest:expr),+) => {
        concat!(
            "SELECT ", $columns, " FROM (
                 SELECT id, message, context, updated_at, body,
                     CASE WHEN status = 'working' AND lease_until <= $3 THEN 'failed' ELSE status END AS status
                 FROM delx.tasks WHERE fleet = $1 AND agent = $2 AND status <> 'erased'
             ) AS own WHERE ",
            $($rest),+
        )
    };
}

macro_rules! matching_filter {
    () => {
        "context = coalesce($4, context) AND status = coalesce($5, status) AND updated_at >= $6"
    };
}

impl Store {
    /// Stores a new working task, unless the owner has sent this message before.
    pub async fn start_task(
        &self,
        owner: &StreamKey,
        message: Hash,
        task: &TaskRow,
    ) -> Result<Option<FirstCopy>> {
        let sql = "INSERT INTO delx.tasks
                       (fleet, agent, id, message, context, status, updated_at, lease_until, body)
                   VALUES ($1, $2, $3, $4, $5, 'working', $6, $7, $8)
                   ON CONFLICT (fleet, agent, message) DO NOTHING";
        let TaskRow { id, context, updated_at: now, body, .. } = task.clone();
        let (fleet, agent) = (owner.fleet, &owner.agent);
        let params = params![fleet, agent, id, message, context, now, now + TaskRow::LEASE, body];
        if self.db.execute(sql, params).await? > 0 {
            return Ok(None);
        }
        let sql = select_tasks!("id, context, status, updated_at, body", "message = $4");
        let row = self.db.first(sql, params![fleet, agent, now, message]).await?;
        let first = row.as_ref().map(TaskRow::read).transpose()?;
        Ok(Some(first.map_or(FirstCopy::Erased, FirstCopy::Task)))
    }

    /// Renews a working task's lease, or ends it. False when it had already ended.
    pub async fn advance_task(&self, owner: &StreamKey, task: &TaskRow) -> Result<bool> {
        let sql = "UPDATE delx.tasks SET status = $4, updated_at = $5, lease_until = $6, body = $7
                   WHERE fleet = $1 AND agent = $2 AND id = $3 AND status = 'working' AND lease_until > $5";
        let TaskRow { id, status, updated_at: now, body, .. } = task.clone();
        let (status, lease_until) = (<&str>::from(status), now + TaskRow::LEASE);
        let params = params![owner.fleet, &owner.agent, id, status, now, lease_until, body];
        Ok(self.db.execute(sql, params).await? > 0)
    }

    pub async fn task(
        &self,
        owner: &StreamKey,
        id: &str,
        now: Timestamp,
    ) -> Result<Option<TaskRow>> {
        let sql = select_tasks!("id, context, status, updated_at, body", "id = $4");
        let row = self.db.first(sql, params![owner.fleet, &owner.agent, now, id]).await?;
        row.as_ref().map(TaskRow::read).transpose()
    }

    /// A page of matching tasks older than `before`, newest first, and how many match in all.
    pub async fn tasks(
        &self,
        owner: &StreamKey,
        filter: &TaskFilter,
        before: Option<(Timestamp, String)>,
        limit: u8,
        now: Timestamp,
    ) -> Result<(Vec<TaskRow>, i64)> {
        let since = filter.updated_since.map_or(0, Timestamp::millis);
        let (context, status) = (filter.context.clone(), filter.status.map(<&str>::from));
        let matching = params![owner.fleet, &owner.agent, now, context, status, since];
        let count =
            self.db.first(select_tasks!("count(*)", matching_filter!()), matching.clone()).await?;

        let sql = select_tasks!(
            "id, context, status, updated_at, body",
            matching_filter!(),
            " AND (updated_at, id) < ($7, $8) ORDER BY updated_at DESC, id DESC LIMIT $9"
        );
        let (time, id) = before.map_or((i64::MAX, String::new()), |(time, id)| (time.millis(), id));
        let rows =
            self.db.rows(sql, [matching, params![time, id, i64::from(limit)]].concat()).await?;
        let page = rows.iter().map(TaskRow::read).collect::<Result<_>>()?;
        Ok((page, count.map_or(Ok(0), |row| row.get(0))?))
    }
}
