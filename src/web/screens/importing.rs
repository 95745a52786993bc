//! How a file would come in: a spreadsheet as a grid to correct, or what another copy would add.

use std::collections::BTreeSet;

use maud::{Markup, html};

use crate::app::{App, Error, Import, Result};
use crate::files::Source;
use crate::files::spreadsheet::{
    CellGrid, ColumnRole, Proposal, Row, ScoreTable, Spreadsheet, column_name,
};
use crate::refusal::Code;
use crate::scorebook::{FileContents, ImportOptions};
use crate::table::date;
use crate::view::html::blocks;
use crate::view::spreadsheet::{column_label, faults};
use crate::view::{self, Page};
use crate::web::forms::{fields, layout};
use crate::web::frame::{Screen, Section};
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::excerpt;

const MOST_FAULTS: usize = 5;
const MOST_COLUMNS: usize = 40;
/// A long table shows so many of its first rows, and as many of its last and of those in doubt.
const ROWS_SHOWN: usize = 60;

pub fn reading(app: &mut App, request: &Request) -> Result<Screen> {
    let (upload, source) = layout::source(app, request)?;
    let controls = match source {
        Source::Export(contents) => merging(app, *contents)?,
        Source::Spreadsheet(spreadsheet) => laid_out(app, request, &spreadsheet)?,
    };
    let content = html! {
        form.importing method="post" action=(paths::IMPORT) data-says={ "Bringing in " (upload.name) } data-redraws {
            (fields::hidden("file", upload.id))
            (controls)
        }
    };
    Ok(Screen::under(
        Section::More,
        excerpt(&upload.name),
        Some(("Back", paths::FILES)),
        content,
    ))
}

fn bring_in() -> Markup {
    html! { div.stack { button.main { "Bring it in" } } }
}

fn merging(app: &mut App, contents: FileContents) -> Result<Markup> {
    let options = ImportOptions {
        dry_run: true,
        entry_in_words: Some(view::importing::entry_in_words),
        ..ImportOptions::default()
    };
    let tried = app.import(
        &Import {
            contents,
            source: String::new(),
            options,
            destination: None,
        },
        |_, _| {},
    );
    let page = match tried {
        Ok(imported) => view::importing::imported(&imported, true)
            .lines(view::importing::older(&imported))
            .then(view::importing::before_and_after(&imported)),
        Err(Error::Refused(refusal))
            if ![Code::Conflict, Code::Ambiguous].contains(&refusal.code) =>
        {
            return Err(refusal.into());
        }
        Err(_) => Page::new()
            .line("Something in it needs your say. Tap “Bring it in” to be asked, before anything is stored."),
    };
    Ok(html! { section.card { h2 { "A copy of a scorebook" } (blocks(&page)) (bring_in()) } })
}

fn laid_out(app: &mut App, request: &Request, spreadsheet: &Spreadsheet) -> Result<Markup> {
    let (said, mistake) = match layout::said(app, request) {
        Ok(said) => (said, None),
        Err(error) => (layout::said_before(app, request)?, Some(error)),
    };
    let proposal = app.propose_layout(spreadsheet, &said);
    let said = proposal.as_ref().map_or(&said, |proposal| &proposal.said);
    let table = proposal.as_ref().ok().and_then(Proposal::likeliest);
    let (verdict, faulty) = match &proposal {
        Ok(proposal) => (
            verdict(proposal)?,
            proposal
                .misfit
                .as_ref()
                .and_then(|(_, refusal)| refusal.faults()),
        ),
        Err(Error::Refused(refusal)) => (blocks(&faults(refusal, MOST_FAULTS)), refusal.faults()),
        Err(error) => return Err(error.clone()),
    };
    let faulty = BTreeSet::from_iter(
        faulty
            .iter()
            .flat_map(|(faults, _)| faults.iter().map(|fault| fault.line as u32)),
    );
    let cells = spreadsheet.cells(said).unwrap_or_default();
    Ok(html! {
        (fields::hidden("said", layout::written(said)))
        div { @if let Some(error) = &mistake { (parts::refused(error)) } }
        section.card { (layout::tabs(spreadsheet, said)) (verdict) }
        section.card hidden[cells.rows().len() == 0] {
            h2 { "How it is read" }
            p.quiet { "Above each column is what it is taken for. Tap a row's number to leave it out, or to count it." }
            (grid(table.map_or(&*cells, |table| table.grid), table, &faulty))
        }
        details.card {
            summary { "The stake, the dates and more" }
            div.options { (layout::options(said, table)) }
            div.buttons { button type="button" data-redraw="said" value="[]" { "Start again" } }
        }
    })
}

