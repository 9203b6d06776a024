//! The operator's changes to whole streams: rebuilding, erasing and importing.
//!
//! Each holds its streams' locks in one transaction of its own, so it is safe beside a running
//! server, and happens whole or not at all.

mod beats;
mod erase;
mod import;
mod recount;

use std::ops::RangeInclusive;

use delx_domain::chain::{Head, Link};
use delx_domain::projection::Projections;
use delx_domain::{Position, StreamKey};
pub use erase::Erased;
pub use import::{Import, Imported};

use crate::db::{Param, Row, Transaction, params};
use crate::history::{PAGE, PAGE_AFTER, links};
use crate::record::read_head;
use crate::rows::Rows;
use crate::tallies::Changes;
use crate::{Result, Store};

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
}

impl Store {
    pub async fn rewrite(&self) -> Result<Rewrite> {
        Ok(Rewrite {
            tx: self.db.begin_bulk().await?,
            corrections: Changes::default(),
            has_blanked: false,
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

    /// Locks a stream, and gives its head if it exists.
    async fn lock(&mut self, key: &StreamKey) -> Result<Option<Head>> {
        self.tx.lock_head(key).await?;
        let sql = "SELECT spelling, stream_id, position, hash FROM delx.streams WHERE fleet = \
                   $1 AND agent = $2";
        self.tx.rows(sql, of(key, params![])).await?.first().map(read_head).transpose()
    }

    async fn page(
        &mut self,
        key: &StreamKey,
        head: &Head,
        after: Position,
        last: Position,
    ) -> Result<Vec<Link>> {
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
        let sql = "SELECT first_position, last_position FROM delx.unverified_imports WHERE \
                   fleet = $1 AND agent = $2";
        let range = |row: &Row| Ok(row.get(0)?..=row.get(1)?);
        let unverified = self
            .tx
            .rows(sql, of(key, params![]))
            .await?
            .iter()
            .map(range)
            .collect::<Result<Vec<RangeInclusive<_>>>>()?;

        let (mut view, mut rows, mut position) =
            (Projections::default(), Rows::new(key.clone()), 0);
        loop {
            let page = self.page(key, head, position, head.position).await?;
            let Some(last) = page.last() else { break };
            position = last.header.position;
            for link in &page {
                view.apply(&link.header, link.event()?.as_ref());
            }
            rows.segments(&page);
            rows.drain(&mut view, &unverified)?;
            self.put(&mut rows).await?;
        }
        self.replay_beats(key, &mut view).await?;
        // A new revision, so that a call which read the old projections cannot put them back.
        rows.rows.push(rows.head(self.tx.lock_head(key).await?, head, &view)?);
        view.sessions.values().try_for_each(|session| rows.session(session))?;
        rows.incidents(&view, 0)?;
        self.put(&mut rows).await
    }
}
