//! Each mode, won and where it can be lost.

use harness::{Card, Game, Hand, SEED, deal};

use super::pairs;

#[test]
fn countdown_is_lost_at_zero_and_can_be_lengthened() {
    let game = Game::playing("mode=countdown&pairs=3");
    let limit = game.hud("time");
    game.turn(&[0]);
    game.pass((game.hud("time") as u32 - 1) * 1000);
    assert_eq!((game.screen().as_str(), game.hud("time")), ("playing", 1));
    game.pass(1000);
    game.see_results();
    game.assert_shows("Out of time");

    game.reopen("mode=countdown&pairs=3&time=10");
    game.begin("start");
    assert_eq!(game.hud("time"), limit * 10);
    game.finish(&pairs(3));
    assert_eq!(game.hud("pairs"), 3);
}

#[test]
fn preview_shows_all_for_two_seconds_and_counts_nothing_meanwhile() {
    let game = Game::playing("mode=preview&pairs=3");
    game.turn(&pairs(3)[0]);
    game.pass(999);
    game.assert_up(&[0, 1, 2, 3, 4, 5]);
    game.pass(1);
    game.assert_up(&[]);
    assert_eq!((game.hud("moves"), game.hud("pairs"), game.hud("time")), (0, 0, 0));
    game.finish(&pairs(3));
}

#[test]
fn lives_go_only_for_a_miss_that_could_have_been_avoided() {
    let (game, pairs) = (Game::playing("mode=lives&pairs=4"), pairs(4));
    let (lives, wrong) = (game.hud("lives"), [pairs[0][0], pairs[1][0]]);
    game.turn(&wrong);
    assert_eq!(game.hud("lives"), lives);
    for left in (0..lives).rev() {
        game.pass(900);
        game.turn(&wrong);
        assert_eq!(game.hud("lives"), left);
    }
    game.see_results();
    game.assert_shows("Out of lives");

    game.begin("restart");
    game.finish(&pairs);
    assert_eq!((game.hud("lives"), game.hud("pairs")), (lives, 4));
}

#[test]
fn a_triple_move_ends_at_the_first_card_that_does_not_fit() {
    let (game, sets) = (Game::playing("mode=triple&pairs=3"), deal(3, 3, SEED));
    game.turn(&[sets[0][0], sets[1][0]]);
    game.pass(900);
    game.turn(&sets[0][..2]);
    assert_eq!((game.hud("moves"), game.hud("pairs")), (1, 0));
    game.turn(&sets[0][2..]);
    assert_eq!((game.hud("moves"), game.cards_that_are("matched")), (2, sets[0].clone()));
    game.finish(&sets[1..]);
}

#[test]
fn a_dragged_card_lights_its_target_and_snaps_back_on_a_miss() {
    let (game, pairs) = (Game::playing("mode=drag&pairs=3"), pairs(3));
    let home = game.rects("[data-card]");
    assert_eq!(game.cards_that_are("up").len(), 6);
    let (from, wrong) = (home[pairs[0][0]].centre(), home[pairs[1][0]].centre());
    game.perform(&[Hand::Mouse.does(&[Hand::to(from), Hand::down(), Hand::to(wrong)])]);
    game.wait_for(&format!("{}[data-target]", Card::selector(pairs[1][0])));
    game.perform(&[Hand::Mouse.does(&[Hand::up(), Hand::to((1.0, 400.0))])]);
    game.pass(900);
    game.next_frame();
    game.settle();
    assert_eq!((game.rects("[data-card]"), game.hud("moves"), game.hud("pairs")), (home.clone(), 1, 0));

    for (hand, pair) in [Hand::Mouse, Hand::Touch].into_iter().zip(&pairs) {
        game.drag(hand, home[pair[0]].centre(), home[pair[1]].centre());
        game.wait_for(&format!("{}[data-state=matched]", Card::selector(pair[0])));
        game.settle();
    }
    game.finish(&pairs[2..]);
}

#[test]
fn relaxed_has_no_counters_and_cannot_be_lost() {
    let game = Game::playing("mode=relaxed&pairs=2");
    game.turn(&pairs(2)[0]);
    game.pass(3_600_000);
    assert!(!game.shows("[data-hud]"));
    game.finish(&pairs(2)[1..]);
    game.assert_shows("You found them all!");
}

#[test]
fn the_score_grows_with_a_streak() {
    let (game, pairs) = (Game::playing(""), pairs(8));
    let score_after = |cards: &[usize]| {
        game.turn(cards);
        game.hud("score")
    };
    let moves = [&pairs[0][..], &pairs[1], &pairs[2], &[pairs[3][0], pairs[4][0]], &pairs[5]];
    assert_eq!(moves.map(score_after), [100, 250, 450, 450, 550]);
}

#[test]
fn modes_combine_from_the_menu() {
    let game = Game::at_menu("pairs=2");
    game.go_to("modes");
    for mode in ["countdown", "lives", "triple"] {
        game.click(&format!("[data-action=mode][data-value={mode}]"));
    }
    game.begin("start");
    assert!(game.hud("time") > 0 && game.hud("lives") > 0);
    game.finish(&deal(2, 3, SEED));
}

#[test]
fn a_won_level_unlocks_the_next() {
    let game = Game::at_menu("");
    let open_levels = || game.count("[data-action=goals]:enabled");
    game.go_to("journey");
    assert_eq!(open_levels(), 1);
    game.act("goals");
    game.begin("level");
    game.finish(&pairs(game.cards().len() as u8 / 2));
    game.assert_shows("Level 1");
    game.begin("next");
    game.reopen("");
    game.go_to("journey");
    assert_eq!(open_levels(), 2);
}

#[test]
fn the_daily_board_follows_the_date_and_keeps_a_streak() {
    let calendar = "window.Date = class extends Date {
        constructor() { super(2030, 0, new URLSearchParams(location.hash.slice(1)).get('day'), 12) } }";
    let game = Game::with_script(calendar, "day=1");
    let play = |keys: &str| {
        game.reopen(&format!("mode=daily&{keys}"));
        game.begin("start");
        game.match_alike();
        game.see_results();
        (game.cards(), game.copied_by("copy-daily"))
    };
    let (first, _) = play("day=1&seed=1");
    assert_eq!(play("day=1&seed=2&pairs=4").0, first);
    let (second, result) = play("day=2");
    assert_ne!(second, first);
    assert!(result.contains("2 days in a row"), "{result}");
    assert!(second.iter().all(|card| !result.contains(card.face.as_deref().unwrap())), "{result}");
}
