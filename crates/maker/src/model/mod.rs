//! Everything that the maker knows and decides, without a browser.

mod editing;
mod message;
mod source;
mod work;

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use editing::cell_id;
pub use message::{Dialog, Effect, Field, Guess, Key, Msg, Slot, Tab};
pub use source::{OTHER, Source, escaped};
pub use work::{Preview, Task};

use crate::draft::{Draft, Kind, Verdict};
use crate::history::History;
use crate::share::{self, Shared};
use crate::strings::{Locale, Strings};

/// What undo brings back, and a reload too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub draft: Draft,
    pub source: Source,
}

/// What is stored, as versioned JSON.
#[derive(Debug, Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    #[serde(flatten)]
    pub state: State,
    language: Option<String>,
    address: Option<String>,
}

impl Saved {
    const VERSION: u32 = 1;

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a draft is plain data")
    }

    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|saved: &Self| saved.version == Self::VERSION)
    }
}

/// A message that floats over the page until the next change.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub failed: bool,
    /// The key of a button's label, and what it does.
    pub actions: Vec<(&'static str, Msg)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub slot: Slot,
    pub kind: Kind,
    pub running: bool,
}

pub struct Model {
    pub state: State,
    pub verdict: Verdict,
    pub strings: Strings,
    pub stored: bool,
    pub notice: Option<Notice>,
    pub dialog: Option<Dialog>,
    pub capture: Option<Capture>,
    pub tab: Tab,
    pub shows_laptop: bool,
    /// The groups of rows that are on the screen, or nearly.
    pub near: BTreeSet<usize>,
    /// The row that was last gone to, and whether it is being typed in.
    pub cursor: Option<(usize, bool)>,
    pub preview: Preview,
    pub shared: Option<Shared>,
    pub running: Option<Task>,
    pub progress: Option<(usize, usize)>,

    history: History<State, Field>,
    queue: VecDeque<Task>,
    is_worker_dead: bool,
    /// The task that is having its second try.
    crashed_on: Option<Task>,
    /// The draft that a file has just replaced.
    replaced: Option<Draft>,
    /// Whether one of the files that were given together is already on its card.
    is_attaching: bool,
    chosen_language: Option<String>,
    typed_address: Option<String>,
    hosted_game: Option<String>,
    changed: bool,
    effects: Vec<Effect>,
}

