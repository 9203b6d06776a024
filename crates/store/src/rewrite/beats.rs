//! What heartbeats and alerts leave outside the record, when the record is rewritten.

use delx_domain::StreamKey;
use serde_json::Value;

use super::{Rewrite, of};
use crate::Result;
use crate::db::params;

impl Rewrite {
    /// Samples and the headlines of alerts may repeat any erased text, so they go with every
    /// erasure. The rest holds none, and goes when the whole agent does.
    pub(super) async fn forget_beats(&mut self, key: &StreamKey, is_whole: bool) -> Result<()> {
        let statements = [
            "DELETE FROM delx.samples WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.pulses WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.outbox WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.webhooks WHERE fleet = $1 AND agent = $2",
        ];
        for sql in statements.into_iter().take(if is_whole { statements.len() } else { 1 }) {
            self.has_blanked |= self.tx.execute(sql, of(key, params![])).await? > 0;
        }
        self.forget_headlines(key).await
    }

    /// An alert that has not been delivered yet is still sent, without its headline.
    async fn forget_headlines(&mut self, key: &StreamKey) -> Result<()> {
        let sql = "SELECT id, body FROM delx.outbox WHERE fleet = $1 AND agent = $2";
        for row in self.tx.rows(sql, of(key, params![])).await? {
            let mut body: Value = serde_json::from_str(&row.get::<String>(1)?)?;
            if body.pointer_mut("/data/headline").is_some_and(|it| it.take().is_string()) {
                let sql = "UPDATE delx.outbox SET body = $2 WHERE id = $1";
                self.tx.execute(sql, params![row.get::<String>(0)?, body.to_string()]).await?;
                self.has_blanked = true;
            }
        }
        Ok(())
    }
}
