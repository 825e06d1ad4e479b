//! What a pupil has answered, and what follows from it. It knows no screen, storage or network.

mod attempt;
#[cfg(feature = "class")]
pub mod class;
pub mod hand_in;
mod log;
mod marks;
mod schedule;
pub mod spelling;

pub use attempt::{Attempt, Response};
pub use log::Log;
pub use marks::Marks;
pub use schedule::{SITTING, Schedule};

pub const SECONDS_A_DAY: u64 = 86_400;
