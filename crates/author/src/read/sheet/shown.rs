//! A cell's value as the sheet shows it.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel's own limit.
const LONGEST_CODE: usize = 255;

/// How numbers in one style of cell are written.
#[derive(Default)]
pub struct Style(Option<NumberFormat>);

impl Style {
    /// `code` is the workbook's own, where it has one for this `id`.
    pub fn new(id: u32, code: Option<&str>) -> Self {
        let code = match id {
            // These follow the settings of the computer that opens the file, so take the one form of
            // date that nobody misreads.
            14 | 27..=31 | 36 | 50..=58 => Some("yyyy-mm-dd"),
            22 => Some("yyyy-mm-dd h:mm"),
            _ => code.filter(|code| !code.eq_ignore_ascii_case("general")).or(match id {
                0 => None,
                5 | 6 | 41 | 42 => Some("#,##0"),
                7 | 8 | 43 | 44 => Some("#,##0.00"),
                32..=35 => Some("h:mm:ss"),
                _ => ssfmt::format_code_from_id(id),
            }),
        };
        Self(code.filter(|code| code.len() <= LONGEST_CODE).and_then(|code| NumberFormat::parse(code).ok()))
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
        let format = self.0.as_ref().filter(|format| !format.is_text_format());
        match format.and_then(|format| format.try_format(number, &options).ok()) {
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
