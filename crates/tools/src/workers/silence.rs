//! Noticing agents whose heartbeat is overdue.

use delx_domain::StreamKey;
use futures_util::future::join_all;

use super::commit_unless_conflict;
use crate::alerts::{AlertContext, PendingAlerts};
use crate::families::stage_heartbeat_state;
use crate::{Result, Service};

const BATCH_SIZE: u16 = 64;

/// Records that each overdue agent has fallen silent, and raises the alerts for it.
pub async fn record_silences(service: &Service) -> Result<()> {
    loop {
        let overdue = service.store().overdue_agents(service.now(), BATCH_SIZE).await?;
        let results = join_all(overdue.iter().map(|key| record_silence(service, key))).await;
        results.into_iter().collect::<Result<()>>()?;
        if overdue.len() < BATCH_SIZE.into() {
            return Ok(());
        }
    }
}

async fn record_silence(service: &Service, key: &StreamKey) -> Result<()> {
    let _guard = service.store().lock_stream(key).await;
    let mut record = service.store().record(key, service.now()).await?;
    let Some(mut heartbeat) = record.heartbeat_state().await? else { return Ok(()) };
    let Some(absence) = heartbeat.record_silence(record.now()) else { return Ok(()) };
    stage_heartbeat_state(&mut record, &mut heartbeat, &[absence], None)?;
    if record.has_webhooks() {
        PendingAlerts::of_silence(heartbeat).stage(&mut record, AlertContext::default()).await?;
    }
    commit_unless_conflict(service, record).await
}
