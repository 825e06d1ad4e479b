//! The settings of a round. A mode is a preset of [`Rules`], so modes combine.

use std::fmt;

pub const MAX_SETS: u8 = 50;
/// The seats that a [`Tally`](crate::Tally) counts for.
pub const MAX_SEATS: u8 = 4;
/// The most seats in a round. [`Round::won_by`](crate::Round::won_by) counts for all of them.
pub const MAX_TEAMS: u8 = 6;

/// What a wrong pair does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It shows for a while, and a further tap ends the wait.
    Skip,
    /// It shows for a while, and taps are refused meanwhile.
    Lock,
    /// It shows until the next tap.
    Stay,
}

/// How well the computer plays. The first three forget; the expert plays the exact strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// Durations are whole milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Sets on the board. A board of one serves the odd set out in a lesson.
    pub sets: u8,
    /// Cards in a set: two or three.
    pub set_size: u8,
    pub miss: Miss,
    /// How long a wrong pair shows, unless it stays.
    pub miss_ms: u32,
    /// How long a card takes to turn.
    pub flip_ms: u32,
    /// How long every card shows before play begins.
    pub preview_ms: u32,
    pub time_limit_ms: Option<u32>,
    pub lives: Option<u8>,
    /// The cards lie face up throughout.
    pub face_up: bool,
    /// A card's back tells which side of its set it is.
    pub side_backs: bool,
    /// Nothing is counted on screen, and the round cannot be lost.
    pub relaxed: bool,
    /// Players or teams who take turns.
    pub seats: u8,
    /// The computer, which takes the second of two seats.
    pub computer: Option<Strength>,
    pub match_points: u16,
    /// Extra points for each earlier match in an unbroken run.
    pub streak_points: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidRules {
    Sets,
    SetSize,
    Seats,
    /// The computer needs exactly two seats.
    Computer,
    /// No time or no lives at all.
    LostAtOnce,
    RelaxedButLosable,
    /// The faces do not fill the board that the rules describe.
    Lineup,
}

impl Rules {
    pub const fn classic(sets: u8) -> Self {
        Self {
            sets,
            set_size: 2,
            miss: Miss::Skip,
            miss_ms: 900,
            flip_ms: 180,
            preview_ms: 0,
            time_limit_ms: None,
            lives: None,
            face_up: false,
            side_backs: false,
            relaxed: false,
            seats: 1,
            computer: None,
            match_points: 100,
            streak_points: 50,
        }
    }

    pub fn cards(&self) -> usize {
        usize::from(self.sets) * usize::from(self.set_size)
    }

    pub fn validate(&self) -> Result<(), InvalidRules> {
        if !(1..=MAX_SETS).contains(&self.sets) {
            Err(InvalidRules::Sets)
        } else if !(2..=3).contains(&self.set_size) {
            Err(InvalidRules::SetSize)
        } else if !(1..=MAX_TEAMS).contains(&self.seats) {
            Err(InvalidRules::Seats)
        } else if self.computer.is_some() && self.seats != 2 {
            Err(InvalidRules::Computer)
        } else if self.time_limit_ms == Some(0) || self.lives == Some(0) {
            Err(InvalidRules::LostAtOnce)
        } else if self.relaxed && (self.time_limit_ms.is_some() || self.lives.is_some()) {
            Err(InvalidRules::RelaxedButLosable)
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for InvalidRules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Sets => "a board holds 1 to 50 sets",
            Self::SetSize => "a set has two or three cards",
            Self::Seats => "a round has one to six players",
            Self::Computer => "the computer plays against exactly one person",
            Self::LostAtOnce => "a time limit or a number of lives must be above zero",
            Self::RelaxedButLosable => "a relaxed round has no time limit and no lives",
            Self::Lineup => "the faces do not form the sets that the rules ask for",
        })
    }
}

impl std::error::Error for InvalidRules {}
