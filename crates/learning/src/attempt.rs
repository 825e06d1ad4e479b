//! One answer to one question.

use memory_match_deck::PairId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub pair: PairId,
    /// The name of the kind of question, without spaces. It is text so that a later release's kinds are kept.
    pub kind: String,
    /// Whether the pair's second face was shown, and its first asked for.
    pub is_backwards: bool,
    pub response: Response,
    pub is_right: bool,
    /// Which go at a quiz it belongs to. A later one has a larger number, and zero is none.
    pub quiz: u64,
    /// Seconds since 1970 by the pupil's calendar.
    pub at_seconds: u64,
    /// How long the answer took.
    pub ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Response {
    /// The answer that belongs to this pair.
    Chose(PairId),
    Wrote(String),
    /// Version 1 kept only whether an answer was right.
    #[default]
    Unrecorded,
}
