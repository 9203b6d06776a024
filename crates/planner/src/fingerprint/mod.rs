//! Normalizes and hashes the text of a failure, so that its recurrences share a fingerprint.
//!
//! The reader picks the words that state a failure, and this module drops from them the ids, times
//! and counts that vary. A release that changes either step needs a new `Fingerprint::VERSION`.

mod shapes;

use delx_domain::Fingerprint;
use sha2::{Digest, Sha256};

use self::shapes::{
    chosen_file_name, introduces_quantity, is_address_group, is_calendar_word, is_failure_status,
    is_host, is_measure, is_numbered_name, is_random, is_sqlstate, is_temporary_path, is_unit,
    is_uuid, is_well_known_port, kind_of_id, marks_a_count, without_pod_suffix,
};

/// The first port of the range from which systems pick one for a client.
const FIRST_EPHEMERAL_PORT: u32 = 32_768;
/// How many parts of a path count. The folders above them differ from machine to machine.
const PATH_PARTS: usize = 2;
/// Stands for a run of ids, times, counts and other parts that vary between recurrences.
const VARYING: &str = "#";

/// The fingerprint of a failure that the reader has reduced to `parts`.
pub(crate) fn of_parts<'a>(parts: impl Iterator<Item = &'a String>) -> Fingerprint {
    let hash = parts.fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update("\n"));
    let hash = hash.finalize();
    Fingerprint::new(std::array::from_fn(|index| hash[index]))
}

/// The words of `text` in lower case, each followed by a space, with [`VARYING`] for those that
/// vary.
pub(crate) fn normalize(text: &str) -> String {
    let mut normalizer =
        Normalizer { text: String::with_capacity(text.len()), ..Normalizer::default() };
    let is_joined = |c: char| {
        c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | '/' | '\\' | '~' | '$' | '%')
    };
    let (mut at, mut is_position, mut previous) = (0, false, "");
    for piece in text.split_inclusive(|c| !is_joined(c)) {
        let chunk = piece.trim_end_matches(|c| !is_joined(c));
        let (before, is_before_colon) = (&text[..at], piece.ends_with(':'));
        if is_service_port(chunk, previous, before) || is_required_version(chunk, before) {
            normalizer.push_word(chunk.trim_end_matches('.'));
        } else if is_address_group(chunk)
            && (is_position || text[at + chunk.len()..].starts_with("::"))
        {
            normalizer.push_varying();
        } else if !chunk.is_empty() {
            normalizer.push_chunk(chunk, is_position);
        }
        // A number after a colon is a position in `main.rs:404`, but not in `status:404`.
        let is_place = chunk.contains(['.', '/'])
            || is_address_group(chunk)
            || (chunk.is_empty() && is_position);
        is_position = piece.ends_with('#') || (is_before_colon && is_place);
        at += piece.len();
        previous = chunk;
    }
    if normalizer.text.is_empty() { text.split_whitespace().collect() } else { normalizer.text }
}

/// Whether `chunk` is a service's port, as in `10.0.3.7:5432` or "port 5432", which says what
/// service was meant.
fn is_service_port(chunk: &str, previous: &str, before: &str) -> bool {
    let Ok(port) = chunk.trim_end_matches('.').parse() else { return false };
    let is_named = is_well_known_port(port) && !previous.contains('.');
    let follows_host =
        before.ends_with("]:") || before.ends_with(':') && (is_host(previous) || is_named);
    port < FIRST_EPHEMERAL_PORT && (follows_host || previous.eq_ignore_ascii_case("port"))
}

/// Whether `chunk` is a required version, as in `node >=22`. A comparison with spaces around it is
/// an assertion's, and does not count.
fn is_required_version(chunk: &str, before: &str) -> bool {
    let operator = before.trim_end_matches(['<', '>', '=', '^']).len()..;
    chunk.starts_with(|first: char| first.is_ascii_digit())
        && matches!(&before[operator], ">=" | "<=" | "==" | "^" | "<" | ">")
}

/// Builds the normalized text word by word, using the last words as context.
#[derive(Default)]
struct Normalizer {
    text: String,
    /// The last two words, the later one second. Empty for a varying part.
    recent: [std::ops::Range<usize>; 2],
    /// Where a number was kept as a likely HTTP status, which a unit after it would disprove.
    unconfirmed_status: Option<usize>,
    ends_varying: bool,
}

