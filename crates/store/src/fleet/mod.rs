//! Reading a fleet as a whole. Nothing here has an index of its own, which every write would pay
//! for, so no statement joins two large tables: each narrows to a page, and then probes by key.

mod failures;
mod record;
mod roster;

use delx_domain::projection::controller_key;
use delx_domain::{FleetId, Timestamp};

pub use self::failures::{Ballot, FailureGroup, GroupFilter, Occurrence, Opened};
pub use self::roster::{Headcount, Member, RosterFilter};
use crate::db::{Param, Row, params};
use crate::{Result, Store};

/// One fleet at one moment, or the part of it that has a controller's label.
pub struct Survey {
    store: Store,
    fleet: FleetId,
    /// Empty for the whole fleet.
    controller: String,
    now: Timestamp,
}

/// Which rows of a list to read.
#[derive(Clone, Copy)]
pub struct Slice {
    pub skip: u32,
    pub take: u32,
}

/// A slice of a list, and how long the list is. Past its end, the length reads as zero.
pub struct Listing<T> {
    pub rows: Vec<T>,
    pub total: i64,
}

impl Store {
    pub fn survey(&self, fleet: FleetId, controller: Option<&str>, now: Timestamp) -> Survey {
        let controller = controller.map(controller_key).unwrap_or_default();
        Survey { store: self.clone(), fleet, controller, now }
    }
}

impl Survey {
    pub async fn fleet_name(&self) -> Result<String> {
        let rows = self.rows("SELECT name FROM delx.fleets WHERE id = $1", params![]).await?;
        rows.first().map_or(Ok(String::new()), |row| row.get(0))
    }

    /// The fleet is `$1`.
    async fn rows(&self, sql: &'static str, rest: Vec<Param>) -> Result<Vec<Row>> {
        self.store.projection_rows(sql, [params![self.fleet], rest].concat()).await
    }

    /// `$2` and `$3` are the slice's length and start, and each row ends with the list's length.
    async fn listing<T>(
        &self,
        sql: &'static str,
        Slice { skip, take }: Slice,
        rest: Vec<Param>,
        read: fn(&Row) -> Result<T>,
    ) -> Result<Listing<T>> {
        let slice = params![i64::from(take), i64::from(skip)];
        let rows = self.rows(sql, [slice, rest].concat()).await?;
        let total = rows.first().map_or(Ok(0), |row| row.get(row.width() - 1))?;
        Ok(Listing { rows: rows.iter().map(read).collect::<Result<_>>()?, total })
    }
}
