//! A fleet's incidents: summed over time, grouped by failure, and what was tried on them.

use delx_domain::projection::{Incident, Tally, Vote};
use delx_domain::{AgentId, Cause, Fingerprint};

use super::{Listing, Slice, Survey};
use crate::db::{Row, params};
use crate::tallies::{self, read_tally};
use crate::{Result, StoreError};

/// The six counters of a tally, summed.
macro_rules! sums {
    () => {
        "CAST(sum(incidents) AS bigint) AS incidents, CAST(sum(resolved) AS bigint) AS resolved,
         CAST(sum(recovery_ms) AS bigint) AS recovery_ms,
         CAST(sum(occurrences) AS bigint) AS occurrences,
         CAST(sum(escalated) AS bigint) AS escalated,
         CAST(sum(regressions) AS bigint) AS regressions"
    };
}

/// The rows of one failure, without those of [`AgentId::is_test_traffic`].
macro_rules! of_failure {
    ($fingerprint:literal) => {
        concat!(
            " WHERE fleet = $1 AND fingerprint = ",
            $fingerprint,
            " AND agent NOT LIKE 'qa-%' AND agent NOT LIKE 'smoke-%' "
        )
    };
}

/// The incidents of one cause that opened in one stretch of time.
pub struct Opened {
    /// Counted from 0.
    pub stretch: usize,
    pub cause: Cause,
    pub tally: Tally,
}

#[derive(Default)]
pub struct GroupFilter<'a> {
    /// Incidents last seen before this day are left out.
    pub first_day: i64,
    pub cause: Option<Cause>,
    pub failure: Option<&'a Fingerprint>,
}

pub struct FailureGroup {
    pub tally: Tally,
    pub last_day: i64,
    /// The incident whose words stand for the group.
    pub example: Occurrence,
}

pub struct Occurrence {
    pub agent: AgentId,
    pub incident: Incident,
}

/// One vote, with how many agents cast it, and one of them.
pub struct Ballot {
    pub vote: Vote,
    pub voters: u32,
    pub voter: AgentId,
}

fn read_occurrence(row: &Row) -> Result<Occurrence> {
    Ok(Occurrence { agent: row.parse(0)?, incident: row.unpack(1)? })
}

impl Survey {
    /// The most incidents of one failure that [`Self::occurrences`] lists.
    pub const OCCURRENCES_LIMIT: i64 = 10_000;
    /// The most votes on one failure that [`Self::ballots`] counts.
    const VOTES_LIMIT: i64 = 2_000;

    /// From `first_hour` on, in stretches of `hours`.
    pub async fn opened(&self, first_hour: i64, hours: i64) -> Result<Vec<Opened>> {
        let sql = concat!(
            "SELECT (period - $3) / $4, cause, ",
            sums!(),
            " FROM delx.tallies
              WHERE fleet = $1 AND controller = $2 AND heading = 'opened' AND period >= $3
                  AND incidents > 0
              GROUP BY 1, 2"
        );
        let read = |row: &Row| {
            Ok(Opened { stretch: row.index(0)?, cause: row.parse(1)?, tally: read_tally(row, 2)? })
        };
        tallies::catch_up(&self.store.db).await;
        let params = params![self.controller.as_str(), first_hour, hours];
        self.rows(sql, params).await?.iter().map(read).collect()
    }

    /// The failure with the most incidents first, and then the one reported most.
    pub async fn failures(
        &self,
        filter: GroupFilter<'_>,
        slice: Slice,
    ) -> Result<Listing<FailureGroup>> {
        let sql = concat!(
            "SELECT (SELECT agent FROM delx.incidents",
            of_failure!("page.fingerprint"),
            "        ORDER BY agent DESC, first_position DESC LIMIT 1),
                 (SELECT state FROM delx.incidents",
            of_failure!("page.fingerprint"),
            "     ORDER BY agent DESC, first_position DESC LIMIT 1),
                 incidents, resolved, recovery_ms, occurrences, escalated, regressions,
                 last_day, total
             FROM (SELECT fingerprint, ",
            sums!(),
            ", max(period) AS last_day, count(*) OVER () AS total
                   FROM delx.tallies
                   WHERE fleet = $1 AND controller = $4 AND heading = 'last_seen' AND period >= $5
                       AND incidents > 0
                       AND ($6 = '' OR cause = $6) AND ($7 = '' OR fingerprint = $7)
                   GROUP BY fingerprint ORDER BY 2 DESC, 5 DESC, 1 LIMIT $2 OFFSET $3) AS page
             ORDER BY incidents DESC, occurrences DESC, fingerprint"
        );
        tallies::catch_up(&self.store.db).await;
        let cause = filter.cause.map_or("", <&str>::from);
        let failure = filter.failure.map_or("", Fingerprint::as_str);
        let params = params![self.controller.as_str(), filter.first_day, cause, failure];
        self.listing(sql, slice, params, |row| {
            let (example, tally) = (read_occurrence(row)?, read_tally(row, 2)?);
            Ok(FailureGroup { tally, last_day: row.get(8)?, example })
        })
        .await
    }

    /// A failure's incidents in the whole fleet: escalated, then unresolved, then the newest.
    pub async fn occurrences(
        &self,
        failure: &Fingerprint,
        slice: Slice,
    ) -> Result<Listing<Occurrence>> {
        let sql = concat!(
            "SELECT (SELECT spelling FROM delx.streams WHERE fleet = $1 AND agent = page.agent),
                 (SELECT state FROM delx.incidents
                  WHERE fleet = $1 AND agent = page.agent AND id = page.id),
                 total
             FROM (SELECT agent, id, escalated, active_hour IS NULL AS resolved,
                       (SELECT at FROM delx.events
                        WHERE fleet = $1 AND agent = known.agent
                            AND position = known.first_position) AS opened_at,
                       count(*) OVER () AS total
                   FROM (SELECT agent, id, escalated, active_hour, first_position
                         FROM delx.incidents",
            of_failure!("$4"),
            "            ORDER BY agent, first_position LIMIT $5) AS known
                   ORDER BY escalated DESC, resolved, opened_at DESC, id LIMIT $2 OFFSET $3) AS page
             ORDER BY escalated DESC, resolved, opened_at DESC, id"
        );
        self.listing(sql, slice, params![failure, Self::OCCURRENCES_LIMIT], read_occurrence).await
    }

    /// The whole fleet's newest votes on a failure, with those that agents may not learn from.
    pub async fn ballots(&self, failure: &Fingerprint) -> Result<Vec<Ballot>> {
        let sql = concat!(
            "SELECT state, count(*), min(agent) FROM (SELECT state, agent FROM delx.votes",
            of_failure!("$2"),
            "ORDER BY shared_at DESC LIMIT $3) AS newest GROUP BY state ORDER BY 3"
        );
        let read = |row: &Row| {
            let voters = row.get::<i64>(1)?.try_into().map_err(StoreError::corrupt)?;
            Ok(Ballot { vote: row.json(0)?, voters, voter: row.parse(2)? })
        };
        self.rows(sql, params![failure, Self::VOTES_LIMIT]).await?.iter().map(read).collect()
    }
}
