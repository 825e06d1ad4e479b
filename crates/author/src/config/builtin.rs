//! The files under `builtin/`, joined into one configuration with the options' defaults.

use std::sync::LazyLock;

use memory_match_game::config::Options;
use serde_json::{Map, Value, json};

macro_rules! languages {
    ($($tag:literal)*) => { &[$(($tag, include_str!(concat!("../../builtin/strings/", $tag, ".json")))),*] };
}

const LANGUAGES: &[(&str, &str)] = languages!("en" "es" "fr" "de" "pt" "it" "ru" "tr" "ja" "zh" "hi" "ar");

pub(super) fn files() -> &'static Value {
    static WHOLE: LazyLock<Value> = LazyLock::new(|| {
        let mut whole = parse(include_str!("../../builtin/config.json"));
        whole["options"] = json!(Options::default());
        whole["themes"] = parse(include_str!("../../builtin/themes.json"));
        whole["art"] = parse(include_str!("../../builtin/art.json"));
        whole["levels"] = parse(include_str!("../../builtin/levels.json"));
        whole["languages"] =
            LANGUAGES.iter().map(|(tag, file)| (tag.to_string(), parse(file))).collect::<Map<_, _>>().into();
        super::layer::drop_zero_fractions(&mut whole);
        whole
    });
    &WHOLE
}

fn parse(file: &str) -> Value {
    serde_json::from_str(file).expect("a test holds that the built-in files are JSON")
}
