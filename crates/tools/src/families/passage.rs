//! Fitting stored text into a brief of limited length.
//!
//! The most important passages come first, and a last line names whatever was cut or left out.

use delx_domain::text::{excerpt, quote};

/// Every passage gets up to this many characters before any gets more, so that a long goal cannot
/// crowd out the next step.
const FIRST_SHARE_CHARS: usize = 300;
/// This many passages each get their minimum length before any of them is lengthened.
const ESSENTIAL_PASSAGES: usize = 5;
/// The least that is quoted of a text. A shorter excerpt would say nothing.
const MIN_QUOTE_CHARS: usize = 40;
/// The characters set aside for the line that says what was left out.
const NOTICE_CHARS: usize = 130;

/// One line of a brief: a lead-in that the server wrote, and then someone's stored words in quotes.
pub(crate) struct Passage {
    /// What the last line of a brief calls this passage if it is cut or left out.
    kind: &'static str,
    lead: String,
    text: String,
}

fn chars(text: &str) -> usize {
    text.chars().count()
}

impl Passage {
    pub fn new(kind: &'static str, lead: impl Into<String>, text: &str) -> Self {
        Self { kind, lead: lead.into(), text: text.to_owned() }
    }

    /// A line that quotes nothing.
    pub fn note(kind: &'static str, line: impl Into<String>) -> Self {
        Self::new(kind, line, "")
    }

    /// The whole line, however long.
    pub fn in_full(&self) -> String {
        if self.text.is_empty() {
            self.lead.clone()
        } else {
            format!("{}: {}", self.lead, quote(&self.text))
        }
    }

    /// The line in at most `allowance` characters, which must be at least [`Self::min_length`].
    fn shortened_to(&self, allowance: usize) -> String {
        let line = |kept| format!("{}: {}", self.lead, quote(&excerpt(&self.text, kept)));
        // Escapes lengthen a quote unevenly, so search for the longest excerpt that fits.
        let lengths: Vec<_> = (1..=allowance).collect();
        line(lengths.partition_point(|kept| chars(&line(*kept)) <= allowance))
    }

    fn min_length(&self, full_length: usize) -> usize {
        full_length.min(chars(&self.lead) + MIN_QUOTE_CHARS)
    }
}

/// Writes one line for each passage, in at most `max_chars` in all. The passages come most
/// important first.
pub(super) fn compose_brief(passages: &[Passage], max_chars: usize) -> String {
    let lines: Vec<_> = passages.iter().map(Passage::in_full).collect();
    let full_lengths: Vec<_> = lines.iter().map(|line| chars(line)).collect();
    if full_lengths.iter().sum::<usize>() + lines.len() <= max_chars + 1 {
        return lines.join("\n");
    }

    // In order of importance, each passage gets its first share of the budget. Whatever remains
    // then lengthens the passages in the same order.
    let mut budget = max_chars.saturating_sub(NOTICE_CHARS);
    let mut allowances = Vec::new();
    for (passage, full_length) in passages.iter().zip(&full_lengths) {
        let allowance = passage.min_length(*full_length);
        let Some(left) = budget.checked_sub(allowance + 1) else { break };
        allowances.push(allowance);
        budget = left;
        if allowances.len() >= ESSENTIAL_PASSAGES {
            grow_allowances(&mut allowances, &full_lengths, FIRST_SHARE_CHARS, &mut budget);
        }
    }
    grow_allowances(&mut allowances, &full_lengths, FIRST_SHARE_CHARS, &mut budget);
    grow_allowances(&mut allowances, &full_lengths, usize::MAX, &mut budget);

    let (mut brief, mut cut) = (Vec::new(), Vec::new());
    for ((passage, line), allowance) in passages.iter().zip(lines).zip(&allowances) {
        if *allowance < chars(&line) {
            cut.push(passage.kind);
            brief.push(passage.shortened_to(*allowance));
        } else {
            brief.push(line);
        }
    }
    let omitted = passages[allowances.len()..].iter().map(|passage| passage.kind);
    brief.push(omission_notice(cut.into_iter().chain(omitted)));
    brief.join("\n")
}

/// Spends `budget` on raising each line's allowance in turn, to at most `up_to` characters.
fn grow_allowances(allowances: &mut [usize], lengths: &[usize], up_to: usize, budget: &mut usize) {
    for (allowance, length) in allowances.iter_mut().zip(lengths) {
        let more = up_to.min(*length).saturating_sub(*allowance).min(*budget);
        *allowance += more;
        *budget -= more;
    }
}

/// The line that names the kinds of passage that were cut or left out.
fn omission_notice(kinds: impl Iterator<Item = &'static str>) -> String {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for kind in kinds {
        match counts.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, count)) => *count += 1,
            None => counts.push((kind, 1)),
        }
    }
    let name = |(kind, count): (&str, usize)| {
        if count == 1 { kind.to_owned() } else { format!("{kind} ({count})") }
    };
    let names: Vec<_> = counts.into_iter().map(name).collect();
    excerpt(&format!("Cut or left out (raise max_chars): {}.", names.join(", ")), NOTICE_CHARS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passages() -> Vec<Passage> {
        let mut passages = vec![
            Passage::note("heading", "Heading."),
            Passage::new("goal", "goal", &"G\n\0".repeat(1_300)),
            Passage::new("next", "next", &"語".repeat(4_000)),
        ];
        passages
            .extend((0..30).map(|_| Passage::new("open incident", "incident", &"i".repeat(200))));
        passages
    }

    #[test]
    fn a_brief_never_exceeds_its_budget_and_says_when_it_is_short() {
        let whole = compose_brief(&passages(), usize::MAX - 1);
        for max_chars in (200..24_000).step_by(397) {
            let brief = compose_brief(&passages(), max_chars);
            assert!(chars(&brief) <= max_chars, "{max_chars}");
            assert_eq!(brief.contains("Cut or left out"), brief != whole, "{max_chars}");
        }
    }

    #[test]
    fn a_long_goal_does_not_crowd_out_the_next_step() {
        let brief = compose_brief(&passages(), 1_200);
        assert!(brief.contains(&"語".repeat(200)), "{brief}");
        assert!(brief.ends_with("goal, next, open incident (28)."), "{brief}");
    }
}
