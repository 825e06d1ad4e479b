use memory_match_game::Event;
use serde_json::json;

use crate::tab::*;

const KEY: &str = "memory-match:classic";

fn with_save(text: &str) -> Tab {
    let tab = Tab::open(classic(), "");
    tab.device.storage.borrow_mut().insert(KEY.into(), text.into());
    tab.again()
}

fn best_sizes(tab: &Tab) -> usize {
    tab.again().statistics().matches("<th scope=row>").count()
}

#[test]
fn a_reload_continues_at_the_very_same_card() {
    let mut tab = Tab::started(classic(), "mode=lives&pairs=5");
    tab.flip(&[0, 1, 2, 3, 7]);
    tab.wait(4_000);
    tab.send(Event::Visible(false));
    let mut reloaded = tab.again();
    reloaded.press("continue");
    let (before, after) = (tab.app.view(), reloaded.app.view());
    assert_eq!((after.cards, after.counters, after.cursor), (before.cards, before.counters, Some(7)));
}

#[test]
fn a_finished_round_leaves_a_best_and_nothing_to_continue() {
    let mut tab = Tab::started(classic(), "pairs=3");
    tab.finish();
    assert!(!tab.again().offers("continue"));
    assert_eq!(best_sizes(&tab), 1);
}

#[test]
fn two_decks_do_not_mix() {
    let tab = Tab::started(lesson("a=b c=d", json!({})), "");
    assert!(tab.again().offers("continue"));
    assert!(!Tab::on(tab.device.clone(), lesson("a=b c=e", json!({})), Default::default()).offers("continue"));
}

#[test]
fn two_tabs_keep_each_others_progress() {
    let mut first = Tab::open(classic(), "pairs=2");
    let mut second = first.again();
    first.press("start");
    second.press("more:pairs start");
    first.finish();
    second.finish();
    assert_eq!(best_sizes(&first), 2);
}

#[test]
fn full_storage_stops_nothing_and_keeps_the_best_in_memory() {
    let mut tab = Tab::open(classic(), "pairs=3&seed=1");
    tab.device.is_full.set(true);
    tab.press("start");
    tab.finish();
    tab.press("restart");
    tab.flip(&[0, 1, 0, 1]);
    tab.finish();
    tab.assert_shows(">Best: ");
}

#[test]
fn a_damaged_or_newer_save_is_set_aside() {
    let good = fixture("save.txt");
    for text in [good.replacen(" 1\n", " 2\n", 1), good.replacen("stars", "start", 1), "{}".into()] {
        let mut tab = with_save(&text);
        tab.assert_shows("set aside");
        tab.press("start");
        assert_eq!(tab.device.storage.borrow()["memory-match:classic:aside:1"], text);
    }
}

#[test]
fn an_unreadable_save_stays_put_when_there_is_no_room_beside_it() {
    let tab = Tab::open(classic(), "");
    tab.device.storage.borrow_mut().insert(KEY.into(), "?".into());
    tab.device.is_full.set(true);
    let mut tab = tab.again();
    tab.device.is_full.set(false);
    tab.press("start");
    assert_eq!(tab.device.storage.borrow()[KEY], "?");
}

#[test]
fn an_import_adds_to_what_is_there_and_a_bad_one_changes_nothing() {
    let (mut ours, mut theirs) = (Tab::started(classic(), "pairs=2"), Tab::started(classic(), "pairs=3"));
    for tab in [&mut ours, &mut theirs] {
        tab.finish();
        tab.press("menu open:settings open:players export");
    }
    ours.send(Event::Imported("a shopping list"));
    ours.assert_shows("This save is damaged");
    assert_eq!(best_sizes(&ours), 1);
    ours.send(Event::Imported(&format!("\u{feff}{}\r\n", theirs.handed_out().replace('\n', "\r\n"))));
    assert_eq!(best_sizes(&ours), 2);
}

#[test]
fn erasing_takes_two_presses() {
    let mut tab = with_save(&fixture("save.txt"));
    tab.press("open:settings open:players erase");
    assert!(!tab.device.storage.borrow().is_empty());
    tab.press("erase");
    assert!(tab.device.storage.borrow().is_empty());
}

#[test]
fn named_players_keep_their_own_progress() {
    let mut tab = Tab::started(classic(), "pairs=2");
    tab.finish();
    tab.press("menu open:settings open:players");
    tab.send(Event::Typed("draft", " <Ana>@\thome "));
    tab.press("add-player");
    tab.again().assert_shows("&lt;Ana&gt;@\thome");
    assert_eq!(best_sizes(&tab), 0);
    tab.press("player");
    assert_eq!(best_sizes(&tab), 1);
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut tab = with_save(&fixture("save.txt"));
    assert_eq!(tab.app.view().root[2].1, "meadow");
    assert_eq!(best_sizes(&tab), 1);
    tab.press("open:daily");
    tab.assert_shows("1 day in a row");
    tab.assert_shows(
        "<li class=\"played\" style=grid-column:4 aria-current=date>1<span class=stars role=img aria-label=\"3 stars",
    );
    tab.press("back open:journey");
    tab.assert_shows("3 stars");
    tab.press("back continue");
    assert_eq!(tab.states(), "mddddudddddm");
    tab.flip(&[1]);
    tab.reload();
    tab.press("continue");
    assert!(
        tab.app.view().cards[0].markup.contains("#s-shapes-"),
        "the round keeps the symbols that it was dealt with"
    );
}
