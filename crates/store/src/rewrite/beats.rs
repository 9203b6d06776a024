//! What heartbeats and alerts leave outside the record, when the record is rewritten.

use delx_domain::StreamKey;

use super::{Rewrite, of};
use crate::Result;
use crate::db::params;

impl Rewrite {
    /// Samples may repeat any erased text, so they go with every erasure. The rest holds none, and
    /// goes when the whole agent does.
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
        Ok(())
    }
}
