//! What the author works out about a deck's cards, so that the player need not.

use serde::{Deserialize, Serialize};

use crate::Units;

/// Each list of texts is either empty or has an entry for each card, by [`card_number`]. Most entries are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// How a card that is more than plain text is drawn.
    pub typeset: Vec<String>,
    /// What cards share that are written differently and say the same, such as `1/2` and `50%`.
    pub values: Vec<String>,
    pub units: Units,
}

/// Every set counts three cards, as in [`Set::face`](crate::Set::face).
pub fn card_number(set: usize, side: usize) -> usize {
    set * 3 + side
}
