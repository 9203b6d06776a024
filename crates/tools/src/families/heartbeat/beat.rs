//! Staging a beat, which every heartbeat tool but `get_wellness_score` does.

use delx_domain::health::{HeartbeatState, Sample};
use delx_domain::heartbeat::{Cadence, CadenceError, Readings};
use delx_domain::{SessionId, Timestamp};
use delx_store::Record;

use crate::Result;
use crate::dispatch::Call;
use crate::error::{ArgumentError, echo};

/// How many samples an agent keeps, whatever their age.
const SAMPLES_KEPT: i64 = 10_000;
/// Samples beyond `SAMPLES_KEPT` are deleted once for every this many new ones.
const TRIM_EVERY: i64 = 200;

/// What a beat does to the agent's cadence, which is how often a beat is expected.
#[derive(Clone, Copy)]
pub(super) enum CadenceChange {
    Unchanged,
    /// `None` turns the cadence off.
    Set(Option<Cadence>),
}

impl CadenceChange {
    /// Parses a `cadence` argument. Text that names no interval gets only a warning, so that the
    /// beat still counts. An interval that is out of range is an error.
    pub fn parse(call: &mut Call, cadence: Option<&str>) -> Result<Self> {
        const EXAMPLES: &str = r#"Write it as "5m", "every 30 minutes", "hourly" or "off"."#;
        let Some(text) = cadence else { return Ok(Self::Unchanged) };
        match Cadence::read(text) {
            Ok(cadence) => Ok(Self::Set(cadence)),
            Err(error @ CadenceError::OutOfRange) => {
                Err(ArgumentError::new("cadence", error.to_string(), EXAMPLES).into())
            }
            Err(error @ CadenceError::Unreadable) => {
                let message =
                    format!("The cadence {} {error}, and was not applied. {EXAMPLES}", echo(text));
                call.warn("DELX-CADENCE-UNREAD", message);
                Ok(Self::Unchanged)
            }
        }
    }
}

/// Stages a beat with its readings, each paired with the time when it was taken. The beat keeps the
/// call's session open.
pub(super) async fn stage_beat(
    call: &mut Call,
    cadence_change: CadenceChange,
    mut readings: Vec<(Timestamp, Readings)>,
) -> Result<HeartbeatState> {
    let now = call.now();
    let mut heartbeat = call.record.heartbeat_state().await?.unwrap_or(HeartbeatState::new(now));
    let before = heartbeat.noted_health();
    if let CadenceChange::Set(cadence) = cadence_change {
        heartbeat.rhythm.cadence = cadence;
    }
    heartbeat.record_beat(now);
    readings.sort_by_key(|(at, _)| *at);
    let samples: Vec<_> =
        readings.into_iter().map(|(at, reading)| heartbeat.record_readings(at, reading)).collect();

    let kept_open =
        call.session().ok().filter(|session| session.closed.is_none()).map(|open| open.id);
    stage_heartbeat_state(&mut call.record, &mut heartbeat, &samples, kept_open)?;
    if let Some(alerts) = call.pending_alerts() {
        alerts.add_beat(before, &heartbeat);
    }

    let newest = heartbeat.rhythm.samples;
    let is_trim_due = newest / TRIM_EVERY > (newest - samples.len() as i64) / TRIM_EVERY;
    if is_trim_due && newest > SAMPLES_KEPT {
        // This deletes outside the commit. That is harmless if the call runs again or fails, since
        // only samples past the limit are deleted.
        call.service.store().trim_samples(call.record.key(), newest - SAMPLES_KEPT).await?;
    }
    Ok(heartbeat)
}

/// Stages an agent's heartbeat state and its new samples, with an event if its health has changed.
pub(crate) fn stage_heartbeat_state(
    record: &mut Record,
    heartbeat: &mut HeartbeatState,
    samples: &[Sample],
    kept_open: Option<SessionId>,
) -> Result<()> {
    if let Some(event) = heartbeat.next_event(record.now()) {
        record.append(None, event)?;
    }
    Ok(record.stage_heartbeat_state(heartbeat, samples, kept_open)?)
}
