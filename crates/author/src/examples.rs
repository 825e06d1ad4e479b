//! Small decks to start from.

pub struct Example {
    pub id: &'static str,
    /// A deck, for [`read::file`](crate::read::file).
    pub json: &'static str,
}

pub const EXAMPLES: [Example; 0] = [];
