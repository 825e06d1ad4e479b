//! Sparks on a match, and confetti on the win.

use harness::Game;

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
