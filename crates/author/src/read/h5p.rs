//! H5P's Memory Game, Dialog Cards and Flashcards.

use std::collections::BTreeMap;

use serde_json::Value;

use super::archive::{Archive, Within};
use super::attach::{Absence, attach};
use super::document::html_cell;
use super::{Error, Format, Job, Reading, json};
use crate::deck::{Face, Medium, Set};
use crate::excerpt::excerpt;
use crate::limits::Limit;

type Media = BTreeMap<String, Medium>;

pub fn read(archive: &Archive, job: Job) -> Result<Reading, Error> {
    let parse = |name| json::parse::<Value>(&archive.unpack(name, Limit::Text)?);
    let about = parse("h5p.json")?;
    let (list, set): (&str, fn(&Value, &mut Media) -> Set) = match about["mainLibrary"].as_str() {
        None | Some("H5P.MemoryGame") => ("cards", memory_pair),
        Some("H5P.Dialogcards") => ("dialogs", flashcard),
        Some("H5P.Flashcards") => ("cards", typed_flashcard),
        Some(other) => {
            let what = format!("{}, not H5P's Memory Game, Dialog Cards or Flashcards", excerpt(other, 40));
            return Err(Error::unsupported(&what));
        }
    };
    let content = parse("content/content.json")?;

    let mut reading = Reading::of(Format::H5p);
    reading.deck.title = text(&about["title"]);
    let authors = about["authors"].as_array().into_iter().flatten().map(|author| text(&author["name"]));
    let authors = authors.collect::<Vec<_>>().join(", ");
    let own_credit = credit(String::new(), authors, &about, "licenseVersion");
    reading.deck.credits.extend(Some(own_credit).filter(|credit| !credit.is_empty()));

    for (card, number) in content[list].as_array().into_iter().flatten().zip(1..) {
        let set = set(card, &mut reading.deck.media);
        reading.push(number, set);
    }
    attach(reading, Absence::Fatal, Job { files: &Within { files: archive, folder: "content/" }, ..job })
}

fn memory_pair(card: &Value, media: &mut Media) -> Set {
    let first = face(card, ["image", "imageAlt", "audio"], media);
    let second = face(card, ["match", "matchAlt", "matchAudio"], media);
    // H5P shows the same card twice unless the second has a picture or sound of its own.
    let second = if second.is_empty() { first.clone() } else { second };
    Set { faces: vec![first, second], note: text(&card["description"]) }
}

/// Its picture and sound go with the question.
fn flashcard(card: &Value, media: &mut Media) -> Set {
    let question = Face { text: text(&card["text"]), ..face(card, ["image", "imageAltText", "audio"], media) };
    Set { faces: vec![question, Face::of_text(text(&card["answer"]))], note: String::new() }
}

/// A slash parts the answers that are accepted, so one that belongs to an answer is written `\/`.
fn typed_flashcard(card: &Value, media: &mut Media) -> Set {
    let mut set = flashcard(card, media);
    set.faces[1].text = set.faces[1].text.replace("\\/", "/");
    set
}

fn face(card: &Value, [image, alt, audio]: [&str; 3], media: &mut Media) -> Face {
    let mut file = |file: &Value| {
        let path = file["path"].as_str()?.trim_end_matches("#tmp").to_owned();
        let rights = &file["copyright"];
        let credit = credit(text(&rights["title"]), text(&rights["author"]), rights, "version");
        media.insert(path.clone(), Medium { credit, ..Medium::default() });
        Some(path)
    };
    Face { image: file(&card[image]), audio: file(&card[audio][0]), alt: text(&card[alt]), ..Face::default() }
}

/// H5P keeps its texts as HTML.
fn text(value: &Value) -> String {
    html_cell(value.as_str().unwrap_or_default()).text
}

fn credit(title: String, author: String, rights: &Value, version_key: &str) -> String {
    let licence = match text(&rights["license"]).as_str() {
        "" | "U" => String::new(),
        "PD" => "public domain".into(),
        "C" => "©".into(),
        licence => format!("{licence} {}", text(&rights[version_key])).trim().into(),
    };
    let source = rights["source"].as_str().unwrap_or_default().replace("&amp;", "&");
    let parts: Vec<String> = [title, author, licence, source].into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(", ")
}
