//! A lesson's pictures and sounds. Each medium waits in the page as text until a round needs it.

use memory_match_game::Finding;
use memory_match_game::records::digits;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAudioElement, HtmlImageElement};

use crate::PLAYS_LESSONS;
use crate::dom::{attribute, by_id, callback, create, find_all, set_attribute};

#[derive(Default)]
pub struct Media {
    /// Held so that the browser keeps this round's pictures loaded.
    pictures: Vec<HtmlImageElement>,
    clip: Option<HtmlAudioElement>,
    /// The number of the medium that the clip holds.
    playing: u32,
}

fn load_into(element: &Element, number: &str) {
    set_attribute(element, "src", &by_id(&["m", number].concat()).text_content().unwrap_or_default());
}

pub fn attach_pictures(parent: &Element) {
    if !PLAYS_LESSONS {
        return;
    }
    for picture in find_all(parent, "[data-medium]:not([src])") {
        load_into(&picture, &attribute(&picture, "data-medium"));
    }
}

impl Media {
    pub fn prepare(&mut self, pictures: &[u32]) {
        self.pictures.clear();
        for &number in pictures {
            let picture = create("img");
            load_into(&picture, &digits(number.into()));
            self.pictures.push(picture.unchecked_into());
        }
    }

    pub fn play(&mut self, number: u32) {
        let clip = self.clip.get_or_insert_with(|| {
            let clip = create("audio");
            clip.set_onerror(Some(&callback(|player, _| player.report(Finding::Unplayable(player.media.playing)))));
            clip.unchecked_into()
        });
        self.playing = number;
        load_into(clip, &digits(number.into()));
        // This also rejects when the clip is only cut short.
        if let Ok(playing) = clip.play() {
            crate::promises::ignore_failure(&playing);
        }
    }

    pub fn silence(&mut self) {
        if let Some(clip) = &self.clip {
            drop(clip.pause());
        }
    }
}
