//! A fleet's incidents: summed over time, grouped by failure, and with the votes on what was tried.

use delx_domain::projection::{Incident, Tally, Vote};
use delx_domain::{AgentId, Cause, Fingerprint};

use super::query::{FleetQuery, Listing, Slice};
use crate::sql::{FromRow, Json, Packed, Row, params, sql};
use crate::{Result, tallies};

/// The six counters of a tally, each summed under its own name.
const TALLY_SUMS: &str = "
    CAST(sum(incidents) AS bigint) AS incidents, CAST(sum(resolved) AS bigint) AS resolved,
    CAST(sum(recovery_ms) AS bigint) AS recovery_ms,
    CAST(sum(occurrences) AS bigint) AS occurrences,
    CAST(sum(escalated) AS bigint) AS escalated, CAST(sum(regressions) AS bigint) AS regressions";

/// The condition that leaves out the agents for which [`AgentId::is_test_traffic`] is true.
const NOT_TEST_TRAFFIC: &str = "agent NOT LIKE 'qa-%' AND agent NOT LIKE 'smoke-%'";

/// The sums over the incidents of one cause that opened in one interval of time.
pub struct OpenedIncidents {
    /// Which interval this is, counted from 0.
    pub interval_index: usize,
    pub cause: Cause,
    pub tally: Tally,
}

impl FromRow for OpenedIncidents {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            interval_index: row.get("interval_index")?,
            cause: row.get("cause")?,
            tally: Tally::from_row(row)?,
        })
    }
}

/// Which incidents to group by failure.
#[derive(Default)]
pub struct GroupFilter<'a> {
    /// Incidents that were last seen before this day are left out.
    pub first_day: i64,
    pub cause: Option<Cause>,
    pub failure: Option<&'a Fingerprint>,
}

/// The sums over a fleet's incidents of one failure.
pub struct FailureGroup {
    pub tally: Tally,
    /// The last day on which the failure was seen.
    pub last_day: i64,
    /// The incident whose words stand for the group.
    pub example: AgentIncident,
}

impl FromRow for FailureGroup {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            tally: Tally::from_row(row)?,
            last_day: row.get("last_day")?,
            example: AgentIncident::from_row(row)?,
        })
    }
}

/// An incident, with the agent that had it.
pub struct AgentIncident {
    pub agent: AgentId,
    pub incident: Incident,
}

impl FromRow for AgentIncident {
    fn from_row(row: &Row) -> Result<Self> {
        let incident = row.get::<Packed<Incident>>("incident")?.decode()?;
        Ok(Self { agent: row.get("agent")?, incident })
    }
}

/// One distinct vote, with how many agents cast it.
pub struct VoteCount {
    pub vote: Vote,
    pub voters: u32,
    /// One of the agents that cast it.
    pub voter: AgentId,
}

impl FromRow for VoteCount {
    fn from_row(row: &Row) -> Result<Self> {
        let vote = row.get::<Json<Vote>>("state")?.decode()?;
        Ok(Self { vote, voters: row.get("voters")?, voter: row.get("voter")? })
    }
}

impl FleetQuery {
    /// The most incidents of one failure that [`Self::incidents_of_failure`] lists.
    pub const MAX_LISTED_INCIDENTS: i64 = 10_000;
    /// The most votes on one failure that [`Self::vote_counts`] counts.
    const MAX_COUNTED_VOTES: i64 = 2_000;

    /// Sums the incidents that opened from `first_hour` on, by cause and in intervals of `hours`.
    pub async fn opened_incidents(
        &self,
        first_hour: i64,
        hours: i64,
    ) -> Result<Vec<OpenedIncidents>> {
        let sql = sql![
            "SELECT (period - $3) / $4 AS interval_index, cause,",
            TALLY_SUMS,
            "FROM delx.tallies
             WHERE fleet = $1 AND controller = $2 AND heading = 'opened' AND period >= $3
                 AND incidents > 0
             GROUP BY interval_index, cause",
        ];
        tallies::apply_log_before_read(&self.store.db).await;
        self.rows(sql, params![self.controller.as_str(), first_hour, hours]).await
    }

