//! Waiting for a rebuild to finish before projections are read.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::sql::{FromRow, Param, Sql};
use crate::tables::Stage;
use crate::{Result, Store, StoreError};

const POLL_INTERVAL: Duration = Duration::from_millis(25);

impl Store {
    /// How long a request waits for a rebuild before it is told to try again.
    pub const REBUILD_WAIT: Duration = Duration::from_secs(1);

    pub async fn is_rebuilding(&self) -> Result<bool> {
        Ok(self.db.stage().await? != Stage::Complete)
    }

    /// Waits up to [`Self::REBUILD_WAIT`] for the projections to be complete.
    pub async fn wait_for_rebuild(&self) -> Result<()> {
        let deadline = Instant::now() + Self::REBUILD_WAIT;
        while self.is_rebuilding().await? {
            if Instant::now() >= deadline {
                return Err(StoreError::Rebuilding);
            }
            sleep(POLL_INTERVAL).await;
        }
        Ok(())
    }

    /// Runs a query on projections, and fails unless they are complete and of this version. Queries
    /// through a [`crate::Record`] do not need this, since loading the record made the same check.
    pub(crate) async fn projection_rows<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        params: Vec<Param>,
    ) -> Result<Vec<T>> {
        self.wait_for_rebuild().await?;
        let rows: Vec<Result<T>> = self.db.rows(sql, params).await?;
        // A later release may have taken the store over since the first check. That is then the
        // error to report, and not that its rows cannot be read.
        self.db.stage().await?.require_complete()?;
        rows.into_iter().collect()
    }
}
