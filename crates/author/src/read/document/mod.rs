//! Documents with a table or a typed list in them: Word, OpenDocument, web pages and Markdown.

mod bold_terms;
mod builder;
mod headed;
mod markdown;
mod open;
mod prose;
mod web;
mod word;

use self::builder::Builder;
pub use self::markdown::is_markdown;
pub use self::web::{html_cell, html_field};
use super::archive::{Archive, Layered};
use super::table::{Row, Table, is_form};
use super::{Assumed, Error, Examined, Format, Job, sheet, text};
use crate::concern::{Cause, Concern};
use crate::limits::Limit;

pub fn read_word(archive: &Archive, job: Job) -> Result<Examined, Error> {
    read(word::parse(archive)?, as_document(Assumed::default()), Job { files: &Layered(archive, job.files), ..job })
}

pub fn read_markdown(text: &str, assumed: Assumed, job: Job) -> Result<Examined, Error> {
    let (document, title) = markdown::parse(text)?;
    let mut examined = read(document, assumed, job)?;
    examined.reading.deck.title = title.unwrap_or(examined.reading.deck.title);
    Ok(examined)
}

fn as_document(assumed: Assumed) -> Assumed {
    Assumed { format: Format::Document, ..assumed }
}

pub fn read_open_package(archive: &Archive, job: Job) -> Result<Examined, Error> {
    let manifest = archive.unpack("META-INF/manifest.xml", Limit::Text).unwrap_or_default();
    if memchr::memmem::find(&manifest, b"encryption-data").is_some() {
        return Err(Error::Locked);
    }
    read_open(
        &archive.unpack("content.xml", Limit::Text)?,
        Some(archive),
        Job { files: &Layered(archive, job.files), ..job },
    )
}

fn read_open(xml: &[u8], archive: Option<&Archive>, job: Job) -> Result<Examined, Error> {
    let (mut document, is_spreadsheet) = open::parse(xml, archive)?;
    if !is_spreadsheet {
        return read(document, as_document(Assumed::default()), job);
    }
    let sheets = document
        .tables
        .iter()
        .map(|table| sheet::Sheet { name: table.name.clone(), is_hidden: table.is_hidden })
        .collect();
    sheet::read(sheets, &mut |index| Ok(std::mem::take(&mut document.tables[index].grid)), job)
}

/// Whether `text` is a whole page or XML document, rather than a list about tags.
pub fn is_markup(text: &str) -> bool {
    let text = text.trim();
    let start = text[..text.floor_char_boundary(16)].to_ascii_lowercase();
    let end = text[text.ceil_char_boundary(text.len().saturating_sub(200))..].to_ascii_lowercase();
    let opens =
        ["<!doctype", "<html", "<table", "<meta", "<head", "<body", "<?xml"].iter().any(|tag| start.starts_with(tag));
    let last_tag = end.rsplit_once("</").map_or("", |(_, tag)| tag);
    let is_last_cell =
        end.rsplit_once("</").is_some_and(|(before, _)| before.trim_end_matches(' ').ends_with([',', ';']));
    opens && last_tag.ends_with('>') && !last_tag.contains([' ', '\t', ',']) && !is_last_cell
}

pub fn read_markup(text: &str, assumed: Assumed, job: Job) -> Result<Examined, Error> {
    let start = &text[..text.floor_char_boundary(2000)];
    if start.contains("<office:document") {
        read_open(text.as_bytes(), None, job)
    } else if start.contains("<?xml") && !start.contains("<html") {
        Err(Error::unsupported("XML"))
    } else {
        read(web::parse(text)?, as_document(assumed), job)
    }
}

/// Reads the tables that are as wide as the largest as one list, or else the paragraphs.
fn read(document: Builder, mut assumed: Assumed, job: Job) -> Result<Examined, Error> {
    let tables = document.tables.into_iter().map(|table| table.grid.into_table(job.options));
    let mut tables: Vec<Table> = tables.collect::<Result<_, _>>()?;
    let lists = tables.iter().rev().filter(|table| !is_name_box(table));
    let Some(main) = lists.max_by_key(|table| (table.pairs(), table.rows.len())).filter(|main| main.rows.len() > 1)
    else {
        let mut table = document.prose.table(job.options, &mut assumed)?;
        table.concerns.extend(tables.into_iter().flat_map(|table| table.concerns));
        return job.read_table(table, assumed);
    };
    assumed.sheets = (1..=tables.len()).map(|number| format!("Table {number}")).collect();
    let chosen: Vec<usize> = match &job.options.sheet {
        Some(name) => vec![sheet::find(name, &assumed.sheets)?],
        None => {
            let width = main.width();
            let goes_on = |table: &Table| (table.width() == width || table.starts_like(main)) && !is_name_box(table);
            (0..tables.len()).filter(|&index| goes_on(&tables[index])).collect()
        }
    };
    assumed.sheet = Some(chosen.iter().map(|&index| assumed.sheets[index].as_str()).collect::<Vec<_>>().join(" + "));

    let mut list = Table::default();
    for &index in &chosen {
        list.append(std::mem::take(&mut tables[index]))?;
    }
    let others = (0..tables.len())
        .filter(|&index| job.options.sheet.is_none() && tables[index].pairs() > 1 && !is_name_box(&tables[index]));
    let others = Vec::from_iter(others.map(|index| (index + 1).to_string()));
    list.concerns.extend((!others.is_empty()).then(|| Concern::at(0, Cause::OtherTables { numbers: others })));
    list.title = Some(document.prose.title(document.lead.unwrap_or(0)));
    let list = text::split_column(list, job.options, &mut assumed)?;
    job.read_table(list, assumed)
}

/// A worksheet's box for "Name:" and "Date:".
fn is_name_box(table: &Table) -> bool {
    let is_label = |text: &&str| text.trim_end_matches(['_', '.', ' ']).ends_with(':');
    let is_empty_field =
        |row: &Row| is_form(&row.texts()) || row.texts().iter().all(|text| text.is_empty() || is_label(text));
    matches!(&table.rows[..], [only] if only.texts().iter().any(is_label))
        || table.rows.len() < 5 && table.rows.iter().all(is_empty_field)
}
