//! The players and the maker page, as the build script gathered them.

use memory_match_author::pack::{Player, Players};

macro_rules! player {
    ($name:literal) => {
        Player {
            wasm_gz: include_bytes!(concat!(env!("OUT_DIR"), "/parts/", $name, ".wasm.gz")),
            js: include_str!(concat!(env!("OUT_DIR"), "/parts/", $name, ".js")),
            css: include_str!(concat!(env!("OUT_DIR"), "/parts/", $name, ".css")),
            notices: include_str!(concat!(env!("OUT_DIR"), "/parts/notices.txt")),
        }
    };
}

pub static PLAYERS: Players = Players { full: player!("player"), arcade: player!("arcade"), lesson: player!("lesson") };
pub static CLASS_PLAYER: Player = player!("class");
pub const MAKER_PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/maker.html"));
