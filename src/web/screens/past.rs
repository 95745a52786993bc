//! The organiser's look back: history and statistics.

use maud::{Markup, html};

use super::fields;
use crate::app::{App, Result};
use crate::games::{Incident, Kind, Sheet, Status};
use crate::reports::Filter;
use crate::table::Text;
use crate::view;
use crate::view::Extent;
use crate::view::html::blocks_leading;
use crate::web::frame::{self, Screen};
use crate::web::paths;
use crate::web::request::Request;

const SHEETS_AT_FIRST: usize = 40;
const MOST_SHEETS: usize = 1000;

pub fn history(app: &mut App, request: &Request) -> Result<Screen> {
    let most = request
        .optional("most")?
        .unwrap_or(SHEETS_AT_FIRST)
        .min(MOST_SHEETS);
    let incidents = Incident::ALL.map(|one| (one.key(), one.key()));
    let incidents = [("anything", "")].into_iter().chain(incidents);
    let with = fields::choice(
        "With",
        "with",
        request.field("with").unwrap_or_default(),
        incidents,
    );
    looking_back(app, request, "History", with, |app, filter| {
        let with = request.filled("with").map(Incident::parse).transpose()?;
        let history = app.history(filter, with.as_slice(), most)?;
        let is_void = |sheet: &&Sheet| sheet.status == Status::Void;
        let void = Vec::from_iter(history.sheets.iter().filter(is_void));
        // A void sheet is marked beside its number, as a narrow screen hides the column that says
        // so.
        let lead = |number: usize| {
            html! {
                (frame::lead(number, "Sheet", &paths::within(number, "deals")))
                @if void.iter().any(|sheet| sheet.number as usize == number) {
                    small.red.whole { "void" }
                }
            }
        };
        let more = (4 * most).to_string();
        let chosen =
            ["when", "player", "with"].map(|name| (name, request.field(name).unwrap_or_default()));
        let more = paths::encoded(chosen.into_iter().chain([("most", &*more)]));
        let page = view::review::history::page(&history)?;
        Ok(html! {
            @if history.sheets.is_empty() { p { "There are no such sheets." } }
            @else { section.card.history { (blocks_leading(&page, &lead)) } }
            @if history.cut_short_at.is_some() {
                @if most < MOST_SHEETS {
                    div.stack {
                        a.button href={ "?" (more) } {
                            "Show more"
                        }
                    }
                } @else { p { "Choose an earlier month or year for the rest." } }
            }
        })
    })
}

pub fn stats(app: &mut App, request: &Request) -> Result<Screen> {
    let in_full = request.filled("full").is_some();
    let details = [("The league", ""), ("Ranges, luck and trumps too", "yes")];
    let details = fields::choice("Show", "full", if in_full { "yes" } else { "" }, details);
    looking_back(app, request, "Statistics", details, |app, filter| {
        let seasons = app.seasons(filter)?;
        let extent = Extent {
            in_full,
            most: frame::MOST_ROWS,
        };
        let pages =
            Kind::ALL.map(|game| frame::short(view::review::stats::page(&seasons, game, extent)));
        Ok(html! {
            @if pages.iter().all(view::Page::is_empty) { p { "There are no such closed sheets." } }
            div.stack.stats { @for page in &pages { (frame::card(page)) } }
            @if filter.player.is_none() && !pages.iter().all(view::Page::is_empty) {
                @let title = filter.season.as_ref().map_or("Whist", Text::as_str);
                @let dates = request.filled("when").filter(|_| filter.season.is_none());
                @let heading = view::Page::new().line(title).lines(dates);
                @let heading = view::review::share::of_group(app.group_name(), heading);
                (frame::to_copy(&heading.then(view::review::share::tables(&seasons))))
            }
        })
    })
}

/// A screen of what `found` makes of the dates and the player that have been chosen.
fn looking_back(
    app: &mut App,
    request: &Request,
    title: &str,
    own_field: Markup,
    found: impl FnOnce(&mut App, &Filter) -> Result<Markup>,
) -> Result<Screen> {
    let [when, player] = ["when", "player"].map(|name| request.filled(name).unwrap_or_default());
    let this_month = app.tonight().format("%Y-%m").to_string();
    let found = filter(app, request).and_then(|filter| found(app, &filter));
    let content = html! {
        form.card action=(request.path) {
            details open[!(when.is_empty() && player.is_empty())] {
                summary { "Choose dates or a player" }
                (fields::text("A season, a year, a month or a day", "when", when, &this_month))
                (fields::text("A player", "player", player, ""))
                (own_field)
                div.stack { button { "Show" } }
            }
        }
        (found.unwrap_or_else(|error| frame::refused(&error)))
    };
    Ok(Screen::titled(
        title,
        Some(("Tonight", paths::TONIGHT)),
        content,
    ))
}

fn filter(app: &mut App, request: &Request) -> Result<Filter> {
    let mut filter = Filter::default();
    if let Some(when) = request.filled("when") {
        filter = app.period(when)?;
    }
    if let Some(player) = request.filled("player") {
        filter.player = Some(app.player(player)?);
    }
    Ok(filter)
}
