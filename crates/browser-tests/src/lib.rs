//! Drives the built pages in a real browser.
//!
//! ```text
//! let page = Page::new();
//! page.open(&page.build(&[]), "seed=7&pairs=6");
//! page.start();
//! page.win(Hand::Touch);
//! page.assert_accessible();
//! ```
//!
//! `MEMORY_MATCH_BROWSER` chooses the engine. Every call panics when it fails, and so does a missing browser.

mod board;
mod class;
mod driver;
mod engine;
mod files;
mod game;
mod input;
mod inspect;
mod maker;
mod page;
mod server;

pub use board::Card;
pub use class::{ClassServer, Network};
pub use engine::Engine;
pub use files::{gzip, program, released, repository};
pub use game::{Game, SEED, STOPPED_CLOCK, deal};
pub use input::{Hand, Point, key};
pub use inspect::Rect;
pub use page::{LAPTOP, PHONE, Page, Viewport};
pub use serde_json::{Value, json};
pub use server::Server;
