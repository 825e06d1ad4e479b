//! One row in full: each face's text, picture and sound, the note, and its place in the table.

use super::controls::{button, chooser, enabled, file_input, hint, icon_button};
use super::icons::Icon;
use crate::draft::Kind;
use crate::html::{Behaviour, Element, el};
use crate::model::{Capture, Field, Model, Msg, Slot};

pub fn content(model: &Model, row: usize) -> Element {
    if let Some(capture) = model.capture {
        return capturing(model, capture);
    }
    let (strings, draft) = (&model.strings, model.draft());
    let mover = |picture, key, to: usize| {
        enabled(icon_button(picture, strings.get(key), Msg::Move { from: row, to }), to < draft.rows.len())
    };
    let place = [mover(Icon::Up, "moveUp", row.wrapping_sub(1)), mover(Icon::Down, "moveDown", row + 1)];
    el("div", "stack").children([
        el("div", "columns").children((0..draft.sides()).map(|side| face(model, row, side))),
        model.line_field("note", Field::Note(row)),
        el("div", "line spread")
            .children([el("div", "line").children(place), button(None, strings.get("done"), Msg::Close).class("main")]),
    ])
}

fn face(model: &Model, row: usize, side: usize) -> Element {
    let (strings, slot) = (&model.strings, Slot::Face { row, side });
    let asset = |kind| model.draft().asset(model.draft().face(row, side)?, kind);
    // A face may name a file that is missing.
    let named = |kind: Kind| kind.on(model.draft().face(row, side)?);
    let (picture, sound) = (asset(Kind::Picture), asset(Kind::Sound));
    let sources = |kind, (accept, pick, picture), (take, device), remove| {
        el("div", "line ways")
            .child(chooser(picture, strings.get(pick), file_input().attr("accept", accept), Some(slot)))
            .child(button(Some(device), strings.get(take), Msg::StartCapture(slot, kind)).attr("data-action", take))
            .maybe(named(kind).map(|_| icon_button(Icon::Bin, strings.get(remove), Msg::Detach(slot, kind))))
    };
    let credit = |key, kind| asset(kind).map(|_| model.line_field(key, Field::Credit { row, side, kind }));
    let alt = Field::Alt { row, side };
    let shown = match picture {
        Some(asset) => el("img", "picture").attr("data-blob", &asset.blob).attr("alt", alt.value(model.draft())),
        // It takes the focus when clicked, so that a paste lands on this face.
        None => hint(strings.get("dropPicture")).class("picture").attr("tabindex", -1),
    };
    el("section", "stack box")
        .attr("aria-label", model.side_name(side))
        .attr("data-side", side)
        .on(Behaviour::Files(Some(slot)))
        .children([
            el("h3", "").text(model.side_name(side)),
            model.lines_field("text", Field::Text { row, side }),
            shown,
        ])
        .child(sources(Kind::Picture, ("image/*", "picture", Icon::Picture), ("camera", Icon::Camera), "removePicture"))
        .maybe(sound.map(|asset| el("audio", "").attr("controls", "").attr("data-blob", &asset.blob)))
        .child(sources(Kind::Sound, ("audio/*", "sound", Icon::Sound), ("record", Icon::Microphone), "removeSound"))
        .maybe(picture.or(sound).map(|_| model.line_field("alt", alt)))
        .maybe(credit("pictureCredit", Kind::Picture))
        .maybe(credit("soundCredit", Kind::Sound))
}

fn capturing(model: &Model, Capture { kind, running, .. }: Capture) -> Element {
    let strings = &model.strings;
    let (finish, device) = if kind == Kind::Picture { ("takePhoto", Icon::Camera) } else { ("stop", Icon::Microphone) };
    let status = match kind {
        _ if !running => strings.get("allowDevice"),
        Kind::Sound => strings.get("recording"),
        Kind::Picture => String::new(),
    };
    let viewfinder = el("video", "").attr("id", "viewfinder").attr("autoplay", "").attr("playsinline", "");
    let finish = button(Some(device), strings.get(finish), Msg::FinishCapture).class("main").attr("id", "capture");
    el("div", "stack capture")
        .attr("id", "capturing")
        .maybe((kind == Kind::Picture).then_some(viewfinder))
        .child(
            el("p", if running && kind == Kind::Sound { "recording" } else { "" }).attr("role", "status").text(status),
        )
        .child(
            el("div", "line")
                .children([enabled(finish, running), button(None, strings.get("cancel"), Msg::CancelCapture)]),
        )
}
