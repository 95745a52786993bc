//! Reading an .ods from its XML. calamine would make each tab's whole range at once, and does not
//! tell how a number is shown, which cells are merged, or what the day numbers count from.

use std::io::{BufReader, Cursor};

use chrono::NaiveDate;
use foldhash::HashSet;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::grid::{Cell, CellType, GridBuilder, Tab, number_text, vast};
use super::package::{DAY_ZERO, damaged};
use crate::files::spreadsheet::values::sign_shown;
use crate::refusal::Result;

/// `room` is the memory limit for all the tabs, in bytes.
pub fn tabs(bytes: &[u8], memory_limit: usize) -> Result<Vec<Tab>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let content = BufReader::new(zip.by_name("content.xml").map_err(damaged)?);
    let mut xml = quick_xml::Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let mut document = Document {
        memory_limit,
        day_zero: DAY_ZERO,
        ..Document::default()
    };
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(document.tabs),
            Event::Start(tag) => document.open(&tag),
            Event::End(tag) => document.close(tag.name().0)?,
            Event::Text(text) => document.write(&text),
            Event::GeneralRef(name) => {
                document.write(&unescape(&format!("&{};", &*name)).map_err(damaged)?)
            }
            _ => {}
        }
        buffer.clear();
    }
}

/// The document, as far as it has been read.
#[derive(Default)]
struct Document {
    memory_limit: usize,
    day_zero: Option<NaiveDate>,
    tabs: Vec<Tab>,
    /// The name of the last style read, and the names of the styles that hide a tab.
    style: String,
    hiding: HashSet<String>,
    tab: Option<OpenTab>,
    is_in_paragraph: bool,
    is_in_comment: bool,
}

struct OpenTab {
    name: String,
    is_hidden: bool,
    builder: GridBuilder,
    /// The index of the current row, and how many times it is repeated.
    row: u32,
    rows: u32,
    /// The cells of the current row.
    cells: Vec<WrittenCell>,
}

struct WrittenCell {
    column: u32,
    columns: u32,
    /// How many rows and columns the cell is merged over.
    span: [u32; 2],
    number: Option<f64>,
    currency: Option<String>,
    date: Option<String>,
    is_formula: bool,
    shown: String,
}

impl Document {
    fn open(&mut self, tag: &BytesStart) {
        let value = |key: &str| attribute(tag, key);
        match (tag.name().0, &mut self.tab) {
            ("style:style", _) => self.style = value("style:name").unwrap_or_default(),
            ("style:table-properties", _) if value("table:display").as_deref() == Some("false") => {
                self.hiding.insert(self.style.clone());
            }
            ("table:null-date", _) => {
                self.day_zero = value("table:date-value")
                    .and_then(|day| day.get(..10)?.parse().ok())
                    .or(DAY_ZERO);
            }
            ("table:table", None) => {
                self.tab = Some(OpenTab {
                    name: value("table:name").unwrap_or_default(),
                    is_hidden: value("table:style-name")
                        .is_some_and(|style| self.hiding.contains(&style)),
                    builder: GridBuilder::new(self.day_zero, self.memory_limit),
                    row: 0,
                    rows: 0,
                    cells: Vec::new(),
                });
            }
            ("table:table-row", Some(tab)) => tab.rows = times(tag, "table:number-rows-repeated"),
            ("table:table-cell" | "table:covered-table-cell", Some(tab)) => tab.open_cell(tag),
            ("office:annotation", _) => self.is_in_comment = true,
            ("text:p", _) => {
                self.is_in_paragraph = true;
                self.write("\n");
            }
            ("text:line-break", _) => self.write("\n"),
            ("text:s" | "text:tab", _) => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let cell = self.tab.as_mut().and_then(|tab| tab.cells.last_mut());
        if let Some(cell) = cell.filter(|_| self.is_in_paragraph && !self.is_in_comment) {
            cell.shown.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match (name, &mut self.tab) {
            ("text:p", _) => self.is_in_paragraph = false,
            ("office:annotation", _) => self.is_in_comment = false,
            ("table:table-row", Some(tab)) => tab.close_row()?,
            ("table:table", _) => {
                if let Some(OpenTab {
                    name,
                    is_hidden,
                    builder,
                    ..
                }) = self.tab.take()
                {
                    let grid = builder.finish()?;
                    self.memory_limit = self.memory_limit.saturating_sub(grid.size());
                    self.tabs.push(Tab {
                        name,
                        is_hidden,
                        grid,
                    });
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl OpenTab {
    fn open_cell(&mut self, tag: &BytesStart) {
        let column = self
            .cells
            .last()
            .map_or(0, |last| last.column.saturating_add(last.columns));
        // An empty cell was kept only to work out this one's column.
        self.cells.pop_if(|last| last.typed().0.is_empty());
        self.cells.push(WrittenCell {
            column,
            columns: times(tag, "table:number-columns-repeated"),
            span: ["table:number-rows-spanned", "table:number-columns-spanned"]
                .map(|key| times(tag, key)),
            number: attribute(tag, "office:value").and_then(|number| number.parse().ok()),
            currency: attribute(tag, "office:currency"),
            date: attribute(tag, "office:date-value"),
            is_formula: attribute(tag, "table:formula").is_some(),
            shown: String::new(),
        });
    }

    fn close_row(&mut self) -> Result<()> {
        let mut cells = Vec::from_iter(self.cells.drain(..).map(|cell| (cell.typed(), cell)));
        cells.retain(|((text, _), _)| !text.is_empty());
        let end = self.row.saturating_add(self.rows);
        for row in (self.row..end).take_while(|_| !cells.is_empty()) {
            for ((text, kind), written) in &cells {
                let cell = Cell {
                    text,
                    kind: *kind,
                    is_formula: written.is_formula,
                };
                for column in written.column
                    ..written
                        .column
                        .checked_add(written.columns)
                        .ok_or_else(vast)?
                {
                    self.builder.put_merged(row, column, written.span, cell)?;
                }
            }
        }
        self.row = end;
        Ok(())
    }
}

impl WrittenCell {
    fn typed(&self) -> (String, CellType) {
        let shown = self.shown.trim();
        match (
            self.number,
            self.date.as_ref().and_then(|date| date.get(..10)),
        ) {
            (_, Some(date)) => (date.into(), CellType::Date),
            // A formula that has failed shows its error, and has the value 0.
            (Some(number), _) if !shown.starts_with('#') && !shown.starts_with("Err:") => {
                let sign = self.currency.clone().or_else(|| sign_shown(shown));
                (number_text(number, sign.as_deref()), CellType::Number)
            }
            _ => (shown.into(), CellType::Text),
        }
    }
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    Some(
        unescape(&tag.try_get_attribute(key).ok()??.value)
            .ok()?
            .into_owned(),
    )
}

fn times(tag: &BytesStart, key: &str) -> u32 {
    attribute(tag, key).map_or(1, |times| times.parse().unwrap_or(u32::MAX).max(1))
}
