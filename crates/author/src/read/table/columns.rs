//! Which columns become which faces.

use super::choice::{Candidates, Choice, HasFile};
use super::survey::{Profile, Survey};
use super::{Table, lists};
use crate::read::{Column, Error, Options};

/// The faces of each list in a table. There is one, unless several stand side by side.
pub type Lists = Vec<Vec<FaceColumns>>;

pub struct Columns {
    pub lists: Lists,
    pub note: Option<usize>,
    /// Other lists that are nearly as likely.
    pub rivals: Vec<Lists>,
}

#[derive(Clone, Default)]
pub struct FaceColumns {
    pub content: Vec<usize>,
    /// Those of `content` that are headed as pictures or sounds, and so hold nothing but the names of files.
    pub pictures: Option<usize>,
    pub sounds: Option<usize>,
    pub reading: Option<usize>,
    pub alt: Option<usize>,
    /// Names the language in each row.
    pub language: Option<usize>,
    pub lang: String,
}

impl Columns {
    pub fn choose(survey: &Survey, table: &Table, options: &Options, has_file: HasFile) -> Result<Self, Error> {
        let note =
            options.note_column.as_deref().filter(|name| !name.is_empty()).map(|name| survey.find(name)).transpose()?;
        let (mut lists, rivals) = match by_side(survey) {
            _ if !options.columns.is_empty() => (named(&options.columns, survey)?, Vec::new()),
            Some(faces) if table.sides.is_none() => (vec![faces], Vec::new()),
            _ => guessed(survey, table, note, has_file),
        };
        for face in lists.iter_mut().flatten() {
            let column = face.content[0];
            let given = table.languages.get(column).filter(|tag| !tag.is_empty());
            face.lang = given.unwrap_or(&survey.columns[column].heading.lang).clone();
        }
        let mut columns = Self { lists, note, rivals };
        if options.note_column.is_none() {
            let is_note = |column: &Profile| column.heading.is("note") && columns.face_of(column.index).is_none();
            columns.note = survey.columns.iter().position(is_note).filter(|_| columns.lists.len() == 1);
        }
        Ok(columns)
    }

    pub fn is_used(&self, column: usize) -> bool {
        self.face_of(column).is_some() || self.note == Some(column)
    }

    fn face_of(&self, column: usize) -> Option<usize> {
        self.lists.iter().find_map(|faces| faces.iter().position(|face| face.uses(column)))
    }

    /// Every column that holds something, for the report.
    pub fn described(&self, survey: &Survey) -> Vec<Column> {
        let describe = |column: &Profile| Column {
            number: column.index + 1,
            name: column.name.into(),
            sample: column.sample(),
            face: self.face_of(column.index),
            note: self.note == Some(column.index),
        };
        survey.filled().map(describe).collect()
    }
}

impl FaceColumns {
    pub fn of(content: Vec<usize>) -> Self {
        Self { content, ..Self::default() }
    }

    fn uses(&self, column: usize) -> bool {
        self.content.contains(&column) || self.alt == Some(column) || self.reading == Some(column)
    }

    /// The same face in another list, whose columns are `theirs` where this one's are `ours`.
    fn moved(&self, ours: &[usize], theirs: &[usize]) -> Self {
        let moved = |column: usize| ours.iter().position(|&it| it == column).map_or(column, |at| theirs[at]);
        Self { reading: self.reading.map(moved), ..Self::of(self.content.iter().copied().map(moved).collect()) }
    }
}

/// As [`Options::columns`] takes them.
pub fn as_option(lists: &Lists) -> Vec<String> {
    let written = |face: &FaceColumns| {
        let content = Vec::from_iter(face.content.iter().map(|column| (column + 1).to_string())).join("+");
        face.reading.map_or(content.clone(), |reading| format!("{content}[{}]", reading + 1))
    };
    let sides = lists.first().map_or(0, Vec::len);
    (0..sides).map(|side| Vec::from_iter(lists.iter().map(|faces| written(&faces[side]))).join("/")).collect()
}

