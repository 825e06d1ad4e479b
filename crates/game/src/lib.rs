//! Memory Match without a browser: [`Event`]s go into the [`App`], and a [`View`] and [`Effect`]s come out.

mod action;
pub mod address;
mod app;
pub mod bundle;
pub mod config;
mod event;
mod host;
pub mod layout;
pub mod lesson;
pub mod link;
pub mod modes;
mod progress;
pub mod records;
mod setting;
mod sitting;
mod store;
mod view;
mod words;

pub use app::{App, Launch};
pub use event::{Effect, Event};
pub use host::{Host, NoHost};
pub use view::{Attributes, Node, Region, View, first_paint};
