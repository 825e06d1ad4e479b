//! Assembles the maker page.

use anyhow::{Result, bail};

use super::finish::Finish;
use super::player::Parts;

pub fn page(_player: &Parts, _finish: Finish) -> Result<String> {
    bail!("there is no maker to build yet")
}
