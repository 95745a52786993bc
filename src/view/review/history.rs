//! Sheets by evening, newest first.

use crate::app::History;
use crate::games::{Incident, Sheet, Status};
use crate::refusal::Result;
use crate::reports::Balances;
use crate::table::date;
use crate::view::games::{self, Brief};
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page, money};

pub fn page(history: &History) -> Result<Page> {
    let mut page = Page::new();
    for evening in history.sheets.chunk_by(|a, b| a.date == b.date) {
        let totals = money::won(&Balances::of_sheets(evening)?);
        let label = if history.has_all_of(evening[0].date) {
            "The evening"
        } else {
            "These sheets"
        };
        page = page
            .heading(date::spoken(evening[0].date))
            .then(list(evening))
            .lines(totals.iter().map(|line| format!("  {label}: {line}")));
    }
    Ok(page)
}

/// A line for each sheet, and then their notes.
pub fn list(sheets: &[Sheet]) -> Page {
    let columns = [
        Column::figure(""),
        Column::text(""),
        Column::text(""),
        Column::figure(""),
        Column::label("").spare(1),
    ];
    let mut grid = Grid::new(columns).bare();
    for sheet in sheets {
        grid.numbered(sheet.number as usize, row(sheet));
    }
    Page::new()
        .grid(grid)
        .lines(sheets.iter().flat_map(annotations))
}

fn annotations(sheet: &Sheet) -> impl Iterator<Item = String> {
    let lines = crate::view::sheet::annotations(sheet).into_iter();
    lines.map(|line| format!("  Sheet {} · {line}", sheet.number))
}

/// Who played, how it went, and the net.
pub fn brief(sheet: &Sheet) -> [String; 3] {
    let Brief { who, what, net } = games::of(sheet).in_brief(sheet);
    let what = if sheet.shown_status() == Status::Finished {
        what
    } else if what.is_empty() {
        sheet.status.to_string()
    } else {
        format!("{}: {what}", sheet.status)
    };
    let what = match (sheet.has(Incident::Revoke), what.is_empty()) {
        (false, _) => what,
        (true, true) => "(revoke)".into(),
        (true, false) => format!("{what} (revoke)"),
    };
    [titled(sheet, who), what, net]
}

/// Who played, after any title of their sheet.
pub fn titled(sheet: &Sheet, who: String) -> String {
    match &sheet.annotations.title {
        Some(title) => format!("{title}: {who}"),
        None => who,
    }
}

fn row(sheet: &Sheet) -> [String; 4] {
    let [who, what, net] = brief(sheet);
    let stake = sheet
        .stake
        .as_ref()
        .map(|stake| format!("at {}", stake.amount()));
    cells![who, what, net, stake.unwrap_or_default()]
}
