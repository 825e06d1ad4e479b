//! The maker without a browser: messages go in, jobs run on the spot, and the view is read as text.

mod desk;
mod editing;
mod handing_out;
mod reading;
mod strings;
