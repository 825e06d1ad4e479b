//! Which presses turn a card, and when.

use harness::{Card, Game, Hand, json};

#[test]
fn a_card_turns_on_press_or_if_chosen_on_release() {
    let game = Game::at_menu("");
    for (keys, while_pressed) in [("", &[3][..]), ("release=1", &[])] {
        game.reopen(keys);
        game.begin("start");
        game.perform(&[Hand::Mouse.does(&[Hand::to(game.centre(&Card::selector(3))), Hand::down()])]);
        game.assert_up(while_pressed);
        game.perform(&[Hand::Mouse.does(&[Hand::up()])]);
        game.assert_up(&[3]);
    }
    // Sliding off before the release takes the press back.
    game.drag(Hand::Mouse, game.centre(&Card::selector(5)), (2.0, 400.0));
    game.assert_up(&[3]);
}

#[test]
fn a_right_click_a_second_finger_and_a_tap_in_the_gap_turn_nothing() {
    let game = Game::playing("");
    let cards = game.rects("[data-card]");
    let gap = ((cards[0].x + cards[0].width + cards[1].x) / 2.0, cards[0].centre().1);
    for hand in [Hand::Mouse, Hand::Touch] {
        game.tap_at(hand, gap);
        game.assert_up(&[]);
    }

    // The browser's own menu would take the rest of the test's input.
    game.run("addEventListener('contextmenu', (event) => event.preventDefault())");
    let right = |kind| json!({ "type": kind, "button": 2 });
    game.perform(&[Hand::Mouse.does(&[Hand::to(cards[0].centre()), right("pointerDown"), right("pointerUp")])]);
    game.assert_up(&[]);

    // Not every driver has two fingers.
    let finger = |card, is_first: bool| {
        let press = format!("{{ bubbles: true, pointerType: 'touch', pointerId: {card}, isPrimary: {is_first} }}");
        game.with::<()>(
            &Card::selector(card),
            &format!("element.dispatchEvent(new PointerEvent('pointerdown', {press}))"),
        );
    };
    finger(2, true);
    finger(3, false);
    game.assert_up(&[2]);
}

#[test]
fn a_double_tap_on_start_turns_nothing() {
    let game = Game::at_menu("pairs=18");
    game.settle();
    let button = game.rects("[data-action=start]")[0];
    game.begin("start");
    let cards = game.rects("[data-card]");
    let beneath = cards.iter().position(|card| card.overlaps(button)).expect("a card lies under the button");
    let card = cards[beneath];
    let middle = |a: f64, a_size: f64, b: f64, b_size: f64| (a.max(b) + (a + a_size).min(b + b_size)) / 2.0;
    let point =
        (middle(card.x, card.width, button.x, button.width), middle(card.y, card.height, button.y, button.height));

    game.run("localStorage.clear(); Storage.prototype.setItem = () => {}");
    game.reopen("pairs=18");
    game.tap_at(Hand::Mouse, point);
    game.wait_for_screen("playing");
    game.settle();
    game.pass(200);
    game.tap_at(Hand::Mouse, point);
    game.assert_up(&[]);
    game.pass(500);
    game.tap_at(Hand::Mouse, point);
    game.assert_up(&[beneath]);
}

#[test]
fn a_double_tap_does_not_zoom_but_a_pinch_may() {
    let game = Game::playing("");
    let allowed: Vec<String> = game.with(
        "[data-card], :has([data-card])",
        "return [...new Set(all.map((part) => getComputedStyle(part).touchAction))].filter((rule) => rule != 'auto')",
    );
    assert_eq!(allowed, ["manipulation"]);
    let viewport = game.attribute("meta[name=viewport]", "content").unwrap();
    assert!(!viewport.contains("maximum-scale") && !viewport.contains("user-scalable"), "{viewport}");
}
