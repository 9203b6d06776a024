//! What heartbeats and alerts leave outside the record, when the record is rewritten.

use delx_domain::StreamKey;
use delx_domain::projection::Projections;

use super::{Rewrite, of};
use crate::Result;
use crate::db::params;

impl Rewrite {
    /// A beat keeps its session open without an event, so a replay alone would leave it idle.
    pub(super) async fn replay_beats(
        &mut self,
        key: &StreamKey,
        view: &mut Projections,
    ) -> Result<()> {
        let sql = "SELECT session, max(received_at) FROM delx.samples
                   WHERE fleet = $1 AND agent = $2 AND session IS NOT NULL GROUP BY session";
        for row in self.tx.rows(sql, of(key, params![])).await? {
            if let Some(session) = view.sessions.get_mut(&row.parse(0)?) {
                session.last_active = session.last_active.max(row.time(1)?);
            }
        }
        Ok(())
    }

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
