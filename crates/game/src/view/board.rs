//! The cards.

use memory_match_engine::{CardState, Outcome, Round, Rules};

use super::faces::Drawn;
use super::markup::Markup;
use super::{Node, Region, View};
use crate::app::{App, Screen};
use crate::layout::{Area, Grid, Rect};
use crate::setting::Setting;
use crate::sitting::Sitting;
use crate::words::{Key, Piece, Say, append};

const BAR: u32 = 56;
const SEATS: u32 = 40;
const LESSON_TRAY: u32 = 56;
const REVIEW_TRAY: u32 = 116;
const LABEL_MARGIN: u32 = 24;

/// The heights that the board leaves to what stands above and below it.
#[derive(Default)]
pub(super) struct Room {
    pub above: u32,
    pub below: u32,
}

/// A position, and what to point out on it.
pub(super) struct Board<'a> {
    pub round: &'a Round,
    pub sets: &'a [u32],
    pub grid: Grid,
    pub is_review: bool,
    pub cursor: Option<usize>,
    pub suggested: Option<usize>,
    /// Whether cards that have been seen show faintly through their backs.
    pub recalls: bool,
}

impl App {
    pub(super) fn room(&self, rules: &Rules, is_review: bool) -> Room {
        let lesson_tray = if self.bundle.lesson.is_some() { LESSON_TRAY } else { 0 };
        Room {
            above: BAR + if rules.seats > 1 { SEATS } else { 0 },
            below: if is_review { REVIEW_TRAY } else { lesson_tray },
        }
    }

    pub(crate) fn area(&self, rules: &Rules, is_review: bool) -> Area {
        let (room, has_labels) = (self.room(rules, is_review), self.settings.is_on(Setting::Labels));
        let margin = if has_labels { LABEL_MARGIN } else { 0 };
        Area {
            width: self.viewport.0.saturating_sub(margin),
            height: self.viewport.1.saturating_sub(room.above + room.below + margin),
            // Words, and boards seen from the back of a class, want more than symbols at arm's length.
            largest_cell: if has_labels || self.bundle.lesson.is_some() { 260 } else { 176 },
        }
    }

    pub(crate) fn card_boxes(&self, grid: &Grid, rules: &Rules, is_review: bool) -> Vec<Rect> {
        let has_labels = self.settings.is_on(Setting::Labels);
        let shift = if has_labels { LABEL_MARGIN as i32 } else { 0 };
        let mut boxes = grid.boxes(self.area(rules, is_review), !has_labels);
        boxes.iter_mut().for_each(|rect| (rect.x, rect.y) = (rect.x + shift, rect.y + shift));
        boxes
    }

    pub(crate) fn place_name(&self, grid: &Grid, slot: usize) -> String {
        let (column, row) = grid.place(slot);
        if self.settings.is_on(Setting::Labels) {
            self.words.join("", &[&column_letters(column), &(row + 1)])
        } else {
            self.words.say("place", &[&(row + 1), &(column + 1)])
        }
    }

    pub(super) fn show_sitting(&self, view: &mut View, sitting: &Sitting) {
        let is_playing = self.screen() == Screen::Board && !self.is_paused();
        let (round, sets) = (&sitting.round, &sitting.sets[..]);
        view.cursor = is_playing.then_some(sitting.cursor);
        view.cards_drag = round.rules().face_up;
        let (grid, cursor, suggested) = (sitting.grid, Some(sitting.cursor), sitting.hint);
        self.show_board(view, &Board { round, sets, grid, is_review: false, cursor, suggested, recalls: false });
        view.counters = self.counters(sitting);
        if is_playing {
            self.fill(view, Region::Tools, &|page| self.tools(page));
            self.fill(view, Region::Enlarged, &|page| self.enlarged(page, sitting));
        }
        self.fill(view, Region::Tray, &|page| self.lesson_tray(page, sitting));
    }

    pub(super) fn show_board(&self, view: &mut View, board: &Board) {
        let (round, rules) = (board.round, board.round.rules());
        let boxes = self.card_boxes(&board.grid, rules, board.is_review);
        let faces = self.faces(round, board.sets);
        view.cards =
            boxes.iter().enumerate().map(|(slot, rect)| self.card(board, slot, rect, faces.of(slot))).collect();
        self.fill(view, Region::Seats, &|page| self.seats(page, round));
        if self.settings.is_on(Setting::Labels) {
            self.fill(view, Region::Labels, &|page| labels(page, &board.grid, &boxes));
        }
    }

