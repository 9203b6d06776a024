//! How often an agent promises to beat, from text as people type it.

use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::cron;
use crate::Timestamp;
use crate::text::counted;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;

/// Each unit's length in seconds, the spellings that mean one of it when they stand alone, and the
/// spellings that need a count.
const UNITS: [(f64, &str, &str); 7] = [
    (0.001, "", "ms millis millisecond milliseconds"),
    (1.0, "second sec", "s secs seconds"),
    (MINUTE, "minute min", "m mins minutes"),
    (HOUR, "hour hr h hourly", "hrs hours"),
    (DAY, "day daily nightly morning evening night", "d days"),
    (7.0 * DAY, "week wk weekly", "w wks weeks"),
    (30.0 * DAY, "month monthly", "months"),
];
const SMALL_NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const WAYS_TO_SAY_OFF: [&str; 9] =
    ["off", "none", "never", "no", "stop", "disable", "disabled", "on demand", "0"];

/// The interval at which an agent promises to send heartbeats, in whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cadence(u32);

/// The payload of the event that records an overdue heartbeat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Silence {
    pub last_beat_at: Timestamp,
    pub cadence_seconds: Option<Cadence>,
}

/// Why a cadence was refused. The message completes the sentence "The cadence ...".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CadenceError {
    #[error("names no interval")]
    Unreadable,
    #[error("must be from 5 seconds to 7 days")]
    OutOfRange,
}

impl Cadence {
    pub fn of_seconds(seconds: f64) -> Result<Self, CadenceError> {
        let fits = (5.0..=7.0 * DAY).contains(&seconds);
        fits.then_some(Self(seconds.round() as u32)).ok_or(CadenceError::OutOfRange)
    }

    /// Parses an interval or a cron line. The result is `None` for a text that turns the cadence
    /// off.
    pub fn read(text: &str) -> Result<Option<Self>, CadenceError> {
        let text = text.trim().trim_end_matches('.').to_lowercase();
        if WAYS_TO_SAY_OFF.contains(&text.as_str()) {
            return Ok(None);
        }
        let seconds = if text.contains('*') {
            cron::longest_gap_minutes(&text).map(|gap| f64::from(gap) * MINUTE)
        } else {
            seconds_in_prose(&text)
        };
        Self::of_seconds(seconds.ok_or(CadenceError::Unreadable)?).map(Some)
    }

    pub fn seconds(self) -> u32 {
        self.0
    }

    /// How long after a beat the agent counts as silent. A beat may be late by a whole interval,
    /// but by no more than an hour.
    pub fn silent_after(self) -> Duration {
        let interval = Duration::from_secs(self.0.into());
        interval + interval.min(Duration::from_hours(1))
    }
}

/// Writes a cadence as "every hour" or "every 90 minutes".
impl fmt::Display for Cadence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
        let whole = units.into_iter().find(|(size, _)| self.0.is_multiple_of(*size));
        let (size, unit) = whole.unwrap_or((1, "second"));
        write!(f, "every {}", counted(self.0 / size, unit).trim_start_matches("1 "))
    }
}

fn index_in(list: &str, word: &str) -> Option<f64> {
    list.split_whitespace().position(|listed| listed == word).map(|index| index as f64)
}

/// Reads a number in digits or in words. `so_far` is the number just before, which "five" adds to
/// in "twenty five".
fn number(token: &str, so_far: Option<f64>) -> Option<f64> {
    match token {
        "half" => Some(0.5),
        "quarter" => Some(0.25),
        "other" => Some(2.0),
        _ if token.ends_with(|c: char| c.is_ascii_digit()) => token.parse().ok(),
        _ => index_in(TENS, token).map(|index| 20.0 + 10.0 * index).or_else(|| {
            Some(
                index_in(SMALL_NUMBERS, token)?
                    + so_far.filter(|tens| *tens >= 20.0).unwrap_or(0.0),
            )
        }),
    }
}

