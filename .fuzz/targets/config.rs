//! Configuration files. One that is accepted must give a start screen, and reopen as it is.

#![no_main]

use std::sync::LazyLock;

use memory_match_author::config::Config;
use memory_match_author::pack;
use memory_match_fuzz::drawings;

static BUILTIN: LazyLock<Config> = LazyLock::new(Config::builtin);

const NAMES_A_FILE: &[u8] = br#"{ "themes": [{ "id": "dusk", "back": "back.svg" }] }"#;

fn check(file: &[u8], picture: &[u8]) {
    if let Ok(config) = BUILTIN.with_file(file, &|_| Ok(picture.to_vec())) {
        memory_match_game::first_paint(&pack::bundle(&config, None));
        assert_eq!(Config::new(config.changes().clone()).unwrap().changes(), config.changes());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes, b"<g/>");
    check(NAMES_A_FILE, bytes);
    drawings(bytes).iter().for_each(|drawing| check(NAMES_A_FILE, drawing.as_bytes()));
});
