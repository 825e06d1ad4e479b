//! Documents with a table or a typed list in them: Word, OpenDocument and web pages.

mod builder;
mod open;
mod web;
mod word;

use self::builder::Builder;
pub use self::web::html_cell;
use super::archive::{Archive, Layered};
use super::table::{Table, is_title, tidy};
use super::{Assumed, Error, Format, Job, Reading, sheet, text};
use crate::limits::Limit;

pub fn read_word(archive: &Archive, job: Job) -> Result<Reading, Error> {
    read(word::parse(archive)?, Assumed::default(), Job { files: &Layered(archive, job.files), ..job })
}

pub fn read_open_package(archive: &Archive, job: Job) -> Result<Reading, Error> {
    let manifest = archive.unpack("META-INF/manifest.xml", Limit::Text).unwrap_or_default();
    if memchr::memmem::find(&manifest, b"encryption-data").is_some() {
        return Err(Error::Locked);
    }
    read_open(&archive.unpack("content.xml", Limit::Text)?, Job { files: &Layered(archive, job.files), ..job })
}

fn read_open(xml: &[u8], job: Job) -> Result<Reading, Error> {
    let (mut document, is_spreadsheet) = open::parse(xml)?;
    if !is_spreadsheet {
        return read(document, Assumed::default(), job);
    }
    let sheets =
        document.tables.iter().map(|(name, _)| sheet::Sheet { name: name.clone(), is_hidden: false }).collect();
    sheet::read(sheets, &mut |index| Ok(std::mem::take(&mut document.tables[index].1)), job)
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

pub fn read_markup(text: &str, assumed: Assumed, job: Job) -> Result<Reading, Error> {
    let start = &text[..text.floor_char_boundary(2000)];
    if start.contains("<office:document") {
        read_open(text.as_bytes(), job)
    } else if start.contains("<?xml") && !start.contains("<html") {
        Err(Error::unsupported("XML"))
    } else {
        read(web::parse(text)?, assumed, job)
    }
}

/// Reads the tables that are as wide as the largest as one list, or else the paragraphs as typed text.
fn read(document: Builder, assumed: Assumed, job: Job) -> Result<Reading, Error> {
    let mut assumed = Assumed { format: Format::Document, ..assumed };
    let mut tables: Vec<Table> = document.tables.into_iter().map(|(_, table)| table).collect();
    let Some(main) =
        tables.iter().rev().max_by_key(|table| (table.pairs(), table.rows.len())).filter(|main| main.rows.len() > 1)
    else {
        return job.read_table(&text::table(&document.outside.text, job.options, &mut assumed)?, assumed);
    };
    assumed.sheets = (1..=tables.len()).map(|number| format!("Table {number}")).collect();
    let chosen: Vec<usize> = match &job.options.sheet {
        Some(name) => vec![sheet::find(name, &assumed.sheets)?],
        None => {
            let width = main.width();
            (0..tables.len()).filter(|&index| tables[index].width() == width && !is_form(&tables[index])).collect()
        }
    };
    assumed.sheet = Some(chosen.iter().map(|&index| assumed.sheets[index].as_str()).collect::<Vec<_>>().join(" + "));

    let mut list = Table::default();
    for index in chosen {
        list.append(std::mem::take(&mut tables[index]))?;
    }
    let mut reading = job.read_table(&text::split_column(list, job.options, &mut assumed)?, assumed)?;
    if reading.deck.title.is_empty() {
        let lead = &document.outside.text[..document.lead.unwrap_or(0)];
        reading.deck.title = lead.lines().map(|line| tidy(line.into())).find(|line| is_title(line)).unwrap_or_default();
    }
    Ok(reading)
}

/// A worksheet's box for "Name:" and "Date:".
fn is_form(table: &Table) -> bool {
    matches!(&table.rows[..], [only] if only.texts().iter().any(|text| text.trim_end_matches(['_', '.', ' ']).ends_with(':')))
}
