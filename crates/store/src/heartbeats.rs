//! The state of each agent's heartbeats, and their samples. These are not chained, exported or
//! rebuilt.

use delx_domain::health::{HeartbeatState, Sample};
use delx_domain::{SessionId, StreamKey, Timestamp};

use crate::sql::{Json, params, stream_params};
use crate::tables::{PulseRow, SampleRow};
use crate::{Record, Result, Store};

impl Record {
    /// The state of the agent's heartbeats, if it sends any.
    pub async fn heartbeat_state(&self) -> Result<Option<HeartbeatState>> {
        let sql = "SELECT state FROM delx.pulses WHERE fleet = $1 AND agent = $2";
        let state: Option<Json<HeartbeatState>> = self.batched_first(sql, params![]).await?;
        state.as_ref().map(Json::decode).transpose()
    }

    /// Stages a heartbeat state with the samples that it has just taken, oldest first. They keep `session`
    /// open, which must have been read through this record.
    ///
    /// If a concurrent call has stored a sample since the state was read, the commit conflicts.
    pub fn stage_heartbeat_state(
        &mut self,
        heartbeat: &HeartbeatState,
        samples: &[Sample],
        session: Option<SessionId>,
    ) -> Result<()> {
        let received_at = self.now();
        let first_number = heartbeat.rhythm.samples + 1 - samples.len() as i64;
        for (number, sample) in (first_number..).zip(samples) {
            self.stage(SampleRow { number, received_at, session, state: Json::new(sample)? });
        }
        self.stage(PulseRow {
            beat_at: heartbeat.beat_at,
            due_at: heartbeat.due_at,
            severity: heartbeat.condition as i64,
            watch_at: heartbeat.watch_at(),
            state: Json::new(heartbeat)?,
        });
        if let Some(id) = session {
            self.keep_open(id);
        }
        Ok(())
    }

    /// The agent's latest heartbeat samples, the last to arrive first.
    pub async fn samples(&self, limit: u16) -> Result<Vec<Sample>> {
        let sql = "SELECT state FROM delx.samples WHERE fleet = $1 AND agent = $2
                   ORDER BY number DESC LIMIT $3";
        self.rows::<Json<Sample>>(sql, params![limit]).await?.iter().map(Json::decode).collect()
    }
}

impl Store {
    /// The agents of any fleet whose heartbeat is overdue and whose silence has not been recorded
    /// yet, the longest overdue first.
    pub async fn overdue_agents(&self, now: Timestamp, limit: u16) -> Result<Vec<StreamKey>> {
        let sql = "SELECT fleet, agent FROM delx.pulses
                   WHERE watch_at IS NOT NULL AND watch_at < $1 ORDER BY watch_at LIMIT $2";
        self.db.rows(sql, params![now, limit]).await
    }

    /// Deletes an agent's samples up to the number `last`.
    pub async fn trim_samples(&self, key: &StreamKey, last: i64) -> Result<()> {
        let sql = "DELETE FROM delx.samples WHERE fleet = $1 AND agent = $2 AND number <= $3";
        self.db.execute(sql, stream_params(key, params![last])).await.map(drop)
    }

    /// Deletes every sample that had arrived by `cutoff`.
    pub async fn sweep_samples(&self, cutoff: Timestamp) -> Result<()> {
        let sql = "DELETE FROM delx.samples WHERE received_at <= $1";
        self.db.purge(sql, params![cutoff]).await
    }
}
