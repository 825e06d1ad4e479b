//! H5P's Memory Game.

use serde_json::Value;

use super::archive::{Archive, Within};
use super::attach::{Absence, attach};
use super::document::html_cell;
use super::{Error, Format, Job, Reading, json};
use crate::deck::{Face, Medium, Set};
use crate::excerpt::excerpt;
use crate::limits::Limit;

pub fn read(archive: &Archive, job: Job) -> Result<Reading, Error> {
    let parse = |name| json::parse::<Value>(&archive.unpack(name, Limit::Text)?);
    let about = parse("h5p.json")?;
    if let Some(library) = about["mainLibrary"].as_str().filter(|&library| library != "H5P.MemoryGame") {
        return Err(Error::unsupported(&format!("{}, not H5P's Memory Game", excerpt(library, 40))));
    }
    let content = parse("content/content.json")?;

    let mut reading = Reading::of(Format::H5p);
    reading.deck.title = text(&about["title"]);
    let authors = about["authors"].as_array().into_iter().flatten().map(|author| text(&author["name"]));
    let authors = authors.collect::<Vec<_>>().join(", ");
    let own_credit = credit(String::new(), authors, &about, "licenseVersion");
    reading.deck.credits.extend(Some(own_credit).filter(|credit| !credit.is_empty()));

    for (card, number) in content["cards"].as_array().into_iter().flatten().zip(1..) {
        let mut face = |image: &str, alt: &str, audio: &str| {
            let mut file = |file: &Value| {
                let path = file["path"].as_str()?.trim_end_matches("#tmp").to_owned();
                let rights = &file["copyright"];
                let credit = credit(text(&rights["title"]), text(&rights["author"]), rights, "version");
                reading.deck.media.insert(path.clone(), Medium { credit, ..Medium::default() });
                Some(path)
            };
            Face { image: file(&card[image]), audio: file(&card[audio][0]), alt: text(&card[alt]), ..Face::default() }
        };
        let (first, second) = (face("image", "imageAlt", "audio"), face("match", "matchAlt", "matchAudio"));
        // H5P shows the same card twice unless the second has a picture or sound of its own.
        let second = if second.is_empty() { first.clone() } else { second };
        reading.push(number, Set { faces: vec![first, second], note: text(&card["description"]) });
    }
    attach(reading, Absence::Fatal, Job { files: &Within { files: archive, folder: "content/" }, ..job })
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
