//! Normalizes the differences of spelling that carry no meaning: case, accents and inflection.

/// Appends `word` in lower case, without accents.
pub(super) fn fold_into(folded: &mut String, word: &str) {
    if word.is_ascii() {
        let start = folded.len();
        folded.push_str(word);
        folded[start..].make_ascii_lowercase();
        return;
    }
    for letter in word.chars().flat_map(char::to_lowercase) {
        folded.push(match letter {
            'à'..='å' | 'ą' => 'a',
            'ç' | 'ć' | 'č' => 'c',
            'è'..='ë' | 'ę' | 'ě' => 'e',
            'ğ' => 'g',
            'ì'..='ï' | 'ı' => 'i',
            'ł' => 'l',
            'ñ' | 'ń' => 'n',
            'ò'..='ö' | 'ø' => 'o',
            'ß' | 'ś' | 'š' | 'ş' => 's',
            'ù'..='ü' => 'u',
            'ź' | 'ż' | 'ž' => 'z',
            'ё' => 'е',
            other => other,
        });
        if letter == 'ß' {
            folded.push('s');
        }
    }
}

/// Whether `letter` is Chinese, Japanese or Korean. These scripts have no reliable spaces, so they
/// are matched a character at a time.
pub(super) fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3041}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
}

/// Whether `word` is an article, a possessive or an auxiliary. Phrases match with or without these.
#[rustfmt::skip]
pub(super) fn is_filler(word: &str) -> bool {
    matches!(
        word,
        "a" | "an" | "the" | "my" | "your" | "our" | "its" | "this" | "these" | "those"
            | "am" | "is" | "are" | "was" | "were" | "be" | "been" | "being"
            | "has" | "have" | "had" | "do" | "does" | "did"
            | "just" | "actually" | "really" | "simply" | "currently" | "apparently"
            | "el" | "la" | "los" | "las" | "le" | "les" | "l" | "il" | "un" | "una" | "une"
            | "um" | "uma" | "de" | "del" | "du" | "des" | "di" | "da"
            | "der" | "das" | "den" | "dem" | "ein" | "eine"
    )
}

#[rustfmt::skip]
pub(super) fn is_number_word(word: &str) -> bool {
    matches!(
        word,
        "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine" | "ten" | "eleven"
            | "twelve" | "thirteen" | "fourteen" | "fifteen" | "sixteen" | "seventeen" | "eighteen"
            | "nineteen" | "twenty" | "thirty" | "forty" | "fifty" | "sixty" | "seventy" | "eighty"
            | "ninety" | "hundred" | "thousand" | "dozen" | "dozens" | "hundreds" | "thousands"
    )
}

/// Removes an English inflection. The stem is the two parts joined, and need not be a word.
pub(super) fn stem(word: &str) -> (&str, &str) {
    let without = |suffix: &str| word.strip_suffix(suffix).filter(|root| root.len() >= 3);
    if let Some(root) = word.strip_suffix("ies").or_else(|| word.strip_suffix("ied"))
        && root.len() >= 2
    {
        return (root, "y");
    }
    let root = if let Some(root) = without("ing").or_else(|| without("ed")) {
        match root.as_bytes() {
            _ if word.ends_with("eed") => word,
            [_, _, .., a, b] if a == b && b"bdgmnprt".contains(b) => &root[..root.len() - 1],
            _ => root,
        }
    } else {
        let singular = without("s").filter(|root| !root.ends_with(['s', 'u'])).unwrap_or(word);
        singular.strip_suffix('e').filter(|root| root.len() >= 3).unwrap_or(singular)
    };
    // "note" and "none" must not turn into negations.
    (root, if matches!(root, "not" | "non") && root != word { "e" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(words: &[&str], expected: &str) {
        for word in words {
            let (root, ending) = stem(word);
            assert_eq!(format!("{root}{ending}"), expected, "{word}");
        }
    }

    #[test]
    fn inflections_share_a_stem() {
        check(&["expire", "expires", "expired", "expiring"], "expir");
        check(&["retry", "retries", "retried", "retrying"], "retry");
        check(&["drop", "dropped", "dropping"], "drop");
        check(&["exceed", "exceeds", "exceeded"], "exceed");
        check(&["access", "accesses", "accessed"], "access");
        check(&["fill", "filled"], "fill");
        check(&["note", "notes", "noted"], "note");
    }
}
