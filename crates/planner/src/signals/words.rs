//! Splits text into comparable words. Incidents and signal phrases both pass through here, so
//! "Token has EXPIRED", `TokenExpired` and `token_expired` are the same two words.

use std::ops::Range;

use super::spelling::{fold_into, is_filler, is_ideograph};

/// One word of a text.
#[derive(Debug)]
pub(crate) struct Word {
    /// Where the normalized word stands in `Words::folded`.
    folded: Range<usize>,
    /// Where the word stands in the original text.
    pub source: Range<usize>,
    pub sentence: usize,
    pub is_number: bool,
}

/// The words of a text, in lower case and without accents or filler words.
#[derive(Debug)]
pub(crate) struct Words {
    folded: String,
    pub list: Vec<Word>,
    sentence: usize,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = Self {
            folded: String::with_capacity(text.len()),
            list: Vec::with_capacity(text.len() / 6),
            sentence: 0,
        };
        words.read(text);
        words
    }

    fn read(&mut self, text: &str) {
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let mut length = first.len_utf8();
            if first.is_ascii_digit() {
                length = number_length(rest);
                self.push(&rest[..length], at..at + length);
            } else if is_ideograph(first) || first == '%' || is_inner_unit(text, at) {
                self.push(&rest[..length], at..at + length);
            } else if first.is_alphabetic() {
                length = self.push_spelled(rest, at);
            } else if matches!(first, '$' | '€' | '£' | '¥') {
                self.push("$", at..at + length);
            } else if ends_sentence(first, &rest[length..]) {
                self.sentence += 1;
            }
            at += length;
        }
    }

    /// The word in lower case without accents; empty when there is no such word.
    pub fn text(&self, index: usize) -> &str {
        self.list.get(index).map_or("", |word| &self.folded[word.folded.clone()])
    }

    /// Pushes the word that `rest` starts with, and returns its length with any contraction.
    fn push_spelled(&mut self, rest: &str, at: usize) -> usize {
        let length = spelled_length(rest);
        let (word, after) = rest.split_at(length);
        let (ending, end) = after.strip_prefix(['\'', '’']).map_or(("", length), |tail| {
            let letters = tail.bytes().take_while(u8::is_ascii_alphabetic).count();
            (&tail[..letters], rest.len() - tail.len() + letters)
        });
        match ending {
            "t" | "T" if word.ends_with(['n', 'N']) => {
                let is_ability = ["can", "couldn"].iter().any(|w| word.eq_ignore_ascii_case(w));
                self.push(if is_ability { "cannot" } else { "not" }, at..at + end);
                end
            }
            "s" | "ve" | "m" | "d" | "ll" | "re" => {
                self.push(word, at..at + length);
                end
            }
            // The JSON `"type": "error"` is no TypeError.
            _ if word == "type" && (after.starts_with("\":") || after.starts_with("':")) => length,
            _ => {
                self.push(word, at..at + length);
                length
            }
        }
    }

    fn push(&mut self, word: &str, source: Range<usize>) {
        let start = self.folded.len();
        fold_into(&mut self.folded, word);
        let folded = &self.folded[start..];
        if is_filler(folded) {
            self.folded.truncate(start);
            return;
        }
        if matches!(folded, "not" | "to") {
            let merged = match (self.text(self.list.len().wrapping_sub(1)), folded) {
                ("can" | "could", "not") | ("unable" | "failed" | "fails", "to") => Some("cannot"),
                ("will" | "would", "not") => Some("not"),
                _ => None,
            };
            if let Some(merged) = merged
                && let Some(previous) = self.list.pop()
            {
                self.folded.truncate(previous.folded.start);
                return self.push(merged, previous.source.start..source.end);
            }
        }
        self.list.push(Word {
            folded: start..self.folded.len(),
            source,
            sentence: self.sentence,
            is_number: word.starts_with(|first: char| first.is_ascii_digit()),
        });
    }
}

fn ends_sentence(mark: char, after: &str) -> bool {
    match mark {
        '\n' | '。' => true,
        '.' | '?' | ';' => after.starts_with(' '),
        _ => false,
    }
}

/// Whether the letter at `at` is a unit between numbers, as the `h` and `m` of `1h2m30s` are.
fn is_inner_unit(text: &str, at: usize) -> bool {
    matches!(
        text.as_bytes().get(at.wrapping_sub(1)..at + 2),
        Some([b'0'..=b'9', b'h' | b'm', b'0'..=b'9'])
    )
}

/// The length of the number that `text` starts with, such as `1.5`, `2,500` or `127.0.0.1`.
fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let continues = |at: usize| match bytes[at] {
        b'.' | b',' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_digit(),
    };
    (0..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len())
}

/// The length of the word that `text` starts with. A word ends at a change of case, as in
/// `rateLimit` and `OOMKilled`, but `OAuth`, `MiB` and `IDs` are one word each.
fn spelled_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is = |at: usize, test: fn(&u8) -> bool| bytes.get(at).is_some_and(test);
    let is_hump = |at: usize| {
        if is(at - 1, u8::is_ascii_uppercase) {
            is(at + 1, u8::is_ascii_lowercase) && is(at + 2, u8::is_ascii_lowercase)
        } else {
            is(at + 1, u8::is_ascii_alphabetic)
        }
    };
    let ends_word = |&(at, letter): &(usize, char)| {
        !letter.is_alphanumeric()
            || is_ideograph(letter)
            || (letter.is_ascii_uppercase() && at >= 2 && is_hump(at))
    };
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, expected: &str) {
        let words = Words::of(text);
        let actual: Vec<_> = (0..words.list.len()).map(|index| words.text(index)).collect();
        assert_eq!(actual.join(" "), expected, "{text}");
    }

    #[test]
    fn spellings_of_one_thing_give_the_same_words() {
        check("The token has EXPIRED", "token expired");
        check("TokenExpired token_expired", "token expired token expired");
        check("OOMKilled OAuth MiB IDs gRPC", "oom killed oauth mib ids grpc");
        check("can't, couldn’t, could not, unable to", "cannot cannot cannot cannot");
        check("it doesn't and I've not", "it not and i not");
        check("Délai dépassé, größer", "delai depasse grosser");
        check("€2,500.10 for 12GB E0382", "$ 2,500.10 for 12 gb e0382");
        check(r#"{"type": "error"} TypeError"#, "error type error");
        check("API超时了", "api 超 时 了");
    }
}
