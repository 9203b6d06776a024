//! Reads a cron schedule as a cadence, which is the longest gap between two of its runs.
//!
//! The `croner` crate parses the fields. Its search for the next run is not used: the gaps are
//! worked out from one week's runs, so the cost is bounded whatever the schedule.

use std::sync::LazyLock;

use croner::parser::CronParser;
use regex::{Captures, Regex};

const MINUTES_IN_A_WEEK: u32 = 7 * 24 * 60;

/// The longest wait between two runs of a lower-case cron line of five fields.
///
/// It is `None` for a malformed line, and for a line that names a month or a day of the month,
/// since such a schedule does not repeat every week and may never run.
pub(super) fn longest_gap_minutes(line: &str) -> Option<u32> {
    let [minute, hour, "*", "*", weekday] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let (minute, hour, weekday) = (plain_field(minute)?, plain_field(hour)?, plain_field(weekday)?);
    // At the end of a range croner reads "sun" as 7, which would turn "0-sun" into every day.
    let line = format!("{minute} {hour} * * {}", weekday.replace("sun", "0"));
    // A "sloppy" range is a step from a single value, such as "5/15".
    let pattern = CronParser::builder().sloppy_ranges(true).build().parse(&line).ok()?.pattern;

    let (hours, minutes) = (pattern.hours.values(), pattern.minutes.values());
    // Each run as its minute of the week, in order.
    let mut runs = Vec::new();
    for day in pattern.days_of_week.values() {
        for hour in &hours {
            runs.extend(minutes.iter().map(|minute| u32::from((day * 24 + hour) * 60 + minute)));
        }
    }
    // The last gap ends at the first run of the next week.
    runs.push(runs.first()? + MINUTES_IN_A_WEEK);
    runs.windows(2).map(|pair| pair[1] - pair[0]).max()
}

/// Admits only values, ranges, steps and lists, and spells their numbers as croner takes them.
///
/// This keeps out croner's extensions, such as `5l` and `1#2`, which do not repeat every week.
fn plain_field(field: &str) -> Option<String> {
    const VALID: &str = "a valid pattern";
    static ITEM: LazyLock<Regex> = LazyLock::new(|| {
        let value = r"(\+?[0-9]+|sun|mon|tue|wed|thu|fri|sat)";
        Regex::new(&format!(r"^(\*|{value}(-{value})?)(/\+?[0-9]+)?$")).expect(VALID)
    });
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\+?[0-9]+").expect(VALID));

    // Croner refuses a plus sign, and a step as large as "*/86400". In every field, a step of 60
    // has the same effect as a larger one, and a value of 60 is out of range.
    let plain = |number: &Captures| match number[0].parse::<u64>() {
        Ok(number) => number.min(60).to_string(),
        Err(_) => number[0].to_owned(),
    };
    let is_plain = field.split(',').all(|item| ITEM.is_match(item));
    is_plain.then(|| NUMBER.replace_all(field, plain).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unusual_spellings_are_read() {
        for (line, minutes) in [
            ("* * * * *", 1),
            ("5/15 * * * *", 15),
            ("*/45 * * * *", 45),
            ("*/86400 * * * *", 60),
            ("+5 009 * * *", 1_440),
            ("0 0 * * 0-sun", 10_080),
            ("0 0 * * 0,7", 10_080),
            ("0 0 * * 5-7", 7_200),
            ("0 0 * * */2", 2_880),
            ("0 0 * * thu/3", 5_760),
            ("0 0 * * mon,*", 1_440),
        ] {
            assert_eq!(longest_gap_minutes(line), Some(minutes), "{line}");
        }
    }

    #[test]
    fn extensions_and_schedules_that_are_not_weekly_are_refused() {
        for line in [
            "0 0 30 2 *",
            "0 0 * jan *",
            "0 0 */1 * *",
            "0 0 * * 5l",
            "0 0 * * 1#2",
            "0 0 * * ?",
            "0 0 * * +mon",
            "0 0 * * mon-sun",
            "0 0 * * 8",
            "/15 * * * *",
            "1,,2 * * * *",
            "1+2 * * * *",
            "sun * * * *",
            "*/99999999999999999999 * * * *",
        ] {
            assert_eq!(longest_gap_minutes(line), None, "{line}");
        }
    }
}