impl Model {
    /// `languages` are the user's, the favourite first. `address` is the page's own.
    pub fn new(locale: Rc<dyn Locale>, languages: &[String], address: &str, saved: Option<Saved>) -> Self {
        let (mut state, chosen_language, typed_address) =
            saved.map(|saved| (saved.state, saved.language, saved.address)).unwrap_or_default();
        // The browser no longer lets us open the files of an earlier visit.
        if !state.source.input.files.is_empty() {
            state.source = Source::default();
        }
        Self {
            verdict: state.draft.judge(),
            state,
            strings: Strings::new(locale, chosen_language.iter().chain(languages)),
            stored: true,
            notice: None,
            dialog: None,
            capture: None,
            tab: Tab::Cards,
            shows_laptop: false,
            near: BTreeSet::from([0]),
            cursor: None,
            preview: Preview::default(),
            shared: None,
            running: None,
            progress: None,
            history: History::new(),
            queue: VecDeque::new(),
            is_worker_dead: false,
            crashed_on: None,
            replaced: None,
            is_attaching: false,
            chosen_language,
            typed_address,
            hosted_game: share::game_beside(address),
            changed: false,
            effects: Vec::new(),
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.state.draft
    }

    pub fn saved(&self) -> Saved {
        let (language, address) = (self.chosen_language.clone(), self.typed_address.clone());
        Saved { version: Saved::VERSION, state: self.state.clone(), language, address }
    }

    pub fn would_lose_work(&self) -> bool {
        !self.stored && !self.draft().rows.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Where share links lead, as the user sees it.
    pub fn address(&self) -> &str {
        self.typed_address.as_ref().or(self.hosted_game.as_ref()).map_or("", String::as_str)
    }

    pub fn update(&mut self, message: Msg) -> Vec<Effect> {
        self.apply(message);
        if std::mem::take(&mut self.changed) {
            self.verdict = self.draft().judge();
            self.preview.outdate();
            self.effects.push(Effect::Changed);
            if matches!(self.dialog, Some(Dialog::Row(row)) if row >= self.draft().rows.len()) {
                self.dialog = None;
            }
            self.refresh_link();
        }
        self.start_next_task();
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, message: Msg) {
        match message {
            Msg::Set(field, value) => self.set(field, value),
            Msg::Paste(text) => self.paste(text),
            Msg::PasteCells { row, side, text } => self.paste_cells(row, side, text),
            Msg::Files(slot, files) => match slot.or_else(|| self.open_slot()) {
                Some(slot) => self.attach_files(slot, files),
                None => self.import(files),
            },
            Msg::Example(index) => self.open_example(index),
            Msg::KeepBoth => self.keep_both(),
            Msg::New => {
                *self.change(None) = State::default();
                self.tab = Tab::Cards;
                self.tell(self.strings.get("cleared"), vec![("undo", Msg::Undo)]);
                self.effects.push(Effect::Focus("list".into()));
            }
            Msg::AddRow => self.add_row(),
            Msg::DeleteRow(row) => self.delete_row(row),
            Msg::Move { from, to } => self.move_row(from, to),
            Msg::SwapSides => self.change_rows(None).sets_mut().for_each(|set| set.faces.swap(0, 1)),
            Msg::Key { row, side, key } => self.key(row, side, key),
            Msg::Detach(slot, kind) => self.detach(slot, kind),
            Msg::Undo => self.travel(History::undo),
            Msg::Redo => self.travel(History::redo),
            Msg::NextProblem => self.go_to_next_problem(),
            Msg::Near(group, true) => drop(self.near.insert(group)),
            Msg::Near(group, false) => drop(self.near.remove(&group)),
            Msg::StartCapture(slot, kind) => {
                self.capture = Some(Capture { slot, kind, running: false });
                self.effects.extend([Effect::StartCapture(slot, kind), Effect::Focus("capture".into())]);
            }
            Msg::Capturing => self.capture.iter_mut().for_each(|capture| capture.running = true),
            Msg::FinishCapture => {
                self.effects.push(Effect::FinishCapture);
                self.end_capture();
            }
            Msg::CancelCapture => self.end_capture(),
            Msg::Open(dialog) => {
                (self.dialog, self.notice) = (Some(dialog), None);
                self.refresh_link();
            }
            Msg::Close => (self.dialog, self.capture, self.notice) = (None, None, None),
            Msg::Download(export) => self.queue(Task::Export(export)),
            Msg::Copy(text) => self.effects.push(Effect::Copy(text)),
            Msg::Copied => self.tell(self.strings.get("copied"), Vec::new()),
            Msg::Dismiss => self.notice = None,
            Msg::Refused(key) => {
                self.end_capture();
                self.fail(self.strings.get(key));
            }
            Msg::Rested => self.preview.due = self.preview.outdated,
            Msg::Reply(reply) => self.receive(*reply),
            Msg::Cancel => self.cancel(),
            Msg::Crashed => self.recover(),
            Msg::Stored(stored) => self.stored = stored,
        }
    }

    fn set(&mut self, field: Field, value: String) {
        match field {
            Field::List => self.type_list(value),
            Field::Reading(guess) => self.overrule(guess, value),
            Field::Tab => self.tab = Tab::ALL.into_iter().find(|tab| tab.key() == value).unwrap_or(self.tab),
            Field::Device => self.shows_laptop = value == "laptop",
            Field::Language => {
                self.strings = self.strings.in_language(&value);
                (self.chosen_language, self.notice, self.changed) = (Some(value), None, true);
            }
            Field::Address if value == self.address() => {}
            Field::Address => (self.typed_address, self.changed) = (Some(value), true),
            _ => self.edit(field, value),
        }
    }

    /// The state, to be changed as one step of undo.
    fn change(&mut self, topic: Option<Field>) -> &mut State {
        self.history.record(&self.state, topic);
        (self.changed, self.notice) = (true, None);
        &mut self.state
    }

    fn travel(&mut self, step: fn(&mut History<State, Field>, &mut State)) {
        step(&mut self.history, &mut self.state);
        (self.changed, self.notice, self.cursor) = (true, None, None);
    }

    fn end_capture(&mut self) {
        if self.capture.take().is_some() {
            self.effects.push(Effect::Focus("dialog-title".into()));
        }
    }

    fn tell(&mut self, text: String, actions: Vec<(&'static str, Msg)>) {
        self.notice = Some(Notice { text, failed: false, actions });
    }

    fn fail(&mut self, text: String) {
        self.notice = Some(Notice { text, failed: true, actions: Vec::new() });
    }
}
