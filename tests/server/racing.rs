//! A race from lobby to podium, between the real game and the real server.

use std::fs;

use memory_match_author::classroom::{RaceOrder, Stage};
use memory_match_game::Event;
use serde_json::json;

use crate::device::Device;
use crate::host::{Host, upload};
use crate::list;
use crate::teacher::Teacher;

const OPEN: RaceOrder = RaceOrder::Open { unit: String::new(), teams: 0 };

fn matched(device: &Device) -> usize {
    device.cards("data-state").iter().filter(|state| *state == "matched").count() / 2
}

fn start(host: &Host, devices: &mut [&mut Device]) {
    host.race(OPEN);
    devices.iter_mut().for_each(|device| device.shows("Watch the big screen"));
    host.race(RaceOrder::Start);
    devices.iter_mut().for_each(|device| device.shows("Get ready"));
    devices.iter_mut().for_each(|device| device.reaches("playing"));
}

#[test]
fn a_reload_a_locked_phone_a_late_arrival_a_dropped_network_and_a_killed_server_lose_nothing() {
    let mut host = Host::start(&list(|it| it), "words.csv --pairs 2 --questions 2");
    let (mut ana, mut ben) = (Device::joined(&host, "Ana"), Device::joined(&host, "Ben"));
    ana.press("start");
    ana.find_pairs(1);
    start(&host, &mut [&mut ana, &mut ben]);

    ana.find_pairs(1);
    ana.reload(&host);
    ana.reaches("playing");
    ana.send(Event::Visible(false));
    ana.send(Event::Visible(true));
    assert_eq!((ana.screen(), matched(&ana)), ("playing", 1));

    ben.lose_network();
    ben.play("n");
    host.restart("");
    ben.reload(&host);
    ben.shows("2 / 2");
    ana.connect(&host);
    ana.until(|ana| ana.heard.last().is_some_and(|message| message.starts_with("race=")));
    let (mut teacher, mut cem) = (Teacher::watching(&host), Device::joined(&host, "Cem"));
    teacher.sees_race(|race| race.runners.iter().map(|runner| runner.lane.steps).eq([1, 5, 0]));

    ana.play("yy");
    ana.shows("Place 1");
    teacher.sees_race(|race| race.runners[0].rank == Some(1) && race.is_home_stretch);
    ben.answer("y");
    teacher.sees_race(|race| race.runners[1].rank == Some(2));
    cem.reaches("playing");
    cem.play("yy");
    teacher.sees_race(|race| race.stage == Stage::Over && race.runners[2].rank == Some(3) && race.hardest.len() == 1);
    [&mut ana, &mut ben, &mut cem].into_iter().for_each(Device::is_told_that_all_is_kept);
    assert!(cem.panel().contains("Finished!") && !cem.panel().contains("Place"));
    assert!(cem.heard.iter().all(|message| !message.contains("Ana") && !message.contains("Ben")));
    teacher.sees("Ana 2/2, Ben 1/2, Cem 2/2");

    host.race(RaceOrder::Close);
    ana.reaches("menu");
    ana.press("continue");
    assert_eq!(matched(&ana), 1, "her own lesson has waited");
    ana.play("nn");
    ana.is_told_that_all_is_kept();
    teacher.sees("Ana 0/2, Ben 1/2, Cem 2/2");
}

#[test]
fn a_wrong_answer_holds_the_way_on_and_the_teacher_pauses_ends_and_races_again() {
    let host = Host::start(&list(|it| it), "words.csv --pairs 2");
    let (mut teacher, mut ana, mut ben) =
        (Teacher::watching(&host), Device::joined(&host, "Ana"), Device::joined(&host, "Ben"));
    start(&host, &mut [&mut ana, &mut ben]);
    ana.reach_quiz();
    ana.choose(false);
    let prompt = ana.prompt();
    ana.pass(2_000);
    ana.send(Event::Action("next", ""));
    assert!(ana.prompt() == prompt && ana.panel().contains("class=held") && !ana.panel().contains("data-action=next"));
    ["back", "race"].into_iter().for_each(|button| ana.press(button));
    assert_eq!(ana.screen(), "race", "the menu is no way round it");
    ana.pass(2_000);
    assert_ne!(ana.prompt(), prompt);

    let (lesson, other) = (host.lesson(), upload(json!({ "sets": [["a", "b"], ["c", "d"]] })));
    assert_eq!(
        host.with_key("PUT", &format!("/api/lessons/{}", lesson.code), &lesson.key, &other).refusal(),
        "409 raceIsOn"
    );

    host.race(RaceOrder::Pause);
    // His device has yet to hear of it.
    ben.find_pairs(1);
    ben.shows("Paused");
    ben.press("menu");
    ben.press("race");
    host.race(RaceOrder::Resume);
    ben.reaches("playing");
    teacher.sees_race(|race| race.runners.iter().map(|runner| runner.lane.steps).eq([5, 1]));

    ben.lose_network();
    ben.play("yy");
    host.race(RaceOrder::End);
    ana.shows("Place 1");
    host.race(RaceOrder::Open { unit: String::new(), teams: 2 });
    ben.connect(&host);
    [&mut ana, &mut ben].into_iter().for_each(|device| device.shows("Team "));
    [&mut ana, &mut ben].into_iter().for_each(Device::is_told_that_all_is_kept);
    teacher.sees_race(|race| {
        race.stage == Stage::Lobby && race.runners.len() == 2 && race.runners.iter().all(|it| it.lane.steps == 0)
    });
    assert_eq!(host.scores(), "Ana 0/1, Ben 2/2", "answers that missed the end still count");
}

#[test]
fn the_start_waits_for_pictures_and_a_second_device_follows_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let drawing =
        |it| format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v{it}z"/></svg>"#);
    (1..=3).for_each(|it| fs::write(folder.path().join(format!("p{it}.svg")), drawing(it)).unwrap());
    fs::write(folder.path().join("words.csv"), "p1.svg,a1\np2.svg,a2\np3.svg,a3\n").unwrap();
    let host = Host::in_folder(folder, "words.csv");
    let (mut teacher, mut ana, mut ben) =
        (Teacher::watching(&host), Device::joined(&host, "Ana"), Device::joined(&host, "Ben"));
    host.race(OPEN);
    [&mut ana, &mut ben].into_iter().for_each(|device| device.shows("Getting the pictures"));
    assert_eq!(ana.errands, ["load"]);
    ana.hear("loaded");
    host.race(RaceOrder::Start);
    teacher
        .sees_race(|race| race.stage == Stage::Loading && race.runners.iter().map(|it| it.is_ready).eq([true, false]));
    host.race(RaceOrder::Hurry);
    ana.reaches("playing");
    ben.until(|ben| ben.heard.last().is_some_and(|message| message.starts_with("race=running")));
    ben.pass(5_000);
    assert_eq!(ben.screen(), "race", "no board is played without its pictures");
    ben.hear("loaded");
    assert_eq!(ben.screen(), "playing");

    let mut second = Device::open(&host, ana.storage.clone(), "");
    second.until(|second| !second.errands.is_empty());
    second.hear("loaded");
    ana.find_pairs(2);
    second.until(|second| matched(second) == 2);
}
