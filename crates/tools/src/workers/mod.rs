//! A server's background tasks. Every replica runs all of them, and they need no leader.

mod delivery;
mod expiry;
mod idle;
mod rebuild;
mod retention;
mod silence;
mod sweep;

use std::time::Duration;

use delx_store::{Record, StoreError};
use idle::wait_for_work;
pub use retention::apply_retention;
pub use silence::record_silences;
pub use sweep::sweep;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::{Result, Service};

const POLL_INTERVAL: Duration = Duration::from_millis(500);
const RETRY_INTERVAL: Duration = Duration::from_secs(5);
const SWEEP_INTERVAL: Duration = Duration::from_mins(1);

/// Starts every background task. Dropping the set stops them.
pub fn start(service: &Service) -> JoinSet<()> {
    let mut tasks = start_alerting(service);
    tasks.spawn(rebuild::keep_rebuilt(service.clone()));
    let (service, eraser) = (service.clone(), service.clone());
    tasks.spawn(async move {
        while let Some(days) = eraser.settings().retention_days {
            _ = apply_retention(&eraser, days).await;
            wait_for_work(&eraser).await;
            sleep(SWEEP_INTERVAL).await;
        }
    });
    tasks.spawn(async move {
        loop {
            sleep(SWEEP_INTERVAL).await;
            // A failure has been logged, and the next round tries again.
            _ = sweep(&service).await;
            wait_for_work(&service).await;
        }
    });
    tasks
}

/// Starts only the tasks that notice silent agents and send alerts. Dropping the set stops them.
pub fn start_alerting(service: &Service) -> JoinSet<()> {
    let (mut tasks, watcher, sender) = (JoinSet::new(), service.clone(), service.clone());
    tasks.spawn(async move {
        loop {
            pause_after(record_silences(&watcher).await).await;
            wait_for_work(&watcher).await;
        }
    });
    tasks.spawn(async move {
        let mut deliveries = delivery::DeliveryTasks::default();
        loop {
            pause_after(deliveries.start_due(&sender).await).await;
            // An attempt that is under way may yet make its alert due again.
            if deliveries.is_empty() {
                wait_for_work(&sender).await;
            }
        }
    });
    tasks
}

/// Waits for the next round, and longer if the store failed in this one, which has been logged.
async fn pause_after(round: Result<()>) {
    sleep(if round.is_ok() { POLL_INTERVAL } else { RETRY_INTERVAL }).await;
}

/// Commits a worker's write. A conflict is no error: another replica or the agent itself wrote first,
/// and if there is still something to do, the next round finds it.
async fn commit_unless_conflict(service: &Service, mut record: Record) -> Result<()> {
    match service.store().commit([&mut record]).await {
        Err(StoreError::Conflict) => Ok(()),
        outcome => Ok(outcome?),
    }
}
