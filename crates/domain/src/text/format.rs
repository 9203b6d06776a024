//! Formats names, counts and durations for people to read.

use std::fmt::Display;
use std::time::Duration;

/// Turns a wire name into a label: "rate_limited" becomes "Rate limited".
pub fn label(word: impl Display) -> String {
    let words = word.to_string().replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Writes a count with its noun: "1 time", "2 times".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How long ago something happened, in its largest whole unit.
pub fn ago(age: Duration) -> String {
    match age.as_secs() {
        0..60 => "just now".to_owned(),
        seconds @ 60..3_600 => format!("{} ago", counted(seconds / 60, "minute")),
        seconds @ 3_600..86_400 => format!("{} ago", counted(seconds / 3_600, "hour")),
        seconds => format!("{} ago", counted(seconds / 86_400, "day")),
    }
}

/// How long something took: "45 s", "12 min", "3 h 5 min", "2 d 4 h".
pub fn format_duration(length: Duration) -> String {
    match length.as_secs() {
        seconds @ 0..120 => format!("{seconds} s"),
        seconds @ 120..3_600 => format!("{} min", seconds / 60),
        seconds @ 3_600..86_400 => format!("{} h {} min", seconds / 3_600, seconds / 60 % 60),
        seconds => format!("{} d {} h", seconds / 86_400, seconds / 3_600 % 24),
    }
}
