//! Finds a code's pairs in the deck as it now stands.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use memory_match_deck::{PairId, Roster};

use crate::Response;
use crate::hand_in::Received;

/// The places of the pairs that have each mark on a side, for each width that a code has used.
pub(super) struct Index<'a> {
    roster: &'a Roster,
    by_width: HashMap<u32, HashMap<u64, Vec<usize>>>,
}

/// Where the pairs of one code stand.
pub(super) struct Places {
    found: BTreeMap<PairId, usize>,
    named: usize,
    unchanged: usize,
}

impl<'a> Index<'a> {
    pub fn new(roster: &'a Roster) -> Self {
        Self { roster, by_width: HashMap::new() }
    }

    /// A pair that has gone lives on in the only one that shares a side with it, and that the code does not name.
    pub fn places(&mut self, Received { hand_in, width }: &Received) -> Places {
        let (roster, width) = (self.roster, *width);
        let with_mark = self.by_width.entry(width).or_insert_with(|| {
            let mut with_mark = HashMap::<_, Vec<_>>::new();
            for place in 0..roster.pair_count() {
                roster
                    .id(place)
                    .marks(width)
                    .into_iter()
                    .for_each(|mark| with_mark.entry(mark).or_default().push(place));
            }
            with_mark
        });
        let sharing = |mark: u64| with_mark.get(&mark).map_or(&[][..], Vec::as_slice);

        let mut named = BTreeSet::new();
        for answer in hand_in.tries.iter().flat_map(|go| &go.answers) {
            named.insert(answer.pair);
            if let Some(Response::Chose(pair)) = answer.mistake.as_ref().map(|mistake| &mistake.response) {
                named.insert(*pair);
            }
        }
        let exactly = |pair: &PairId| {
            let marks = pair.marks(width);
            let fewest = marks.map(sharing).into_iter().min_by_key(|places| places.len())?;
            Some((*pair, *fewest.iter().find(|&&place| roster.id(place).marks(width) == marks)?))
        };
        let mut found = BTreeMap::from_iter(named.iter().filter_map(exactly));
        let (unchanged, mut taken) = (found.len(), BTreeSet::from_iter(found.values().copied()));
        for pair in &named {
            if found.contains_key(pair) {
                continue;
            }
            let mut heirs = pair.marks(width).into_iter().flat_map(sharing).filter(|place| !taken.contains(place));
            if let (Some(&heir), None) = (heirs.next(), heirs.next()) {
                taken.insert(heir);
                found.insert(*pair, heir);
            }
        }
        Places { found, named: named.len(), unchanged }
    }
}

impl Places {
    pub fn of(&self, pair: PairId) -> Option<usize> {
        self.found.get(&pair).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub fn are_mostly_unchanged(&self) -> bool {
        self.unchanged * 2 >= self.named.max(1)
    }
}
