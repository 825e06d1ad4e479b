//! Changes made by hand: fields and rows.

use std::rc::Rc;

use memory_match_author::config::Preset;
use memory_match_author::deck::Face;
use memory_match_author::notation::bad_formulas;
use memory_match_author::read::unit_name;

use super::{Dialog, Effect, Field, Key, Model, Msg, Source, Tab};
use crate::draft::{Draft, Row};

/// How many blank rows an empty table starts with.
const FIRST_ROWS: usize = 4;

pub fn cell_id(row: usize, side: usize) -> String {
    format!("cell-{row}-{side}")
}

impl Field {
    /// Its value in a draft, as its control shows it.
    pub fn value(self, draft: &Draft) -> String {
        let choices = &draft.choices;
        let value = match self {
            Self::Text { row, side } => draft.face(row, side).map(|face| face.text.clone()),
            Self::Alt { row, side } => draft.face(row, side).map(|face| face.alt.clone()),
            Self::Credit { row, side, kind } => {
                draft.face(row, side).and_then(|face| draft.asset(face, kind)).map(|asset| asset.credit.clone())
            }
            Self::Note(row) => draft.rows.get(row).map(|row| row.set.note.clone()),
            Self::Unit(row) => draft.rows.get(row).map(|row| row.unit.clone()),
            Self::Audience => Some(Preset::nearest(&choices.0).key().into()),
            Self::SideLanguage(side) => Some(draft.language(side).into()),
            Self::Triples => Some((draft.sides() == 3).to_string()),
            Self::Title => Some(draft.about.title.clone()),
            Self::Instructions => Some(draft.about.instructions.clone()),
            Self::Credits => Some(draft.about.credits.join("\n")),
            Self::Theme => Some(choices.text("/theme")),
            Self::GameLanguage => Some(choices.language()),
            Self::PlayMode(mode) => Some(choices.modes("/options/mode").contains(&mode).to_string()),
            Self::OfferMode(mode) => Some(choices.modes("/options/modes").contains(&mode).to_string()),
            Self::Choice(path) => Some(choices.text(path)),
            Self::List
            | Self::Source
            | Self::Reading(_)
            | Self::Language
            | Self::Tab
            | Self::Device
            | Self::Address
            | Self::Results(_)
            | Self::Class(_)
            | Self::Dialog(_) => None,
        };
        value.unwrap_or_default()
    }

    pub(super) fn write(self, draft: &mut Draft, value: String) -> Option<()> {
        let on = value == "true";
        match self {
            Self::Text { row, side } => draft.face_mut(row, side)?.text = value,
            Self::Alt { row, side } => draft.face_mut(row, side)?.alt = value,
            Self::Credit { row, side, kind } => {
                let key = kind.on(draft.face(row, side)?)?.clone();
                Rc::make_mut(&mut draft.media).get_mut(&key)?.credit = value;
            }
            Self::Note(row) => draft.set_mut(row)?.note = value,
            Self::Unit(row) => draft.name_unit(row, &unit_name(&value)),
            Self::Audience => Preset::from_key(&value)?.apply(&mut draft.choices.0),
            Self::SideLanguage(side) => {
                draft
                    .sets_mut()
                    .filter_map(|set| set.faces.get_mut(side))
                    .for_each(|face| face.lang.clone_from(&value));
            }
            Self::Triples => {
                draft.set_sides(if on { 3 } else { 2 });
                draft.prune();
            }
            Self::Title => draft.about.title = value,
            Self::Instructions => draft.about.instructions = value,
            Self::Credits => draft.about.credits = value.split('\n').map(str::to_owned).collect(),
            Self::Theme => draft.choices.set_theme(&value),
            Self::GameLanguage => draft.choices.set_language(&value),
            Self::PlayMode(mode) => draft.choices.play_mode(mode, on),
            Self::OfferMode(mode) => draft.choices.offer_mode(mode, on),
            Self::Choice(path) => draft.choices.set_text(path, &value),
            Self::List
            | Self::Source
            | Self::Reading(_)
            | Self::Language
            | Self::Tab
            | Self::Device
            | Self::Address
            | Self::Results(_)
            | Self::Class(_)
            | Self::Dialog(_) => {}
        }
        Some(())
    }

    fn is_in_rows(self) -> bool {
        use Field::{Alt, Credit, Note, SideLanguage, Text, Triples, Unit};
        matches!(self, Text { .. } | Alt { .. } | Credit { .. } | Note(_) | Unit(_) | SideLanguage(_) | Triples)
    }
}

impl Model {
    /// The draft, for a change to its rows.
    pub(super) fn change_rows(&mut self, topic: Option<Field>) -> &mut Draft {
        (self.cursor, self.captioned_apart) = (None, None);
        self.change(topic);
        self.seal();
        &mut self.state.draft
    }

