//! The page, as a function of the model.

mod class;
mod controls;
mod cropper;
mod dialogs;
mod guesses;
mod icons;
mod library;
mod options;
mod packs;
mod picker;
mod results;
mod row_dialog;
mod settings;
mod signs;
mod source;
mod suggestions;
mod table;
mod typeset;
mod ways;

use crate::choices::BUILTIN;
use crate::html::{Element, el};
use crate::jobs::{Export, PREVIEW_SETS};
use crate::model::{Dialog, Field, Model, Msg, Tab, Task};
use crate::strings::LANGUAGES;
use controls::{button, hint, icon_button, problem, radio, span, text_input};
use icons::{Icon, icon};

/// It remembers the table's groups of rows, so that a keystroke builds only one of them again.
#[derive(Default)]
pub struct View {
    table: table::Table,
    results: results::Page,
}

impl View {
    pub fn page(&mut self, model: &Model) -> Element {
        if let Some(classroom) = &model.classroom {
            return class::page(model, classroom, &mut self.results);
        }
        let is_empty = model.draft().rows.is_empty();
        let shows_settings = model.tab == Tab::Settings && !is_empty;
        let shows_results = model.tab == Tab::Results && !is_empty;
        let hides_cards = shows_settings || shows_results;
        let warning = (!model.stored).then(|| problem(model.strings.get("notStored"), false).class("alert"));
        // The list's box keeps its place on both screens, so that it survives the first word typed into it.
        let editor = el("div", "stack")
            .child(
                el("div", "stack alerts")
                    .children(warning.map(|warning| warning.attr("role", "alert")))
                    .children(source::offers(model))
                    .maybe(library::backup_offer(model)),
            )
            .child(if is_empty { hero(model) } else { heading(model) })
            .maybe(library::recent(model).filter(|_| is_empty))
            .maybe(is_empty.then(|| packs::tiles(model)))
            .child(source::panel(model).attr_if(hides_cards, "hidden", ""))
            .maybe((!is_empty).then(|| self.table.view(model).attr_if(hides_cards, "hidden", "")))
            .maybe(shows_settings.then(|| settings::panel(model)))
            .maybe(shows_results.then(|| self.results.view(model)));
        let main = el("main", if is_empty { "empty" } else { "editing" })
            .attr("data-shows", model.tab.key())
            .children([editor, if is_empty { showcase(model) } else { side(model) }])
            .child(messages(model, model.dialog.is_none()));
        el("div", "")
            .attr("data-drop", model.strings.get("dropHere"))
            .children([top_bar(model), main])
            .maybe(model.dialog.map(|dialog| dialogs::dialog(model, dialog)))
    }
}

fn language_options() -> controls::Entries {
    let name = |tag: &str| BUILTIN.languages.get(tag).map_or(tag.into(), |language| language.name.clone());
    LANGUAGES.iter().map(|(tag, _)| (tag.to_string(), name(tag))).collect()
}

fn top_bar(model: &Model) -> Element {
    let (strings, has_rows) = (&model.strings, !model.draft().rows.is_empty());
    let saved = el("p", "saved hint").children([icon(Icon::Tick), span("", strings.get("stored"))]);
    let new = button(None, strings.get("new"), Msg::New).class("quiet").attr("data-action", "new");
    let library = button(Some(Icon::Shelf), strings.get("library"), Msg::Open(Dialog::Library));
    el("header", "top")
        .child(el("p", "brand").children([icon(Icon::Brand), span("", strings.get("name"))]))
        .maybe((has_rows && model.stored).then_some(saved))
        .child(library.class("quiet shrinks").attr("data-action", "library"))
        .maybe(has_rows.then_some(new))
        .children(language_picker(model))
}

fn language_picker(model: &Model) -> [Element; 2] {
    let picker = controls::select(Field::Language, model.strings.tag, language_options()).class("language");
    [icon(Icon::Globe), picker.attr("aria-label", model.strings.get("language")).attr("data-field", "language")]
}

fn hero(model: &Model) -> Element {
    el("div", "hero")
        .children([el("h1", "").text(model.strings.get("headline")), el("p", "").text(model.strings.get("lead"))])
}

fn showcase(model: &Model) -> Element {
    let card = |face: &str| span(if face.is_empty() { "card" } else { "card up" }, face);
    let fan = el("div", "fan")
        .attr("aria-hidden", true)
        .attr("dir", "ltr")
        .children(["7 × 8", "", "", "", "", "56"].map(card));
    let steps = ["stepOne", "stepTwo", "stepThree"].map(|key| el("li", "").text(model.strings.get(key)));
    el("div", "showcase").children([fan, el("ol", "steps").children(steps)])
}

