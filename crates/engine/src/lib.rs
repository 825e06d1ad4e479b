//! The rules of Memory Match, with no browser, no real clock and no idea what a face looks like.
//!
//! ```
//! use memory_match_engine::{Lineup, Move, Refusal, Round, Rules};
//!
//! let rules = Rules::classic(8);
//! let mut round = Round::deal(rules, Lineup::identical(&rules), 7)?;
//! assert!(round.play(Move::Flip(0)).is_ok());
//! assert_eq!(round.play(Move::Flip(0)), Err(Refusal::AlreadyUp));
//! # Ok::<(), memory_match_engine::InvalidRules>(())
//! ```

mod choice;
mod lineup;
mod moves;
mod random;
mod replay;
mod review;
mod round;
mod rules;
mod shown;
mod solver;

pub use choice::{computer_choice, forgetful_choice, hint};
pub use lineup::{Card, Face, Lineup};
pub use moves::{Move, Outcome, Refusal, TimedMove};
pub use random::Random;
pub use replay::{Replay, ReplayError};
pub use review::{Review, Split, Turn};
pub use round::{CardState, Ending, Phase, Round, Tally};
pub use rules::{InvalidRules, MAX_SEATS, MAX_SETS, MAX_TEAMS, Miss, Rules, Strength};
pub use shown::{Shown, Sighting};
pub use solver::par;
