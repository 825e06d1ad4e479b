//! The cards on the table, with the seats and labels around them.

use memory_match_engine::CardState;

use super::{Markup, Node, Region, View, attributes, put};
use crate::context::words::{Key, only_if};
use crate::context::{Context, Room, Switch, phrase};
use crate::layout::{Grid, Rect};
use crate::table::{Front, Scores, Table, column_letters};

/// What to point out on the table.
pub(crate) struct Pointing {
    /// None where no card can be played.
    pub cursor: Option<usize>,
    pub suggested: Option<usize>,
    /// Whether cards that have been seen show faintly through their backs.
    pub recalls: bool,
}

impl View {
    pub(crate) fn lay(&mut self, table: &Table, room: Room, pointing: &Pointing, context: &Context) {
        let (boxes, fronts) = (table.boxes(room, context), table.fronts(context));
        self.cards =
            (0..boxes.len()).map(|slot| card(table, slot, &boxes[slot], fronts[slot], pointing, context)).collect();
        self.fill(Region::Seats, context, &|page| page.seats(&table.scores()));
        if context.settings.is_on(Switch::Labels) {
            self.fill(Region::Labels, context, &|page| {
                labels(page, &table.grid, &room.card_boxes(&table.grid, context))
            });
        }
    }
}

impl Markup<'_> {
    /// Each seat has a number as well as a colour, and its cards carry the same number.
    pub fn seats(&mut self, scores: &Scores) {
        if scores.points.len() < 2 {
            return;
        }
        put!(self, "<ul class=seats>");
        for (team, points) in (0..).zip(&scores.points) {
            let stands_out = scores.turn.map_or(scores.is_leading(team), |turn| turn == team);
            let name = scores.name(team, self.context);
            put!(self, "<li data-seat=$ aria-current=$><bdi>$</bdi> <b>$</b>", team + 1, stands_out, name, *points);
        }
        put!(self, "</ul>");
    }
}

fn card(table: &Table, slot: usize, rect: &Rect, front: Front, pointing: &Pointing, context: &Context) -> Node {
    let (round, rules, words) = (&table.round, table.round.rules(), &context.words);
    let (state, is_picked) = (round.state(slot), round.is_picked(slot));
    let (is_down, is_matched) = (state == CardState::Down, state == CardState::Matched);
    let is_recalled = pointing.recalls && is_down && round.was_seen(slot);
    let shows_front = !is_down || is_recalled;
    let side = round.cards()[slot].side + 1;
    let owner = round.owner(slot).filter(|_| rules.seats > 1);

    let label = words.join(
        ", ",
        &[
            &table.place_name(slot, context),
            &if shows_front { front.spoken_name(context) } else { "" },
            only_if(is_down && rules.side_backs, &phrase::SIDE.with(&[&side])),
            only_if(is_matched, &Key("matched")),
            &owner.map(|seat| table.team_name(seat, context)).unwrap_or_default(),
        ],
    );
    let class = words.join(
        " ",
        &[
            only_if(is_picked && rules.face_up, &"picked"),
            only_if(is_picked && round.is_showing_miss(), &"missed"),
            only_if(pointing.suggested == Some(slot), &"suggested"),
            only_if(is_recalled, &"recalled"),
            only_if(rules.face_up, &"loose"),
        ],
    );
    let attributes = attributes(
        context,
        &[
            ("data-card", &slot),
            ("data-state", &state_name(state)),
            ("data-face", only_if(!is_down, &front.id())),
            ("data-kind", only_if(!is_down, &front.kind())),
            ("data-side", only_if(rules.side_backs, &side)),
            ("data-seat", only_if(owner.is_some(), &(table.team(owner.unwrap_or(0)) + 1))),
            ("class", &class),
            ("aria-label", &label),
            ("aria-disabled", only_if(is_matched || pointing.cursor.is_none(), &true)),
            ("aria-pressed", only_if(rules.face_up && state == CardState::Up, &is_picked)),
            ("tabindex", &if pointing.cursor == Some(slot) { "0" } else { "-1" }),
            ("style", &placement(rect, slot * 300 / table.cards(), context)),
        ],
    );
    let markup = if shows_front { Markup::written(context, &|page| page.front("face", front)) } else { String::new() };
    Node { attributes, markup }
}

fn state_name(state: CardState) -> &'static str {
    match state {
        CardState::Down => "down",
        CardState::Up => "up",
        CardState::Matched => "matched",
    }
}

/// `delay_ms` staggers the deal.
fn placement(rect: &Rect, delay_ms: usize, context: &Context) -> String {
    let [x, y, size] = [rect.x, rect.y, rect.width].map(|length| length.max(0) as u32);
    Markup::written(context, &|style| put!(style, "--x:$px;--y:$px;--size:$px;--delay:$ms", x, y, size, delay_ms))
}

fn labels(page: &mut Markup, grid: &Grid, boxes: &[Rect]) {
    for (slot, rect) in boxes.iter().enumerate() {
        let ((column, row), style) = (grid.place(slot), placement(rect, 0, page.context));
        if row == 0 {
            put!(page, r#"<b class=column style="$">$</b>"#, style, column_letters(column));
        }
        if column == 0 {
            put!(page, r#"<b style="$">$</b>"#, style, row + 1);
        }
    }
}
