//! Text in the encodings that programs save.

use encoding_rs::Encoding;
use memory_match_author::read::{Error, Options};
use serde_json::json;

use crate::{HEIC, PETS, png, read, read_with, refusal, sets, try_read};

fn expected(list: &str) -> Vec<String> {
    list.lines().map(|line| line.replace(';', " | ")).collect()
}

#[test]
fn legacy_code_pages_are_recognised() {
    let western = [
        "boy;niño\nyear;año",
        "door;Tür\nstreet;Straße\napples;Äpfel",
        "summer;été\nboy;garçon\nwhere;où",
        "heart;coração\nmother;mãe",
        "city;città\nwhy;perché",
        "island;ø\nto be;å være",
        "how;¿cómo?\nday;día",
        "café;Käse\nniño;crème",
    ];
    let others = [
        ("windows-1252", "it’s;es ist\nprice;5 €"),
        ("windows-1252", "sister;sœur\nheart;cœur"),
        ("windows-1250", "yellow;żółty\nhand;ręka\nbook;książka"),
        ("windows-1250", "cat;kočka\nriver;řeka\ncity;město\ngood;dobrý"),
        ("windows-1251", "dog;собака\ncat;кошка\nhouse;дом"),
        ("koi8-r", "dog;собака\ncat;кошка\nhouse;дом"),
        ("windows-1253", "dog;σκύλος\ncat;γάτα\nhouse;σπίτι"),
        ("windows-1254", "bird;kuş\ntree;ağaç\nfish;balık"),
        ("windows-1255", "dog;כלב\ncat;חתול\npeace;שלום"),
        ("windows-1256", "dog;كلب\nbook;كتاب\nschool;مدرسة"),
        ("shift_jis", "dog;いぬ\ncat;ねこ\nwater;水"),
        ("gbk", "teacher;老师\nstudent;学生\nthanks;谢谢"),
        ("big5", "teacher;老師\nstudent;學生\nthanks;謝謝"),
        ("euc-kr", "dog;강아지\ncat;고양이\nschool;학교"),
    ];
    let cases = western.iter().flat_map(|&list| [("windows-1252", list), ("macintosh", list)]).chain(others);
    let misread = |(label, list): (&str, &str)| {
        let found = sets(&read(Encoding::for_label(label.as_bytes()).unwrap().encode(list).0));
        (found != expected(list)).then(|| format!("{label}: {found:?}"))
    };
    assert_eq!(cases.filter_map(misread).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(sets(&read(b"day;d\x92a\rriver;r\x92o")), ["day | día", "river | río"]);
    assert_eq!(sets(&read(b"dog\x96perro\ncat\x96gato")), ["dog | perro", "cat | gato"]);
    assert_eq!(sets(&read(b"door;T\x81r\nstreet;Stra\xe1e")), ["door | Tür", "street | Straße"]);
}

#[test]
fn wide_text_needs_no_mark() {
    for list in ["dog;perro\ncat;gato", "一;один\n二;два", "犬;いぬ\n猫;ねこ"] {
        for text in [list.to_owned(), format!("\u{feff}{list}")] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(sets(&read(text.encode_utf16().flat_map(order).collect::<Vec<_>>())), expected(list));
            }
        }
        let utf32: Vec<u8> = format!("\u{feff}{list}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        assert_eq!(sets(&read(utf32)), expected(list));
    }
}

#[test]
fn lines_added_in_another_encoding_are_mended() {
    assert_eq!(sets(&read(b"bird;p\xc3\xa1jaro\nboy;ni\xf1o")), ["bird | pájaro", "boy | niño"]);
}

#[test]
fn a_named_encoding_is_obeyed() {
    let reading = read_with(b"dog;perro\ncat;gato\nbird;p\x87jaro", json!({ "encoding": "MacRoman" }));
    assert_eq!(
        (sets(&reading), reading.assumed.encoding.as_deref()),
        (PETS.map(String::from).to_vec(), Some("macintosh"))
    );
    assert_eq!(sets(&read_with(b"a;\xe1\nb;c", json!({ "encoding": "cp1251" })))[0], "a | б");
    let options = Options { encoding: Some("morse".into()), ..Options::default() };
    assert_eq!(try_read("a,b", &options), Err(Error::UnknownEncoding { name: "morse".into() }));
}

#[test]
fn what_is_no_list_is_refused_by_name() {
    assert_eq!(refusal("%PDF-1.7\n1 0 obj"), Error::Pdf);
    assert_eq!(refusal(png(0)), Error::LoneMedium);
    assert!(refusal(HEIC).to_string().contains("convert it to JPEG"));
    assert!(refusal("{\\rtf1\\ansi dog}").to_string().contains("rich text"));
    assert!(matches!(refusal(b"PK\x03\x04 and no more"), Error::Damaged { .. }));
    assert!(matches!(refusal((0..=255).cycle().take(4000).collect::<Vec<u8>>()), Error::Unsupported { .. }));
}
