//! An .xlsx or .ods file as text with tabs. Several sheets become sections, under their names.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::rows::{MOST_COLUMNS, tab_line};
use super::{MAX_BYTES, ReadError, plain_line};

/// The most that is unpacked from one file, in all.
pub const MAX_UNPACKED: usize = 10_000_000;
/// A sheet may say that a row comes a million times. A list has each word once.
const MOST_REPEATS: usize = 2;

type Result<T> = std::result::Result<T, ReadError>;

#[derive(Default)]
struct Sheet {
    name: String,
    text: String,
}

impl Sheet {
    fn add_row(&mut self, cells: &[String]) -> Result<()> {
        self.text += tab_line(cells).trim_end();
        self.text.push('\n');
        if self.text.len() > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
    }
}

struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How much more may be unpacked. What a file says of its own size is not believed.
    allowance: usize,
}

impl Package<'_> {
    fn part(&mut self, name: &str) -> Result<Option<String>> {
        let Ok(part) = self.archive.by_name(name) else { return Ok(None) };
        let mut bytes = Vec::new();
        let read = part.take(self.allowance as u64 + 1).read_to_end(&mut bytes);
        self.allowance =
            self.allowance.checked_sub(bytes.len()).ok_or(ReadError::TooLargeUnpacked)?;
        read.ok().and(String::from_utf8(bytes).ok()).map(Some).ok_or(ReadError::DamagedWorkbook)
    }
}

pub fn as_text(bytes: &[u8]) -> Result<String> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ReadError::DamagedWorkbook)?;
    let mut package = Package { archive, allowance: MAX_UNPACKED };
    let mut sheets = match package.part("xl/workbook.xml")? {
        Some(workbook) => excel_sheets(&mut package, &workbook)?,
        None => open_sheets(&package.part("content.xml")?.ok_or(ReadError::Document)?)?,
    };
    sheets.retain(|sheet| !sheet.text.trim().is_empty());
    let section = |Sheet { name, text }: &Sheet| {
        format!("# {}\n{}\n", plain_line(name), text.trim_matches('\n'))
    };
    Ok(match &sheets[..] {
        [only] => format!("{}\n", only.text.trim_end()),
        _ => sheets.iter().map(section).collect(),
    })
}

fn parse(xml: &str) -> Result<Document<'_>> {
    Document::parse(xml).map_err(|_| ReadError::DamagedWorkbook)
}

/// Names are matched whatever their namespace, which differs between the strict and usual formats.
fn all<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |it| it.tag_name().name() == name)
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    // A cell that a merged one covers still takes its place in the row.
    node.children().filter(move |it| it.tag_name().name().trim_start_matches("covered-") == name)
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attributes().find(|it| it.name() == name).map_or("", |it| it.value())
}

fn excel_sheets(package: &mut Package, workbook: &str) -> Result<Vec<Sheet>> {
    let links = package.part("xl/_rels/workbook.xml.rels")?.ok_or(ReadError::DamagedWorkbook)?;
    let strings = package.part("xl/sharedStrings.xml")?.unwrap_or("<sst/>".into());
    let strings = Vec::from_iter(children(parse(&strings)?.root_element(), "si").map(excel_string));
    let (links, mut sheets, mut size) = (parse(&links)?, Vec::new(), 0);
    for listed in all(parse(workbook)?.root(), "sheet")
        .filter(|it| matches!(attribute(*it, "state"), "" | "visible"))
    {
        let link = all(links.root(), "Relationship")
            .find(|it| attribute(*it, "Id") == attribute(listed, "id"));
        let target = attribute(link.ok_or(ReadError::DamagedWorkbook)?, "Target");
        let xml =
            package.part(&target.strip_prefix('/').map_or(format!("xl/{target}"), String::from))?;
        let mut sheet = Sheet { name: attribute(listed, "name").into(), ..Sheet::default() };
        add_excel_rows(&mut sheet, &parse(&xml.ok_or(ReadError::DamagedWorkbook)?)?, &strings)?;
        size += sheet.text.len();
        sheets.push(if size > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(sheet) }?);
    }
    Ok(sheets)
}

fn add_excel_rows(sheet: &mut Sheet, xml: &Document, strings: &[String]) -> Result<()> {
    let mut last = 0;
    for row in all(xml.root(), "sheetData").take(1).flat_map(|data| children(data, "row")) {
        let number = attribute(row, "r").parse().unwrap_or(last + 1);
        if number > last + 1 {
            sheet.add_row(&[])?;
        }
        last = number.min(u32::MAX - 1);
        let mut cells = Vec::new();
        for cell in children(row, "c").take(MOST_COLUMNS) {
            let column = match attribute(cell, "r").as_bytes() {
                [letter @ b'A'..=b'Z', b'0'..=b'9', ..] => usize::from(letter - b'A'),
                [] => cells.len(),
                _ => break,
            };
            let value = children(cell, "v").next().and_then(|it| it.text()).unwrap_or_default();
            cells.resize(column, String::new());
            cells.push(match attribute(cell, "t") {
                "s" => value
                    .parse()
                    .ok()
                    .and_then(|at: usize| strings.get(at))
                    .cloned()
                    .unwrap_or_default(),
                "inlineStr" => children(cell, "is").take(1).map(excel_string).collect(),
                // A spreadsheet takes these two words for its own.
                "b" => if value == "1" { "true" } else { "false" }.into(),
                _ => value.into(),
            });
        }
        sheet.add_row(&cells)?;
    }
    Ok(())
}

/// Its runs of text, without any guide to their sound.
fn excel_string(item: Node) -> String {
    let runs = children(item, "t").chain(children(item, "r").flat_map(|run| children(run, "t")));
    runs.filter_map(|run| run.text()).collect::<String>().replace("_x000D_", "")
}

fn open_sheets(content: &str) -> Result<Vec<Sheet>> {
    let (content, mut sheets, mut size) = (parse(content)?, Vec::new(), 0);
    let book = all(content.root(), "spreadsheet").next().ok_or(ReadError::Document)?;
    let times = |node, name| attribute(node, name).parse().unwrap_or(1usize);
    for table in children(book, "table") {
        let mut sheet = Sheet { name: attribute(table, "name").into(), ..Sheet::default() };
        for row in all(table, "table-row") {
            let cells = children(row, "table-cell").flat_map(|cell| {
                std::iter::repeat_n(open_string(cell), times(cell, "number-columns-repeated"))
            });
            let cells = Vec::from_iter(cells.take(MOST_COLUMNS));
            for _ in 0..times(row, "number-rows-repeated").min(MOST_REPEATS) {
                sheet.add_row(&cells)?;
            }
        }
        size += sheet.text.len();
        sheets.push(if size > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(sheet) }?);
    }
    Ok(sheets)
}

/// A cell's paragraphs, without any comment on it.
fn open_string(cell: Node) -> String {
    let piece = |node: Node<'_, '_>| match node.tag_name().name() {
        "p" | "s" | "tab" | "line-break" => " ".to_owned(),
        _ => node.text().filter(|_| node.is_text()).unwrap_or_default().into(),
    };
    children(cell, "p").flat_map(|it| it.descendants()).map(piece).collect()
}
