//! The report of one sheet, or of many.

use maud::{Markup, html};

use super::chart;
use super::parts::{document, panel};
use crate::games::{Kind, Sheet, Status};
use crate::reports::{Review, Running};
use crate::table::date;
use crate::view::{Page, games, money, sheet};
use crate::words::{capitalised, count};

/// `closing` is how the front end closes a sheet, for the note on one that is still open.
pub fn report(review: &Review, closing: &str) -> String {
    let balances = balances(review, closing);
    match &review.sheets[..] {
        [only] if review.selected == 1 => one_sheet(only, review, &balances),
        _ => many_sheets(review, &balances),
    }
}

fn many_sheets(review: &Review, balances: &Markup) -> String {
    let title = match &review.whose {
        Some(player) => format!("{player}'s sheets"),
        None => "The scorebook".into(),
    };
    let mut subtitle = count(review.selected, "sheet");
    if let Some([first, last]) = review.dates {
        subtitle += &format!(" · {}", date::spoken_range(first, last));
    }
    let panels = Kind::ALL.map(|game| games::of_season(&review.seasons, game).panels());
    let body = html! {
        @for game in &panels { (panel("wide", &game.leading)) }
        (chart::running("Running points", &review.running))
        div.wide.flow {
            @for game in &panels {
                (panel("", &game.after_chart))
                (panel("", &game.before_balances))
            }
            (balances)
            @for game in &panels { @for page in &game.closing { (panel("", page)) } }
        }
        h2.part { "The sheets" }
        @if review.sheets.len() < review.selected {
            p.quiet.wide {
                "The latest " (review.sheets.len()) " of " (review.selected)
                ". Choose other dates for the rest."
            }
        }
        @for sheet in &review.sheets {
            (panel("", &sheet::show(sheet)))
            @if sheet.status == Status::Open { (games::of(sheet).handouts(sheet)) }
        }
    };
    document(&title, &subtitle, &body)
}

fn one_sheet(sheet: &Sheet, review: &Review, balances: &Markup) -> String {
    let subtitle = format!(
        "{} · {} · {}",
        sheet::name(sheet),
        date::spoken(sheet.date),
        sheet::terms(sheet)
    );
    let view = games::of(sheet);
    if let Some((title, body)) = view.own_report(sheet) {
        let subtitle = [
            date::spoken(sheet.date),
            count(sheet.players.len(), "player"),
            sheet::terms(sheet),
        ];
        return document(&title, &subtitle.join(" · "), &body);
    }
    let page = Page::new()
        .heading(capitalised(sheet.description().noun))
        .then(view.entries(sheet))
        .lines(sheet::margin(sheet))
        .then(sheet::standing(sheet));
    let scores = Running::of_deals(sheet.game.scores(sheet.seating()));
    let panels = games::of_season(&review.seasons, sheet.kind()).panels();
    let body = html! {
        (panel("wide", &page))
        (chart::running(&format!("Running {}", view.scored_in()), &scores))
        (panel("", &panels.after_chart))
        (balances)
    };
    document(&sheet.company(), &subtitle, &body)
}

fn balances(review: &Review, closing: &str) -> Markup {
    let mut page = money::balances(&review.balances, closing);
    if !review.with_payments && !review.balances.units.is_empty() {
        page = page.quiet("Of what is on this page alone, before any payments.");
    }
    panel("", &page)
}
