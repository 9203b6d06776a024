//! Which version a store's projections are of, and the checks that keep other versions apart.

use std::time::Duration;

use delx_domain::projection::VERSION;
use tokio::time::{Instant, sleep};

use crate::db::{Database, Opening, Param, Row, Transaction, params};
use crate::{Result, Store, StoreError};

pub(crate) const SELECT_STAGE: &str = "SELECT version, stage FROM delx.projections";
const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// How far a store is from holding whole projections of this program's version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Stage {
    /// The store's version is an earlier one. This stage is never stored.
    Outdated,
    /// Rows of an earlier version are being deleted.
    Discarding,
    /// Every row is of this version, and some streams have events left to fold.
    Folding,
    Complete,
}

impl Stage {
    /// Reads the rows of [`SELECT_STAGE`]. A later version is an error, so that two programs never
    /// rebuild against each other.
    pub(crate) fn read(rows: &[Row]) -> Result<Self> {
        let row = rows.first().ok_or_else(|| StoreError::corrupt("no projection version"))?;
        match row.get(0)? {
            VERSION => row.parse(1),
            found if found < VERSION => Ok(Self::Outdated),
            found => Err(StoreError::NewerProjections { found, known: VERSION }),
        }
    }

    pub(crate) fn require_complete(self) -> Result<()> {
        if self == Self::Complete { Ok(()) } else { Err(StoreError::Rebuilding) }
    }
}

impl Database {
    pub(crate) async fn stage(&self) -> Result<Stage> {
        Stage::read(&self.rows(SELECT_STAGE, params![]).await?)
    }

    /// Refuses a store of a later version, and starts the rebuild of one of an earlier version.
    pub(crate) async fn check_version(&self, opening: Opening) -> Result<()> {
        if self.stage().await? == Stage::Outdated && opening != Opening::Untouched {
            self.start_rebuild().await?;
        }
        Ok(())
    }

    /// Raises the store's version to this program's, which stops earlier programs from writing. It
    /// changes one row, so its cost does not grow with the store.
    pub(super) async fn start_rebuild(&self) -> Result<()> {
        let mut tx = self.begin_bulk().await?;
        tx.lock_projections().await?;
        if tx.stage().await? == Stage::Outdated {
            let streams = tx.rows("SELECT fleet FROM delx.streams LIMIT 1", params![]).await?;
            let stage = if streams.is_empty() { Stage::Complete } else { Stage::Discarding };
            let sql = "UPDATE delx.projections SET version = $1, stage = $2";
            tx.execute(sql, params![VERSION, <&str>::from(stage)]).await?;
        }
        tx.commit().await
    }
}

impl Transaction {
    /// The version cannot change while the transaction holds a lock on a head or on the tallies.
    pub(crate) async fn stage(&mut self) -> Result<Stage> {
        Stage::read(&self.rows(SELECT_STAGE, params![]).await?)
    }
}

impl Store {
    /// How long a request waits for a rebuild before it is told to try again.
    pub const REBUILD_WAIT: Duration = Duration::from_secs(1);

    pub async fn is_rebuilding(&self) -> Result<bool> {
        Ok(self.db.stage().await? != Stage::Complete)
    }

    /// Waits up to [`Self::REBUILD_WAIT`] for the projections to be whole.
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

    /// Reads projections outside a [`crate::Record`], which checks the version for itself.
    pub(crate) async fn projection_rows(
        &self,
        sql: &'static str,
        params: Vec<Param>,
    ) -> Result<Vec<Row>> {
        self.wait_for_rebuild().await?;
        let rows = self.db.rows(sql, params).await?;
        // A later release may have taken the store over since the first check.
        self.db.stage().await?.require_complete().map(|()| rows)
    }
}
