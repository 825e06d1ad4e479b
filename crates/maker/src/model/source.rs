//! Where rows come from: the list in its box, or files. Until the table is changed by hand, the last rows follow
//! their source, and are read again whenever the list or a guess changes.

use memory_match_author::examples::EXAMPLES;
use memory_match_author::media::MediaError;
use memory_match_author::problem::{Fault, Problem};
use memory_match_author::read::Assumed;
use serde::{Deserialize, Serialize};

use super::{Effect, Field, Guess, Model, Msg, State, Tab, Task};
use crate::draft::{About, Draft};
use crate::jobs::{Failure, Input, Read, Upload};

/// The value of the separator that the user spells out.
pub const OTHER: &str = "other";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub input: Input,
    /// Where its rows start. With none, it no longer has any rows.
    pub first_row: Option<usize>,
    /// Whether the input has changed since it was read.
    pub unread: bool,
    pub assumed: Option<Assumed>,
    pub notes: Vec<Problem>,
    pub failure: Option<Failure>,
    /// Whether the user spells out the separators.
    pub spelt_out: bool,
    /// Whether reading it ended the worker.
    #[serde(default)]
    pub(super) is_given_up: bool,
    /// What the input said of itself. Reading it again replaces that, but never what the user wrote.
    about: About,
}

/// A separator as it is typed in a one-line field.
pub fn escaped(separator: &str) -> String {
    separator.replace('\n', "\\n").replace('\t', "\\t")
}

fn unescaped(typed: &str) -> String {
    typed.replace("\\n", "\n").replace("\\t", "\t")
}

impl Source {
    pub(super) fn seal(&mut self) {
        self.first_row = None;
        // A list that has not become rows yet stays in its box.
        if !self.unread && self.failure.is_none() && !self.is_given_up {
            self.input.text.clear();
        }
    }

    fn overrule(&mut self, guess: Guess, value: String) {
        let options = &mut self.input.options;
        let given = Some(value.clone()).filter(|value| !value.is_empty());
        match guess {
            Guess::Separator if value == OTHER => self.spelt_out = true,
            Guess::Separator => {
                (options.separator, options.row_separator, self.spelt_out) = (Some(unescaped(&value)), None, false);
            }
            Guess::OtherSeparator => options.separator = given.as_deref().map(unescaped),
            Guess::RowSeparator => options.row_separator = given.as_deref().map(unescaped),
            Guess::Header => options.header = Some(value == "true"),
            Guess::Sheet => options.sheet = given,
            Guess::Encoding => options.encoding = given,
            Guess::Names => options.names = value == "true",
            Guess::NoteColumn => options.note_column = Some(value),
            Guess::Column(side) => {
                let mut columns: Vec<_> = (0..3).map(|side| self.column(side)).collect();
                // Choosing the other side's column swaps the two.
                if let Some(other) = columns.iter().position(|column| *column == value && given.is_some()) {
                    columns.swap(side, other);
                }
                columns[side] = value;
                columns.retain(|column| !column.is_empty());
                self.input.options.columns = columns;
            }
        }
        if matches!(guess, Guess::Separator | Guess::OtherSeparator | Guess::RowSeparator | Guess::Sheet) {
            (self.input.options.columns, self.input.options.note_column) = (Vec::new(), None);
        }
    }

    /// The columns that fill a side, as the reader takes them: `2`, or `2+3`.
    pub fn column(&self, side: usize) -> String {
        let columns = self.assumed.iter().flat_map(|assumed| &assumed.columns);
        columns
            .filter(|column| column.face == Some(side))
            .map(|column| column.number.to_string())
            .collect::<Vec<_>>()
            .join("+")
    }
}

impl State {
    /// Puts what was read in the place of the source's rows.
    pub(super) fn adopt(&mut self, read: Read) {
        let Self { draft, source } = self;
        draft.rows.truncate(*source.first_row.get_or_insert(draft.rows.len()));
        draft.prune();
        let (own, old, new) = (&mut draft.about, &source.about, &read.draft.about);
        follow(&mut own.title, &old.title, &new.title);
        follow(&mut own.instructions, &old.instructions, &new.instructions);
        own.credits.retain(|credit| !old.credits.contains(credit) && !new.credits.contains(credit));
        own.credits.extend(new.credits.iter().cloned());
        (source.about, source.is_given_up) = (new.clone(), false);
        if read.has_choices {
            draft.choices = read.draft.choices.clone();
        }
        draft.append(read.draft);
        (source.assumed, source.notes, source.failure, source.unread) = (Some(read.assumed), read.notes, None, false);
    }

