//! A cell's value as the sheet shows it.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel's own limit.
const LONGEST_CODE: usize = 255;

/// How numbers in one style of cell are written.
#[derive(Default)]
pub struct Shown {
    format: Option<NumberFormat>,
    /// Whether the format compares the number with another, which it must then be given exactly.
    compares: bool,
    /// The most decimal places that it may show.
    places: i32,
    /// `;;;` shows nothing at all.
    pub hides: bool,
}

impl Shown {
    /// `code` is the workbook's own, where it has one for this `id`.
    pub fn new(id: u32, code: Option<&str>) -> Self {
        let code = match id {
            // These follow the settings of the computer that opens the file, so take the one form of
            // date that nobody misreads.
            14 | 27..=31 | 36 | 50..=58 => Some("yyyy-mm-dd"),
            22 => Some("yyyy-mm-dd h:mm"),
            _ => code.filter(|code| !code.eq_ignore_ascii_case("general")).or(match id {
                0 => None,
                // A workbook from a land with another currency spells these out.
                5 | 6 | 42 => Some("$#,##0_);($#,##0)"),
                7 | 8 | 44 => Some("$#,##0.00_);($#,##0.00)"),
                41 => Some("#,##0_);(#,##0)"),
                43 => Some("#,##0.00_);(#,##0.00)"),
                32..=35 => Some("h:mm:ss"),
                _ => ssfmt::format_code_from_id(id),
            }),
        };
        let code = code.filter(|code| code.len() <= LONGEST_CODE);
        Self {
            format: code.and_then(|code| NumberFormat::parse(code).ok()),
            compares: code.is_some_and(|code| ["[=", "[<", "[>"].iter().any(|test| code.contains(test))),
            places: code
                .and_then(|code| code.split(';').next()?.split_once('.'))
                .map_or(0, |(_, places)| places.matches(['0', '#', '?']).count() as i32),
            hides: code == Some(";;;"),
        }
    }

    /// An error such as `#N/A` counts as an empty cell.
    pub fn show(&self, value: &Data, is_1904: bool) -> String {
        let number = match value {
            Data::String(text) | Data::DurationIso(text) => return text.clone(),
            Data::DateTimeIso(text) => return text.trim_end_matches("T00:00:00").replace('T', " "),
            Data::Bool(truth) => return if *truth { "TRUE" } else { "FALSE" }.into(),
            Data::Error(_) | Data::Empty => return String::new(),
            Data::Int(number) => *number as f64,
            Data::Float(number) => *number,
            Data::DateTime(time) => time.as_f64(),
        };
        let date_system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        let format = self.format.as_ref().filter(|format| !format.is_text_format());
        // A sheet rounds the fifteen digits that it keeps, and a half away from zero. In binary, 1.005 lies just short.
        let is_exact = self.compares || number.abs() * 10_f64.powi(self.places) >= 1e13;
        let nudged = if is_exact { number } else { number * (1.0 + 4.0 * f64::EPSILON) };
        match format.and_then(|format| format.try_format(nudged, &options).ok()) {
            // Formats pad with spaces to line up a column.
            Some(shown) if !shown.trim().is_empty() => shown.split_whitespace().collect::<Vec<_>>().join(" "),
            _ => general(number),
        }
    }
}

/// Whole numbers in full, and others to the ten digits that a wide column shows, so that 0.1 + 0.2 is 0.3.
fn general(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        return (number as i64).to_string();
    }
    let rounded: f64 = format!("{number:.9e}").parse().unwrap_or(number);
    if (1e-9..1e15).contains(&rounded.abs()) {
        return rounded.to_string();
    }
    let scientific = format!("{rounded:E}");
    if scientific.contains("E-") { scientific } else { scientific.replace('E', "E+") }
}
