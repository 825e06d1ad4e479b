//! Sparks on a match, and confetti on the win.

use harness::{Game, Rect};

use super::pairs;

/// Notes the kind of each spark that arrives with a size, a picture and a flight.
const WATCH: &str = "window.drawn = [];
    new MutationObserver((changes) => changes.flatMap((change) => [...change.addedNodes]).forEach((spark) => {
        const isInked = getComputedStyle(spark).backgroundImage != 'none';
        if (spark.offsetWidth && isInked && spark.getAnimations().length) drawn.push(spark.classList[0]);
    })).observe(document.getElementById('sparks'), { childList: true })";

#[test]
fn a_match_sparkles_and_the_win_throws_confetti_that_is_cleared_away() {
    let (game, pairs) = (Game::playing("pairs=2"), pairs(2));
    game.run(WATCH);
    game.turn(&pairs[0]);
    assert_eq!(game.eval::<Vec<String>>("drawn"), ["sparkle", "sparkle"]);
    game.turn(&pairs[1]);
    assert!(game.eval::<Vec<String>>("drawn").iter().filter(|kind| *kind == "confetti").count() > 10);
    game.wait_until("!document.querySelector('#sparks *')");
}

#[test]
fn the_board_stays_in_view_beside_the_results_however_the_screen_is_turned() {
    let game = Game::playing("pairs=3");
    game.finish(&pairs(3));
    for (width, height) in [(390, 664), (900, 500)] {
        game.resize((width, height));
        game.settle();
        let sheet = game.rects(".sheet")[0];
        // The board is inert behind the results, so `rects` would give none.
        let cards: [Rect; 6] = game.with(
            "[data-card]",
            "return all.filter((card) => card.checkVisibility()).map((card) => card.getBoundingClientRect().toJSON())",
        );
        for card in cards {
            let (right, bottom) = (card.x + card.width, card.y + card.height);
            let is_on_screen = card.x >= 0.0 && card.y >= 0.0 && right <= width.into() && bottom <= height.into();
            assert!(is_on_screen && card.width > 40.0 && !card.overlaps(sheet), "{card:?} beside {sheet:?}");
        }
    }
}

/// WebKitGTK evaluates such a value on two threads at once, and its page then crashes now and again.
#[test]
fn no_animation_mixes_a_percentage_with_a_length() {
    let game = Game::at_menu("");
    let sums: Vec<String> = game.eval(
        "[...document.styleSheets[0].cssRules].filter((rule) => rule instanceof CSSKeyframesRule)
            .flatMap((rule) => [...rule.cssRules].map((frame) => frame.style.cssText)).filter((text) => text.includes('calc('))",
    );
    assert!(!sums.is_empty() && !sums.iter().any(|sum| sum.contains('%')), "{sums:?}");
}
