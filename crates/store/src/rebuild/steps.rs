//! Starting a rebuild, and carrying it on one bounded step at a time.

use std::sync::Arc;
use std::time::Duration;

use delx_domain::projection::VERSION;
use delx_domain::{AgentId, FleetId, StreamKey};
use tokio::time::sleep;

use super::discard;
use crate::db::Database;
use crate::replay::Replay;
use crate::sql::{FromRow, Row, params};
use crate::tables::{EVENT_PAGE_SIZE, Stage, StreamRow};
use crate::{Result, Store, StoreError, tallies};

/// The most streams that share one step, so that short streams do not need a transaction each.
const STREAMS_PER_STEP: i64 = 32;
/// The pause between steps, in which another process that waits for SQLite's write lock gets it.
const STEP_PAUSE: Duration = Duration::from_millis(2);
/// The pause after another process has stored the same page first, so that the two processes stop
/// repeating each other's work.
const CONFLICT_PAUSE: Duration = Duration::from_millis(50);

/// One process's share of a rebuild.
pub struct Rebuild {
    store: Store,
    /// The streams up to this one are finished or left to another process, so a step skips them.
    after: Option<StreamKey>,
}

impl Store {
    /// Prepares to bring the projections up to date, a step at a time.
    pub fn rebuild(&self) -> Rebuild {
        Rebuild { store: self.clone(), after: None }
    }
}

/// Raises an outdated store's projection version to this program's, which stops earlier programs
/// from writing. It changes one row, so its cost does not grow with the store.
pub(crate) async fn start_rebuild(db: &Database) -> Result<()> {
    let mut tx = db.begin_bulk().await?;
    tx.lock_projections().await?;
    if tx.stage().await? == Stage::Outdated {
        let any_stream: Option<FleetId> =
            tx.first("SELECT fleet FROM delx.streams LIMIT 1", params![]).await?;
        let stage = if any_stream.is_some() { Stage::Discarding } else { Stage::Complete };
        let sql = "UPDATE delx.projections SET version = $1, stage = $2";
        tx.execute(sql, params![VERSION, stage]).await?;
    }
    tx.commit().await
}

impl Rebuild {
    /// Works until the projections are complete. The future may be dropped at any point.
    pub async fn finish(mut self) -> Result<()> {
        while self.step().await? {
            sleep(STEP_PAUSE).await;
        }
        Ok(())
    }

    /// Does a bounded piece of the work. It returns false if there was none left.
    pub async fn step(&mut self) -> Result<bool> {
        let db = &self.store.db;
        let outcome = match db.stage().await? {
            Stage::Outdated => start_rebuild(db).await,
            Stage::Discarding => discard::step(db).await,
            Stage::Folding => self.fold().await,
            Stage::Complete => return Ok(false),
        };
        match outcome {
            Err(StoreError::Conflict) => sleep(CONFLICT_PAUSE).await,
            outcome => outcome?,
        }
        Ok(true)
    }

    /// Folds about a page of events. It reads and folds with no lock held, and then stores the
    /// result as a call does: only if the head's revision is still the one that it read.
    async fn fold(&mut self) -> Result<()> {
        let Store { db, upcast, .. } = &self.store;
        let sql = StreamRow::select(
            ", fleet FROM delx.streams
             WHERE (fleet, agent) > ($1, $2) AND folded_through < position
             ORDER BY fleet, agent LIMIT $3",
        );
        let fleet = self.after.as_ref().map_or(FleetId(0), |key| key.fleet);
        let agent = self.after.as_ref().map(|key| &key.agent).map_or("", AgentId::folded);

        let mut snapshot = db.snapshot().await?;
        let unfinished: Vec<UnfinishedStream> = match snapshot.stage().await? {
            Stage::Folding => snapshot.rows(sql, params![fleet, agent, STREAMS_PER_STEP]).await?,
            _ => return snapshot.commit().await,
        };
        let (mut writes, mut finished, mut events) = (Vec::new(), Vec::new(), 0);
        for UnfinishedStream { fleet, row } in &unfinished {
            let mut replay = Replay::resume(*fleet, row, *upcast)?;
            events += replay.events_left();
            writes.push(Arc::new(replay.fold_page(&mut snapshot).await?));
            finished.push(replay.events_left() == 0);
            if events >= EVENT_PAGE_SIZE {
                break;
            }
        }
        snapshot.commit().await?;
        if writes.is_empty() {
            // Only a search that began at the first stream shows that no stream is left.
            return if self.after.take().is_none() { self.complete().await } else { Ok(()) };
        }

        let stored = db.commit_batch(&writes).await?;
        // Only the last stream of a step can have pages left.
        for ((write, is_stored), is_finished) in writes.iter().zip(&stored).zip(finished) {
            if is_finished || !is_stored {
                self.after = Some(write.stream.clone());
            }
        }
        if stored.contains(&true) {
            tallies::apply_log(db).await
        } else {
            Err(StoreError::Conflict)
        }
    }

    async fn complete(&self) -> Result<()> {
        let sql = "UPDATE delx.projections SET stage = $2 WHERE version = $1";
        self.store.db.execute(sql, params![VERSION, Stage::Complete]).await.map(drop)
    }
}

/// The head of a stream that has events left to fold.
struct UnfinishedStream {
    fleet: FleetId,
    row: StreamRow,
}

impl FromRow for UnfinishedStream {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self { fleet: row.get("fleet")?, row: StreamRow::from_row(row)? })
    }
}
