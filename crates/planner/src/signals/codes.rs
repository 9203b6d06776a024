//! Recognises codes and names by their shape.

use super::words::Words;

const MAX_VARIABLE_CHARS: usize = 40;

/// Whether the number at `index` names something (a status, an errno) rather than counts it.
pub(crate) fn is_code(text: &str, words: &Words, index: usize) -> bool {
    let source = &words.list[index].source;
    let (previous, next) = (words.text(index.wrapping_sub(1)), words.text(index + 1));
    if words.text(index).len() != 3 || introduces_status(previous) {
        return true;
    }
    let (before, after) = (&text[..source.start], &text[source.end..]);
    if after.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return next == "s" && !matches!(previous, "after" | "in" | "for" | "took" | "of");
    }
    let is_position = before
        .strip_suffix([':', '-', '/'])
        .is_some_and(|stem| stem.ends_with(|letter: char| letter.is_ascii_alphanumeric()));
    let is_counted = after.starts_with([' ', '%', '-']) && is_unit(next, words.text(index));
    !(is_position || is_counted || before.ends_with('#') || introduces_quantity(previous))
}

fn introduces_status(word: &str) -> bool {
    matches!(word, "http" | "status" | "code" | "error" | "err" | "statuscode" | "response")
}

#[rustfmt::skip]
fn introduces_quantity(word: &str) -> bool {
    matches!(
        word,
        "$" | "line" | "port" | "row" | "column" | "position" | "char" | "offset" | "page" | "pid"
            | "pr" | "issue" | "step" | "about" | "around" | "roughly" | "nearly" | "over"
            | "than" | "of" | "limit" | "max" | "maximum" | "used" | "requested" | "id"
    )
}

#[rustfmt::skip]
fn is_unit(word: &str, number: &str) -> bool {
    // Before an unlisted plural, only a round number is taken for a count.
    let is_counted_noun = number.ends_with("00") && word.len() > 3 && word.ends_with('s')
        && !matches!(word, "errors" | "responses" | "status" | "says" | "replies");
    is_counted_noun || matches!(
        word,
        "%" | "ms" | "s" | "sec" | "seconds" | "minutes" | "kb" | "mb" | "gb" | "mib" | "gib"
            | "bytes" | "tokens" | "files" | "lines" | "rows" | "times" | "tests" | "items"
            | "records" | "requests" | "calls" | "credits" | "dollars" | "usd" | "passed"
    )
}

/// The status that the number at `index` is, if it is one that servers send for a failure.
pub(crate) fn http_status(text: &str, words: &Words, index: usize) -> Option<u16> {
    let status = words.text(index).parse().ok()?;
    let is_failure = matches!(status, 400..=418 | 421..=431 | 451 | 499..=511 | 520..=530);
    (is_failure && words.text(index).len() == 3 && is_code(text, words, index)).then_some(status)
}

/// Whether `word` is a compiler's error code, such as `E0382`, `TS2322` or `CS1002`.
pub(crate) fn is_compiler_code(word: &str) -> bool {
    let digits = word.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
    let family = &word[..word.len() - digits.len()];
    digits.len() == 4
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && matches!(family, "E" | "TS" | "CS" | "C" | "LNK")
}

/// The environment variable, such as `DATABASE_URL`, whose last letter is just before `end`.
pub(crate) fn variable_ending_at(text: &str, end: usize) -> Option<&str> {
    let is_part = |byte: &u8| byte.is_ascii_uppercase() || byte.is_ascii_digit() || *byte == b'_';
    let bytes = text.as_bytes();
    let length = bytes[..end].iter().rev().take(MAX_VARIABLE_CHARS + 1).take_while(|b| is_part(b));
    let name = &text[end - length.count()..end];
    let (family, role) = name.rsplit_once('_')?;
    // Error constants have the same shape, so the last part must be one that settings use.
    #[rustfmt::skip]
    let is_setting = matches!(
        role,
        "KEY" | "TOKEN" | "SECRET" | "PASSWORD" | "CREDENTIALS" | "URL" | "URI" | "DSN" | "BASE"
            | "HOST" | "PORT" | "ENDPOINT" | "PROXY" | "HOME" | "PATH" | "DIR" | "ROOT" | "FILE"
            | "ID" | "NAME" | "USER" | "REGION" | "PROFILE" | "PROJECT" | "BUCKET" | "MODEL"
            | "ENV" | "CONFIG" | "VERSION" | "PROVIDER" | "CERTS" | "BUNDLE"
    );
    let is_error = ["ERR", "INVALID", "EXPIRED", "MISSING", "BAD", "UNKNOWN", "ER_"]
        .iter()
        .any(|start| family.starts_with(start));
    let is_whole = name.len() <= MAX_VARIABLE_CHARS && !bytes.get(end).is_some_and(is_part);
    (is_setting && is_whole && !is_error && name.matches('_').count() <= 4).then_some(name)
}
