//! Pages to read, send or print. Each is one file, with no script and nothing to fetch.
//!
//! All text goes through maud, which escapes it.

mod blank;
mod chart;
mod drive;

pub use blank::blank;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::page::{Block, Column, Grid, Kind as ColumnKind, Page, Tone};
use super::{games, money, sheet, stats};
use crate::games::{Game, Kind, Sheet, Status};
use crate::reports::{Review, Running};
use crate::table::date;
use crate::words::{capitalised, count, joined};

pub fn review(review: &Review) -> String {
    if let ([only], 1) = (&review.sheets[..], review.selected) {
        return one_sheet(only, review);
    }
    let dates = review
        .dates
        .map(|dates| dates.map(date::spoken))
        .map(|[first, last]| if first == last { first } else { format!("{first} to {last}") });
    let title = review.whose.as_ref().map_or_else(|| "The scorebook".into(), |player| format!("{player}'s sheets"));
    let rubbers = review.seasons.of::<crate::games::rubber::Rubber>().rubbers > 0;
    let body = html! {
        @if rubbers { (panel("wide", &stats::standings(&review.seasons.of::<crate::games::rubber::Rubber>()))) }
        (chart::running("Running points", &review.running))
        div.wide.flow {
            @if rubbers { (panel("", &stats::partnerships(&review.seasons.of::<crate::games::rubber::Rubber>()))) }
            (panel("", &stats::trumps(&review.seasons.of::<crate::games::rubber::Rubber>())))
            (balances(review))
            (panel("", &stats::luck(&review.seasons.of::<crate::games::rubber::Rubber>())))
            @for page in stats::others::pages(&review.seasons, None) { (panel("", &page)) }
        }
        h2.part { "The sheets" }
        @if review.sheets.len() < review.selected {
            p.quiet.wide {
                "The latest " (review.sheets.len()) " of " (review.selected) ". Choose other dates for the rest."
            }
        }
        @for sheet in &review.sheets {
            (panel("", &sheet::show(sheet)))
            @if let (Game::Drive(game), Status::Open) = (&sheet.game, sheet.status) { (drive::handouts(game, sheet)) }
        }
    };
    document(&title, &joined([count(review.selected, "sheet")].into_iter().chain(dates), " · "), &body)
}

fn one_sheet(sheet: &Sheet, review: &Review) -> String {
    let subtitle = format!("Sheet {} · {} · {}", sheet.number, date::spoken(sheet.date), sheet::terms(sheet));
    let Game::Drive(game) = &sheet.game else {
        let charted = match sheet.kind() {
            Kind::Rubber => "Running points towards game",
            Kind::Knockout => "Running tricks",
            _ => "Running points",
        };
        let page = Page::new().heading(capitalised(&sheet.kind().to_string())).then(games::of(sheet).entries(sheet));
        let body = html! {
            (panel("wide", &page.then(sheet::standing(sheet))))
            (chart::running(charted, &Running::of_deals(sheet.game.scores(sheet.seating()))))
            @if review.seasons.of::<crate::games::rubber::Rubber>().rubbers > 0 { (panel("", &stats::partnerships(&review.seasons.of::<crate::games::rubber::Rubber>()))) }
            (balances(review))
        };
        return document(&sheet.company(), &subtitle, &body);
    };
    document("Whist drive", &subtitle, &html! { (drive::standings(game, sheet)) (drive::handouts(game, sheet)) })
}

fn balances(review: &Review) -> Markup {
    let page = money::balances(&review.balances);
    let whole = review.with_payments || review.balances.units.is_empty();
    panel("", &if whole { page } else { page.quiet("Of what is on this page alone, before any payments.") })
}

fn document(title: &str, subtitle: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Whist" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header { p.suits aria-hidden="true" { (suited("♠ ♥ ♣ ♦")) } h1 { (title) } p { (subtitle) } }
                main { (body) }
            }
        }
    };
    page.into_string() + "\n"
}

fn panel(class: &str, page: &Page) -> Markup {
    html! { @if !page.is_empty() { section class=(class) { (blocks(page)) } } }
}

fn blocks(page: &Page) -> Markup {
    html! {
        @for block in &page.0 {
            @match block {
                Block::Text(Tone::Heading, text) => h2 { (text) },
                Block::Text(Tone::Plain, text) => p { (suited(text)) },
                Block::Text(Tone::Strong | Tone::News, text) => p.strong { (suited(text)) },
                Block::Text(Tone::Quiet, text) => p.quiet { (text) },
                Block::Grid(grid) => (table(grid)),
                Block::Chart(..) | Block::Gap => {},
            }
        }
    }
}

/// Text with its hearts and diamonds red.
fn suited(text: &str) -> Markup {
    html! {
        @for piece in text.split_inclusive(['♥', '♦']) {
            @let plain = piece.trim_end_matches(['♥', '♦']);
            (plain)
            @if plain.len() < piece.len() { span.red { (piece[plain.len()..]) } }
        }
    }
}

fn table(grid: &Grid) -> Markup {
    let class = |column: &Column| {
        let kind = match column.kind {
            ColumnKind::Text => "text",
            ColumnKind::Label => "label",
            ColumnKind::Figure => "figure",
            ColumnKind::Note => "note",
        };
        if column.spare > 1 { format!("{kind} spare") } else { kind.into() }
    };
    let used =
        |index: &usize| grid.columns[*index].spare == 0 || grid.rows.iter().any(|row| !row.cells[*index].is_empty());
    let shown: Vec<usize> = (0..grid.columns.len()).filter(used).collect();
    let note = shown.iter().copied().find(|index| grid.columns[*index].kind == ColumnKind::Note);
    html! {
        div.scroll { table {
            @if !grid.bare {
                thead {
                    tr {
                        @for &index in &shown {
                            th scope="col" class=(class(&grid.columns[index])) { (grid.columns[index].title) }
                        }
                    }
                }
            }
            tbody {
                @for row in &grid.rows {
                    tr.total[row.total] {
                        @for &index in &shown { td class=(class(&grid.columns[index])) { (suited(&row.cells[index])) } }
                    }
                    // On a phone the note has a row of its own.
                    @if let Some(note) = note.map(|index| &row.cells[index]).filter(|note| !note.is_empty()) {
                        tr.below { td {} td colspan=(shown.len() - 2) { (note) } }
                    }
                }
            }
        } }
    }
}
