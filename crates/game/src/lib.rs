//! Memory Match without a browser: events go in, and a view comes out.

pub mod bundle;
pub mod config;
pub mod lesson;
pub mod modes;

/// The `<body>` that a built page starts with: the start screen, painted before any script runs.
pub fn first_paint(_bundle: &bundle::Bundle) -> String {
    String::new()
}
