//! Everything that the maker knows and decides, without a browser.

mod attaching;
mod captions;
mod class;
mod cropping;
mod dialog;
mod editing;
mod flaws;
mod importing;
mod inserting;
mod library;
mod message;
mod pasting;
mod picking;
mod provenance;
mod rereading;
mod results;
mod safety;
mod saved;
mod set_aside;
mod shelving;
mod source;
mod starting;
mod units;
mod work;

use std::collections::{BTreeSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use memory_match_author::read::is_link;
use serde::{Deserialize, Serialize};

pub use class::{Body, ClassDialog, ClassEffect, ClassField, ClassMsg, Cue, Request};
pub use editing::cell_id;
pub use message::{Control, Dialog, Effect, Field, Guess, Key, Msg, PackChoice, ResultsField, Slot, Tab};
pub use saved::Saved;
pub use source::{OTHER, Source, escaped};
pub use units::ALL_SHEETS;
pub use work::{Preview, Task};

use self::attaching::Attaching;
pub(crate) use self::class::{Class, Classroom, Server, private_link};
pub(crate) use self::cropping::Cropping;
use self::cropping::Photos;
use self::flaws::Flaws;
pub(crate) use self::library::Game;
use self::library::Library;
pub(crate) use self::picking::Picking;
use self::provenance::{Provenance, Work};
use self::results::Results;
use self::safety::Safety;
pub(crate) use self::set_aside::{Cause, SetAside};
use crate::draft::{Draft, Kind, Verdict};
use crate::history::History;
use crate::jobs::Input;
use crate::packs::Recipe;
use crate::pictures::Suggestion;
use crate::share::{self, Shared};
use crate::strings::{Locale, Strings};

/// The draft, and the latest list or files that rows were read from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub draft: Draft,
    pub source: Source,
}

/// A message that floats over the page until the next change, or until it has had its time.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub failed: bool,
    /// The key of a button's label, and what it does.
    pub actions: Vec<(&'static str, Msg)>,
}

impl Notice {
    /// Long enough to read it and to act on it. A failure stays until it is closed.
    pub fn lasts_ms(&self) -> Option<u32> {
        let (reading_ms, acting_ms) = (60 * self.text.chars().count() as u32, 4_000 * self.actions.len() as u32);
        (!self.failed).then_some(3_000 + reading_ms + acting_ms)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub slot: Slot,
    pub kind: Kind,
    pub running: bool,
}

/// All that one step of undo brings back.
type Step = (Work, Vec<SetAside>);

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
    /// Tells this visit to the page from every other. A browser must supply it, since wasm has no chance of its own.
    pub visit: u64,

    pub(crate) library: Library,
    pub(crate) results: Results,
    pub(crate) shared_unit: String,
    pub(crate) flaws: Flaws,
    pub(crate) recipe: Option<Recipe>,
    pub(crate) picking: Option<Picking>,
    pub(crate) suggestions: Vec<Suggestion>,
    pub(crate) cropping: Option<Cropping>,
    pub(crate) shows_signs: bool,
    /// The class server that has served the page, if one has.
    pub(crate) server: Option<Server>,
    /// What a teacher's page has in the place of a draft.
    pub(crate) classroom: Option<Classroom>,

    /// The row and side of the card that last had the focus in the table.
    typed_card: (usize, usize),
    /// A row whose copies of a photo are being given captions of their own.
    captioned_apart: Option<usize>,
    /// The last choice of whether a picture picked for a blank row goes on all its cards.
    picks_for_all: bool,
    photos: Photos,
    safety: Safety,
    provenance: Provenance,
    set_aside: Vec<SetAside>,
    history: History<Step, Field>,
    queue: VecDeque<Task>,
    is_worker_dead: bool,
    /// The task that is having its second try.
    crashed_on: Option<Task>,
    attaching: Attaching,
    chosen_language: Option<String>,
    typed_address: Option<String>,
    hosted_game: Option<String>,
    /// The file that has just taken the place of other pairs.
    replacing: Option<Input>,
    /// Those of this visit, for undo.
    deleted_games: Vec<Game>,
    entries_made: u32,
    /// Whether what is to be stored is no change to the game in hand.
    leaves_game_unchanged: bool,
    changed: bool,
    effects: Vec<Effect>,
}

