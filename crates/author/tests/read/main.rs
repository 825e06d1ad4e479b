//! From what people have saved or typed to decks.

mod anki;
mod columns;
mod documents;
mod drawings;
mod encodings;
mod expected;
mod export;
mod folders;
mod headers;
mod json;
mod limits;
mod markdown;
mod media;
mod notation;
mod properties;
mod sheets;
mod sounds;
mod typed;
mod versions;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use image::{ImageFormat, Rgb, RgbImage};
use memory_match_author::problem::Fault;
use memory_match_author::read::{Error, Examined, InTurn, NoFiles, Options, Reading};
use zip::write::SimpleFileOptions;

const PETS: [&str; 3] = ["dog | perro", "cat | gato", "bird | pájaro"];

fn try_read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Reading, Error> {
    try_examine(bytes, options).map(|examined| examined.reading)
}

fn try_examine(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Examined, Error> {
    memory_match_author::read::examine_file("list", bytes.as_ref(), options, &NoFiles, &InTurn(|_, _| {}))
}

#[track_caller]
fn concerns(bytes: impl AsRef<[u8]>) -> Vec<String> {
    try_examine(bytes, &Options::default()).unwrap().concerns.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    try_read(bytes, &Options::default()).unwrap()
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> Error {
    try_read(bytes, &Options::default()).unwrap_err()
}

/// Options as JSON, for brevity.
#[track_caller]
fn read_with(bytes: impl AsRef<[u8]>, options: serde_json::Value) -> Reading {
    try_read(bytes, &serde_json::from_value(options).unwrap()).unwrap()
}

/// Each set as `front | back`, with `[name]` for a picture or sound.
fn sets(reading: &Reading) -> Vec<String> {
    let face = |face: &memory_match_author::deck::Face| {
        face.media().fold(face.text.clone(), |text, name| format!("{text} [{name}]").trim().into())
    };
    reading.deck.sets.iter().map(|set| set.faces.iter().map(face).collect::<Vec<_>>().join(" | ")).collect()
}

/// Each problem as its line and kind.
fn problems(reading: &Reading) -> Vec<String> {
    let kind = |fault: &Fault| serde_json::json!(fault)["kind"].as_str().unwrap().to_owned();
    reading.problems.iter().map(|problem| format!("{} {}", problem.line.unwrap_or(0), kind(&problem.fault))).collect()
}

/// Fails with every list that does not read as it should.
#[track_caller]
fn assert_lists(cases: &[(&str, &[&str])]) {
    let misread = |(list, expected): &(&str, &[&str])| {
        let found = try_read(list, &Options::default()).map(|reading| sets(&reading));
        found.as_ref().map_or(true, |found| found != expected).then(|| format!("{list:?} gave {found:?}"))
    };
    let misread: Vec<String> = cases.iter().filter_map(misread).collect();
    assert!(misread.is_empty(), "\n{}", misread.join("\n"));
}

fn fixture_path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(fixture_path(name)).unwrap()
}

fn files(files: &[(&str, &[u8])]) -> BTreeMap<String, Vec<u8>> {
    files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn encoded(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A small picture, a different one for each shade.
fn png(shade: u8) -> Vec<u8> {
    encoded(RgbImage::from_pixel(4, 4, Rgb([shade, 0, 0])), ImageFormat::Png)
}

const WAV: &[u8] = b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\0\0\0\0";
const HEIC: &[u8] = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
