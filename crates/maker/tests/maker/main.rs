//! The maker without a browser: messages go in, jobs run on the spot, and the view is read as text.

mod editing;
mod handing_out;
mod keeping;
mod monkey;
mod pasting;
mod reading;
mod released;
mod rereading;
mod stand_in;
mod strings;
