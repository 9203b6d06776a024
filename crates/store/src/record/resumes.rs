//! When an agent first resumed from a capsule. A resume makes no event, so that reading a record
//! never moves it away from its copies elsewhere.

use delx_domain::Timestamp;

use super::Record;
use crate::Result;
use crate::db::params;

impl Record {
    pub async fn first_resumed_at(&self) -> Result<Option<Timestamp>> {
        let sql = "SELECT at FROM delx.first_resumes WHERE fleet = $1 AND agent = $2";
        self.probe(sql, params![]).await?.first().map(|row| row.time(0)).transpose()
    }

    pub async fn note_resume(&self) -> Result<()> {
        if self.first_resumed_at().await?.is_none() {
            let sql = "INSERT INTO delx.first_resumes (fleet, agent, at) VALUES ($1, $2, $3)
                       ON CONFLICT DO NOTHING";
            self.store.db.execute(sql, self.params(params![self.now])).await?;
        }
        Ok(())
    }
}
