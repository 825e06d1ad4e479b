//! Turns the document's events into messages.

use memory_match_author::read::is_link;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Reflect;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, HtmlInputElement, HtmlTextAreaElement, InputEvent, KeyboardEvent,
    MouseEvent, PageTransitionEvent,
};

use super::storage::Storage;
use super::{App, document, element, files, listen, send, toolbars, window, with_app};
use crate::html::Behaviour;
use crate::model::{Control, Field, Key, Msg, Slot, cell_id};

/// The type under which a dragged row's number travels.
const ROW: &str = "application/x-memory-match-row";
/// Safari ends a composition before it reports the key that ended it, which only this code then shows.
const INPUT_METHOD_KEY: u32 = 229;

pub fn listen_to_all() {
    let document = document();
    listen(&document, "pointerdown", |event| with_app(|app| app.taps.begin(&event)).unwrap_or_default());
    listen(&document, "mousedown", keep_focus);
    listen(&document, "click", click);
    listen(&document, "focusin", |event: Event| {
        cell(&event).into_iter().for_each(|(row, side, _)| send(Msg::Entered { row, side }));
    });
    listen_to_keys(|event| toolbars::key(&event).unwrap_or_default());
    listen(&document, "input", input);
    listen(&document, "change", input);
    listen_to_keys(key);
    listen(&document, "paste", paste);
    listen(&document, "beforeinput", insert);
    listen_to_keys(escape);
    listen(&document, "close", |_: Event| send(Msg::Close));
    listen(&document, "dragstart", drag_start);
    listen(&document, "dragover", drag_over);
    listen(&document, "dragleave", |event: DragEvent| event.related_target().map_or_else(|| mark(None, false), drop));
    listen(&document, "drop", dropped);
    listen(&document, "visibilitychange", |_: Event| with_app(App::save).unwrap_or_default());
    // A page that the browser keeps for its Back button would otherwise hold the database against every other.
    listen(&window(), "pagehide", |_: Event| {
        with_app(App::save);
        with_app(|app| app.storage.as_ref().map(Storage::close));
    });
    listen(&window(), "pageshow", |event: PageTransitionEvent| {
        if event.persisted() && with_app(|app| app.model.stored) == Some(true) {
            window().location().reload().ok();
        }
    });
    listen(&window(), "beforeunload", |event: Event| {
        with_app(App::save);
        if with_app(|app| app.model.would_lose_work()) == Some(true) {
            event.prevent_default();
        }
    });
}

/// But for those that belong to an input method.
pub fn listen_to_keys(handle: fn(KeyboardEvent)) {
    listen(&document(), "keydown", move |event: KeyboardEvent| {
        if !event.is_composing() && event.key_code() != INPUT_METHOD_KEY {
            handle(event);
        }
    });
}

/// The innermost behaviour around the event's target that `pick` wants.
fn find<T>(event: &Event, pick: impl Fn(Behaviour) -> Option<T>) -> Option<(T, Element)> {
    let target = event.target()?.dyn_into().ok()?;
    let behaviours = with_app(|app| app.page.behaviours(&target))?;
    behaviours.into_iter().find_map(|(behaviour, element)| Some((pick(behaviour)?, element)))
}

fn field(event: &Event) -> Option<(Field, Element)> {
    find(event, |behaviour| if let Behaviour::Input(field) = behaviour { Some(field) } else { None })
}

/// The field of a card in the table, which has keys and pasting of its own.
fn cell(event: &Event) -> Option<(usize, usize, HtmlTextAreaElement)> {
    let (Field::Text { row, side }, control) = field(event)? else { return None };
    (control.id() == cell_id(row, side)).then(|| (row, side, control.unchecked_into()))
}

fn slot(event: &Event) -> Option<(Slot, Element)> {
    find(event, |behaviour| if let Behaviour::Files(slot) = behaviour { slot } else { None })
}

fn row(event: &Event) -> Option<(usize, Element)> {
    find(event, |behaviour| if let Behaviour::Row(row) = behaviour { Some(row) } else { None })
}

