//! What a pair is called in saves and logs.

use crate::{Appearance, Face, Set};

const MARK_BITS: u32 = 25;
const RADIX: u32 = 32;
const DIGIT_BITS: u32 = RADIX.ilog2();

/// A mark of each side, the smaller first. It does not depend on the pair's row, note or languages, or on which side
/// comes first, and correcting one side leaves half of it standing. Ids are stored, so how they are made is frozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PairId(pub(crate) u64);

impl PairId {
    /// The bits with which [`PairId::marks`] leaves nothing out.
    pub const WHOLE_MARK: u32 = MARK_BITS;

    /// `content` gives a number that depends on the bytes of a picture or sound. A third face counts with the second.
    pub fn of<M: PartialEq>(set: &Set<M>, content: &dyn Fn(&M) -> u32) -> Self {
        let mark = |faces: &[Face<M>]| {
            let hash = faces.iter().fold(FNV_START, |hash, face| {
                let Appearance { text, image, audio } = face.appearance();
                let with_medium =
                    |hash, medium: &Option<M>| fnv(hash, &medium.as_ref().map_or(0, content).to_le_bytes());
                with_medium(with_medium(fnv(hash, text.as_bytes()), image), audio)
            });
            u64::from(hash >> (u32::BITS - MARK_BITS))
        };
        let (first, rest) = set.faces.split_at(1);
        let (one, other) = (mark(first), mark(rest));
        Self(one.min(other) << MARK_BITS | one.max(other))
    }

    pub(crate) fn shares_a_side(self, other: Self) -> bool {
        self.marks(MARK_BITS).iter().any(|mark| other.marks(MARK_BITS).contains(mark))
    }

    /// The first `bits` of each side's mark, for where the whole id would be too long.
    pub fn marks(self, bits: u32) -> [u64; 2] {
        [self.0 >> MARK_BITS, self.0 % (1 << MARK_BITS)].map(|mark| mark >> (MARK_BITS - bits))
    }

    /// An id with these [`PairId::marks`].
    pub fn with_marks([one, other]: [u64; 2], bits: u32) -> Self {
        Self((one << MARK_BITS | other) << (MARK_BITS - bits))
    }

    /// Ten letters and digits.
    pub fn to_text(self) -> String {
        let digit = |place| char::from_digit((self.0 >> (place * DIGIT_BITS)) as u32 % RADIX, RADIX);
        (0..2 * MARK_BITS / DIGIT_BITS).rev().filter_map(digit).collect()
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, RADIX).ok().filter(|id| id >> (2 * MARK_BITS) == 0).map(Self)
    }
}

const FNV_START: u32 = 0x811c_9dc5;

fn fnv(hash: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// FNV-1a, which is the same on every platform and in every release.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    fnv(FNV_START, bytes)
}
