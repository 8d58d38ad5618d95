//! The samples were saved by LibreOffice Calc 7.4.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::lists::joined;
use crate::rules::list::{self, Choices, ReadError, Reading, workbook};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/workbooks/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    list::read(&workbook::as_text(bytes)?, Choices::default())
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(content.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_sheet_is_read_through_its_margins_merges_comments_and_formulas() {
    for name in ["one-sheet.xlsx", "one-sheet.ods"] {
        let reading = read(&sample(name)).unwrap();
        assert_eq!(reading.title, "Night animals", "{name}");
        assert_eq!(
            joined(&reading.entries).replace("TRUE", "true"),
            "owl=night bird, wise & old|ёж=\"Ouch!\" he said|bat|true=not false",
            "{name}"
        );
    }
}

#[test]
fn several_sheets_are_offered_as_several_lists() {
    for name in ["two-sheets.xlsx", "two-sheets.ods"] {
        let sections = read(&sample(name)).unwrap().sections;
        let sections = Vec::from_iter(
            sections.iter().map(|(name, section)| format!("{name}: {}", joined(section))),
        );
        assert_eq!(
            sections,
            ["Week 1: owl=a bird|fox=a dog", "Week 2: elk=a deer|yak=an ox"],
            "{name}"
        );
    }
}

#[test]
fn what_is_no_sound_workbook_says_why() {
    let bomb = zipped("content.xml", &" ".repeat(workbook::MAX_UNPACKED + 1));
    for (bytes, error) in [
        (bomb, ReadError::TooLargeUnpacked),
        (zipped("word/document.xml", "<a/>"), ReadError::Document),
        (zipped("content.xml", "<a><text/></a>"), ReadError::Document),
        (zipped("content.xml", "<a><spreadsheet>"), ReadError::DamagedWorkbook),
        (sample("one-sheet.xlsx")[..3000].to_vec(), ReadError::DamagedWorkbook),
    ] {
        assert_eq!(read(&bytes).err(), Some(error));
    }
}

#[test]
fn a_cell_that_claims_to_repeat_for_ever_and_endless_nesting_cost_nothing() {
    let row = r#"<table-row number-rows-repeated="999999999"><table-cell number-columns-repeated="999999999"><p>owl</p></table-cell></table-row>"#;
    let nest = ["<a>".repeat(50_000), "</a>".repeat(50_000)].concat();
    let book =
        zipped("content.xml", &format!("<spreadsheet><table>{row}</table>{nest}</spreadsheet>"));
    assert_eq!(joined(&read(&book).unwrap().entries), "owl=owl");
}
