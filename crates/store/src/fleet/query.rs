//! The scope that all fleet queries share, and their paging.

use delx_domain::projection::{Incident, controller_key};
use delx_domain::{FleetId, Timestamp};

use crate::sql::{FromRow, Param, Sql, params, row};
use crate::{Result, Store};

/// Queries one fleet as of one time, or only the agents in it that have one controller.
pub struct FleetQuery {
    pub(super) store: Store,
    fleet: FleetId,
    /// The controller's case-folded label. It is empty for the whole fleet.
    pub(super) controller: String,
    pub(super) now: Timestamp,
}

/// Which rows of a list to read.
#[derive(Clone, Copy)]
pub struct Slice {
    pub skip: u32,
    pub take: u32,
}

/// A slice of a list, with the length of the whole list.
pub struct Listing<T> {
    pub rows: Vec<T>,
    /// It is zero if the slice starts past the end of the list.
    pub total: i64,
}

row! {
    /// The length of a whole list, which comes with each row of a slice.
    struct ListLength {
        total: i64,
    }
}

impl Store {
    pub fn fleet_query(
        &self,
        fleet: FleetId,
        controller: Option<&str>,
        now: Timestamp,
    ) -> FleetQuery {
        let controller = controller.map(controller_key).unwrap_or_default();
        FleetQuery { store: self.clone(), fleet, controller, now }
    }
}

impl FleetQuery {
    pub async fn fleet_name(&self) -> Result<String> {
        let mut names = self.rows("SELECT name FROM delx.fleets WHERE id = $1", params![]).await?;
        Ok(names.pop().unwrap_or_default())
    }

    /// Runs a query about this fleet. The fleet is `$1`, and `rest` follows.
    pub(super) async fn rows<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        rest: Vec<Param>,
    ) -> Result<Vec<T>> {
        self.store.projection_rows(sql, [params![self.fleet], rest].concat()).await
    }

    /// Does the same as [`Self::rows`], for a query whose rows also have a column `total`.
    pub(super) async fn listing<T: FromRow>(
        &self,
        sql: Sql,
        rest: Vec<Param>,
    ) -> Result<Listing<T>> {
        let rows: Vec<(T, ListLength)> = self.rows(sql, rest).await?;
        let total = rows.first().map_or(0, |(_, length)| length.total);
        Ok(Listing { rows: rows.into_iter().map(|(row, _)| row).collect(), total })
    }
}

/// The earliest `active_hour` of an incident that is still in its agent's backlog. The backlog
/// counts an incident until the end of the day on which it goes quiet.
pub(super) fn oldest_open_hour(now: Timestamp) -> i64 {
    Timestamp::of_day((now - Incident::QUIET_TIMEOUT).day()).hour()
}
