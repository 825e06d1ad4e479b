//! Seeded random input in every mode: no error, no stuck screen, no lost save, and the round can still be finished.

use std::collections::BTreeSet;

use harness::{Game, Hand, json};
use memory_match_engine::Random;

const MODES: [&str; 10] =
    ["classic", "countdown", "preview", "lives", "triple", "drag", "relaxed", "daily", "versus", "computer"];
const BURSTS: u32 = 3;
const STEPS_IN_A_BURST: u32 = 100;

/// Plays on with a good memory for as long as the round lasts, and gives the screen that follows.
const FINISH: &str = "
    const { dataset } = document.documentElement;
    const left = () => [...document.querySelectorAll('[data-card]:not([data-state=matched])')];
    const seen = new Map();
    for (let moves = 0; dataset.screen == 'playing' && moves < 500; moves++) {
        const picked = left().filter((card) => card.matches('[data-state=up]:not([aria-pressed=false])'));
        for (const card of left()) if (card.dataset.face) seen.set(card, card.dataset.face);
        const free = left().filter((card) => !picked.includes(card));
        const partner = free.find((card) => picked.length && seen.get(card) == seen.get(picked[0]));
        (partner ?? free.find((card) => !seen.has(card)) ?? free[moves % free.length])?.click();
        for (const card of left()) if (card.dataset.face) seen.set(card, card.dataset.face);
        clock.pass(3000);
    }
    return dataset.screen;";

#[test]
fn three_thousand_random_inputs_break_nothing() {
    let stand_ins = "navigator.clipboard.writeText = async () => {};";
    let game = Game::with_script(&[include_str!("../../../page/monkey.js"), stand_ins].concat(), "");
    let mut random = Random::stream(2024, 0);
    let mut below = |limit: u32| (random.next_u64() % u64::from(limit)) as u32;
    let mut screens = BTreeSet::new();
    for mode in MODES {
        let keys = format!("mode={mode}&pairs={}&sound=0&calm={}", 2 + below(4), below(2));
        game.reopen(&keys);
        game.act("start");
        for _ in 0..BURSTS {
            let seed = 1 + below(1 << 30);
            let burst = "return monkey(...arguments, clock)";
            screens.extend(game.call::<Vec<String>>(burst, &[json!(seed), json!(STEPS_IN_A_BURST)]));
            game.assert_no_errors();
            let size = (320 + below(700), 390 + below(400));
            game.resize(size);
            if game.screen() == "playing" {
                game.tap_at(Hand::Mouse, (below(size.0).into(), (60 + below(size.1 - 60)).into()));
            }
        }

        // Whatever was on the table must be in the save.
        game.pass(800);
        let is_on_table = game.shows("[data-action=pause], [data-action=resume]");
        let matched = is_on_table.then(|| game.cards_that_are("matched"));
        game.reopen(&keys);
        if let Some(matched) = matched {
            game.act("continue");
            assert_eq!(game.cards_that_are("matched"), matched, "{keys}");
        } else {
            game.click(".main");
        }
        assert_eq!(game.call::<String>(FINISH, &[]), "results", "{keys}");
    }
    assert!(screens.len() >= 8, "the monkey saw only {screens:?}");
}