fn value(control: &Element) -> String {
    Reflect::get(control, &"value".into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

/// A field that keeps the focus keeps a phone's keyboard too.
fn keep_focus(event: MouseEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    if target.is_some_and(|target| matches!(target.closest("[data-keeps-focus]"), Ok(Some(_)))) {
        event.prevent_default();
    }
}

/// Leaves a step of a dialog, where the browser would close all of it.
fn escape(event: KeyboardEvent) {
    if event.key() == "Escape" && with_app(|app| app.model.can_go_back()) == Some(true) {
        event.prevent_default();
        send(Msg::Back);
    }
}

/// Only the page knows where the caret is.
fn with_caret(mut message: Msg) -> Msg {
    if let Msg::Insert { row, side, selection, .. } = &mut message
        && let Some(Ok(area)) = with_app(|app| element::<HtmlTextAreaElement>(&app.model.text_id(*row, *side)))
    {
        let [start, end] = [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
        *selection = start as usize..end as usize;
    }
    message
}

fn click(event: MouseEvent) {
    let clicked =
        find(&event, |behaviour| if let Behaviour::Click(message) = behaviour { Some(message) } else { None });
    let is_seen = with_app(|app| {
        if app.model.classroom.is_some() {
            app.speakers.unlock();
        }
        // A button that goes by place is another row's, or another offer's, once the one in that place has gone.
        let button = clicked.as_ref().map(|(message, _)| match message {
            Msg::DeleteRow(_) | Msg::Discard(_) | Msg::BringBack(_) => {
                format!("{message:?} {} {}", app.model.draft().rows.len(), app.model.offers().count())
            }
            _ => format!("{message:?}"),
        });
        app.taps.admits(&event, button)
    });
    if is_seen == Some(false) {
        event.prevent_default();
    } else if let Some((message, _)) = clicked.filter(|(_, button)| !button.has_attribute("aria-disabled")) {
        send(with_caret(message));
    }
}

fn input(event: Event) {
    let input = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
    match (input, field(&event)) {
        (Some(chooser), _) if chooser.type_() == "file" => {
            let chosen = files::listed(chooser.files());
            // Emptied, it reports the same file when that is chosen again.
            chooser.set_value("");
            files::deliver(slot(&event).map(|(slot, _)| slot), chosen);
        }
        (Some(check), Some((field, _))) if check.type_() == "checkbox" => {
            send(Msg::Set(field, check.checked().to_string()));
        }
        // On its way to "Week 10", a name would join the unit "Week 1".
        (_, Some((Field::Unit(_), _))) if event.type_() == "input" => {}
        (_, Some((field, control))) => send(Msg::Set(field, value(&control))),
        _ => {}
    }
}

fn key(event: KeyboardEvent) {
    let field = field(&event);
    let command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    // The key code names the Latin letter on keyboards for other scripts too.
    let message = match (char::from_u32(event.key_code()), field) {
        (_, Some((Field::Address | Field::Unit(_) | Field::Results(_) | Field::Dialog(Control::Search), _))) => None,
        (Some('\r'), Some((Field::Class(field), _))) => with_app(|app| app.model.submission(field)).flatten(),
        (_, Some((Field::Class(_), _))) => None,
        (Some('Z'), _) if command => Some(if event.shift_key() { Msg::Redo } else { Msg::Undo }),
        (Some('Y'), _) if command => Some(Msg::Redo),
        _ if command || event.shift_key() => None,
        _ => cell(&event).and_then(|(row, side, cell)| Some(Msg::Key { row, side, key: table_key(&event, &cell)? })),
    };
    if let Some(message) = message {
        event.prevent_default();
        send(message);
    }
}

fn table_key(event: &KeyboardEvent, cell: &HtmlTextAreaElement) -> Option<Key> {
    // Where text runs over several lines, the arrows first take the caret to its edge.
    let leaves = |edge: usize| cell.scroll_height() < 56 || cell.selection_start() == Ok(Some(edge as u32));
    match event.key().as_str() {
        "Enter" => Some(Key::Next),
        "ArrowUp" if event.alt_key() => Some(Key::MoveUp),
        "ArrowDown" if event.alt_key() => Some(Key::MoveDown),
        "ArrowUp" if leaves(0) => Some(Key::Up),
        "ArrowDown" if leaves(cell.value().encode_utf16().count()) => Some(Key::Down),
        "Backspace" if cell.value().is_empty() && !event.repeat() => Some(Key::Erase),
        _ => None,
    }
}

fn paste(event: ClipboardEvent) {
    let Some(clipboard) = event.clipboard_data() else { return };
    let text = clipboard.get_data("text/plain").unwrap_or_default();
    let files = files::listed(clipboard.files());
    // A spreadsheet copies a picture of its cells along with their text. A file manager copies names as text.
    let only_names = text.lines().all(|line| files.iter().any(|(name, _)| line.ends_with(name)));
    if !files.is_empty() && (only_names || text.starts_with("http")) {
        event.prevent_default();
        return files::deliver(slot(&event).map(|(slot, _)| slot), files);
    }
    let would_glue = |list: &HtmlTextAreaElement| {
        let (before, after) = around_selection(list);
        let replaces = list.selection_start() != list.selection_end();
        !replaces && with_app(|app| app.model.would_glue((&before, &after), &text)) == Some(true)
    };
    let message = match (cell(&event), field(&event)) {
        (Some(_), _) | (_, Some((Field::List, _))) if is_link(&text) => Msg::Paste(text),
        (Some((row, side, cell)), _) if text.trim().contains(['\t', '\n']) => {
            Msg::PasteInCard { row, side, text, around: around_selection(&cell) }
        }
        (_, Some((Field::List, list))) if would_glue(list.unchecked_ref()) => Msg::Paste(text),
        (_, None) if !text.trim().is_empty() => Msg::Paste(text),
        _ => return,
    };
    event.prevent_default();
    send(message);
}

/// A phone's keyboard offers the clipboard too, and enters its text with no paste event.
fn insert(event: InputEvent) {
    let text = event.data().filter(|text| event.cancelable() && text.trim().contains(['\t', '\n']));
    if let Some((text, (row, side, cell))) = text.zip(cell(&event)).filter(|_| event.input_type() == "insertText") {
        event.prevent_default();
        send(Msg::PasteInCard { row, side, text, around: around_selection(&cell) });
    }
}

fn around_selection(area: &HtmlTextAreaElement) -> (String, String) {
    let units = Vec::from_iter(area.value().encode_utf16());
    let [start, end] = [area.selection_start(), area.selection_end()]
        .map(|place| place.ok().flatten().map_or(units.len(), |place| (place as usize).min(units.len())));
    (String::from_utf16_lossy(&units[..start]), String::from_utf16_lossy(&units[end..]))
}

fn carries(event: &DragEvent, kind: &str) -> bool {
    event.data_transfer().is_some_and(|transfer| transfer.types().includes(&kind.into(), 0))
}

/// Shows where a drop would land: on one element, or on the page.
fn mark(target: Option<Element>, page: bool) {
    if let Ok(Some(marked)) = document().query_selector(".target") {
        marked.class_list().remove_1("target").ok();
    }
    if let Some(target) = target {
        target.class_list().add_1("target").ok();
    }
    with_app(|app| app.page.node.class_list().toggle_with_force("dropping", page));
}

fn drag_start(event: DragEvent) {
    let from_handle = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let from_handle = from_handle.is_some_and(|target| target.class_list().contains("number"));
    if let (true, Some((row, element)), Some(transfer)) = (from_handle, row(&event), event.data_transfer()) {
        transfer.set_data(ROW, &row.to_string()).ok();
        transfer.set_drag_image(&element, event.offset_x(), event.offset_y());
    }
}

fn drag_over(event: DragEvent) {
    if carries(&event, ROW) {
        event.prevent_default();
        mark(row(&event).map(|(_, element)| element), false);
    } else if carries(&event, "Files") {
        event.prevent_default();
        let target = slot(&event).map(|(_, element)| element);
        mark(target.clone(), target.is_none());
    }
}

fn dropped(event: DragEvent) {
    mark(None, false);
    let Some(transfer) = event.data_transfer() else { return };
    if let (Some(from), Some((to, _))) = (transfer.get_data(ROW).ok().and_then(|from| from.parse().ok()), row(&event)) {
        event.prevent_default();
        send(Msg::Move { from, to });
    } else if carries(&event, "Files") {
        event.prevent_default();
        files::dropped(slot(&event).map(|(slot, _)| slot), &transfer);
    }
}
