//! The shapes of the parts that vary between recurrences, and of the codes that do not.

pub(super) fn is_temporary_path(chunk: &str) -> bool {
    let mut folders = chunk.split(['/', '\\']);
    folders.next_back();
    chunk.contains("/var/folders/")
        || folders.any(|folder| {
            ["tmp", "temp", "_temp", "$tmpdir", "%temp%"]
                .iter()
                .any(|t| folder.eq_ignore_ascii_case(t))
        })
}

pub(super) fn is_uuid(text: &str) -> bool {
    text.len() == 36
        && text.bytes().enumerate().all(|(at, byte)| match at {
            8 | 13 | 18 | 23 => byte == b'-',
            _ => byte.is_ascii_hexdigit(),
        })
}

/// Whether `text` is a number with its punctuation and unit: `1.5s`, `2m30s`, `$12`, `10.0.0.7`,
/// `2026-01-02T03`.
pub(super) fn is_measure(text: &str) -> bool {
    let text = text.trim_start_matches(['$', '~', '-']);
    text.starts_with(|first: char| first.is_ascii_digit())
        && text.split(|c: char| c.is_ascii_digit() || ".-_%".contains(c)).all(|letters| {
            letters.is_empty() || (letters.len() <= 12 && is_suffix(&letters.to_ascii_lowercase()))
        })
}

fn is_suffix(letters: &str) -> bool {
    is_unit(letters) || matches!(letters, "t" | "z" | "x" | "d" | "st" | "nd" | "rd" | "th")
}

#[rustfmt::skip]
pub(super) fn is_unit(word: &str) -> bool {
    matches!(
        word,
        "ns" | "us" | "µs" | "ms" | "millisecond" | "milliseconds" | "s" | "sec" | "secs"
            | "second" | "seconds" | "m" | "min" | "mins" | "minute" | "minutes" | "h" | "hr"
            | "hrs" | "hour" | "hours" | "day" | "days" | "am" | "pm" | "utc" | "gmt"
            | "b" | "byte" | "bytes" | "k" | "kb" | "mb" | "g" | "gb" | "tb"
            | "ki" | "mi" | "gi" | "kib" | "mib" | "gib" | "tib"
    )
}

/// Whether `word` shows that the `number` before it was a count and not a status.
#[rustfmt::skip]
pub(super) fn marks_a_count(word: &str, number: &str) -> bool {
    let is_plural = word.len() > 3 && word.ends_with('s')
        && !matches!(word, "errors" | "responses" | "status" | "access" | "says");
    (is_plural && number.trim_end().ends_with("00")) || matches!(
        word,
        "tokens" | "rows" | "records" | "items" | "files" | "lines" | "tests" | "times" | "of"
            | "requests" | "calls" | "attempts" | "retries" | "messages" | "passed" | "failed"
    )
}

#[rustfmt::skip]
pub(super) fn introduces_quantity(word: &str) -> bool {
    matches!(
        word,
        "line" | "column" | "col" | "row" | "position" | "char" | "offset" | "port" | "pid"
            | "process" | "attempt" | "retry" | "step" | "page" | "job" | "run" | "build" | "id"
            | "order" | "batch" | "worker" | "of" | "limit" | "used" | "requested"
            | "about" | "took" | "count" | "localhost"
    )
}

pub(super) fn is_failure_status(digits: &str) -> bool {
    digits.len() == 3
        && matches!(digits.parse(), Ok(400..=418 | 421..=431 | 451 | 499..=511 | 520..=530))
}

/// Whether `word` is a SQLSTATE that is common enough to be written with no label, or has a `P` in
/// it.
pub(super) fn is_sqlstate(word: &str) -> bool {
    matches!(word, "40001" | "23502" | "23503" | "23505" | "23514" | "42501" | "42601" | "42703")
        || matches!(word.as_bytes(), [b'0'..=b'5', b'0'..=b'9', b'P' | b'p', b'0', b'0'..=b'9'])
}

#[rustfmt::skip]
pub(super) fn is_calendar_word(word: &str) -> bool {
    matches!(
        word,
        "jan" | "feb" | "mar" | "apr" | "may" | "jun" | "jul" | "aug" | "sep" | "sept" | "oct"
            | "nov" | "dec" | "january" | "february" | "march" | "april" | "june" | "july"
            | "august" | "september" | "october" | "november" | "december"
            | "mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun" | "monday" | "tuesday"
            | "wednesday" | "thursday" | "friday" | "saturday" | "sunday"
    )
}

/// The prefix that an API puts before a generated id, such as the `req` of `req_8fK2`.
pub(super) fn kind_of_id(segment: &str) -> Option<&str> {
    let (kind, id) = segment.split_once(['_', '-']).filter(|(_, id)| !id.contains('.'))?;
    #[rustfmt::skip]
    let is_known = matches!(
        kind,
        "req" | "msg" | "run" | "job" | "call" | "toolu" | "resp" | "chatcmpl" | "thread" | "asst"
            | "sess" | "trace" | "txn" | "tx" | "evt" | "ch" | "pi" | "cus" | "ord" | "org"
    );
    let (has_digit, has_capital) = (id.contains(char::is_numeric), id.contains(char::is_uppercase));
    let is_long_and_mixed = id.len() >= 14 && has_digit && has_capital && !id.contains(['_', '-']);
    ((is_known && (has_digit || has_capital)) || is_long_and_mixed).then_some(kind)
}

