//! How lists become units, and how a row comes to be in one.

use std::collections::HashMap;
use std::rc::Rc;

use memory_match_author::read::{Options, shown_sheets, unit_name};

use super::rereading::Placed;
use super::{Effect, Model, Msg, Source, Tab, Task};
use crate::draft::Draft;
use crate::jobs::{AsUnit, Input, Upload};

/// The value of the sheet that stands for all of them. No sheet's name may hold it.
pub const ALL_SHEETS: &str = "*";

impl Source {
    /// Gives the rows that have just been read their units, where they name none.
    pub(super) fn name_units(&self, read: &mut Draft) {
        let Some(AsUnit { name, is_named, .. }) = &self.input.as_unit else { return };
        let title = std::mem::take(&mut read.about.title);
        let name = unit_name(if *is_named || title.is_empty() { name } else { &title });
        read.rows.iter_mut().filter(|row| row.unit.is_empty()).for_each(|row| Rc::make_mut(row).unit.clone_from(&name));
    }
}

/// A source that is read again leaves its rows in the units that they were put in by hand.
pub(super) fn keep_units(source: u32, before: &[Placed], after: &mut [Placed]) {
    let is_ours = |(_, origin): &Placed| origin.is_some_and(|origin| origin.source == source);
    let ours = || before.iter().filter(|placed| is_ours(placed)).map(|(row, _)| row);
    let by_card =
        HashMap::<_, _>::from_iter(ours().flat_map(|row| row.set.faces.iter().map(|face| (face.label(), &row.unit))));
    let by_set = HashMap::<_, _>::from_iter(ours().map(|row| (&row.set, &row.unit)));
    let mut above = ours().next().map(|row| row.unit.clone()).unwrap_or_default();
    for (row, _) in after.iter_mut().filter(|placed| is_ours(placed)) {
        let alike = || row.set.faces.iter().find_map(|face| by_card.get(face.label())).filter(|_| row.unit.is_empty());
        let known = by_set.get(&row.set).or_else(alike).map(|unit| (*unit).clone()).filter(|unit| !unit.is_empty());
        above = known.or_else(|| Some(row.unit.clone()).filter(|own| !own.is_empty())).unwrap_or(above);
        if row.unit != above {
            Rc::make_mut(row).unit.clone_from(&above);
        }
    }
}

impl Model {
    /// "Unit 3", or the first such name that is free.
    fn next_unit_name(&self) -> String {
        let units = self.draft().units();
        let taken = units.names();
        (taken.len() + 1..)
            .map(|number| self.strings.count("unitNumber", number))
            .find(|name| !taken.contains(&name.as_str()))
            .unwrap_or_default()
    }

    /// What a list becomes that is added now: a unit of its own if the game has units, and else just more rows.
    pub(super) fn as_next_unit(&self) -> Option<AsUnit> {
        let rows = &self.draft().rows;
        // Add a unit has left a blank row for it.
        let waiting = rows.last().filter(|last| rows.iter().all(|row| row.unit != last.unit || row.is_blank()));
        let name = || waiting.map_or_else(|| self.next_unit_name(), |row| row.unit.clone());
        self.draft().has_units().then(|| AsUnit { name: name(), ..AsUnit::default() })
    }

    /// The pairs so far become the first unit, if there is none.
    fn make_first_unit(&mut self) {
        if !self.draft().has_units() {
            let title = unit_name(&self.draft().about.title);
            let name = if title.is_empty() { self.next_unit_name() } else { title };
            self.state.draft.name_unit(0, &name);
        }
    }

    pub(super) fn add_unit(&mut self) {
        self.change_rows(None);
        self.drop_last_blank_rows();
        self.make_first_unit();
        let (name, row) = (self.next_unit_name(), self.draft().rows.len());
        self.state.draft.extend_to(row);
        self.state.draft.name_unit(row, &name);
        self.tab = Tab::Cards;
        self.go_to(row, 0);
        self.tell(self.strings.get("unitAdded"), Vec::new());
    }

    /// Takes back the import that has just replaced the pairs, and adds it after them.
    pub(super) fn keep_as_units(&mut self) {
        let Some(input) = self.replacing.take() else { return };
        self.apply(Msg::Undo);
        self.change_rows(None);
        self.make_first_unit();
        self.queue(Task::Import(input));
        self.effects.push(Effect::Focus("pairs-title".into()));
    }

    /// `lists` are paths among the `files`, or else each file is a list.
    pub(super) fn import_each(&mut self, mut files: Vec<Upload>, lists: Vec<String>) {
        let unit =
            |files, list| Input { files, as_unit: Some(AsUnit { list, ..AsUnit::default() }), ..Input::default() };
        // Week 2 comes before week 10.
        files.sort_by_cached_key(|file| {
            (file.path.replace(|it: char| it.is_ascii_digit(), ""), file.path.len(), file.path.clone())
        });
        let inputs = match lists.is_empty() {
            true => Vec::from_iter(files.iter().map(|file| unit(vec![file.clone()], String::new()))),
            false => lists.into_iter().map(|list| unit(files.clone(), list)).collect(),
        };
        inputs.into_iter().for_each(|input| self.queue(Task::Import(input)));
    }

    /// The workbook on show gives its first sheet's rows, and each of the others is added.
    pub(super) fn import_sheets(&mut self) {
        let Some(source) = self.shown_source().cloned() else { return };
        let Some(assumed) = &source.assumed else { return };
        self.change_rows(None);
        let own = assumed.sheet.clone().unwrap_or_default();
        for (row, origin) in self.state.draft.rows.iter_mut().zip(&self.provenance.origins) {
            if row.unit.is_empty() && origin.is_some_and(|origin| origin.source == source.id) {
                Rc::make_mut(row).unit = unit_name(&own);
            }
        }
        let taken = self.draft().units();
        for sheet in shown_sheets(&assumed.sheets, &source.concerns).iter().filter(|sheet| **sheet != own) {
            let options = Options { sheet: Some(sheet.clone()), ..Options::default() };
            if !taken.names().contains(&unit_name(sheet).as_str()) {
                self.queue(Task::Import(Input {
                    options,
                    as_unit: Some(AsUnit::called(sheet)),
                    ..source.input.clone()
                }));
            }
        }
    }

    /// Takes out the unit that a corrected list is about to be again, and says whether there was one.
    pub(super) fn drop_unit_like(&mut self, read: &Draft) -> bool {
        let (units, draft) = (read.units(), self.draft());
        let [name] = units.names()[..] else { return false };
        let rows = draft.units().sets(name);
        let is_its_correction = draft.only(&rows).is_akin_to(read);
        rows.into_iter().rev().filter(|_| is_its_correction).for_each(|row| drop(self.remove_row(row)));
        is_its_correction
    }
}
