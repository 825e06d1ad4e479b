//! How a list or a file was read, as controls that overrule it.

use memory_match_author::problem::excerpt;
use memory_match_author::read::{Assumed, Format};

use super::controls::{Entries, group, labelled, select, text_input};
use crate::html::{Element, el};
use crate::jobs::Upload;
use crate::model::{ALL_SHEETS, Field, Guess, Model, OTHER, Source, escaped};

const SEPARATORS: [(&str, &str); 7] = [
    ("\\t", "tab"),
    (",", "comma"),
    (";", "semicolon"),
    (" - ", "dash"),
    ("=", "equals"),
    ("|", "bar"),
    ("", "noSeparator"),
];
/// Between the columns of one side.
const JOINS: [char; 4] = ['+', '/', '[', ']'];
const ENCODINGS: &str = "UTF-8 UTF-16LE windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 \
    windows-1256 macintosh KOI8-R Shift_JIS GBK Big5 EUC-KR";

pub fn guesses(model: &Model, source: &Source) -> Option<Element> {
    let (strings, assumed) = (&model.strings, source.assumed.as_ref()?);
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
        source_picker(model, source),
        (assumed.sheets.len() > 1).then(|| {
            let sheets =
                assumed.sheets.iter().map(|sheet| same(sheet)).chain(named(&[(ALL_SHEETS, "allSheets")])).collect();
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
    let columns: Entries = columns.filter(|_| !source.runs_across()).collect();
    let optional = [named(&[("", "none")]), columns.clone()].concat();
    for shown_side in 0..3 {
        let side = if source.is_swapped && shown_side < 2 { 1 - shown_side } else { shown_side };
        let (value, mut options) = (source.column(side), if side == 0 { &columns } else { &optional }.clone());
        if value.contains(JOINS) {
            options.insert(0, (value.clone(), joined(&value, assumed)));
        }
        let is_shown = columns.len() > side.max(1);
        fields.push(is_shown.then(|| choice(model.side_name(shown_side), Guess::Column(side), &value, options)));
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
    let has_fields = fields.iter().any(Option::is_some);
    has_fields.then(|| group(legend, fields.into_iter().fold(el("div", ""), Element::maybe)).class("reading"))
}

/// `1[2]` as `Word [Reading]`.
fn joined(option: &str, assumed: &Assumed) -> String {
    let named = |part: &str| {
        let number = part.trim_end_matches(JOINS);
        let column = assumed.columns.iter().find(|column| column.number.to_string() == number);
        let name = column.map_or(number, |it| if it.name.is_empty() { &it.sample } else { &it.name });
        let join = &part[number.len()..];
        excerpt(name, 12) + &join.replace('[', " [").replace('+', " + ").replace('/', " / ")
    };
    option.split_inclusive(JOINS).map(named).collect()
}

/// With rows from several lists or files, chooses whose guesses are shown. Loose photos count as one.
fn source_picker(model: &Model, shown: &Source) -> Option<Element> {
    let photos = if shown.is_loose_media() { Some(shown) } else { model.sources().rfind(|it| it.is_loose_media()) };
    let entry = |source: &Source| {
        let first_line = source.input.text.trim_start().lines().next().unwrap_or_default();
        let first_file = source.input.files.first().map_or("", Upload::name);
        let names = [source.input.name(), first_line, first_file];
        (source.id.to_string(), excerpt(names.into_iter().find(|name| !name.is_empty()).unwrap_or_default(), 24))
    };
    let listed = model.sources().filter(|it| !it.is_loose_media() || photos.is_some_and(|photos| photos.id == it.id));
    let entries = Entries::from_iter(listed.map(entry).filter(|(_, name)| !name.is_empty()));
    let picker = |entries| select(Field::Source, &shown.id.to_string(), entries).attr("data-field", "source");
    (entries.len() > 1).then(|| labelled(model.strings.get("rowsFrom"), picker(entries)))
}
