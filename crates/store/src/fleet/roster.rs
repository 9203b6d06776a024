//! A fleet's agents, counted and sorted by their health.

use delx_domain::AgentId;
use delx_domain::health::{Health, HeartbeatState};
use delx_domain::projection::{Agent, Incident};

use super::record::oldest_open_hour;
use super::{Listing, Slice, Survey};
use crate::db::{Row, params};
use crate::{Result, StoreError};

/// In SQL, a health is its place here.
const RANKED: [Health; 4] = [Health::Critical, Health::Silent, Health::Degraded, Health::Healthy];

/// [`Health::of`] for every agent at the time `$now`: the worse of what its incidents and its
/// heartbeats say. It is a union, since Postgres without statistics may join row by row.
macro_rules! roster {
    ($now:literal) => {
        concat!(
            "(SELECT agent, CAST(min(health) AS bigint) AS health, max(controller) AS controller,
                  max(last_seen) AS last_seen, max(score) AS score, max(awaiting) AS awaiting
              FROM (
                  SELECT agent, controller, last_seen, score,
                      CASE WHEN open_until > ",
            $now,
            " THEN awaiting ELSE 0 END AS awaiting,
                      CASE WHEN escalated_until > ",
            $now,
            " THEN 0
                           WHEN open_until > ",
            $now,
            " THEN 2 ELSE 3 END AS health
                  FROM delx.streams WHERE fleet = $1
                  UNION ALL
                  SELECT agent, NULL, NULL, NULL, 0,
                      CASE WHEN severity = 2 THEN 0 WHEN due_at < ",
            $now,
            " THEN 1 ELSE 2 END
                  FROM delx.pulses WHERE fleet = $1 AND (severity > 0 OR due_at < ",
            $now,
            ")
              ) AS signs GROUP BY agent HAVING max(last_seen) IS NOT NULL) AS roster"
        )
    };
}

/// The agents that share a controller and a health.
pub struct Headcount {
    /// Case-folded.
    pub controller: Option<String>,
    pub health: Health,
    pub agents: i64,
    /// Those that have had a session, and the sum of their latest scores.
    pub scored: i64,
    pub scores: i64,
    pub pending_outcomes: i64,
}

pub struct RosterFilter<'a> {
    /// From the worst health that is wanted to the best.
    pub healths: [Health; 2],
    /// Part of an id, case-folded.
    pub id_holds: &'a str,
}

pub struct Member {
    pub id: AgentId,
    pub health: Health,
    pub score: Option<i64>,
    pub agent: Agent,
    pub pulse: Option<HeartbeatState>,
    /// An escalated one before any other, and then the latest.
    pub pressing: Option<Incident>,
}

fn read_health(row: &Row, index: usize) -> Result<Health> {
    RANKED.get(row.index(index)?).copied().ok_or_else(|| StoreError::corrupt("no such health"))
}

impl Survey {
    /// Of the whole fleet, whichever controller is surveyed.
    pub async fn headcounts(&self) -> Result<Vec<Headcount>> {
        let sql = concat!(
            "SELECT controller, health, count(*), count(score),
                 CAST(coalesce(sum(score), 0) AS bigint), CAST(sum(awaiting) AS bigint)
             FROM ",
            roster!("$2"),
            " GROUP BY controller, health"
        );
        let read = |row: &Row| {
            Ok(Headcount {
                controller: row.get(0)?,
                health: read_health(row, 1)?,
                agents: row.get(2)?,
                scored: row.get(3)?,
                scores: row.get(4)?,
                pending_outcomes: row.get(5)?,
            })
        };
        self.rows(sql, params![self.now]).await?.iter().map(read).collect()
    }

    /// The worst health first, and then the agent that wrote last.
    pub async fn roster(&self, filter: RosterFilter<'_>, slice: Slice) -> Result<Listing<Member>> {
        let sql = concat!(
            "SELECT (SELECT spelling FROM delx.streams WHERE fleet = $1 AND agent = page.agent),
                 health, score,
                 (SELECT agent_state FROM delx.streams WHERE fleet = $1 AND agent = page.agent),
                 (SELECT state FROM delx.pulses WHERE fleet = $1 AND agent = page.agent),
                 (SELECT state FROM delx.incidents
                  WHERE fleet = $1 AND agent = page.agent AND active_hour >= $9
                  ORDER BY escalated DESC, active_hour DESC, first_position DESC LIMIT 1),
                 total
             FROM (SELECT agent, health, score, last_seen, count(*) OVER () AS total FROM ",
            roster!("$4"),
            "      WHERE ($5 = '' OR controller = $5) AND health BETWEEN $6 AND $7
                       AND ($8 = '' OR replace(agent, $8, '') <> agent)
                   ORDER BY health, last_seen DESC, agent LIMIT $2 OFFSET $3) AS page
             ORDER BY health, last_seen DESC, agent"
        );
        let rank = |health| RANKED.partition_point(|worse| *worse < health) as i64;
        let [worst, best] = filter.healths.map(rank);
        let (controller, since) = (self.controller.as_str(), oldest_open_hour(self.now));
        let params = params![self.now, controller, worst, best, filter.id_holds, since];
        self.listing(sql, slice, params, |row| {
            Ok(Member {
                id: row.parse(0)?,
                health: read_health(row, 1)?,
                score: row.get(2)?,
                agent: row.unpack(3)?,
                pulse: row.optional(4, Row::json)?,
                pressing: row.optional(5, Row::unpack)?,
            })
        })
        .await
    }
}
