//! One row in full: each face's text, picture and sound, the note, and its place in the table.

use super::controls::{bound, button, checkbox, chooser, enabled, file_input, hint, icon_button, labelled, span};
use super::icons::Icon;
use super::picker::sample;
use super::signs;
use crate::draft::Kind;
use crate::html::{Behaviour, Element, el};
use crate::model::{Capture, Control, Field, Model, Msg, Slot};
use crate::pictures::{has_picture, words_of};

pub fn content(model: &Model, row: usize) -> Element {
    if let Some(capture) = model.capture {
        return capturing(model, capture);
    }
    let (strings, draft) = (&model.strings, model.draft());
    let mover = |picture, key, to: usize| {
        enabled(icon_button(picture, strings.get(key), Msg::Move { from: row, to }), to < draft.rows.len())
    };
    let place = [mover(Icon::Up, "moveUp", row.wrapping_sub(1)), mover(Icon::Down, "moveDown", row + 1)];
    el("div", "stack").maybe(caption(model, row)).children([
        el("div", "columns").children((0..draft.sides()).map(|side| face(model, row, side))),
        el("div", "columns")
            .children([model.line_field("note", Field::Note(row)), model.line_field("unitFromHere", Field::Unit(row))]),
        el("div", "line spread").children([
            el("div", "line").children(place).child(signs::switch(model)),
            button(None, strings.get("done"), Msg::Close).class("main"),
        ]),
    ])
}

/// For a row whose cards all show one photo.
fn caption(model: &Model, row: usize) -> Option<Element> {
    let (faces, is_one) = (&model.draft().rows.get(row)?.set.faces, model.has_one_caption(row));
    let check = checkbox("", Field::Dialog(Control::OneCaption(row)), is_one).attr("data-field", "one-caption");
    let check = el("label", "check").children([check, span("", model.strings.get("oneCaption"))]);
    let caption = el("div", "stack captions").maybe(is_one.then(|| text(model, "caption", row, 0))).child(check);
    faces.iter().all(|face| face.image.is_some() && face.image == faces[0].image).then_some(caption)
}

fn text(model: &Model, key: &str, row: usize, side: usize) -> Element {
    let (field, rows) = (Field::Text { row, side }, if model.has_one_caption(row) { 1 } else { 2 });
    let area = el("textarea", "input").attr("id", model.text_id(row, side)).attr("rows", rows).attr("dir", "auto");
    el("div", "field")
        .child(labelled(model.strings.get(key), bound(area, field, field.value(model.draft()))))
        .maybe(model.shows_signs.then(|| signs::bar(model, row, side)))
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
    let written = model.draft().face(row, side).filter(|face| has_picture(face) && face.image.is_none());
    let shown = match (picture, written.map(|face| face.text.as_str())) {
        (Some(asset), _) => el("img", "picture").attr("data-blob", &asset.blob).attr("alt", alt.value(model.draft())),
        (None, Some(text)) => {
            let card = sample(text[..text.len() - words_of(text).len()].trim()).attr("aria-hidden", true);
            el("div", "picture").attr("tabindex", -1).child(card)
        }
        // It takes the focus when clicked, so that a paste lands on this face.
        (None, None) => hint(strings.get("dropPicture")).class("picture").attr("tabindex", -1),
    };
    let find = button(Some(Icon::Search), strings.get("findPicture"), Msg::OpenPicker { row, side });
    let crop = || button(Some(Icon::Crop), strings.get("crop"), Msg::OpenCropper { row, side });
    let crop = picture.filter(|it| it.can_be_cropped()).map(|_| crop().attr("id", format!("crop-{side}")));
    el("section", "stack box")
        .attr("aria-label", model.side_name(side))
        .attr("data-side", side)
        .on(Behaviour::Files(Some(slot)))
        .child(el("h3", "").text(model.side_name(side)))
        .maybe((!model.has_one_caption(row)).then(|| text(model, "text", row, side)))
        .child(shown)
        .child(el("div", "line ways").maybe(crop).child(find.attr("id", format!("find-{row}-{side}"))))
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
