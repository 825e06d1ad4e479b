//! The maker without a browser: messages go in, jobs run on the spot, and the view is read as text.

mod classes;
mod concerns;
mod editing;
mod formulas;
mod handing_out;
mod keeping;
mod library;
mod monkey;
mod packs;
mod pasting;
mod photos;
mod pictures;
mod reading;
mod released;
mod rereading;
mod results;
mod safety;
mod stand_in;
mod strings;
mod units;
