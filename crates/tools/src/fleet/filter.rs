//! Which part of a fleet a view shows, and a page of the answer.

use std::sync::LazyLock;

use delx_domain::health::Health;
use delx_domain::{Cause, Timestamp};
use delx_store::fleet::{Listing, Slice};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::{Shape, decode};
use crate::{Arguments, Result, schema};

/// Stands in for a controller's label, to mean the whole fleet.
pub(crate) const EVERY_CONTROLLER: &str = "*";

/// The label, unless it means every controller.
pub(crate) fn one_controller(label: String) -> Option<String> {
    (label != EVERY_CONTROLLER).then_some(label)
}

/// Each view reads the fields that make sense for it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Filter {
    #[schemars(length(max = 128), extend("x-name" = true))]
    pub controller: Option<String>,
    #[schemars(range(min = 1, max = 30))]
    pub days: Option<u8>,
    #[schemars(length(max = 200))]
    pub query: Option<String>,
    pub health: Option<Health>,
    pub cause: Option<Cause>,
    #[schemars(range(min = 1, max = 100))]
    pub limit: Option<u8>,
    #[schemars(range(min = 0, max = 1_000_000_000))]
    pub cursor: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub count: usize,
    /// On every page together.
    pub total: i64,
    pub next_cursor: Option<u32>,
}

/// The hours that a view covers, in equal stretches.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub start: Timestamp,
    pub stretch_hours: i64,
    pub stretches: usize,
}

impl Filter {
    /// With the same leniency, limits and messages as a tool's arguments.
    pub fn read(arguments: Arguments) -> Result<Self> {
        static SHAPE: LazyLock<Shape> =
            LazyLock::new(|| Shape::of(schema::of_input::<Filter>().as_value()));
        let filter: Self = decode(&SHAPE.clean(arguments)?.arguments)?;
        Ok(Self { controller: filter.controller.and_then(one_controller), ..filter })
    }

    pub fn days(&self) -> u8 {
        self.days.unwrap_or(7)
    }

    pub fn page_size(&self) -> u32 {
        self.limit.unwrap_or(25).into()
    }

    pub(super) fn slice(&self) -> Slice {
        Slice { skip: self.cursor.unwrap_or(0), take: self.page_size() }
    }

    pub(super) fn window(&self, now: Timestamp) -> Window {
        let stretch_hours = match self.days() {
            ..=2 => 1,
            3..=7 => 6,
            8.. => 24,
        };
        // Whole days agree with failures, which are summed by day. One such day could be a minute.
        let end = if self.days() == 1 { now.hour() + 1 } else { (now.day() + 1) * 24 };
        let hours = i64::from(self.days()) * 24;
        let start = Timestamp::of_hour(end - hours);
        Window { start, stretch_hours, stretches: (hours / stretch_hours) as usize }
    }

    pub(super) fn page<Row, T>(&self, found: Listing<Row>, show: impl Fn(Row) -> T) -> Page<T> {
        let (count, total) = (found.rows.len(), found.total);
        let next = self.slice().skip + count as u32;
        let next_cursor = (i64::from(next) < total).then_some(next);
        Page { items: found.rows.into_iter().map(show).collect(), count, total, next_cursor }
    }
}