impl Normalizer {
    /// Appends a chunk: a word, a number, a path, a host or an id, with its inner punctuation.
    fn push_chunk(&mut self, chunk: &str, is_position: bool) {
        let chunk = chunk.trim_end_matches(['.', '-']);
        if is_temporary_path(chunk) {
            self.push_varying();
            return self.push_segment(chosen_file_name(chunk));
        }
        if chunk.len() <= 8
            && chunk.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("http/"))
        {
            return self.push_word("http");
        }
        let bare = chunk.trim_start_matches('-');
        if !bare.is_empty() && bare.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.push_number(bare, bare.len() < chunk.len(), is_position);
        }
        let segments = || chunk.split(['/', '\\']).filter(|segment| !segment.is_empty());
        let is_file =
            !chunk.starts_with("//") && segments().next_back().is_some_and(|s| s.contains('.'));
        let is_local =
            is_file || ["/home/", "/Users/", "/root/"].iter().any(|it| chunk.starts_with(it));
        let folders = if is_local { segments().count().saturating_sub(PATH_PARTS) } else { 0 };
        segments().skip(folders).for_each(|segment| self.push_segment(segment));
    }

    fn push_segment(&mut self, segment: &str) {
        if self.names_code()
            && (1..=8).contains(&segment.len())
            && segment.chars().all(char::is_alphanumeric)
        {
            return self.push_word(segment);
        }
        if is_sqlstate(segment) || is_numbered_name(segment, self.recent(1)) {
            return self.push_word(segment);
        }
        let is_labelled_id = matches!(self.recent(1), "id" | "requestid" | "sha" | "trace" | "ray")
            && segment.contains(|c: char| c.is_ascii_digit());
        if is_labelled_id || is_uuid(segment) || is_measure(segment) {
            return self.push_varying();
        }
        if let Some(kind) = kind_of_id(segment) {
            self.push_word(kind);
            return self.push_varying();
        }
        let (name, has_suffix) = without_pod_suffix(segment);
        let is_named_by_number = name.contains('.') || name.starts_with("test");
        let mut rest = name;
        while !rest.is_empty() {
            if let Some(uuid) = rest.get(..36).filter(|start| is_uuid(start)) {
                self.push_varying();
                rest = &rest[uuid.len()..];
                continue;
            }
            let (part, tail) =
                rest.split_once(['_', '-', '.', '~', '$', '%']).unwrap_or((rest, ""));
            rest = tail;
            let is_number = part.bytes().all(|byte| byte.is_ascii_digit());
            match part {
                "" => {}
                // `db-2.internal` is another host than `db-1.internal`, and `ORA-00060` a code.
                _ if is_number && is_named_by_number && part.len() <= 2 => self.push_word(part),
                _ if is_number && self.names_code() => self.push_word(part),
                _ if is_number || is_random(part) || is_measure(part) => self.push_varying(),
                _ => self.push_unspaced(part),
            }
        }
        if has_suffix {
            self.push_varying();
        }
    }

    /// Appends `part`, splitting off the numbers that a script without spaces runs into its words.
    fn push_unspaced(&mut self, part: &str) {
        if part.is_ascii() {
            return self.push_word(part);
        }
        let mut rest = part;
        while let Some(first) = rest.chars().next() {
            let is_number = first.is_ascii_digit();
            let end = rest.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(rest.len());
            let (run, tail) = rest.split_at(end);
            if is_number {
                self.push_number(run, false, false)
            } else {
                self.push_word(run)
            }
            rest = tail;
        }
    }

    fn push_number(&mut self, digits: &str, is_negative: bool, is_position: bool) {
        let is_rpc_code = is_negative && digits.len() == 5 && digits.starts_with("32");
        // "error 1205" and "os error 2" are codes, but "error: 3 tests failed" is a count.
        let is_error_number = self.recent(1) == "error" && digits.len() >= 3;
        let is_named = (self.names_code() || is_error_number) && digits.len() <= 6;
        if is_position {
            self.push_varying();
        } else if is_rpc_code
            || is_named
            || is_sqlstate(digits)
            || is_numbered_name(digits, self.recent(1))
        {
            self.push_word(digits);
        } else if is_failure_status(digits) && !introduces_quantity(self.recent(1)) {
            let start = self.text.len();
            self.push_word(digits);
            self.unconfirmed_status = Some(start);
        } else {
            self.push_varying();
        }
    }

    fn push_word(&mut self, word: &str) {
        let start = self.text.len();
        if word.is_ascii() {
            self.text.push_str(word);
            self.text[start..].make_ascii_lowercase();
        } else {
            self.text.extend(word.chars().flat_map(char::to_lowercase));
        }
        let lower = &self.text[start..];
        if let Some(status) = self.unconfirmed_status.take()
            && (is_unit(lower) || marks_a_count(lower, &self.text[status..start]))
        {
            self.text.truncate(status);
            self.recent = Default::default();
            self.ends_varying = self.text.ends_with("# ");
            self.push_varying();
            return self.push_word(word);
        }
        if is_calendar_word(lower) || (self.ends_varying && is_unit(lower)) {
            self.text.truncate(start);
            return self.push_varying();
        }
        // "1 test" and "3 tests" differ only in the count.
        if self.ends_varying && lower.len() > 3 && lower.ends_with('s') {
            self.text.pop();
        }
        self.recent = [self.recent[1].clone(), start..self.text.len()];
        self.text.push(' ');
        self.ends_varying = false;
    }

    fn push_varying(&mut self) {
        if !self.ends_varying {
            self.text.extend([VARYING, " "]);
        }
        self.recent = Default::default();
        self.unconfirmed_status = None;
        self.ends_varying = true;
    }

    fn recent(&self, index: usize) -> &str {
        &self.text[self.recent[index].clone()]
    }

    /// Whether the words so far announce a code, as "exit status" and "errno" do.
    #[rustfmt::skip]
    fn names_code(&self) -> bool {
        matches!(
            (self.recent(0), self.recent(1)),
            (_, "http" | "status" | "statuscode" | "httpstatuscode" | "code" | "errorcode"
                | "exit" | "exited" | "exitcode" | "returncode" | "rc" | "errno"
                | "winerror" | "signal" | "sqlstate" | "ora" | "curl")
                | ("exit" | "exited" | "exits", "with")
                | ("os", "error")
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::normalize;

    proptest! {
        #[test]
        fn white_space_in_a_message_never_matters(
            words in proptest::collection::vec("\\PC{1,8}|500|rows|ms|code|[-_./:#0-9a-f]{1,40}", 0..12),
        ) {
            prop_assert_eq!(normalize(&words.join(" ")), normalize(&words.join(" \t ")));
        }
    }
}
