//! A game whose deal the test knows, on a clock that the test moves.

use std::ops::Deref;
use std::path::Path;

use memory_match_engine::{Lineup, Round, Rules};

use crate::{Hand, Page};

/// The seed of every [`Game`] whose address names no other.
pub const SEED: u64 = 7;

/// Makes the player's clock stand still until `clock.pass(ms)`.
pub const STOPPED_CLOCK: &str = include_str!("../page/clock.js");

/// The positions of each set's cards, as the engine deals them natively.
pub fn deal(sets: u8, set_size: u8, seed: u64) -> Vec<Vec<usize>> {
    let rules = Rules { set_size, ..Rules::classic(sets) };
    let round = Round::deal(rules, Lineup::identical(&rules), seed).unwrap();
    let cards = round.cards();
    (0..sets).map(|set| (0..cards.len()).filter(|&slot| cards[slot].set == set).collect()).collect()
}

pub struct Game(pub Page);

impl Deref for Game {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.0
    }
}

impl Game {
    /// The built-in game at its start screen, with `keys` in its address.
    pub fn at_menu(keys: &str) -> Self {
        Self::with_script("", keys)
    }

    /// Likewise, with `script` run ahead of the page.
    pub fn with_script(script: &str, keys: &str) -> Self {
        let page = Page::new();
        let file = page.build(&[]);
        page.prepend_script(&file, script);
        Self::from_file(page, &file, keys)
    }

    pub fn from_file(page: Page, file: &Path, keys: &str) -> Self {
        page.prepend_script(file, STOPPED_CLOCK);
        let game = Self(page);
        game.visit(file, keys);
        game
    }

    /// Opens the game's file again, with other keys.
    pub fn reopen(&self, keys: &str) {
        self.visit(&self.folder().join("game.html"), keys);
    }

    fn visit(&self, file: &Path, keys: &str) {
        self.open(file, &format!("{keys}&seed={SEED}"));
        self.wait_until("document.documentElement.dataset.screen");
    }

    /// The built-in game, with its board dealt.
    pub fn playing(keys: &str) -> Self {
        let game = Self::at_menu(keys);
        game.begin("start");
        game
    }

    /// Presses a button that deals a board, and lets the time of a double tap go by.
    #[track_caller]
    pub fn begin(&self, action: &str) {
        self.act(action);
        self.wait_for_screen("playing");
        self.pass(500);
        self.settle();
    }

    pub fn pass(&self, milliseconds: u32) {
        self.run(&format!("clock.pass({milliseconds})"));
    }

    /// Clicks these cards, a quarter of a second apart.
    #[track_caller]
    pub fn turn(&self, cards: &[usize]) {
        self.turn_by(Hand::Mouse, cards);
    }

    #[track_caller]
    pub fn turn_by(&self, hand: Hand, cards: &[usize]) {
        for &card in cards {
            self.pass(250);
            self.tap_card(hand, card);
        }
    }

    /// Matches `sets` without a miss, and goes on to the results.
    #[track_caller]
    pub fn finish(&self, sets: &[Vec<usize>]) {
        sets.iter().flatten().for_each(|&card| self.choose_card(card));
        self.see_results();
    }

    #[track_caller]
    pub fn see_results(&self) {
        self.pass(800);
        assert_eq!(self.screen(), "results");
    }

    /// Presses the buttons that open these screens, which have spaces between.
    #[track_caller]
    pub fn go_to(&self, screens: &str) {
        for screen in screens.split(' ') {
            self.click(&format!("[data-action=open][data-value={screen}]"));
            self.wait_for_screen(screen);
        }
    }

    /// Waits until exactly these cards are up and not matched.
    #[track_caller]
    pub fn assert_up(&self, cards: &[usize]) {
        let mut expected = cards.to_vec();
        expected.sort();
        // A tap's click may come a frame after the driver has answered.
        self.next_frame();
        assert_eq!(self.cards_that_are("up"), expected);
    }

    /// The number of the card that has the focus.
    pub fn focused_card(&self) -> Option<usize> {
        self.eval::<Option<String>>("document.activeElement.dataset.card ?? null").map(|card| card.parse().unwrap())
    }

    /// What a screen reader was told last.
    pub fn announcement(&self) -> String {
        self.with("[aria-live]", "return element.textContent")
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        self.settle();
        let shown = self.text("body").replace(['\u{2068}', '\u{2069}'], "");
        assert!(shown.contains(text), "“{text}” is not in: {shown}");
    }

    /// Presses a button that copies, and gives the text.
    #[track_caller]
    pub fn copied_by(&self, action: &str) -> String {
        self.run("navigator.clipboard.writeText = async (text) => void (window.copied = text)");
        self.act(action);
        self.wait("the copy", || self.eval("window.copied ?? null"))
    }
}
