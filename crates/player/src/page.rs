//! Patches the page to match a view. Cards and counters are long-lived elements, so focus and
//! animations survive.

use memory_match_game::{Attributes, Node, Region, View};
use web_sys::{Element, HtmlElement};

use crate::dom::{append, attribute, by_id, create, document, find, find_all, root, set_attribute, set_flag, window};
use crate::{PLAYS_LESSONS, field, focus, media, stage, text_fit};

pub struct Page {
    pub view: View,
    cards: Vec<HtmlElement>,
    counters: Vec<HtmlElement>,
}

impl Page {
    pub fn new() -> Self {
        let mut view = View::default();
        // The page arrives with the start screen painted, which the first view is compared with.
        view.regions[Region::Panel as usize].push(' ');
        Self { view, cards: Vec::new(), counters: Vec::new() }
    }

    /// Returns the cards whose text turned out not to fit.
    pub fn show(&mut self, view: View) -> Vec<usize> {
        let mut old = std::mem::replace(&mut self.view, view);
        let is_new_screen = old.screen != self.view.screen;
        let replaces_regions = old.regions != self.view.regions;
        let focused = if replaces_regions { focus::remember() } else { None };
        let is_new_board = old.deal != self.view.deal || old.cards.len() != self.view.cards.len();
        if is_new_board {
            self.cards = rebuild("board", "button", self.view.cards.len());
            ["ghosts", "sparks"].into_iter().for_each(|id| by_id(id).set_inner_html(""));
            old.cards.clear();
        }
        if old.counters.len() != self.view.counters.len() {
            self.counters = rebuild("counters", "div", self.view.counters.len());
            old.counters.clear();
        }
        for (index, (element, counter)) in self.counters.iter().zip(&self.view.counters).enumerate() {
            patch(element, old.counters.get(index).unwrap_or(&Node::default()), counter);
        }
        if replaces_regions {
            self.replace_regions(&old, is_new_screen);
        }
        patch_attributes(&root(), &old.root, &self.view.root);
        if old.root != self.view.root {
            use_theme_sheets();
        }
        let clipped = self.patch_cards(&old.cards);
        if cfg!(feature = "arcade") && self.view.screen == "results" {
            stage::fit(&self.cards);
        }

        if is_new_screen || is_new_board {
            self.enter_screen(old.screen);
        } else if old.cursor != self.view.cursor && focus::is_ring_shown()
            || focused.is_some_and(|focused| !focus::restore(&focused))
        {
            self.focus_cursor();
        }
        clipped
    }

    fn replace_regions(&self, old: &View, is_new_screen: bool) {
        let panel = by_id("panel");
        for (id, (before, after)) in Region::IDS.into_iter().zip(old.regions.iter().zip(&self.view.regions)) {
            if before != after {
                let region = by_id(id);
                let is_kept = match old.screen {
                    "" => holds(&region, after),
                    _ => !is_new_screen && field::replace_around(&region, after),
                };
                if !is_kept {
                    region.set_inner_html(after);
                }
                media::attach_pictures(&region);
                if region == panel {
                    set_flag(&panel, "data-entering", is_new_screen && !old.screen.is_empty());
                    set_flag(&by_id("game"), "inert", !after.is_empty());
                }
            }
        }
        if PLAYS_LESSONS && old.region(Region::Enlarged) != self.view.region(Region::Enlarged) {
            text_fit::let_enlarged_scroll();
        }
    }

    fn patch_cards(&self, old: &[Node]) -> Vec<usize> {
        let mut changed = Vec::new();
        let nothing = Node::default();
        for (slot, (element, card)) in self.cards.iter().zip(&self.view.cards).enumerate() {
            let before = old.get(slot).unwrap_or(&nothing);
            if before == card {
                continue;
            }
            if card.markup.is_empty() && !before.markup.is_empty() && self.moves_freely() {
                turn_away(element);
            }
            patch(element, before, card);
            changed.push(slot);
        }
        // Measured after every write, so that the browser lays the board out once.
        changed.retain(|&slot| {
            media::attach_pictures(&self.cards[slot]);
            PLAYS_LESSONS && !text_fit::fit(&self.cards[slot])
        });
        changed
    }

    fn enter_screen(&self, left: &str) {
        let is_first = left.is_empty();
        if !is_first && !self.view.region(Region::Panel).is_empty() {
            by_id("panel").set_scroll_top(0);
        }
        // A game in a frame must not pull focus out of the page around it.
        if !focus::return_to_opener(left) && (!is_first || !crate::dom::is_framed()) {
            self.focus_cursor();
        }
        if let Some(summary) = find(".summary") {
            announce(&summary.inner_text());
        }
    }

    /// Focuses the cursor's card or, on other screens, the main button.
    pub fn focus_cursor(&self) {
        if crate::dom::is_framed() && document().has_focus() != Ok(true) {
            return;
        }
        match self.view.cursor {
            Some(slot) => focus::quietly(self.card(slot)),
            None => focus::main_button(self.view.screen == "journey"),
        }
    }

    pub fn card(&self, slot: usize) -> &HtmlElement {
        &self.cards[slot]
    }

    pub fn moves_freely(&self) -> bool {
        let wants_less = window().match_media("(prefers-reduced-motion)").ok().flatten();
        !self.view.is_calm && !wants_less.is_some_and(|query| query.matches())
    }
}

pub fn announce(text: &str) {
    let voice = by_id("voice");
    // A new element is read out even when it repeats the last one's words.
    voice.set_inner_html("");
    append(&voice, "p").set_text_content(Some(text));
}

/// A studio's style sheet applies while one of its themes is on show.
fn use_theme_sheets() {
    let theme = attribute(&root(), "data-theme");
    for sheet in find_all(&root(), "style[data-themes]") {
        let applies = attribute(&sheet, "data-themes").split(' ').any(|id| id == theme);
        set_attribute(&sheet, "media", if applies { "all" } else { "not all" });
    }
}

/// Whether a region is already what this markup would make it, and so need not be laid out and painted again.
fn holds(region: &Element, markup: &str) -> bool {
    let draft = create("div");
    draft.set_inner_html(markup);
    draft.inner_html() == region.inner_html()
}

fn rebuild(parent_id: &str, tag: &str, count: usize) -> Vec<HtmlElement> {
    let parent = by_id(parent_id);
    parent.set_inner_html("");
    (0..count).map(|_| append(&parent, tag)).collect()
}

fn patch(element: &Element, old: &Node, new: &Node) {
    patch_attributes(element, &old.attributes, &new.attributes);
    if old.markup != new.markup {
        element.set_inner_html(&new.markup);
    }
}

fn patch_attributes(element: &Element, old: &Attributes, new: &Attributes) {
    for (index, (name, value)) in new.iter().enumerate() {
        if old.get(index).map_or("", |(_, before)| before) != value {
            set_attribute(element, name, value);
        }
    }
}

/// A face leaves its card at once, so that a card that is down holds nothing. A stand-in outside
/// the card shows the first half of the turn.
fn turn_away(card: &Element) {
    let Some(face) = card.first_element_child().filter(|_| !card.class_list().contains("recalled")) else { return };
    let ghost = create("div");
    ghost.set_class_name("ghost fleeting");
    set_attribute(&ghost, "style", &attribute(card, "style"));
    drop(ghost.append_child(&face));
    drop(by_id("ghosts").append_child(&ghost));
}
