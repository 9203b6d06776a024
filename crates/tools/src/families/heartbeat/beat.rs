//! What every heartbeat tool does with a beat.

use delx_domain::health::{HeartbeatState, Sample};
use delx_domain::heartbeat::{Cadence, CadenceError, Readings};
use delx_domain::{SessionId, Timestamp};
use delx_store::Record;

use crate::Result;
use crate::dispatch::Call;
use crate::error::{ArgumentError, echo};

/// How many samples an agent keeps, whatever their age.
const SAMPLES_KEPT: i64 = 10_000;
/// The surplus goes each time this many have come.
const TRIM_EVERY: i64 = 200;

/// What a beat says of the cadence.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Unchanged,
    Set(Option<Cadence>),
}

impl Pace {
    /// Words that name no interval lose no beat: it counts, with a warning.
    pub fn read(call: &mut Call, cadence: Option<&str>) -> Result<Self> {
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

/// Stages a beat with its readings, each with when it was taken. It keeps the call's session open.
pub(super) async fn beat(
    call: &mut Call,
    pace: Pace,
    mut readings: Vec<(Timestamp, Readings)>,
) -> Result<HeartbeatState> {
    let now = call.now();
    let mut pulse = call.record.pulse().await?.unwrap_or(HeartbeatState::new(now));
    let before = pulse.noted_health();
    if let Pace::Set(cadence) = pace {
        pulse.rhythm.cadence = cadence;
    }
    pulse.record_beat(now);
    readings.sort_by_key(|(at, _)| *at);
    let samples: Vec<_> =
        readings.into_iter().map(|(at, each)| pulse.record_readings(at, each)).collect();

    let kept_open =
        call.session().ok().filter(|session| session.closed.is_none()).map(|open| open.id);
    store_pulse(&mut call.record, &mut pulse, &samples, kept_open)?;
    if let Some(alerts) = call.pending_alerts() {
        alerts.add_beat(before, &pulse);
    }

    let newest = pulse.rhythm.samples;
    let is_trim_due = newest / TRIM_EVERY > (newest - samples.len() as i64) / TRIM_EVERY;
    if is_trim_due && newest > SAMPLES_KEPT {
        // Harmless if the call runs again or fails, since it takes only what is past the limit.
        call.service.store().trim_samples(call.record.key(), newest - SAMPLES_KEPT).await?;
    }
    Ok(pulse)
}

/// Stages a pulse and its new samples, with an event if its health has changed.
pub(crate) fn store_pulse(
    record: &mut Record,
    pulse: &mut HeartbeatState,
    samples: &[Sample],
    kept_open: Option<SessionId>,
) -> Result<()> {
    if let Some(event) = pulse.next_event(record.now()) {
        record.append(None, event)?;
    }
    Ok(record.stage_pulse(pulse, samples, kept_open)?)
}
