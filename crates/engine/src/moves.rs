//! What can be asked of a round, and what it answers.

use std::fmt;

/// Every input to a round, whatever device it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A person turns (or, face up, picks) the card in this slot.
    Flip(usize),
    /// The computer does.
    ComputerFlip(usize),
    /// Lets go of the cards picked so far. Only face-up cards can be put back.
    PutBack,
    /// Notes that a hint was given, which marks the round as helped.
    Hint,
    /// Reopens a lost round, once, with one more life or more time.
    Revive,
    Pause,
    Resume,
}

/// An accepted move, and when it was made in [`Round::time_ms`](crate::Round::time_ms).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub at_ms: u32,
    pub action: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A card turned, and the move goes on.
    Turned,
    Matched {
        set: u8,
        points: u32,
    },
    Missed {
        avoidable: bool,
    },
    /// A move that turns no card took effect.
    Done,
}

/// Why a move was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    AlreadyMatched,
    /// The card is already part of this move.
    AlreadyUp,
    /// The card is one of a wrong pair and has not finished turning.
    StillTurning,
    /// A wrong pair is showing under [`Miss::Lock`](crate::Miss::Lock).
    Locked,
    Previewing,
    Paused,
    Finished,
    NotYourTurn,
    NotPaused,
    NothingToPutBack,
    CannotRevive,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::OffBoard => "there is no card in that place",
            Self::AlreadyMatched => "that card is already matched",
            Self::AlreadyUp => "that card is already up",
            Self::StillTurning => "that card is still turning",
            Self::Locked => "a wrong pair is still showing",
            Self::Previewing => "the preview is still showing",
            Self::Paused => "the game is paused",
            Self::Finished => "the game is over",
            Self::NotYourTurn => "it is the other player's turn",
            Self::NotPaused => "the game is not paused",
            Self::NothingToPutBack => "there is no card to put back",
            Self::CannotRevive => "only a lost game can be revived, and only once",
        })
    }
}

impl std::error::Error for Refusal {}
