//! Excel's workbooks since 2007. They are read from their XML, since no crate passes on all that a sheet shows:
//! raised runs, hidden rows and pictures in cells.

mod cells;
mod drawing;
mod in_cell;
mod styles;
mod text;

use std::collections::HashMap;

use self::in_cell::InCell;
use self::styles::CellStyle;
use self::text::Runs;
use super::{Sheet, guarded};
use crate::read::archive::{Archive, Layered};
use crate::read::xml::{Node, relationships, walk_part};
use crate::read::{Error, Examined, Job};

const WORKBOOK: &str = "xl/workbook.xml";

/// What all its sheets share.
struct Workbook<'a> {
    archive: &'a Archive<'a>,
    strings: Vec<Runs>,
    styles: Vec<CellStyle>,
    pictures: InCell,
    is_1904: bool,
}

pub fn read(archive: &Archive, job: Job) -> Result<Examined, Error> {
    let path = archive.spelt(WORKBOOK).ok_or_else(|| Error::damaged(format_args!("{WORKBOOK} is missing from it")))?;
    let parts = relationships(archive, path)?;
    let (mut sheets, mut paths, mut is_1904) = (Vec::new(), Vec::new(), false);
    walk_part(archive, path, &["extLst"], |node| match node {
        Node::Open("workbookPr", attributes) => is_1904 = attributes.is_on("date1904"),
        Node::Open("sheet", attributes) => {
            let is_hidden = attributes.get("state").is_some_and(|state| state != "visible");
            sheets.push(Sheet { name: attributes.get("name").unwrap_or_default(), is_hidden });
            paths.push(attributes.get("id").and_then(|id| parts.get(&id)));
        }
        _ => {}
    })?;
    let workbook = Workbook {
        archive,
        strings: text::shared(archive, &part(archive, &parts, "sharedStrings.xml"))?,
        styles: guarded(|| styles::read(archive, &part(archive, &parts, "styles.xml")))?,
        pictures: InCell::read(archive)?,
        is_1904,
    };
    let mut load = |index: usize| {
        let path = paths[index].ok_or_else(|| Error::damaged("a sheet is missing from it"))?;
        guarded(|| cells::read(&workbook, archive.spelt(path).unwrap_or(path)))
    };
    super::read(sheets, &mut load, Job { files: &Layered(archive, job.files), ..job })
}

/// Where the workbook keeps a part that is usually called `name`.
fn part(archive: &Archive, parts: &HashMap<String, String>, name: &str) -> String {
    let stem = name.trim_end_matches(".xml").to_lowercase();
    let named = parts.values().filter(|path| !path.contains("richData") && path.to_lowercase().contains(&stem)).min();
    let path = named.cloned().unwrap_or_else(|| format!("xl/{name}"));
    archive.spelt(&path).map_or(path.clone(), String::from)
}
