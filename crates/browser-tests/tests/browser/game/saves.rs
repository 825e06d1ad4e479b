//! What survives a reload, and what happens when storage says no.

use harness::{Game, PHONE, SEED};

use super::access::examine;
use super::pairs;

/// Wins a board of two pairs after this many misses, and gives the best that the results show.
fn best_after(game: &Game, misses: usize) -> usize {
    let pairs = pairs(2);
    game.begin("start");
    for _ in 0..misses {
        game.turn(&[pairs[0][0], pairs[1][0]]);
        game.pass(900);
    }
    game.finish(&pairs);
    let best = game.attribute("[data-best]", "data-best").unwrap().parse().unwrap();
    game.act("menu");
    best
}

fn go_to_players(game: &Game) {
    game.go_to("settings");
    game.go_to("players");
}

fn return_to_menu(game: &Game) {
    game.act("back");
    game.act("back");
}

#[test]
fn a_reload_continues_at_the_very_same_card() {
    let (game, pairs) = (Game::playing("mode=lives"), pairs(8));
    game.turn(&[pairs[0][0], pairs[0][1], pairs[1][0], pairs[2][0]]);
    game.pass(4_000);
    game.turn(&[pairs[3][0]]);
    let state = || (game.cards(), ["moves", "pairs", "time", "score", "lives"].map(|name| game.hud(name)));
    let before = state();

    game.reopen("seed=99");
    game.act("continue");
    assert_eq!(state(), before);
    assert_eq!(game.focused_card(), Some(pairs[3][0]));
    game.pass(500);
    game.settle();
    game.turn(&[pairs[3][1]]);
    game.finish(&[&pairs[1..3], &pairs[4..]].concat());
    game.reopen("");
    assert!(!game.shows("[data-action=continue]"));
}

#[test]
fn bests_and_settings_survive_a_reload() {
    let game = Game::at_menu("pairs=2");
    assert_eq!(best_after(&game, 1), 3);
    game.go_to("settings");
    game.click("[data-value='theme=candy']");
    game.reopen("pairs=2");
    assert_eq!(game.attribute("html", "data-theme").as_deref(), Some("candy"));
    assert_eq!([2, 0].map(|misses| best_after(&game, misses)), [3, 2]);
}

#[test]
fn blocked_or_full_storage_changes_nothing_else() {
    for refusal in [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ] {
        let game = Game::with_script(refusal, "pairs=2");
        assert_eq!([0, 1].map(|misses| best_after(&game, misses)), [2, 2]);
        game.assert_shows("Nothing is being kept");
    }
}

#[test]
fn a_damaged_save_is_set_aside() {
    let game = Game::at_menu("pairs=2");
    best_after(&game, 0);
    game.run("localStorage.setItem(localStorage.key(0), 'scribble')");
    game.reopen("pairs=2");
    game.assert_shows("set aside");
    assert_eq!(best_after(&game, 1), 3);
    assert!(game.eval::<bool>("Object.values(localStorage).includes('scribble')"));
}

#[test]
fn two_tabs_keep_each_others_progress() {
    let game = Game::at_menu("pairs=2");
    let first = game.tab();
    game.new_tab();
    game.reopen("pairs=2");
    assert_eq!(best_after(&game, 0), 2);
    let stored: String = game.eval("Object.values(localStorage).join()");
    game.turn_to(&first);
    game.wait("storage to reach this tab", || {
        (game.eval::<String>("Object.values(localStorage).join()") == stored).then_some(())
    });
    assert_eq!(best_after(&game, 1), 2);
}

#[test]
fn a_round_that_goes_on_in_another_window_ends_in_the_first_by_itself() {
    let (game, pairs) = (Game::at_menu(""), pairs(3));
    // Between pages from files, WebKit tells of no change to storage.
    let server = game.serve();
    let address = server.address(&format!("game.html#pairs=3&seed={SEED}"));
    game.goto(&address);
    game.wait_for_screen("menu");
    game.begin("start");
    game.turn(&pairs[0]);
    let first = game.tab();
    game.new_tab();
    game.goto(&address);
    game.begin("continue");
    game.turn(&pairs[1]);

    game.turn_to(&first);
    game.wait_for_screen("menu");
    game.assert_shows("gone on in another tab");
    game.begin("continue");
    assert_eq!(game.hud("pairs"), 2);
}

#[test]
fn a_tab_in_front_pauses_the_round_behind_it_and_adds_to_the_same_save_but_not_in_webkit() {
    let (game, pairs) = (Game::playing("pairs=3"), pairs(3));
    game.turn(&pairs[0]);
    let first = game.tab();
    game.new_tab_in_front();
    game.reopen("pairs=3");
    game.go_to("settings");
    game.click("[data-value='theme=candy']");

    game.turn_to(&first);
    game.wait_for_screen("paused");
    game.begin("resume");
    game.finish(&pairs[1..]);
    game.reopen("pairs=3");
    assert_eq!(game.attribute("html", "data-theme").as_deref(), Some("candy"));
    assert!(!game.shows("[data-action=continue]"));
}

#[test]
fn a_backup_is_offered_after_three_games_unless_the_browser_promises_to_keep_them() {
    let game = Game::with_script(include_str!("../../../page/persistence.js"), "pairs=2");
    game.resize(PHONE);
    let offers = [(); 3].map(|()| (best_after(&game, 0), game.shows(".backup")).1);
    assert_eq!((offers, game.eval::<u8>("persistence.requests")), ([false, false, true], 2));
    examine(&game, "backup-offer");
    game.act("export");
    assert!(std::fs::read_to_string(game.download()).unwrap().contains("best:2"));
    assert!(!game.shows(".backup"));

    game.run("localStorage.clear(); persistence.agree()");
    game.reopen("pairs=2");
    assert_eq!([(); 3].map(|()| (best_after(&game, 0), game.shows(".backup")).1), [false; 3]);
}

#[test]
fn players_are_kept_apart_and_all_is_exported_erased_and_imported() {
    let game = Game::at_menu("pairs=2");
    assert_eq!(best_after(&game, 0), 2);
    go_to_players(&game);
    game.click("[data-field]");
    game.type_text("Ada & <Wes>\n");
    return_to_menu(&game);
    game.assert_shows("Ada & <Wes>");
    assert_eq!(best_after(&game, 1), 3);

    go_to_players(&game);
    game.act("export");
    let save = game.download();
    game.act("erase");
    game.act("erase");
    assert_eq!(game.eval::<u32>("localStorage.length"), 0);

    // The driver chooses the file, in place of the dialog that a click opens.
    game.with::<()>("input[type=file]", "element.click = () => {}");
    game.act("import");
    game.choose_files("input[type=file]", &[save]);
    game.wait_until("document.body.innerText.includes('Imported')");
    game.reopen("pairs=2");
    assert_eq!(best_after(&game, 2), 3);
}
