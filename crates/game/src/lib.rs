//! Memory Match without a browser: [`Event`]s go into the [`App`], and a [`View`] and [`Effect`]s come out.

// Each layer uses only those above it here, and a test holds them to that.

mod keyed;

pub mod countdown;
pub mod date;
pub mod hyphens;
pub mod layout;
pub mod modes;
mod qr;
pub mod records;
pub mod tap_guard;
pub mod typeset;

pub mod options;

pub mod address;
pub mod config;
mod rules;
pub mod skin;
mod version_1;

pub mod bundle;
mod event;
mod host;
pub mod link;

mod context;
mod input;
mod table;
mod view;

mod activity;
mod shell;

mod arcade;
pub mod lesson;

mod app;

pub use app::{App, first_paint, first_paint_in_class, first_paint_of};
pub use event::{Effect, Event, Finding, Launch};
pub use host::{Host, NoHost, PREVIEW_FRAME};
pub use view::{Attributes, Node, Region, View};
