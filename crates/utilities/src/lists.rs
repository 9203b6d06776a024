//! Keeps the lists in a result short and free of repeats.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, Hash, RandomState};

use schemars::JsonSchema;
use serde::Serialize;

/// How many items each capped list left out.
#[derive(Default, Serialize, JsonSchema)]
pub struct Omitted {
    /// How many items were left out of each list that is over its cap.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    omitted: BTreeMap<&'static str, usize>,
}

impl Omitted {
    /// Collects the first `max` of `items`, and counts the rest as omitted under `key`.
    pub(crate) fn cap<T, List: FromIterator<T>>(
        &mut self,
        key: &'static str,
        max: usize,
        items: impl IntoIterator<Item = T>,
    ) -> List {
        let mut items = items.into_iter().fuse();
        let kept = items.by_ref().take(max).collect();
        if let rest @ 1.. = items.count() {
            *self.omitted.entry(key).or_default() += rest;
        }
        kept
    }
}

/// Drops repeated items and keeps the order. Only hashes are remembered, since a page can have very
/// many items.
pub(crate) fn distinct<T: Hash>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    let (hasher, mut seen) = (RandomState::new(), HashSet::new());
    items.into_iter().filter(move |item| seen.insert(hasher.hash_one(item)))
}
