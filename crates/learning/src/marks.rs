//! How one quiz went.

/// Each pair that was asked, by its place in the deck, and whether its first answer was right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(Vec<(usize, bool)>);

impl Marks {
    pub(crate) fn add(&mut self, place: usize, is_right: bool) {
        if self.of(place).is_none() {
            self.0.push((place, is_right));
        }
    }

    /// Whether this pair was known, if it was asked.
    pub fn of(&self, place: usize) -> Option<bool> {
        self.0.iter().find(|(asked, _)| *asked == place).map(|(_, is_right)| *is_right)
    }

    pub fn asked(&self) -> usize {
        self.0.len()
    }

    pub fn known(&self) -> Vec<usize> {
        self.answered(true)
    }

    pub fn missed(&self) -> Vec<usize> {
        self.answered(false)
    }

    /// The share that was known, in per cent, once anything has been asked.
    pub fn score(&self) -> Option<usize> {
        (self.known().len() * 100).checked_div(self.asked())
    }

    fn answered(&self, rightly: bool) -> Vec<usize> {
        self.0.iter().filter(|(_, is_right)| *is_right == rightly).map(|(place, _)| *place).collect()
    }
}
