//! Text into and out of the page: the clipboard and save files.

use js_sys::{Array, Function};
use memory_match_game::Event;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlInputElement, Url};

use crate::Player;
use crate::dom::{callback, create, set_attribute, window};
use crate::promises::{import_when_read, report_if_copied};

thread_local! {
    static ON_CHOSEN: Function = callback(|_, event| read_chosen(event.unchecked_ref()));
}

impl Player {
    pub fn copy(&mut self, text: &str) {
        let clipboard = window().navigator().clipboard();
        if clipboard.is_undefined() {
            return self.send(Event::Copied(false));
        }
        report_if_copied(&clipboard.write_text(text));
    }
}

pub fn download(text: &str) {
    let file = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    if let Ok(address) = file.and_then(|file| Url::create_object_url_with_blob(&file)) {
        let link = create("a");
        set_attribute(&link, "href", &address);
        set_attribute(&link, "download", "memory-match-save.txt");
        link.click();
    }
}

pub fn choose_file() {
    let chooser = crate::dom::by_id("file");
    ON_CHOSEN.with(|on_chosen| chooser.set_onchange(Some(on_chosen)));
    chooser.click();
}

fn read_chosen(event: &web_sys::Event) {
    let chooser: HtmlInputElement = event.target().unwrap_throw().unchecked_into();
    if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
        import_when_read(&file.text());
    }
    // Lets the same file be chosen again.
    chooser.set_value("");
}
