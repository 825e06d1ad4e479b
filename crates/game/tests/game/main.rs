//! The whole game, driven as the page drives it.

mod attempts;
mod corrections;
mod flow;
mod hosts;
mod layers;
mod layout;
mod lessons;
mod links;
mod monkey;
mod perfect_player;
mod pupil;
mod released;
mod returning;
mod saves;
mod skill;
mod strings;
mod tab;
