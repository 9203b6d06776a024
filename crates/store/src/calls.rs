//! How many calls each fleet made, by hour, tool and latency.

use std::time::Duration;

use delx_domain::{FleetId, Timestamp};

use crate::db::{Row, params};
use crate::tables::Table;
use crate::{Result, Store};

/// The calls to one tool that took no longer than `within_ms`, and longer than the bound below it.
pub struct CallCount {
    pub tool: String,
    pub within_ms: i64,
    pub succeeded: i64,
    pub failed: i64,
}

impl CallCount {
    const RETENTION: Duration = Duration::from_hours(8 * 24);
}

impl Store {
    /// `counts` are in the order of their keys, each once, so that two replicas never deadlock.
    pub async fn add_calls(&self, counts: Vec<(FleetId, CallCount)>, now: Timestamp) -> Result<()> {
        let row = |(fleet, CallCount { tool, within_ms, succeeded, failed })| {
            (Table::Calls, params![fleet, now.hour(), tool, within_ms, succeeded, failed])
        };
        let rows: Vec<_> = counts.into_iter().map(row).collect();
        let mut tx = self.db.begin().await?;
        tx.put(rows).await?;
        tx.commit().await
    }

    /// From the start of the hour of `since`, by tool and then from the quickest.
    pub async fn calls(&self, fleet: FleetId, since: Timestamp) -> Result<Vec<CallCount>> {
        let sql =
            "SELECT tool, within_ms, CAST(sum(succeeded) AS bigint), CAST(sum(failed) AS bigint)
                   FROM delx.calls WHERE fleet = $1 AND hour >= $2
                   GROUP BY tool, within_ms ORDER BY tool, within_ms";
        let read = |row: &Row| {
            Ok(CallCount {
                tool: row.get(0)?,
                within_ms: row.get(1)?,
                succeeded: row.get(2)?,
                failed: row.get(3)?,
            })
        };
        self.db.rows(sql, params![fleet, since.hour()]).await?.iter().map(read).collect()
    }

    pub(crate) async fn sweep_calls(&self, now: Timestamp) -> Result<()> {
        let oldest = (now - CallCount::RETENTION).hour();
        self.db.purge("DELETE FROM delx.calls WHERE hour < $1", params![oldest]).await
    }
}
