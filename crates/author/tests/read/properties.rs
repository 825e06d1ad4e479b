//! Seeded random lists and damage. The fuzzers in `.fuzz/` go much further.

use memory_match_author::deck::{Deck, Face, Set};
use memory_match_author::export;
use memory_match_author::read::Options;
use memory_match_engine::Random;

use crate::{anki, fixture, read, sets, try_read};

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// Text full of what confuses a reader, different for each `number`.
fn awkward(random: &mut Random, number: usize) -> String {
    const PIECES: [&str; 20] =
        ["a", "ñ", "水", ",", ";", "\"", "'", "=", "-", " - ", "|", "#", "\n", "1.", "+", "@", "<b>", "\\", " ", "*"];
    let mut some = |most: usize| (0..random.below(most)).map(|_| pick(random, &PIECES)).collect::<String>();
    format!("{}z{number}{}", some(3), some(4)).trim().into()
}

fn deck(random: &mut Random, sides: usize) -> Deck {
    let count = 2 + random.below(6);
    let set = |number| Set {
        faces: (0..sides).map(|_| Face::of_text(awkward(random, number))).collect(),
        note: String::new(),
    };
    Deck { sets: (0..count).map(set).collect(), ..Deck::default() }
}

#[test]
fn an_exported_deck_reads_back_unchanged() {
    for seed in 0..500 {
        let deck = deck(&mut Random::new(seed), 2 + seed as usize % 2);
        let csv = export::csv(&deck);
        assert_eq!(read(&csv).deck.sets, deck.sets, "{csv}");
        for record in csv::Reader::from_reader(csv.as_bytes()).records() {
            assert!(record.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
        }
    }
}

#[test]
fn what_a_csv_writer_writes_under_a_header_reads_back() {
    for seed in 0..1000 {
        let random = &mut Random::new(seed);
        let mut deck = deck(random, 2);
        deck.sets.iter_mut().flat_map(|set| &mut set.faces).for_each(|face| face.text.insert(0, 'x'));
        let mut writer = csv::WriterBuilder::new()
            .delimiter(pick(random, b",;\t|"))
            .quote_style(pick(random, &[csv::QuoteStyle::Always, csv::QuoteStyle::Necessary]))
            .terminator(pick(random, &[csv::Terminator::CRLF, csv::Terminator::Any(b'\n')]))
            .from_writer(Vec::new());
        writer.write_record(["Term", "Definition"]).unwrap();
        deck.sets.iter().for_each(|set| writer.write_record(set.faces.iter().map(|face| &face.text)).unwrap());
        let csv = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        assert_eq!(read(&csv).deck.sets, deck.sets, "{csv}");
    }
}

#[test]
fn no_line_vanishes_in_silence() {
    const LINES: [&str; 12] = [
        "dog,perro",
        "cat,gato",
        "cat,",
        ",gato",
        "",
        "Term,Definition",
        "Week 3",
        "# More",
        "a - b",
        "a,b,c",
        ",,c",
        "x\ty",
    ];
    for seed in 0..2000 {
        let random = &mut Random::new(seed);
        let lines: Vec<&str> = (0..2 + random.below(8)).map(|_| pick(random, &LINES)).collect();
        let reading = read(lines.join("\n"));
        let mut known = reading.lines.clone();
        known.extend(reading.problems.iter().filter_map(|problem| problem.line));
        known.extend(reading.assumed.title_line.iter().chain(&reading.assumed.header_line));
        // Under a heading, several lines make one face.
        let faces = || reading.deck.sets.iter().map(|set| &set.faces[1].text).filter(|_| lines.contains(&"# More"));
        let is_on_a_card = |line: &str| faces().any(|text| text.lines().any(|shown| shown == line));
        let is_lost =
            |(line, number): (&&str, usize)| !line.is_empty() && !known.contains(&number) && !is_on_a_card(line);
        let by_line = reading.assumed.row_separator.is_none();
        assert!(!by_line || !lines.iter().zip(1..).any(is_lost), "{lines:?} gave {:?}", sets(&reading));
    }
}

#[test]
fn a_damaged_file_gives_an_error_or_a_deck_whose_sets_are_whole() {
    let collection = anki::collection("", &["a\u{1f}b", &"long ".repeat(400), "{{c1::c}} d"]);
    let fixtures =
        ["shown.xls", "tables.docx", "deck-v1.json", "cases/anki-export.txt", "cases/excel-unicode.txt"].map(fixture);
    for original in fixtures.iter().chain([&collection]) {
        for seed in 0..150 {
            let (random, mut bytes) = (&mut Random::new(seed), original.clone());
            (0..=random.below(6)).for_each(|_| bytes[random.below(original.len())] = random.next_u64() as u8);
            let Ok(reading) = try_read(&bytes, &Options::default()) else { continue };
            assert_eq!(reading.lines.len(), reading.deck.sets.len());
            assert!(reading.deck.sets.iter().all(|set| set.faces.len() >= 2 && !set.faces.iter().any(Face::is_empty)));
        }
    }
}
