//! Reading an .xlsx cell by cell, so that no range is ever made of the size that it claims.

use std::io::{Read, Seek};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::package::damaged;
use super::value::{self, DAY_ZERO, MAC_DAY_ZERO};
use crate::files::area::Area;
use crate::files::grid::{Grid, Tab};
use crate::refusal::Result;

/// It is refused wherever a name, a date or a number is wanted.
const NO_VALUE: &str = "=(not worked out)";

/// `room` is how much text they may come to.
pub fn tabs(file: impl Read + Seek, area: Option<&Area>, mut room: usize) -> Result<Vec<Tab>> {
    let mut workbook = Xlsx::new(file).map_err(damaged)?;
    let day_zero = if workbook.has_1904_epoch() {
        MAC_DAY_ZERO
    } else {
        DAY_ZERO
    };
    let mut tabs = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut unworked = unworked_formulas(&mut workbook, &sheet.name)?
            .into_iter()
            .peekable();
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(damaged)?;
        let formats = cells
            .styles()
            .iter()
            .map(|style| style.number_format.as_ref());
        let currencies =
            Vec::from_iter(formats.map(|format| value::currency_of(&format?.format_code)));
        let mut grid = Grid::new(area, room);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = if unworked.next_if_eq(&(row, column)).is_some() {
                NO_VALUE.into()
            } else {
                let currency = currencies.get(style).and_then(Option::as_deref);
                value::text(&Data::from(cell.get_value().clone()), currency)
            };
            grid.put(row, column, &text)?;
        }
        let text = grid.into_text();
        room = room.saturating_sub(text.len());
        let is_hidden = sheet.visible != SheetVisible::Visible;
        tabs.push(Tab {
            name: sheet.name,
            is_hidden,
            text,
            day_zero,
        });
    }
    Ok(tabs)
}

/// A program that is no spreadsheet may write a formula without its value, which is no blank.
fn unworked_formulas(workbook: &mut Xlsx<impl Read + Seek>, tab: &str) -> Result<Vec<(u32, u32)>> {
    let mut cells = workbook.worksheet_cells_reader(tab).map_err(damaged)?;
    let mut places = Vec::new();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            places.push(cell.pos);
        }
    }
    Ok(places)
}
