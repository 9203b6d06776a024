//! Cron schedules that repeat every week.

const WEEKDAYS: [&str; 7] = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const DAY: u32 = 24 * 60;

/// The longest wait between two runs. `None` for a line that names a month, or a day of one.
pub(super) fn longest_gap_minutes(line: &str) -> Option<u32> {
    let [minute, hour, "*", "*", weekday] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let (minutes, hours) = (field(minute, 59, &[])?, field(hour, 23, &[])?);
    // Sunday is both 0 and 7.
    let days = field(weekday, 7, &WEEKDAYS).map(|days| days | (days >> 7))?;
    let has = |bits: u64, value: u32| (bits >> value) & 1 == 1;
    let is_run =
        |at: &u32| has(minutes, at % 60) && has(hours, at % DAY / 60) && has(days, at / DAY % 7);
    // Two weeks, so that the gap from the end of one into the next is among them.
    let mut runs = (0..14 * DAY).filter(is_run);
    let mut last = runs.next()?;
    runs.map(|at| at - std::mem::replace(&mut last, at)).max()
}

/// A bit for each value of a field such as `*/15`, `9,17` or `mon-fri`.
fn field(text: &str, highest: usize, names: &[&str]) -> Option<u64> {
    let value = |word: &str| {
        let named = names.iter().position(|name| *name == word);
        named.or(word.parse().ok()).filter(|value| *value <= highest)
    };
    text.split(',').try_fold(0, |bits, part| {
        let (range, step) = part.split_once('/').unwrap_or((part, "1"));
        let (first, last) = match range.split_once('-') {
            Some((first, last)) => (value(first)?, value(last)?),
            None if range == "*" => (0, highest),
            None if part.contains('/') => (value(range)?, highest),
            None => (value(range)?, value(range)?),
        };
        let step = step.parse().ok().filter(|step| *step > 0 && first <= last)?;
        Some((first..=last).step_by(step).fold(bits, |bits: u64, value| bits | (1 << value)))
    })
}
