//! The built-in levels and limits, played by simulated people. `--nocapture` prints their results.

mod levels;
mod limits;
mod player;

use memory_match_game::config::{Scoring, Timings};

fn builtin_pace() -> (Timings, Scoring) {
    let config: serde_json::Value = serde_json::from_str(include_str!("../../builtin/config.json")).unwrap();
    let timings = serde_json::from_value(config["timings"].clone()).unwrap();
    (timings, serde_json::from_value(config["scoring"].clone()).unwrap())
}
