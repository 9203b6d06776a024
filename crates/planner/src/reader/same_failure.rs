//! Decides whether two texts with different fingerprints describe one failure.
//!
//! An agent that reports what a hook has just seen, or asks about its own incident, seldom uses the
//! same words. But two errors of one tool share most of their words too, and differ in a code.

use std::collections::BTreeSet;

use delx_domain::text::words;

use super::reading::Reading;
use crate::fingerprint::normalize;
use crate::keywords::shares_most_words;

impl Reading {
    /// Whether this reading describes the failure of `original`, perhaps in part or in other words.
    pub fn is_same_failure_as(&self, original: &Self) -> bool {
        if self.fingerprint == original.fingerprint {
            return true;
        }
        let operations = [self, original].map(|it| words(&it.operation).collect::<BTreeSet<_>>());
        if !operations[0].is_subset(&operations[1]) && !operations[1].is_subset(&operations[0]) {
            return false;
        }
        let [own, theirs] = [self, original].map(|it| format!("{}\n{}", it.lines, it.operation));
        match (&self.format_keys, &original.format_keys) {
            (Some(keys), Some(known)) => {
                let text = normalize(&theirs);
                let known = known.iter().chain([&text]).flat_map(|text| words(text));
                let known: BTreeSet<_> = known.collect();
                keys.iter().flat_map(|key| words(key)).all(|word| known.contains(&word))
            }
            _ => {
                let disagree = has_identifier_missing_from(&own, &theirs)
                    && has_identifier_missing_from(&theirs, &own);
                shares_most_words(&self.lines, &theirs) && !disagree
            }
        }
    }
}

/// Whether `text` has a code, a port or a name from a program that `other` lacks.
fn has_identifier_missing_from(text: &str, other: &str) -> bool {
    let is_particular = |word: &&str| {
        let is_code = word.len() >= 5 && word.bytes().all(|byte| byte.is_ascii_uppercase());
        is_code && !matches!(*word, "ERROR" | "FAILED" | "FATAL")
            || word.contains(|c: char| c == '_' || c.is_ascii_digit())
    };
    let stable_words: BTreeSet<_> = words(&normalize(text)).collect();
    let known: BTreeSet<_> = words(other).collect();
    let particulars = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(is_particular);
    particulars.flat_map(words).any(|word| stable_words.contains(&word) && !known.contains(&word))
}

#[cfg(test)]
mod tests {
    use crate::reader::read;

    #[test]
    fn a_second_report_may_leave_out_but_not_differ() {
        let red = "FAILED tests/test_scale.py::test_weight - AssertionError: assert 12 == 14";
        let denied = "ERROR:  permission denied for table payouts";
        for (original, report, is_same) in [
            (red, "test_weight failed, assert 12 == 14", true),
            (red, "AssertionError: assert 12 == 14", true),
            (red, "test_height failed with an AssertionError in test_scale.py", false),
            ("npm ERR! code EACCES\nnpm ERR! cannot write the cache", "npm ERR! code EACCES", true),
            ("npm ERR! code EACCES", "npm ERR! code ENOSPC", false),
            ("npm ERR! code EACCES", "npm gave code ENOSPC", false),
            (denied, "ERROR:  permission denied for table orders", false),
            ("the ledger refused with LGR-4471", "the ledger refused with LGR-9002", false),
            ("the upload timed out after 30 s", "upload timed out after 45 s again", true),
        ] {
            assert_eq!(
                read(None, report).is_same_failure_as(&read(None, original)),
                is_same,
                "{report}"
            );
        }
    }
}
