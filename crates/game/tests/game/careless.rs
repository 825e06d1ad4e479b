//! The monkey with double taps, a second tab and storage that fails. Nothing that was made or earned may disappear,
//! unless it was asked for and can be undone.

use std::collections::{BTreeMap, BTreeSet};

use memory_match_engine::Random;
use memory_match_game::records::Records;
use memory_match_game::tap_guard::{Press, TapGuard, Target};
use memory_match_game::{Effect, Event, Region};
use memory_match_learning::Log;

use crate::monkey::{MODES, any_term, bundles, pick};
use crate::tab::*;

/// Everything on the device that is worth keeping, each with a measure that may only rise.
#[derive(Default)]
struct Holdings {
    earned: BTreeMap<String, i64>,
    /// Rounds and runs that have been begun, by `player id`.
    begun: BTreeMap<String, i64>,
    /// Those that have ended, or that Undo would bring back.
    accounted_for: BTreeSet<String>,
    /// The `player id` of the run in each record. One that ends with no quiz leaves its record empty.
    runs: BTreeMap<String, Option<String>>,
}

fn field(line: &str, name: &str) -> Option<i64> {
    line.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
}

impl Holdings {
    fn on(tab: &Tab) -> Self {
        let (mut holdings, storage) = (Self::default(), tab.device.storage.borrow());
        let Some(save) = storage.get(&format!("memory-match:{}", tab.bundle.id)) else { return holdings };
        for (key, value) in Records::parse("memory-match-save", save).unwrap().0 {
            let Some((record, player)) = key.split_once('@') else { continue };
            let leading = || value.split(' ').next().unwrap().parse::<i64>().unwrap();
            if record.starts_with("run:") {
                holdings.runs.insert(key.clone(), field(&value, "id").map(|id| format!("{player} {id}")));
            }
            let measure = match record.split(':').next().unwrap() {
                "stars" | "totals" => Some(leading()),
                "best" => Some(-leading()),
                "player" => Some(0),
                "log" => Some(Log::parse(&value).attempts().len() as i64),
                "calendar" => Some(value.bytes().map(i64::from).sum()),
                "daily" => field(&value, "streak"),
                "try" => field(&value, "finished"),
                // All that a finished sitting showed is in the log.
                "run" if record.ends_with("#revision") && field(&value, "finished") == Some(1) => {
                    holdings.accounted_for.insert(format!("{player} {}", field(&value, "id").unwrap()));
                    None
                }
                "round" | "board" | "run" => {
                    let progress = field(&value, "steps").or(field(&value, "done"));
                    // An import may set an earlier copy of a round beside it, and Continue takes the furthest.
                    if let Some(progress) = progress {
                        let furthest = holdings.begun.entry(format!("{player} {}", field(&value, "id").unwrap()));
                        furthest.and_modify(|it| *it = progress.max(*it)).or_insert(progress);
                    }
                    None
                }
                "ended" | "undo" => {
                    let text = value.replace("%3d", "=").replace("%26", "&");
                    let ids = text.split([' ', '&']).map(|part| part.rsplit("id=").next().unwrap());
                    holdings.accounted_for.extend(ids.map(|id| format!("{player} {id}")));
                    None
                }
                _ => None,
            };
            holdings.earned.extend(measure.map(|measure| (key, measure)));
        }
        holdings
    }

    fn lost_since(&self, before: &Self) -> Vec<String> {
        let earned = before.earned.iter().filter(|(key, was)| self.earned.get(*key) < Some(was));
        let ended = before.runs.iter().filter(|(key, _)| self.runs.get(*key) == Some(&None));
        let accounted_for = BTreeSet::from_iter(ended.flat_map(|(_, id)| id).chain(&self.accounted_for));
        let begun =
            before.begun.iter().filter(|(id, was)| self.begun.get(*id) < Some(was) && !accounted_for.contains(id));
        earned.chain(begun).map(|(key, _)| key.clone()).collect()
    }
}

