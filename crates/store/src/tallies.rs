//! A fleet's sums over its incidents.
//!
//! Most failures change the same few sums, and a row update for each would be a quarter of what
//! the database does. So a write only logs its changes, in its own transaction. The log is added
//! up in bulk from time to time, and before the sums are read.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use delx_domain::projection::{Tallies, Tally, TallyBucket, TallyKey};
use delx_domain::{Cause, Fingerprint, FleetId};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::db::{Database, Param, Row, Transaction, blocking, params};
use crate::rebuild::Stage;
use crate::tables::{Table, TableRow};
use crate::{Result, StoreError};

/// The two values of `tallies.heading`.
const OPENED: &str = "opened";
const LAST_SEEN: &str = "last_seen";

/// Rows of the log, each from one commit.
const PAGE: i64 = 1_024;
const READERS_PATIENCE: Duration = Duration::from_secs(2);

/// Fleet, controller, period, the failure unless under [`OPENED`], cause, and the counters.
type Line = (i64, String, i64, Option<Fingerprint>, Cause, [i64; 6]);

fn line(fleet: FleetId, key: TallyKey, tally: Tally) -> Line {
    let (period, failure) = match key.bucket {
        TallyBucket::Opened { hour } => (hour, None),
        TallyBucket::LastSeen { day, failure } => (day, Some(failure)),
    };
    (fleet.0, key.controller, period, failure, key.cause, tally.into())
}

fn table_row((fleet, controller, period, failure, cause, counters): Line) -> TableRow {
    let (heading, failure) = failure.as_ref().map_or((OPENED, ""), |it| (LAST_SEEN, it.as_str()));
    let key = params![fleet, controller, heading, period, failure, <&str>::from(cause)];
    (Table::Tallies, key.into_iter().chain(counters.map(Param::from)).collect())
}

pub(crate) fn log_lines(fleet: FleetId, changes: Tallies) -> Result<String> {
    let text = |(key, tally)| Ok(serde_json::to_string(&line(fleet, key, tally))? + "\n");
    changes.into_changes().map(text).collect()
}

/// From the six counters that start at column `first`.
pub(crate) fn read_tally(row: &Row, first: usize) -> Result<Tally> {
    let mut counters = [0; 6];
    for (index, counter) in (first..).zip(&mut counters) {
        *counter = row.get(index)?;
    }
    Ok(counters.into())
}

/// What is yet to be added to each fleet's tallies.
#[derive(Default)]
pub(crate) struct Changes(BTreeMap<FleetId, Tallies>);

impl Changes {
    pub(crate) fn of(&mut self, fleet: FleetId) -> &mut Tallies {
        self.0.entry(fleet).or_default()
    }

    fn add(&mut self, (fleet, controller, period, failure, cause, counters): Line, sign: i64) {
        let heading = match failure {
            None => TallyBucket::Opened { hour: period },
            Some(failure) => TallyBucket::LastSeen { day: period, failure },
        };
        self.of(FleetId(fleet)).add(
            TallyKey { controller, bucket: heading, cause },
            &counters.into(),
            sign,
        );
    }

    fn add_logged(&mut self, lines: &str, sign: i64) -> Result<()> {
        for line in lines.lines() {
            self.add(serde_json::from_str(line)?, sign);
        }
        Ok(())
    }

    /// What would bring every tally to nothing, the logged changes counted.
    pub(crate) async fn undoing_all(snapshot: &mut Transaction) -> Result<Self> {
        let mut changes = Self::default();
        let sql = "SELECT fleet, controller, period, nullif(fingerprint, ''), cause,
                       incidents, resolved, recovery_ms, occurrences, escalated, regressions
                   FROM delx.tallies";
        for row in snapshot.rows(sql, params![]).await? {
            let (failure, counters) = (row.optional(3, Row::parse)?, read_tally(&row, 5)?.into());
            changes
                .add((row.get(0)?, row.get(1)?, row.get(2)?, failure, row.parse(4)?, counters), -1);
        }
        for row in snapshot.rows("SELECT lines FROM delx.tally_log", params![]).await? {
            changes.add_logged(row.get(0)?, -1)?;
        }
        Ok(changes)
    }

    /// Adds these to the tallies, with all that is in the log.
    pub(crate) async fn settle(self, tx: &mut Transaction) -> Result<()> {
        Foreseen { changes: self, ..Foreseen::default() }.settle(tx).await
    }
}

