//! An author's deck, as the player holds it.

use serde::{Deserialize, Serialize};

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
