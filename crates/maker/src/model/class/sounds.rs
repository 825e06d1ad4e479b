//! What the projector sounds like.

use memory_match_game::config::{Note, Sound, Wave};

/// Of an eighth note in the tune.
const STEP_MS: u16 = 200;
/// Eight bars over C, A minor, F and G. A zero is a rest.
const MELODY: [[u8; 8]; 8] = [
    [72, 0, 76, 79, 0, 76, 79, 0],
    [81, 0, 76, 72, 0, 76, 72, 0],
    [69, 72, 77, 0, 81, 0, 77, 0],
    [79, 0, 74, 0, 71, 74, 79, 0],
    [84, 0, 79, 76, 0, 79, 84, 0],
    [81, 84, 81, 76, 0, 72, 76, 0],
    [77, 0, 81, 0, 84, 81, 77, 0],
    [79, 79, 0, 83, 0, 86, 0, 0],
];
const BASS: [u8; 4] = [48, 45, 41, 43];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Arrival,
    Count,
    Go,
    Finish,
    Podium,
    /// It repeats while the race runs.
    Tune,
}

impl Cue {
    pub fn sound(self) -> Sound {
        let (wave, volume, notes): (_, _, &[(u8, u16, u16)]) = match self {
            Self::Arrival => (Wave::Sine, 22, &[(79, 0, 90), (86, 60, 180)]),
            Self::Count => (Wave::Triangle, 32, &[(72, 0, 300)]),
            Self::Go => (Wave::Triangle, 24, &[(72, 0, 800), (79, 0, 800), (84, 0, 800)]),
            Self::Finish => (Wave::Sine, 22, &[(84, 0, 160), (88, 80, 160), (91, 160, 160), (96, 240, 500)]),
            // A call for each step of the podium as it rises, and a chord for the winner.
            Self::Podium => (
                Wave::Triangle,
                18,
                &[
                    (60, 300, 200),
                    (64, 450, 400),
                    (64, 1000, 200),
                    (67, 1150, 400),
                    (67, 1700, 150),
                    (72, 1820, 150),
                    (76, 1940, 150),
                    (60, 2100, 1800),
                    (72, 2100, 1800),
                    (79, 2100, 1800),
                    (84, 2100, 1800),
                ],
            ),
            Self::Tune => return tune(),
        };
        Sound { wave, volume, notes: notes.iter().map(|&(pitch, start, length)| Note(pitch, start, length)).collect() }
    }
}

fn tune() -> Sound {
    let mut notes = Vec::new();
    for (step, &pitch) in (0..).zip(MELODY.as_flattened()) {
        let bass = BASS[usize::from(step / 8) % BASS.len()] + [0, 12, 7, 12][usize::from(step % 4)];
        notes.push(Note(bass, step * STEP_MS, STEP_MS));
        notes.extend((pitch > 0).then_some(Note(pitch, step * STEP_MS, 2 * STEP_MS)));
    }
    Sound { wave: Wave::Triangle, volume: 9, notes }
}
