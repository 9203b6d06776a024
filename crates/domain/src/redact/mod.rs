//! Replaces credentials in text before it is stored, logged or sent to a model.
//!
//! The rules go by structure and never by topic, because an ordinary incident says things like "API
//! key expired". `docs/redaction.md` lists what is replaced and what is left.
//!
//! Every hook is a fresh process, so nothing here is compiled or built at start. `scan` walks the
//! text once and offers each word to the rules, which find where a value stands. `names` says what a
//! name promises, and `judge` whether the value bears that out. A rule looks only a bounded distance
//! from its word, unless it has found a secret that the walk then skips, which keeps the cost linear.

mod assignments;
mod calls;
mod commands;
mod escapes;
mod headers;
mod judge;
mod look;
mod names;
mod pair;
mod patterns;
mod place;
mod prefix_table;
mod prefixes;
mod records;
mod references;
mod scan;
mod spaced;
mod unnamed;
mod urls;
mod value;
mod vocabulary;

use std::borrow::Cow;
use std::ops::Range;

use escapes::VisibleText;
use judge::Syntax;
use names::Kind;
pub use patterns::{PatternError, Patterns};
use place::range_in;
pub use references::PLACEHOLDER;

/// Replaces each credential in `text`. The result is borrowed exactly when there is none, and
/// redacting it again changes nothing.
pub fn redact(text: &str) -> Cow<'_, str> {
    // One replacement can bring another secret into view. The limit keeps the cost linear.
    const MAX_PASSES: usize = 8;
    let mut text = Cow::Borrowed(text);
    for _ in 0..MAX_PASSES {
        let secrets = find_secrets(&text);
        if secrets.is_empty() {
            return text;
        }
        text = replace(&text, secrets).into();
    }
    // Only text that was built to nest secrets gets here, and none of it is known to be safe.
    PLACEHOLDER.to_owned().into()
}

/// Redacts a value that is kept apart from its name, as a memory is from its key. If the name says
/// that the value is a secret, the whole value is replaced, or else each generated word in it.
pub fn redact_named<'a>(name: &str, value: &'a str) -> Cow<'a, str> {
    let is_login = look::words(name).last().is_some_and(|word| word.eq_ignore_ascii_case("login"));
    let name = names::parse(name);
    let is_secret = name.is_some_and(|name| {
        // A sentence under `api_key` is a note, but one under `password` may be a passphrase.
        let is_password = name.kind == Kind::Password && !name.ends_with(&["pass"]);
        let syntax = if is_password { Syntax::Literal } else { Syntax::Quoted };
        judge::is_secret(name, VisibleText::without_colours(value).text.trim(), syntax)
    });
    if is_secret {
        return PLACEHOLDER.to_owned().into();
    }
    let value = redact(value);
    if !is_login && name.is_none_or(|name| name.kind == Kind::Doubtful) {
        return value;
    }
    let words =
        value.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_generated = |word: &&str| word.len() >= 8 && look::is_generated(word);
    let generated: Vec<_> = words.filter(is_generated).map(|word| range_in(&value, word)).collect();
    if generated.is_empty() {
        return value;
    }
    // As in `redact`, a replacement can bring another secret into view.
    redact(&replace(&value, generated)).into_owned().into()
}

/// Whether [`redact`] would change `text`.
pub fn holds_credential(text: &str) -> bool {
    !find_secrets(text).is_empty()
}

/// Whether an id or a name holds a credential. Ids are often made as `token:UUID`, so a last part
/// that is a UUID, a ULID or in hexadecimal is judged apart from the words before it.
pub fn name_holds_credential(name: &str) -> bool {
    let is_ulid = |part: &str| {
        part.len() == 26 && part.bytes().all(|c| c.is_ascii_digit() || c.is_ascii_uppercase())
    };
    match name.rsplit_once(':') {
        Some((start, id)) => {
            let last = id.rsplit(['-', '_', '/']).next().unwrap_or(id);
            let is_id = look::is_hex(last) || is_ulid(last);
            if is_id {
                holds_credential(start) || holds_credential(id)
            } else {
                holds_credential(name)
            }
        }
        None => holds_credential(name),
    }
}

/// Where the secrets are. The ranges are in no order, and may overlap.
fn find_secrets(text: &str) -> Vec<Range<usize>> {
    let ranges = |text| scan::secrets(text).into_iter().map(move |secret| range_in(text, secret));
    if !escapes::may_be_in(text) {
        return ranges(text).collect();
    }
    let in_original = |visible: &VisibleText| -> Vec<_> {
        let secrets = scan::secrets(&visible.text).into_iter();
        secrets.map(|secret| visible.original(range_in(&visible.text, secret))).collect()
    };
    let uncoloured = VisibleText::without_colours(text);
    let mut secrets = in_original(&uncoloured);
    // Other escapes, such as links, have text of their own that can hold a secret. So the text is
    // read both with them and without them.
    if uncoloured.text.contains('\x1b') {
        secrets.extend(in_original(&VisibleText::as_a_terminal_shows(text)));
    }
    secrets
}

fn replace(text: &str, mut secrets: Vec<Range<usize>>) -> String {
    secrets.sort_unstable_by_key(|secret| secret.start);
    let mut redacted = String::with_capacity(text.len());
    let mut done = 0;
    for secret in secrets {
        if secret.start >= done {
            redacted.push_str(&text[done..secret.start]);
            redacted.push_str(PLACEHOLDER);
        }
        done = done.max(secret.end);
    }
    redacted + &text[done..]
}
