//! Which presses the guard lets through. Each is `(ms after the one before, x, what it is on)`.

use memory_match_game::tap_guard::{Press, TapGuard, Target};

/// A control whose name ends in `!` changes what its area holds. Gives `y` or `n` for each press.
fn verdicts(is_mouse: bool, presses: &[(u64, i32, &str)]) -> String {
    let (mut guard, mut at_ms) = (TapGuard::default(), 0);
    guard.watch(vec![String::new()], 0);
    let press = |&(after_ms, x, name): &(u64, i32, &str)| {
        at_ms += after_ms;
        if name == "time" {
            guard.watch(vec![at_ms.to_string()], at_ms);
            return "";
        }
        let target = if name == "card" { Target::Card } else { Target::Control(name.into()) };
        let is_admitted = guard.admits(Press { at_ms, point: (x, 0), area: 0, target, is_mouse });
        if is_admitted && name.ends_with('!') {
            guard.watch(vec![at_ms.to_string()], at_ms);
        }
        if is_admitted { "y" } else { "n" }
    };
    presses.iter().map(press).collect()
}

#[test]
fn the_rest_of_a_double_or_triple_tap_acts_on_nothing() {
    for is_mouse in [false, true] {
        assert_eq!(verdicts(is_mouse, &[(0, 0, "next!"), (120, 9, "answer"), (300, 0, "answer")]), "ynn");
        assert_eq!(verdicts(is_mouse, &[(0, 0, "start!"), (120, 0, "card"), (400, 0, "card")]), "yny");
        assert_eq!(verdicts(is_mouse, &[(0, 0, "erase"), (120, 0, "really erase"), (400, 0, "really erase")]), "yny");
    }
}

#[test]
fn steppers_quick_play_and_a_mouse_that_has_moved_are_instant() {
    assert_eq!(verdicts(false, &[(0, 0, "more!"), (60, 0, "more!"), (60, 5, "more!")]), "yyy");
    assert_eq!(verdicts(false, &[(0, 0, "start!"), (50, 90, "card"), (50, 100, "card"), (50, 100, "card")]), "yyyy");
    assert_eq!(verdicts(false, &[(0, 0, "sound"), (100, 60, "music")]), "yy");
    assert_eq!([true, false].map(|is_mouse| verdicts(is_mouse, &[(0, 0, "next!"), (50, 90, "answer")])), ["yy", "yn"]);
}

#[test]
fn taps_that_run_on_as_time_runs_out_act_on_nothing_until_they_stop() {
    let mut presses = vec![(0, 0, "card"), (60, 0, "time")];
    presses.extend((1..=8).map(|tap| (120, tap * 70, "restart!")));
    presses.push((500, 0, "restart!"));
    assert_eq!(verdicts(false, &presses), "ynnnnnnnny");
}
