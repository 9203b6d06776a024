//! The state that an agent's heartbeats leave behind, and how a beat or a silence changes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::level::Health;
use crate::heartbeat::{Assessment, Cadence, Condition, Readings, Silence};
use crate::{Event, Timestamp};

/// Events are kept for good, so an agent that flaps gets no more than this many in a UTC day.
const HEALTH_EVENTS_A_DAY: u8 = 12;
/// How long a beat that reports nothing leaves the last report standing.
const REPORT_STANDS: Duration = Duration::from_hours(1);

/// One beat as it is stored, or the moment at which its absence was noted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// When it was taken, which a batch may put in the past.
    pub at: Timestamp,
    /// What its readings amount to, and `silent` for an absence.
    pub health: Health,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
    #[serde(flatten)]
    pub readings: Readings,
}

/// Where an agent's heartbeats stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pulse {
    pub beat_at: Timestamp,
    /// With no beat by then, the agent is silent. `None` when it keeps no cadence.
    pub due_at: Option<Timestamp>,
    pub condition: Condition,
    pub rhythm: Rhythm,
}

/// What a pulse carries from one beat to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rhythm {
    pub cadence: Option<Cadence>,
    /// Why the condition is what it is.
    pub reasons: Vec<String>,
    /// Consecutive UTC days with a beat, up to the last one.
    pub streak_days: u32,
    /// The number of the newest sample.
    pub samples: i64,
    /// Whether the silence since the last beat has been noted.
    pub is_noted_silent: bool,
    reported_at: Option<Timestamp>,
    /// What the newest health event says.
    recorded: Option<Health>,
    /// The day of that event, and how many it has had.
    events_on: (i64, u8),
}

impl Pulse {
    /// Before an agent's first beat.
    pub fn new(now: Timestamp) -> Self {
        Self {
            beat_at: now,
            due_at: None,
            condition: Condition::Healthy,
            rhythm: Rhythm::default(),
        }
    }

    /// What the beats alone say, as far as it has been noted.
    pub fn noted_health(&self) -> Health {
        if self.rhythm.is_noted_silent { Health::Silent } else { self.condition.into() }
    }

    pub fn silent_since(&self, now: Timestamp) -> Option<Timestamp> {
        self.due_at.filter(|due| *due < now)
    }

    /// When a silence will be due for noting.
    pub fn watch_at(&self) -> Option<Timestamp> {
        self.due_at.filter(|_| !self.rhythm.is_noted_silent)
    }

    /// A sign of life, after which the next is due by the cadence.
    pub fn beat(&mut self, now: Timestamp) {
        let rhythm = &mut self.rhythm;
        rhythm.streak_days = match now.day() - self.beat_at.day() {
            ..=0 => rhythm.streak_days.max(1),
            1 => rhythm.streak_days + 1,
            2.. => 1,
        };
        rhythm.is_noted_silent = false;
        self.beat_at = self.beat_at.max(now);
        self.due_at = rhythm.cadence.map(|cadence| now + cadence.patience());
    }

    /// Takes in readings from `at`, which set the condition unless later ones have.
    pub fn take(&mut self, at: Timestamp, readings: Readings) -> Sample {
        // No claim about the future may outrank the reports that follow it.
        let as_of = at.min(self.beat_at);
        let (reported_at, found) = (self.rhythm.reported_at, readings.assess());
        let stands = reported_at.is_some_and(|reported| as_of.since(reported) < REPORT_STANDS);
        let Assessment { condition, reasons } = match found.clone() {
            Some(found) => found,
            None if stands => self.assessment(),
            None => Assessment { condition: Condition::Healthy, reasons: Vec::new() },
        };
        // A sample may be dated in whole seconds.
        if reported_at.is_none_or(|reported| reported.since(as_of) < Duration::from_secs(1)) {
            (self.condition, self.rhythm.reasons) = (condition, reasons.clone());
            self.rhythm.reported_at = found.map(|_| as_of).or(reported_at);
        }
        self.rhythm.samples += 1;
        Sample { at, health: condition.into(), reasons, readings }
    }

    /// Notes that the beat is overdue, unless it is not or that has been noted.
    pub fn miss(&mut self, now: Timestamp) -> Option<Sample> {
        let at = self.watch_at().filter(|due| *due < now)?;
        self.rhythm.is_noted_silent = true;
        self.rhythm.samples += 1;
        Some(Sample {
            at,
            health: Health::Silent,
            reasons: Vec::new(),
            readings: Readings::default(),
        })
    }

    /// The event that brings the record up to date, if it is behind and the day has room for one.
    pub fn next_event(&mut self, now: Timestamp) -> Option<Event> {
        let health = self.noted_health();
        let (last_day, count) = self.rhythm.events_on;
        let so_far = if now.day() <= last_day { count } else { 0 };
        if self.rhythm.recorded == Some(health) || so_far >= HEALTH_EVENTS_A_DAY {
            return None;
        }
        self.rhythm.recorded = Some(health);
        self.rhythm.events_on = (now.day().max(last_day), so_far + 1);
        Some(match health {
            Health::Silent => Event::FellSilent(Silence {
                last_beat_at: self.beat_at,
                cadence_seconds: self.rhythm.cadence,
            }),
            _ => Event::HealthChanged(self.assessment()),
        })
    }

    fn assessment(&self) -> Assessment {
        Assessment { condition: self.condition, reasons: self.rhythm.reasons.clone() }
    }
}