/// The oldest of the log, added up before any lock is taken, so that no write waits for that.
#[derive(Default)]
struct Foreseen {
    changes: Changes,
    /// How often each row's text is counted in `changes`.
    counted: HashMap<String, i64>,
}

impl Foreseen {
    fn from(rows: Vec<Row>) -> Result<Self> {
        let mut foreseen = Self::default();
        for row in rows {
            foreseen.changes.add_logged(row.get(0)?, 1)?;
            *foreseen.counted.entry(row.get(0)?).or_default() += 1;
        }
        Ok(foreseen)
    }

    /// Only what `tx` itself takes out of the log counts in the end, whatever was foreseen.
    async fn settle(self, tx: &mut Transaction) -> Result<()> {
        let Self { mut changes, mut counted } = self;
        let sql = "DELETE FROM delx.tally_log
                   WHERE id BETWEEN (SELECT min(id) FROM delx.tally_log) AND (SELECT max(id) FROM (
                       SELECT id FROM delx.tally_log ORDER BY id LIMIT $1
                   ) AS oldest)
                   RETURNING lines";
        tx.lock_tallies().await?;
        if !has_current_lines(tx.stage().await?) {
            return Err(StoreError::Rebuilding);
        }
        loop {
            let rows = tx.rows(sql, params![PAGE]).await?;
            for row in &rows {
                match counted.get_mut(row.get::<&str>(0)?).filter(|times| **times > 0) {
                    Some(times) => *times -= 1,
                    None => changes.add_logged(row.get(0)?, 1)?,
                }
            }
            if (rows.len() as i64) < PAGE {
                break;
            }
        }
        for (lines, times) in counted.iter().filter(|(_, times)| **times > 0) {
            changes.add_logged(lines, -times)?;
        }
        let lines = changes.0.into_iter().flat_map(|(fleet, tallies)| {
            tallies.into_changes().map(move |(key, tally)| line(fleet, key, tally))
        });
        tx.put(lines.map(table_row).collect()).await
    }
}

/// Until the old rows have been discarded, the log holds lines of an earlier version.
fn has_current_lines(stage: Stage) -> bool {
    matches!(stage, Stage::Folding | Stage::Complete)
}

/// Brings the tallies up to every write that has been acknowledged.
pub(crate) async fn settle(db: &Database) -> Result<()> {
    if !has_current_lines(db.stage().await?) {
        return Ok(());
    }
    let sql = "SELECT lines FROM delx.tally_log ORDER BY id LIMIT $1";
    let oldest = db.rows(sql, params![PAGE]).await?;
    if oldest.is_empty() {
        return Ok(());
    }
    let foreseen = blocking(|| Foreseen::from(oldest)).await?;
    let mut tx = db.begin().await?;
    foreseen.settle(&mut tx).await?;
    tx.commit().await
}

/// Settles in a task of its own. After a failure the log keeps its changes for the next try.
pub(crate) fn settle_aside(db: &Database) -> JoinHandle<()> {
    let db = db.clone();
    tokio::spawn(async move {
        if let Err(error) = settle(&db).await {
            tracing::warn!(%error, "the fleets' sums could not be brought up to date");
        }
    })
}

/// For a reader, who is better served by sums that lag than by none while writes fail or wait.
pub(crate) async fn catch_up(db: &Database) {
    _ = timeout(READERS_PATIENCE, settle_aside(db)).await;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Store;
    use crate::tables::LOG_TALLIES;
    use crate::testing::Scratch;

    #[tokio::test]
    async fn what_was_foreseen_and_then_settled_by_another_counts_once() {
        let scratch = Scratch::new().await.unwrap();
        let db = Store::open(&scratch.location).await.unwrap().db;
        let log = async |incidents: i64| {
            let line = format!(r#"[1,"",0,null,"timeout",[{incidents},0,0,0,0,0]]"#);
            db.execute(LOG_TALLIES, params![line]).await.unwrap()
        };
        log(1).await;
        log(10).await;
        let rows = db.rows("SELECT lines FROM delx.tally_log", params![]).await.unwrap();
        settle(&db).await.unwrap();
        // The first has the very text of one that was foreseen.
        log(10).await;
        log(100).await;

        let mut tx = db.begin().await.unwrap();
        Foreseen::from(rows).unwrap().settle(&mut tx).await.unwrap();
        tx.commit().await.unwrap();
        let sums = scratch.dump("SELECT cause || incidents FROM delx.tallies").await.unwrap();
        assert_eq!(sums, ["timeout121"]);
    }
}
