//! The operator's changes to whole streams: rebuilding, erasing and importing.
//!
//! Each holds its streams' locks in one transaction of its own, so it is safe beside a running
//! server, and happens whole or not at all.

mod beats;
mod erase;
mod import;
mod recount;

use delx_domain::chain::{Head, StoredEvent};
use delx_domain::{Position, StreamKey};
pub use erase::Erased;
pub use import::{Import, Imported};

use crate::db::{Param, Part, Transaction, params};
use crate::history::{PAGE, PAGE_AFTER, links};
use crate::record::{SELECT_HEAD, read_head};
use crate::replay::Replay;
use crate::rows::Rows;
use crate::tallies::Changes;
use crate::{Result, Store, Upcast};

const CLEAR_PROJECTIONS: &[&str] = &[
    "DELETE FROM delx.sessions WHERE fleet = $1 AND agent = $2",
    "DELETE FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND active_hour IS NULL",
    "DELETE FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND active_hour IS NOT NULL",
    "DELETE FROM delx.votes WHERE fleet = $1 AND agent = $2",
    "DELETE FROM delx.lessons WHERE fleet = $1 AND agent = $2",
    "DELETE FROM delx.bookmarks WHERE fleet = $1 AND agent = $2",
    "DELETE FROM delx.segments WHERE fleet = $1 AND agent = $2",
];

/// Dropped without [`Rewrite::commit`], it changes nothing.
pub struct Rewrite {
    tx: Transaction,
    corrections: Changes,
    has_blanked: bool,
    upcast: Upcast,
}

impl Store {
    pub async fn rewrite(&self) -> Result<Rewrite> {
        Ok(Rewrite {
            tx: self.db.begin_bulk().await?,
            corrections: Changes::default(),
            has_blanked: false,
            upcast: self.upcast,
        })
    }

    /// Rewrites SQLite's files without the bytes that erased rows left in them.
    pub async fn scrub(&self) -> Result<()> {
        self.db.scrub().await
    }
}

fn of(key: &StreamKey, rest: Vec<Param>) -> Vec<Param> {
    [params![key.fleet, &key.agent], rest].concat()
}

impl Rewrite {
    pub async fn commit(mut self) -> Result<()> {
        self.corrections.settle(&mut self.tx).await?;
        if self.has_blanked {
            // A tally of nothing would still show an erased controller's label.
            self.tx.execute("DELETE FROM delx.tallies WHERE incidents = 0", params![]).await?;
        }
        self.tx.commit().await
    }

    /// If so, [`Store::scrub`] should follow the commit.
    pub fn has_blanked(&self) -> bool {
        self.has_blanked
    }

    /// Locks a stream, and gives its head if it exists. It fails during a rebuild of the store.
    async fn lock(&mut self, key: &StreamKey) -> Result<Option<Head>> {
        self.tx.lock_head(key).await?;
        self.tx.stage().await?.require_complete()?;
        self.tx.rows(SELECT_HEAD, of(key, params![])).await?.first().map(read_head).transpose()
    }

    async fn page(
        &mut self,
        key: &StreamKey,
        head: &Head,
        after: Position,
        last: Position,
    ) -> Result<Vec<StoredEvent>> {
        links(head, &self.tx.rows(PAGE_AFTER, of(key, params![after, last, PAGE])).await?)
    }

    async fn put(&mut self, rows: &mut Rows) -> Result<()> {
        self.tx.put(std::mem::take(&mut rows.rows)).await
    }

    /// Makes a stream's projections afresh from its events. It trusts none of the old ones, so
    /// the fleet's tallies are left to [`Store::recount`].
    pub async fn rebuild(&mut self, key: &StreamKey) -> Result<()> {
        let Some(head) = self.lock(key).await? else { return Ok(()) };
        self.replay(key, &head).await
    }

    /// [`Self::replay`] for a stream whose events have changed, with its fleet's tallies.
    async fn refold(&mut self, key: &StreamKey, head: &Head) -> Result<()> {
        self.count(key, -1).await?;
        self.replay(key, head).await?;
        self.count(key, 1).await
    }

    /// Replaces the projections of a locked stream, and stores `head` as its end.
    async fn replay(&mut self, key: &StreamKey, head: &Head) -> Result<()> {
        for sql in CLEAR_PROJECTIONS {
            self.tx.execute(sql, of(key, params![])).await?;
        }
        let revision = self.tx.lock_head(key).await?;
        let mut replay = Replay::start(key.clone(), head.clone(), revision, self.upcast);
        while replay.events_left() > 0 {
            // The caller corrects the tallies from the stored incidents, so no page logs its own.
            let Part { head, rows, .. } = replay.fold_page(&mut self.tx).await?;
            self.tx.put(head.into_iter().chain(rows).collect()).await?;
        }
        Ok(())
    }
}
