//! The `projections` table, whose one row says which version a store's projections are of.

use delx_domain::projection::VERSION;

use crate::sql::{Param, Sql, row};
use crate::{Result, StoreError};

row! {
    /// The version of a store's projections, and how far their rebuild has come.
    pub(crate) struct ProjectionVersionRow {
        version: i64,
        /// This is kept as text, since another version may have stages that this one does not know.
        stage: String,
    }
}

impl ProjectionVersionRow {
    pub(crate) fn select_one() -> Sql {
        Self::select("FROM delx.projections")
    }
}

/// How far a store is from holding complete projections of this program's version.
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
    /// The stage that the table's row stands for. A later version is an error, so that two programs
    /// never rebuild against each other.
    pub(crate) fn of(row: Option<ProjectionVersionRow>) -> Result<Self> {
        let row = row.ok_or_else(|| StoreError::corrupt("no projection version"))?;
        match row.version {
            VERSION => row.stage.parse().map_err(StoreError::corrupt),
            found if found < VERSION => Ok(Self::Outdated),
            found => Err(StoreError::NewerProjections { found, known: VERSION }),
        }
    }

    pub(crate) fn require_complete(self) -> Result<()> {
        if self == Self::Complete { Ok(()) } else { Err(StoreError::Rebuilding) }
    }
}

impl From<Stage> for Param {
    fn from(stage: Stage) -> Self {
        <&str>::from(stage).into()
    }
}
