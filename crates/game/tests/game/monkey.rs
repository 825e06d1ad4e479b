//! Random taps, keys, pauses, resizes, reloads and clock jumps, across all modes and kinds of deck.

use std::collections::BTreeSet;

use memory_match_engine::Random;
use memory_match_game::bundle::Bundle;
use memory_match_game::layout::Direction;
use memory_match_game::records::Records;
use memory_match_game::{Event, Launch, Region};
use serde_json::json;

use crate::strings::bundle_without_words;
use crate::tab::*;

const SITTINGS: u64 = 200;
const TERMS: u64 = 60;
const STEPS: usize = 500;
pub const MODES: [&str; 10] =
    ["classic", "countdown", "preview", "lives", "triple", "drag", "relaxed", "daily", "versus", "computer"];

pub fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

/// Faces are numbers, so that any word on screen is the interface's.
pub fn bundles() -> Vec<Bundle> {
    let options = json!({ "modes": MODES, "sideBacks": true });
    let decks = ["1=2 3=4 5=6 7=8 9=10", "1=7 1=8 2=7 3=9 4=9 5=5", "1=2=3 4=5=6 7=8=9"];
    let lessons = decks.map(|sets| lesson(sets, options.clone()));
    [classic(), classic(), classic()].into_iter().chain(lessons).map(bundle_without_words).collect()
}

/// Three units, for any audience, asked in any way.
pub fn any_term(random: &mut Random, fragment: &str) -> Tab {
    let audience = pick(random, &["homework", "homework", "test", "projector", "young", "gentle"]);
    let asking = json!({ "ask": pick(random, &["choice", "typed"]), "direction": pick(random, &["forwards", "both"]) });
    let bundle = bundle_without_words(lesson("1=7 2=8 3=9 4=0 5=6 11=12", preset(audience, asking)));
    let launch = Launch { fragment: fragment.into(), ..Launch::default() };
    Tab::with_units(Default::default(), bundle, ["1", "1", "2", "2", "2", "3"].into_iter().collect(), launch)
}

fn step(tab: &mut Tab, random: &mut Random) {
    let slot = random.below(tab.states().len() + 2);
    match random.below(100) {
        0..45 if tab.screen() == "playing" => tab.send(Event::Card(slot)),
        0..55 => {
            let (action, value) = pick(random, &tab.buttons());
            tab.send(Event::Action(&action, &value));
        }
        55..70 => tab.wait(random.below(1_500) as u64),
        70 => tab.jump(pick(random, &[5_000, 90_000, 1 << 33])),
        71 => tab.device.seconds.set(random.below(5) as u64 * DAY),
        72..78 => {
            tab.send(Event::Steer(pick(random, &[Direction::Left, Direction::Right, Direction::Up, Direction::Down])))
        }
        78..82 => tab.send(pick(random, &[Event::Back, Event::TogglePause, Event::FirstCard, Event::LastCard])),
        82..85 => tab.send(Event::Dropped { from: slot, onto: random.below(12) }),
        85..88 => tab.resize((random.below(1_500) as u32, random.below(1_000) as u32)),
        88 => [false, true].into_iter().for_each(|visible| tab.send(Event::Visible(visible))),
        89..91 => tab.send(Event::Command(
            pick(random, &["pause", "resume", "restart", "mute", "rewards", "release"]),
            slot.is_multiple_of(2),
        )),
        91..93 => {
            tab.send(Event::Typed(pick(random, &["draft", "seat1", "pupil"]), pick(random, &["", "1\n\t@2", "\"<3>"])))
        }
        93 => tab.send(Event::Clipped(slot)),
        94..96 => reload(tab),
        96 => finish(tab),
        _ => tab.send(Event::Card(slot)),
    }
}

/// A round in play comes back card for card.
fn reload(tab: &mut Tab) {
    tab.send(Event::Visible(false));
    let was_in_play = tab.screen() == "paused";
    let before = (tab.cards("data-state"), tab.cards("data-face"));
    tab.reload();
    assert_eq!(tab.region(Region::Notice), "", "the save was lost");
    if was_in_play {
        tab.press("continue pause");
        assert_eq!((tab.cards("data-state"), tab.cards("data-face")), before);
    }
}