fn verdict(proposal: &Proposal) -> Result<Markup> {
    let (said, readings) = (&proposal.said, &proposal.readings);
    if let ([reading], true) = (&readings[..], proposal.is_sure()) {
        let future = reading
            .dates()
            .map(|(_, last)| last)
            .filter(|last| *last > said.today);
        return Ok(html! {
            (blocks(&view::spreadsheet::outcome(reading, &proposal.notes)?))
            @if proposal.likeliest().is_some_and(|table| !table.is_dated()) {
                p.strong { "It has no dates, so today's is used, unless you give another below." }
            }
            @if let Some(future) = future { p.strong { (date::spoken(future)) " is still to come. Check its dates." } }
            (bring_in())
        });
    }
    // If another reading fits, one fault is enough to show why a change is needed.
    let most = if readings.is_empty() { MOST_FAULTS } else { 1 };
    Ok(html! {
        h2 { @if readings.is_empty() { "It cannot be read yet" } @else { "Which is right?" } }
        (blocks(&Page::new().lines(&proposal.doubts)))
        @if let Some((_, refusal)) = &proposal.misfit { (blocks(&faults(refusal, most))) }
        div.stack {
            @for reading in readings {
                button.reading type="button" data-redraw="said" value=(layout::written(&reading.directions)) { (reading.told(said)?) }
            }
        }
    })
}

/// `faulty` has the numbers of the rows that do not fit.
fn grid(cells: &CellGrid, table: Option<ScoreTable>, faulty: &BTreeSet<u32>) -> Markup {
    let headings = table.and_then(|table| table.layout.headings);
    let is_left_out = |row: &Row| table.is_some_and(|table| table.left_out(*row).is_some());
    let notable = cells
        .rows()
        .filter(|row| faulty.contains(&row.number()) || is_left_out(row));
    let shown = cells
        .rows()
        .take(ROWS_SHOWN)
        .chain(cells.rows().rev().take(ROWS_SHOWN))
        .chain(notable.take(ROWS_SHOWN));
    let rows = Vec::from_iter(
        BTreeSet::from_iter(shown.map(|row| row.index))
            .into_iter()
            .map(|index| cells.row(index)),
    );
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let places = Vec::from_iter(
        (0..width)
            .filter(|place| rows.iter().any(|row| !row.text(*place).is_empty()))
            .take(MOST_COLUMNS),
    );
    let columns = table.map(|table| &table.layout.columns);
    let column = |place: usize| match columns.filter(|columns| place < columns.all().len()) {
        Some(columns) => (
            columns.label(place),
            column_label(columns.heading(place), place),
            columns.role(place),
        ),
        None => (
            format!("${}", column_name(place)),
            column_label("", place),
            ColumnRole::Ignore,
        ),
    };
    html! {
        div.scroll.cells tabindex="0" { table {
            thead { tr {
                td {}
                @for (label, title, role) in places.iter().map(|place| column(*place)) { td { (layout::role(&label, &title, role)) } }
            } }
            tbody {
                @for row in &rows {
                    @let (number, is_out) = (row.number(), is_left_out(row));
                    tr.left-out[is_out].faulty[faulty.contains(&number)].headings[Some(row.index) == headings] {
                        th scope="row" {
                            @if Some(row.index) <= headings { (number) } @else {
                                button type="button" data-redraw="row" value={ (number) @if is_out { "=score" } @else { "=ignore" } }
                                    aria-label={ @if is_out { "Count" } @else { "Leave out" } " row " (number) } {
                                    (number) @if faulty.contains(&number) { "!" }
                                }
                            }
                        }
                        @for place in &places { td.left-out[table.is_some() && column(*place).2 == ColumnRole::Ignore] { (excerpt(row.text(*place))) } }
                    }
                }
            }
        } }
        @if rows.len() < cells.rows().len() { p.quiet { "These are " (rows.len()) " of its " (cells.rows().len()) " rows." } }
    }
}