impl Model {
    /// `languages` are the user's, the favourite first. `address` is the page's own.
    pub fn new(locale: Rc<dyn Locale>, languages: &[String], address: &str, saved: Option<Saved>) -> Self {
        let parts = |it: Saved| (it.state, it.provenance, it.set_aside, it.language, it.address, it.library);
        let (state, provenance, set_aside, chosen_language, typed_address, library) =
            saved.map(parts).unwrap_or_default();
        let mut flaws = Flaws::default();
        flaws.follow(&state.draft);
        let mut model = Self {
            flaws,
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
            visit: RandomState::new().hash_one(()),
            library,
            results: Results::default(),
            shared_unit: String::new(),
            recipe: None,
            picking: None,
            suggestions: Vec::new(),
            cropping: None,
            shows_signs: false,
            server: None,
            classroom: None,
            typed_card: (0, 0),
            captioned_apart: None,
            picks_for_all: false,
            photos: Photos::default(),
            safety: Safety::default(),
            provenance,
            set_aside,
            history: History::new(),
            queue: VecDeque::new(),
            is_worker_dead: false,
            crashed_on: None,
            attaching: Attaching::default(),
            chosen_language,
            typed_address,
            hosted_game: share::game_beside(address),
            replacing: None,
            deleted_games: Vec::new(),
            entries_made: 0,
            leaves_game_unchanged: false,
            changed: false,
            effects: Vec::new(),
        };
        model.safety.has_work_to_lose = model.has_work();
        model
    }

    pub fn draft(&self) -> &Draft {
        &self.state.draft
    }

    pub fn saved(&self) -> Saved {
        let (language, address) = (self.chosen_language.clone(), self.typed_address.clone());
        let (Work { state, provenance }, set_aside) = (self.work(), self.set_aside.clone());
        Saved {
            version: Saved::VERSION,
            state,
            language,
            address,
            provenance,
            set_aside,
            library: self.library.clone(),
        }
    }

