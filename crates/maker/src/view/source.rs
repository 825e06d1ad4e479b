//! The ways in, and how the list was read.

use memory_match_author::examples::EXAMPLES;
use memory_match_author::problem::excerpt;
use memory_match_author::read::{Assumed, Format};

use super::controls::{Entries, bound, button, chooser, file_input, hint, labelled, problem, select, span, text_input};
use super::icons::Icon;
use crate::html::{Element, el};
use crate::model::{Field, Guess, Model, Msg, OTHER, escaped};

const SEPARATORS: [(&str, &str); 7] = [
    ("\\t", "tab"),
    (",", "comma"),
    (";", "semicolon"),
    (" - ", "dash"),
    ("=", "equals"),
    ("|", "bar"),
    ("", "noSeparator"),
];
const ENCODINGS: &str = "UTF-8 UTF-16LE windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 \
    windows-1256 macintosh KOI8-R Shift_JIS GBK Big5 EUC-KR";
/// More would say nothing new, and slow every keystroke.
const MOST_NOTES: usize = 100;

pub fn panel(model: &Model) -> Element {
    let (strings, source, is_empty) = (&model.strings, &model.state.source, model.draft().rows.is_empty());
    let adds = !is_empty && source.input.text.is_empty();
    let list = bound(el("textarea", "input list"), Field::List, &source.input.text)
        .attr("id", "list")
        .attr("data-field", "list")
        .attr("dir", if source.input.text.is_empty() && strings.right_to_left { "rtl" } else { "auto" })
        .attr_if(!source.input.text.is_empty(), "wrap", "off")
        .attr("spellcheck", false)
        .attr("autocapitalize", "off")
        .attr("placeholder", strings.get(if adds { "morePrompt" } else { "listPrompt" }));
    let files = file_input().attr("multiple", "").attr("data-field", "files");
    let ways = el("div", "line ways")
        .child(chooser(Icon::File, strings.get("chooseFiles"), files, None))
        .child(chooser(Icon::Folder, strings.get("chooseFolder"), file_input().attr("webkitdirectory", ""), None))
        .maybe(
            is_empty
                .then(|| button(Some(Icon::Pencil), strings.get("typePairs"), Msg::AddRow).attr("data-action", "type")),
        );
    // A box that held a list keeps its size, or the table would jump at the first change to it.
    let is_compact = adds && (source.assumed.is_none() || !source.input.files.is_empty());
    el("div", if is_compact { "panel stack source compact" } else { "panel stack source" })
        .children([labelled(strings.get(if adds { "more" } else { "list" }), list), ways])
        .maybe(is_empty.then(|| hint(strings.get("kinds"))))
        .maybe(
            source
                .assumed
                .as_ref()
                .filter(|_| !is_empty || !source.input.text.is_empty())
                .and_then(|assumed| guesses(model, assumed)),
        )
        .maybe(source.failure.as_ref().map(|failure| problem(strings.failure(failure), false).attr("role", "alert")))
        .maybe((!source.notes.is_empty()).then(|| notes(model)))
        .maybe(is_empty.then(|| examples(model)))
}

fn examples(model: &Model) -> Element {
    let example = |index: usize| {
        let label = model.strings.get(&format!("example.{}", EXAMPLES[index].id));
        button(None, label, Msg::Example(index)).class("chip").attr("data-example", EXAMPLES[index].id)
    };
    el("div", "line examples")
        .child(span("hint", model.strings.get("tryExample")))
        .children((0..EXAMPLES.len()).map(example))
}

fn notes(model: &Model) -> Element {
    let (strings, notes) = (&model.strings, &model.state.source.notes);
    let shown = notes.iter().take(MOST_NOTES).map(|note| problem(strings.note(note), !note.fault.is_fatal()));
    el("div", "notes")
        .attr("role", "group")
        .attr("tabindex", 0)
        .attr("aria-label", strings.get("notes"))
        .children(shown)
        .children((notes.len() > MOST_NOTES).then(|| hint(strings.count("moreNotes", notes.len() - MOST_NOTES))))
}

