//! Which faces belong together. Everyone at the table knows this; only the places are secret.

use crate::Rules;

/// Cards that look the same have the same face.
pub type Face = u8;

/// One dealt card: the `side`th face of the `set`th set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub set: u8,
    pub side: u8,
    pub face: Face,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    set_size: usize,
    /// Set after set. A face is numbered by the place where it first appears.
    faces: Vec<Face>,
}

impl Lineup {
    /// `looks` holds the sets one after another; equal values are cards that look the same.
    pub fn new(set_size: u8, looks: &[usize]) -> Self {
        let first_place = |look| looks.iter().position(|other| other == look).unwrap_or(0) as Face;
        Self { set_size: usize::from(set_size.max(1)), faces: looks.iter().map(first_place).collect() }
    }

    /// The classic game: each set is one face repeated.
    pub fn identical(rules: &Rules) -> Self {
        let set_size = usize::from(rules.set_size);
        let looks: Vec<usize> = (0..rules.cards()).map(|card| card / set_size).collect();
        Self::new(rules.set_size, &looks)
    }

    /// Every face, set after set.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub fn set_size(&self) -> usize {
        self.set_size
    }

    pub fn sets(&self) -> impl Iterator<Item = &[Face]> {
        self.faces.chunks(self.set_size)
    }

    /// Whether some set holds all of `faces`.
    pub fn fits(&self, faces: &[Face]) -> bool {
        self.sets().any(|set| holds(set, faces))
    }

    /// Whether no two sets share a face.
    pub fn is_distinct(&self) -> bool {
        let in_own_set = |(place, &face): (usize, &Face)| usize::from(face) / self.set_size == place / self.set_size;
        self.faces.iter().enumerate().all(in_own_set)
    }

    /// The sets that are not among `found`, each with its place.
    pub(crate) fn open_sets(&self, found: &[u8]) -> impl Iterator<Item = (u8, &[Face])> {
        (0..).zip(self.sets()).filter(|(set, _)| !found.contains(set))
    }

    /// The `index`th card of the unshuffled pack.
    pub(crate) fn card(&self, index: usize) -> Card {
        Card { set: (index / self.set_size) as u8, side: (index % self.set_size) as u8, face: self.faces[index] }
    }
}

pub(crate) fn holds(set: &[Face], faces: &[Face]) -> bool {
    let copies = |among: &[Face], face| among.iter().filter(|&other| other == face).count();
    faces.iter().all(|face| copies(faces, face) <= copies(set, face))
}