    fn lacks_files(&self) -> bool {
        let remarks =
            self.draft.rows.iter().skip(self.source.first_row.unwrap_or(usize::MAX)).flat_map(|row| &row.remarks);
        self.source.first_row.is_some()
            && remarks.chain(self.source.notes.iter().map(|note| &note.fault)).any(|fault| {
                matches!(fault, Fault::File { error, .. } | Fault::FileLeftOut { error, .. } if *error == MediaError::Missing)
            })
    }
}

fn follow(own: &mut String, old: &str, new: &str) {
    if own.is_empty() || own == old {
        *own = new.into();
    }
}

impl Model {
    pub(super) fn type_list(&mut self, text: String) {
        if text == self.state.source.input.text {
            return;
        }
        let source = &mut self.change(Some(Field::List)).source;
        if source.input.text.is_empty() {
            // Unless the box has only just been emptied, this is a new list, and it goes below the rows there are.
            let first_row = source.first_row.filter(|_| source.unread && source.input.files.is_empty());
            *source = Source { first_row, ..Source::default() };
        }
        if text.is_empty() {
            source.input.files.clear();
        }
        (source.input.text, source.unread) = (text, true);
    }

    pub(super) fn paste(&mut self, text: String) {
        if self.dialog.is_some() {
            return;
        }
        let draft = self.change_rows(None);
        while draft.rows.pop_if(|row| row.is_blank()).is_some() {}
        self.state.source = Source { input: Input { text, ..Input::default() }, unread: true, ..Source::default() };
        self.tab = Tab::Cards;
        self.effects.push(Effect::Focus("list".into()));
    }

    pub(super) fn overrule(&mut self, guess: Guess, value: String) {
        let mut source = self.state.source.clone();
        source.overrule(guess, value);
        if source != self.state.source {
            self.change(Some(Field::Reading(guess))).source = Source { unread: true, ..source };
        }
    }

    pub(super) fn import(&mut self, files: Vec<Upload>) {
        if files.is_empty() {
            return;
        }
        if files.iter().all(|file| file.is_medium) && self.state.lacks_files() {
            let source = &mut self.change(None).source;
            source.input.files.extend(files);
            source.unread = true;
        } else {
            self.queue(Task::Import(Input { files, ..Input::default() }));
        }
    }

    pub(super) fn open_example(&mut self, index: usize) {
        self.queue(Task::Import(Input { text: EXAMPLES[index].json.into(), ..Input::default() }));
    }

    /// Loose pictures and sounds join the rows. Anything else is a deck of its own, and takes their place.
    pub(super) fn finish_import(&mut self, mut input: Input, read: Read) {
        if read.draft.rows.is_empty() {
            let reason = read.notes.first().map(|note| self.strings.note(note));
            return self
                .fail(self.strings.about_file(input.name(), reason.unwrap_or_else(|| self.strings.get("noPairs"))));
        }
        let joins =
            !input.files.is_empty() && input.files.iter().all(|file| file.is_medium && !file.path.contains('/'));
        let earlier = self.draft().clone();
        let state = self.change(None);
        while state.draft.rows.pop_if(|row| row.is_blank()).is_some() {}
        if !joins {
            state.draft = Draft { choices: earlier.choices.without_lesson_id(), ..Draft::default() };
        }
        // An example's text is not for the box.
        input.text.clear();
        let is_example = input.files.is_empty();
        state.source = Source { input, ..Source::default() };
        state.adopt(read);
        if is_example {
            state.source = Source::default();
            self.effects.push(Effect::Focus("pairs-title".into()));
        }
        (self.tab, self.dialog, self.cursor) = (Tab::Cards, None, None);
        if !joins && earlier.rows.iter().any(|row| !row.is_blank()) {
            self.replaced = Some(earlier);
            self.tell(self.strings.get("replaced"), vec![("keepBoth", Msg::KeepBoth), ("undo", Msg::Undo)]);
        }
    }

    pub(super) fn keep_both(&mut self) {
        let Some(earlier) = self.replaced.take() else { return };
        let State { draft, source } = self.change(None);
        let later = std::mem::replace(draft, earlier);
        source.first_row = source.first_row.map(|_| draft.rows.len());
        draft.about.credits.extend(later.about.credits.iter().cloned());
        draft.append(later);
    }
}
