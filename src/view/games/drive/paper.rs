//! What a drive's organiser prints or projects.

use maud::{Markup, html};

use super::cards::Card;
use super::notices;
use super::seating::{seating, trumps};
use super::standings::{StandingsTable, prizes_among, title};
use crate::games::drive::{Drive, Movement, Results};
use crate::games::{Sheet, Status};
use crate::view::html::{blocks, panel, suited};
use crate::view::{Page, sheet};

/// The most places in one column of a page that also has the prizes.
const ROWS: usize = 32;
const MOST_COLUMNS: usize = 4;

/// A drive that is over prints as its result alone.
pub fn report(drive: &Drive, sheet: &Sheet) -> Markup {
    let results = drive.results(&sheet.players);
    let table = StandingsTable::new(&results, sheet);
    let annotations = panel("wide", &Page::new().lines(sheet::annotations(sheet)));
    html! {
        @match sheet.status {
            Status::Void => (panel("wide", &sheet::standing(sheet))),
            _ if table.standings.is_empty() => {},
            Status::Open => {
                @let so_far = Page::new().heading("Standings so far").then(table.whole());
                (panel("wide projected", &so_far))
            },
            Status::Finished | Status::Unfinished => (result(&results, &table, sheet)),
        }
        (annotations)
        div.parts.unprinted[!sheet.is_open()] {
            @if !sheet.is_open() { p.wide.quiet { "Only the result is printed, and not what follows." } }
            (handouts(drive, sheet))
        }
    }
}

fn result(results: &Results, table: &StandingsTable, sheet: &Sheet) -> Markup {
    let (places, prizes) = (table.standings.len(), results.prizes());
    let columns = places.div_ceil(ROWS).min(MOST_COLUMNS);
    // Two names go on a prize's line, and two classes side by side.
    let prize_lines: usize = prizes
        .iter()
        .map(|prize| 1 + prize.winners.concat().len() / 2)
        .sum();
    let is_crowded =
        places.div_ceil(columns) + prize_lines / results.classes().len().min(2) > ROWS + 4;
    html! {
        section.wide.result.crowded[is_crowded] {
            @for notice in notices::all(results, sheet) { p.strong { (notice) } }
            div.abreast.prizes {
                @for of_class in prizes.chunk_by(|one, next| one.class == next.class) {
                    div { (blocks(&prizes_among(results, sheet, of_class))) }
                }
            }
            h2 { (title(results, sheet)) }
            div.abreast {
                @for some in table.standings.chunks(places.div_ceil(columns)) {
                    @let grid = if columns > 2 {
                        table.in_brief(some)
                    } else { table.in_full(some) };
                    (blocks(&Page::new().grid(grid)))
                }
            }
            (blocks(&table.footnotes()))
        }
    }
}

/// The seating chart, and a card for each seat.
pub fn handouts(drive: &Drive, sheet: &Sheet) -> Markup {
    html! {
        @if drive.rules.movement != Movement::Cards {
            h2.part.leaf[!drive.entries.is_empty()] { "Seating" }
            (seating_chart(drive, sheet))
        }
        h2.part.unprinted { "Players' cards" }
        (cards(drive, sheet))
    }
}

pub fn seating_chart(drive: &Drive, sheet: &Sheet) -> Markup {
    html! {
        div.wide.tiles {
            @for number in 1..=drive.rounds().len() {
                section {
                    h3 { "Round " (number) " · " (suited(&trumps(drive.rules.trump(number)))) }
                    (blocks(&seating(drive, &sheet.players, number)))
                }
            }
        }
    }
}

pub fn cards(drive: &Drive, sheet: &Sheet) -> Markup {
    let results = drive.results(&sheet.players);
    let holders = drive.schedule.holders(sheet.players.len());
    html! { div.wide.tiles.cards { @for holder in holders { (Card::of(&results, sheet, holder).markup()) } } }
}
