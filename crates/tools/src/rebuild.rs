//! Bringing a store up to date after an upgrade: its projections, and then its queued calls.

use std::time::{Duration, Instant};

use crate::{Result, Service};

/// How often a server looks for queued calls, and tries again after a failure.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

impl Service {
    /// Finishes any rebuild, and runs the calls that were queued during it. It may be dropped at
    /// any point, and the next process goes on from there.
    pub async fn finish_rebuild(&self) -> Result<()> {
        self.store().rebuild().finish().await?;
        self.run_queued(None).await
    }

    pub async fn is_rebuilding(&self) -> Result<bool> {
        Ok(self.store().is_rebuilding().await?)
    }

    /// A server's background task. It goes on after the rebuild, since another process may queue a
    /// call just as the rebuild ends. Failures have been logged, and the next round tries again.
    pub async fn keep_rebuilt(self) {
        if self.is_rebuilding().await == Ok(true) {
            tracing::info!("rebuilding the projections from the events; calls wait until it ends");
            let started = Instant::now();
            while self.finish_rebuild().await.is_err() {
                tokio::time::sleep(POLL_INTERVAL).await;
            }
            tracing::info!(seconds = started.elapsed().as_secs_f32(), "rebuilt the projections");
        }
        loop {
            _ = self.finish_rebuild().await;
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }
}