/// Presses a button, and 120 ms later whichever has come under the finger. Only the same one may act again.
fn double_tap(tab: &mut Tab, (action, value): &(String, String), random: &mut Random) {
    let mut guard = TapGuard::default();
    let mut tap = |tab: &mut Tab, action: &str, value: &str| {
        guard.watch(tab.app.view().controls(), tab.now_ms);
        let target = Target::Control([tab.screen(), action, value].concat());
        let press = Press { at_ms: tab.now_ms, point: (0, 0), area: Region::Panel as usize, target, is_mouse: false };
        guard.admits(press).then(|| tab.send(Event::Action(action, value))).is_some()
    };
    assert!(tap(tab, action, value));
    tab.wait(120);
    let buttons = Vec::from_iter(tab.buttons().into_iter().filter(|(action, _)| action != "erase"));
    if !buttons.is_empty() {
        let second = pick(random, &buttons);
        assert!(!tap(tab, &second.0, &second.1) || (&second.0, &second.1) == (action, value));
    }
}

/// Gives the action of the button that it pressed, if any.
fn step(tab: &mut Tab, other_export: &str, random: &mut Random) -> String {
    match random.below(100) {
        0..30 if tab.screen() == "playing" => tab.flip(&[random.below(8)]),
        30..40 if tab.screen() == "playing" && !tab.states().is_empty() => tab.finish(),
        0..45 if tab.offers("next") => tab.press("next"),
        0..70 if tab.screen() == "quiz" => tab.send(Event::Action("answer", pick(random, &["0", "1"]))),
        0..80 if let buttons @ [_, ..] = &tab.buttons()[..] => {
            let button = pick(random, buttons);
            let is_removal = ["erase", "remove-player", "rename-player"].contains(&button.0.as_str());
            if random.below(3) == 0 && !is_removal {
                double_tap(tab, &button, random);
            } else {
                tab.send(Event::Action(&button.0, &button.1));
            }
            return button.0;
        }
        80..84 => tab.send(Event::Typed("draft", pick(random, &["1", "2", ""]))),
        84..88 => tab.reload(),
        88 => tab.device.seconds.set(random.below(5) as u64 * DAY),
        89 => tab.send(Event::Imported(other_export)),
        90..95 => tab.go_home(),
        _ => tab.wait(3_000),
    }
    String::new()
}

#[test]
fn nothing_made_or_earned_disappears() {
    let (bundles, mut pressed) = (bundles(), BTreeSet::new());
    for seed in 0..160 {
        let random = &mut Random::new(seed);
        let fragment = format!("mode={}&pairs=2", pick(random, &MODES[..8]));
        let first = if seed < 120 { Tab::open(pick(random, &bundles), &fragment) } else { any_term(random, "pairs=2") };
        let (mut tabs, mut older_export, mut turn) = ([first.again(), first], String::new(), 0);
        for number in 0..400 {
            turn = if random.below(6) == 0 { 1 - turn } else { turn };
            let tab = &mut tabs[turn];
            let (before, stored_before) = (Holdings::on(tab), tab.device.storage.borrow().clone());
            let fails = random.below(12) == 0;
            tab.device.is_full.set(fails);
            let action = step(tab, &older_export, random);
            if fails {
                let stored = tab.device.storage.borrow().clone();
                tab.send(Event::Tick);
                let warns = tab.region(Region::Panel).contains("data-unkept");
                tab.device.is_full.set(false);
                tab.send(Event::Tick);
                let was_behind = stored != *tab.device.storage.borrow();
                let must_warn = was_behind && ["menu", "results"].contains(&tab.screen());
                assert!(warns || !must_warn, "seed {seed}, step {number}");
            }
            if ["erase", "remove-player"].contains(&action.as_str()) && tab.offers("restore") {
                tab.press("restore");
            }
            let after = Holdings::on(tab);
            if action == "rename-player" {
                assert!(after.earned.len() >= before.earned.len() && after.begun.len() == before.begun.len());
            } else {
                let (lost, stored) = (after.lost_since(&before), tab.device.storage.borrow());
                assert!(lost.is_empty(), "seed {seed}: {action} lost {lost:?}\nfrom {stored_before:?}\nto {stored:?}");
            }
            if let Some(Effect::Export(text)) = tab.effects.last() {
                older_export = text.clone();
            }
            pressed.insert(action);
        }
    }
    for action in ["undo", "restart", "retake", "continue-with", "erase", "remove-player", "rename-player", "export"] {
        assert!(pressed.contains(action), "{action} was never pressed");
    }
    assert!(["unit", "revise"].iter().all(|action| pressed.contains(*action)), "{pressed:?}");
}
