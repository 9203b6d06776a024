//! Derives from a regular expression what a line must have in order to match it.

use regex_syntax::hir::{Class, Hir, HirKind, Look};
use serde::{Deserialize, Serialize};

use super::literals::MAX_LITERAL_BYTES;

/// As literals, these bytes are in most lines, so finding them costs more than it saves.
const COMMON_BYTES: &[u8] = b"abcdefghilmnoprstuw .:[]";

/// Cheap conditions that hold for every line that a pattern matches.
#[derive(Serialize, Deserialize)]
pub(super) struct Requirements {
    /// The line contains one of these, ignoring ASCII case. `None` if no useful literal is known.
    pub literals: Option<Vec<Vec<u8>>>,
    /// The line starts with one of these. `None` if it may start with any byte.
    pub first_bytes: Option<Vec<u8>>,
}

impl Requirements {
    pub fn of(pattern: &str) -> Result<Self, Box<regex_syntax::Error>> {
        // The pattern is parsed as if case mattered, which keeps its literals whole.
        let ignores_case = pattern.contains("(?i)");
        let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
        let syntax = parser.parse(&pattern.replace("(?i)", ""))?;

        let mut bytes = Vec::new();
        let is_anchored = syntax.properties().look_set_prefix().contains(Look::Start);
        let has_first_byte = is_anchored
            && first_bytes(&syntax, &mut |byte| match ignores_case {
                true => bytes.extend([byte.to_ascii_lowercase(), byte.to_ascii_uppercase()]),
                false => bytes.push(byte),
            });
        bytes.sort_unstable();
        bytes.dedup();
        Ok(Self {
            literals: literals_of(&syntax).filter(|any| !any.iter().any(|it| is_common(it))),
            first_bytes: has_first_byte.then_some(bytes),
        })
    }
}

fn is_common(literal: &[u8]) -> bool {
    matches!(literal, [byte] if COMMON_BYTES.contains(&byte.to_ascii_lowercase()))
}

/// Calls `found` with each byte that can start a match. Returns false if a match can also be empty.
fn first_bytes(pattern: &Hir, found: &mut impl FnMut(u8)) -> bool {
    match pattern.kind() {
        HirKind::Empty | HirKind::Look(_) => return false,
        HirKind::Literal(text) => text.0.iter().take(1).copied().for_each(found),
        HirKind::Class(Class::Bytes(class)) => {
            class.iter().flat_map(|range| range.start()..=range.end()).for_each(found);
        }
        HirKind::Class(Class::Unicode(class)) => {
            let letters = class.iter().flat_map(|range| range.start()..=range.end());
            letters.for_each(|letter| found(letter.encode_utf8(&mut [0; 4]).as_bytes()[0]));
        }
        HirKind::Capture(group) => return first_bytes(&group.sub, found),
        HirKind::Repetition(repeated) => {
            return first_bytes(&repeated.sub, found) && repeated.min > 0;
        }
        HirKind::Concat(parts) => return parts.iter().any(|part| first_bytes(part, found)),
        HirKind::Alternation(each) => {
            return each.iter().filter(|one| !first_bytes(one, found)).count() == 0;
        }
    }
    true
}

/// Strings of which every match contains at least one. Longer strings are preferred.
fn literals_of(pattern: &Hir) -> Option<Vec<Vec<u8>>> {
    match pattern.kind() {
        HirKind::Literal(text) => {
            Some(vec![text.0.iter().take(MAX_LITERAL_BYTES).copied().collect()])
        }
        // The parser turns `(?:✓|✔)` into a class.
        HirKind::Class(Class::Unicode(class)) => {
            let letters = class.iter().flat_map(|range| range.start()..=range.end());
            Some(letters.map(|letter| letter.to_string().into_bytes()).collect())
        }
        HirKind::Capture(group) => literals_of(&group.sub),
        HirKind::Repetition(repeated) if repeated.min > 0 => literals_of(&repeated.sub),
        HirKind::Alternation(each) => {
            each.iter().map(literals_of).collect::<Option<Vec<_>>>().map(|all| all.concat())
        }
        HirKind::Concat(parts) => {
            // Spaces are everywhere, so they add little to how rare a literal is.
            let rarity = |literal: &Vec<u8>| literal.len() + 3 * literal.trim_ascii().len();
            parts.iter().filter_map(literals_of).max_by_key(|any| any.iter().map(rarity).min())
        }
        _ => None,
    }
}
