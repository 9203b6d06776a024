//! Words as hashes, so that looking one up allocates nothing.

use serde::{Deserialize, Serialize};

use super::spelling::stem;

/// One way to read a word, as a 64-bit FNV hash. A word has several, such as its stem and its
/// prefixes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Symbol(u64);

impl Symbol {
    pub const STEM: Self = Self(0xcbf2_9ce4_8422_2325);
    pub const PREFIX: Self = Self::STEM.then("*");
    pub const CAPITALS: Self = Self::STEM.then("=");
    pub const NUMBER: Self = Self::STEM.then("#");
    pub const VARIABLE: Self = Self::STEM.then("{variable}");
    pub const COMPILER_CODE: Self = Self::STEM.then("{compiler-code}");
    pub const REPEATED_LINE: Self = Self::STEM.then("{repeated-line}");

    pub const fn then_byte(self, byte: u8) -> Self {
        Self((self.0 ^ byte as u64).wrapping_mul(0x0100_0000_01b3))
    }

    pub const fn then(mut self, text: &str) -> Self {
        let mut at = 0;
        while at < text.len() {
            self = self.then_byte(text.as_bytes()[at]);
            at += 1;
        }
        self
    }

    /// The hash of this sequence of symbols with `next` appended.
    pub const fn followed_by(self, next: Self) -> Self {
        Self(self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31) ^ next.0)
    }

    pub fn stem_of(word: &str) -> Self {
        let (root, ending) = stem(word);
        Self::STEM.then(root).then(ending)
    }
}
