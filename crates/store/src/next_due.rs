//! When the store next has work for a server's background tasks, so that they need not poll it meanwhile.

use delx_domain::Timestamp;
use delx_domain::projection::Session;

use crate::db::Database;
use crate::sql::params;
use crate::{Result, Store};

impl Store {
    /// The earliest time at which a heartbeat is overdue, an alert is to be sent, a queued call is to be
    /// run or a session may be about to go idle. It is `None` if nothing waits.
    ///
    /// For an embedded store it is always `now`: hooks write to it with no request to a server, and
    /// asking it keeps nothing awake.
    pub async fn next_due(&self, now: Timestamp) -> Result<Option<Timestamp>> {
        if matches!(self.db, Database::Sqlite(_)) {
            return Ok(Some(now));
        }
        let sql = "SELECT due_at FROM (
                       SELECT min(watch_at) AS due_at FROM delx.pulses WHERE watch_at IS NOT NULL
                       UNION ALL SELECT min(o.due_at) FROM delx.outbox o
                           JOIN delx.webhooks w ON w.id = o.webhook WHERE o.due_at IS NOT NULL
                       UNION ALL SELECT $1 WHERE EXISTS (SELECT 1 FROM delx.queued_calls) OR EXISTS (
                           SELECT 1 FROM delx.webhooks w JOIN delx.sessions s USING (fleet, agent)
                           WHERE w.watches_expiry = 1 AND s.active_hour >= $2
                       )
                   ) AS waiting WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1";
        self.db.first(sql, params![now, (now - Session::IDLE_TIMEOUT).hour()]).await
    }
}
