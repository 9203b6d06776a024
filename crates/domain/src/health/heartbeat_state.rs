//! The state that an agent's heartbeats leave behind, and how a beat or a silence changes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::level::Health;
use crate::heartbeat::{Assessment, Cadence, Condition, Readings, Silence};
use crate::{Event, Timestamp};

/// The most health events that one agent gets in a UTC day. Events are stored permanently, so an
/// agent whose health keeps changing must not add one for every beat.
const MAX_HEALTH_EVENTS_PER_DAY: u8 = 12;
/// How long the last readings still set the condition when later beats report nothing.
const READINGS_VALID_FOR: Duration = Duration::from_hours(1);

/// One stored heartbeat, or the moment at which a heartbeat was overdue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// When the sample was taken. In a batch, this may be in the past.
    pub at: Timestamp,
    /// The health that the readings indicate, or `Silent` for an overdue beat.
    pub health: Health,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
    #[serde(flatten)]
    pub readings: Readings,
}

/// The current state of an agent's heartbeats.
///
/// It is stored as JSON and is not rebuilt from events, so its fields and those of
/// [`HeartbeatHistory`] must keep their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeartbeatState {
    /// When the latest beat came.
    pub beat_at: Timestamp,
    /// The agent is silent if no beat comes by this time. It is `None` when there is no cadence.
    pub due_at: Option<Timestamp>,
    pub condition: Condition,
    pub rhythm: HeartbeatHistory,
}

/// The cadence and the counters that carry over from one heartbeat to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeartbeatHistory {
    pub cadence: Option<Cadence>,
    /// Why the condition is what it is.
    pub reasons: Vec<String>,
    /// Consecutive UTC days with a beat, up to the last one.
    pub streak_days: u32,
    /// The number of the newest sample.
    pub samples: i64,
    /// Whether the silence since the last beat has been noted.
    pub is_noted_silent: bool,
    /// The time of the latest readings that said anything about health.
    reported_at: Option<Timestamp>,
    /// What the newest health event says.
    recorded: Option<Health>,
    /// The UTC day of the newest health event, and how many health events that day has had.
    events_on: (i64, u8),
}

impl HeartbeatState {
    /// The state before an agent's first beat.
    pub fn new(now: Timestamp) -> Self {
        Self {
            beat_at: now,
            due_at: None,
            condition: Condition::Healthy,
            rhythm: HeartbeatHistory::default(),
        }
    }

    /// The health that the heartbeats alone indicate. A silence counts only once it has been noted.
    pub fn noted_health(&self) -> Health {
        if self.rhythm.is_noted_silent { Health::Silent } else { self.condition.into() }
    }

    pub fn silent_since(&self, now: Timestamp) -> Option<Timestamp> {
        self.due_at.filter(|due| *due < now)
    }

    /// When the server should check for a silence. It is `None` with no cadence, or once the
    /// silence has been noted.
    pub fn watch_at(&self) -> Option<Timestamp> {
        self.due_at.filter(|_| !self.rhythm.is_noted_silent)
    }

    /// Records a heartbeat, and sets when the next one is due.
    pub fn record_beat(&mut self, now: Timestamp) {
        let rhythm = &mut self.rhythm;
        rhythm.streak_days = match now.day() - self.beat_at.day() {
            ..=0 => rhythm.streak_days.max(1),
            1 => rhythm.streak_days + 1,
            2.. => 1,
        };
        rhythm.is_noted_silent = false;
        self.beat_at = self.beat_at.max(now);
        self.due_at = rhythm.cadence.map(|cadence| now + cadence.silent_after());
    }

    /// Records readings taken at `at`. They set the condition unless later readings have set it.
    pub fn record_readings(&mut self, at: Timestamp, readings: Readings) -> Sample {
        // Readings dated in the future must not outrank the readings that arrive after them.
        let as_of = at.min(self.beat_at);
        let (reported_at, found) = (self.rhythm.reported_at, readings.assess());
        let is_last_report_valid =
            reported_at.is_some_and(|reported| as_of.since(reported) < READINGS_VALID_FOR);
        let Assessment { condition, reasons } = match found.clone() {
            Some(found) => found,
            None if is_last_report_valid => self.assessment(),
            None => Assessment { condition: Condition::Healthy, reasons: Vec::new() },
        };
        // A sample may be dated in whole seconds, so one less than a second older still counts.
        if reported_at.is_none_or(|reported| reported.since(as_of) < Duration::from_secs(1)) {
            (self.condition, self.rhythm.reasons) = (condition, reasons.clone());
            self.rhythm.reported_at = found.map(|_| as_of).or(reported_at);
        }
        self.rhythm.samples += 1;
        Sample { at, health: condition.into(), reasons, readings }
    }

    /// Notes that a beat is overdue. It returns `None` if no beat is overdue, or if the silence has
    /// been noted already.
    pub fn record_silence(&mut self, now: Timestamp) -> Option<Sample> {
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

    /// The event that records a change of health. It is `None` if the health has not changed since
    /// the last such event, or if the day's limit of events has been reached.
    pub fn next_event(&mut self, now: Timestamp) -> Option<Event> {
        let health = self.noted_health();
        let (last_day, count) = self.rhythm.events_on;
        let so_far = if now.day() <= last_day { count } else { 0 };
        if self.rhythm.recorded == Some(health) || so_far >= MAX_HEALTH_EVENTS_PER_DAY {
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
