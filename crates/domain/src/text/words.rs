//! Splits text into words, and into the stemmed tokens that search and lessons compare.

/// The runs of letters and digits in `text`.
fn spelled_words(text: &str) -> impl Iterator<Item = &str> {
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

/// Too common to tell texts apart.
#[rustfmt::skip]
fn is_stop_word(word: &str) -> bool {
    matches!(
        word,
        "a" | "an" | "and" | "are" | "as" | "at" | "be" | "but" | "by" | "for" | "from" | "had"
            | "has" | "i" | "in" | "is" | "it" | "my" | "of" | "on" | "or" | "so" | "that" | "the"
            | "then" | "this" | "to" | "was" | "were" | "with"
    )
}

/// Han, kana and Thai put no space between words, and Hangul joins its particles on.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// Stemmed words; and for unspaced scripts, each character and each pair of neighbours.
pub(crate) fn for_each_token(text: &str, mut take: impl FnMut(&str)) {
    let stem_length = |word: &str| (!is_stop_word(word)).then(|| stem(word).len());
    let mut lower = String::new();
    for word in spelled_words(text) {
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
