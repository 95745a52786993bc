//! Reading an export or a spreadsheet, whichever a file turns out to be.

use std::io::Cursor;
use std::path::Path;

use chrono::{Datelike, NaiveDate};

use super::directions::{Context, Directions};
use super::grid::Tab;
use super::{archive, layouts, source, text, workbook};
use crate::refusal::{Code, Result};
use crate::scorebook::{Arrival, Intake};
use crate::words::{excerpt, some_of};

pub fn read_intake(path: &Path, today: NaiveDate, said: &Directions) -> Result<Intake> {
    let tabs = source::tabs(
        path,
        said.area.as_ref(),
        text::LARGEST_IMPORT,
        text::LARGEST_IMPORT,
    )?;
    of_tabs(tabs, today, said).map_err(|refusal| refusal.within(path.display()))
}

pub fn parse_intake(bytes: &[u8], today: NaiveDate, said: &Directions) -> Result<Intake> {
    let tabs = if workbook::is_workbook(bytes) {
        workbook::tabs(Cursor::new(bytes), said.area.as_ref(), text::LARGEST_IMPORT)?
    } else {
        vec![source::of_text(text::decode(bytes)?, said.area.as_ref())?]
    };
    of_tabs(tabs, today, said)
}

fn of_tabs(tabs: Vec<Tab>, today: NaiveDate, said: &Directions) -> Result<Intake> {
    let context = |tab: &Tab| Context {
        said,
        today,
        date_order: said.date_order,
        day_zero: tab.day_zero,
    };
    let (tab, others) = source::choose(tabs, said.tab.as_deref(), |tab| {
        layouts::has_scores(&tab.text, context(tab))
    })?;
    let is_workbook = tab.day_zero.is_some();
    if !is_workbook && text::is_json(&tab.text) {
        let intake = archive::read(&tab.text)?;
        if said.says_anything_of_rows() {
            let cause = "An export says all that there is to say of its sheets.";
            return Err(
                Code::BadFile.refuse(cause, "Leave out the options that are for a spreadsheet.")
            );
        }
        return Ok(intake);
    }
    let read = layouts::read(&tab.text, context(&tab));
    let mut intake = read.map_err(|refusal| {
        if is_workbook {
            refusal.within(format!("Tab `{}`", excerpt(&tab.name)))
        } else {
            refusal
        }
    })?;
    let is_new_year = |sheet: &Arrival| sheet.date.ordinal() == 1;
    if !intake.sheets.all().is_empty() && intake.sheets.all().iter().all(is_new_year) {
        let doubt =
            "A year stands for its first day. If these only sum up other scores, undo this.";
        intake.notes.push(doubt.into());
    }
    if !others.is_empty() {
        intake
            .notes
            .push(format!("Tabs not read: {}.", some_of(others, 30)));
    }
    Ok(intake)
}
