//! `check`: what a deck holds, and what was assumed in reading it.

use std::path::PathBuf;

use memory_match_author::deck::{Face, Set};
use memory_match_author::deck_json;
use memory_match_author::notation::plain;
use memory_match_author::problem::excerpt;
use memory_match_author::read::{Column, Examined, Format, Reading};
use serde_json::{Value, json};

use crate::failure::Result;
use crate::input::{self, Contents, List, ReadArguments, Remark, separator_name};
use crate::terminal::{self, aligned};

/// The characters of a cell that the table shows.
const CELL_LENGTH: usize = 44;

#[derive(clap::Args)]
pub struct Arguments {
    /// A list, spreadsheet, flashcard deck, folder of pictures or built game; - for standard input. Several are units
    #[arg(value_name = "DECK", required = true)]
    decks: Vec<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadArguments,
}

pub fn run(arguments: Arguments) -> Result {
    let lists = input::read_all(&arguments.decks, &arguments.reading, &input::Originals::default())?;
    let contents = input::join(lists.clone())?;
    if arguments.json {
        terminal::print(format_args!("{:#}", as_json(&lists, &contents)))?;
    } else {
        let described = |list: &List| {
            let (heading, examined) =
                (if lists.len() > 1 { format!("{}\n\n", list.label) } else { String::new() }, &list.examined);
            format!("{heading}{}{}", aligned(&sets(examined)), aligned(&assumptions(examined)))
        };
        terminal::print(Vec::from_iter(lists.iter().map(described)).join("\n").trim_end())?;
    }
    contents.warn();
    input::report(&lists)
}

/// With several lists, `assumed` is the first one's, and each remark names its own.
fn as_json(lists: &[List], Contents { deck, units, warnings, .. }: &Contents) -> Value {
    let problems = |fatal: bool| -> Vec<Value> {
        let entry = |list: &List, remark: Remark| {
            let mut entry = json!({ "line": remark.line, "message": remark.message });
            remark.facts.as_object().into_iter().flatten().for_each(|(key, fact)| entry[key] = fact.clone());
            if lists.len() > 1 {
                entry["file"] = list.label.as_str().into();
            }
            entry
        };
        let remarks =
            lists.iter().flat_map(|list| input::remarks(&list.examined).into_iter().map(move |it| (list, it)));
        remarks.filter(|(_, remark)| remark.is_fatal == fatal).map(|(list, remark)| entry(list, remark)).collect()
    };
    let repeats = warnings.iter().map(|message| json!({ "line": null, "message": message, "kind": "repeated" }));
    json!({
        "version": deck_json::VERSION,
        "title": deck.title,
        "instructions": deck.instructions,
        "credits": deck.credits,
        "sets": Vec::from_iter(deck.sets.iter().zip(0..).map(|(set, place)| as_it_reads(set, units.of(place)))),
        "lines": if let [only] = lists { &only.examined.reading.lines[..] } else { &[] },
        "assumed": lists[0].examined.reading.assumed,
        "warnings": Vec::from_iter(problems(false).into_iter().chain(repeats)),
        "errors": problems(true),
    })
}

/// Each text is what its card says, with how it was written beside it where that differs.
fn as_it_reads(set: &Set, unit: &str) -> Value {
    let mut value = json!(set);
    if !unit.is_empty() {
        value["unit"] = unit.into();
    }
    for (side, face) in set.faces.iter().enumerate().filter(|(_, face)| plain(&face.text) != face.text) {
        value["faces"][side]["text"] = plain(&face.text).into();
        value["faces"][side][deck_json::AS_WRITTEN] = face.text.as_str().into();
    }
    value
}

