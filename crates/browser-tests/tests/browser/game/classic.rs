//! The classic round, from the start screen to the results.

use harness::{Game, Hand, PHONE, Page, deal};

use super::pairs;

#[test]
fn a_whole_game_by_mouse_in_real_time() {
    let page = Page::new();
    page.open(&page.build(&[]), "");
    page.start();
    assert_eq!(page.cards_that_are("down").len(), 16);
    page.wait("the clock to tick", || (page.hud("time") > 0).then_some(()));
    page.win(Hand::Mouse);
    assert_eq!((page.cards_that_are("matched").len(), page.hud("pairs")), (16, 8));
    assert_eq!(page.attribute("[data-best]", "data-best"), Some(page.hud("moves").to_string()));
}

fn play_a_whole_game_by(hand: Hand) {
    let game = Game::at_menu("pairs=6");
    game.resize(PHONE);
    game.tap(hand, "[data-action=start]");
    game.wait_for_screen("playing");
    game.settle();
    game.pass(500);
    game.turn_by(hand, &pairs(6).concat());
    game.see_results();
    assert_eq!(game.hud("moves"), 6);
    game.tap(hand, "[data-action=restart]");
    game.wait_for_screen("playing");
}

#[test]
fn a_whole_game_by_touch_but_not_in_webkit() {
    play_a_whole_game_by(Hand::Touch);
}

#[test]
fn a_whole_game_by_pen_only_in_chromium() {
    play_a_whole_game_by(Hand::Pen);
}

#[test]
fn deals_agree_with_the_native_engine() {
    let game = Game::at_menu("");
    for (count, seed) in [(8, 7), (2, 0), (18, u64::MAX)] {
        game.reopen(&format!("mode=preview&pairs={count}&seed={seed}"));
        game.begin("start");
        let cards = game.cards();
        assert_eq!(cards.len(), usize::from(count) * 2);
        for pair in deal(count, 2, seed) {
            let alike: Vec<_> = (0..cards.len()).filter(|&card| cards[card] == cards[pair[0]]).collect();
            assert_eq!(alike, pair, "seed {seed}");
        }
    }
}

#[test]
fn the_same_card_and_a_matched_card_are_refused() {
    let (game, pairs) = (Game::playing(""), pairs(8));
    game.turn(&[pairs[0][0], pairs[0][0]]);
    game.assert_up(&[pairs[0][0]]);
    assert_eq!(game.hud("moves"), 0);
    game.turn(&[pairs[0][1], pairs[0][0], pairs[1][0], pairs[0][1]]);
    game.assert_up(&[pairs[1][0]]);
    assert_eq!((game.hud("moves"), game.hud("pairs")), (1, 1));
}

#[test]
fn a_wrong_pair_follows_the_miss_rule() {
    let [first, second, third] = [0, 1, 2].map(|pair| pairs(8)[pair][0]);
    let game = Game::at_menu("");
    for (rule, shows_for, after_third_tap) in
        [("skip", Some(900), &[third][..]), ("lock", Some(850), &[first, second]), ("stay", None, &[third])]
    {
        game.reopen(&format!("miss={rule}"));
        game.begin("start");
        game.turn(&[first, second]);
        game.pass(shows_for.unwrap_or(60_000) - 1);
        game.assert_up(&[first, second]);
        if shows_for.is_some() {
            game.pass(1);
            game.assert_up(&[]);
            game.turn(&[first, second]);
        }
        game.turn(&[third]);
        game.assert_up(after_third_tap);
    }
}

#[test]
fn a_pause_keeps_the_delay_and_a_restart_drops_it() {
    let (game, wrong) = (Game::playing(""), [pairs(8)[0][0], pairs(8)[1][0]]);
    game.turn(&wrong);
    game.pass(600);
    game.act("pause");
    let time = game.hud("time");
    game.pass(60_000);
    assert_eq!((game.screen().as_str(), game.hud("time"), game.hud("moves")), ("paused", time, 1));
    game.act("resume");
    game.pass(299);
    game.assert_up(&wrong);
    game.pass(1);
    game.assert_up(&[]);

    game.turn(&wrong);
    game.begin("restart");
    game.turn(&wrong[..1]);
    game.pass(5_000);
    game.assert_up(&wrong[..1]);
    assert_eq!(game.hud("moves"), 0);
}

#[test]
fn the_results_wait_and_ignore_input_meanwhile() {
    let game = Game::playing("pairs=2");
    game.turn(&pairs(2).concat());
    game.pass(799);
    game.press(harness::key::SPACE);
    game.press(harness::key::ESCAPE);
    assert_eq!(game.screen(), "playing");
    game.pass(1);
    assert_eq!((game.screen().as_str(), game.hud("moves")), ("results", 2));
}

#[test]
fn a_stalled_page_loses_no_time() {
    let game = Game::playing("");
    game.turn(&[0]);
    let before = game.hud("time");
    game.run("clock.stall(7000)");
    assert_eq!(game.hud("time"), before + 7);
}

#[test]
fn the_menu_sets_the_size_and_a_bad_address_falls_back() {
    let game = Game::playing("pairs=100000&mode=nonsense&miss=&lang=xx&unknown=1&%zz");
    assert_eq!(game.cards().len(), 16);
    game.act("pause");
    game.act("menu");
    game.act("more");
    game.begin("start");
    assert_eq!(game.cards().len(), 18);
}
