//! The briefs that are owed to sessions whose start was queued during a rebuild.

use std::time::Duration;

use delx_domain::{SessionId, Timestamp};

use crate::sql::params;
use crate::tables::OwedBriefRow;
use crate::{Record, Result, Store};

const RETENTION: Duration = Duration::from_hours(24);

impl Record {
    /// Stages a note that a later event of the session should bring the brief.
    pub fn owe_brief(&mut self, session: SessionId) {
        self.stage(OwedBriefRow { session, expires_at: self.now() + RETENTION });
    }

    /// Returns whether the session is owed its brief, and if so stages that it has been given.
    pub async fn take_owed_brief(&mut self, session: SessionId) -> Result<bool> {
        let sql = "SELECT expires_at FROM delx.owed_briefs
                   WHERE fleet = $1 AND agent = $2 AND session = $3 AND expires_at > $4";
        let expiry: Option<Timestamp> =
            self.batched_first(sql, params![session, self.now()]).await?;
        if expiry.is_some() {
            self.stage(OwedBriefRow { session, expires_at: Timestamp::from_millis(0) });
        }
        Ok(expiry.is_some())
    }
}

impl Store {
    pub(crate) async fn sweep_owed_briefs(&self, now: Timestamp) -> Result<()> {
        let sql = "DELETE FROM delx.owed_briefs WHERE expires_at <= $1";
        self.db.execute(sql, params![now]).await.map(drop)
    }
}