/// Whether `chunk` is up to four hexadecimal digits with a decimal one among them, as in a time or
/// an IPv6 address.
pub(super) fn is_address_group(chunk: &str) -> bool {
    chunk.len() <= 4
        && chunk.bytes().all(|byte| byte.is_ascii_hexdigit())
        && chunk.bytes().any(|byte| byte.is_ascii_digit())
}

/// The name of a file in a temporary folder, unless the name looks generated too.
pub(super) fn chosen_file_name(path: &str) -> &str {
    let mut parts = path.rsplit(['/', '\\']);
    let name = parts.next().unwrap_or_default();
    let is_plain = name.bytes().all(|byte| byte.is_ascii_lowercase() || b"._-".contains(&byte));
    let is_generated = name.contains("tmp") || name.starts_with("temp") || !name.contains('.');
    if is_plain && !is_generated { name } else { "" }
}

/// Whether `part` is a hash, an address or a generated id, as opposed to a name such as `sha256` or
/// `TS2322`.
pub(super) fn is_random(part: &str) -> bool {
    let bytes = part.as_bytes();
    let is_hex = |digits: &[u8]| !digits.is_empty() && digits.iter().all(u8::is_ascii_hexdigit);
    if let Some(address) = bytes.strip_prefix(b"0x") {
        return is_hex(address);
    }
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    let switches = bytes
        .windows(2)
        .filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit())
        .count();
    // MongoDB's `E11000` is hexadecimal by accident.
    let is_lettered_code = bytes.len() <= 6 && digits + 1 == bytes.len() && switches == 1;
    if is_hex(bytes) && bytes.len() >= 6 && !is_lettered_code {
        return digits > 0 || bytes.len() >= 7;
    }
    part.is_ascii() && ((bytes.len() >= 6 && switches >= 3) || (digits >= 6 && switches >= 1))
}

/// `name` without a pod's generated suffix, and whether it had one. Kubernetes ends a pod's name
/// with one or two groups from an alphabet that has no vowels.
pub(super) fn without_pod_suffix(name: &str) -> (&str, bool) {
    let strip = |name: &'_ str, lengths: std::ops::RangeInclusive<usize>| {
        let (rest, group) = name.rsplit_once('-')?;
        let is_generated = group.bytes().all(|b| b"bcdfghjklmnpqrstvwxz0123456789".contains(&b));
        let is_word = matches!(group, "https" | "html5");
        (lengths.contains(&group.len()) && is_generated && !is_word).then_some(rest.len())
    };
    match strip(name, 5..=5) {
        Some(end) if let Some(end) = strip(&name[..end], 8..=10) => (&name[..end], true),
        // Five digits alone may be a code, as in `ORA-00060`.
        Some(end) if name[end + 1..].parse::<u32>().is_err() => (&name[..end], true),
        _ => (name, false),
    }
}

/// Whether `chunk` is a host's name or address, as opposed to a source file, whose number after a
/// colon is a line.
pub(super) fn is_host(chunk: &str) -> bool {
    let host = chunk.trim_start_matches('/');
    let is_address =
        host.split('.').count() == 4 && host.split('.').all(|it| it.parse::<u8>().is_ok());
    #[rustfmt::skip]
    let has_domain = matches!(
        host.rsplit_once('.').map(|(_, last)| last),
        Some("com" | "net" | "org" | "io" | "dev" | "ai" | "app" | "cloud" | "internal" | "local"
            | "svc" | "example" | "test" | "invalid" | "lan" | "corp")
    );
    chunk.starts_with("//")
        || is_address
        || host == "localhost"
        || (has_domain && !host.contains('/'))
}

/// Whether `port` is that of a common database, broker or web server, which marks `db:5432` as an
/// address.
pub(super) fn is_well_known_port(port: u32) -> bool {
    matches!(port, 1433 | 3000 | 3306 | 5432 | 5672 | 6379 | 8000 | 8080 | 9092 | 9200 | 27017)
}

/// Whether `segment` has a number that always names the same thing: a migration, as in
/// `0041_add_index`, or a product's error code, as in `LGR-4471`.
pub(super) fn is_numbered_name(segment: &str, previous_word: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_code = segment.split_once(['-', '_']).is_some_and(|(family, number)| {
        (2..=5).contains(&family.len())
            && family.bytes().all(|byte| byte.is_ascii_uppercase())
            && (3..=5).contains(&number.len())
            && is_digits(number)
    });
    let names_migration =
        matches!(previous_word, "migration" | "migrations" | "revision" | "applying");
    let starts_with_number = segment.split_once('_').is_some_and(|(number, name)| {
        number.len() >= 3
            && is_digits(number)
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
    });
    is_code
        || starts_with_number
        || (names_migration && segment.contains(|c: char| c.is_ascii_digit()))
}
