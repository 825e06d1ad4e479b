//! Configuration files. One that is accepted must give a start screen.

#![no_main]

use std::sync::LazyLock;

use memory_match_author::config::Config;
use memory_match_author::pack;

static BUILTIN: LazyLock<Config> = LazyLock::new(Config::builtin);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(config) = BUILTIN.with_file(bytes, &|name| Err(format!("no {name}"))) {
        memory_match_game::first_paint(&pack::bundle(&config, None));
    }
});
