//! What a deck is, for those who make one and those who play it. It knows no file and no screen.

mod deck;
mod details;
mod face;
mod lean;
mod likeness;
mod looks;
mod pair_id;
mod roster;
mod units;

pub use deck::{Deck, Medium};
pub use details::{Details, card_number};
pub use face::{Appearance, Face, Set};
pub use lean::{digits, sorted};
pub use likeness::Likeness;
pub use looks::Looks;
pub use pair_id::{PairId, fingerprint};
pub use roster::Roster;
pub use units::Units;
