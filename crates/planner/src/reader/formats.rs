//! The patterns of `data/formats`, which say what each line of a tool's output is.
//!
//! A hook lives for one event, and cannot afford to compile hundreds of regular expressions. So
//! each pattern is reduced to text that any match must contain, one search finds all of that text,
//! and only the patterns that could match are compiled.

use std::sync::{LazyLock, OnceLock};

use aho_corasick::AhoCorasick;
use delx_domain::{Cause, Retry};
use regex::bytes::{Regex, RegexBuilder};
use regex_syntax::hir::{Class, Hir, HirKind};
use serde::Deserialize;

/// In order of precedence: the general rules come last.
const FILES: [&str; 13] = [
    include_str!("../../data/formats/hosts.toml"),
    include_str!("../../data/formats/python.toml"),
    include_str!("../../data/formats/javascript.toml"),
    include_str!("../../data/formats/rust.toml"),
    include_str!("../../data/formats/go.toml"),
    include_str!("../../data/formats/jvm.toml"),
    include_str!("../../data/formats/dotnet.toml"),
    include_str!("../../data/formats/c.toml"),
    include_str!("../../data/formats/ruby.toml"),
    include_str!("../../data/formats/git.toml"),
    include_str!("../../data/formats/services.toml"),
    include_str!("../../data/formats/shell.toml"),
    include_str!("../../data/formats/general.toml"),
];
/// Longer literals would pick out no fewer lines, and make the search slower to build.
const LONGEST_LITERAL: usize = 12;

pub(super) static FORMATS: LazyLock<Formats> =
    LazyLock::new(|| Formats::parse(&FILES).expect("a test loads the embedded formats"));

/// What a line is. Of two rules that match, `Passed` and `Ignore` win, and then the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    /// Says that the whole run succeeded.
    Passed,
    /// A banner, progress, a warning, a passing test, a stack frame or quoted source.
    Ignore,
    /// The host ended the command, whatever it had printed.
    Stopped,
    /// Names a failing test.
    Test,
    /// A compiler's or a linter's finding.
    Diagnostic,
    /// An exception, a panic or a failed assertion.
    Exception,
    /// A program's own account of why it failed.
    Error,
    /// Says that the run failed, and not why.
    Summary,
    /// Gives the file of the diagnostic before it.
    Location,
    /// Gives the file of the diagnostics after it.
    Heading,
    /// What a task runner puts before each line. It is cut off, and the rest is read.
    Prefix,
    /// A well-known error, which is the same wherever in a line it stands.
    Message,
    /// Says what to do about the failure.
    Remedy,
}

