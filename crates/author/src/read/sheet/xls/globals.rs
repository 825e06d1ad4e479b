//! What the sheets of an old workbook share: fonts, number formats and the runs in its strings.

use std::collections::HashMap;

use calamine::Data;

use super::records::{double_word, records, word};
use super::runs::{Run, runs_of_strings};
use crate::read::Error;
use crate::read::sheet::shown::Shown;
use crate::read::style::{Font, Shift, Style, Written};

const PASSWORD: u16 = 0x002f;
const FONT: u16 = 0x0031;
const CONTINUE: u16 = 0x003c;
const SHEET: u16 = 0x0085;
const STYLE: u16 = 0x00e0;
const STRINGS: u16 = 0x00fc;
const FORMAT: u16 = 0x041e;

pub struct Globals {
    /// Where each sheet's records start.
    pub starts: Vec<usize>,
    fonts: Vec<Style>,
    /// Each style's font, and the id of its number format.
    styles: Vec<(u16, u16)>,
    formats: HashMap<u16, Shown>,
    runs: HashMap<usize, Vec<Run>>,
}

impl Globals {
    pub fn read(stream: &[u8]) -> Result<Self, Error> {
        let is_unicode = word(stream, 4) == Some(0x0600);
        let (mut codes, mut starts, mut fonts, mut styles) = (HashMap::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut strings, mut continues_strings) = (Vec::new(), false);
        for (kind, content) in records(stream) {
            continues_strings = kind == STRINGS || kind == CONTINUE && continues_strings;
            match kind {
                PASSWORD => return Err(Error::Locked),
                SHEET => starts.extend(double_word(content, 0)),
                FONT => fonts.push(font(content, is_unicode)),
                STYLE => styles.push((word(content, 0).unwrap_or(0), word(content, 2).unwrap_or(0))),
                FORMAT => codes.extend(word(content, 0).zip(text(content, if is_unicode { 4 } else { 3 }, is_unicode))),
                _ if continues_strings => strings.push(content),
                _ => {}
            }
        }
        let mut formats = HashMap::new();
        for (_, id) in &styles {
            formats.entry(*id).or_insert_with(|| Shown::new(u32::from(*id), codes.get(id).map(String::as_str)));
        }
        Ok(Self { starts, fonts, styles, formats, runs: runs_of_strings(&strings) })
    }

    /// `string` is the number of the cell's text among the workbook's.
    pub fn written(&self, value: &Data, style: usize, string: Option<usize>, is_1904: bool) -> Written {
        let (usual, (font, format)) = (Shown::default(), self.styles.get(style).copied().unwrap_or_default());
        let format = self.formats.get(&format).unwrap_or(&usual);
        // No font has the number 4.
        let style = |font: u16| Style {
            is_hidden: Some(format.hides),
            ..self.fonts.get(usize::from(font - u16::from(font > 4))).copied().unwrap_or_default()
        };
        let (text, mut written) = (format.show(value, is_1904), Written::default());
        let Some(runs) = string.and_then(|string| self.runs.get(&string)) else {
            written.push(&text, style(font));
            return written;
        };
        let units = Vec::from_iter(text.encode_utf16());
        let mut run = Run { start: 0, font };
        for next in runs.iter().copied().chain([Run { start: units.len(), font }]) {
            if let Some(part) = units.get(run.start..next.start) {
                written.push(&String::from_utf16_lossy(part), style(run.font));
                run = next;
            }
        }
        written
    }
}

fn font(record: &[u8], is_unicode: bool) -> Style {
    const STRUCK: u16 = 8;
    Style {
        is_struck: word(record, 2).map(|flags| flags & STRUCK != 0),
        is_bold: word(record, 6).map(|weight| weight > 500),
        shift: word(record, 8)
            .and_then(|shift| [Shift::None, Shift::Raised, Shift::Lowered].get(usize::from(shift)).copied()),
        font: text(record, 15, is_unicode).as_deref().map(Font::named),
        ..Style::default()
    }
}

/// The text from `start` to a record's end. Since 1997, a byte before it says whether its letters take two.
fn text(record: &[u8], start: usize, is_unicode: bool) -> Option<String> {
    let letters = record.get(start + usize::from(is_unicode)..)?;
    let encoding = if is_unicode && record[start] & 1 == 1 { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
    Some(encoding.decode_without_bom_handling(letters).0.into_owned())
}
