//! The things that fill the screen. Each owns its state, its view and its save, and knows none of the others.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod pages;
pub(crate) mod question;

use crate::context::{Context, Room};
use crate::input::{Change, Input, Screen};
use crate::modes::Modes;
use crate::table::Table;
use crate::view::{Markup, View};

pub(crate) trait Activity {
    fn screen(&self) -> Screen;

    /// Only the activity on top is given input.
    fn handle(&mut self, _input: Input, _context: &mut Context) -> Flow {
        Flow::Pass
    }

    fn follow(&mut self, _change: Change, _context: &mut Context) {}

    /// How long until it next needs time to pass.
    fn next_wake_ms(&self, _context: &Context) -> Option<u32> {
        None
    }

    /// Whether a round's clock is running.
    fn is_in_play(&self) -> bool {
        false
    }

    /// False while it ignores the player. The host is still obeyed.
    fn takes_input(&self) -> bool {
        true
    }

    /// Whether another tab has gone on from here. It is asked when the save has changed.
    fn is_outdated(&self, _context: &Context) -> bool {
        false
    }

    /// The screen over the menu that leaving it leads to.
    fn came_from(&self) -> Option<Screen> {
        None
    }

    /// The id of the theme that it and the screens over it have, which is empty for the player's own.
    fn theme<'a>(&'a self, _context: &'a Context) -> Option<&'a str> {
        None
    }

    /// What is on the sheet that covers the table.
    fn panel(&self, _page: &mut Markup) {}

    /// Draws the table, if it has one, and says how much room that leaves.
    fn draw_table(&self, _view: &mut View, _context: &Context) -> Option<Room> {
        None
    }
}

/// What an activity asks of the shell, once it has seen some input.
pub(crate) enum Flow {
    Stay,
    /// The input means nothing special here.
    Pass,
    /// Puts this in the place of every screen.
    Show(Box<dyn Activity>),
    /// Opens this over the screen, to which Back returns.
    Over(Box<dyn Activity>),
    /// Puts a round in the place of every screen. Before it the host may take a break.
    Deal(Box<dyn Activity>),
    /// To the menu, with this screen open over it.
    Home(Option<Screen>),
    /// Begins afresh, as Play does, but in the company that these modes had.
    Start(Modes),
    /// The records in play have been changed for another player's, or for none.
    OtherSave,
    Analyse(Box<Table>),
    /// Opens a friend's code or link.
    Watch(String),
    /// Deals the board of this finished round, to be played against it.
    Challenge(Box<Table>),
    AskForReward,
}
