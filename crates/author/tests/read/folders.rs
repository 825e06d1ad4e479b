//! Folders and zips, and cells that name files.

use std::cell::RefCell;

use memory_match_author::read::{Error, InTurn, Options, Reading};
use serde_json::json;

use crate::{HEIC, WAV, files, png, problems, read, read_with, refusal, sets, zip};

fn folder(content: &[(&str, &[u8])]) -> Reading {
    memory_match_author::read::folder("Our_family", &Options::default(), &files(content), &InTurn(|_, _| {})).unwrap()
}

#[test]
fn each_picture_or_sound_pairs_with_itself_or_its_name() {
    let content: [(&str, &[u8]); 8] = [
        ("photo 10.png", &png(1)),
        ("photo 2.jpg", &png(2)),
        ("sub/door_bell", WAV),
        ("z copy.png", &png(1)),
        ("notes.txt", b"Taken in May, at home\nSome are blurred, sorry"),
        (".DS_Store", b"\0"),
        ("Thumbs.db", b"\0"),
        ("__MACOSX/._photo 2.jpg", b"\0"),
    ];
    let reading = folder(&content);
    assert_eq!(
        sets(&reading),
        ["[photo 2.jpg] | [photo 2.jpg]", "[photo 10.png] | [photo 10.png]", "[sub/door_bell] | [sub/door_bell]"]
    );
    assert_eq!(problems(&reading), ["4 repeated", "0 fileLeftOut"]);
    assert_eq!((reading.deck.title.as_str(), reading.deck.media.len()), ("Our family", 3));
    assert!(reading.deck.sets[2].faces[0].audio.is_some());
    assert_eq!(read(zip(&content)).deck.sets, reading.deck.sets);
    assert_eq!(sets(&read_with(zip(&content), json!({ "names": true })))[2], "[sub/door_bell] | door bell");
}

#[test]
fn a_photo_that_cannot_be_used_stops_the_build() {
    let reading = folder(&[("a.png", &png(1)), ("b.png", &png(2)), ("c.jpg", HEIC), ("d.png", &png(3)[..40])]);
    assert!(reading.problems.iter().all(|problem| problem.fault.is_fatal()));
    assert!(reading.problems[0].to_string().starts_with("“c.jpg” is an iPhone (HEIC) photo; convert it"));
    assert!(reading.problems[1].to_string().starts_with("“d.png” cannot be read"));
}

#[test]
fn a_list_finds_its_files_however_their_names_are_typed() {
    let list = "Animal,Photo\ndog,Dog.PNG\ncat,img\\cat.png\nowl,owl.png\nbee,C:\\Users\\me\\ñu.png\npup,copy.png";
    let content: [(&str, &[u8]); 7] = [
        ("pets/list.csv", list.as_bytes()),
        ("pets/readme.txt", b"Have fun"),
        ("pets/dog.png", &png(1)),
        ("pets/img/cat.png", &png(2)),
        ("pets/img/owl.png", &png(3)),
        ("pets/n\u{303}u.png", &png(4)),
        ("pets/copy.png", &png(1)),
    ];
    let reading = read(zip(&content));
    assert_eq!((reading.deck.sets.len(), reading.deck.media.len(), problems(&reading)), (5, 4, vec![]));
    assert_eq!(reading.assumed.list.as_deref(), Some("pets/list.csv"));
    assert_eq!(reading.deck.sets[1].faces[1].alt, "cat");
    let options = Options { columns: vec!["Beast".into()], ..Options::default() };
    assert!(matches!(crate::try_read(zip(&content), &options), Err(Error::NoSuchColumn { .. })));
}

#[test]
fn a_missing_or_remote_file_is_named_with_its_line() {
    let list = "dog,dog.png\ncat,https://example.org/cat.jpg?size=2\ntype,.png";
    let messages: Vec<String> = read(list).problems.iter().map(ToString::to_string).collect();
    assert!(messages[0].starts_with("line 1: “dog.png” is missing"));
    assert!(messages[1].contains("a deck never fetches"));
    assert_eq!(messages.len(), 2);
    assert_eq!(problems(&read_with(list, json!({ "textOnly": true }))), [""; 0]);
}

#[test]
fn a_folder_without_pictures_gives_its_only_list() {
    assert_eq!(sets(&folder(&[("words.csv", b"a,b\nc,d"), ("logo.png", &png(1))])), ["a | b", "c | d"]);
    let two = zip(&[("one.csv", b"a,b\nc,d"), ("two.csv", b"e,f\ng,h")]);
    assert_eq!(refusal(two), Error::SeveralLists { names: vec!["one.csv".into(), "two.csv".into()] });
    assert_eq!(refusal(zip(&[("list.pdf", b"%PDF-1.4")])), Error::Pdf);
}

#[test]
fn progress_counts_the_files() {
    let steps = RefCell::new(Vec::new());
    let workers = InTurn(|done, total| steps.borrow_mut().push((done, total)));
    memory_match_author::read::folder("", &Options::default(), &files(&[("a.png", &png(1)), ("b.wav", WAV)]), &workers)
        .unwrap();
    assert_eq!(steps.into_inner(), [(1, 2), (2, 2)]);
}
