//! Tasks: calls whose progress and result any replica can report.
//!
//! The replica that runs a task keeps renewing its lease. A working task whose lease has run out
//! has lost its replica, and reads as failed from then on.

use std::sync::Arc;
use std::time::Duration;

use delx_domain::{StreamKey, Timestamp};

use crate::db::Database;
use crate::group_commit::{GroupCommit, GroupWrite};
use crate::record::{PAGE_BYTES, count_within};
use crate::sql::{TableRow, params, sql, stream_params};
use crate::tables::{LeasedTaskRow, TaskRow, TaskStatus};
use crate::write::TaskWrite;
use crate::{Result, Store, StoreError};

const RETENTION: Duration = Duration::from_hours(7 * 24);

/// The start of a statement that erases tasks. Their rows stay, hidden from every read, so that a
/// repeated message is still not run twice.
pub(crate) const ERASE_TASKS: &str =
    "UPDATE delx.tasks SET status = 'erased', context = '', body = ''";

/// The tasks of the stream `$1, $2`, with the status that each has at the time `$3`.
const FROM_OWN_TASKS: &str = "FROM (
    SELECT id, message, context, updated_at, body,
        CASE WHEN status = 'working' AND lease_until <= $3 THEN 'failed' ELSE status END AS status
    FROM delx.tasks WHERE fleet = $1 AND agent = $2 AND status <> 'erased'
) AS own";

/// The task that an earlier copy of a message started.
pub enum ExistingTask {
    Task(TaskRow),
    /// The task has been erased.
    Erased,
}

/// Which of an agent's tasks to list.
#[derive(Clone, Debug, Default)]
pub struct TaskFilter {
    pub context: Option<String>,
    pub status: Option<TaskStatus>,
    pub updated_since: Option<Timestamp>,
}

impl GroupWrite for TaskWrite {
    fn lock_order(&self) -> impl Ord {
        (self.owner.fleet, self.owner.agent.folded(), &self.message)
    }
}

pub(crate) fn spawn_task_commits(db: Database) -> GroupCommit<TaskWrite> {
    GroupCommit::spawn(move |writes| {
        let db = db.clone();
        async move { db.commit_tasks(writes).await }
    })
}

impl Store {
    /// Stores a new working task, and returns `None`. If the owner has sent this message before, it
    /// stores nothing and returns that message's task.
    pub async fn start_task(
        &self,
        owner: &StreamKey,
        task: TaskRow,
    ) -> Result<Option<ExistingTask>> {
        let params = stream_params(owner, params![task.updated_at, task.message]);
        if self.advance_task(owner, task).await? {
            return Ok(None);
        }
        let sql = TaskRow::select(sql![FROM_OWN_TASKS, "WHERE message = $4"]);
        let existing = self.db.first(sql, params).await?;
        Ok(Some(existing.map_or(ExistingTask::Erased, ExistingTask::Task)))
    }

    /// Stores a task that this process runs: its start, a renewal of its lease, or its end. It
    /// returns false if the task had already ended.
    pub async fn advance_task(&self, owner: &StreamKey, task: TaskRow) -> Result<bool> {
        let TaskRow { id, message, context, status, updated_at, body } = task;
        let (status, lease_until) = (status.to_string(), updated_at + TaskRow::LEASE);
        let row = LeasedTaskRow {
            id: id.clone(),
            message,
            context,
            status,
            updated_at,
            lease_until,
            body,
        };
        let write =
            Arc::new(TaskWrite { owner: owner.clone(), message, id, row: row.encode_for(owner) });
        match self.task_commits.join(write.clone()).await {
            // Another write has the task's row. This one waits for it alone, and holds up no batch.
            Err(StoreError::Conflict) => self.db.put_if_allowed(&write.row).await,
            outcome => outcome,
        }
    }

    /// Ends a task that this process has only read. It returns false if the task had already ended,
    /// or has been swept since, in which case [`Self::advance_task`] would bring it back.
    pub async fn end_task(&self, owner: &StreamKey, task: TaskRow) -> Result<bool> {
        let sql = "UPDATE delx.tasks SET status = $4, updated_at = $5, body = $6
                   WHERE fleet = $1 AND agent = $2 AND id = $3
                       AND (status = 'working' AND lease_until > $5 OR status = 'input_required')";
        let values = params![task.id, task.status.to_string(), task.updated_at, task.body];
        Ok(self.db.execute(sql, stream_params(owner, values)).await? > 0)
    }

    pub async fn task(
        &self,
        owner: &StreamKey,
        id: &str,
        now: Timestamp,
    ) -> Result<Option<TaskRow>> {
        let sql = TaskRow::select(sql![FROM_OWN_TASKS, "WHERE id = $4"]);
        self.db.first(sql, stream_params(owner, params![now, id])).await
    }

    /// A page of the matching tasks that are older than `before`, newest first, how many tasks match
    /// in all, and whether another page follows. A page has fewer than `limit` if they are large.
    pub async fn tasks(
        &self,
        owner: &StreamKey,
        filter: &TaskFilter,
        before: Option<(Timestamp, String)>,
        limit: u8,
        now: Timestamp,
    ) -> Result<(Vec<TaskRow>, i64, bool)> {
        let matching = sql![
            FROM_OWN_TASKS,
            "WHERE context = coalesce($4, context) AND status = coalesce($5, status)
                 AND updated_at >= $6",
        ];
        let since = filter.updated_since.map_or(0, Timestamp::millis);
        let (context, status) = (filter.context.clone(), filter.status.map(<&str>::from));
        let mut params = stream_params(owner, params![now, context, status, since]);
        let total =
            self.db.first(sql!["SELECT count(*)", matching.clone()], params.clone()).await?;

        let page = sql![
            matching,
            "AND (updated_at, id) < ($7, $8) ORDER BY updated_at DESC, id DESC LIMIT $9",
        ];
        let (time, id) = before.map_or((i64::MAX, String::new()), |(time, id)| (time.millis(), id));
        params.extend(params![time, id]);
        let with_limit = |limit: usize| [params.clone(), params![limit as i64]].concat();
        let sizes = sql!["SELECT CAST(octet_length(body) AS bigint)", page.clone()];
        let sizes: Vec<usize> = self.db.rows(sizes, with_limit(usize::from(limit) + 1)).await?;
        let count = count_within(sizes.iter().copied(), PAGE_BYTES).min(limit.into());
        let rows = self.db.rows(TaskRow::select(page), with_limit(count)).await?;
        Ok((rows, total.unwrap_or(0), count < sizes.len()))
    }

    pub(crate) async fn sweep_tasks(&self, now: Timestamp) -> Result<()> {
        self.db
            .purge("DELETE FROM delx.tasks WHERE updated_at <= $1", params![now - RETENTION])
            .await
    }
}
