//! Tables and typed lists in documents, and H5P's games.

use serde_json::json;

use crate::{PETS, WAV, fixture, png, problems, read, read_with, refusal, sets, zip};

#[test]
fn the_tables_of_a_word_file_make_one_list() {
    let reading = read(fixture("tables.docx"));
    assert_eq!(sets(&reading), ["water | H₂O", "red | [word/media/image1.png]", "salt & pepper | two\nspices"]);
    assert_eq!(reading.deck.title, "Science words");
    assert_eq!(problems(&reading), [""; 0], "the second table's header is no pair, and no mistake");
    assert_eq!(read_with(fixture("tables.docx"), json!({ "sheet": "3" })).deck.sets.len(), 1);
}

#[test]
fn a_document_without_a_table_is_a_typed_list() {
    let pairs = PETS.map(|pair| pair.split_once(" | ").unwrap());
    let paragraph = |(front, back)| {
        format!(
            "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>{front}</w:t><w:tab/><w:t>{back}</w:t></w:r></w:p>"
        )
    };
    let body = format!("<w:document>{}</w:document>", pairs.map(paragraph).concat());
    assert_eq!(sets(&read(zip(&[("[Content_Types].xml", b""), ("word/document.xml", body.as_bytes())]))), PETS);

    let body = format!(
        "<office:text>{}</office:text>",
        pairs.map(|(front, back)| format!("<text:p>{front} – {back}</text:p>")).concat()
    );
    assert_eq!(sets(&read(zip(&[("content.xml", body.as_bytes())]))), PETS);
}

#[test]
fn a_web_page_gives_its_table() {
    let reading = read(
        "<!DOCTYPE html><html><style>td{color:red}</style><h1>Pets</h1><table><tr><th>Pet<th>Mascota
         <tr><td>dog<td>perro<tr><td><b>cat</b></td><td>\n gato</td></tr><tr><td>bird<td>p&aacute;jaro</table></html>",
    );
    assert_eq!((sets(&reading), reading.deck.title.as_str()), (PETS.map(String::from).to_vec(), "Pets"));
}

#[test]
fn h5p_games_keep_their_pictures_sounds_notes_and_credits() {
    let about = json!({ "title": "Sun &amp; moon", "mainLibrary": "H5P.MemoryGame", "license": "CC0 1.0" });
    let rights = json!({ "license": "CC BY", "version": "4.0", "author": "The project", "title": "Sun" });
    let content = json!({ "cards": [
        { "image": { "path": "images/a.png", "copyright": rights }, "imageAlt": "Sun", "matchAlt": "unused", "description": "It&#039;s hot" },
        { "image": { "path": "images/b.png" }, "matchAudio": [{ "path": "audios/c.wav#tmp" }], "matchAlt": "Hoot" },
    ] });
    let reading = read(zip(&[
        ("h5p.json", about.to_string().as_bytes()),
        ("content/content.json", content.to_string().as_bytes()),
        ("content/images/a.png", &png(1)),
        ("content/images/b.png", &png(2)),
        ("content/audios/c.wav", WAV),
    ]));
    assert_eq!(sets(&reading), ["[images/a.png] | [images/a.png]", "[images/b.png] | [audios/c.wav]"]);
    let deck = reading.deck;
    assert_eq!((deck.title.as_str(), &deck.credits[..]), ("Sun & moon", &["CC0 1.0".to_owned()][..]));
    assert_eq!((deck.sets[0].faces[1].alt.as_str(), deck.sets[0].note.as_str()), ("Sun", "It's hot"));
    assert_eq!(deck.media["images/a.png"].credit, "Sun, The project, CC BY 4.0");

    let flashcards = |library: &str, content: serde_json::Value| {
        let about = json!({ "mainLibrary": library }).to_string();
        let content = content.to_string();
        sets(&read(zip(&[
            ("h5p.json", about.as_bytes()),
            ("content/content.json", content.as_bytes()),
            ("content/a.png", &png(1)),
        ])))
    };
    let cards = json!([{ "text": "<p>H<sub>2</sub>O</p>", "answer": "water" }, { "image": { "path": "a.png" }, "answer": "1\\/2" }]);
    assert_eq!(flashcards("H5P.Flashcards", json!({ "cards": cards })), ["H₂O | water", "[a.png] | 1/2"]);
    assert_eq!(flashcards("H5P.Dialogcards", json!({ "dialogs": cards }))[0], "H₂O | water");

    let other = zip(&[("h5p.json", br#"{"mainLibrary":"H5P.Crossword"}"#)]);
    assert!(refusal(other).to_string().contains("H5P.Crossword"));
}