fn sets(examined: &Examined) -> Vec<Vec<String>> {
    let (reading, sets, units) = (&examined.reading, &examined.reading.deck.sets, examined.units());
    let Some(first) = sets.first() else { return Vec::new() };
    let has_notes = sets.iter().any(|set| !set.note.is_empty());
    let mut heading = vec!["Line".to_owned()];
    heading.extend(["Front", "Back", "Third"].iter().zip(&first.faces).map(|(name, face)| match face.lang.as_str() {
        "" => name.to_string(),
        lang => format!("{name} ({})", excerpt(lang, CELL_LENGTH)),
    }));
    heading.extend((!units.is_empty()).then(|| "Unit".to_owned()));
    heading.extend(has_notes.then(|| "Note".to_owned()));

    let mut rows = vec![heading];
    for (place, (set, line)) in sets.iter().zip(&reading.lines).enumerate() {
        let mut row = vec![format!("{line:>4}")];
        row.extend(set.faces.iter().map(cell));
        row.extend((!units.is_empty()).then(|| excerpt(units.of(place), CELL_LENGTH)));
        row.extend(has_notes.then(|| excerpt(&plain(&set.note), CELL_LENGTH)));
        rows.push(row);
    }
    rows.push(Vec::new());
    rows
}

fn cell(face: &Face) -> String {
    let media = face.media().map(|name| format!("[{}]", excerpt(name, CELL_LENGTH)));
    let parts: Vec<String> = [excerpt(&plain(&face.text), CELL_LENGTH)].into_iter().chain(media).collect();
    parts.join(" ").trim().to_owned()
}

/// Each guess, with the option that overrules it.
fn assumptions(Examined { reading: Reading { deck, assumed, .. }, unit_columns, .. }: &Examined) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    let mut add = |what: &str, value: Option<String>, option: &str| {
        let value = value.filter(|value| !value.is_empty());
        let option = Some(option.to_owned()).filter(|option| !option.is_empty());
        rows.extend(value.map(|value| [what.into(), excerpt(&value, usize::MAX)].into_iter().chain(option).collect()));
    };
    let columns = |wanted: &dyn Fn(&Column) -> bool| {
        let mut columns: Vec<&Column> = assumed.columns.iter().filter(|column| wanted(column)).collect();
        columns.sort_by_key(|column| column.face);
        let described = |column: &&Column| match column.name.as_str() {
            "" => format!("{} “{}”", column.number, excerpt(&column.sample, 16)),
            name => format!("{} {name}", column.number),
        };
        Some(columns.iter().map(described).collect::<Vec<_>>().join(", "))
    };
    let noun = if deck.sets.first().is_some_and(|set| set.faces.len() == 3) { "Triples" } else { "Pairs" };
    let title_line = assumed.title_line.map(|line| format!(" (line {line})")).unwrap_or_default();
    let has_rows = matches!(assumed.format, Format::Text | Format::Spreadsheet | Format::Document);
    let header = assumed.header_line.map_or("none".into(), |line| format!("line {line}"));
    let sheet = assumed.sheet.as_ref().map(|sheet| match assumed.sheets.len() {
        1 => sheet.clone(),
        _ => format!("{sheet} (of {})", assumed.sheets.join(", ")),
    });

    add(noun, Some(deck.sets.len().to_string()), "");
    add("Title", Some(format!("{}{title_line}", deck.title)), "");
    add("Read as", Some(assumed.format.to_string()), "");
    add("List", assumed.list.clone(), "");
    add("Encoding", assumed.encoding.clone(), "--encoding");
    add("Sheet", sheet, if assumed.sheets.len() > 1 { "--sheet, --all-sheets" } else { "--sheet" });
    add("Separator", assumed.separator.as_deref().map(separator_name), "--separator");
    add("Between rows", assumed.row_separator.as_deref().map(separator_name), "--row-separator");
    add("Numbering", assumed.numbered.then(|| "taken off".into()), "");
    add("Header", has_rows.then_some(header), "--header");
    add("Columns", columns(&|column| column.face.is_some()), "--columns");
    add("Notes", columns(&|column| column.note), "--note-column");
    let names_units = |column: &Column| unit_columns.contains(&column.number);
    add("Units", columns(&names_units), "");
    add("Left out", columns(&|column| column.face.is_none() && !column.note && !names_units(column)), "");
    rows
}
