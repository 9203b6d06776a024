//! Keeping a fleet's tallies true when its incidents are replaced.

use std::collections::BTreeMap;

use delx_domain::projection::{Heading, Tallies, TallyKey};
use delx_domain::{FleetId, StreamKey};

use super::{Rewrite, of};
use crate::db::{Row, Transaction, params};
use crate::fleet::read_tally;
use crate::rows::{OPENED, tally_row};
use crate::{Result, Store};

/// What is yet to be added to each fleet's tallies.
#[derive(Default)]
pub(super) struct Corrections(BTreeMap<FleetId, Tallies>);

impl Corrections {
    /// Counts a stream's stored incidents, or with a `sign` of -1 takes them back.
    async fn count(&mut self, tx: &mut Transaction, key: &StreamKey, sign: i64) -> Result<()> {
        let sql = "SELECT state FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND active_hour IS NULL
                   UNION ALL
                   SELECT state FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND active_hour IS NOT NULL";
        if !key.agent.is_test_traffic() {
            for row in tx.rows(sql, of(key, params![])).await? {
                self.0.entry(key.fleet).or_default().count(&row.json(0)?, sign);
            }
        }
        Ok(())
    }

    /// Live writes want the same rows, so these are written together and last.
    pub(super) async fn write(self, tx: &mut Transaction) -> Result<()> {
        let rows = self.0.into_iter().flat_map(|(fleet, tallies)| {
            tallies.into_changes().map(move |(key, tally)| tally_row(fleet, key, tally))
        });
        tx.put(rows.collect::<Vec<_>>().iter().collect()).await
    }
}

impl Rewrite {
    pub(super) async fn count(&mut self, key: &StreamKey, sign: i64) -> Result<()> {
        self.corrections.count(&mut self.tx, key, sign).await
    }
}

impl Store {
    /// Mends the tallies by how far they were from the incidents at one instant, so that no writer
    /// waits while it counts.
    pub async fn recount(&self) -> Result<()> {
        let (mut snapshot, mut corrections) = (self.db.snapshot().await?, Corrections::default());
        let sql = "SELECT fleet, controller, heading, period, fingerprint, cause,
                       incidents, resolved, recovery_ms, occurrences, escalated, regressions
                   FROM delx.tallies";
        for row in snapshot.rows(sql, params![]).await? {
            let tallies = corrections.0.entry(FleetId(row.get(0)?)).or_default();
            tallies.add(read_tally_key(&row)?, &read_tally(&row, 6)?, -1);
        }
        for row in snapshot.rows("SELECT fleet, spelling FROM delx.streams", params![]).await? {
            corrections.count(&mut snapshot, &row.stream_key()?, 1).await?;
        }
        drop(snapshot);
        Rewrite { corrections, ..self.rewrite().await? }.commit().await
    }
}

fn read_tally_key(row: &Row) -> Result<TallyKey> {
    let heading = match row.get(2)? {
        OPENED => Heading::Opened { hour: row.get(3)? },
        _ => Heading::LastSeen { day: row.get(3)?, failure: row.parse(4)? },
    };
    Ok(TallyKey { controller: row.get(1)?, heading, cause: row.parse(5)? })
}
