//! Celebrations. Each is a few small elements that the style sheet draws and flies, so no frame loop runs.

use js_sys::Math;
use web_sys::HtmlElement;

use crate::dom::{append, by_id, set_variable};
use crate::focus::rect;

const CONFETTI_HANDFULS: usize = 15;

/// A ring of sparks around a matched card.
pub fn sparkle(card: &HtmlElement) {
    let card = rect(card);
    let place = [("--x", card.x + card.width / 2), ("--y", card.y + card.height / 2), ("--size", card.width * 3 / 2)];
    let sparkle = add("sparkle fleeting");
    place.into_iter().for_each(|(name, value)| set_variable(&sparkle, name, value.into()));
}

/// Handfuls of paper, thrown up from the middle of the screen.
pub fn confetti() {
    for _ in 0..CONFETTI_HANDFULS {
        let handful = add("confetti fleeting");
        let flight = [("--x", -50.0, 50.0), ("--y", -62.0, -12.0), ("--spin", -700.0, 700.0), ("--delay", 0.0, 120.0)];
        for (name, least, most) in flight {
            set_variable(&handful, name, least + Math::random() * (most - least));
        }
    }
}

fn add(class: &str) -> HtmlElement {
    let spark = append(&by_id("sparks"), "i");
    spark.set_class_name(class);
    spark
}
