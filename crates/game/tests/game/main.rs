//! The whole game, driven as the page drives it.

mod attempts;
mod careless;
mod corrections;
mod faces;
mod flow;
mod hosts;
mod imports;
mod layers;
mod layout;
mod lessons;
mod links;
mod monkey;
mod perfect_player;
mod players;
mod pupil;
mod released;
mod returning;
mod saves;
mod skill;
mod strings;
mod tab;
mod tabs;
mod taps;
mod truth;
mod undo;
