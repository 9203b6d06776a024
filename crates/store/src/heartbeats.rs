//! Pulses and their samples, which are operational: not chained, exported or rebuilt.

use delx_domain::health::{HeartbeatState, Sample};
use delx_domain::{SessionId, StreamKey, Timestamp};
use serde_json::to_string as json;

use crate::db::{Row, params};
use crate::tables::Table;
use crate::{Record, Result, Store};

impl Record {
    /// Stages a pulse with the samples that it has just taken, oldest first. They keep `session`
    /// open, which must have been read through this record.
    ///
    /// A rival that has stored a sample since the pulse was read makes the commit conflict.
    pub fn stage_pulse(
        &mut self,
        pulse: &HeartbeatState,
        samples: &[Sample],
        session: Option<SessionId>,
    ) -> Result<()> {
        let now = self.now();
        let first = pulse.rhythm.samples + 1 - samples.len() as i64;
        for (number, sample) in (first..).zip(samples) {
            self.stage(Table::Samples, params![number, now, session, json(sample)?]);
        }
        let HeartbeatState { beat_at, due_at, condition, .. } = *pulse;
        let columns = params![beat_at, due_at, condition as i64, pulse.watch_at(), json(pulse)?];
        self.stage(Table::Pulses, columns);
        session.into_iter().for_each(|id| self.keep_open(id));
        Ok(())
    }

    /// The agent's latest heartbeat samples, the last to arrive first.
    pub async fn samples(&self, limit: u16) -> Result<Vec<Sample>> {
        let sql = "SELECT state FROM delx.samples WHERE fleet = $1 AND agent = $2
                   ORDER BY number DESC LIMIT $3";
        self.rows(sql, params![i64::from(limit)]).await?.iter().map(|row| row.json(0)).collect()
    }
}

impl Store {
    /// Agents of any fleet whose silence is due for noting, the longest overdue first.
    pub async fn overdue(&self, now: Timestamp, limit: u16) -> Result<Vec<StreamKey>> {
        let sql =
            "SELECT fleet, agent FROM delx.pulses WHERE watch_at IS NOT NULL AND watch_at < $1
                   ORDER BY watch_at LIMIT $2";
        self.db
            .rows(sql, params![now, i64::from(limit)])
            .await?
            .iter()
            .map(Row::stream_key)
            .collect()
    }

    /// Deletes an agent's samples up to this number.
    pub async fn trim_samples(&self, key: &StreamKey, last: i64) -> Result<()> {
        let sql = "DELETE FROM delx.samples WHERE fleet = $1 AND agent = $2 AND number <= $3";
        self.db.execute(sql, params![key.fleet, &key.agent, last]).await.map(drop)
    }

    /// Deletes every sample that had arrived by `cutoff`.
    pub async fn sweep_samples(&self, cutoff: Timestamp) -> Result<()> {
        let sql = "DELETE FROM delx.samples WHERE received_at <= $1";
        self.db.purge(sql, params![cutoff]).await
    }
}
