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
        whole["themes"] =
            joined([include_str!("../../builtin/themes.json"), include_str!("../../builtin/world-themes.json")]);
        whole["art"] = joined([include_str!("../../builtin/art.json"), include_str!("../../builtin/world-art.json")]);
        whole["worlds"] = parse(include_str!("../../builtin/worlds.json"));
        whole["levels"] = parse(include_str!("../../builtin/levels.json"));
        whole["languages"] =
            LANGUAGES.iter().map(|(tag, file)| (tag.to_string(), parse(file))).collect::<Map<_, _>>().into();
        super::layer::drop_zero_fractions(&mut whole);
        whole
    });
    &WHOLE
}

/// Whether this theme or set of symbols is one that was made for a built-in world.
pub(super) fn is_of_a_world(id: &str) -> bool {
    let mut items = ["themes", "art"].into_iter().filter_map(|list| files()[list].as_array()).flatten();
    id.starts_with("world-") && items.any(|item| item["id"] == id)
}

fn joined(lists: [&str; 2]) -> Value {
    lists.into_iter().flat_map(|list| parse(list).as_array().cloned()).flatten().collect()
}

fn parse(file: &str) -> Value {
    serde_json::from_str(file).expect("a test holds that the built-in files are JSON")
}
