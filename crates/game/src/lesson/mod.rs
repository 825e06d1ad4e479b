//! An author's deck, as the player holds it.

mod course;
mod looks;
mod quiz;
mod rounds;

use serde::{Deserialize, Serialize};

pub(crate) use course::Course;
pub(crate) use looks::Looks;
pub(crate) use quiz::Question;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub instructions: String,
    /// One credit on each line.
    pub credits: String,
    pub sets: Vec<Set>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Set {
    /// Two or three.
    pub faces: Vec<Face>,
    /// Shown after the match.
    pub note: String,
}

/// Empty strings stand for what a face does not have.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Face {
    pub text: String,
    /// What the picture or sound is called. Never empty on a face without text.
    pub alt: String,
    pub lang: String,
    /// The page holds medium number `n` as a `data:` address in the element `#m{n}`.
    pub image: Option<u32>,
    pub audio: Option<u32>,
}

impl Lesson {
    /// Whether every set has three faces, or one face to repeat.
    pub fn allows_triples(&self) -> bool {
        self.sets.iter().all(|set| set.faces.len() == 3 || set.face(0).looks_like(set.face(1)))
    }
}

impl Set {
    /// The third card of a set with two faces repeats the first.
    pub fn face(&self, side: usize) -> &Face {
        &self.faces[side % self.faces.len()]
    }
}

impl Face {
    /// What to call the face: its text, or the name of its picture or sound.
    pub fn name(&self) -> &str {
        if self.text.is_empty() { &self.alt } else { &self.text }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (&self.text, self.image, self.audio) == (&other.text, other.image, other.audio)
    }
}
