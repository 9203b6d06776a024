//! How many calls each fleet made, by hour, tool and latency.

use std::time::Duration;

use delx_domain::{FleetId, Timestamp};

use crate::sql::{TableRow, params, row};
use crate::tables::CallsRow;
use crate::{Result, Store};

const RETENTION: Duration = Duration::from_hours(8 * 24);

row! {
    /// How many calls to one tool fell into one latency bucket.
    pub struct CallCount {
        pub tool: String,
        /// The upper bound of the bucket. The lower bound is that of the next quicker bucket.
        pub within_ms: i64,
        pub succeeded: i64,
        pub failed: i64,
    }
}

impl Store {
    /// Adds to the counts of the current hour. `counts` must be sorted by fleet, tool and bucket,
    /// with no key twice, or two replicas can deadlock.
    pub async fn add_calls(&self, counts: Vec<(FleetId, CallCount)>, now: Timestamp) -> Result<()> {
        let to_row = |(fleet, CallCount { tool, within_ms, succeeded, failed })| {
            CallsRow { fleet, hour: now.hour(), tool, within_ms, succeeded, failed }.encode()
        };
        let rows: Vec<_> = counts.into_iter().map(to_row).collect();
        let mut tx = self.db.begin().await?;
        tx.put(rows).await?;
        tx.commit().await
    }

    /// Sums a fleet's calls from the start of the hour of `since`, sorted by tool and then bucket.
    pub async fn calls(&self, fleet: FleetId, since: Timestamp) -> Result<Vec<CallCount>> {
        let sql = "SELECT tool, within_ms, CAST(sum(succeeded) AS bigint) AS succeeded,
                       CAST(sum(failed) AS bigint) AS failed
                   FROM delx.calls WHERE fleet = $1 AND hour >= $2
                   GROUP BY tool, within_ms ORDER BY tool, within_ms";
        self.db.rows(sql, params![fleet, since.hour()]).await
    }

    pub(crate) async fn sweep_calls(&self, now: Timestamp) -> Result<()> {
        let oldest = (now - RETENTION).hour();
        self.db.purge("DELETE FROM delx.calls WHERE hour < $1", params![oldest]).await
    }
}
