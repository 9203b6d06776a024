//! Extracts the details of an incident that a playbook's steps may quote. Each has a strict shape,
//! so that none can carry a sentence into the advice.

use crate::signals::codes::{http_status, is_compiler_code, variable_ending_at};
use crate::signals::lexicon::TermId;
use crate::signals::matches::{EngineTerms, Matches};
use crate::signals::words::Words;

const MAX_NAME_CHARS: usize = 40;
const MAX_DELAY_SECONDS: f64 = 7.0 * 86_400.0;
const METHODS: [&str; 6] = ["POST", "PUT", "PATCH", "DELETE", "GET", "HEAD"];

/// The codes, names and numbers found in the text of one failure.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Facts {
    pub status: Option<u16>,
    pub method: Option<&'static str>,
    pub exit_code: Option<u8>,
    pub compiler_code: Option<String>,
    pub module: Option<String>,
    pub command: Option<String>,
    pub variable: Option<String>,
    pub lock_file: Option<String>,
    pub tokens: Option<TokenOverflow>,
    pub delay_seconds: Option<u32>,
}

/// The size of a prompt and of the context window that it exceeded, in tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TokenOverflow {
    pub used: u32,
    pub limit: u32,
}

impl Facts {
    pub(super) fn extract(
        text: &str,
        words: &Words,
        matches: &Matches,
        engine_terms: &EngineTerms,
    ) -> Self {
        let indices = || 0..words.list.len();
        let numbers = || indices().filter(|&index| words.list[index].is_number);
        let sources = || words.list.iter().map(|word| &text[word.source.clone()]);
        let name_after = |term: TermId| {
            let mut hits = matches.of(term).iter();
            hits.find_map(|hit| quoted_name(&text[words.list[hit.end - 1].source.end..]))
        };
        let name_before = |term: TermId| {
            let mut hits = matches.of(term).iter();
            hits.find_map(|hit| command_before(&text[..words.list[hit.start].source.start]))
        };
        let mut capitals = (words.list.iter().map(|word| word.source.end))
            .filter(|&end| text.as_bytes()[end - 1].is_ascii_uppercase());
        Self {
            status: numbers()
                .filter(|&index| !matches.is_word_denied(index))
                .find_map(|index| http_status(text, words, index)),
            method: sources().find_map(|word| METHODS.into_iter().find(|&method| method == word)),
            exit_code: numbers().find_map(|index| exit_code(words, index)),
            compiler_code: sources().find(|word| is_compiler_code(word)).map(str::to_owned),
            module: name_after(engine_terms.before_module),
            command: name_after(engine_terms.before_command)
                .or_else(|| name_before(engine_terms.after_command)),
            variable: capitals.find_map(|end| variable_ending_at(text, end)).map(str::to_owned),
            lock_file: indices().find_map(|index| lock_file(text, words, index)),
            tokens: overflow(numbers().filter_map(|index| whole_number(words.text(index)))),
            delay_seconds: matches
                .of(engine_terms.before_delay)
                .iter()
                .find_map(|h| delay(words, h.end)),
        }
    }
}

fn exit_code(words: &Words, index: usize) -> Option<u8> {
    let mut earlier = (index.saturating_sub(4)..index).rev().map(|at| words.text(at));
    let verb = earlier.find(|word| !matches!(*word, "code" | "status" | "with"))?;
    matches!(verb, "exit" | "exited" | "exits").then(|| words.text(index).parse().ok())?
}

fn is_name_part(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-' | '.' | '/' | '@' | '+')
}

/// Accepts what could be a package, program or file, and nothing with room for an instruction.
fn valid_name(name: &str) -> Option<String> {
    let name = name.trim_end_matches('.');
    let separators = name.matches(['_', '-', '.', '/', '+']).count();
    let starts_well = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '@');
    (starts_well && name.len() <= MAX_NAME_CHARS && separators <= 3).then(|| name.to_owned())
}

fn leading_name(text: &str) -> &str {
    let length = text.chars().take(MAX_NAME_CHARS + 2).take_while(|&c| is_name_part(c)).count();
    &text[..length]
}

