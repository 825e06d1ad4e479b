//! A class's dialogs: its code for the projector, one pupil, and the two things that cannot be undone.

use memory_match_author::classroom::{Order, PupilId};

use super::super::controls::{button, hint, labelled, text_input};
use super::super::dialogs::copyable;
use super::super::icons::Icon;
use super::{act, picture_of, way_in};
use crate::html::{Element, el, nothing};
use crate::model::{ClassDialog, ClassField, ClassMsg, Classroom, Dialog, Field, Model, Msg};

/// Its class, its title and its content.
pub fn dialog(model: &Model, dialog: ClassDialog) -> (&'static str, String, Element) {
    let (strings, classroom) = (&model.strings, model.classroom.as_ref());
    let name = |pupil| classroom.and_then(|classroom| classroom.name_of(pupil)).unwrap_or_default();
    match dialog {
        ClassDialog::Code(place) => {
            let own = classroom.and_then(|classroom| Some(&classroom.about.as_ref()?.join));
            let link = own.or(model.classes().get(place).map(|class| &class.given.join));
            ("projected", model.reported_title(), link.map_or_else(nothing, |link| way_in(model, link)))
        }
        ClassDialog::Pupil(id) => {
            ("narrow", name(id).into(), classroom.map_or_else(nothing, |it| pupil(model, it, id)))
        }
        ClassDialog::Remove(pupil) => {
            let question = strings.fill("reallyRemove", &[("name", name(pupil))]);
            (
                "narrow",
                name(pupil).into(),
                confirmation(model, question, "removeFromClass", ClassMsg::Order(Order::Remove(pupil))),
            )
        }
        ClassDialog::Delete => (
            "narrow",
            model.reported_title(),
            confirmation(model, strings.get("reallyDelete"), "deleteLesson", ClassMsg::DeleteLesson),
        ),
    }
}

fn pupil(model: &Model, classroom: &Classroom, pupil: PupilId) -> Element {
    let strings = &model.strings;
    let name = text_input(Field::Class(ClassField::PupilName), &classroom.typed_name).attr("data-field", "name");
    let rename = act(model, Icon::Tick, "rename", "rename", ClassMsg::Rename(pupil));
    let invitation = match &classroom.invitation {
        None => {
            el("div", "line").child(act(model, Icon::Phone, "invite", "invite", ClassMsg::Order(Order::Invite(pupil))))
        }
        Some(link) => el("div", "stack")
            .attr("id", "invitation")
            .attr("tabindex", -1)
            .children([picture_of(model, link), copyable(model, "link", link)]),
    };
    let remove =
        button(Some(Icon::Bin), strings.get("removeFromClass"), Msg::Open(Dialog::Class(ClassDialog::Remove(pupil))));
    el("div", "stack").children([
        el("div", "line copyable").children([labelled(strings.get("pupil"), name.attr("maxlength", 40)), rename]),
        el("div", "box stack").children([hint(strings.get("inviteHint")), invitation]),
        el("div", "line").child(remove.attr("data-action", "remove")),
    ])
}

fn confirmation(model: &Model, question: String, key: &str, message: ClassMsg) -> Element {
    let cancel = button(None, model.strings.get("cancel"), Msg::Close).attr("data-action", "cancel");
    let buttons =
        el("div", "line spread").children([cancel, act(model, Icon::Bin, key, "confirm", message).class("grave")]);
    el("div", "stack").attr("id", "confirmation").children([el("p", "").text(question), buttons])
}
