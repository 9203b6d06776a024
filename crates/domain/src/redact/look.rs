//! Tells text that a machine generated from text that is made of words.

/// The start of a text is enough to tell how it was made.
const SAMPLE_BYTES: usize = 80;

/// For each letter, the letters that often follow it in English and in code. These 290 of the 676
/// pairs are 98% of those in the words of a sample of Rust and Python libraries.
#[rustfmt::skip]
const FOLLOWERS: [&str; 26] = [
    "bcdfgiklmnprstuvwxy", "aceilorsuy", "acehiklorstuy", "adeilorsuy", "abcdefgilmnopqrstvwxy",
    "aefilortuy", "aeghilnorsu", "aeiortu", "abcdefgklmnoprstvxz", "e", "eis", "adeilopstuvy",
    "abeilmopsu", "acdefgiklnopstuvy", "abcdfgiklmnoprstuvw", "aehiloprstuy", "u",
    "acdefgiklmnoprstuvy", "acefhiklmnopstuy", "acdefhilmoprstuwy", "abcdefgilmnprst", "aeio",
    "aehinors", "aceipt", "eimnopst", "ae",
];

/// The words and numbers of a name in snake, kebab, camel or dotted case.
pub fn words(name: &str) -> impl Iterator<Item = &str> {
    let bytes = name.as_bytes();
    let continues = move |at: usize| match (bytes[at - 1], bytes[at]) {
        (b'0'..=b'9', b'0'..=b'9') | (b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z') => true,
        // In "APIKey" the last capital starts the next word.
        (b'A'..=b'Z', b'A'..=b'Z') => !bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase),
        _ => false,
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..bytes.len()).find(|&at| bytes[at].is_ascii_alphanumeric())?;
        end = (start + 1..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len());
        Some(&name[start..end])
    })
}

/// The runs of letters and digits in `text`.
pub fn segments(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|segment| !segment.is_empty())
}

/// Whether `text` looks drawn at random, as opposed to written.
pub fn is_generated(text: &str) -> bool {
    let (mut length, mut oddities) = (0, 0);
    for segment in segments(&text[..text.floor_char_boundary(SAMPLE_BYTES)]) {
        length += segment.len();
        oddities += count_oddities(segment);
    }
    oddities >= 3 && oddities * 10 >= length * 3
}

/// How many things in a run of letters and digits would be unusual in a written name.
fn count_oddities(segment: &str) -> usize {
    // Abbreviations such as "db", "s3" and "k8s" are usual between separators.
    if segment.len() <= 4 && !has_both_cases(segment) {
        return 0;
    }
    if segment.len() >= 8 && is_hex(segment) && has_letters_and_digits(segment) {
        return segment.len();
    }
    let is_rare = |pair: &[u8]| {
        let followers = FOLLOWERS[usize::from(pair[0].to_ascii_lowercase() - b'a')];
        !followers.as_bytes().contains(&pair[1].to_ascii_lowercase())
    };
    let in_word = |word: &str| match word.len() {
        _ if is_number(word) => usize::from(word.len() < segment.len()),
        1 | 2 => 1,
        _ => word.as_bytes().windows(2).filter(|pair| is_rare(pair)).count(),
    };
    words(segment).map(in_word).sum()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub fn is_uuid(text: &str) -> bool {
    text.len() == 36
        && text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && segments(text).all(is_hex)
}

pub fn has_digits(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn has_lowercase(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_lowercase())
}

pub fn has_both_cases(text: &str) -> bool {
    has_lowercase(text) && text.bytes().any(|byte| byte.is_ascii_uppercase())
}

pub fn has_letters_and_digits(text: &str) -> bool {
    has_digits(text) && text.bytes().any(|byte| byte.is_ascii_alphabetic())
}
