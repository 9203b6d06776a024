//! Splits a peer's reply into clauses.

use std::mem::take;
use std::ops::Range;

use delx_domain::text::{is_in, words};

use super::clause::Clause;

/// Conjunctions after which a clause may take back what went before.
const TURNS: &str = "but however then yet";

/// The words of a clause that is being read.
#[derive(Default)]
struct Unfinished {
    words: Vec<String>,
    bytes: Range<usize>,
    follows_a_turn: bool,
}

/// The clauses of a message, without its questions, and where each one stands in it.
pub(super) fn clauses(message: &str) -> Vec<(Clause, Range<usize>)> {
    let (mut found, mut current, mut end) = (Vec::new(), Unfinished::default(), 0);
    let mut finish = |Unfinished { words, bytes, follows_a_turn }| {
        if !words.is_empty() {
            let clause = match Clause::of(&words, &error_names(&message[bytes.clone()])) {
                Clause::Other if follows_a_turn => Clause::Doubt,
                clause => clause,
            };
            found.push((clause, bytes));
        }
    };
    for token in message.split_inclusive(char::is_whitespace) {
        let (start, said) = (end, Vec::from_iter(words(token)));
        end += token.len();
        let is_one_of = |list| matches!(&said[..], [only] if is_in(list, only));
        let is_turn = is_one_of(TURNS);
        // A dash or an emoji ends a clause, and a shell's operator does not.
        let is_mark = said.is_empty() && !token.starts_with(['&', '|', '<', '>']);
        if is_turn || is_mark || is_one_of("and") {
            finish(take(&mut current));
            current.follows_a_turn = is_turn;
            continue;
        }
        if current.words.is_empty() {
            current.bytes.start = start;
        }
        current.words.extend(said);
        current.bytes.end = end;
        let unmarked = token.trim_end().trim_end_matches(['*', '`', '"']);
        if unmarked.ends_with('?') {
            current = Unfinished::default();
        } else if token.ends_with('\n') || unmarked.ends_with(['.', ',', ';', ':', '!']) {
            finish(take(&mut current));
        }
    }
    finish(current);
    found
}

/// The words of `text` that name an error, as `ENOSPC` and `KeyError` do, in lower case.
pub(super) fn error_names(text: &str) -> Vec<String> {
    let is_errno = |word: &str| {
        word.len() > 4 && word.starts_with('E') && word.bytes().all(|it| it.is_ascii_uppercase())
    };
    let is_class = |word: &str| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    };
    // In a shout, every word is in capitals.
    let is_shouted = !text.contains(char::is_lowercase);
    let all = text.split(|c: char| !c.is_alphanumeric());
    all.filter(|word| is_errno(word) && !is_shouted || is_class(word))
        .map(str::to_lowercase)
        .collect()
}
