//! History: the evenings, the latest first.

use maud::{Markup, html};

use super::evening;
use crate::app::{App, Evening, Result};
use crate::games::Incident;
use crate::reports::Filter;
use crate::table::date;
use crate::view::review::share;
use crate::web::forms::fields;
use crate::web::forms::period::Period;
use crate::web::frame::{Screen, Section};
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::capitalised;

const SHEETS_AT_FIRST: usize = 30;
const MOST_SHEETS: usize = 1000;

pub fn evenings(app: &mut App, request: &Request) -> Result<Screen> {
    let most = request
        .optional("most")?
        .unwrap_or(SHEETS_AT_FIRST)
        .min(MOST_SHEETS);
    let period = Period::of(app, request)?;
    let player = request
        .filled("player")
        .map(|name| app.player(name))
        .transpose()?;
    let with = request.filled("with").map(Incident::parse).transpose()?;
    let filter = Filter {
        player: player.clone(),
        ..period.filter.clone()
    };
    let history = app.history(&filter, with.as_slice(), most)?;

    let (known, name) = (
        app.known_names()?,
        player.as_ref().map_or("", |player| player.as_str()),
    );
    let incidents = Incident::ALL.map(|one| (capitalised(one.key()), one.key()));
    let content = html! {
        form.choosing data-redraws {
            (period.control(app)?)
            (fields::player("Who", "player", name, "Anyone", known.iter().take(parts::MOST_ROWS)))
            (fields::choice("With", "with", with.map_or("", Incident::key), [("Any".into(), "")].into_iter().chain(incidents)))
        }
        div.cards {
            @for sheets in history.sheets.chunk_by(|one, next| one.date == next.date) {
                @let is_whole = history.has_all_of(sheets[0].date);
                (card(app, &Evening::of(sheets[0].date, sheets.into())?, is_whole)?)
            }
        }
        @if history.sheets.is_empty() { p { "There are no such sheets." } }
        @if history.cut_short_at.is_some() {
            @if most < MOST_SHEETS {
                @let more = paths::with(paths::HISTORY, [("when", &*period.when), ("player", name), ("with", with.map_or("", Incident::key)), ("most", &(4 * most).to_string())]);
                div.stack { a.button href=(more) { "Show more" } }
            } @else { p { "Choose an earlier year for the rest." } }
        }
    };
    Ok(Screen::under(Section::History, "History", None, content))
}

/// The result of only some of an evening's sheets would mislead, so one that is not whole has none.
fn card(app: &mut App, played: &Evening, is_whole: bool) -> Result<Markup> {
    let has_result = is_whole && played.sheets.iter().any(|sheet| sheet.status.counts());
    Ok(html! {
        section.card.evening {
            h2 { a.onward href=(paths::evening(played.date)) { (date::spoken(played.date)) } }
            @if has_result { (evening::outcome(app, played)?) }
            (evening::sheets(&played.sheets))
            @if has_result { (parts::to_copy(&share::of_group(app.group_name(), share::of_evening(played, None, None)))) }
        }
    })
}
