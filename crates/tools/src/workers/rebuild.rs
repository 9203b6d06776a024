//! The task that brings a store up to date after an upgrade: its projections, then its queued calls.

use std::time::{Duration, Instant};

use super::idle::wait_for_work;
use crate::Service;

/// How often a server looks for queued calls, and tries again after a failure.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// Finishes any rebuild, and then keeps polling, since another process may queue a call just as the
/// rebuild ends. Failures have been logged, and the next round tries again.
pub(super) async fn keep_rebuilt(service: Service) {
    if service.is_rebuilding().await == Ok(true) {
        tracing::info!("rebuilding the projections from the events; calls wait until it ends");
        let started = Instant::now();
        while service.finish_rebuild().await.is_err() {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        tracing::info!(seconds = started.elapsed().as_secs_f32(), "rebuilt the projections");
    }
    loop {
        let outcome = service.finish_rebuild().await;
        tokio::time::sleep(POLL_INTERVAL).await;
        if outcome.is_ok() {
            wait_for_work(&service).await;
        }
    }
}
