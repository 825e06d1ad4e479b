//! What a pupil has answered, and what follows from it. It knows no screen, storage or network.

mod attempt;
mod log;
mod marks;

pub use attempt::{Attempt, Response};
pub use log::Log;
pub use marks::Marks;
