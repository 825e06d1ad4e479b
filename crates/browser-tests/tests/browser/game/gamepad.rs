//! Gamepads.

use harness::{Game, Hand};

use super::pairs;

const BOTTOM: u8 = 0;
const RIGHT_BUTTON: u8 = 1;
const START: u8 = 9;
const UP: u8 = 12;
const DOWN: u8 = 13;
const LEFT: u8 = 14;
const RIGHT: u8 = 15;

fn unplugged(keys: &str) -> Game {
    Game::with_script(include_str!("../../../page/gamepad.js"), keys)
}

fn plugged(keys: &str) -> Game {
    let game = unplugged(keys);
    game.run("pad.plug(true); clock.pass(50)");
    game
}

fn push(game: &Game, buttons: &[u8]) {
    game.run(&format!(
        "for (const button of {buttons:?}) for (const pressed of [true, false]) {{
            pad.buttons[button].pressed = pressed;
            clock.pass(50);
        }}"
    ));
}

#[test]
fn a_whole_game_and_its_review_by_gamepad() {
    let game = plugged("");
    push(&game, &[BOTTOM, START]);
    assert_eq!(game.screen(), "paused");
    push(&game, &[START]);
    for card in pairs(8).concat() {
        push(&game, &[vec![UP; 3], vec![LEFT; 3], vec![RIGHT; card % 4], vec![DOWN; card / 4], vec![BOTTOM]].concat());
    }
    game.see_results();
    assert_eq!(game.hud("moves"), 8);

    game.with::<()>("[data-action=review]", "element.focus()");
    push(&game, &[BOTTOM, RIGHT, RIGHT, RIGHT, LEFT]);
    assert_eq!((game.screen().as_str(), game.cards_that_are("matched")), ("review", pairs(8)[0].clone()));
    push(&game, &[RIGHT_BUTTON, RIGHT_BUTTON]);
    assert_eq!(game.screen(), "menu");
}

#[test]
fn menus_are_worked_by_gamepad() {
    let game = plugged("");
    game.settle();
    push(&game, &[DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT, RIGHT, BOTTOM]);
    assert_eq!(game.screen(), "settings");
    game.settle();
    push(&game, &[DOWN, BOTTOM]);
    assert_eq!(game.attribute("[data-value=sound]", "aria-pressed").as_deref(), Some("false"));
    push(&game, &[RIGHT_BUTTON]);
    assert_eq!(game.screen(), "menu");
}

#[test]
fn the_stick_moves_once_and_then_repeats() {
    let game = plugged("");
    push(&game, &[BOTTOM]);
    for (tilt, milliseconds, card) in [(0.2, 1_000, 0), (1.0, 200, 1), (1.0, 1_000, 3)] {
        game.run(&format!("pad.axes[0] = {tilt}; clock.pass({milliseconds})"));
        assert_eq!(game.focused_card(), Some(card));
    }
}

#[test]
fn a_pad_without_the_standard_mapping_has_only_a_stick_and_a_button_and_is_told_so() {
    let game = unplugged("");
    game.run("pad.mapping = ''; pad.axes[1] = 1; pad.plug(true); clock.pass(50)");
    push(&game, &[2]);
    game.assert_shows("Unknown gamepad");
    push(&game, &[START, DOWN, RIGHT]);
    assert_eq!((game.screen().as_str(), game.focused_card()), ("playing", Some(0)));

    // The axis that has been tilted all along is a pedal at rest.
    game.run("pad.axes[0] = 1; clock.pass(50); pad.axes[0] = 0; clock.pass(1000)");
    push(&game, &[RIGHT_BUTTON]);
    game.assert_up(&[1]);
}

#[test]
fn polling_lasts_only_while_a_pad_is_connected_and_unplugging_pauses() {
    let game = unplugged("");
    let polls_in_a_second = || game.eval::<u32>("clock.pass(100), (pad.polls = 0), clock.pass(1000), pad.polls");
    game.begin("start");
    assert_eq!(polls_in_a_second(), 0);
    game.run("pad.plug(true)");
    assert!(polls_in_a_second() >= 30);
    game.run("pad.plug(false)");
    assert_eq!((polls_in_a_second(), game.screen().as_str()), (0, "paused"));
}

#[test]
fn a_pad_that_is_plugged_in_while_a_finger_plays_is_found_when_the_finger_rests() {
    let game = unplugged("");
    game.begin("start");
    game.turn_by(Hand::Touch, &[0]);
    game.run("pad.plug(true); clock.pass(2_050)");
    push(&game, &[START]);
    assert_eq!(game.screen(), "paused");
    push(&game, &[START]);
    game.turn_by(Hand::Touch, &[1]);
    game.run("pad.plug(false)");
    assert_eq!(game.screen(), "paused");
}
