//! The periodic clean-up of rows that have outlived their use. Each feature's module has its own
//! retention.

use std::time::Duration;

use delx_domain::Timestamp;

use crate::sql::{params, sql};
use crate::{Result, Store, tallies};

/// How long a row may be overdue before a process that is not a server stops to sweep. It also keeps a
/// replica whose clock is ahead from deleting an index entry that another still lists.
const GRACE: Duration = Duration::from_hours(1);
/// How many commits the tally log may hold before such a process sweeps.
const MAX_TALLY_LOG: i64 = 256;

/// The index entries that lapsed before `$1`. The list of indexes must match `bookmarks_lapsing`.
const LAPSED_ENTRIES: &str = "FROM delx.bookmarks
    WHERE shelf IN ('memory', 'hive', 'question', 'delivered') AND lapses_at <= $1";
/// The lessons that expired before `$1`. Naming the fleets lets the index by fleet and expiry serve.
const EXPIRED_LESSONS: &str =
    "FROM delx.lessons WHERE fleet IN (SELECT id FROM delx.fleets) AND expires_at <= $1";
const EXPIRED_TERMS: &str = "FROM delx.shared_terms WHERE expires_at <= $1";

impl Store {
    /// Deletes the rows that have outlived their retention, and applies the tally log.
    pub async fn sweep(&self, now: Timestamp) -> Result<()> {
        self.sweep_replies(now).await?;
        tallies::apply_log(&self.db).await?;
        for rows in [LAPSED_ENTRIES, EXPIRED_TERMS, EXPIRED_LESSONS] {
            self.db.purge(sql!["DELETE", rows], params![now - GRACE]).await?;
        }
        self.sweep_quotas(now).await?;
        self.sweep_calls(now).await?;
        self.sweep_owed_briefs(now).await?;
        self.sweep_recent_steps(now).await?;
        self.sweep_working_states(now).await?;
        self.sweep_failed_spans(now).await?;
        self.sweep_tasks(now).await?;
        self.sweep_task_webhooks().await?;
        self.sweep_alerts(now).await
    }

    /// Sweeps if enough is overdue, for a store that no server looks after. Otherwise it only reads.
    pub async fn sweep_if_due(&self, now: Timestamp) -> Result<()> {
        let is_due = sql![
            "SELECT CAST(1 AS bigint) WHERE EXISTS (SELECT 1 FROM delx.idempotency WHERE expires_at <= $1)
             OR EXISTS (SELECT 1 FROM delx.recent_steps WHERE expires_at <= $1)
             OR EXISTS (SELECT 1 FROM delx.working_states WHERE expires_at <= $1)
             OR coalesce((SELECT max(id) FROM delx.tally_log) - (SELECT min(id) FROM delx.tally_log), 0) >= $2
             OR EXISTS (SELECT 1",
            LAPSED_ENTRIES,
            ") OR EXISTS (SELECT 1",
            EXPIRED_LESSONS,
            ")",
        ];
        match self.db.first::<i64>(is_due, params![now - GRACE, MAX_TALLY_LOG]).await? {
            Some(_) => self.sweep(now).await,
            None => Ok(()),
        }
    }
}
