//! Fitting stored text into a budget: most important first, and saying what did not fit.

use delx_domain::text::{excerpt, quote};

/// Every passage gets up to this much before any gets more, so a long goal cannot crowd out the
/// next step.
const FIRST_SHARE: usize = 300;
/// This many passages all get a glimpse before any of them gets its share.
const ESSENTIALS: usize = 5;
/// Less of a text than this would say nothing.
const SHORTEST_QUOTE: usize = 40;
/// Set aside for the line that says what was left out.
const NOTICE_CHARS: usize = 130;

/// Someone's stored words, after a lead-in of ours.
pub(crate) struct Passage {
    /// What to call it when it has to be left out.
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

    /// A line that is all ours.
    pub fn note(kind: &'static str, line: impl Into<String>) -> Self {
        Self::new(kind, line, "")
    }

    pub fn in_full(&self) -> String {
        if self.text.is_empty() {
            self.lead.clone()
        } else {
            format!("{}: {}", self.lead, quote(&self.text))
        }
    }

    /// The line in at most `room` characters, which is at least [`Self::shortest`].
    fn within(&self, room: usize) -> String {
        let line = |kept| format!("{}: {}", self.lead, quote(&excerpt(&self.text, kept)));
        // Escapes lengthen a quote unevenly, so search for the longest excerpt that fits.
        let lengths: Vec<_> = (1..=room).collect();
        line(lengths.partition_point(|kept| chars(&line(*kept)) <= room))
    }

    fn shortest(&self, full: usize) -> usize {
        full.min(chars(&self.lead) + SHORTEST_QUOTE)
    }
}

/// One line per passage, in at most `max_chars` in all.
pub(super) fn compose(passages: &[Passage], max_chars: usize) -> String {
    let lines: Vec<_> = passages.iter().map(Passage::in_full).collect();
    let full: Vec<_> = lines.iter().map(|line| chars(line)).collect();
    if full.iter().sum::<usize>() + lines.len() <= max_chars + 1 {
        return lines.join("\n");
    }

    // In order of importance, each passage gets its first share. What is left makes them whole.
    let mut budget = max_chars.saturating_sub(NOTICE_CHARS);
    let mut rooms = Vec::new();
    for (passage, full) in passages.iter().zip(&full) {
        let room = passage.shortest(*full);
        let Some(left) = budget.checked_sub(room + 1) else { break };
        rooms.push(room);
        budget = left;
        if rooms.len() >= ESSENTIALS {
            grow(&mut rooms, &lines, FIRST_SHARE, &mut budget);
        }
    }
    grow(&mut rooms, &lines, FIRST_SHARE, &mut budget);
    grow(&mut rooms, &lines, usize::MAX, &mut budget);

    let (mut brief, mut cut) = (Vec::new(), Vec::new());
    for ((passage, line), room) in passages.iter().zip(lines).zip(&rooms) {
        if *room < chars(&line) {
            cut.push(passage.kind);
            brief.push(passage.within(*room));
        } else {
            brief.push(line);
        }
    }
    let omitted = passages[rooms.len()..].iter().map(|passage| passage.kind);
    brief.push(notice(cut.into_iter().chain(omitted)));
    brief.join("\n")
}

fn grow(rooms: &mut [usize], lines: &[String], up_to: usize, budget: &mut usize) {
    for (room, line) in rooms.iter_mut().zip(lines) {
        let more = chars(line).min(up_to).saturating_sub(*room).min(*budget);
        *room += more;
        *budget -= more;
    }
}

fn notice(kinds: impl Iterator<Item = &'static str>) -> String {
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
        let whole = compose(&passages(), usize::MAX - 1);
        for max_chars in (200..24_000).step_by(397) {
            let brief = compose(&passages(), max_chars);
            assert!(chars(&brief) <= max_chars, "{max_chars}");
            assert_eq!(brief.contains("Cut or left out"), brief != whole, "{max_chars}");
        }
    }

    #[test]
    fn a_long_goal_does_not_crowd_out_the_next_step() {
        let brief = compose(&passages(), 1_200);
        assert!(brief.contains(&"語".repeat(200)), "{brief}");
        assert!(brief.ends_with("goal, next, open incident (28)."), "{brief}");
    }
}
