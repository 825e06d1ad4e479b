//! A live race, as its teacher runs it and the projector shows it.

use serde::{Deserialize, Serialize};

use super::PupilId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum RaceOrder {
    /// Opens a lobby, on one unit or with none on the whole deck. With fewer than two teams each pupil races alone.
    Open {
        unit: String,
        teams: usize,
    },
    /// It waits for every device to have its pictures.
    Start,
    /// Goes on without the slowest.
    Hurry,
    Pause,
    Resume,
    End,
    Close,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    #[default]
    Lobby,
    /// Started, and waiting for pictures.
    Loading,
    /// The countdown is a part of it.
    Running,
    Paused,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub id: u64,
    pub stage: Stage,
    /// What is left of the countdown.
    pub wait_ms: u64,
    pub unit: String,
    /// Zero when each pupil races alone.
    pub teams: usize,
    /// From the start to the finish: pairs to find, and questions.
    pub steps: usize,
    /// In the order of their arrival.
    pub runners: Vec<Runner>,
    /// So few are left that their lanes would tell who is last.
    pub is_home_stretch: bool,
    /// The best first, once it is over: teams by their numbers, or pupils by their ids.
    pub podium: Vec<i64>,
    pub hardest: Vec<Hard>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runner {
    pub name: String,
    pub animal: String,
    /// Counted from 1, or zero for none.
    pub team: usize,
    pub is_present: bool,
    pub is_ready: bool,
    /// From 1, once the pupil has finished.
    pub rank: Option<usize>,
    /// Whether a finisher is far enough ahead for the rank to be shown.
    pub has_medal: bool,
    pub lane: Lane,
}

/// How far one pupil has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lane {
    pub pupil: PupilId,
    pub moves: usize,
    pub steps: usize,
    pub known: usize,
    pub asked: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hard {
    /// A place in the deck.
    pub pair: usize,
    pub missed: usize,
    pub asked: usize,
}
