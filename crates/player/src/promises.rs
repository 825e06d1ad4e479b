//! What the game is told when one of the browser's promises settles.

use js_sys::{Function, Promise};
use memory_match_game::{Event, Finding};
use wasm_bindgen::prelude::*;

use crate::dom::callback;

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
    read: Function,
    persists: Function,
}

thread_local! {
    static CALLBACKS: Callbacks = Callbacks {
        nothing: callback(|_, _| {}),
        copied: callback(|player, _| player.send(Event::Copied(true))),
        not_copied: callback(|player, _| player.send(Event::Copied(false))),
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

pub fn report_if_copied(writing: &Promise) {
    settle(writing, |callbacks| (&callbacks.copied, &callbacks.not_copied));
}

/// A file that cannot be read is imported as an empty one, which the game refuses in words.
pub fn import_when_read(text: &Promise) {
    settle(text, |callbacks| (&callbacks.read, &callbacks.read));
}
