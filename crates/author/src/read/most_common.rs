//! What most of a file's rows agree on.

use std::collections::BTreeMap;

/// The most frequent item, and the least of several.
pub fn most_common<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0_usize) += 1);
    counts.into_iter().rev().max_by_key(|(_, count)| *count).map(|(item, _)| item)
}
