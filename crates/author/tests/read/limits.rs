//! Small files that claim to be enormous.

use memory_match_author::limits::{Limit, MAX_SETS};
use memory_match_author::media::{MediaError, prepare};
use memory_match_author::read::Error;

use crate::sheets::{ods, xlsx};
use crate::{fixture, read, refusal, sets, zip};

#[track_caller]
fn assert_too_large(bytes: impl AsRef<[u8]>, limit: Limit) {
    assert_eq!(refusal(bytes), Error::TooLarge { limit });
}

/// Changes the size that a zip's last file declares.
fn declaring(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for (mark, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let at = memchr::memmem::rfind(&zip, mark).unwrap() + offset;
        zip[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

#[test]
fn an_archive_is_held_to_the_limit_and_to_its_word() {
    let list = || zip(&[("list.csv", &[b'a'; 100_000])]);
    assert_too_large(declaring(list(), 4_000_000_000), Limit::Bytes);
    assert_too_large(declaring(list(), 400_000_000), Limit::Medium);
    assert_too_large(declaring(xlsx(""), 60_000_000), Limit::Text);
    for liar in [declaring(list(), 10), declaring(xlsx("<sheetData/>"), 10)] {
        let message = refusal(liar).to_string();
        assert!(message.contains("larger than its declared uncompressed size"), "{message}");
    }
}

#[test]
fn a_picture_is_judged_by_its_header() {
    let mut jpeg = fixture("small.jpg");
    let frame = memchr::memmem::find(&jpeg, b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    let mut png = Vec::new();
    png::Encoder::new(&mut png, 50_000, 50_000).write_header().unwrap().write_chunk(png::chunk::IDAT, b"x").unwrap();
    let gif = b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";
    for picture in [&jpeg[..], &png, gif] {
        assert_eq!(prepare(picture), Err(MediaError::TooLarge { limit: Limit::Pixels }));
    }
}

#[test]
fn a_sheet_of_a_billion_cells_is_refused() {
    let cell = r#"<table:table-cell table:number-columns-repeated="1000"><text:p>x</text:p></table:table-cell>"#;
    assert_too_large(
        ods(&format!(r#"<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>"#)),
        Limit::Cells,
    );
    assert_too_large(
        ods(&format!("<table:table-row>{}</table:table-row>", cell.replace("1000", "1000000000"))),
        Limit::Cells,
    );
    assert_too_large(
        xlsx(r#"<sheetData><row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row></sheetData>"#),
        Limit::Cells,
    );

    let mut xls = fixture("shown.xls");
    let label = memchr::memmem::find(&xls, b"\xfd\0\x0a\0").unwrap();
    xls[label + 4..label + 8].fill(0xff);
    assert_too_large(xls, Limit::Cells);
}

#[test]
fn empty_cells_cost_nothing() {
    let rows = "<row><c><v>1</v></c><c><v>2</v></c></row><row r=\"1000000\"><c><v>3</v></c><c><v>4</v></c></row>";
    let sheet = xlsx(&format!(r#"<dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData>"#));
    assert_eq!(sets(&read(sheet)), ["1 | 2", "3 | 4"]);
    assert_eq!(sets(&read(format!("a,b{0}\nc,d{0}", ",".repeat(16_382)))), ["a | b", "c | d"]);
}

#[test]
fn deep_json_is_refused() {
    assert_too_large("[".repeat(100_000), Limit::Depth);
    assert_too_large(r#"{"sets":"#.repeat(100_000), Limit::Depth);
    assert_too_large(zip(&[("h5p.json", &[b'['; 1000])]), Limit::Depth);
}

#[test]
fn the_limit_on_sets_is_exact() {
    let list = |count: usize| (0..count).map(|number| format!("a{number}\tb\n")).collect::<String>();
    assert_eq!(read(list(MAX_SETS)).deck.sets.len(), MAX_SETS);
    assert_too_large(list(MAX_SETS + 1), Limit::Sets);
}
