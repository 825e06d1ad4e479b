//! What the fuzz targets share.

use std::io::{Cursor, Write};
use std::rc::Rc;
use std::sync::LazyLock;

use memory_match_author::config::Config;
use memory_match_author::encode::base64;
use memory_match_author::read::{self, InTurn, NoFiles, Options};
use memory_match_author::{pack, validate};
use memory_match_deck::fingerprint;
use memory_match_game::bundle::Bundle;
use memory_match_game::records::Records;
use memory_match_game::{App, Event, Launch, NoHost};
use zip::write::SimpleFileOptions;

/// Reads a file. Whatever is read without a fatal problem must be a sound deck.
pub fn read_deck(bytes: &[u8], options: &Options) {
    let Ok(reading) = read::file("deck", bytes, options, &NoFiles, &InTurn(|_, _| {})) else { return };
    assert_eq!(reading.lines.len(), reading.deck.sets.len());
    if !reading.problems.iter().any(|problem| problem.fault.is_fatal()) {
        assert_eq!(validate::problems(&reading.deck), []);
    }
}

/// A zip with right checksums, which a fuzzer would not find by itself.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Drawings that hold `bytes` as their elements, their style sheet, an entity and a picture.
pub fn drawings(bytes: &[u8]) -> [String; 4] {
    let text = String::from_utf8_lossy(bytes);
    let svg = |content: &str| format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{content}</svg>"#);
    [
        svg(&text),
        svg(&format!(r##"<style>{text}</style><mask id="a" class="b"><path d="M0 0h1"/></mask><use href="#a"/>"##)),
        format!("<!DOCTYPE svg [<!ENTITY a '{text}'>]>{}", svg("&a;")),
        svg(&format!(r#"<image href="data:image/svg+xml;base64,{}"/>"#, base64(bytes))),
    ]
}

/// Opens the built-in game, gives it `events`, plays a little and draws every step.
pub fn play(launch: Launch, events: &[Event]) {
    static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| pack::bundle(&Config::builtin(), None));
    let mut app = App::new(BUNDLE.clone(), Rc::new(NoHost), launch, (390, 844));
    let begin = [Event::Action("continue", ""), Event::Action("start", "")];
    let steps = events.iter().copied().chain(begin).chain((0..4).map(Event::Card));
    for (event, second) in steps.zip(0..) {
        app.handle(event, second * 1000);
        app.view();
    }
}

/// The `key⇥value` lines of `text`, under a heading and a right checksum.
pub fn sealed(heading: &str, version: u64, text: &str) -> String {
    let records = text.lines().filter_map(|line| line.split_once('\t')).map(|(key, value)| (key.into(), value.into()));
    let first_version = Records(records.collect()).to_text(heading);
    let body = first_version.trim_end_matches(|letter| letter != '\n').replacen('1', &version.to_string(), 1);
    format!("{body}{}", fingerprint(body.as_bytes()))
}
