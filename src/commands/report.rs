//! `report`: how a class did, from the result codes in any files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use memory_match_author::class::{self, Cause, Mark, Pair, Pupil, Remark, Report, Wanted};
use memory_match_author::deck::Set;
use memory_match_author::pack::Format;
use memory_match_author::problem::excerpt;
use memory_match_author::read;
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::input::{self, ReadArguments};
use crate::output;
use crate::recipe::{self, Recipe};
use crate::terminal::{self, aligned};

/// How many of the most-missed pairs the table lists.
const MOST_LISTED: usize = 15;

#[derive(clap::Args)]
pub struct Arguments {
    /// The list that the game was made from, or the built game
    deck: PathBuf,
    /// Whatever holds the codes: text, mail, or a form's CSV or xlsx export; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The class, with a name on each line, to see who has not handed in
    #[arg(long = "class", value_name = "FILE")]
    class_list: Option<PathBuf>,
    /// Report on this unit alone
    #[arg(long, value_name = "NAME")]
    unit: Option<String>,
    /// Also write every pupil and pair as a spreadsheet
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadArguments,
}

pub fn run(arguments: Arguments) -> Result {
    let recipe = Recipe::gather(&recipe::Arguments::of_deck(arguments.deck.clone(), arguments.reading))?;
    let no_deck = || Failure::input(format_args!("{}: this game holds no deck", arguments.deck.display()));
    let (deck, units) = (recipe.deck.as_ref().ok_or_else(no_deck)?, recipe.units.names());
    let mut wanted = Wanted { unit: arguments.unit.unwrap_or_default(), ..Wanted::default() };
    if !wanted.unit.is_empty() && !units.contains(&wanted.unit.as_str()) {
        let choice =
            if units.is_empty() { "this deck has none".into() } else { format!("choose from {}", units.join(", ")) };
        return Err(Failure::input(format_args!("no unit “{}”; {choice}", wanted.unit)));
    }
    let text_of = |path: &Path| {
        recipe.originals.note(path);
        read::whole_text(&input::bytes(path)?)
            .map_err(|error| Failure::input(format_args!("{}: {error}", input::label(path))))
    };
    wanted.names = arguments.class_list.as_deref().map(text_of).transpose()?.unwrap_or_default();
    let (mut file_of, mut warnings) = (HashMap::new(), Vec::new());
    for path in &arguments.files {
        let codes = class::find_codes(&text_of(path)?);
        warnings.extend(codes.is_empty().then(|| format!("{}: it holds no result code", input::label(path))));
        file_of.extend((wanted.codes.len()..).zip(codes.iter().map(|_| input::label(path))));
        wanted.codes.extend(codes);
    }

    let report = class::report(&recipe.config, deck, &recipe.units, &[], &wanted);
    warnings.extend(
        report.remarks.iter().map(|it| format!("{}: {}", file_of[&it.code], in_words(it, &wanted.codes[it.code]))),
    );
    if let Some(path) = &arguments.csv {
        recipe.originals.spare(path, Format::Print)?;
        output::write(path, class::csv(&report, &deck.sets, &class::HEADINGS.map(|(_, name)| name.into())).as_bytes())?;
    }
    if arguments.json {
        terminal::print(format_args!("{:#}", as_json(&report, &deck.sets, &warnings)))?;
    } else if arguments.csv.as_deref().is_none_or(|path| !output::is_standard_stream(path)) {
        terminal::print(as_tables(&report, &deck.sets))?;
    }
    warnings.iter().for_each(|warning| terminal::note(format_args!("warning: {warning}")));
    Ok(())
}

fn in_words(Remark { name, cause, .. }: &Remark, code: &str) -> String {
    let whose = if name.is_empty() { String::new() } else { format!(" of “{name}”") };
    let what = match cause {
        Cause::Damaged => "is cut or changed, and was not counted; ask for it again",
        Cause::Newer => "is from a newer version, and was not counted; update Memory Match",
        Cause::OtherLesson => "is from another lesson, and was not counted",
        Cause::SameName => "was counted as further tries, but comes from another device; two pupils may share the name",
    };
    format!("the code {}{whose} {what}", excerpt(code, 20))
}

fn usual(pair: &Pair, sets: &[Set]) -> Option<(String, usize)> {
    pair.usual.as_ref().map(|(wrong, count)| (class::wrong_answer(wrong, |place| &sets[place]), *count))
}

fn as_json(report: &Report, sets: &[Set], warnings: &[String]) -> Value {
    let pupil = |pupil: &Pupil| {
        let missed = pupil.marks.iter().filter(|(_, mark)| **mark != Mark::Known);
        json!({
            "name": pupil.name,
            "known": pupil.score.known,
            "asked": pupil.score.asked,
            "attempts": pupil.tries,
            "first": pupil.first,
            "latest": pupil.latest,
            "day": class::day(pupil),
            "seconds": pupil.seconds,
            "extraTime": pupil.time_factor.max(1),
            "listed": pupil.is_listed,
            "missed": Vec::from_iter(missed.map(|(place, _)| class::faces(&sets[*place]))),
        })
    };
    let pair = |pair: &Pair| {
        let usual = usual(pair, sets).map(|(answer, count)| json!({ "answer": answer, "count": count }));
        json!({ "faces": class::faces(&sets[pair.place]), "missed": pair.missed, "asked": pair.asked, "usual": usual })
    };
    json!({
        "pupils": Vec::from_iter(report.pupils.iter().map(pupil)),
        "missing": report.missing,
        "pairs": Vec::from_iter(report.pairs.iter().map(pair)),
        "warnings": Vec::from_iter(warnings.iter().map(|message| json!({ "message": message }))),
    })
}

fn as_tables(report: &Report, sets: &[Set]) -> String {
    let heading = |names: &[&str]| Vec::from_iter(names.iter().map(ToString::to_string));
    let pupil = |pupil: &Pupil| {
        let [score, first, latest] =
            [pupil.score, pupil.first, pupil.latest].map(|it| format!("{}/{}", it.known, it.asked));
        let notes = [
            (pupil.tries > 1).then(|| format!("first {first}, latest {latest}")),
            (pupil.time_factor > 1).then(|| format!("extra time ×{}", pupil.time_factor)),
            (!pupil.is_listed).then(|| "not on the list".into()),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten()).join("; ");
        vec![
            pupil.name.clone(),
            score,
            pupil.tries.to_string(),
            class::day(pupil),
            class::minutes(pupil).to_string(),
            notes,
        ]
    };
    let pair = |pair: &Pair| {
        let usual = usual(pair, sets).map(|(answer, count)| format!("{} ({count})", excerpt(&answer, 40)));
        let faces = excerpt(&class::faces(&sets[pair.place]).join(" = "), 60);
        vec![faces, format!("{} of {}", pair.missed, pair.asked), usual.unwrap_or_default()]
    };
    let table =
        |names, rows: Vec<Vec<String>>| (!rows.is_empty()).then(|| aligned(&[vec![heading(names)], rows].concat()));
    let missed = report.pairs.iter().filter(|pair| pair.missed > 0).take(MOST_LISTED);
    let parts = [
        Some(format!("Handed in: {}\n", report.pupils.len())),
        table(&["Name", "Score", "Tries", "Day", "Minutes", ""], report.pupils.iter().map(pupil).collect()),
        (!report.missing.is_empty()).then(|| format!("Not handed in: {}\n", report.missing.join("; "))),
        table(&["Most missed", "Pupils", "Usual wrong answer"], missed.map(pair).collect()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("\n").trim_end().to_owned()
}