fn guesses(model: &Model, assumed: &Assumed) -> Option<Element> {
    let (strings, source) = (&model.strings, &model.state.source);
    let named = |options: &[(&str, &str)]| -> Entries {
        options.iter().map(|(value, key)| (value.to_string(), strings.get(key))).collect()
    };
    let choice = |label: String, guess: Guess, value: &str, mut options: Entries| {
        if !options.iter().any(|(known, _)| known == value) {
            options.insert(0, (value.into(), value.into()));
        }
        let mut control =
            select(Field::Reading(guess), value, options).attr("data-guess", format!("{guess:?}").to_lowercase());
        // Until the reader has answered, the control keeps what the user chose.
        control.attributes.retain(|(name, _)| *name != "value" || !source.unread);
        labelled(label, control)
    };
    let spelt = |key: &str, guess, given: &Option<String>| {
        let field = text_input(Field::Reading(guess), &given.as_deref().map(escaped).unwrap_or_default());
        source.spelt_out.then(|| labelled(strings.get(key), field))
    };
    let same = |value: &str| (value.to_owned(), value.to_owned());

    let mut fields = vec![
        (assumed.sheets.len() > 1).then(|| {
            let sheets = assumed.sheets.iter().map(|sheet| same(sheet)).collect();
            choice(strings.get("sheet"), Guess::Sheet, assumed.sheet.as_deref().unwrap_or_default(), sheets)
        }),
        assumed.separator.as_deref().map(|separator| {
            let value = if source.spelt_out { OTHER.into() } else { escaped(separator) };
            let options = [named(&SEPARATORS), named(&[(OTHER, "otherSeparator")])].concat();
            choice(strings.get("separator"), Guess::Separator, &value, options)
        }),
        spelt("betweenSides", Guess::OtherSeparator, &source.input.options.separator),
        spelt("betweenRows", Guess::RowSeparator, &source.input.options.row_separator),
        (!assumed.columns.is_empty() && assumed.format != Format::AnkiPackage).then(|| {
            let options = named(&[("false", "isPair"), ("true", "isHeader")]);
            choice(strings.get("firstRow"), Guess::Header, &assumed.header_line.is_some().to_string(), options)
        }),
        (assumed.format == Format::Folder).then(|| {
            let options = named(&[("false", "withItself"), ("true", "withName")]);
            choice(strings.get("pairFiles"), Guess::Names, &source.input.options.names.to_string(), options)
        }),
    ];
    let columns = assumed.columns.iter().map(|column| {
        let name = if column.name.is_empty() { &column.sample } else { &column.name };
        (column.number.to_string(), format!("{} · {}", column.number, excerpt(name, 24)))
    });
    let columns: Entries = columns.collect();
    let optional = [named(&[("", "none")]), columns.clone()].concat();
    for side in 0..3 {
        let options = if side == 0 { &columns } else { &optional };
        let is_shown = columns.len() > side.max(1);
        fields.push(
            is_shown.then(|| choice(model.side_name(side), Guess::Column(side), &source.column(side), options.clone())),
        );
    }
    fields.push((columns.len() > 2).then(|| {
        let note = assumed.columns.iter().find(|column| column.note).map(|column| column.number.to_string());
        choice(strings.get("noteColumn"), Guess::NoteColumn, &note.unwrap_or_default(), optional)
    }));
    fields.push(assumed.encoding.as_deref().filter(|_| !source.input.files.is_empty()).map(|encoding| {
        choice(strings.get("encoding"), Guess::Encoding, encoding, ENCODINGS.split(' ').map(same).collect())
    }));

    let legend = match source.input.name() {
        "" => strings.get("howRead"),
        name => strings.fill("howFileRead", &[("name", name)]),
    };
    fields.iter().any(Option::is_some).then(|| {
        super::controls::group(legend, fields.into_iter().fold(el("div", ""), Element::maybe)).class("reading").attr_if(
            source.first_row.is_none(),
            "disabled",
            "",
        )
    })
}
