//! Copying text, on plain HTTP too.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

use super::{document, send, window};
use crate::model::Msg;

pub fn copy(text: String) {
    let clipboard = window().navigator().clipboard();
    // It has to happen within the click.
    let by_selection = !clipboard.is_object() && copy_selected(&text).unwrap_or(false);
    spawn_local(async move {
        let copied = by_selection || clipboard.is_object() && JsFuture::from(clipboard.write_text(&text)).await.is_ok();
        send(if copied { Msg::Copied } else { Msg::Refused("copyRefused") });
    });
}

/// The old way, which needs no secure address.
fn copy_selected(text: &str) -> Result<bool, JsValue> {
    let (document, focused) = (document(), document().active_element());
    let area: HtmlTextAreaElement = document.create_element("textarea")?.unchecked_into();
    area.set_class_name("unseen");
    area.set_read_only(true);
    area.set_value(text);
    // All that is outside an open dialog is inert.
    let holder = document.query_selector("dialog")?.or(document.query_selector(".messages")?).ok_or(JsValue::NULL)?;
    holder.append_child(&area)?;
    area.select();
    let copied = document.unchecked_into::<HtmlDocument>().exec_command("copy");
    area.remove();
    focused.map(|focused| focused.unchecked_into::<HtmlElement>().focus());
    copied
}
