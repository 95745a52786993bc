//! The pages to print, which are the reports that the command writes.

use http::StatusCode;
use maud::html;

use crate::app::{App, Report, Result};
use crate::games::{Kind, Rules};
use crate::reports::Filter;
use crate::view::games::drive;
use crate::view::html::{self, Paper, PaperLayout};
use crate::web::forms::period::Period;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::{assets, paths};

/// A sheet, or with the field `part` only a drive's cards or its seating.
pub fn sheet(app: &mut App, request: &Request) -> Result<Reply> {
    let sheet = request.sheet(app)?;
    let part = match (sheet.drive(), request.field("part")) {
        (Some(drive), Some("cards")) => {
            html::part_of(&sheet, "Players' cards", drive::cards(drive, &sheet))
        }
        (Some(drive), Some("seating")) => {
            html::part_of(&sheet, "Seating", drive::seating_chart(drive, &sheet))
        }
        _ => return report(app, request, &Report::Sheet(sheet.number)),
    };
    Ok(to_print(&part))
}

pub fn latest_evening(app: &mut App, request: &Request) -> Result<Reply> {
    report(app, request, &Report::LatestEvening)
}

/// The sheets of the fields `when`, `player` and `game`.
pub fn sheets(app: &mut App, request: &Request) -> Result<Reply> {
    let filter = Filter {
        player: request
            .filled("player")
            .map(|name| app.player(name))
            .transpose()?,
        game: request.filled("game").map(Kind::parse).transpose()?,
        ..Period::of(app, request)?.filter
    };
    report(app, request, &Report::Sheets(filter))
}

pub fn rules(_: &mut App, request: &Request) -> Result<Reply> {
    let rules = request.filled("rules").map(Rules::named).transpose()?;
    Ok(to_print(&html::blank(
        &rules.unwrap_or_default(),
        None,
        None,
    )))
}

fn report(app: &mut App, request: &Request, report: &Report) -> Result<Reply> {
    let reviewed = app.review(report)?;
    let layout = PaperLayout {
        title: None,
        group: app.group_name(),
        in_full: request.filled("full").is_some(),
        closing: "End",
    };
    Ok(to_print(&html::report(&reviewed, &layout)))
}

fn to_print(paper: &Paper) -> Reply {
    let head = html! {
        link rel="icon" href=(assets::path("icon.svg"));
        @for sheet in ["paper.css", "printing.css"] { link rel="stylesheet" href=(assets::path(sheet)); }
        script type="module" src=(assets::path("printing.js")) {}
    };
    let controls = html! {
        nav.printing.unprinted aria-label="Printing" {
            a #back href=(paths::TONIGHT) { "Back" }
            button #print { "Print this page" }
        }
    };
    Reply::Html(StatusCode::OK, paper.document(&head, &controls))
}
