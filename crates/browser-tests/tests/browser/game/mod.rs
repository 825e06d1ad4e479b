//! The game, as a player meets it.

mod access;
mod arrival;
mod audiences;
mod celebrations;
mod classic;
mod fields;
mod gamepad;
mod hearing;
mod hosting_page;
mod keyboard;
mod layout;
mod legibility;
mod lesson;
mod modes;
mod monkey;
mod opponents;
mod pointer;
mod review;
mod saves;
mod skins;
mod slips;
mod sound;
mod term;

use harness::{SEED, deal};

/// Where each pair lies on a board of this size.
fn pairs(count: u8) -> Vec<Vec<usize>> {
    deal(count, 2, SEED)
}
