//! Finds credentials that say what they are: tokens with a known prefix, and private keys.

use super::look::{has_both_cases, is_generated, is_number, segments};
use super::place::{Place, following, head, leading, tail, trailing};
use super::prefix_table::{Alphabet, PREFIXES};

/// No token that is found here is shorter.
pub const MIN_TOKEN_BYTES: usize = 19;

/// The token that starts at `place`, whose word is a run of letters and digits.
pub fn token(place: Place<'_>) -> Option<&str> {
    listed(place.onward).or_else(|| web_token(place.onward)).or_else(|| with_inner_mark(place))
}

fn listed(text: &str) -> Option<&str> {
    let start = text.as_bytes().first_chunk::<2>()?;
    let first = PREFIXES.partition_point(|(prefix, ..)| {
        prefix.as_bytes().first_chunk().is_some_and(|&[a, b]| (a, b) < (start[0], start[1]))
    });
    let mut candidates =
        PREFIXES[first..].iter().take_while(|(prefix, ..)| prefix.as_bytes().starts_with(start));
    candidates.find_map(|&(prefix, alphabet, min_length)| {
        let rest = text.strip_prefix(prefix)?;
        let body = leading(head(rest), |c| alphabet.has(c));
        // Names such as `sk-learn-nightly-pipeline` start the same way, and are made of words.
        let is_token = || match alphabet {
            Alphabet::Hex | Alphabet::Upper => {
                !rest[body.len()..].starts_with(char::is_alphanumeric) || body.len() > 100
            }
            _ => {
                is_generated(body)
                    || prefix.len() >= 4 && has_both_cases(prefix)
                    || prefix.ends_with(['_', '-']) && segments(body).any(|part| part.len() >= 16)
            }
        };
        (body.len() >= min_length && is_token()).then(|| {
            let body = leading(rest, |c| alphabet.has(c)).trim_end_matches('.');
            &text[..prefix.len() + body.len()]
        })
    })
}

/// A JSON web token with any header: encoded JSON, a dot, and more.
fn web_token(text: &str) -> Option<&str> {
    let header = leading(head(text.strip_prefix("eyJ")?), |c| Alphabet::Url.has(c));
    let payload = following(text, header).strip_prefix('.')?;
    let is_token = header.len() >= 8 && leading(head(payload), |c| Alphabet::Url.has(c)).len() >= 8;
    is_token.then(|| leading(text, |c| Alphabet::Dotted.has(c)).trim_end_matches('.'))
}

/// A token whose mark comes after its start: Telegram's `123456789:AA…` or Microsoft's `abc8Q~…`.
fn with_inner_mark(place: Place<'_>) -> Option<&str> {
    let is_telegram = place.word.starts_with("AA")
        && place
            .before
            .strip_suffix(':')
            .is_some_and(|before| trailing(tail(before), |c| c.is_ascii_digit()).len() >= 6);
    let is_microsoft = place.after.starts_with('~')
        && place.word.strip_suffix('Q').is_some_and(|start| {
            start.len() <= 4 && is_number(&start[start.len().saturating_sub(1)..])
        });
    let is_in_token = |c| Alphabet::Dotted.has(c) || c == '~';
    ((is_telegram || is_microsoft) && leading(head(place.onward), is_in_token).len() >= 32)
        .then(|| leading(place.onward, is_in_token))
}

/// The private key whose `-----BEGIN` starts `text`. One that was cut short ends with its base64.
pub fn private_key(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("-----BEGIN ")?;
    let label = leading(head(rest), |c| Alphabet::Upper.has(c) || c == ' ');
    let body =
        following(rest, label).strip_prefix("-----").filter(|_| label.contains("PRIVATE KEY"))?;
    let closed = body.find("-----").and_then(|at| {
        let rest = body[at..].trim_start_matches('-').strip_prefix("END ")?;
        following(rest, leading(rest, |c| Alphabet::Upper.has(c) || c == ' ')).strip_prefix("-----")
    });
    let rest = closed.unwrap_or_else(|| after_base64_lines(body));
    Some(&text[..text.len() - rest.len()])
}

fn after_base64_lines(mut text: &str) -> &str {
    loop {
        let mut next = text.trim_ascii_start();
        while let Some(rest) = next.strip_prefix("\\n").or_else(|| next.strip_prefix("\\r")) {
            next = rest.trim_ascii_start();
        }
        let line = leading(next, |c| c.is_ascii_alphanumeric() || matches!(c, '+' | '/' | '='));
        if line.len() < 16 {
            return text;
        }
        text = following(next, line);
    }
}
