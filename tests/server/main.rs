//! The class server as the command runs it, over real sockets on loopback. Its pupils play the real game, without a browser.

mod device;
mod host;
mod keeping;
mod lessons;
mod racing;
mod teacher;
mod trust;

/// Twelve pairs, `q0` with `a0` and so on, changed by `change`.
fn list(change: impl Fn(String) -> String) -> String {
    change((0..12).map(|number| format!("q{number},a{number}\n")).collect())
}