/// `word+picture` joins two columns, `word[reading]` sets one above the other, and `A/D` is a face of two lists.
fn named(option: &[String], survey: &Survey) -> Result<Lists, Error> {
    let face = |names: &str| {
        if let Ok(column) = survey.find(names) {
            return Ok(FaceColumns::of(vec![column]));
        }
        let (names, reading) =
            names.strip_suffix(']').and_then(|it| it.split_once('[')).map_or((names, None), |(a, b)| (a, Some(b)));
        let content = names.split('+').map(|name| survey.find(name)).collect::<Result<_, _>>()?;
        Ok(FaceColumns { reading: reading.map(|name| survey.find(name)).transpose()?, ..FaceColumns::of(content) })
    };
    let in_lists =
        |names: &String| face(names).map(|face| vec![face]).or_else(|_: Error| names.split('/').map(face).collect());
    let sides: Vec<Vec<FaceColumns>> = option.iter().map(in_lists).collect::<Result<_, _>>()?;
    let count = sides.iter().map(Vec::len).min().unwrap_or(0);
    Ok((0..count).map(|list| sides.iter().map(|side| side[list].clone()).collect()).collect())
}

/// Columns whose names say where they go: "Front", "Back picture", "Third alt".
fn by_side(survey: &Survey) -> Option<Vec<FaceColumns>> {
    let side = |name: &str| {
        let position = |meanings: &[&str]| survey.columns.iter().position(|column| column.heading.meanings == meanings);
        let [pictures, sounds, alt] = ["picture", "sound", "alt"].map(|part| position(&[name, part]));
        let content: Vec<usize> = [position(&[name]), pictures, sounds].into_iter().flatten().collect();
        (!content.is_empty()).then(|| FaceColumns { pictures, sounds, alt, ..FaceColumns::of(content) })
    };
    let is_repeated = survey.filled().filter(|column| column.heading.is("front")).count() > 1;
    Some([side("front")?, side("back")?].into_iter().chain(side("third")).collect()).filter(|_| !is_repeated)
}

fn guessed(survey: &Survey, table: &Table, note: Option<usize>, has_file: HasFile) -> (Lists, Vec<Lists>) {
    // Under a header, a column that is still empty is a side to be filled in.
    let is_short = survey.filled().filter(|column| Some(column.index) != note).count() < 2;
    let is_open = |column: &Profile| is_short && !column.name.is_empty() && !column.heading.is("note");
    let counts = |column: &&Profile| Some(column.index) != note && (column.filled > 0 || is_open(column));
    let mut columns = Vec::from_iter(survey.columns.iter().filter(counts));
    if is_short {
        let mut open = 0..2 - columns.iter().filter(|column| column.filled > 0).count();
        columns.retain(|column| column.filled > 0 || open.next().is_some());
    }

    let whole = Candidates::new(columns.clone(), has_file);
    if let Some(choice) = table.sides.as_ref().and_then(|sides| whole.by_template(sides)) {
        return (vec![choice.faces], Vec::new());
    }
    let Choice { faces, rivals } = whole.choose();
    let (one, mut rivals) = (vec![faces], Vec::from_iter(rivals.into_iter().map(|faces| vec![faces])));
    let Some(abreast) = lists::side_by_side(&columns).filter(|_| table.names.is_none()) else { return (one, rivals) };
    let first =
        Candidates::new(abreast.groups[0].iter().map(|&index| &survey.columns[index]).collect(), has_file).choose();
    let in_group = |group: &Vec<usize>| first.faces.iter().map(|face| face.moved(&abreast.groups[0], group)).collect();
    let several: Lists = abreast.groups.iter().map(in_group).collect();
    match abreast.odds {
        lists::Odds::Sure => (several, Vec::new()),
        lists::Odds::Likely => (several, vec![one]),
        lists::Odds::Possible => {
            rivals.insert(0, several);
            (one, rivals)
        }
    }
}