    pub(super) fn edit(&mut self, field: Field, value: String) {
        if field.value(self.draft()) == value {
            return;
        }
        if let Field::Text { row, side } = field {
            return self.type_text(row, side, value, Some(field));
        }
        let is_switch = matches!(
            field,
            Field::Triples
                | Field::PlayMode(_)
                | Field::OfferMode(_)
                | Field::Choice(_)
                | Field::Theme
                | Field::Audience
        );
        let topic = (!is_switch).then_some(field);
        let mut third_cards = self.draft().rows.iter().filter_map(|row| row.set.faces.get(2));
        let drops_cards = field == Field::Triples && third_cards.any(|face| !face.is_empty());
        let draft = if field.is_in_rows() { self.change_rows(topic) } else { &mut self.change(topic).draft };
        field.write(draft, value);
        if drops_cards {
            self.sources_mut().for_each(Source::drop_third_side);
            self.tell(self.strings.get("thirdRemoved"), vec![("undo", Msg::Undo)]);
        }
    }

    pub(super) fn go_to(&mut self, row: usize, side: usize) {
        if row < self.draft().rows.len() {
            let side = if self.has_one_caption(row) { 0 } else { side };
            self.typed_card = (row, side);
            self.cursor = Some((row, self.cursor == Some((row, true))));
            self.effects.push(Effect::Focus(cell_id(row, side)));
        }
    }

    pub(super) fn add_row(&mut self) {
        let draft = self.change_rows(None);
        let row = draft.rows.len();
        draft.extend_to(if row == 0 { FIRST_ROWS - 1 } else { row });
        self.tab = Tab::Cards;
        self.go_to(row, 0);
    }

    pub(super) fn delete_row(&mut self, row: usize) {
        let is_empty = |row: &Rc<Row>| row.is_blank() && row.set.note.is_empty();
        let Some(was_blank) = self.draft().rows.get(row).map(is_empty) else { return };
        self.change_rows(None);
        self.remove_row(row);
        let draft = &mut self.state.draft;
        draft.prune();
        // The next row takes this one's place, and with it the focus. After the last there is none.
        if draft.rows.len() == row {
            self.effects.push(Effect::Focus(if row == 0 { "list" } else { "add-row" }.into()));
        }
        self.dialog = None;
        if !was_blank {
            self.tell(self.strings.count("deleted", row + 1), vec![("undo", Msg::Undo)]);
        }
    }

    pub(super) fn move_row(&mut self, from: usize, to: usize) {
        if from == to || from.max(to) >= self.draft().rows.len() {
            return;
        }
        self.change_rows(None);
        let (unit, crosses_a_border) =
            (self.draft().rows[to].unit.clone(), self.draft().rows[to].unit != self.draft().rows[from].unit);
        let mut moved = self.remove_row(from);
        if crosses_a_border {
            Rc::make_mut(&mut moved.0).unit = unit;
        }
        self.insert_row(to, moved);
        if self.dialog == Some(Dialog::Row(from)) {
            self.dialog = Some(Dialog::Row(to));
        }
    }

    pub(super) fn key(&mut self, row: usize, side: usize, key: Key) {
        let (rows, sides) = (self.draft().rows.len(), self.draft().sides());
        let is_blank = self.draft().rows.get(row).is_some_and(|row| row.is_blank());
        let above = row.saturating_sub(1);
        match key {
            Key::Next if side + 1 < sides && !self.has_one_caption(row) => self.go_to(row, side + 1),
            Key::Next if row + 1 < rows => self.go_to(row + 1, 0),
            Key::Next if is_blank => {}
            Key::Next => self.add_row(),
            Key::Up => self.go_to(above, side),
            Key::Down => self.go_to(row + 1, side),
            Key::MoveUp | Key::MoveDown => {
                let to = if key == Key::MoveUp { above } else { row + 1 };
                self.move_row(row, to);
                self.go_to(to, side);
            }
            Key::Erase if side > 0 => self.go_to(row, side - 1),
            Key::Erase if is_blank && rows > 1 => {
                self.delete_row(row);
                self.go_to(above, sides - 1);
            }
            Key::Erase => {}
        }
    }

    pub(super) fn go_to_next_problem(&mut self) {
        let after = self.cursor.map_or(0, |(row, _)| row + 1);
        let rows = self.rows_to_mend();
        let Some(&row) = rows.range(after..).chain(&rows).next() else { return };
        let is_at_fault = |face: &Face| face.is_empty() || !bad_formulas(&face.text).is_empty();
        let side = self.draft().rows[row].set.faces.iter().position(is_at_fault);
        (self.tab, self.dialog, self.cursor, self.notice) = (Tab::Cards, None, None, None);
        self.go_to(row, side.unwrap_or(0));
    }

    /// A source that is read again gives its rows the same way round.
    pub(super) fn swap_sides(&mut self) {
        self.change_rows(None).sets_mut().for_each(|set| set.faces.swap(0, 1));
        self.sources_mut().for_each(Source::swap_sides);
    }
}
