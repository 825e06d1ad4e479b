//! The maker: a page that turns a list into a game, with the command line's own reading and packing code.
//!
//! Messages go into the [`model`], which answers with effects, and the [`view`] describes the page. Anything slow is
//! one of the [`jobs`], which run in a worker. Only `web` knows the browser, so the rest is tested natively.

pub mod choices;
pub mod draft;
mod explain;
mod framing;
mod history;
pub mod html;
pub mod jobs;
mod language;
pub mod model;
pub mod packs;
mod pictures;
#[cfg(any(target_arch = "wasm32", test))]
mod recording;
pub mod scan;
pub mod share;
pub mod signs;
pub mod strings;
pub mod view;
#[cfg(target_arch = "wasm32")]
mod web;
