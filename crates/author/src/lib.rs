//! Reads what teachers have and packs it into games. Bytes in, bytes out: no file system and no
//! network, so the command line and the browser's maker share all of it.

pub mod class;
pub mod classroom;
pub mod concern;
pub mod config;
pub mod deck;
pub mod deck_json;
pub mod encode;
pub mod examples;
mod excerpt;
pub mod export;
pub mod limits;
pub mod media;
pub mod notation;
pub mod pack;
pub mod problem;
pub mod read;
mod script;
pub mod source;
pub mod validate;
