//! The periodic clean-up of operational rows. Each feature's module has its own retention.

use delx_domain::Timestamp;

use crate::{Result, Store, tallies};

impl Store {
    /// Deletes the operational rows that have outlived their retention, and applies the tally log.
    pub async fn sweep(&self, now: Timestamp) -> Result<()> {
        self.sweep_replies(now).await?;
        tallies::apply_log(&self.db).await?;
        self.sweep_quotas(now).await?;
        self.sweep_calls(now).await?;
        self.sweep_owed_briefs(now).await?;
        self.sweep_tasks(now).await?;
        self.sweep_alerts(now).await
    }
}
