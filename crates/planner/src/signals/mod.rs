//! The signals of `data/signals` and the word weights, and the search of a text for them.
//!
//! This module finds evidence and decides nothing; [`crate::diagnosis`] scores what it finds.
//!
//! | File | Job |
//! |---|---|
//! | `words`, `spelling`, `symbol` | Split a text into words, normalize them and hash them. |
//! | `codes` | Recognise HTTP statuses, compiler codes and variables by their shape. |
//! | `lexicon` | Find every known *phrase*. A set of equivalent phrases is a *term*. |
//! | `matches` | Index the phrases found by term, and mark those that the text denies. |
//! | `pattern` | Test a combination of terms. A pattern with a weight is a *signal*. |
//! | `word_weights`, `training` | Apply, and learn, a weight for each word and cause. |
//! | `rules`, `compile` | Hold all of the above, and build it from the data files. |
//!
//! `build.rs` includes this module, so it may import only `hashing` from the rest of the crate.

pub(crate) mod codes;
pub(crate) mod compile;
pub(crate) mod lexicon;
pub(crate) mod matches;
pub(crate) mod pattern;
pub(crate) mod rules;
mod spelling;
mod symbol;
#[cfg(test)]
mod training;
pub(crate) mod word_weights;
pub(crate) mod words;