fn trailing_name(text: &str) -> &str {
    let length =
        text.chars().rev().take(MAX_NAME_CHARS + 1).take_while(|&c| is_name_part(c)).count();
    &text[text.len() - length..]
}

/// The name that `text` starts with, if a quote or colon marks it as one, or it ends the line.
fn quoted_name(text: &str) -> Option<String> {
    let start = text.trim_start_matches([' ', ':', '\'', '"', '`', '‘', '“']);
    let name = leading_name(start);
    let after = &start[name.len()..];
    let is_delimited = !after.starts_with(|next: char| next == ' ' || next.is_alphanumeric());
    (is_delimited || after.starts_with(" ENOENT")).then(|| valid_name(name))?
}

/// The `jq` of `jq: command not found` and of `'jq' is not recognized`.
fn command_before(text: &str) -> Option<String> {
    let marked = text.trim_end_matches(' ').trim_end_matches(" is");
    let unmarked = marked.trim_end_matches([':', '\'', '"', '`']);
    let name = trailing_name(unmarked);
    let is_shell =
        matches!(name.rsplit('/').next(), Some("sh" | "bash" | "zsh" | "error" | "Error"));
    (unmarked.len() < marked.len() && !is_shell).then(|| valid_name(name))?
}

fn lock_file(text: &str, words: &Words, index: usize) -> Option<String> {
    let source = &words.list[index].source;
    if words.text(index) != "lock" || !text[..source.start].ends_with('.') {
        return None;
    }
    valid_name(trailing_name(&text[..source.end]).rsplit('/').next()?)
}

fn whole_number(word: &str) -> Option<u32> {
    word.bytes().filter(|&byte| byte != b',').try_fold(0_u32, |value, byte| {
        value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
    })
}

/// Picks the token count and the limit out of `numbers`. A context window is a round number and a
/// token count is not; anything less clear gives `None`.
fn overflow(numbers: impl Iterator<Item = u32> + Clone) -> Option<TokenOverflow> {
    let counts = numbers.filter(|number| (2_047..=20_000_000).contains(number));
    let is_round = |n: &u32| n.is_multiple_of(1_000) || (n + 1) % 1_024 <= 2;
    let used = counts.clone().max().filter(|used| !is_round(used))?;
    let limit = counts.filter(is_round).max()?;
    Some(TokenOverflow { used, limit })
}

/// Reads `30`, `1.5 s` or `2m 30s` at `index`, rounded up to whole seconds.
fn delay(words: &Words, mut index: usize) -> Option<u32> {
    // The unit of a number that has none after it, as in `Retry-After: 30` and `retry_after_ms:
    // 500`.
    let bare_unit = match words.text(index - 1) {
        "after" => Some(1.0),
        name => seconds_in(name),
    };
    let mut total = None;
    for _ in 0..3 {
        let is_number = words.list.get(index).is_some_and(|word| word.is_number);
        let Some(amount) = words.text(index).parse::<f64>().ok().filter(|_| is_number) else {
            break;
        };
        let Some(unit) = seconds_in(words.text(index + 1)) else {
            let is_date = words.list.get(index + 1).is_some_and(|next| next.is_number);
            total = total.or(bare_unit.filter(|_| !is_date).map(|unit| amount * unit));
            break;
        };
        total = Some(total.unwrap_or(0.0) + amount * unit);
        index += 2;
    }
    total.filter(|&seconds| seconds <= MAX_DELAY_SECONDS).map(|s| (s.ceil() as u32).max(1))
}

fn seconds_in(unit: &str) -> Option<f64> {
    match unit {
        "ms" | "millisecond" | "milliseconds" => Some(0.001),
        "s" | "sec" | "secs" | "second" | "seconds" | "segundos" | "secondes" | "sekunden" => {
            Some(1.0)
        }
        "m" | "min" | "mins" | "minute" | "minutes" | "minutos" | "minuten" => Some(60.0),
        "h" | "hr" | "hrs" | "hour" | "hours" => Some(3_600.0),
        "day" | "days" => Some(86_400.0),
        _ => None,
    }
}