fn finish(tab: &mut Tab) {
    tab.send(Event::Command("release", true));
    tab.send(Event::Command("resume", true));
    if tab.screen() == "playing" {
        tab.finish();
        assert_eq!(tab.screen(), if tab.bundle.options.linger { "match" } else { "results" });
    }
}

/// Lower-case words outside tags and codes.
fn stray_words(markup: &str) -> Vec<&str> {
    let tags = markup.split('<').filter(|tag| !tag.starts_with("code"));
    let texts = tags.filter_map(|tag| tag.split_once('>')).map(|(_, text)| text);
    let allowed = ["English", "Memory", "Match", "MIT", "License", "quot", "lt", "gt", "amp"];
    let words = texts.flat_map(|text| text.split(|letter: char| !letter.is_ascii_alphabetic()));
    words.filter(|word| word.contains(char::is_lowercase) && !allowed.contains(word)).collect()
}

#[test]
fn a_hundred_thousand_random_inputs_break_nothing() {
    let (bundles, mut screens) = (bundles(), BTreeSet::new());
    for seed in 0..SITTINGS + TERMS {
        let random = &mut Random::new(seed);
        let modes = [pick(random, &MODES), pick(random, &MODES)].join("+");
        let (miss, strength) = (pick(random, &["skip", "lock", "stay"]), pick(random, &["easy", "expert"]));
        let fragment = format!("mode={modes}&miss={miss}&strength={strength}&pairs={}&hints=1", 2 + random.below(5));
        let is_term = seed >= SITTINGS;
        let mut tab = if is_term { any_term(random, "") } else { Tab::open(pick(random, &bundles), &fragment) };
        for _ in 0..STEPS {
            step(&mut tab, random);
            let view = tab.app.view();
            let is_stuck = tab.buttons().is_empty() && tab.app.next_wake_ms().is_none();
            assert!(!is_stuck, "seed {seed} is stuck on {}", view.screen);
            assert_eq!(stray_words(&view.regions.concat()), [""; 0], "seed {seed}");
            screens.insert(view.screen);
        }
        finish(&mut tab);
    }
    let reached = screens.into_iter().collect::<Vec<_>>().join(" ");
    assert_eq!(
        reached,
        "about album code daily goals journey lookFirst match menu modes paused players playing quiz results review \
         settings statistics together"
    );
}

/// One number or id becomes another from the same text, or an unlikely one.
fn garbled(text: &str, random: &mut Random) -> String {
    let is_separator = |letter: char| !letter.is_ascii_alphanumeric();
    let mut parts = Vec::from_iter(text.split_inclusive(is_separator).map(|part| {
        let word = part.trim_end_matches(is_separator);
        [word, &part[word.len()..]]
    }));
    if !parts.is_empty() {
        let (place, [other, _]) = (random.below(parts.len()), pick(random, &parts));
        parts[place][0] = pick(random, &[other, other, "", "0", "1", "255", "4294967296", "18446744073709551615"]);
    }
    parts.concat().concat()
}

#[test]
fn a_lessons_save_that_is_wrong_under_a_right_checksum_breaks_nothing() {
    const HEADING: &str = "memory-match-save";
    let mut screens = BTreeSet::new();
    for seed in 0..250 {
        let random = &mut Random::new(seed);
        let mut tab = Tab::started(lesson(&words(6), json!({ "pairs": 3 })), "");
        if seed % 3 == 0 {
            tab.flip(&[0]);
        } else {
            tab.play_rounds();
            (0..pick(random, &[2, 6])).for_each(|number| drop(tab.answer(number > 0)));
        }
        tab.send(Event::Visible(false));
        tab.device.storage.borrow_mut().entry(format!("memory-match:{}", tab.bundle.id)).and_modify(|save| {
            let mut records = Records::parse(HEADING, save).unwrap();
            records.0.iter_mut().for_each(|(_, value)| *value = garbled(value, random));
            *save = records.to_text(HEADING);
        });
        tab = tab.again();
        tab.press(if tab.offers("continue") { "continue" } else { "start" });
        screens.insert(tab.screen());
        for _ in 0..20 {
            let (action, value) = pick(random, &tab.buttons());
            tab.send(Event::Action(&action, &value));
            finish(&mut tab);
            tab.wait(2_000);
        }
    }
    assert!(["playing", "quiz", "results"].iter().all(|screen| screens.contains(screen)), "{screens:?}");
}