/// One pattern. It may capture `name` (of a test), `file`, `code` and `message`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rule {
    pub kind: Kind,
    pattern: String,
    /// The cause that the line states beyond doubt.
    pub cause: Option<Cause>,
    /// The retry class that goes with that cause here, if not its usual one.
    pub retry: Option<Retry>,
    /// What identifies the failure, with `$name` for a capture. By default it is the message.
    /// For a diagnostic, it is the message.
    pub key: Option<String>,
    /// How many of the following lines complete the message.
    #[serde(default)]
    pub continues: usize,
    /// The runner prints why a test failed before its name, rather than after.
    #[serde(default)]
    pub reason_precedes: bool,
    /// The runner may name a suite here, and the test on a line below that ends in a colon.
    #[serde(default)]
    pub nested: bool,
    /// A successful run may print it too, so it does not show that a hidden exit code was bad.
    #[serde(default)]
    pub weak: bool,
    /// Any operation can fail in these words, so the operation is part of the failure's identity.
    #[serde(default)]
    pub generic: bool,
    #[serde(skip)]
    regex: OnceLock<Option<Regex>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    rules: Vec<Rule>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum FormatError {
    #[error(transparent)]
    File(#[from] toml::de::Error),
    #[error(transparent)]
    Pattern(#[from] Box<regex_syntax::Error>),
    #[error("`{0}` has no text that every match must contain")]
    NoLiteral(String),
    #[error(transparent)]
    Search(#[from] aho_corasick::BuildError),
}

pub(super) struct Formats {
    rules: Vec<Rule>,
    literals: AhoCorasick,
    /// For each literal, the rules that need it.
    needed_by: Vec<Vec<usize>>,
}

impl Rule {
    /// Classes such as `\w` are ASCII only, which keeps the compiled pattern small.
    pub fn regex(&self) -> Option<&Regex> {
        self.regex
            .get_or_init(|| RegexBuilder::new(&self.pattern).unicode(false).build().ok())
            .as_ref()
    }

    pub fn is_match(&self, line: &str) -> bool {
        self.regex().is_some_and(|regex| regex.is_match(line.as_bytes()))
    }
}

impl Formats {
    fn parse(sources: &[&str]) -> Result<Self, FormatError> {
        let mut rules = Vec::new();
        for source in sources {
            rules.append(&mut toml::from_str::<File>(source)?.rules);
        }
        rules.sort_by_key(|rule| (rule.kind != Kind::Passed, rule.kind != Kind::Ignore));
        let mut parser = regex_syntax::ParserBuilder::new();
        parser.unicode(false).utf8(false);
        let mut needs = Vec::new();
        for (index, Rule { pattern, .. }) in rules.iter().enumerate() {
            // The search for literals ignores case in any event.
            let hir = parser.build().parse(&pattern.replace("(?i)", "")).map_err(Box::new)?;
            let literals =
                literals_of(&hir).ok_or_else(|| FormatError::NoLiteral(pattern.clone()))?;
            needs.extend(literals.into_iter().map(|literal| (literal.to_ascii_lowercase(), index)));
        }
        needs.sort_unstable();
        let by_literal = needs.chunk_by(|a, b| a.0 == b.0);
        let literals = by_literal.clone().map(|same| &same[0].0);
        Ok(Self {
            literals: AhoCorasick::builder().ascii_case_insensitive(true).build(literals)?,
            needed_by: by_literal.map(|same| same.iter().map(|need| need.1).collect()).collect(),
            rules,
        })
    }

    /// Replaces `found` with the rules that could match `line`, in order of precedence.
    pub fn candidates(&self, line: &str, found: &mut Vec<usize>) {
        found.clear();
        for literal in self.literals.find_overlapping_iter(line) {
            found.extend(&self.needed_by[literal.pattern()]);
        }
        found.sort_unstable();
        found.dedup();
    }

    pub fn rule(&self, index: usize) -> &Rule {
        &self.rules[index]
    }
}

/// Strings of which every match contains at least one, as long as can be had.
fn literals_of(pattern: &Hir) -> Option<Vec<Vec<u8>>> {
    match pattern.kind() {
        HirKind::Literal(text) => {
            Some(vec![text.0.iter().take(LONGEST_LITERAL).copied().collect()])
        }
        // The parser turns `(?:✓|✔)` into a class.
        HirKind::Class(Class::Unicode(class)) => {
            let letters = class.iter().flat_map(|range| range.start()..=range.end());
            Some(letters.map(|letter| letter.to_string().into_bytes()).collect())
        }
        HirKind::Capture(group) => literals_of(&group.sub),
        HirKind::Repetition(repeated) if repeated.min > 0 => literals_of(&repeated.sub),
        HirKind::Alternation(each) => {
            each.iter().map(literals_of).collect::<Option<Vec<_>>>().map(|all| all.concat())
        }
        HirKind::Concat(parts) => {
            // Spaces are everywhere, so they add little to how rare a literal is.
            let rarity = |literal: &Vec<u8>| literal.len() + 3 * literal.trim_ascii().len();
            parts.iter().filter_map(literals_of).max_by_key(|any| any.iter().map(rarity).min())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn a_mistake_in_a_format_is_named() {
        for (rule, expected) in [
            ("{ kind = 'test', pattern = '(' }", "unclosed group"),
            (r"{ kind = 'test', pattern = '\d+' }", "no text that every match must contain"),
            ("{ kind = 'oops', pattern = 'a' }", "unknown variant `oops`"),
        ] {
            let error = Formats::parse(&[&format!("rules = [{rule}]")]).err().unwrap();
            assert!(error.to_string().contains(expected), "{error}");
        }
    }
}
