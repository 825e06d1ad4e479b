//! Storage, the calendar and number formats, as the browser has them.

use js_sys::{Date, JsString, Math, Promise};
use memory_match_game::{Host, PREVIEW_FRAME};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::dom::{is_framed, window};
use crate::promises::report_if_persistent;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type PluralRules;
    #[wasm_bindgen(constructor, catch)]
    fn new(language: &str) -> Result<PluralRules, JsValue>;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: f64) -> String;

    type NumberFormat;
    #[wasm_bindgen(constructor, catch)]
    fn new(language: &str) -> Result<NumberFormat, JsValue>;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, value: f64) -> String;

    type DateTimeFormat;
    #[wasm_bindgen(constructor, catch)]
    fn new(language: &str, options: &JsValue) -> Result<DateTimeFormat, JsValue>;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, ms: f64) -> String;
}

#[wasm_bindgen(js_namespace = ["navigator", "storage"])]
extern "C" {
    /// A page that came over plain HTTP has none.
    #[wasm_bindgen(catch)]
    fn persist() -> Result<Promise, JsValue>;
}

/// `options` are those of `Intl.DateTimeFormat`, as JSON.
#[cfg(feature = "arcade")]
fn date_in_words(language: &str, day: u64, options: &str) -> String {
    let format = js_sys::JSON::parse(options).and_then(|options| DateTimeFormat::new(language, &options));
    format.map(|format| format.format(day as f64 * 864e5)).unwrap_or_default()
}

pub struct Device;

/// In a sandboxed frame, even naming it throws.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

impl Host for Device {
    fn load(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn store(&self, key: &str, value: Option<&str>) -> bool {
        storage().is_some_and(|storage| {
            value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).is_ok()
        })
    }

    fn plural(&self, language: &str, count: f64) -> String {
        PluralRules::new(language).map(|rules| rules.select(count)).unwrap_or_default()
    }

    fn decimal(&self, language: &str, value: f64) -> String {
        // The same digits as the counters beside it, whatever the browser's region prefers.
        let format = NumberFormat::new(&[language, "-u-nu-latn"].concat()).or_else(|_| NumberFormat::new("en"));
        format.map(|format| format.format(value)).unwrap_or_default()
    }

    fn local_seconds(&self) -> u64 {
        let now = Date::new_0();
        (now.get_time() / 1000.0 - now.get_timezone_offset() * 60.0) as u64
    }

    fn random_seed(&self) -> u64 {
        (Math::random() * f64::from(u32::MAX)) as u64
    }

    fn load_for_tab(&self, key: &str) -> Option<String> {
        tab_storage()?.get_item(key).ok()?
    }

    fn store_for_tab(&self, key: &str, value: &str) {
        drop(tab_storage().map(|storage| storage.set_item(key, value)));
    }

    fn ask_to_persist(&self) {
        // The question would come from a site that the player does not know to be on.
        if !is_framed()
            && let Ok(answer) = persist()
        {
            report_if_persistent(&answer);
        }
    }

    fn lower_case(&self, text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }

    fn decomposed(&self, text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    #[cfg(feature = "arcade")]
    fn month_name(&self, language: &str, day: u64) -> String {
        let options =
            r#"{"month":"long","year":"numeric","timeZone":"UTC","calendar":"gregory","numberingSystem":"latn"}"#;
        date_in_words(language, day, options)
    }

    #[cfg(feature = "arcade")]
    fn weekday_letter(&self, language: &str, day: u64) -> String {
        date_in_words(language, day, r#"{"weekday":"narrow","timeZone":"UTC"}"#)
    }

    fn is_a_preview(&self) -> bool {
        window().name().is_ok_and(|name| name == PREVIEW_FRAME)
    }
}
