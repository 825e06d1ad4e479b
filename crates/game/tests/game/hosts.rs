//! What adapters hear, and what their commands do.

use memory_match_game::{Effect, Event, Launch};
use serde_json::json;

use crate::tab::*;

fn heard(tab: &mut Tab) -> String {
    let kinds: Vec<String> = tab.events().iter().map(|event| event["type"].as_str().unwrap().to_owned()).collect();
    tab.effects.clear();
    kinds.join(" ")
}

#[test]
fn a_game_is_told_in_order() {
    let mut tab = Tab::started(classic(), "pairs=2");
    tab.press("pause resume");
    tab.finish();
    assert_eq!(heard(&mut tab), "ready start pause resume match match stop round finished");
}

#[test]
fn a_break_holds_the_next_round_until_it_is_released() {
    let mut tab = Tab::on(Default::default(), classic(), Launch { breaks: true, ..Launch::default() });
    tab.press("start restart");
    tab.flip(&[0]);
    tab.jump(30_000);
    assert_eq!((heard(&mut tab), tab.states()), ("ready start stop break".into(), "d".repeat(16)));
    tab.send(Event::Command("release", false));
    assert_eq!((heard(&mut tab), tab.counter("time")), ("start".into(), Some(0)));
}

fn lost_on_a_portal() -> Tab {
    let launch = Launch { breaks: true, fragment: "mode=countdown".into(), ..Launch::default() };
    let mut tab = Tab::on(Default::default(), classic(), launch);
    tab.send(Event::Command("rewards", true));
    tab.press("start");
    tab.wait(600_000);
    heard(&mut tab);
    tab
}

#[test]
fn a_reward_is_granted_once_and_only_when_it_was_offered_and_earned() {
    let mut plain = Tab::started(classic(), "mode=countdown");
    plain.wait(600_000);
    assert!(!plain.offers("reward"));

    let mut tab = lost_on_a_portal();
    tab.send(Event::Command("release", true));
    assert_eq!(tab.screen(), "results");
    tab.press("reward");
    tab.send(Event::Command("release", true));
    assert_eq!((tab.screen(), tab.counter("time")), ("playing", Some(30)));
    tab.wait(600_000);
    assert!(tab.screen() == "results" && !tab.offers("reward"));
}

#[test]
fn an_ad_that_fails_is_not_offered_again_and_one_that_comes_late_still_counts() {
    let mut tab = lost_on_a_portal();
    tab.press("reward");
    tab.assert_shows("Waiting for the ad");
    tab.send(Event::Command("release", false));
    tab.assert_shows("No ad was watched");
    assert!(tab.screen() == "results" && !tab.offers("reward"));
    tab.press("review");
    tab.send(Event::Command("release", true));
    assert_eq!((tab.screen(), tab.counter("time")), ("playing", Some(30)));
    tab.assert_lacks("No ad");
}

#[test]
fn every_third_loss_has_a_reward_and_only_the_others_have_a_break() {
    let mut tab = lost_on_a_portal();
    let losses = [(); 4].map(|()| {
        let has_reward = tab.offers("reward");
        tab.press("menu start");
        let has_break = heard(&mut tab).contains("break");
        tab.send(Event::Command("release", false));
        tab.wait(600_000);
        (has_reward, has_break)
    });
    assert_eq!(losses, [(true, false), (false, true), (false, true), (true, false)]);
}

#[test]
fn a_hosts_language_comes_before_the_browsers_and_after_the_players() {
    for (fragment, tag, shown) in [("", "es-MX", "es"), ("", "ko-KR", "en"), ("lang=de", "es-MX", "de")] {
        let launch = Launch { fragment: fragment.into(), languages: "fr".into(), ..Launch::default() };
        let mut tab = Tab::on(Default::default(), classic(), launch);
        tab.send(Event::Command(&format!("language={tag}"), true));
        assert_eq!(tab.root("lang"), shown);
    }
}

#[test]
fn a_muted_game_makes_no_sound() {
    let mut tab = Tab::open(classic(), "pairs=2&music=1");
    tab.send(Event::Command("mute", true));
    tab.press("start");
    tab.finish();
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Sound { .. })));
}

#[test]
fn hosted_progress_resumes_elsewhere_and_leaves_nothing_on_the_device() {
    let hosted = |count, progress: &str| {
        let launch = Launch { progress: Some(progress.into()), ..Launch::default() };
        Tab::on(Default::default(), lesson(&words(count), json!({ "pairs": 4 })), launch)
    };
    let mut tab = hosted(1_000, "");
    tab.press("start");
    tab.finish();
    tab.press("next");
    assert!(tab.device.storage.borrow().is_empty());

    let state = tab.state();
    let mut elsewhere = hosted(1_000, &state);
    elsewhere.press("continue");
    elsewhere.assert_shows("Round 2 of 250");
    assert!(!hosted(999, &state).offers("continue"));
}
