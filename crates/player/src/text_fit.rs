//! Finds the largest size at which a card's text fits. Only the browser can measure it.

use memory_match_game::hyphens::syllables;
use web_sys::HtmlElement;

use crate::dom::{append, attribute, find, find_all, set_attribute, set_flag, set_variable};

const SMALLEST_PX: i32 = 12;

/// False when the text is clipped even at the smallest size, or a formula has had to shrink beyond it.
pub fn fit(card: &HtmlElement) -> bool {
    let Some(text) = find_all(card, ".text").pop() else { return true };
    let fits_at = |size: i32| {
        set_variable(&text, "--fit", size.into());
        text.scroll_width() <= text.client_width() && text.scroll_height() <= text.client_height() + 1
    };
    set_flag(&text, "data-broken", false);
    set_flag(&text, "data-clipped", false);
    // A word or two may fill the card, and a caption leaves the room to its picture.
    let share = if text.previous_element_sibling().is_some() { 7 } else { 4 };
    let mut size = (card.client_width() / share).max(SMALLEST_PX);
    while !fits_at(size) {
        if size == SMALLEST_PX {
            let fits = breaks_to_fit(&text, &|| fits_at(size));
            set_flag(&text, "data-clipped", !fits);
            return fits && !is_typeset(&text);
        }
        size = (size * 7 / 8).max(SMALLEST_PX);
    }
    true
}

fn is_typeset(text: &HtmlElement) -> bool {
    !attribute(text, "role").is_empty()
}

/// Breaking inside a word is the last resort before clipping: by the browser's dictionary if it has one, then by our
/// own rule, and only then anywhere.
fn breaks_to_fit(text: &HtmlElement, fits: &dyn Fn() -> bool) -> bool {
    let is_too_wide = || text.scroll_width() > text.client_width();
    set_attribute(text, "data-broken", "hyphen");
    if is_too_wide() && !is_typeset(text) {
        let whole = text.text_content().unwrap_or_default();
        text.set_inner_html("");
        for (index, part) in syllables(&whole).into_iter().enumerate() {
            if index > 0 {
                append(text, "span");
            }
            drop(text.append_with_str_1(part));
        }
    }
    if is_too_wide() {
        set_attribute(text, "data-broken", "anywhere");
    }
    fits()
}

/// Lets keys scroll an enlarged view that is too long for its half of the screen.
pub fn let_enlarged_scroll() {
    if let Some(text) = find("#enlarged div div").filter(|text| text.scroll_height() > text.client_height()) {
        set_attribute(&text, "tabindex", "0");
    }
}
