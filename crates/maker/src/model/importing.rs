//! Files and examples coming in, and what has been read of them becoming rows.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use memory_match_author::deck::Face;
use memory_match_author::examples::EXAMPLES;
use memory_match_author::problem::excerpt;
use memory_match_author::read::{Format, is_link};

use super::provenance::Work;
use super::rereading::{Outcome, Rereading};
use super::set_aside::Cause;
use super::source::file_name;
use super::units::keep_units;
use super::{Effect, Model, Msg, Notice, Slot, Source, State, Tab, Task};
use crate::draft::{About, Draft};
use crate::jobs::{AsUnit, Input, Read, Upload};

impl Model {
    pub(super) fn import(&mut self, files: Vec<Upload>) {
        if files.is_empty() || self.supply(&files) {
            return;
        }
        if files.len() > 1 && files.iter().all(|file| !file.is_no_list() && !file.path.contains('/')) {
            return self.import_each(files, Vec::new());
        }
        let mut input = Input { files, ..Input::default() };
        input.options.names =
            input.is_loose_media() && self.sources().any(|it| it.is_loose_media() && it.input.options.names);
        self.queue(Task::Import(input));
    }

    /// Gives pictures and sounds to the rows that name them. False if none does.
    fn supply(&mut self, files: &[Upload]) -> bool {
        if !files.iter().all(Upload::is_no_list) {
            return false;
        }
        let by_name = HashMap::<_, _>::from_iter(files.iter().map(|file| (file_name(&file.path), file)));
        let wants_them = |source: &Source| source.missing.iter().any(|name| by_name.contains_key(name));
        if self.sources().any(wants_them) {
            self.change(None);
            for source in self.sources_mut().filter(|source| wants_them(source)) {
                source.input.files.extend_from_slice(files);
                source.unread = true;
            }
            self.tell_of_unnamed(files);
            return true;
        }
        // Their list can no longer be read.
        let (draft, mut aimed) = (self.draft(), Vec::new());
        for (row, side) in (0..draft.rows.len()).flat_map(|row| (0..draft.sides()).map(move |side| (row, side))) {
            let missing = draft.rows[row].set.faces[side].media().filter(|key| !draft.media.contains_key(*key));
            let given = missing.filter_map(|key| by_name.get(&file_name(key)));
            aimed.extend(given.map(|&file| (Slot::Face { row, side }, file.clone())));
        }
        (!aimed.is_empty()).then(|| self.attach_all(aimed)).is_some()
    }

    /// A whole folder is often dropped for the few pictures that a list lacks.
    fn tell_of_unnamed(&mut self, files: &[Upload]) {
        let on_cards = self.draft().rows.iter().flat_map(|row| &row.set.faces).flat_map(Face::media);
        let lacked = self.sources().flat_map(|source| source.missing.iter().cloned());
        let named = HashSet::<_>::from_iter(on_cards.map(|key| file_name(key)).chain(lacked));
        let unnamed = files.iter().filter(|file| file.is_medium && !named.contains(&file_name(&file.path)));
        let loose = Vec::from_iter(unnamed.map(|file| Upload { path: file.name().into(), ..file.clone() }));
        if !loose.is_empty() {
            let names = excerpt(&Vec::from_iter(loose.iter().map(Upload::name)).join(", "), 60);
            self.tell(
                self.strings.fill("unnamedFiles", &[("name", &names)]),
                vec![("addThem", Msg::Files(None, loose))],
            );
        }
    }

    pub(super) fn open_example(&mut self, index: usize) {
        self.queue(Task::Import(Input { text: EXAMPLES[index].json.into(), ..Input::default() }));
    }

    /// Loose pictures and sounds join the rows. In a game with units, a list is one more. Anything else is a deck of
    /// its own, and takes their place.
    pub(super) fn finish_import(&mut self, mut input: Input, read: Read) {
        // Their list may have been still on its way when they were dropped.
        if input.is_loose_media() && self.supply(&input.files) {
            return;
        }
        if read.draft.rows.is_empty() {
            let reason = read.notes.first().map(|note| self.strings.note(note));
            return self
                .fail(self.strings.about_file(input.name(), reason.unwrap_or_else(|| self.strings.get("noPairs"))));
        }
        let is_a_link = is_link(&input.text);
        let mut twins = self.library.others.iter().filter(|game| *game.draft() == read.draft);
        if let Some(key) = twins.next().filter(|_| is_a_link).map(|game| game.entry.key.clone()) {
            return self.open_game(&key);
        }
        // Neither an example's text nor a link is for the box.
        input.text.clear();
        let is_fileless = input.files.is_empty();
        let is_loose_media = read.assumed.format == Format::Folder && input.is_loose_media();
        let is_one_list = !is_fileless && read.assumed.format != Format::Game && read.draft.units().names().len() < 2;
        let is_next_unit = self.draft().has_units() && (is_one_list || input.as_unit.is_some()) && !is_loose_media;
        // Results belong to their lesson, so another lesson does not take its place.
        let has_results = !self.library.current.results.codes.is_empty() && !self.draft().is_akin_to(&read.draft);
        let notice = if is_a_link || has_results && !is_next_unit && !is_loose_media {
            self.begin_game(Draft::default());
            self.notice.take()
        } else if is_next_unit {
            input.as_unit = input.as_unit.or_else(|| self.as_next_unit());
            self.make_room_for_unit(&input, &read)
        } else {
            self.change(None);
            self.drop_last_blank_rows();
            let may_be_a_unit = is_one_list && input.as_unit.is_none();
            (!is_loose_media).then(|| self.make_way(&read.draft, may_be_a_unit.then_some(&input))).flatten()
        };
        if is_loose_media {
            input.as_unit =
                self.draft().rows.last().filter(|row| !row.unit.is_empty()).map(|row| AsUnit::called(&row.unit));
        }
        self.begin_source(Source { input, ..Source::default() });
        self.adopt(self.state.source.id, read);
        if is_fileless {
            (self.state.source, self.provenance) = Default::default();
            self.effects.push(Effect::Focus("pairs-title".into()));
        }
        (self.tab, self.dialog, self.notice) = (Tab::Cards, None, notice.or(self.notice.take()));
    }

