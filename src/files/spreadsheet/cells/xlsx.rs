//! Reading an .xlsx cell by cell, so that no range is ever made of the size that it claims.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use chrono::NaiveDate;
use foldhash::HashMap;

use super::grid::{Cell, CellGrid, CellType, GridBuilder, Tab, number_text};
use super::package::{DAY_ZERO, damaged};
use crate::files::spreadsheet::values::sign_of_format;
use crate::refusal::Result;

const MAC_DAY_ZERO: Option<NaiveDate> = NaiveDate::from_ymd_opt(1904, 1, 1);

/// The text given to a formula saved without its value, as by a program that is not a spreadsheet.
/// Unlike a blank, it is refused wherever a name, a date or a number is wanted.
const NO_VALUE: &str = "=(not worked out)";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// `room` is the memory limit for all the tabs, in bytes.
pub fn tabs(bytes: &[u8], mut memory_limit: usize) -> Result<Vec<Tab>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tabs = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            let grid = grid(&mut workbook, &sheet.name, memory_limit)?;
            memory_limit = memory_limit.saturating_sub(grid.size());
            let is_hidden = sheet.visible != SheetVisible::Visible;
            tabs.push(Tab {
                name: sheet.name,
                is_hidden,
                grid,
            });
        }
    }
    Ok(tabs)
}

fn grid(workbook: &mut Workbook, tab: &str, memory_limit: usize) -> Result<CellGrid> {
    let day_zero = if workbook.has_1904_epoch() {
        MAC_DAY_ZERO
    } else {
        DAY_ZERO
    };
    let (formulas, spans) = (formulas(workbook, tab)?, spans(workbook, tab)?);
    let mut cells = workbook.worksheet_cells_reader(tab).map_err(damaged)?;
    let formats = cells
        .styles()
        .iter()
        .map(|style| style.number_format.as_ref());
    let signs = Vec::from_iter(formats.map(|format| sign_of_format(&format?.format_code)));
    let mut builder = GridBuilder::new(day_zero, memory_limit);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let place @ (row, column) = cell.get_position();
        let (text, kind) = match formulas.get(&place) {
            Some(false) => (NO_VALUE.into(), CellType::Text),
            _ => typed(
                cell.get_value().clone().into(),
                signs.get(style).and_then(Option::as_deref),
            ),
        };
        let cell = Cell {
            text: text.trim(),
            kind,
            is_formula: formulas.contains_key(&place),
        };
        builder.put_merged(
            row,
            column,
            spans.get(&place).copied().unwrap_or([1, 1]),
            cell,
        )?;
    }
    builder.finish()
}

fn typed(value: Data, sign: Option<&str>) -> (String, CellType) {
    match value {
        Data::Int(number) => (number_text(number as f64, sign), CellType::Number),
        Data::Float(number) => (number_text(number, sign), CellType::Number),
        Data::DateTime(moment) if moment.is_datetime() && (1.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            (format!("{year:04}-{month:02}-{day:02}"), CellType::Date)
        }
        Data::DateTime(_) => ("(a time)".into(), CellType::Text),
        other => (other.to_string(), CellType::Text),
    }
}

/// For each formula, by row and column, whether its value was saved with it.
fn formulas(workbook: &mut Workbook, tab: &str) -> Result<HashMap<(u32, u32), bool>> {
    let mut cells = workbook.worksheet_cells_reader(tab).map_err(damaged)?;
    let mut formulas = HashMap::default();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() {
            formulas.insert(cell.pos, cell.value != DataRef::Empty);
        }
    }
    Ok(formulas)
}

/// By its first cell, how many rows and columns each merged range has.
fn spans(workbook: &mut Workbook, tab: &str) -> Result<HashMap<(u32, u32), [u32; 2]>> {
    let length = |first: u32, last: u32| last.saturating_sub(first).saturating_add(1);
    let ranges = workbook.merge_cells_by_sheet_name(tab).map_err(damaged)?;
    let span = |range: calamine::Dimensions| {
        (
            range.start,
            [
                length(range.start.0, range.end.0),
                length(range.start.1, range.end.1),
            ],
        )
    };
    Ok(ranges.into_iter().map(span).collect())
}
