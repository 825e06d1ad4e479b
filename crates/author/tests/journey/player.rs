//! A simulated person, who forgets a card some time after seeing it, and holds it longer with each look.

use memory_match_engine::{Ending, Lineup, Move, Phase, Random, Round, Rules, Shown, forgetful_choice};

/// With the cards face up nothing is forgotten. Time goes on searching instead, and a drop sometimes goes astray.
const SEARCH_MS_PER_CARD: u32 = 40;
const PICKS_PER_STRAY: usize = 40;
/// A preview is too short to take in a large board.
const GLANCE_MS: u32 = 350;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// For how many further cards one look is remembered, on average.
    pub memory: usize,
    /// Time taken over each card.
    pub card_ms: u32,
}

impl Player {
    pub const NOVICE: Self = Self { memory: 3, card_ms: 1200 };
    pub const CASUAL: Self = Self { memory: 6, card_ms: 1000 };
    pub const KEEN: Self = Self { memory: 14, card_ms: 800 };

    /// One finished round for each of the first `count` seeds.
    pub fn rounds(self, rules: Rules, count: u64) -> impl Iterator<Item = Round> {
        (0..count).map(move |seed| self.play(rules, seed))
    }

    pub fn win_rate(self, rules: Rules, count: u64) -> f64 {
        self.rounds(rules, count).filter(|round| round.ending() == Some(Ending::Won)).count() as f64 / count as f64
    }

    fn play(self, rules: Rules, seed: u64) -> Round {
        let mut round = Round::deal(rules, Lineup::identical(&rules), seed).unwrap();
        let mut mind = Mind { player: self, random: Random::stream(seed, 1), traces: vec![(0, 0); rules.cards()] };
        (0..rules.cards()).take((rules.preview_ms / GLANCE_MS) as usize).for_each(|slot| mind.look(slot));
        loop {
            if matches!(round.phase(), Phase::Preview | Phase::ShowingMiss) {
                round.advance(round.next_change_ms().unwrap_or(0));
            }
            let shown = round.shown();
            let slot = if rules.face_up { mind.search(&shown) } else { mind.recall(&shown) };
            let search_ms = if rules.face_up { SEARCH_MS_PER_CARD * shown.in_play.len() as u32 } else { 0 };
            round.advance(self.card_ms + search_ms);
            if round.ending().is_some() {
                return round;
            }
            round.play(Move::Flip(slot)).unwrap();
            if round.ending().is_some() {
                return round;
            }
            mind.fade();
            mind.look(slot);
        }
    }
}

struct Mind {
    player: Player,
    random: Random,
    /// For each slot: the looks that it has had, and for how many more cards it will be remembered.
    traces: Vec<(usize, usize)>,
}

impl Mind {
    fn look(&mut self, slot: usize) {
        let (looks, left) = &mut self.traces[slot];
        *looks += 1;
        *left = (*left).max(1 + self.random.below(2 * self.player.memory * *looks));
    }

    fn fade(&mut self) {
        self.traces.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(1));
    }

    fn recall(&mut self, shown: &Shown) -> usize {
        let mut seen = shown.seen.to_vec();
        seen.retain(|card| self.traces[card.slot].1 > 0 || shown.picked.contains(card));
        forgetful_choice(&Shown { seen: &seen, ..shown.clone() }, usize::MAX, &mut self.random)
    }

    fn search(&mut self, shown: &Shown) -> usize {
        let seen = if self.random.below(PICKS_PER_STRAY) == 0 { shown.picked } else { shown.seen };
        forgetful_choice(&Shown { seen, ..shown.clone() }, usize::MAX, &mut self.random)
    }
}
