//! All the text in a file, in no order and with no regard to rows, for finding result codes in it.

use super::archive::Archive;
use super::{Error, Files, anki, refusal, text};
use crate::limits::{Limit, MAX_BYTES, MAX_TEXT_BYTES};

/// The parts of a workbook or a document that hold what people typed, and the lists that a form's export is zipped with.
const PARTS: [&str; 4] = ["xl/sharedStrings.xml", "xl/worksheets/sheet", "word/document.xml", "content.xml"];
const LISTS: [&str; 3] = [".csv", ".tsv", ".txt"];
/// The elements that end a cell or a paragraph. Any other may stand in the middle of a word.
const ENDS: [&str; 5] = ["/si", "/c", "/w:p", "/text:p", "w:br/"];

pub fn whole_text(bytes: &[u8]) -> Result<String, Error> {
    match bytes {
        _ if bytes.len() as u64 > MAX_BYTES => Err(Limit::Bytes.into()),
        [b'P', b'K', 3, 4, ..] => in_archive(&Archive::new(bytes)?),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Error::unsupported("an old or password-protected Office file")),
        _ if bytes.starts_with(anki::SQLITE_MARK) => Err(Error::unsupported("a database")),
        _ => match refusal(bytes) {
            Some(Error::LoneMedium | Error::Heic) => Err(Error::unsupported("a picture or sound")),
            Some(error) if !bytes.starts_with(b"{\\rtf") => Err(error),
            _ => Ok(text::decode(bytes, None)?.0.to_string()),
        },
    }
}

fn in_archive(archive: &Archive) -> Result<String, Error> {
    let mut all = String::new();
    for name in archive.names().into_iter().filter(|name| !name.starts_with("__MACOSX")) {
        let is_markup = PARTS.iter().any(|part| name.starts_with(part));
        if is_markup || LISTS.iter().any(|list| name.to_lowercase().ends_with(list)) {
            let bytes = archive.unpack(&name, Limit::Text)?;
            all += &if is_markup {
                without_tags(&String::from_utf8_lossy(&bytes))
            } else {
                text::decode(&bytes, None)?.0.to_string()
            };
            all.push('\n');
        }
        if all.len() as u64 > MAX_TEXT_BYTES {
            return Err(Limit::Text.into());
        }
    }
    Ok(all)
}

fn without_tags(markup: &str) -> String {
    let pieces = markup.split('<').filter_map(|piece| piece.split_once('>'));
    pieces.flat_map(|(tag, text)| [if ENDS.contains(&tag) { "\n" } else { "" }, text]).collect()
}
