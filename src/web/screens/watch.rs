//! The big screen. It shows no money, whoever opens it.

use maud::{Markup, html};

use super::deals;
use crate::app::{App, Result, Role};
use crate::games::{Partners, Sheet, Status};
use crate::table::date;
use crate::view::html::blocks;
use crate::view::{self, games};
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::parts;
use crate::web::paths;
use crate::web::request::Request;

const MOST_RESULTS: usize = 12;

pub fn big_screen(app: &mut App, _: &Request) -> Result<Screen> {
    let sheets = app.tonights_sheets(Role::Watch)?;
    let mut featured = Vec::from_iter(sheets.iter().rev().filter(|sheet| sheet.is_open()));
    let mut results = Vec::from_iter(
        sheets
            .iter()
            .filter(|sheet| sheet.status.counts())
            .take(MOST_RESULTS),
    );
    if featured.is_empty() && !results.is_empty() {
        featured.push(results.remove(0));
    }
    // A crowded sheet needs all of the screen. A drive keeps it, whatever else is being played.
    let (mut beside, mut hall) = (Vec::new(), sheets.iter().filter(|sheet| sheet.is_drive()));
    let has_prizes = |sheet: &&Sheet| sheet.status.counts() && sheet.has_prizes();
    if let Some(drive) = hall
        .clone()
        .find(|sheet| sheet.is_open())
        .or_else(|| hall.find(has_prizes))
    {
        beside = std::mem::replace(&mut featured, vec![drive]);
        beside.retain(|sheet| sheet.is_open() && sheet.number != drive.number);
    }
    if matches!(featured[..], [only] if has_many_players(only)) {
        results.clear();
    }
    let title = match featured[..] {
        [only] => view::sheet::name(only),
        _ => date::spoken(app.tonight()),
    };
    let body = html! {
        div.watch {
            header.bar {
                a.back href=(paths::TONIGHT) { "Play" }
                h1 { (title) }
                button.plain data-pause data-kept aria-pressed="false" hidden { "Stay on this page" }
            }
            (parts::status())
            @match featured[..] {
                [] => p.waiting { "The score will be here as soon as a sheet is opened." },
                [only] => (standing(app, only)?),
                _ => {},
            }
            div.panes {
                @match featured[..] {
                    [] => {},
                    [only] => (displays(app, only)?),
                    _ => div.pane.tables.few[featured.len() <= 3] data-pages tabindex="0" {
                        @for sheet in &featured {
                            section { h2 { (view::sheet::name(sheet)) } (standing(app, sheet)?) }
                        }
                    },
                }
                @if !beside.is_empty() {
                    div.pane.tables.results data-pages tabindex="0" {
                        @for sheet in &beside { section { h2 { (view::sheet::name(sheet)) } (standing(app, sheet)?) } }
                    }
                }
                @if !results.is_empty() {
                    div.pane.results data-pages tabindex="0" {
                        h2 { "This evening" }
                        @for sheet in results { (parts::sheet_line(sheet, &paths::sheet(sheet.number))) }
                    }
                }
            }
        }
    };
    Ok(Screen::whole(title, body))
}

fn has_many_players(sheet: &Sheet) -> bool {
    sheet.is_drive() || sheet.is_crowd()
}

fn standing(app: &mut App, sheet: &Sheet) -> Result<Markup> {
    Ok(match sheet.status {
        Status::Open => parts::scoreboard(
            &games::of(sheet).scoreboard(sheet),
            &Labels::of_sheet(app, sheet)?,
        ),
        // The result of a drive or a crowded sheet is too long for a heading.
        _ if has_many_players(sheet) => Markup::default(),
        _ => html! { div.board.over { (blocks(&view::sheet::standing(sheet))) } },
    })
}

/// A sheet's panes. One table's deals keep the latest in view; the lists of a drive or a crowded
/// sheet turn their pages.
fn displays(app: &mut App, sheet: &Sheet) -> Result<Markup> {
    let (view, has_many_players) = (games::of(sheet), has_many_players(sheet));
    // A rubber's lines leave room to explain each deal. A column for each player does not.
    if !has_many_players && sheet.description().partners != Partners::Fixed {
        let (scores, labels) = (view.scoreboard(sheet).scores, Labels::of_sheet(app, sheet)?);
        return Ok(
            html! { div.pane data-latest tabindex="0" { (deals::grid(sheet, &scores, &labels, false)) } },
        );
    }
    Ok(html! {
        @for display in view.displays(sheet).iter().filter(|page| !page.is_empty()) {
            div.pane.card data-pages[has_many_players] data-latest[!has_many_players] tabindex="0" { (blocks(display)) }
        }
    })
}
