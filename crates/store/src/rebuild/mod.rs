//! Rebuilding every projection from the events, after the projection version has changed.
//!
//! The work is a series of short transactions, and all its progress is in the database. So it can
//! be stopped at any point, and any number of processes can carry it on at once.

mod discard;
mod stage;

use std::sync::Arc;
use std::time::Duration;

use delx_domain::projection::VERSION;
use delx_domain::{AgentId, FleetId, StreamKey};
pub(crate) use stage::{SELECT_STAGE, Stage};
use tokio::time::sleep;

use crate::db::params;
use crate::history::PAGE;
use crate::replay::{Replay, select_progress};
use crate::{Result, Store, StoreError, tallies};

/// The most streams that share one step, which many short streams would otherwise each pay for.
const STREAMS_PER_STEP: i64 = 32;
/// Between steps, so that another process that waits for SQLite's write lock gets it.
const STEP_PAUSE: Duration = Duration::from_millis(2);
/// After another process has stored the same page first, so that the two stop repeating each other.
const CONFLICT_PAUSE: Duration = Duration::from_millis(50);

/// One process's share of a rebuild.
pub struct Rebuild {
    store: Store,
    /// The streams up to this one are finished or left to another process, so a step skips them.
    after: Option<StreamKey>,
}

impl Store {
    pub fn rebuild(&self) -> Rebuild {
        Rebuild { store: self.clone(), after: None }
    }
}

impl Rebuild {
    /// Works until the projections are whole. It may be dropped at any point.
    pub async fn finish(mut self) -> Result<()> {
        while self.step().await? {
            sleep(STEP_PAUSE).await;
        }
        Ok(())
    }

    /// Does a bounded piece of the work. False when there was none left.
    pub async fn step(&mut self) -> Result<bool> {
        let db = &self.store.db;
        let outcome = match db.stage().await? {
            Stage::Outdated => db.start_rebuild().await,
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
        let sql = select_progress!(
            "WHERE (fleet, agent) > ($1, $2) AND folded_through < position
             ORDER BY fleet, agent LIMIT $3"
        );
        let fleet = self.after.as_ref().map_or(FleetId(0), |key| key.fleet);
        let agent = self.after.as_ref().map(|key| &key.agent).map_or("", AgentId::folded);

        let mut snapshot = db.snapshot().await?;
        let due = match snapshot.stage().await? {
            Stage::Folding => snapshot.rows(sql, params![fleet, agent, STREAMS_PER_STEP]).await?,
            _ => return snapshot.commit().await,
        };
        let (mut parts, mut finished, mut events) = (Vec::new(), Vec::new(), 0);
        for row in &due {
            let mut replay = Replay::resume(row, *upcast)?;
            events += replay.events_left();
            parts.push(Arc::new(replay.fold_page(&mut snapshot).await?));
            finished.push(replay.events_left() == 0);
            if events >= PAGE {
                break;
            }
        }
        snapshot.commit().await?;
        if parts.is_empty() {
            // Only a search from the first stream shows that none is left.
            return if self.after.take().is_none() { self.complete().await } else { Ok(()) };
        }

        let stored = db.put_each(&parts).await?;
        // Only the last stream of a step can have pages left.
        for ((part, is_stored), is_finished) in parts.iter().zip(&stored).zip(finished) {
            if is_finished || !is_stored {
                self.after = Some(part.stream.clone());
            }
        }
        if stored.contains(&true) { tallies::settle(db).await } else { Err(StoreError::Conflict) }
    }

    async fn complete(&self) -> Result<()> {
        let sql = "UPDATE delx.projections SET stage = $2 WHERE version = $1";
        self.store.db.execute(sql, params![VERSION, <&str>::from(Stage::Complete)]).await.map(drop)
    }
}
