//! Keeping a fleet's tallies true when its incidents are replaced.

use delx_domain::StreamKey;

use super::{Rewrite, of};
use crate::db::{Transaction, params};
use crate::tallies::Changes;
use crate::{Result, Store};

/// Counts a stream's stored incidents, or with a `sign` of -1 takes them back.
async fn count(
    tx: &mut Transaction,
    changes: &mut Changes,
    key: &StreamKey,
    sign: i64,
) -> Result<()> {
    let sql = "SELECT state FROM delx.incidents
               WHERE fleet = $1 AND agent = $2 AND active_hour IS NULL
               UNION ALL
               SELECT state FROM delx.incidents
               WHERE fleet = $1 AND agent = $2 AND active_hour IS NOT NULL";
    if !key.agent.is_test_traffic() {
        for row in tx.rows(sql, of(key, params![])).await? {
            changes.of(key.fleet).count(&row.unpack(0)?, sign);
        }
    }
    Ok(())
}

impl Rewrite {
    pub(super) async fn count(&mut self, key: &StreamKey, sign: i64) -> Result<()> {
        count(&mut self.tx, &mut self.corrections, key, sign).await
    }
}

impl Store {
    /// Mends the tallies by how far they were from the incidents at one instant, so that no writer
    /// waits while it counts.
    pub async fn recount(&self) -> Result<()> {
        let mut snapshot = self.db.snapshot().await?;
        snapshot.stage().await?.require_complete()?;
        let mut corrections = Changes::undoing_all(&mut snapshot).await?;
        for row in snapshot.rows("SELECT fleet, spelling FROM delx.streams", params![]).await? {
            count(&mut snapshot, &mut corrections, &row.stream_key()?, 1).await?;
        }
        drop(snapshot);
        Rewrite { corrections, ..self.rewrite().await? }.commit().await
    }
}
