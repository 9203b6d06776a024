//! The patterns of `data/formats`, which say what each line of a tool's output is.
//!
//! `compile` parses the files into rules (`rule`), and derives what a line needs in order to match
//! each (`requirements`). At run time, `prefilter` and `literals` use that to pick the few rules
//! worth trying on a line, and only their regular expressions are built.
//!
//! `build.rs` includes this module, so it may import only `hashing` from the rest of the crate.

pub(crate) mod compile;
mod literals;
mod prefilter;
mod requirements;
mod rule;

use self::compile::CompiledFormats;
use self::prefilter::{PatternSet, Prefilter};
pub(crate) use self::rule::{Kind, Rule};

/// A group of rules that is matched apart from the others. A line can match one rule of each group.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RuleGroup {
    Prefix,
    Message,
    Remedy,
    /// The rules of every other kind, which say what the line is.
    Kind,
}

/// The rules of all formats, ready to match lines.
pub(crate) struct Formats {
    /// The rules, in order of precedence.
    rules: Vec<Rule>,
    prefilter: Prefilter,
    /// The rules of each [`RuleGroup`], in the order of its variants.
    by_group: [PatternSet; 4],
    marks: Vec<String>,
}

impl Formats {
    pub fn new(CompiledFormats { rules, requirements, marks }: CompiledFormats) -> Self {
        let mut by_group = [PatternSet::default(); 4];
        for (index, Rule { kind, .. }) in rules.iter().enumerate() {
            let group = match kind {
                Kind::Prefix => RuleGroup::Prefix,
                Kind::Message => RuleGroup::Message,
                Kind::Remedy => RuleGroup::Remedy,
                _ => RuleGroup::Kind,
            };
            by_group[group as usize].insert(index);
        }
        Self { prefilter: Prefilter::new(&requirements), rules, by_group, marks }
    }

    /// `text` without the mark, such as pytest's `E`, that a test runner put before it.
    pub fn without_mark<'a>(&self, text: &'a str) -> &'a str {
        self.marks.iter().find_map(|mark| text.strip_prefix(mark)).map_or(text, str::trim_start)
    }

    /// The rules that could match `line`, or any end of it.
    pub fn candidates(&self, line: &str) -> PatternSet {
        self.prefilter.found_in(line)
    }

    /// The first rule among `candidates` that is in `group` and matches `text`.
    pub fn first_match(
        &self,
        group: RuleGroup,
        candidates: PatternSet,
        text: &str,
    ) -> Option<&Rule> {
        let in_group = candidates.intersection(&self.by_group[group as usize]);
        let possible = in_group.intersection(self.prefilter.starting(text)).indexes();
        possible.map(|index| &self.rules[index]).find(|rule| rule.is_match(text))
    }
}

#[cfg(test)]
mod tests {
    use crate::embedded::FORMATS;

    #[test]
    fn every_embedded_pattern_compiles_and_captures_only_known_names() {
        for rule in &FORMATS.rules {
            let mut names = rule.regex().expect(&rule.pattern).capture_names().flatten();
            let is_known = |name| ["name", "file", "code", "message"].contains(&name);
            assert!(names.all(is_known), "{}", rule.pattern);
            assert!(rule.retry.is_none() || rule.cause.is_some(), "{}", rule.pattern);
        }
    }

    #[test]
    fn the_prefilter_drops_no_rule_that_matches() {
        let samples = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"));
        for file in samples.unwrap() {
            for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
                let kept = FORMATS.candidates(line).intersection(FORMATS.prefilter.starting(line));
                let kept: Vec<_> = kept.indexes().collect();
                for (index, rule) in FORMATS.rules.iter().enumerate() {
                    assert!(kept.contains(&index) || !rule.is_match(line), "{rule:?}: {line}");
                }
            }
        }
    }
}
