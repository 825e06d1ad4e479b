//! Undo and redo, by keeping whole states. Their rows are shared, so a state is cheap.

use std::collections::VecDeque;

const DEPTH: usize = 200;

pub struct History<State, Topic> {
    past: VecDeque<State>,
    future: Vec<State>,
    topic: Option<Topic>,
    extends: bool,
}

impl<State, Topic: PartialEq> History<State, Topic> {
    pub fn new() -> Self {
        Self { past: VecDeque::new(), future: Vec::new(), topic: None, extends: false }
    }

    /// Keeps `state` before it changes. A run of changes on one topic, such as typing in one field, is one step.
    pub fn record(&mut self, state: impl FnOnce() -> State, topic: Option<Topic>) {
        if !std::mem::take(&mut self.extends) && (topic.is_none() || topic != self.topic) {
            if self.past.len() == DEPTH {
                self.past.pop_front();
            }
            self.past.push_back(state());
        }
        self.topic = topic;
        self.future.clear();
    }

    /// Makes the next change a part of the last step.
    pub fn extend_step(&mut self) {
        self.extends = true;
    }

    pub fn undo(&mut self, state: &mut State) {
        self.future.extend(self.past.pop_back().map(|earlier| std::mem::replace(state, earlier)));
        self.topic = None;
    }

    pub fn redo(&mut self, state: &mut State) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(state, later)));
        self.topic = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
