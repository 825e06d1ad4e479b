//! Slips of the finger, the browser's Back, and a file that was cut short.

use std::fs;

use harness::{Card, Game, Hand, Page, Point, json, key};

use super::access::examine;
use super::lesson::{WORDS, lesson, play_round};
use super::pairs;

pub const SMALL_PHONE: (u32, u32) = (360, 640);

/// Taps 120 ms apart, after a good look.
fn tap_repeatedly(game: &Game, point: Point, times: usize) {
    game.pass(1_000);
    for _ in 0..times {
        game.tap_at(Hand::Touch, point);
        game.next_frame();
        game.pass(120);
    }
}

fn double_tap(game: &Game, selector: &str, (right, down): Point) {
    game.settle();
    let (x, y) = game.centre(selector);
    tap_repeatedly(game, (x + right, y + down), 2);
}

#[test]
fn a_double_tap_on_quiz_or_next_answers_nothing_and_skips_no_result() {
    let game = lesson(&WORDS, "", "");
    game.resize(SMALL_PHONE);
    game.begin("start");
    play_round(&game, &WORDS);
    for number in 1..=WORDS.len() {
        double_tap(&game, "[data-action=next]", (40.0, -15.0));
        game.assert_shows(&format!("{number} / 5"));
        assert!(!game.shows("[data-action=next]"), "question {number} was answered unseen");
        game.tap(Hand::Touch, "[data-answer]");
    }
    double_tap(&game, "[data-action=next]", (0.0, 0.0));
    game.assert_shows("You know");
}

#[test]
fn a_double_tap_changes_no_setting_and_erases_nothing_but_steps_twice() {
    let game = Game::at_menu("");
    game.resize(SMALL_PHONE);
    double_tap(&game, "[data-action=more]", (0.0, 0.0));
    game.assert_shows("10 pairs");
    let save = || game.eval::<String>("Object.values(localStorage).join()");
    let before = save();
    for screen in ["modes", "settings"] {
        double_tap(&game, &format!("[data-value={screen}]"), (0.0, 0.0));
        assert_eq!((game.screen(), save()), (screen.into(), before.clone()));
        game.press(key::ESCAPE);
    }
    game.go_to("settings");
    game.go_to("players");
    double_tap(&game, "[data-action=erase]", (0.0, 18.0));
    assert_eq!(save(), before);
}

#[test]
fn taps_that_run_on_as_time_runs_out_leave_the_results_alone() {
    let game = Game::playing("mode=countdown");
    game.resize(SMALL_PHONE);
    game.pass(600_000);
    game.pass(800);
    let again = game.centre("[data-action=restart]");
    game.begin("restart");
    game.pass(game.hud("time") as u32 * 1_000 - 1_900);
    tap_repeatedly(&game, again, 20);
    game.assert_shows("Out of time");
}

#[test]
fn a_restart_is_undone_by_its_notice_which_covers_no_card() {
    let (game, pairs) = (Game::playing(""), pairs(8));
    game.resize(SMALL_PHONE);
    game.turn(&pairs[0]);
    game.begin("restart");
    examine(&game, "undo");
    let notice = game.rects("#notice")[0];
    assert!(!game.rects("[data-card], #tools button").iter().any(|other| other.overlaps(notice)));
    game.act("undo");
    assert_eq!(game.hud("pairs"), 1);
    game.act("pause");
    game.act("menu");
    game.go_to("daily");
    game.begin("start-with");
    game.turn(&[0]);
    game.reopen("");
    examine(&game, "menu-with-rounds");
}

#[test]
fn a_tap_on_enlarged_text_closes_it_and_reaches_nothing_beneath() {
    let long =
        |word: &str| format!("The {word} is an animal that many people keep at home, and feed twice a day. ").repeat(2);
    let texts = ["dog", "cat", "cow", "hen", "pig", "fox"].map(|word| (long(word), long(&word.to_uppercase())));
    let game = lesson(&texts.each_ref().map(|(front, back)| (front.as_str(), back.as_str())), "", "pairs=6");
    game.resize(SMALL_PHONE);
    game.begin("start");
    game.turn(&[11]);
    game.reopen("pairs=6");
    game.begin("continue");
    examine(&game, "enlarged-after-reload");
    let (close, restart) = (game.rects("[data-action=fold]")[0], game.rects("[data-action=restart]")[0]);
    assert!(!game.rects("#enlarged > div")[0].overlaps(restart));
    tap_repeatedly(&game, (close.x - 12.0, close.centre().1), 2);
    game.assert_up(&[11]);
    assert!(!game.shows("[data-action=fold]"));
    game.tap(Hand::Touch, &Card::selector(11));
    game.wait_for("[data-action=fold]");
}

#[test]
fn the_browsers_back_goes_back_one_screen_and_then_leaves() {
    let game = Game::at_menu("");
    game.go_to("settings");
    game.go_to("players");
    for screen in ["settings", "menu"] {
        game.run("history.back()");
        game.wait_for_screen(screen);
    }
    game.go_to("settings");
    game.act("back");
    game.run("history.back()");
    game.wait("the page before", || (game.get("url") == json!("about:blank")).then_some(()));
}

#[test]
fn in_a_frame_it_adds_nothing_to_the_history() {
    let page = Page::new();
    page.add_probe(&page.build(&[]));
    page.open(
        &page.write(
            "outer.html",
            "<!doctype html><meta charset=utf-8><iframe src=game.html width=600 height=600></iframe>",
        ),
        "",
    );
    let entries: u32 = page.eval("history.length");
    page.enter_frame("iframe");
    page.start();
    // The length stops growing once the tab's history is full.
    assert_eq!(page.eval::<(u32, Option<u32>)>("[history.length, history.state]"), (entries, None));
}

#[test]
fn focus_stays_when_a_player_is_added_and_returns_to_what_opened_a_screen() {
    let game = Game::at_menu("");
    let focused =
        || game.eval::<String>("document.activeElement.dataset.field ?? document.activeElement.dataset.value");
    game.go_to("settings");
    game.go_to("players");
    game.click("[data-field]");
    game.type_text("Mia\nmia\n");
    assert_eq!((focused().as_str(), game.count("[data-action=player]")), ("draft", 2));
    examine(&game, "players");
    game.act("remove-player");
    examine(&game, "players-removed");
    for opener in ["players", "settings"] {
        game.press(key::ESCAPE);
        assert_eq!(focused(), opener);
    }
}

#[test]
fn a_file_that_was_cut_short_says_so_wherever_it_was_cut() {
    let page = Page::new();
    for colour in ["red", "blue"] {
        page.write(&format!("photos/{colour}.jpg"), page.picture(colour, 200));
    }
    let game = fs::read_to_string(page.build(&["photos"])).unwrap();
    let places = ["<style>", "<main>", "</noscript>", r#"id="wasm""#, r#"id="m1""#, r#"id="languages""#];
    for place in places {
        let length = game.floor_char_boundary(game.find(place).unwrap() + 600);
        page.open(&page.write("cut.html", &game[..length]), "");
        page.wait_for("#incomplete");
        page.press(key::ENTER);
        assert_eq!(page.text("body").trim(), "This file is incomplete. Download or copy it again.", "{place}");
    }
}
