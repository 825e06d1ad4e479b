//! How much of the screen a board has.

use memory_match_engine::Rules;

use super::{Context, Switch};
use crate::layout::{Area, Grid, Rect};

const BAR: u32 = 56;
const SEATS: u32 = 40;
const LESSON_TRAY: u32 = 56;
const ANALYSIS_TRAY: u32 = 116;
const LABEL_MARGIN: u32 = 24;
const PHONE_SIDE: u32 = 400;

/// The heights that the board leaves to what stands above and below it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Room {
    pub above: u32,
    pub below: u32,
}

impl Room {
    pub fn for_play(rules: &Rules, context: &Context) -> Self {
        Self { below: if context.is_lesson() { LESSON_TRAY } else { 0 }, ..Self::for_analysis(rules, context) }
    }

    pub fn for_analysis(rules: &Rules, context: &Context) -> Self {
        Self { above: BAR + if rules.seats > 1 { for_the_room(SEATS, context) } else { 0 }, below: ANALYSIS_TRAY }
    }

    /// For square cards. Where they are not, it is squeezed by as much as [`Room::card_boxes`] stretches it.
    pub fn area(self, context: &Context) -> Area {
        let (margin, (width, height)) = (label_margin(context), context.viewport);
        Area {
            width: width.saturating_sub(margin),
            height: height.saturating_sub(self.above + self.below + margin) * 100 / card_height(context),
            // Words, photos, and boards seen from the back of a class want more than symbols at arm's length.
            largest_cell: match &context.bundle.options {
                options if options.teams.is_some() || options.wordless || options.linger => 400,
                _ if margin > 0 || context.is_lesson() => 260,
                _ => 176,
            },
        }
    }

    pub fn card_boxes(self, grid: &Grid, context: &Context) -> Vec<Rect> {
        let margin = label_margin(context) as i32;
        let mut boxes = grid.boxes(self.area(context), margin == 0);
        let stretched = |length: i32| length * card_height(context) as i32 / 100;
        for rect in &mut boxes {
            *rect = Rect { x: rect.x + margin, y: stretched(rect.y) + margin, height: stretched(rect.height), ..*rect };
        }
        boxes
    }
}

fn card_height(context: &Context) -> u32 {
    context.skin.card_height.unwrap_or(100)
}

fn label_margin(context: &Context) -> u32 {
    if context.settings.is_on(Switch::Labels) { for_the_room(LABEL_MARGIN, context) } else { 0 }
}

/// On a projector, what teams must read grows with the screen. The style sheet's `--large` follows the same rule.
fn for_the_room(length: u32, context: &Context) -> u32 {
    let shorter_side = context.viewport.0.min(context.viewport.1);
    if context.is_for_teams() { length * shorter_side.max(PHONE_SIDE) / PHONE_SIDE } else { length }
}
