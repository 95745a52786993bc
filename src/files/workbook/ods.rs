//! Reading an .ods. calamine makes every tab's whole range at once, with each repeated row and
//! cell, so their size is first worked out from the XML.

use std::io::{BufReader, Read, Seek};

use calamine::{Data, Ods, Reader, SheetVisible};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::package::damaged;
use super::value::{self, DAY_ZERO};
use crate::files::area::Area;
use crate::files::grid::{Grid, Tab, vast};
use crate::refusal::Result;

/// What calamine holds for a cell, empty or not: a value and a formula, each twice.
const BYTES_A_CELL: u64 = 112;

/// `room` is how much text they may come to.
pub fn tabs(mut file: impl Read + Seek, area: Option<&Area>, room: usize) -> Result<Vec<Tab>> {
    let surveys = survey(&mut file, 4 * room as u64)?;
    let mut workbook = Ods::new(file).map_err(damaged)?;
    let mut tabs = Vec::new();
    for (sheet, survey) in workbook.sheets_metadata().to_vec().into_iter().zip(surveys) {
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::new(area, room);
        for (down, across, cell) in range.used_cells() {
            let (row, column) = (top + down as u32, left + across as u32);
            let currency = survey.currency_at(row.into(), column.into());
            grid.put(
                row,
                column,
                &value::text(cell, currency.filter(|_| matches!(cell, Data::Float(_)))),
            )?;
        }
        let is_hidden = sheet.visible != SheetVisible::Visible;
        tabs.push(Tab {
            name: sheet.name,
            is_hidden,
            text: grid.into_text(),
            day_zero: DAY_ZERO,
        });
    }
    Ok(tabs)
}

/// One tab, as far as it has been read.
#[derive(Default)]
struct Survey {
    /// Where the cell in hand is, and how many rows and columns it stands for.
    row: u64,
    column: u64,
    rows: u64,
    columns: u64,
    /// How far the cells that hold anything reach.
    height: u64,
    width: u64,
    text: u64,
    /// calamine does not tell which numbers are money.
    money: Vec<Money>,
}

struct Money {
    rows: std::ops::Range<u64>,
    columns: std::ops::Range<u64>,
    currency: String,
}

impl Survey {
    fn bytes(&self) -> u64 {
        self.height
            .saturating_mul(self.width)
            .saturating_mul(BYTES_A_CELL)
            .saturating_add(self.text)
    }

    fn add_text(&mut self, length: u64) {
        let copies = self.rows.saturating_mul(self.columns);
        self.text = self.text.saturating_add(length.saturating_mul(copies));
    }

    fn next_row(&mut self, row: &BytesStart) {
        self.row = self.row.saturating_add(self.rows);
        (self.rows, self.column, self.columns) = (times(row, "table:number-rows-repeated"), 0, 0);
    }

    fn next_cell(&mut self, cell: &BytesStart) {
        self.column = self.column.saturating_add(self.columns);
        self.columns = times(cell, "table:number-columns-repeated");
        let holds = |key: &str| key.contains("value") || key == "table:formula";
        if !cell
            .attributes()
            .with_checks(false)
            .flatten()
            .any(|attribute| holds(attribute.key.0))
        {
            return;
        }
        let rows = self.row..self.row.saturating_add(self.rows);
        let columns = self.column..self.column.saturating_add(self.columns);
        (self.height, self.width) = (rows.end, self.width.max(columns.end));
        self.add_text(cell.len() as u64);
        if let Some(currency) = attribute(cell, "office:currency") {
            self.money.push(Money {
                rows,
                columns,
                currency,
            });
        }
    }

    fn currency_at(&self, row: u64, column: u64) -> Option<&str> {
        let is_before = |money: &Money| {
            money.rows.end <= row || (money.rows.start <= row && money.columns.end <= column)
        };
        let money = self.money.get(self.money.partition_point(is_before))?;
        (money.rows.contains(&row) && money.columns.contains(&column)).then_some(&money.currency)
    }
}

/// Refuses if the tabs would take more than `largest` bytes.
fn survey(file: impl Read + Seek, largest: u64) -> Result<Vec<Survey>> {
    let mut zip = ZipArchive::new(file).map_err(damaged)?;
    let content = BufReader::new(zip.by_name("content.xml").map_err(damaged)?);
    let mut xml = quick_xml::Reader::from_reader(content);
    let (mut tabs, mut buffer): (Vec<Survey>, _) = (Vec::new(), Vec::new());
    loop {
        match (
            xml.read_event_into(&mut buffer).map_err(damaged)?,
            tabs.last_mut(),
        ) {
            (Event::Eof, _) => break,
            (Event::Start(tag) | Event::Empty(tag), _) if tag.name().0 == "table:table" => {
                tabs.push(Survey::default());
            }
            (Event::Start(tag) | Event::Empty(tag), Some(tab)) => match tag.name().0 {
                "table:table-row" => tab.next_row(&tag),
                "table:table-cell" | "table:covered-table-cell" => tab.next_cell(&tag),
                "text:s" => tab.add_text(times(&tag, "text:c")),
                _ => tab.add_text(1),
            },
            (Event::Text(text), Some(tab)) if !text.trim().is_empty() => {
                tab.add_text(text.len() as u64)
            }
            _ => {}
        }
        buffer.clear();
    }
    if tabs.iter().map(Survey::bytes).fold(0, u64::saturating_add) > largest {
        return Err(vast());
    }
    Ok(tabs)
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    Some(tag.try_get_attribute(key).ok()??.value.into_owned())
}

/// A count that cannot be read here might be any size to calamine.
fn times(tag: &BytesStart, key: &str) -> u64 {
    attribute(tag, key).map_or(1, |times| times.parse().unwrap_or(u64::MAX))
}
