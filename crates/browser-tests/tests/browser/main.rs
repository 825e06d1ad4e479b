//! The browser tests, in one program so that they share their browsers. One module for each subject.

mod class;
mod faces;
mod game;
mod instruments;
mod maker;
mod publish;
mod released;
mod term;
