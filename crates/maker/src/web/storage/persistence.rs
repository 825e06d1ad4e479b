//! The browser's promise not to delete what is stored.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Promise;

use crate::model::Msg;
use crate::web::send;

// A page that came over plain HTTP has neither.
#[wasm_bindgen(js_namespace = ["navigator", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch)]
    fn persisted() -> Result<Promise, JsValue>;
}

async fn is_yes(question: Result<Promise, JsValue>) -> bool {
    let Ok(answer) = question else { return false };
    JsFuture::from(answer).await == Ok(JsValue::TRUE)
}

pub async fn is_promised() -> bool {
    is_yes(persisted()).await
}

pub fn ask() {
    spawn_local(async {
        if is_yes(persist()).await {
            send(Msg::Persistent);
        }
    });
}
