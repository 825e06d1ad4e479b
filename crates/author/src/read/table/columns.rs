//! Which columns become which faces.

use super::Row;
use super::header::{Heading, folded, row_number};
use crate::excerpt::excerpt;
use crate::read::{Column, Error, Options};

pub struct Columns {
    /// One to three.
    pub faces: Vec<FaceColumns>,
    pub note: Option<usize>,
    /// Every column that holds something, for the report.
    pub all: Vec<Column>,
}

#[derive(Default)]
pub struct FaceColumns {
    pub content: Vec<usize>,
    /// Those of `content` that are headed as pictures or sounds, and so hold nothing but the names of files.
    pub pictures: Option<usize>,
    pub sounds: Option<usize>,
    pub alt: Option<usize>,
    pub lang: String,
}

struct Survey<'a> {
    rows: &'a [&'a Row],
    names: &'a [String],
    headings: Vec<Heading>,
    /// How many rows have something in each column.
    filled: Vec<usize>,
}

impl Columns {
    pub fn choose(rows: &[&Row], names: &[String], options: &Options) -> Result<Self, Error> {
        let width = rows.iter().map(|row| row.cells.len()).chain([names.len()]).max().unwrap_or(0);
        let mut filled = vec![0; width];
        for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            filled[column] += usize::from(!cell.is_empty());
        }
        let headings =
            (0..width).map(|column| names.get(column).map(|name| Heading::in_header(name)).unwrap_or_default());
        let survey = Survey { rows, names, headings: headings.collect(), filled };

        let mut note =
            options.note_column.as_deref().filter(|name| !name.is_empty()).map(|name| survey.find(name)).transpose()?;
        let mut faces = match &options.columns[..] {
            [] => survey.by_side().unwrap_or_else(|| survey.guess(note)),
            chosen => chosen.iter().map(|names| survey.named(names)).collect::<Result<_, _>>()?,
        };
        for face in &mut faces {
            face.lang = face.content.first().map(|&column| survey.headings[column].lang.clone()).unwrap_or_default();
        }
        let face_of = |column| faces.iter().position(|face| face.content.contains(&column) || face.alt == Some(column));
        if options.note_column.is_none() {
            note = (0..width).find(|&column| survey.headings[column].is("note") && face_of(column).is_none());
        }
        let describe = |column: usize| Column {
            number: column + 1,
            name: names.get(column).cloned().unwrap_or_default(),
            sample: survey.sample(column),
            face: face_of(column),
            note: note == Some(column),
        };
        let all = (0..width).filter(|&column| survey.filled[column] > 0).map(describe).collect();
        Ok(Self { faces, note, all })
    }
}

impl Survey<'_> {
    fn sample(&self, column: usize) -> String {
        let cell = self.rows.iter().find_map(|row| row.cell(column));
        cell.map(|cell| excerpt(cell.files.first().filter(|_| cell.text.is_empty()).unwrap_or(&cell.text), 40))
            .unwrap_or_default()
    }

    /// A column by its name, its number or a spreadsheet's letter.
    fn find(&self, wanted: &str) -> Result<usize, Error> {
        let wanted = wanted.trim();
        let by_name = || self.names.iter().position(|name| name == wanted);
        let by_folded_name = || self.names.iter().position(|name| !name.is_empty() && folded(name) == folded(wanted));
        let by_letter = || match wanted.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 0x1f) - 1),
            _ => None,
        };
        let by_number = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let exists = |column: &usize| *column < self.filled.len();
        by_number.filter(exists).or_else(by_name).or_else(by_folded_name).or_else(by_letter).filter(exists).ok_or_else(
            || {
                let label = |column: usize| {
                    let name = self.names.get(column).filter(|name| !name.is_empty());
                    format!("{} ({})", column + 1, name.map_or_else(|| self.sample(column), |name| excerpt(name, 40)))
                };
                let columns = (0..self.filled.len()).filter(|&column| self.filled[column] > 0).map(label).collect();
                Error::NoSuchColumn { name: wanted.into(), columns }
            },
        )
    }

    fn named(&self, names: &str) -> Result<FaceColumns, Error> {
        let content = match self.find(names) {
            Ok(column) => vec![column],
            Err(_) => names.split('+').map(|name| self.find(name)).collect::<Result<_, _>>()?,
        };
        Ok(FaceColumns { content, ..FaceColumns::default() })
    }

    /// Columns whose names say where they go: "Front", "Back picture", "Third alt".
    fn by_side(&self) -> Option<Vec<FaceColumns>> {
        let side = |name: &str| {
            let position = |meanings: &[&str]| self.headings.iter().position(|heading| heading.meanings == meanings);
            let [pictures, sounds, alt] = ["picture", "sound", "alt"].map(|part| position(&[name, part]));
            let content: Vec<usize> = [position(&[name]), pictures, sounds].into_iter().flatten().collect();
            (!content.is_empty()).then(|| FaceColumns { content, pictures, sounds, alt, lang: String::new() })
        };
        Some([side("front")?, side("back")?].into_iter().chain(side("third")).collect())
    }

    /// The first two columns with content, passing over those that only number or group the rows.
    fn guess(&self, note: Option<usize>) -> Vec<FaceColumns> {
        let fullest = self.filled.iter().copied().max().unwrap_or(0);
        let is_named = |column: usize| self.names.get(column).is_some_and(|name| !name.is_empty());
        let mut columns: Vec<usize> = (0..self.filled.len()).filter(|&column| Some(column) != note).collect();
        // Under a header, a column that is still empty is a side to be filled in.
        let filled = columns.iter().filter(|&&column| self.filled[column] > 0).count();
        columns.retain(|&column| {
            self.filled[column] > 0 || filled < 2 && is_named(column) && !self.headings[column].is("note")
        });
        let mut pass_over = |is_useless: &dyn Fn(usize) -> bool| {
            let spare = columns.len().saturating_sub(2);
            let useless: Vec<usize> =
                columns.iter().rev().copied().filter(|&column| is_useless(column)).take(spare).collect();
            columns.retain(|column| !useless.contains(column));
        };
        pass_over(&|column| self.filled[column] * 2 <= fullest);
        pass_over(&|column| self.headings[column].is("group") || self.is_constant(column));
        if let [first, _, _, ..] = columns[..]
            && (self.headings[first].is("number") || self.counts_rows(first))
        {
            columns.remove(0);
        }
        columns
            .into_iter()
            .take(2)
            .map(|column| FaceColumns { content: vec![column], ..FaceColumns::default() })
            .collect()
    }

    fn is_constant(&self, column: usize) -> bool {
        let mut cells = self.rows.iter().filter_map(|row| row.cell(column));
        let first = cells.next();
        self.filled[column] > 2 && cells.all(|cell| Some(cell) == first)
    }

    /// Whether a column mostly goes up by one.
    fn counts_rows(&self, column: usize) -> bool {
        let numbers: Vec<u64> = self.rows.iter().filter_map(|row| row_number(&row.cell(column)?.text)).collect();
        let steps = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        steps > 0 && (steps + 1) * 2 > self.filled[column]
    }
}