fn heading(model: &Model) -> Element {
    let strings = &model.strings;
    let title = text_input(Field::Title, &model.draft().about.title).class("title").attr("data-field", "title");
    let tab = |tab: Tab| {
        let label = el("label", "").attr("data-tab", tab.key());
        label.children([radio(Field::Tab, tab.key(), tab == model.tab), span("", strings.get(tab.key()))])
    };
    el("div", "heading").children([
        el("h1", "unseen").text(strings.get("name")),
        title.attr("aria-label", strings.get("title")).attr("placeholder", strings.get("titlePrompt")),
        el("div", "segments tabs")
            .attr("role", "radiogroup")
            .attr("aria-label", strings.get("sections"))
            .children(Tab::ALL.map(tab)),
    ])
}

fn side(model: &Model) -> Element {
    let strings = &model.strings;
    let device = |key: &str, picture, is_on| {
        let label = el("label", "").attr("title", strings.get(key)).attr("data-device", key);
        label.children([radio(Field::Device, key, is_on), icon(picture), span("unseen", strings.get(key))])
    };
    let devices = el("div", "segments").attr("role", "radiogroup").attr("aria-labelledby", "preview-title").children([
        device("phone", Icon::Phone, !model.shows_laptop),
        device("laptop", Icon::Laptop, model.shows_laptop),
    ]);
    let title = el("div", "")
        .child(el("div", "line").children([
            el("h2", "").attr("id", "preview-title").text(strings.get("preview")),
            settings::audience_chip(model),
        ]))
        .maybe((model.verdict.playable.len() > PREVIEW_SETS).then(|| hint(strings.count("previewPart", PREVIEW_SETS))));

    let obstacle = model.verdict.overall.as_ref().map(|fault| strings.fault(fault));
    let obstacle = obstacle.or_else(|| model.preview.failure.as_ref().map(|failure| strings.failure(failure)));
    // The browser's side puts the game's frame into the screen.
    let screen = el("div", "screen").attr("id", "screen").attr("data-title", strings.get("preview"));
    let stage = el("div", if model.shows_laptop { "stage laptop" } else { "stage" })
        .attr("data-measured", "")
        .child(screen.attr_if(obstacle.is_some(), "hidden", ""))
        .maybe(obstacle.map(|text| el("p", "waiting").text(text)));

    let size =
        model.preview.size.filter(|_| model.verdict.overall.is_none()).map(|size| span("size", strings.size(size)));
    let download = button(Some(Icon::Download), strings.get("download"), Msg::Download(Export::PAGE)).maybe(size);
    let opener = |picture, key: &str, dialog| {
        let label = if dialog == Dialog::Share { dialogs::share_label(model) } else { strings.get(key) };
        button(Some(picture), label, Msg::Open(dialog)).class("shrinks").attr("data-action", key)
    };
    let finish = el("div", "finish").children([
        download.class("main").attr("data-action", "download"),
        opener(Icon::Link, "share", Dialog::Share),
        opener(Icon::Box, "formats", Dialog::Formats),
    ]);
    el("section", "side").attr("aria-labelledby", "preview-title").children([
        el("div", "line spread").children([title, devices]),
        stage,
        finish,
    ])
}

/// Progress and notices. An open dialog hides the rest of the page from screen readers, so it has its own.
fn messages(model: &Model, is_active: bool) -> Element {
    let strings = &model.strings;
    let busy = model.running.as_ref().filter(|task| is_active && task.is_shown()).map(|task| {
        let bar = el("progress", "").attr("aria-labelledby", "busy");
        let bar = match model.progress {
            Some((done, total)) => bar.attr("id", "progress").attr("max", total).attr("value", done),
            None => bar,
        };
        let label = strings.get(if matches!(task, Task::Export(_) | Task::Backup) { "packing" } else { "reading" });
        let count = model.progress.map(|(done, total)| format!("{done} / {total}")).unwrap_or_default();
        let words =
            [span("", label).attr("id", "busy"), span("hint", count).attr("dir", "ltr").attr("aria-hidden", true)];
        el("div", "toast busy").children([
            el("div", "").children([el("p", "line spread").children(words), bar]),
            button(None, strings.get("cancel"), Msg::Cancel).attr("data-action", "cancel"),
        ])
    });
    let notice = model.notice.as_ref().filter(|_| is_active).map(|notice| {
        let action =
            |(key, message): &(&str, Msg)| button(None, strings.get(key), message.clone()).attr("data-action", key);
        el("div", if notice.failed { "toast failed" } else { "toast" })
            .child(if notice.failed { problem(notice.text.clone(), false) } else { el("p", "").text(&notice.text) })
            .children(notice.actions.iter().map(action))
            .child(icon_button(Icon::Cross, strings.get("close"), Msg::Dismiss))
    });
    el("div", "messages").attr("aria-live", "polite").maybe(notice).maybe(busy)
}
