//! The history of one failure: the agent's latest incident of it, and the votes on what was tried.

use std::collections::BTreeMap;

use delx_domain::Fingerprint;
use delx_domain::projection::{Incident, Precedents};

use super::state::{FailureHistory, Record};
use crate::sql::{Packed, params, row, sql};
use crate::{Result, StoreError};

/// The columns of a [`HistoryRow`], for the stream `$1, $2` and the failure `$3`.
///
/// Only the fleet's newest 200 votes count, which bounds the cost and lets old advice fade.
pub(super) const HISTORY_COLUMNS: &str = "
    (SELECT state FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND fingerprint = $3
     ORDER BY first_position DESC LIMIT 1) AS latest_incident,
    (SELECT string_agg(state, '\n') FROM (
         SELECT state FROM delx.votes WHERE fleet = $1 AND agent = $2 AND fingerprint = $3
         ORDER BY action LIMIT 200
     ) AS own) AS own_votes,
    (SELECT string_agg(state, '\n') FROM (
         SELECT state FROM delx.votes
         WHERE fleet = $1 AND fingerprint = $3 AND shared_at IS NOT NULL AND agent <> $2
         ORDER BY shared_at DESC LIMIT 200
     ) AS newest) AS fleet_votes";

row! {
    /// A failure's history as one row, so that it can be read along with the head. The votes are
    /// JSON, one to a line.
    pub(super) struct HistoryRow {
        latest_incident: Option<Packed<Incident>>,
        own_votes: Option<String>,
        fleet_votes: Option<String>,
    }
}

impl HistoryRow {
    pub(super) fn decode(self) -> Result<FailureHistory> {
        let mut votes = Precedents::default();
        for vote in self.own_votes.unwrap_or_default().lines() {
            votes.own.push(serde_json::from_str(vote)?);
        }
        let fleet_votes = self.fleet_votes.unwrap_or_default();
        let mut voters = BTreeMap::<_, u32>::new();
        fleet_votes.lines().for_each(|vote| *voters.entry(vote).or_default() += 1);
        for (vote, voters) in voters {
            votes.fleet.push((serde_json::from_str(vote)?, voters));
        }
        let latest_incident = self.latest_incident.as_ref().map(Packed::decode).transpose()?;
        Ok(FailureHistory { latest_incident, votes })
    }
}

impl Record {
    /// The agent's latest incident of this failure, and the votes on it that the agent may learn
    /// from.
    pub async fn failure_history(
        &mut self,
        failure: &Fingerprint,
    ) -> Result<(Option<Incident>, Precedents)> {
        let prefetched = self.prefetched_history.take_if(|(of, _)| of == failure);
        let FailureHistory { latest_incident, votes } = match prefetched {
            Some((_, history)) => history,
            None => {
                let row: Option<HistoryRow> =
                    self.batched_first(sql!["SELECT", HISTORY_COLUMNS], params![failure]).await?;
                row.ok_or_else(|| StoreError::corrupt("a history gave no row"))?.decode()?
            }
        };
        Ok((latest_incident.map(|incident| self.load_incident(incident)), votes))
    }
}
