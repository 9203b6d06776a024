//! Parses the format files and analyses their patterns. It runs in `build.rs` and in tests.

use serde::{Deserialize, Serialize};

use super::prefilter::MAX_PATTERNS;
use super::requirements::Requirements;
use super::rule::{Kind, Rule};

/// The format files, in order of precedence: the general rules come last.
pub(crate) const FILES: [&str; 13] = [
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

/// The contents of all format files, in the form that `build.rs` embeds.
#[derive(Serialize, Deserialize)]
pub(crate) struct CompiledFormats {
    /// The rules, in order of precedence.
    pub(super) rules: Vec<Rule>,
    /// For each rule, what a line must have in order to match it.
    pub(super) requirements: Vec<Requirements>,
    pub(super) marks: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// What a test runner puts before the line of an exception, and a headline leaves out.
    #[serde(default)]
    marks: Vec<String>,
    rules: Vec<Rule>,
}

/// A mistake in a format file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FormatError {
    #[error(transparent)]
    File(#[from] toml::de::Error),
    #[error(transparent)]
    Pattern(#[from] Box<regex_syntax::Error>),
    #[error("there are more than {MAX_PATTERNS} rules")]
    TooMany,
}

/// Compiles the texts of format files, which are given in order of precedence.
pub(crate) fn compile(sources: &[&str]) -> Result<CompiledFormats, FormatError> {
    let (mut rules, mut marks) = (Vec::new(), Vec::new());
    for source in sources {
        let file: File = toml::from_str(source)?;
        rules.extend(file.rules);
        marks.extend(file.marks);
    }
    rules.sort_by_key(|rule| (rule.kind != Kind::Passed, rule.kind != Kind::Ignore));
    if rules.len() > MAX_PATTERNS {
        return Err(FormatError::TooMany);
    }
    let requirements = rules.iter().map(|rule| Requirements::of(&rule.pattern));
    Ok(CompiledFormats { requirements: requirements.collect::<Result<_, _>>()?, rules, marks })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_in_a_format_is_named() {
        for (rule, expected) in [
            ("{ kind = 'test', pattern = '(' }", "unclosed group"),
            ("{ kind = 'oops', pattern = 'a' }", "unknown variant `oops`"),
        ] {
            let error = compile(&[&format!("rules = [{rule}]")]).err().unwrap();
            assert!(error.to_string().contains(expected), "{error}");
        }
    }
}
