//! Best play on tiny boards, by trying every card against every deal that is still possible. It shares no code and
//! no reasoning with the solver: it knows nothing of unseen pairs and singles.

use std::collections::HashMap;

use memory_match_engine::Round;

const MOST_PAIRS: u8 = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Slot {
    Hidden,
    Seen(u8),
    Gone,
}

pub type Board = Vec<Slot>;

pub fn board_of(round: &Round) -> Board {
    let slot = |slot| match round.owner(slot) {
        Some(_) => Slot::Gone,
        None if round.was_seen(slot) => Slot::Seen(round.cards()[slot].set),
        None => Slot::Hidden,
    };
    (0..round.cards().len()).map(slot).collect()
}

/// The equally likely boards after `slot` is turned: one for each card that might lie there.
fn reveals(board: &Board, slot: usize) -> Vec<Board> {
    if board[slot] != Slot::Hidden {
        return vec![board.clone()];
    }
    let count = |wanted| board.iter().filter(|&&other| other == wanted).count();
    let faces_seen = |times| (0..MOST_PAIRS).filter(move |&face| count(Slot::Seen(face)) == times);
    // Faces that nobody has seen are interchangeable, so the first that are free will do.
    let hidden = faces_seen(1).chain(faces_seen(0).flat_map(|face| [face, face])).take(count(Slot::Hidden));
    let reveal = |face| [&board[..slot], &[Slot::Seen(face)], &board[slot + 1..]].concat();
    hidden.map(reveal).collect()
}

fn in_play(board: &Board) -> impl Iterator<Item = usize> {
    (0..board.len()).filter(|&slot| board[slot] != Slot::Gone)
}

fn mean(values: Vec<f64>) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Searches for the largest expected gain: moves saved when alone, and the lead in pairs against an opponent.
pub struct Search {
    two_players: bool,
    gains: HashMap<Board, f64>,
}

impl Search {
    pub fn alone() -> Self {
        Self { two_players: false, gains: HashMap::new() }
    }

    pub fn two_players() -> Self {
        Self { two_players: true, ..Self::alone() }
    }

    /// Between moves.
    pub fn best(&mut self, board: &Board) -> f64 {
        // Where the cards lie makes no difference.
        let mut board: Board = in_play(board).map(|slot| board[slot]).collect();
        board.sort_unstable();
        if board.is_empty() {
            return 0.0;
        }
        if let Some(&gain) = self.gains.get(&board) {
            return gain;
        }
        // A move that changes nothing leads back here. Alone that never pays; for two, the answer is a second pass.
        self.gains.insert(board.clone(), if self.two_players { 0.0 } else { f64::NEG_INFINITY });
        let gain = in_play(&board).map(|slot| self.turning(&board, None, slot)).fold(f64::NEG_INFINITY, f64::max);
        self.gains.insert(board, gain);
        gain
    }

    /// With the card in `up` turned, if any.
    pub fn best_with(&mut self, board: &Board, up: Option<usize>) -> f64 {
        let Some(first) = up else { return self.best(board) };
        let others = in_play(board).filter(|&slot| slot != first);
        others.map(|slot| self.turning(board, up, slot)).fold(f64::NEG_INFINITY, f64::max)
    }

    /// The mean gain of turning `slot` and playing best from there.
    pub fn turning(&mut self, board: &Board, up: Option<usize>, slot: usize) -> f64 {
        let gain = |mut board: Board| match up {
            None => self.best_with(&board, Some(slot)),
            Some(first) if board[first] == board[slot] => {
                (board[first], board[slot]) = (Slot::Gone, Slot::Gone);
                self.best(&board) + if self.two_players { 1.0 } else { -1.0 }
            }
            Some(_) if self.two_players => -self.best(&board),
            Some(_) => self.best(&board) - 1.0,
        };
        mean(reveals(board, slot).into_iter().map(gain).collect())
    }
}
