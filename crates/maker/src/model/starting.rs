//! From a starter pack's choices to a draft.

use std::rc::Rc;

use super::provenance::Work;
use super::set_aside::Cause;
use super::{Dialog, Effect, Model, Msg, PackChoice, State, Tab};
use crate::draft::{About, Draft, Row};
use crate::language::Language;
use crate::packs::{LAST_TABLE, Pack, Recipe};

impl Model {
    pub(super) fn open_pack(&mut self, pack: Pack) {
        self.recipe = Some(Recipe::new(pack, self.strings.tag));
    }

    pub(super) fn choose_for_pack(&mut self, choice: PackChoice, value: &str) {
        let Some(recipe) = &mut self.recipe else { return };
        match choice {
            PackChoice::Language => recipe.language = Language::of(value).unwrap_or(recipe.language),
            PackChoice::BySight => recipe.is_by_sight = value == "true",
            PackChoice::Size => recipe.size = value.parse().unwrap_or(recipe.size),
            PackChoice::Table(table @ 1..=LAST_TABLE) if value == "true" => drop(recipe.tables.insert(table)),
            PackChoice::Table(table) => drop(recipe.tables.remove(&table)),
        }
    }

    /// Like a file, a pack takes the place of the pairs and leaves the look and the rules.
    pub(super) fn start_pack(&mut self) {
        let Some(recipe) = self.recipe.as_ref().filter(|_| matches!(self.dialog, Some(Dialog::Pack(_)))) else {
            return;
        };
        let title = self.strings.in_language(recipe.language.tag).get(recipe.pack.key());
        let draft = Draft {
            about: About { title, credits: recipe.credits(), ..About::default() },
            rows: recipe.sets().into_iter().map(|set| Rc::new(Row::from(set))).collect(),
            choices: self.draft().choices.without_lesson_id(),
            ..Draft::default()
        };
        if draft.rows.is_empty() {
            return;
        }
        let had_a_list = !self.state.source.input.text.trim().is_empty();
        self.change(None);
        if self.give_way(Work { state: State { draft, ..State::default() }, ..Work::default() }, Cause::File)
            || had_a_list
        {
            self.tell(self.strings.get("replaced"), vec![("undo", Msg::Undo)]);
        }
        (self.tab, self.dialog, self.cursor) = (Tab::Cards, None, None);
        self.effects.extend([Effect::Focus("pairs-title".into()), Effect::RevealPreview]);
    }
}
