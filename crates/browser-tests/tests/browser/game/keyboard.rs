//! Playing by keys alone.

use harness::{Game, key};

use super::pairs;

fn has_focus_ring(game: &Game) -> bool {
    game.eval("((style) => style.outlineStyle != 'none' && parseFloat(style.outlineWidth) > 0)(getComputedStyle(document.activeElement))")
}

#[test]
fn a_whole_game_by_keyboard() {
    let game = Game::at_menu("");
    game.press(key::ENTER);
    assert_eq!((game.screen().as_str(), game.focused_card()), ("playing", Some(0)));
    game.assert_up(&[]);
    for (turn, card) in pairs(8).concat().into_iter().enumerate() {
        let (right, down, confirm) =
            if turn % 2 == 0 { (key::RIGHT, key::DOWN, key::SPACE) } else { ('d', 's', key::ENTER) };
        let route = [vec![key::HOME], vec![right; card % 4], vec![down; card / 4], vec![confirm]];
        game.type_text(&String::from_iter(route.concat()));
    }
    game.see_results();
    assert_eq!(game.hud("moves"), 8);
    game.press(key::SPACE);
    assert_eq!((game.screen().as_str(), game.hud("moves")), ("playing", 0));
    game.assert_up(&[]);
}

#[test]
fn the_cursor_is_real_focus_and_shows_after_the_first_key() {
    let game = Game::playing("");
    assert_eq!((game.focused_card(), has_focus_ring(&game)), (Some(0), false));
    let route = [(key::RIGHT, 1), (key::UP, 1), (key::END, 15), (key::RIGHT, 15), ('w', 11), ('a', 10), (key::LEFT, 9)];
    for (key, card) in route {
        game.press(key);
        assert_eq!((game.focused_card(), has_focus_ring(&game)), (Some(card), true));
    }
    game.press(key::ESCAPE);
    assert_eq!(game.screen(), "paused");
    game.press(key::ESCAPE);
    assert_eq!((game.screen().as_str(), game.focused_card()), ("playing", Some(9)));
}

/// Whether the page keeps a key from the browser. A real shortcut would open a dialog or leave the page.
fn is_swallowed(game: &Game, key: &str) -> bool {
    game.eval(&format!(
        "!document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {{ bubbles: true, cancelable: true, {key} }}))"
    ))
}

#[test]
fn the_browser_keeps_its_shortcuts() {
    let game = Game::playing("");
    assert!(is_swallowed(&game, "key: 'd', code: 'KeyD'"));
    for shortcut in [
        "key: 's', code: 'KeyS', ctrlKey: true",
        "key: 'a', code: 'KeyA', ctrlKey: true",
        "key: 's', code: 'KeyS', metaKey: true",
        "key: 'ArrowLeft', code: 'ArrowLeft', altKey: true",
    ] {
        assert!(!is_swallowed(&game, shortcut), "{shortcut}");
        assert_eq!(game.focused_card(), Some(1));
    }
}

#[test]
fn holding_space_does_not_skip_the_results() {
    let (game, cards) = (Game::playing("pairs=2"), pairs(2).concat());
    let space =
        |stroke| harness::json!({ "type": "key", "id": "keyboard", "actions": [{ "type": stroke, "value": " " }] });
    game.turn(&cards[..3]);
    game.with::<()>(&harness::Card::selector(cards[3]), "element.focus()");
    game.perform(&[space("keyDown")]);
    game.see_results();
    assert!(is_swallowed(&game, "key: ' ', code: 'Space', repeat: true"));
    game.perform(&[space("keyUp")]);
    game.next_frame();
    assert_eq!(game.screen(), "results");
}
