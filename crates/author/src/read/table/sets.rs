//! Makes sets of a table's rows, and accounts for every row that is not one.

use super::choice::HasFile;
use super::columns::{Columns, FaceColumns, Lists, as_option};
use super::form::is_form;
use super::heading::known_language;
use super::lists::{ACROSS, Odds, runs_across, turned};
use super::preamble::{Preamble, is_heading};
use super::remarks::set_labelled_rows_aside;
use super::survey::Survey;
use super::{Row, Table, units};
use crate::concern::{Cause, Concern, Foreign, Way};
use crate::deck::{Face, Set};
use crate::limits::{Limit, MAX_SETS};
use crate::notation::{plain, ruby};
use crate::problem::{Fault, Problem};
use crate::read::attach::{is_sound_name, names_medium};
use crate::read::{Assumed, Error, Examined, Format, Options, Reading};

/// How many pairs show what a way of reading gives.
pub const SAMPLES: usize = 3;

/// The faces still name their pictures and sounds as the table does.
pub fn reading(mut table: Table, options: &Options, assumed: Assumed, has_file: HasFile) -> Result<Examined, Error> {
    let is_a_form = |row: &mut Row| table.names.is_none() && is_form(&row.texts());
    let forms = Vec::from_iter(table.rows.extract_if(.., is_a_form).map(|row| not_a_pair(&row)));
    set_labelled_rows_aside(&mut table.rows);
    let guessing = Options { columns: Vec::new(), ..options.clone() };
    let read = |table: &Table| by_rows(table, &guessing, assumed.clone(), has_file);
    let across = || Ok::<_, Error>(Examined { columns: vec![ACROSS.into()], ..read(&turned(&table)?)? });
    let mut examined = match runs_across(&table).filter(|_| options.columns.is_empty()) {
        None if options.columns == [ACROSS] => across()?,
        None => by_rows(&table, options, assumed.clone(), has_file)?,
        Some(Odds::Sure) => across()?,
        Some(odds) => {
            let (down, across) = (read(&table)?, across()?);
            let mut ways = Vec::from(
                [&down, &across]
                    .map(|it| way(Options { columns: it.columns.clone(), ..options.clone() }, &it.reading.deck.sets)),
            );
            ways.rotate_left(usize::from(odds == Odds::Likely));
            let mut taken = if odds == Odds::Likely { across } else { down };
            let is_about_columns =
                |it: &mut Concern| it.line.is_none() && matches!(it.cause, Cause::CloseChoice { .. });
            for concern in taken.concerns.extract_if(.., is_about_columns) {
                if let (Cause::CloseChoice { ways: others }, Odds::Possible) = (concern.cause, odds) {
                    ways.splice(1..1, others.into_iter().skip(1));
                }
            }
            taken.concerns.push(Concern::at(0, Cause::CloseChoice { ways }));
            taken
        }
    };
    examined.reading.problems.extend(forms);
    Ok(examined)
}

