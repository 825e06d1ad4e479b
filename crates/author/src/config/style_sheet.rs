//! A studio's style sheet, made fit to lie inside a page that fetches nothing.

use super::files::{self, Open};
use crate::media::svg::style::{addresses, without_comments};

/// The text of the sheet called `name`, with each file that it names inside it.
pub(super) fn with_files(name: &str, file: &[u8], open: Open) -> Result<String, String> {
    // A byte order mark overrides the encoding named here.
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(file);
    if is_damaged || text.contains('\0') {
        return Err("is not UTF-8 text; save the file as UTF-8".into());
    }
    let mut sheet = without_comments(&text.replace("\r\n", "\n")).trim().to_owned();
    let folder = name.rfind(['/', '\\']).map_or("", |end| &name[..=end]);
    for place in addresses(&sheet).into_iter().rev() {
        let named = &sheet[place.clone()];
        if !is_inside(named) && !named.contains("//") {
            let content = open(&[folder, named].concat()).map_err(|fault| format!("names a file: {fault}"))?;
            let address = files::address(&content).map_err(|fault| format!("names \"{named}\", which {fault}"))?;
            sheet.replace_range(place, &address);
        }
    }
    checked(&sheet)
}

/// The sheet, with nothing in it that could end its element.
pub(super) fn checked(sheet: &str) -> Result<String, String> {
    let outside = addresses(sheet).into_iter().map(|place| &sheet[place]).find(|address| !is_inside(address));
    match outside {
        _ if sheet.to_ascii_lowercase().contains("@import") => {
            Err("has an @import, and a game never fetches; paste that sheet into this one".into())
        }
        Some(address) => Err(format!("names \"{address}\", and a game never fetches; save it beside the style sheet")),
        None if !sheet.is_empty() && !sheet.contains('{') => {
            Err("is neither CSS nor a file that could be opened".into())
        }
        None => Ok(sheet.replace("</", "<\\/")),
    }
}

fn is_inside(address: &str) -> bool {
    address.starts_with("data:") || address.starts_with('#') || address.starts_with("%23")
}
