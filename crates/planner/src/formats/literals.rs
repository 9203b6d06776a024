//! Finds all of some hundreds of short strings in a line, ignoring ASCII case.
//!
//! This is shift-and over pairs of bytes, with the strings of one length sharing their bits, and a
//! lookup to confirm each match. Aho-Corasick is slower on so many short strings, and every hook
//! would have to build it.

use crate::hashing::IntegerMap;

/// The greatest length of a string, so that it fits in a `u64`.
pub(super) const MAX_LITERAL_BYTES: usize = 8;

/// Each length has a byte of the state, whose top bit says that a string of that length may end here.
const ENDS: u64 = 0x8080_8080_8080_8080;
/// For each length, the bit of its first pair. A string of one byte has one pair, as one of two has.
const STARTS: u64 = 0x0204_0810_2040_8080;

/// A set of strings to search for, each with a value.
pub(super) struct Literals<T> {
    /// For each pair of bytes, the lengths and offsets at which some string has it.
    by_pair: Vec<u64>,
    values: IntegerMap<u64, T>,
}

/// Shifts `byte` into `window`, which holds the last eight bytes of a text in lower case.
fn push(window: u64, byte: u8) -> u64 {
    window << 8 | u64::from(byte.to_ascii_lowercase())
}

fn last_pair(window: u64) -> usize {
    usize::from(window as u16)
}

impl<T: Default> Literals<T> {
    pub fn new() -> Self {
        Self { by_pair: vec![0; 1 << 16], values: IntegerMap::default() }
    }

    /// Adds `literal`, which has from one to [`MAX_LITERAL_BYTES`] bytes, and returns its value.
    pub fn entry(&mut self, literal: &[u8]) -> &mut T {
        let (end, mut window) = (0x80 << (8 * (literal.len() - 1)), 0);
        for (offset, &byte) in literal.iter().enumerate() {
            window = push(window, byte);
            if offset > 0 {
                self.by_pair[last_pair(window)] |= end >> (literal.len() - 1 - offset);
            }
        }
        if let [byte] = *literal {
            (0..256).for_each(|before| self.by_pair[last_pair(push(before, byte))] |= end);
        }
        self.values.entry(window).or_default()
    }

    /// Calls `found` with the value of each string in `line`, as often as the string occurs.
    pub fn find(&self, line: &str, mut found: impl FnMut(&T)) {
        let (mut window, mut state) = (0, 0);
        for byte in line.bytes() {
            window = push(window, byte);
            state = (state << 1 | STARTS) & self.by_pair[last_pair(window)];
            let mut ended = state & ENDS;
            while ended != 0 {
                // The bits up to the lowest that is set cover that length's bytes of the window.
                let bytes = ended ^ (ended - 1);
                self.values.get(&(window & bytes)).into_iter().for_each(&mut found);
                ended &= !bytes;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_finds_what_contains_finds(
            strings in proptest::collection::btree_set("[ab]{1,8}", 1..30),
            line in "[abAé]{0,40}",
        ) {
            let mut literals = Literals::<String>::new();
            strings.iter().for_each(|it| literals.entry(it.as_bytes()).clone_from(it));
            let mut found = BTreeSet::new();
            literals.find(&line, |it| _ = found.insert(it.clone()));
            let line = line.to_ascii_lowercase();
            prop_assert_eq!(found, strings.into_iter().filter(|it| line.contains(it)).collect());
        }
    }
}
