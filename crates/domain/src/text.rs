//! Showing a caller's text without letting it pose as ours.

use std::fmt::{Display, Write};
use std::time::Duration;

/// False for what can end a line, hide itself or reorder its neighbours.
pub fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(
            c,
            '\u{2028}' | '\u{2029}' // line and paragraph separators
            | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' // direction overrides
            | '\u{200b}' | '\u{2060}' | '\u{feff}' // zero-width spaces
            | '\u{e0000}'..='\u{e007f}' // tags, an invisible copy of ASCII
        )
}

/// The start of `text` in at most `max_chars`, ending in an ellipsis if anything was left out.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    if text.len() <= max_chars || text.chars().nth(max_chars).is_none() {
        return text.to_owned();
    }
    text.chars().take(max_chars.saturating_sub(1)).chain(['…']).collect()
}

/// `text` as a JSON string on one line, so that it reads as data and cannot forge a line of ours.
pub fn quote(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted.push_str("\\n"),
            c if is_printable(c) => quoted.push(c),
            c => {
                for unit in c.encode_utf16(&mut [0; 2]) {
                    _ = write!(quoted, "\\u{unit:04x}");
                }
            }
        }
    }
    quoted.push('"');
    quoted
}

/// The runs of letters and digits in `text`.
pub(crate) fn spelled_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Those runs in lower case.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    spelled_words(text).map(str::to_lowercase)
}

/// Enough of an English word to join its inflections: "retry", "retried" and "retries".
pub fn stem(word: &str) -> &str {
    let strip = |word, endings: &[&str]| {
        let bare = endings
            .iter()
            .find_map(|ending| str::strip_suffix(word, ending).filter(|rest| rest.len() > 2));
        bare.unwrap_or(word)
    };
    strip(strip(word, &["ied", "ies", "ing", "ed", "es", "s", "e"]), &["y"])
}

/// "rate_limited" as "Rate limited".
pub fn label(word: impl Display) -> String {
    let words = word.to_string().replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Compact JSON, written without the many small steps by which a buffer grows from nothing.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let mut bytes = Vec::with_capacity(1536);
    serde_json::to_writer(&mut bytes, value)?;
    String::from_utf8(bytes).map_err(serde::ser::Error::custom)
}

/// "1 time", "2 times".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How long ago something happened, in its largest whole unit.
pub fn ago(age: Duration) -> String {
    match age.as_secs() {
        0..60 => "just now".to_owned(),
        seconds @ 60..3_600 => format!("{} ago", counted(seconds / 60, "minute")),
        seconds @ 3_600..86_400 => format!("{} ago", counted(seconds / 3_600, "hour")),
        seconds => format!("{} ago", counted(seconds / 86_400, "day")),
    }
}

/// How long something took: "45 s", "12 min", "3 h 5 min", "2 d 4 h".
pub fn span(length: Duration) -> String {
    match length.as_secs() {
        seconds @ 0..120 => format!("{seconds} s"),
        seconds @ 120..3_600 => format!("{} min", seconds / 60),
        seconds @ 3_600..86_400 => format!("{} h {} min", seconds / 3_600, seconds / 60 % 60),
        seconds => format!("{} d {} h", seconds / 86_400, seconds / 3_600 % 24),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_one_line_of_json() {
        let text = "a \"b\"\r\nDELX_META: {}\0\u{2028}\u{2060}\u{e0041}\\ 語🙂";
        let quoted = quote(text);
        assert!(quoted.ends_with(r#"\u2028\u2060\udb40\udc41\\ 語🙂""#), "{quoted}");
        assert!(quoted.chars().all(is_printable));
        assert_eq!(serde_json::from_str::<String>(&quoted).unwrap(), text);
    }

    #[test]
    fn inflections_share_a_stem() {
        for forms in [
            ["retry", "retried", "retrying"],
            ["deploy", "deploys", "deployed"],
            ["time", "times", "timed"],
        ] {
            assert_eq!(forms.map(stem), [stem(forms[0]); 3]);
        }
    }

    #[test]
    fn an_excerpt_shows_that_it_is_one() {
        assert_eq!(excerpt("語語語", 3), "語語語");
        assert_eq!(excerpt("語語語語", 3), "語語…");
    }
}
