//! Choosing a card from what has been shown: the hint, and the computer players.

use crate::solver::{Position, Up};
use crate::{Random, Shown, Strength};

/// The best card from what has been seen, or `None` on an empty board. It finishes a set that is known, and
/// otherwise tries an unseen card. With distinct pairs and identical backs, that is exactly perfect play.
pub fn hint(shown: &Shown) -> Option<usize> {
    shown.sure_card().or_else(|| shown.guesses().first().copied())
}

/// The computer's next card. Panics on an empty board.
///
/// It never starts a move on the wrong pair that shows, so the card is legal even while that pair still turns.
pub fn computer_choice(shown: &Shown, strength: Strength, random: &mut Random) -> usize {
    let moves_remembered = match strength {
        Strength::Easy => 1,
        Strength::Medium => 3,
        Strength::Hard => 6,
        Strength::Expert => {
            return quiet_card(shown).unwrap_or_else(|| forgetful_choice(shown, usize::MAX, random));
        }
    };
    forgetful_choice(shown, moves_remembered * shown.lineup.set_size(), random)
}

/// The next card of a player who remembers the last `memory` cards shown before the move under way,
/// and takes the rest for unseen. Panics on an empty board.
pub fn forgetful_choice(shown: &Shown, memory: usize, random: &mut Random) -> usize {
    let forgotten = shown.seen.iter().filter(|card| card.age >= memory.saturating_add(shown.picked.len())).count();
    let recalled = Shown { seen: &shown.seen[forgotten..], ..shown.clone() };
    recalled.sure_card().unwrap_or_else(|| {
        let guesses = recalled.guesses();
        guesses[random.below(guesses.len())]
    })
}

/// A seen card, where the exact two-player strategy would rather reveal nothing.
fn quiet_card(shown: &Shown) -> Option<usize> {
    let Position { unseen, singles, up, .. } = Position::of(shown).filter(|position| position.known == 0)?;
    let pairs = unseen + singles;
    let keeps_quiet = if up == Up::Nothing {
        (pairs + singles) % 2 == 1 && 3 * singles >= 2 * (pairs + 1)
    } else {
        // This also holds after the first card of a pass, so the two cases need not be told apart.
        let others = singles - 1;
        others >= 1 && (pairs + others) % 2 == 0 || (pairs, others) == (6, 1)
    };
    shown.seen.first().filter(|_| keeps_quiet).map(|oldest| oldest.slot)
}
