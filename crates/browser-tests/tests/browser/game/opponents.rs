//! Friends on one device, and the computer.

use harness::{Card, Game};

use super::access::examine;
use super::pairs;

fn whose_turn(game: &Game) -> String {
    game.text("[aria-current=true] bdi")
}

#[test]
fn friends_take_turns_and_a_match_earns_another() {
    let (game, pairs) = (Game::at_menu("pairs=3"), pairs(3));
    game.go_to("modes together");
    game.click("[data-field=seat2]");
    game.type_text("Wasps");
    game.click("[data-action=toggle][data-value=labels]");
    game.begin("start-with");
    assert_eq!(game.accessible_name(&Card::selector(1)), "B1");

    game.turn(&pairs[0]);
    assert_eq!(whose_turn(&game), "Player 1");
    game.turn(&[pairs[1][0], pairs[2][0]]);
    game.pass(900);
    assert_eq!(whose_turn(&game), "Wasps");
    examine(&game, "versus");
    game.finish(&pairs[1..]);
    game.assert_shows("Wasps wins!");
    assert_eq!(game.count("[data-card][data-seat='2']"), 4);
    examine(&game, "versus-results");
}

#[test]
fn the_computer_moves_slowly_is_announced_and_stops_when_paused() {
    let (game, pairs) = (Game::playing("mode=computer&strength=hard"), pairs(8));
    game.turn(&[pairs[0][0], pairs[1][0]]);
    game.pass(900);
    game.turn(&[pairs[2][0]]);
    game.assert_up(&[]);

    game.act("pause");
    game.pass(60_000);
    game.act("resume");
    game.assert_up(&[]);
    game.pass(1_000);
    assert_eq!(game.cards_that_are("up").len(), 1);
    assert!(game.announcement().starts_with("Computer: Row"), "{}", game.announcement());
}

#[test]
fn the_computer_can_be_beaten_and_can_win() {
    let (game, pairs) = (Game::playing("mode=computer&strength=hard&pairs=3"), pairs(3));
    game.finish(&pairs);
    game.assert_shows("Player 1 wins!");

    game.begin("restart");
    for _ in 0..20 {
        let open: Vec<_> = pairs.iter().filter(|pair| game.cards()[pair[0]].state != "matched").collect();
        if open.len() > 1 && whose_turn(&game) == "Player 1" {
            game.turn(&[open[0][0], open[1][0]]);
        }
        game.pass(10_000);
    }
    assert_eq!(game.screen(), "results");
    game.assert_shows("Computer wins!");
}
