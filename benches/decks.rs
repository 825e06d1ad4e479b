//! Time and memory of `memory-match build` on long lists, photos and files that claim to be enormous, and the time
//! that a tangled lesson takes to start. `cargo xtask bench decks` runs it.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Instant;

use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Face, Set};
use memory_match_author::{media, pack};
use memory_match_engine::Random;
use memory_match_game::{App, Event, Launch, NoHost};
use wait4::Wait4;

const PHOTOS: usize = 24;
const PHOTO_SIZE: (u16, u16) = (4000, 3000);

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn main() {
    let runs = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(5);
    let folder = tempfile::tempdir().unwrap();
    let build = |deck: &Path, status| build(deck, &folder.path().join("game.html"), status, runs);
    let print = |what: &str, cost: Cost| println!("| {what} | {:.3} s | {:.0} MB |", cost.seconds, cost.megabytes);
    println!("| Build, median of {runs} | Time | Peak memory |\n|---|---|---|");

    let [few, _, many] = [2_000, 10_000, 20_000].map(|rows| {
        let path = folder.path().join("list.csv");
        fs::write(&path, list(rows)).unwrap();
        let cost = build(&path, 0);
        print(&format!("{rows} rows"), cost);
        cost
    });
    let [few_sheets, many_sheets] = [500, 5_000].map(|sheets| {
        let path = folder.path().join("sheets.xlsx");
        fs::write(&path, workbook(sheets)).unwrap();
        let cost = build(&path, 0);
        print(&format!("{sheets} empty sheets"), cost);
        cost
    });
    let bombs = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/bombs")).unwrap();
    for bomb in bombs.map(Result::unwrap) {
        print(&format!("Refusing {}", bomb.file_name().display()), build(&bomb.path(), 1));
    }

    // Last, since a child's peak memory counts from that of its parent.
    let album = folder.path().join("album");
    fs::create_dir(&album).unwrap();
    let paths: Vec<_> = (0..PHOTOS).map(|number| album.join(format!("{number}.jpg"))).collect();
    paths.iter().zip(0..).for_each(|(path, seed)| fs::write(path, photo(seed)).unwrap());
    let parallel = build(&album, 0);
    print(&format!("{PHOTOS} photos of 12 megapixels"), parallel);
    let start = Instant::now();
    paths.iter().for_each(|path| drop(media::prepare(&fs::read(path).unwrap()).unwrap()));
    let in_turn = start.elapsed().as_secs_f64();

    println!("\nTen times the rows take {:.1} times as long.", many.seconds / few.seconds);
    println!("Ten times the sheets take {:.1} times as long.", many_sheets.seconds / few_sheets.seconds);
    let [few_triples, many_triples] = [200, 4_000].map(|triples| seconds_to_play(triples, runs));
    println!(
        "With 4,000 triples, Play takes {many_triples:.4} s: {:.1} times as long as with 200.",
        many_triples / few_triples
    );
    let cores = std::thread::available_parallelism().unwrap();
    println!(
        "On {cores} cores the photos build {:.1} times as fast as preparing them in turn.",
        in_turn / parallel.seconds
    );
}

fn build(deck: &Path, output: &Path, status: i32, runs: usize) -> Cost {
    let run = |_| {
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_memory-match"));
        command.arg("build").arg(deck).arg("-o").arg(output).stdout(Stdio::null()).stderr(Stdio::null());
        let outcome = command.spawn().and_then(Wait4::wait4).unwrap();
        assert_eq!(outcome.status.code(), Some(status), "{}", deck.display());
        Cost { seconds: start.elapsed().as_secs_f64(), megabytes: outcome.rusage.maxrss as f64 / 1e6 }
    };
    let mut costs: Vec<Cost> = (0..runs).map(run).collect();
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[runs / 2]
}

/// A word and a quoted phrase on each row.
fn list(rows: usize) -> String {
    let letters: Vec<char> = "aábcdeéfghiklmnñoprstu".chars().collect();
    let mut random = Random::new(1);
    let mut word = || (0..4 + random.below(7)).map(|_| letters[random.below(letters.len())]).collect::<String>();
    (0..rows).map(|_| format!("{},\"{}, {} {}\"\r\n", word(), word(), word(), word())).collect()
}

/// Empty sheets, and behind them one with a list.
fn workbook(empty: usize) -> Vec<u8> {
    let each = |entry: fn(usize) -> String| (0..=empty).map(entry).collect::<String>();
    let sheets = each(|number| format!(r#"<sheet name="S{number}" r:id="r{number}"/>"#));
    let relations = each(|number| format!(r#"<Relationship Id="r{number}" Target="worksheets/{number}.xml"/>"#));
    let mut files = vec![
        ("[Content_Types].xml".to_owned(), String::new()),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{relations}</Relationships>")),
    ];
    for number in 0..=empty {
        let rows = "<row><c><v>2</v></c><c><v>4</v></c></row><row><c><v>3</v></c><c><v>9</v></c></row>";
        let sheet =
            format!("<worksheet><sheetData>{}</sheetData></worksheet>", if number == empty { rows } else { "" });
        files.push((format!("xl/worksheets/{number}.xml"), sheet));
    }
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Opening a lesson of nouns that share three articles, and dealing its first board.
fn seconds_to_play(triples: usize, runs: usize) -> f64 {
    let set = |number: usize| {
        let texts = [format!("Wort{number}"), format!("word{number}"), ["der", "die", "das"][number % 3].into()];
        Set { faces: texts.map(Face::of_text).into(), note: String::new() }
    };
    let deck = Deck { sets: (0..triples).map(set).collect(), ..Deck::default() };
    let packed = pack::packed(&Config::builtin(), Some(&deck));
    let run = |_| {
        let (packed, start) = (packed.clone(), Instant::now());
        let launch = Launch { fragment: "mode=triple".into(), ..Launch::default() };
        let mut app = App::lesson(packed, Rc::new(NoHost), launch, (390, 844));
        app.handle(Event::Action("start", ""), 0);
        assert_eq!(app.view().cards.len(), 9);
        start.elapsed().as_secs_f64()
    };
    let mut seconds = Vec::from_iter((0..runs).map(run));
    seconds.sort_by(f64::total_cmp);
    seconds[runs / 2]
}

/// Gradients with grain, which pack about as badly as a phone's photo.
fn photo(seed: u64) -> Vec<u8> {
    let (width, height) = PHOTO_SIZE;
    let mut random = Random::new(seed);
    let mut pixels = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let grain = random.below(16) as u8;
        pixels.extend([(x / 20) as u8 + grain, (y / 15) as u8 + grain, seed as u8 * 8 + grain]);
    }
    let mut bytes = Vec::new();
    jpeg_encoder::Encoder::new(&mut bytes, 88).encode(&pixels, width, height, jpeg_encoder::ColorType::Rgb).unwrap();
    bytes
}
