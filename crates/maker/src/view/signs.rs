//! The formula buttons, and the switch that shows them.

use super::controls::icon_button;
use super::icons::Icon;
use crate::html::{Behaviour, Element, el};
use crate::model::{Model, Msg};
use crate::signs::Sign;

pub fn switch(model: &Model) -> Element {
    icon_button(Icon::Root, model.strings.get("signs"), Msg::ToggleSigns)
        .attr("aria-pressed", model.shows_signs)
        .attr("data-action", "signs")
        .attr("data-keeps-focus", "")
}

/// They follow the card's field, and are one stop for the Tab key.
pub fn bar(model: &Model, row: usize, side: usize) -> Element {
    let key = |sign: Sign| {
        let name = model.strings.get(sign.key());
        let shown = match sign {
            Sign::Squared | Sign::LowTwo => format!("x{}", sign.character()),
            _ => sign.character().into(),
        };
        el("button", "button")
            .attr("aria-label", format!("{name}, {shown}"))
            .attr("title", name)
            .attr("data-sign", sign.key())
            .attr_if(sign != Sign::ALL[0], "tabindex", -1)
            .on(Behaviour::Click(Msg::Insert { row, side, sign, selection: 0..0 }))
            .text(shown)
    };
    el("div", "signs")
        .attr("role", "toolbar")
        .attr("dir", "ltr")
        .attr("aria-label", model.strings.get("signs"))
        .attr("data-keeps-focus", "")
        .children(Sign::ALL.map(key))
}
