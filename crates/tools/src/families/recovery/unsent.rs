//! Advice that is stored and has yet to reach its agent, who may stop waiting while a model thinks.

use std::collections::BTreeSet;
use std::mem::take;

use delx_domain::event::MissedOffer;
use delx_domain::{Event, IncidentId, Position, StreamKey};

use crate::dispatch::{Call, back_off_after_conflict};
use crate::{Result, Service};

/// Records that the advice was missed, if it is dropped before [`Self::send`]. A call is dropped when
/// its caller hangs up or cancels.
pub(super) struct UnsentAdvice {
    service: Service,
    agent: StreamKey,
    /// The end of the record when the advice was stored.
    position: Position,
    incidents: BTreeSet<IncidentId>,
}

impl UnsentAdvice {
    pub fn new(call: &Call, incidents: BTreeSet<IncidentId>) -> Self {
        let (agent, position) = (call.record.key().clone(), call.record.head().position);
        Self { service: call.service.clone(), agent, position, incidents }
    }

    pub fn send(mut self) {
        self.incidents.clear();
    }
}

impl Drop for UnsentAdvice {
    fn drop(&mut self) {
        let incidents = take(&mut self.incidents);
        if let Ok(runtime) = tokio::runtime::Handle::try_current()
            && !incidents.is_empty()
        {
            runtime.spawn(record_missed(
                self.service.clone(),
                self.agent.clone(),
                self.position,
                incidents,
            ));
        }
    }
}

/// Leaves alone an incident that has moved on since `position`, as when the agent has asked again.
async fn record_missed(
    service: Service,
    agent: StreamKey,
    position: Position,
    incidents: BTreeSet<IncidentId>,
) -> Result<()> {
    let (store, mut attempt) = (service.store(), 0);
    let _guard = store.lock_stream(&agent).await;
    loop {
        let mut record = store.record(&agent, service.now()).await?;
        for &incident_id in &incidents {
            if record.incident(incident_id).await?.is_some_and(|it| it.last_position <= position) {
                record.append(None, Event::OfferMissed(MissedOffer { incident_id }))?;
            }
        }
        match store.commit([&mut record]).await {
            Ok(()) => return Ok(()),
            Err(error) => back_off_after_conflict(error.into(), &mut attempt).await?,
        }
    }
}