/// Reads an interval from words. If the text has several ("30s in an incident, else 5m"), the
/// longest counts, since only that one is always kept.
fn seconds_in_prose(text: &str) -> Option<f64> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^-?[0-9]*\.?[0-9]+|[0-9]*\.?[0-9]+|[a-z]+|[,;]").expect("a valid pattern")
    });
    let (mut longest, mut count, mut times) = (None::<f64>, None, 1.0);
    // The interval just read and its last unit, while "30m" may still add to "1h".
    let mut open: Option<(f64, f64)> = None;
    for token in TOKEN.find_iter(text).map(|found| found.as_str()) {
        let unit = UNITS.iter().find_map(|(size, alone, counted)| {
            let implied = index_in(alone, token).map(|_| Some(1.0));
            implied.or(index_in(counted, token).map(|_| None)).map(|implied| (*size, implied))
        });
        match (token, unit) {
            (_, Some((size, implied))) => {
                let earlier = open.filter(|(_, last)| *last > size).map_or(0.0, |(sum, _)| sum);
                let sum = earlier + count.take().or(implied)? * size / times;
                (open, times) = (Some((sum, size)), 1.0);
                longest = Some(longest.map_or(sum, |longest| longest.max(sum)));
            }
            ("twice", _) => times = 2.0,
            ("times" | "x", _) => times = count.take()?,
            ("a" | "an" | "and" | "of", _) => {}
            _ => {
                count = number(token, count);
                open = open.filter(|_| count.is_some());
            }
        }
    }
    // Refuse a trailing number with no unit, as in "1h30", since ignoring it would misread the
    // text.
    longest.filter(|_| open.is_none() || count.is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_read_as_people_type_them() {
        for (text, seconds) in [
            ("5m", 300),
            ("Every 30 Minutes.", 1_800),
            ("hourly", 3_600),
            ("90 sec", 90),
            ("1.5h", 5_400),
            ("1h 30m", 5_400),
            ("1 hour and 15 minutes", 4_500),
            ("PT10M", 600),
            ("every minute", 60),
            ("every half an hour", 1_800),
            ("every other day", 172_800),
            ("every twenty-five minutes", 1_500),
            ("twice daily", 43_200),
            ("4x/hour", 900),
            ("3 times a day", 28_800),
            ("every 5-10 min", 600),
            ("daily at 9am", 86_400),
            ("30s in an incident, else 5m", 300),
            ("*/15 * * * *", 900),
            ("0 */6 * * *", 21_600),
            ("30 2 * * *", 86_400),
            ("0 9 * * 1-5", 259_200),
            ("0 9,17 * * MON-FRI", 230_400),
            ("*/10 8-17 * * *", 51_000),
            ("0 0 * * 7", 604_800),
        ] {
            assert_eq!(Cadence::read(text), Ok(Some(Cadence(seconds))), "{text}");
        }
        assert_eq!(Cadence::read(" OFF "), Ok(None));
    }

    #[test]
    fn what_could_be_misread_is_not_guessed_at() {
        for text in ["30", "often", "every few minutes", "1h30", "an hour and a half"] {
            assert_eq!(Cadence::read(text), Err(CadenceError::Unreadable), "{text}");
        }
        for text in ["0 9 1 * *", "*/0 * * * *", "60 * * * *", "0 9 * * 5-1", "* * * * * *"] {
            assert_eq!(Cadence::read(text), Err(CadenceError::Unreadable), "{text}");
        }
        for text in ["500ms", "1s", "-5m", "monthly", "0 times a day"] {
            assert_eq!(Cadence::read(text), Err(CadenceError::OutOfRange), "{text}");
        }
    }

    #[test]
    fn a_cadence_reads_back_as_it_is_shown() {
        for cadence in [5, 60, 61, 660, 5_400, 86_400].map(Cadence) {
            assert_eq!(Cadence::read(&cadence.to_string()), Ok(Some(cadence)), "{cadence}");
        }
    }
}