fn by_rows(table: &Table, options: &Options, assumed: Assumed, has_file: HasFile) -> Result<Examined, Error> {
    let mut reading = Reading { assumed, ..Reading::default() };
    let preamble = Preamble::of(table, options.header);
    let (remarks, rest) = table.rows.split_at(preamble.remarks);
    let (header, body) = rest.split_at(usize::from(preamble.has_header));
    let header = header.first();
    let names = header.map(|row| row.texts().into_iter().map(String::from).collect()).or(table.names.clone());

    // Half rows and repeats may bring a list that is somewhat longer back under the limit.
    if body.len() > 2 * MAX_SETS {
        return Err(Limit::Sets.into());
    }

    let is_table = table.pairs() > 0;
    let is_aside = |row: &Row| {
        row.is_aside
            || header
                .is_some_and(|header| header.cells.iter().map(|it| &it.text).eq(row.cells.iter().map(|it| &it.text)))
            || table.names.is_none() && row.filled() == 1 && is_heading(&row.joined())
    };
    let (asides, pairs): (Vec<&Row>, Vec<&Row>) = body.iter().partition(|row| is_aside(row));
    let names = names.unwrap_or_default();
    let survey = Survey::of(&pairs, &names);
    let columns = Columns::choose(&survey, table, options, has_file)?;
    let names_files = !options.text_only && !matches!(reading.assumed.format, Format::AnkiText | Format::AnkiPackage);

    for (index, row) in remarks.iter().enumerate() {
        let is_title = index == 0 && preamble.title.is_some();
        if !is_title && is_table && preamble.is_title_unsure && !row.is_aside {
            reading.push(row.line, set(row, &columns.lists[0], columns.note, false));
        } else if !is_title || preamble.is_title_unsure {
            reading.problems.push(not_a_pair(row));
        }
    }
    reading.problems.extend(asides.into_iter().map(not_a_pair));
    let mut concerns = table.concerns.clone();
    for (faces, &row) in columns.lists.iter().flat_map(|faces| pairs.iter().map(move |row| (faces, row))) {
        let set = set(row, faces, columns.note, names_files);
        if set.faces.iter().all(Face::is_empty) {
            reading.problems.extend((columns.lists.len() == 1).then(|| not_a_pair(row)));
            continue;
        }
        if table.unsure_lines.binary_search(&row.line).is_ok() {
            let cells = set.faces.iter().map(|face| face.label().into()).collect();
            reading.problems.push(Problem::at(row.line, Fault::UnsureSplit { cells }));
        }
        if faces.iter().any(|face| has_two_pictures(row, face)) {
            concerns.push(Concern::at(row.line, Cause::NotCarried { what: Foreign::SecondPicture }));
        }
        reading.push(row.line, set);
        if reading.lines.len() > 2 * MAX_SETS + remarks.len() {
            return Err(Limit::Sets.into());
        }
    }

    let sampled = |lists: &Lists, rows: &[&Row]| -> Vec<Set> {
        let sets = rows.iter().flat_map(|row| lists.iter().map(|faces| set(row, faces, None, names_files)));
        sets.filter(|set| !set.faces.iter().any(Face::is_empty)).take(SAMPLES).collect()
    };
    if let Some(header) = header.filter(|_| preamble.is_header_unsure) {
        let with = |is_header, rows: &[&Row]| {
            way(Options { header: Some(is_header), ..options.clone() }, &sampled(&columns.lists, rows))
        };
        let ways = vec![with(true, &pairs), with(false, &[&[header], &pairs[..pairs.len().min(SAMPLES)]].concat())];
        concerns.push(Concern::at(header.line, Cause::CloseChoice { ways }));
    }
    if !columns.rivals.is_empty() {
        let with = |lists| way(Options { columns: as_option(lists), ..options.clone() }, &sampled(lists, &pairs));
        concerns.push(Concern::at(
            0,
            Cause::CloseChoice { ways: [&columns.lists].into_iter().chain(&columns.rivals).map(with).collect() },
        ));
    }

    reading.assumed.title_line = preamble.title.as_ref().map(|_| remarks[0].line);
    reading.assumed.header_line = header.map(|row| row.line);
    reading.assumed.columns = columns.described(&survey);
    reading.deck.title = plain(&preamble.title.or(table.title.clone()).unwrap_or_default()).into();
    let of_units =
        Vec::from_iter(survey.filled().filter(|it| units::heads_units(it.name) && !columns.is_used(it.index)));
    let units_by_line = units::by_line(&pairs, &of_units);
    let unit_columns = of_units.iter().filter(|_| !units_by_line.is_empty()).map(|it| it.index + 1).collect();
    Ok(Examined { reading, concerns, columns: as_option(&columns.lists), units_by_line, unit_columns })
}

fn not_a_pair(row: &Row) -> Problem {
    Problem::at(row.line, Fault::NotAPair { text: row.joined() })
}

fn way(options: Options, sets: &[Set]) -> Way {
    let sample = |set: &Set| set.faces.iter().map(|face| plain(face.label()).into()).collect();
    Way { options, samples: sets.iter().take(SAMPLES).map(sample).collect() }
}

fn set(row: &Row, faces: &[FaceColumns], note: Option<usize>, names_files: bool) -> Set {
    let mut faces: Vec<Face> = faces.iter().map(|columns| face(row, columns, names_files)).collect();
    if let [only] = &faces[..] {
        faces.push(only.clone());
    }
    faces.resize(faces.len().max(2), Face::default());
    Set { faces, note: text(row, note) }
}

fn face(row: &Row, columns: &FaceColumns, names_files: bool) -> Face {
    let lang = columns.language.and_then(|column| known_language(&row.cell(column)?.text));
    let mut face =
        Face { lang: lang.unwrap_or_else(|| columns.lang.clone()), alt: text(row, columns.alt), ..Face::default() };
    for (column, cell) in columns.content.iter().filter_map(|&column| Some((Some(column), row.cell(column)?))) {
        let is_for_files = column == columns.pictures || column == columns.sounds;
        let named =
            Some(&cell.text).filter(|text| names_files && (names_medium(text) || is_for_files && !text.is_empty()));
        for file in named.into_iter().chain(&cell.files) {
            let slot = if is_sound_name(file) || column == columns.sounds { &mut face.audio } else { &mut face.image };
            slot.get_or_insert_with(|| file.clone());
        }
        if named.is_none() && !cell.text.is_empty() {
            face.text += if face.text.is_empty() { "" } else { "\n" };
            face.text += &cell.text;
        }
    }
    // A word that has no kanji stands in the column of readings alone.
    match text(row, columns.reading) {
        reading if reading.is_empty() => {}
        reading if face.text.is_empty() => face.text = reading,
        reading => face.text = ruby::written("", &face.text, &reading),
    }
    face
}

fn has_two_pictures(row: &Row, columns: &FaceColumns) -> bool {
    let files = columns.content.iter().filter_map(|&column| row.cell(column)).flat_map(|cell| &cell.files);
    let mut pictures = files.filter(|file| !is_sound_name(file));
    pictures.next().is_some_and(|first| pictures.any(|other| other != first))
}

fn text(row: &Row, column: Option<usize>) -> String {
    column.and_then(|column| row.cell(column)).map(|cell| cell.text.clone()).unwrap_or_default()
}
