//! The player's parts and the maker page, as the build script gathered them.

pub const PLAYER_WASM_GZ: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/parts/player.wasm.gz"));
pub const PLAYER_JS: &str = include_str!(concat!(env!("OUT_DIR"), "/parts/player.js"));
pub const PLAYER_CSS: &str = include_str!(concat!(env!("OUT_DIR"), "/parts/player.css"));
pub const PLAYER_NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/parts/notices.txt"));
pub const MAKER_PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/maker.html"));
