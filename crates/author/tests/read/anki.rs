//! Anki's packages and text exports.

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

use crate::{WAV, assert_lists, png, problems, read, read_with, sets, zip};

const NOTES: [&str; 3] = [
    "<b>sun</b>&nbsp;&amp; sky\u{1f}<img src=\"el%20sol.png\">\u{1f}hot",
    "bell [sound:bell.wav]\u{1f}<div>la campana</div><div>m<sup>2</sup></div>\u{1f}loud",
    "lost\u{1f}perdido<img src=gone.png>\u{1f}sad",
];
const SETS: [&str; 3] = ["sun & sky | [el%20sol.png]", "bell [bell.wav] | la campana\nm²", "lost | perdido"];

const OLD_NAMES: &str = r#"
    CREATE TABLE col (id INTEGER PRIMARY KEY, crt, mod, scm, ver, dty, usn, ls, conf, models, decks);
    INSERT INTO col (models, decks) VALUES
        ('{"7": {"flds": [{"name": "English"}, {"name": "Spanish"}, {"name": "Mood"}]}}', '{"9": {"name": "Spanish::Things"}}');"#;
const NEW_NAMES: &str = "
    CREATE TABLE fields (ntid, ord, name, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
    INSERT INTO fields VALUES (7, 2, 'Mood', ''), (7, 0, 'English', ''), (7, 1, 'Spanish', ''), (8, 0, 'Other', '');
    CREATE TABLE decks (id INTEGER PRIMARY KEY, name);
    INSERT INTO decks VALUES (1, 'Default'), (9, 'Spanish' || char(31) || 'Things');";

pub fn collection(names: &str, notes: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("collection");
    let database = rusqlite::Connection::open(&path).unwrap();
    let tables = "PRAGMA page_size = 512; PRAGMA synchronous = OFF;
                  CREATE TABLE notes (id INTEGER PRIMARY KEY, guid, mid, mod, usn, tags, flds);
                  CREATE TABLE cards (id INTEGER PRIMARY KEY, nid, did); INSERT INTO cards VALUES (1, 1, 9);";
    database.execute_batch(&format!("{tables}{names}")).unwrap();
    for note in notes {
        database.execute("INSERT INTO notes (mid, flds) VALUES (7, ?)", [note]).unwrap();
    }
    std::fs::read(path).unwrap()
}

pub fn layouts() -> [Vec<u8>; 3] {
    let decoy = collection("", &["Please update Anki\u{1f}"]);
    let (old, sun) = (collection(OLD_NAMES, &NOTES), png(1));
    let old_media: [(&str, &[u8]); 3] =
        [("media", br#"{"0": "el sol.png", "1": "bell.wav"}"#), ("0", &sun), ("1", WAV)];
    let zstd = |bytes: &[u8]| compress_to_vec(bytes, CompressionLevel::Fastest);
    [
        zip(&[&[("collection.anki2", &old[..])], &old_media[..]].concat()),
        zip(&[&[("collection.anki2", &decoy[..]), ("collection.anki21", &old)], &old_media[..]].concat()),
        zip(&[
            ("collection.anki2", &decoy),
            ("collection.anki21b", &zstd(&collection(NEW_NAMES, &NOTES))),
            ("media", &zstd(b"\x0a\x0f\x0a\x0ael sol.png\x10\x80\x01\x0a\x0a\x0a\x08bell.wav")),
            ("0", &zstd(&sun)),
            ("1", &zstd(WAV)),
        ]),
    ]
}

#[test]
fn all_three_layouts_give_the_same_deck() {
    for package in layouts() {
        let reading = read(&package);
        assert_eq!(sets(&reading), SETS);
        assert_eq!(problems(&reading), ["3 fileLeftOut"]);
        assert_eq!(reading.deck.title, "Spanish: Things");
        assert_eq!(reading.deck.sets[0].faces[1].lang, "es");
        assert_eq!(reading.deck.media["bell.wav"].bytes, WAV);
        assert_eq!(sets(&read_with(&package, json!({ "columns": ["mood", "English"] })))[0], "hot | sun & sky");
    }
}

#[test]
fn a_cloze_note_asks_for_its_first_gap() {
    let reading = read(collection(
        "",
        &[
            "The {{c2::cat}} eats {{c1::fish::food}}.\u{1f}",
            "{{c1::Red}} and {{c1,2::blue}} make purple\u{1f}Extra",
            "{{c1::Lima is in {{c2::Peru::country}}}}, too\u{1f}",
            "{{c1::image-occlusion:rect:left=.1}}\u{1f}<img src=map.png>",
        ],
    ));
    assert_eq!(
        sets(&reading),
        ["The cat eats [food]. | fish", "[…] and […] make purple | Red, blue", "[…], too | Lima is in Peru"]
    );
    assert_eq!(problems(&reading), ["4 notAPair"]);
}

#[test]
fn a_text_export_follows_its_header_lines() {
    assert_lists(&[
        ("#separator:Semicolon\n#html:false\n#tags column:1\nx;<b>;bold\ny;\"#1\";one", &["<b> | bold", "#1 | one"]),
        ("#separator:|\n#columns:Id|Back|Front\n1|uno|one\n# a remark\n2|dos|two", &["one | uno", "two | dos"]),
        ("#separator:tab,,\n#guid column:1,,\nq7,a<br>b,c\nr8,d,e", &["a\nb | c", "d | e"]),
        ("bell [sound:b.mp3]\tla&nbsp;campana\nsun\tsol", &["bell | la campana", "sun | sol"]),
    ]);
}

#[test]
fn a_text_export_only_warns_of_its_missing_media() {
    let reading = read("#html:true\nsun\t<img src=sun.png>\nbell[sound:b.mp3]\tcampana\nsky\tcielo");
    assert_eq!(sets(&reading), ["bell | campana", "sky | cielo"]);
    assert_eq!(problems(&reading), ["2 fileLeftOut", "2 oneSide", "3 fileLeftOut"]);
}
