//! Plays the game from outside, through the page's public attributes alone.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::{Hand, Page};

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Card {
    /// `down`, `up` or `matched`.
    pub state: String,
    pub face: Option<String>,
}

impl Card {
    pub fn selector(index: usize) -> String {
        format!("[data-card='{index}']")
    }
}

impl Page {
    /// `data-screen`, which is empty until the game can take input.
    pub fn screen(&self) -> String {
        // Firefox also answers null when a reload cuts the script short.
        self.eval::<Option<String>>("document.documentElement?.dataset.screen ?? null").unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_for_screen(&self, name: &str) {
        self.wait(&format!("the screen {name}"), || (self.screen() == name).then_some(()));
    }

    /// Clicks the button with this `data-action`.
    #[track_caller]
    pub fn act(&self, action: &str) {
        self.click(&format!("[data-action='{action}']"));
    }

    /// Goes from the start screen to a board that is dealt and takes input.
    #[track_caller]
    pub fn start(&self) {
        self.wait_for_screen("menu");
        self.act("start");
        self.wait_for_board();
    }

    #[track_caller]
    pub fn wait_for_board(&self) {
        self.wait_for_screen("playing");
        // A new board ignores the second half of a double tap.
        self.sleep(500);
        self.settle();
    }

    /// The number behind a `data-hud`.
    #[track_caller]
    pub fn hud(&self, name: &str) -> i64 {
        self.attribute(&format!("[data-hud={name}]"), "data-value").expect("a value").parse().unwrap()
    }

    /// Waits for a question, and gives it as `prompt: choice choice …`.
    #[track_caller]
    pub fn question(&self) -> String {
        self.wait_for_screen("quiz");
        let choices: Vec<String> = self.with("[data-answer]", "return all.map(({ dataset }) => dataset.answer)");
        format!("{}: {}", self.attribute("[data-prompt]", "data-prompt").unwrap(), choices.join(" "))
    }

    /// The cards, by their numbers.
    pub fn cards(&self) -> Vec<Card> {
        self.eval(
            "[...document.querySelectorAll('button[data-card]')]
                .sort((a, b) => a.dataset.card - b.dataset.card)
                .map(({ dataset }) => ({ state: dataset.state, face: dataset.face ?? null }))",
        )
    }

    /// The numbers of the cards in this state.
    pub fn cards_that_are(&self, state: &str) -> Vec<usize> {
        self.cards().iter().enumerate().filter(|(_, card)| card.state == state).map(|(index, _)| index).collect()
    }

    #[track_caller]
    pub fn tap_card(&self, hand: Hand, index: usize) {
        self.tap_at(hand, self.centre(&Card::selector(index)));
    }

    /// Turns a card as a screen reader does. The driver's pointer takes about three times as long, so this is for a
    /// test that is only on its way to a later screen.
    #[track_caller]
    pub fn choose_card(&self, index: usize) {
        self.with::<Value>(&Card::selector(index), "window.clock?.pass(250); shown[0].click()");
    }

    /// Matches every card of a board of like pairs, and waits for the results.
    #[track_caller]
    pub fn win(&self, hand: Hand) {
        self.clear_board(2, |a, b| a == b, |index| self.tap_card(hand, index));
        self.wait_for_screen("results");
    }

    /// Matches every card of a board of like pairs, by script.
    #[track_caller]
    pub fn match_alike(&self) {
        self.clear_board(2, |a, b| a == b, |index| self.choose_card(index));
    }

    /// Matches every card of a lesson's board by script, given the deck's pairs of faces.
    #[track_caller]
    pub fn match_all(&self, pairs: &[(&str, &str)]) {
        self.match_all_by(pairs, |index| self.choose_card(index));
    }

    /// Likewise, where `turn` turns a card.
    #[track_caller]
    pub fn match_all_by(&self, pairs: &[(&str, &str)], turn: impl Fn(usize)) {
        self.clear_board(2, |a, b| pairs.contains(&(a, b)) || pairs.contains(&(b, a)), turn);
    }

    /// Plays with a perfect memory until no card is left. `belong` says whether two faces match; `turn` turns a card.
    #[track_caller]
    pub fn clear_board(&self, set_size: usize, belong: impl Fn(&str, &str) -> bool, turn: impl Fn(usize)) {
        let mut seen = BTreeMap::new();
        let mut chosen = Vec::new();
        let mut cards = self.cards();
        assert!(!cards.is_empty(), "there is no board");
        for _ in 0..cards.len() * 6 {
            seen.extend(cards.iter().enumerate().filter_map(|(index, card)| Some((index, card.face.clone()?))));
            let open: Vec<_> = (0..cards.len()).filter(|&index| cards[index].state != "matched").collect();
            if open.is_empty() || self.screen() != "playing" {
                return;
            }
            let fit = |a: usize, b: usize| a != b && seen.get(&a).zip(seen.get(&b)).is_some_and(|(a, b)| belong(a, b));
            if chosen.len() == set_size || chosen.iter().skip(1).any(|&later| !fit(chosen[0], later)) {
                chosen.clear();
            }
            let free = || open.iter().copied().filter(|index| !chosen.contains(index));
            let known = match chosen.first() {
                Some(&first) => free().find(|&index| fit(first, index)),
                None => free()
                    .filter(|&a| free().filter(|&b| fit(a, b)).count() + 1 >= set_size)
                    .min_by_key(|&a| cards[a].state == "up"),
            };
            let next =
                known.or_else(|| free().find(|index| !seen.contains_key(index))).or_else(|| free().next()).unwrap();
            if cards[next].state == "up" {
                // One of a wrong pair takes a tap only once it has finished turning.
                self.sleep(250);
            }
            turn(next);
            chosen.push(next);
            cards = self.wait(&format!("card {next} to turn"), || {
                Some(self.cards()).filter(|cards| cards.get(next).is_none_or(|card| card.state != "down"))
            });
        }
        panic!("the board was not cleared: {cards:?}");
    }
}
