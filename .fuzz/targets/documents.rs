//! Workbooks and web pages, and the XML inside Word and OpenDocument files.

#![no_main]

use memory_match_author::read::Options;
use memory_match_fuzz::{read_deck, zipped};

/// The same XML is its sheet, its texts, its styles and its drawing.
fn workbook(xml: &[u8]) -> Vec<u8> {
    zipped(&[
        ("[Content_Types].xml", b""),
        ("xl/workbook.xml", br#"<workbook><sheets><sheet name="a" r:id="r"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", RELATIONS),
        ("xl/sheet.xml", xml),
        ("xl/_rels/sheet.xml.rels", RELATIONS),
        ("xl/sharedStrings.xml", xml),
        ("xl/styles.xml", xml),
        ("xl/drawing.xml", xml),
    ])
}

const RELATIONS: &[u8] = br#"<Relationships><Relationship Id="r" Target="sheet.xml"/>
    <Relationship Id="rId1" Type="/drawing" Target="drawing.xml"/>
    <Relationship Id="s" Type="/sharedStrings" Target="sharedStrings.xml"/>
    <Relationship Id="t" Type="/styles" Target="styles.xml"/></Relationships>"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = Options::default();
    read_deck(bytes, &options);
    if bytes.starts_with(b"<") {
        read_deck(&zipped(&[("content.xml", bytes)]), &options);
        read_deck(&zipped(&[("[Content_Types].xml", b""), ("word/document.xml", bytes)]), &options);
        read_deck(&workbook(bytes), &options);
    }
});
