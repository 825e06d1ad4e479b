//! The seeded generator and the shuffle. Both are frozen: a seed names one deal in every release.

/// SplitMix64, on fixed-width integers so that every platform agrees.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A generator for one `purpose`, unrelated to the others that `seed` feeds.
    pub fn stream(seed: u64, purpose: u64) -> Self {
        Self(Self(seed).next_u64() ^ Self(!purpose).next_u64())
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A uniform number in `0..bound`. Panics when `bound` is zero.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Draws past the last whole multiple of `bound` would favour the small results.
        let fair_draws = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.next_u64();
            if draw < fair_draws {
                return (draw % bound) as usize;
            }
        }
    }

    /// Fisher-Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers `0..count` in a random order.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }
}
