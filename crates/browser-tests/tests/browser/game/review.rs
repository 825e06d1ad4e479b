//! Par, the review, hints and replays.

use harness::{Card, Game, Value, key};

use super::pairs;

/// Wins four pairs in six moves, one of them a miss repeated.
fn finished_with_a_slip() -> Game {
    let (game, pairs) = (Game::playing("pairs=4"), pairs(4));
    for first in [pairs[0][0], pairs[0][1]] {
        game.turn(&[first, pairs[1][0]]);
        game.pass(900);
    }
    game.finish(&pairs);
    game
}

#[test]
fn the_review_agrees_with_the_command_lines_analysis() {
    let game = finished_with_a_slip();
    let analysis: Value = game.command(&["analyze", &game.copied_by("share"), "--json"]).parse().unwrap();
    let figure = |name: &str| format!("{:.1}", analysis[name].as_f64().unwrap()).replace(".0", "");
    assert_eq!(analysis["moves"], 6);
    assert!(!game.text("#panel").contains("Forgetting"));
    game.act("review");
    game.assert_shows(&format!("Par {}. Forgetting cost you {} move", figure("par"), figure("slips")));
}

#[test]
fn the_review_steps_through_the_game_and_shows_the_better_card() {
    let (game, pairs) = (finished_with_a_slip(), pairs(4));
    game.act("review");
    game.assert_up(&[]);
    game.act("forward");
    game.press(key::RIGHT);
    game.assert_up(&[pairs[0][0], pairs[1][0]]);
    game.press(key::LEFT);
    game.assert_up(&[pairs[0][0]]);

    game.act("next-slip");
    game.assert_up(&[pairs[0][1], pairs[1][0]]);
    assert!(game.shows(&format!("{}.suggested.recalled", Card::selector(pairs[0][0]))));
    game.assert_shows("Move 2 of 6.");
    game.press(key::ESCAPE);
    assert_eq!(game.screen(), "results");
}

#[test]
fn a_replay_plays_back_and_offers_the_same_board() {
    let game = finished_with_a_slip();
    let (board, code) = (game.cards(), game.copied_by("share"));
    assert!(!code.contains("file:"), "a local file shares a code: {code}");

    game.reopen(&format!("seed=1&replay={code}"));
    assert_eq!(game.screen(), "replay");
    super::access::examine(&game, "replay");
    game.pass(30_000);
    assert_eq!(game.cards(), board);
    game.begin("challenge");
    game.finish(&pairs(4));
    assert!(game.text("table").contains("Moves\t4\t6"), "{}", game.text("table"));
    super::access::examine(&game, "challenge");

    game.act("menu");
    game.go_to("settings");
    game.go_to("code");
    game.fill("[data-field]", &code[..code.len() - 3]);
    game.act("watch");
    game.assert_shows("This replay is damaged.");
    game.fill("[data-field]", &code);
    game.act("watch");
    assert_eq!(game.screen(), "replay");
}

#[test]
fn a_hint_points_at_a_card_already_seen_and_marks_the_game() {
    let (game, pairs) = (Game::playing("pairs=4&hints=1"), pairs(4));
    game.turn(&[pairs[0][0], pairs[1][0], pairs[0][1]]);
    game.act("hint");
    assert_eq!(game.attribute(".suggested", "data-card"), Some(pairs[0][0].to_string()));
    game.turn(&[pairs[0][0]]);
    game.finish(&pairs[1..]);
    game.assert_shows("Played with help.");
}
