//! The browser's Back goes back one screen. Its history has an entry for each screen above the menu, whose state is its
//! depth. Those of screens that were left by a button stay until Back passes over them, since removing one takes time.

use memory_match_game::Event;

use crate::Player;
use crate::dom::{is_framed, window};

pub struct History {
    /// Of the current entry.
    depth: usize,
    /// None in a frame, whose history is that of the page around it.
    address: Option<String>,
}

fn entry_depth() -> usize {
    window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}

impl History {
    pub fn new() -> Self {
        Self { depth: entry_depth(), address: window().location().href().ok().filter(|_| !is_framed()) }
    }

    pub fn reach(&mut self, depth: usize) {
        while self.address.is_some() && self.depth < depth {
            self.depth += 1;
            drop(window().history().and_then(|history| history.push_state(&(self.depth as u32).into(), "")));
        }
    }
}

impl Player {
    pub fn follow_history(&mut self) {
        let (before, depth) = (self.history.depth, entry_depth());
        self.history.depth = depth;
        // Another address is another game, for which the page is loaded again.
        if depth >= before || self.history.address != window().location().href().ok() {
            return;
        }
        if self.app.depth() > 0 {
            self.send(Event::Action("back", ""));
        } else {
            drop(window().history().and_then(|history| history.go_with_delta(-1 - depth as i32)));
        }
    }
}
