//! When an agent first resumed from a capsule.
//!
//! A resume makes no event, so that reading a record never makes it differ from its copies in
//! other stores.

use delx_domain::Timestamp;

use crate::sql::{params, stream_params};
use crate::{Record, Result};

impl Record {
    pub async fn first_resumed_at(&self) -> Result<Option<Timestamp>> {
        let sql = "SELECT at FROM delx.first_resumes WHERE fleet = $1 AND agent = $2";
        self.batched_first(sql, params![]).await
    }

    /// Stores the time of this call if the agent has not resumed before. It is written at once, and
    /// is not staged.
    pub async fn note_resume(&self) -> Result<()> {
        if self.first_resumed_at().await?.is_none() {
            let sql = "INSERT INTO delx.first_resumes (fleet, agent, at) VALUES ($1, $2, $3)
                       ON CONFLICT DO NOTHING";
            self.store.db.execute(sql, stream_params(self.key(), params![self.now()])).await?;
        }
        Ok(())
    }
}
