//! What a deck is, for those who make one and those who play it. It knows no file and no screen.

mod deck;
mod face;
mod likeness;
mod pair_id;
mod roster;

pub use deck::{Deck, Medium};
pub use face::{Appearance, Face, Set};
pub use likeness::Likeness;
pub use pair_id::{PairId, fingerprint};
pub use roster::Roster;

/// The library's heapsort, which puts a tenth as much code into the player as `sort_unstable` does.
pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    std::collections::BinaryHeap::from(items).into_sorted_vec()
}