    /// Lists failures with the most incidents first, and then the one that was reported most.
    pub async fn failures(
        &self,
        filter: GroupFilter<'_>,
        slice: Slice,
    ) -> Result<Listing<FailureGroup>> {
        let example = sql![
            "FROM delx.incidents WHERE fleet = $1 AND fingerprint = page.fingerprint AND",
            NOT_TEST_TRAFFIC,
            "ORDER BY agent DESC, first_position DESC LIMIT 1",
        ];
        let sql = sql![
            "SELECT page.*, (SELECT agent",
            example.clone(),
            ") AS agent, (SELECT state",
            example,
            ") AS incident
             FROM (SELECT fingerprint, max(period) AS last_day, count(*) OVER () AS total,",
            TALLY_SUMS,
            "      FROM delx.tallies
                   WHERE fleet = $1 AND controller = $2 AND heading = 'last_seen' AND period >= $3
                       AND incidents > 0
                       AND ($4 = '' OR cause = $4) AND ($5 = '' OR fingerprint = $5)
                   GROUP BY fingerprint
                   ORDER BY incidents DESC, occurrences DESC, fingerprint
                   LIMIT $6 OFFSET $7) AS page
             ORDER BY incidents DESC, occurrences DESC, fingerprint",
        ];
        let params = params![
            self.controller.as_str(),
            filter.first_day,
            filter.cause.map_or("", <&str>::from),
            filter.failure.map_or("", Fingerprint::as_str),
            slice.take,
            slice.skip,
        ];
        tallies::apply_log_before_read(&self.store.db).await;
        self.listing(sql, params).await
    }

    /// Lists a failure's incidents in the whole fleet: the escalated ones first, then the
    /// unresolved ones, and then the newest.
    pub async fn incidents_of_failure(
        &self,
        failure: &Fingerprint,
        slice: Slice,
    ) -> Result<Listing<AgentIncident>> {
        let sql = sql![
            "SELECT total,
                 (SELECT spelling FROM delx.streams
                  WHERE fleet = $1 AND agent = page.agent) AS agent,
                 (SELECT state FROM delx.incidents
                  WHERE fleet = $1 AND agent = page.agent AND id = page.id) AS incident
             FROM (SELECT agent, id, escalated, active_hour IS NULL AS resolved,
                       (SELECT at FROM delx.events
                        WHERE fleet = $1 AND agent = known.agent
                            AND position = known.first_position) AS opened_at,
                       count(*) OVER () AS total
                   FROM (SELECT agent, id, escalated, active_hour, first_position
                         FROM delx.incidents WHERE fleet = $1 AND fingerprint = $2 AND",
            NOT_TEST_TRAFFIC,
            "            ORDER BY agent, first_position LIMIT $3) AS known
                   ORDER BY escalated DESC, resolved, opened_at DESC, id LIMIT $4 OFFSET $5) AS page
             ORDER BY escalated DESC, resolved, opened_at DESC, id",
        ];
        self.listing(sql, params![failure, Self::MAX_LISTED_INCIDENTS, slice.take, slice.skip])
            .await
    }

    /// Counts the whole fleet's newest votes on a failure, including the votes that are not shared.
    pub async fn vote_counts(&self, failure: &Fingerprint) -> Result<Vec<VoteCount>> {
        let sql = sql![
            "SELECT state, count(*) AS voters, min(agent) AS voter
             FROM (SELECT state, agent FROM delx.votes WHERE fleet = $1 AND fingerprint = $2 AND",
            NOT_TEST_TRAFFIC,
            "      ORDER BY shared_at DESC LIMIT $3) AS newest
             GROUP BY state ORDER BY voter",
        ];
        self.rows(sql, params![failure, Self::MAX_COUNTED_VOTES]).await
    }
}
