//! Text into and out of the page: the clipboard, save files, and the answer to whether saves will last.

use js_sys::{Array, Function, Promise};
use memory_match_game::{Event, Finding};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlInputElement, Url};

use crate::Player;
use crate::dom::{callback, create, set_attribute, window};

#[wasm_bindgen]
extern "C" {
    /// A promise, with a `then` that takes the long-lived functions that [`callback`] makes.
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, done: &Function, failed: &Function);
}

struct Callbacks {
    nothing: Function,
    copied: Function,
    not_copied: Function,
    chosen: Function,
    read: Function,
    persists: Function,
}

thread_local! {
    static CALLBACKS: Callbacks = Callbacks {
        nothing: callback(|_, _| {}),
        copied: callback(|player, _| player.send(Event::Copied(true))),
        not_copied: callback(|player, _| player.send(Event::Copied(false))),
        chosen: callback(|_, event| read_chosen(event.unchecked_ref())),
        read: callback(|player, text| player.send(Event::Imported(&text.as_string().unwrap_or_default()))),
        persists: callback(|player, is_granted| {
            if *is_granted == JsValue::TRUE {
                player.report(Finding::Persistent);
            }
        }),
    };
}

fn settle(promise: &Promise, choose: fn(&Callbacks) -> (&Function, &Function)) {
    CALLBACKS.with(|callbacks| {
        let (done, failed) = choose(callbacks);
        promise.unchecked_ref::<Thenable>().then(done, failed);
    });
}

pub fn ignore_failure(promise: &Promise) {
    settle(promise, |callbacks| (&callbacks.nothing, &callbacks.nothing));
}

pub fn report_if_persistent(answer: &Promise) {
    settle(answer, |callbacks| (&callbacks.persists, &callbacks.nothing));
}

impl Player {
    pub fn copy(&mut self, text: &str) {
        let clipboard = window().navigator().clipboard();
        if clipboard.is_undefined() {
            return self.send(Event::Copied(false));
        }
        settle(&clipboard.write_text(text), |callbacks| (&callbacks.copied, &callbacks.not_copied));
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
    CALLBACKS.with(|callbacks| chooser.set_onchange(Some(&callbacks.chosen)));
    chooser.click();
}

fn read_chosen(event: &web_sys::Event) {
    let chooser: HtmlInputElement = event.target().unwrap_throw().unchecked_into();
    if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
        settle(&file.text(), |callbacks| (&callbacks.read, &callbacks.read));
    }
    // Lets the same file be chosen again.
    chooser.set_value("");
}