    fn card(&self, board: &Board, slot: usize, rect: &Rect, drawn: Drawn) -> Node {
        let (round, rules) = (board.round, board.round.rules());
        let state = round.state(slot);
        let is_recalled = board.recalls && state == CardState::Down && round.was_seen(slot);
        let is_picked = round.is_picked(slot);
        let side = if rules.side_backs { round.cards()[slot].side + 1 } else { 0 };
        let owner = round.owner(slot).filter(|_| rules.seats > 1);

        let (mut face, mut label) = (self.markup(), self.place_name(&board.grid, slot));
        let mut describe = |applies: bool, piece: &dyn Piece| {
            if applies {
                append(&mut label, ", ", &piece.text(&self.words));
            }
        };
        if state != CardState::Down || is_recalled {
            face.face("face", drawn);
            describe(true, &drawn.name(&self.words));
        }
        describe(state == CardState::Down && side > 0, &Say("side", &[&side]));
        describe(state == CardState::Matched, &Key("matched"));
        if let Some(seat) = owner {
            describe(true, &self.seat_name(seat, rules.computer.is_some()));
        }

        let mut class = String::new();
        let marks = [
            (is_picked && rules.face_up, "picked"),
            (is_picked && round.is_showing_miss(), "missed"),
            (board.suggested == Some(slot), "suggested"),
            (is_recalled, "recalled"),
            (rules.face_up, "loose"),
        ];
        marks.iter().filter(|(applies, _)| *applies).for_each(|(_, mark)| append(&mut class, " ", mark));
        let only_if = |applies: bool, piece: &dyn Piece| if applies { piece.text(&self.words) } else { String::new() };
        let attributes = self.attributes(&[
            ("data-card", &slot),
            ("data-state", &["down", "up", "matched"][state as usize]),
            ("data-face", &only_if(state != CardState::Down, &drawn.id())),
            ("data-side", &only_if(side > 0, &side)),
            ("data-seat", &only_if(owner.is_some(), &(owner.unwrap_or(0) + 1))),
            ("class", &class),
            ("aria-label", &label),
            ("aria-disabled", &only_if(state == CardState::Matched || board.is_review, &true)),
            ("aria-pressed", &only_if(rules.face_up && state == CardState::Up, &is_picked)),
            ("tabindex", &if board.cursor == Some(slot) { "0" } else { "-1" }),
            ("style", &placement(self.markup(), rect, slot * 300 / board.grid.cards)),
        ]);
        Node { attributes, markup: face.html }
    }

    /// Text too long for its card, shown whole in the half of the screen that the card is not in.
    fn enlarged(&self, page: &mut Markup, sitting: &Sitting) {
        let Some((latest, outcome)) = sitting.latest else { return };
        let round = &sitting.round;
        let just_matched = if let Outcome::Matched { .. } = outcome { round.latest_match() } else { Vec::new() };
        let is_current = |slot: &&usize| round.is_picked(**slot) || just_matched.contains(slot);
        let mut slots = sitting.clipped.iter().filter(is_current).peekable();
        if slots.peek().is_some() {
            let is_low = sitting.grid.place(latest).1 * 2 >= sitting.grid.shape().1;
            page.put("<div class=$><div>", &[&if is_low { "above" } else { "below" }]);
            let faces = self.faces(round, &sitting.sets);
            slots.for_each(|&slot| page.face("chip", faces.of(slot)));
            page.raw("</div>");
            page.button("round", crate::action::Action::Fold, super::icons::CLOSE, "close");
            page.raw("</div>");
        }
    }
}

/// `delay_ms` staggers the deal.
fn placement(mut style: Markup, rect: &Rect, delay_ms: usize) -> String {
    let pixels = |length: i32| length.max(0) as u32;
    style.put(
        "--x:$px;--y:$px;--size:$px;--delay:$ms",
        &[&pixels(rect.x), &pixels(rect.y), &pixels(rect.width), &delay_ms],
    );
    style.html
}

fn labels(page: &mut Markup, grid: &Grid, boxes: &[Rect]) {
    for (slot, rect) in boxes.iter().enumerate() {
        let ((column, row), style) = (grid.place(slot), placement(Markup::new(page.words), rect, 0));
        if row == 0 {
            page.put(r#"<b class=column style="$">$</b>"#, &[&style, &column_letters(column)]);
        }
        if column == 0 {
            page.put(r#"<b style="$">$</b>"#, &[&style, &(row + 1)]);
        }
    }
}

/// A, B … Z, AA, as in a spreadsheet.
fn column_letters(column: usize) -> String {
    let mut letters = if column >= 26 { column_letters(column / 26 - 1) } else { String::new() };
    letters.push(char::from(b'A' + (column % 26) as u8));
    letters
}