    fn make_room_for_unit(&mut self, input: &Input, read: &Read) -> Option<Notice> {
        // Of several lists that came together, one may just have been refused.
        let refusal = self.notice.take().filter(|notice| notice.failed);
        self.change_rows(None);
        self.drop_last_blank_rows();
        let mut named = read.draft.clone();
        Source { input: input.clone(), ..Source::default() }.name_units(&mut named);
        let key = if self.drop_unit_like(&named) { "unitReplaced" } else { "addedAsUnit" };
        let name = named.rows.first().map_or("", |row| &row.unit);
        self.tell(self.strings.fill(key, &[("name", name)]), vec![("undo", Msg::Undo)]);
        refusal.or(self.notice.take())
    }

    /// Sets the pairs aside for a new deck. A corrected edition is still the same lesson.
    fn make_way(&mut self, new: &Draft, as_unit: Option<&Input>) -> Option<Notice> {
        let (choices, is_akin) = (&self.draft().choices, self.draft().is_akin_to(new));
        let draft =
            Draft { choices: if is_akin { choices.clone() } else { choices.without_lesson_id() }, ..Draft::default() };
        let empty = Work { state: State { draft, ..State::default() }, ..Work::default() };
        self.replacing = as_unit.filter(|_| !is_akin).cloned();
        let actions =
            [("undo", Msg::Undo)].into_iter().chain(self.replacing.as_ref().map(|_| ("keepAsUnits", Msg::KeepAsUnits)));
        let notice = Notice { text: self.strings.get("replaced"), failed: false, actions: actions.collect() };
        self.give_way(empty, Cause::File).then_some(notice)
    }

    /// Puts what was read in the place of a source's rows.
    pub(super) fn adopt(&mut self, id: u32, mut read: Read) {
        let (State { draft, source: latest }, provenance) = (&mut self.state, &mut self.provenance);
        let Some(source) = provenance.shelved.iter_mut().chain([latest]).find(|source| source.id == id) else { return };
        self.photos.originals.extend(source.use_prepared_media(&read.draft));
        source.name_units(&mut read.draft);
        draft.about.follow(&source.about, &read.draft.about);
        if read.has_choices && source.assumed.is_none() {
            draft.choices = read.draft.choices.clone();
        }
        if source.is_swapped {
            read.draft.sets_mut().filter(|set| set.faces.len() > 1).for_each(|set| set.faces.swap(0, 1));
        }
        let has_own_third_side = draft.sides() == 3 && source.base.iter().all(|set| set.faces.len() < 3);
        provenance.origins.resize(draft.rows.len(), None);
        let table = Vec::from_iter(draft.rows.iter().cloned().zip(provenance.origins.iter().copied()));
        let is_same_table = source.assumed.as_ref().is_some_and(|assumed| assumed.sheet == read.assumed.sheet);
        source.about = read.draft.about.clone();
        let new = draft.take_in(read.draft);

        let rereading =
            Rereading { source: id, old: &source.base, old_count: source.row_count, new: &new, is_same_table };
        let languages = rereading.languages(&table);
        let before = if source.first_row.is_none() { table.clone() } else { Vec::new() };
        let Outcome { mut table, leftovers, has_lost_edits } = rereading.apply(table);
        if !before.is_empty() {
            keep_units(id, &before, &mut table);
        }
        for (row, _) in table.iter_mut().filter(|(_, origin)| origin.is_some_and(|origin| origin.source == id)) {
            for (side, (tag, overrules)) in languages.iter().enumerate().take(row.set.faces.len()) {
                if *overrules || !tag.is_empty() && row.set.faces[side].lang.is_empty() {
                    Rc::make_mut(row).set.faces[side].lang.clone_from(tag);
                }
            }
        }
        (draft.rows, provenance.origins) = table.into_iter().unzip();
        let has_third_card = draft.rows.iter().filter_map(|row| row.set.faces.get(2)).any(|face| !face.is_empty());
        draft.set_sides(if has_own_third_side || has_third_card { 3 } else { 2 });
        draft.prune();

        let first_row = provenance.origins.iter().position(|origin| origin.is_some_and(|it| it.source == id));
        (source.assumed, source.notes, source.first_row) = (Some(read.assumed), read.notes, first_row);
        (source.concerns, source.columns) = (read.concerns, read.columns);
        (source.failure, source.unread, source.is_given_up) = (None, false, false);
        source.remember(&new, leftovers);
        (self.changed, self.cursor) = (true, None);
        if has_lost_edits {
            self.tell(self.strings.get("editsDropped"), vec![("undo", Msg::Undo)]);
        }
    }
}

impl About {
    /// Takes what a source now says of itself in the place of what it said, but never of what the user wrote.
    fn follow(&mut self, old: &Self, new: &Self) {
        for (own, old, new) in
            [(&mut self.title, &old.title, &new.title), (&mut self.instructions, &old.instructions, &new.instructions)]
        {
            if own.is_empty() || own == old && !new.is_empty() {
                own.clone_from(new);
            }
        }
        self.credits.retain(|credit| !old.credits.contains(credit) && !new.credits.contains(credit));
        self.credits.extend(new.credits.iter().cloned());
    }
}
