//! Workbooks, with their cells as the sheet shows them.

use memory_match_author::read::{Error, Options};
use serde_json::json;

use crate::{fixture, problems, read, read_with, refusal, sets, try_read, zip};

const SHOWN: [&str; 20] = [
    "percent | 12.5%",
    "date | 9 March 2024",
    "dotted date | 09.11.1989",
    "local date | 2024-02-01",
    "time | 14:05",
    "clock | 2:05 PM",
    "duration | 36:00",
    "zeros | 007",
    "euros | 1,234.50 €",
    "dollars | -$5.00",
    "accounts | $3.50",
    "fraction | 3/4",
    "mixed | 2 1/2",
    "unit | 12 cm",
    "rounded | 2.7",
    "large | 6.02E+05",
    "whole | 123456789012",
    "third | 0.3333333333",
    "truth | TRUE",
    "as text | 42",
];

/// An OpenDocument spreadsheet with these rows.
pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:spreadsheet><table:table table:name="Empty"/>
           <table:table table:name="Words">{rows}</table:table></office:spreadsheet></office:document-content>"#
    );
    zip(&[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", content.as_bytes())])
}

/// An Excel workbook whose only sheet has this content.
pub fn xlsx(sheet: &str) -> Vec<u8> {
    let relationship = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zip(&[
        ("[Content_Types].xml", b"<Types/>"),
        ("_rels/.rels", relationship("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", br#"<workbook><sheets><sheet name="Words" sheetId="1" r:id="r1"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml").as_bytes()),
        ("xl/worksheets/sheet1.xml", format!("<worksheet>{sheet}</worksheet>").as_bytes()),
    ])
}

#[test]
fn excel_cells_read_as_shown() {
    for name in ["shown.xlsx", "shown.xls"] {
        let reading = read(fixture(name));
        assert_eq!(sets(&reading), SHOWN, "{name}");
        assert_eq!(reading.assumed.sheet.as_deref(), Some("Numbers"));
        assert_eq!(problems(&reading), ["22 oneSide"], "a cell with an error is empty");
    }
    assert_eq!(sets(&read_with(fixture("shown.xls"), json!({ "sheet": "3" }))), ["005 | 100%", "006 | 200%"]);
}

#[test]
fn open_document_cells_read_as_shown() {
    let reading = read(ods(
        r#"<table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>
           <table:table-row><table:table-cell><office:annotation><text:p>Ask first</text:p></office:annotation>
             <text:p>a<text:s/><text:span>half</text:span></text:p></table:table-cell>
             <table:table-cell office:value="0.5"><text:p>50,0 %</text:p></table:table-cell></table:table-row>
           <table:table-row><table:table-cell><text:p>R&amp;D</text:p><text:p>two</text:p></table:table-cell>
             <table:table-cell office:value="7"/></table:table-row>
           <table:table-row><table:table-cell table:number-columns-repeated="2"><text:p>taxi</text:p></table:table-cell></table:table-row>
           <table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#,
    ));
    assert_eq!(sets(&reading), ["a half | 50,0 %", "R&D\ntwo | 7", "taxi | taxi"]);
    assert_eq!(reading.lines, [4, 5, 6]);
    assert_eq!(reading.assumed.sheets, ["Empty", "Words"]);
}

#[test]
fn a_sheet_can_be_named_and_a_pasted_list_is_split() {
    assert_eq!(sets(&read_with(fixture("shown.xlsx"), json!({ "sheet": "pasted" }))), ["dog | perro", "cat | gato"]);
    let error =
        try_read(fixture("shown.xlsx"), &Options { sheet: Some("9".into()), ..Options::default() }).unwrap_err();
    assert_eq!(error.to_string(), "no sheet “9”; choose from Hidden, Read me, Numbers, Pasted");
}

#[test]
fn pictures_over_cells_become_faces() {
    let reading = read(fixture("pictures.xlsx"));
    assert_eq!(sets(&reading), ["red | [xl/media/image1.png]", "blue | [xl/media/image2.png]"]);
    assert_eq!(reading.deck.media.len(), 2);
}

#[test]
fn a_damaged_or_locked_workbook_is_named() {
    for name in ["shown.xlsx", "shown.xls"] {
        assert!(matches!(refusal(&fixture(name)[..3000]), Error::Damaged { .. }), "{name}");
    }
    let mut locked = cfb::CompoundFile::create(std::io::Cursor::new(Vec::new())).unwrap();
    locked.create_stream("/EncryptedPackage").unwrap();
    assert_eq!(refusal(locked.into_inner().into_inner()), Error::Locked);
}
