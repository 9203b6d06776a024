//! What an agent and its fleet already know of one failure.

use std::collections::BTreeMap;

use delx_domain::Fingerprint;
use delx_domain::projection::{Incident, Precedents};

use super::Record;
use crate::db::{Row, params};
use crate::{Result, StoreError};

/// The three columns of a [`History`], for the failure `$3`. Votes come one to a line.
///
/// Only the fleet's newest 200 count, which bounds the cost and lets old advice fade.
macro_rules! history_columns {
    () => {
        "(SELECT state FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND fingerprint = $3
          ORDER BY first_position DESC LIMIT 1) AS latest,
         (SELECT string_agg(state, '\n') FROM (
             SELECT state FROM delx.votes WHERE fleet = $1 AND agent = $2 AND fingerprint = $3
             ORDER BY action LIMIT 200
         ) AS own) AS own_votes,
         (SELECT string_agg(state, '\n') FROM (
             SELECT state FROM delx.votes
             WHERE fleet = $1 AND fingerprint = $3 AND shared_at IS NOT NULL AND agent <> $2
             ORDER BY shared_at DESC LIMIT 200
         ) AS newest) AS fleet_votes"
    };
}
pub(super) use history_columns;

pub(super) struct History {
    latest: Option<Box<Incident>>,
    precedents: Precedents,
}

impl History {
    pub(super) fn read(row: &Row, first: usize) -> Result<Self> {
        let lines =
            |index| row.get::<Option<&str>>(index).map(|all| all.unwrap_or_default().lines());
        let mut precedents = Precedents::default();
        for vote in lines(first + 1)? {
            precedents.own.push(serde_json::from_str(vote)?);
        }
        let mut voters = BTreeMap::<_, u32>::new();
        lines(first + 2)?.for_each(|vote| *voters.entry(vote).or_default() += 1);
        for (vote, voters) in voters {
            precedents.fleet.push((serde_json::from_str(vote)?, voters));
        }
        Ok(Self { latest: row.optional(first, Row::unpack)?, precedents })
    }
}

impl Record {
    /// The agent's latest incident of this failure, and what was learned about it.
    pub async fn history_of(
        &mut self,
        failure: &Fingerprint,
    ) -> Result<(Option<Incident>, Precedents)> {
        let History { latest, precedents } =
            match self.foreseen.take_if(|(read, _)| read == failure) {
                Some((_, history)) => history,
                None => {
                    let rows = self
                        .probe(concat!("SELECT ", history_columns!()), params![failure])
                        .await?;
                    let row =
                        rows.first().ok_or_else(|| StoreError::corrupt("a history gave no row"))?;
                    History::read(row, 0)?
                }
            };
        Ok((latest.map(|incident| self.adopt_incident(*incident)), precedents))
    }
}
