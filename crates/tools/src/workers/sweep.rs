//! The housekeeping that a server does once a minute.

use std::time::Duration;

use super::expiry::warn_of_expiries;
use crate::{Result, Service};

/// Saves the call counts, deletes what has outlived its retention, and warns of sessions that are
/// about to go idle.
pub async fn sweep(service: &Service) -> Result<()> {
    service.access().forget_idle_callers();
    service.save_telemetry().await?;
    let retention = Duration::from_hours(24 * u64::from(service.settings().sample_days));
    service.store().sweep_samples(service.now() - retention).await?;
    service.store().sweep(service.now()).await?;
    warn_of_expiries(service).await
}
