//! Splits text into words, and into the stemmed tokens that search and lessons compare.

/// The runs of letters and digits in `text`.
fn alphanumeric_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The runs of letters and digits in `text`, in lower case.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    alphanumeric_runs(text).map(str::to_lowercase)
}

/// Strips the ending from an English word, so that "retry", "retried" and "retries" compare equal.
pub fn stem(word: &str) -> &str {
    let strip = |word, endings: &[&str]| {
        let bare = endings
            .iter()
            .find_map(|ending| str::strip_suffix(word, ending).filter(|rest| rest.len() > 2));
        bare.unwrap_or(word)
    };
    strip(strip(word, &["ied", "ies", "ing", "ed", "es", "s", "e"]), &["y"])
}

/// Whether a word is too common to tell texts apart.
#[rustfmt::skip]
fn is_stop_word(word: &str) -> bool {
    matches!(
        word,
        "a" | "an" | "and" | "are" | "as" | "at" | "be" | "but" | "by" | "for" | "from" | "had"
            | "has" | "i" | "in" | "is" | "it" | "my" | "of" | "on" | "or" | "so" | "that" | "the"
            | "then" | "this" | "to" | "was" | "were" | "with"
    )
}

/// Whether a character's script cannot be split into words at spaces. Han, kana and Thai put no
/// space between words, and Hangul joins its particles on.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// Calls `take` with each token of `text`. A token is a stemmed word or, in a script without
/// spaces, a single character or a pair of neighbours.
pub(crate) fn for_each_token(text: &str, mut take: impl FnMut(&str)) {
    let stem_length = |word: &str| (!is_stop_word(word)).then(|| stem(word).len());
    let mut lower = String::new();
    for word in alphanumeric_runs(text) {
        if word.is_ascii() {
            word.clone_into(&mut lower);
            lower.make_ascii_lowercase();
            stem_length(&lower).into_iter().for_each(|end| take(&lower[..end]));
            continue;
        }
        let chars: Vec<_> = word.to_lowercase().chars().collect();
        for run in chars.chunk_by(|a, b| is_unspaced(*a) == is_unspaced(*b)) {
            if is_unspaced(run[0]) {
                run.windows(1)
                    .chain(run.windows(2))
                    .for_each(|part| take(&String::from_iter(part)));
            } else {
                let run = String::from_iter(run);
                stem_length(&run).into_iter().for_each(|end| take(&run[..end]));
            }
        }
    }
}

pub(crate) fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for_each_token(text, |token| tokens.push(token.to_owned()));
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