    pub fn would_lose_work(&self) -> bool {
        self.has_work() && !self.stored
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Says where the plain game is, for a page that was built for a site.
    pub fn set_site(&mut self, address: &str) {
        self.hosted_game = share::game_address(address).or(self.hosted_game.take());
    }

    pub(crate) fn knows_its_site(&self) -> bool {
        self.hosted_game.is_some()
    }

    /// Where share links lead, as the user sees it.
    pub fn address(&self) -> &str {
        self.typed_address.as_ref().or(self.hosted_game.as_ref()).map_or("", String::as_str)
    }

    pub fn update(&mut self, message: Msg) -> Vec<Effect> {
        let rows_before = self.rows_awaiting_files();
        self.apply(message);
        rows_before.iter().for_each(|rows| self.follow_rows(rows));
        if std::mem::take(&mut self.changed) {
            self.verdict = self.draft().judge();
            self.flaws.follow(&self.state.draft);
            self.preview.outdate();
            self.effects.push(Effect::Changed);
            self.follow_draft();
            self.refresh_link();
            self.results.report.take_if(|_| self.classroom.is_none());
            self.refresh_report();
        }
        self.start_next_task();
        if !std::mem::take(&mut self.leaves_game_unchanged) && self.effects.contains(&Effect::Changed) {
            let visit = self.visit();
            self.library.current.stamps.add(&visit);
            self.outdate_backup();
        }
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, message: Msg) {
        match message {
            Msg::Set(field, value) => self.set(field, value),
            Msg::Paste(text) if self.dialog.is_none() && self.tab == Tab::Results => self.paste_codes(text),
            Msg::Class(message) => self.apply_in_class(message),
            Msg::Paste(_) if self.classroom.is_some() => {}
            Msg::Files(_, files) if self.classroom.is_some() => self.queue(Task::Collect(files)),
            Msg::Paste(text) => self.take_text(text, Self::paste),
            Msg::PasteCells { row, side, text } => self.paste_cells(row, side, text, Default::default()),
            Msg::PasteInCard { row, side, text, around } => self.paste_cells(row, side, text, around),
            Msg::FillCells { row, side, text } => self.fill_cells(row, side, &text),
            Msg::Files(slot, files) => match slot.or_else(|| self.open_slot()) {
                Some(slot) => self.attach_files(slot, files),
                None if self.tab == Tab::Results && self.dialog.is_none() => self.queue(Task::Collect(files)),
                None => self.import(files),
            },
            Msg::Example(index) => self.open_example(index),
            Msg::KeepBoth => self.bring_back(self.set_aside.len().wrapping_sub(1)),
            Msg::BringBack(place) => self.bring_back(place),
            Msg::Discard(place) => self.discard(place),
            Msg::New => self.start_afresh(),
            Msg::OpenGame(key) => self.open_game(&key),
            Msg::CopyGame(key) => self.copy_game(&key),
            Msg::DeleteGame(key) => self.delete_game(&key),
            Msg::Undelete(key) => self.undelete(&key),
            Msg::BackUp => self.queue(Task::Backup),
            Msg::DeclineBackup => self.safety.is_declined = true,
            Msg::AddUnit => self.add_unit(),
            Msg::KeepAsUnits => self.keep_as_units(),
            Msg::Scanned(text) => self.scan(text),
            Msg::AddCodes(codes) => self.add_codes(codes),
            Msg::RemoveCodes(codes) => self.remove_codes(codes),
            Msg::DownloadReport => self.download_report(),
            Msg::Print => self.effects.push(Effect::Print),
            Msg::MakeHardest => self.make_hardest(),
            Msg::AddRow => self.add_row(),
            Msg::DeleteRow(row) => self.delete_row(row),
            Msg::Move { from, to } => self.move_row(from, to),
            Msg::SwapSides => self.swap_sides(),
            Msg::Key { row, side, key } => self.key(row, side, key),
            Msg::Detach(slot, kind) => self.detach(slot, kind),
            Msg::Undo => self.travel(History::undo),
            Msg::Redo => self.travel(History::redo),
            Msg::NextProblem => self.go_to_next_problem(),
            Msg::Near(group, true) => drop(self.near.insert(group)),
            Msg::Near(group, false) => drop(self.near.remove(&group)),
            Msg::Entered { row, side } => self.typed_card = (row, side),
            Msg::ToggleSigns => self.toggle_signs(),
            Msg::Insert { row, side, sign, selection } => self.insert(row, side, sign, selection),
            Msg::StartPack => self.start_pack(),
            Msg::OpenPicker { row, side } => self.open_picker(row, side),
            Msg::Pick(picture) => self.pick(picture),
            Msg::AddSuggested => self.add_suggested(),
            Msg::OpenCropper { row, side } => self.open_cropper(row, side),
            Msg::Measured(width, height) => self.reframe(|framing| framing.measure((width, height))),
            Msg::Reframe { by, zoom } => self.reframe(|framing| framing.adjust(by, zoom)),
            Msg::Crop => self.crop(),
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
            Msg::Open(dialog) => self.open(dialog),
            Msg::Back => self.go_back(),
            Msg::Close => self.close(),
            Msg::Download(export) => self.queue(Task::Export(export)),
            Msg::Copy(text) => self.effects.push(Effect::Copy(text)),
            Msg::Copied => self.tell(self.strings.get("copied"), Vec::new()),
            Msg::Dismiss => self.notice = None,
            Msg::Refused(key) => {
                self.end_capture();
                self.dialog.take_if(|dialog| *dialog == Dialog::Scan);
                self.fail(self.strings.get(key));
            }
            Msg::Rested => self.preview.due = self.preview.outdated,
            Msg::Reply(reply) => self.receive(*reply),
            Msg::Cancel => self.cancel(),
            Msg::Crashed => self.recover(),
            Msg::Stored(stored) => {
                self.stored = stored;
                self.ask_to_persist();
            }
            Msg::Persistent => self.safety.is_persistent = true,
        }
    }

    fn set(&mut self, field: Field, value: String) {
        match field {
            Field::List => self.take_text(value, Self::type_list),
            Field::Reading(Guess::Sheet) if value == ALL_SHEETS => self.import_sheets(),
            Field::Reading(guess) => self.overrule(guess, value),
            Field::Source => self.provenance.shown = value.parse().ok(),
            Field::Tab => {
                self.tab = Tab::ALL.into_iter().find(|tab| tab.key() == value).unwrap_or(self.tab);
                self.refresh_report();
            }
            Field::Results(ResultsField::Codes) => self.paste_codes(value),
            Field::Results(field) => {
                let wanted = &mut self.library.current.results;
                *if field == ResultsField::Names { &mut wanted.names } else { &mut wanted.unit } = value;
                self.keep_results();
                self.pass_on(field);
            }
            Field::Class(field) => self.set_in_class(field, value),
            Field::Device => self.shows_laptop = value == "laptop",
            Field::Language => {
                self.strings = self.strings.in_language(&value);
                (self.chosen_language, self.notice, self.changed) = (Some(value), None, true);
                self.note_language();
            }
            Field::Address if value == self.address() => {}
            Field::Address => (self.typed_address, self.changed) = (Some(value), true),
            Field::Dialog(control) => self.adjust(control, value),
            _ => self.edit(field, value),
        }
    }

    /// A share link and result codes are known wherever they are pasted. Any other text is a list.
    fn take_text(&mut self, text: String, as_list: fn(&mut Self, String)) {
        if is_link(&text) {
            self.queue(Task::Import(Input { text, ..Input::default() }));
        } else if !Self::holds_results(&text) {
            as_list(self, text);
        } else if self.draft().rows.is_empty() {
            self.fail(self.strings.get("codesNeedGame"));
        } else {
            self.paste_codes(text);
            self.refresh_report();
        }
    }

    /// The state, to be changed as one step of undo.
    fn change(&mut self, topic: Option<Field>) -> &mut State {
        let (state, provenance, set_aside) = (&self.state, &self.provenance, &self.set_aside);
        self.history
            .record(|| (Work { state: state.clone(), provenance: provenance.clone() }, set_aside.clone()), topic);
        (self.changed, self.notice) = (true, None);
        &mut self.state
    }

    fn travel(&mut self, step: fn(&mut History<Step, Field>, &mut Step)) {
        let mut now = (self.replace_work(Work::default()), std::mem::take(&mut self.set_aside));
        step(&mut self.history, &mut now);
        self.replace_work(now.0);
        self.set_aside = now.1;
        (self.changed, self.notice, self.cursor, self.captioned_apart) = (true, None, None, None);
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
