//! The briefs that are owed to sessions whose start was queued. They are no part of the record.

use std::time::Duration;

use delx_domain::{SessionId, Timestamp};

use super::Record;
use crate::db::params;
use crate::tables::Table;
use crate::{Result, Store};

const RETENTION: Duration = Duration::from_hours(24);

impl Record {
    /// Stages that a later event of the session should bring the brief.
    pub fn owe_brief(&mut self, session: SessionId) {
        self.stage(Table::OwedBriefs, params![session, self.now + RETENTION]);
    }

    /// Says whether the session is owed its brief, and if so stages that it no longer is.
    pub async fn take_owed_brief(&mut self, session: SessionId) -> Result<bool> {
        let sql = "SELECT expires_at FROM delx.owed_briefs
                   WHERE fleet = $1 AND agent = $2 AND session = $3 AND expires_at > $4";
        let is_owed = !self.probe(sql, params![session, self.now]).await?.is_empty();
        if is_owed {
            self.stage(Table::OwedBriefs, params![session, 0_i64]);
        }
        Ok(is_owed)
    }
}

impl Store {
    pub(crate) async fn sweep_owed_briefs(&self, now: Timestamp) -> Result<()> {
        let sql = "DELETE FROM delx.owed_briefs WHERE expires_at <= $1";
        self.db.execute(sql, params![now]).await.map(drop)
    }
}
