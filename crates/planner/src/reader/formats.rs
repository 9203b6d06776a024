//! The patterns of `data/formats`, which say what each line of a tool's output is.

use std::sync::{LazyLock, OnceLock};

use delx_domain::{Cause, Retry};
use regex::bytes::{Regex, RegexBuilder};
use serde::Deserialize;

use super::prefilter::{MOST_PATTERNS, Pattern, PatternSet, Prefilter};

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
    /// The `name` of this exception is that of the test which raised it.
    #[serde(default)]
    pub names_test: bool,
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
    #[error("there are more than {MOST_PATTERNS} rules")]
    TooMany,
}

/// What a line is asked. Each question has its own rules, and a line may answer several.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Prefix,
    Message,
    Remedy,
    /// What the line is, by a rule of any other kind.
    Kind,
}

pub(super) struct Formats {
    /// In order of precedence.
    rules: Vec<Rule>,
    prefilter: Prefilter,
    /// In the order of [`Question`].
    by_question: [PatternSet; 4],
}

impl Rule {
    /// Classes such as `\w` are ASCII only, which keeps the compiled pattern small.
    pub fn regex(&self) -> Option<&Regex> {
        self.regex
            .get_or_init(|| RegexBuilder::new(&self.pattern).unicode(false).build().ok())
            .as_ref()
    }

    fn is_match(&self, line: &str) -> bool {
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
        if rules.len() > MOST_PATTERNS {
            return Err(FormatError::TooMany);
        }
        let mut parser = regex_syntax::ParserBuilder::new();
        parser.unicode(false).utf8(false);
        let (mut patterns, mut by_question) = (Vec::new(), [PatternSet::default(); 4]);
        for (index, Rule { kind, pattern, .. }) in rules.iter().enumerate() {
            let syntax = parser.build().parse(&pattern.replace("(?i)", "")).map_err(Box::new)?;
            patterns.push(Pattern { syntax, ignores_case: pattern.contains("(?i)") });
            let question = match kind {
                Kind::Prefix => Question::Prefix,
                Kind::Message => Question::Message,
                Kind::Remedy => Question::Remedy,
                _ => Question::Kind,
            };
            by_question[question as usize].insert(index);
        }
        Ok(Self { prefilter: Prefilter::new(&patterns), rules, by_question })
    }

    /// The rules that could match `line`, or any end of it.
    pub fn candidates(&self, line: &str) -> PatternSet {
        self.prefilter.found_in(line)
    }

    /// The first of `candidates` that answers `question` for `text`.
    pub fn answer(&self, question: Question, candidates: PatternSet, text: &str) -> Option<&Rule> {
        let asked = candidates.intersection(&self.by_question[question as usize]);
        let possible = asked.intersection(self.prefilter.starting(text)).indexes();
        possible.map(|index| &self.rules[index]).find(|rule| rule.is_match(text))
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

    #[test]
    fn a_mistake_in_a_format_is_named() {
        for (rule, expected) in [
            ("{ kind = 'test', pattern = '(' }", "unclosed group"),
            ("{ kind = 'oops', pattern = 'a' }", "unknown variant `oops`"),
        ] {
            let error = Formats::parse(&[&format!("rules = [{rule}]")]).err().unwrap();
            assert!(error.to_string().contains(expected), "{error}");
        }
    }
}
