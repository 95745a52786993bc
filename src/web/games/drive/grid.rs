//! The organiser's screen: every table by every round, or every card.

use maud::{Markup, html};

use super::{disagreement, place};
use crate::app::Seat;
use crate::games::Sheet;
use crate::games::drive::{Drive, Movement, Part, Results};
use crate::view::games::drive::notices;
use crate::view::games::drive::seating::seating;
use crate::view::games::drive::standings::prizes;
use crate::view::html::blocks;
use crate::view::{self, Page, games};
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::parts;
use crate::web::paths;
use crate::web::request::Request;
use crate::words::{capitalised, joined};

pub fn screen(drive: &Drive, sheet: &Sheet, request: &Request) -> Screen {
    let results = drive.results(&sheet.players);
    let path = |part: &str| paths::within(sheet.number, part);
    let status =
        |controls: Markup| parts::change(&path("status"), sheet.fingerprint(), None, controls);
    let has_cards = drive.rules.movement == Movement::Cards;
    let about = html! {
        (disagreement::cards(drive, sheet, request.role, None))
        @if sheet.is_open() {
            (parts::scoreboard(&games::of(sheet).scoreboard(sheet), &Labels::default()))
            (parts::notices(&Vec::from_iter(notices::reseated(&results, sheet).into_iter().chain(notices::all(&results, sheet)))))
        } @else if sheet.status.counts() {
            section.card {
                (blocks(&prizes(&results, sheet)))
                div.stack { a.button.main href=(path("print")) { "Print the result" } }
                @if results.prizes().iter().any(|prize| prize.winners.len() > 1) {
                    p.quiet { "Equals share a prize. If they cut for it, say who won under People." }
                }
                (parts::to_copy(&view::review::share::of_sheet_alone(sheet)))
            }
        } @else {
            (parts::card(&view::sheet::standing(sheet)))
        }
        nav.buttons aria-label="Other screens" {
            @if sheet.is_open() {
                a.button.main[drive.entries.is_empty()] href=(path("print?part=cards")) { "Print the cards" }
                @if !has_cards { a.button href=(path("print?part=seating")) { "Print the seating" } }
                @if request.shared.host.is_some() { a.button href=(paths::CODES) { "Codes for phones" } }
            }
            @for (part, label) in [("standings", "Standings"), ("people", "People"), ("more", "End or change"), ("players", "My own table")] {
                a.button href=(path(part)) { (label) }
            }
            a.button href=(paths::WATCH) { "Big screen" }
        }
        @if sheet.is_open() && has_cards && !drive.entries.is_empty() {
            (status(html! {
                p.quiet { "The best and the worst cards are enough for a prize list. A championship needs everybody's." }
                div.stack { button name="how" value="end" { "Finish with these cards" } }
            }))
        } @else if !sheet.is_open() && !results.is_complete() {
            (status(html! { div.stack { button name="how" value="resume" { "Take it up again" } } }))
        }
    };
    let grid = html! {
        section.card.grid {
            @if has_cards {
                p.quiet { "Tap a name to enter or correct its totals." }
                div.scroll tabindex="0" { (cards(&results, sheet)) }
            } @else {
                p.quiet { "North–South's tricks come first. Tap any to enter or correct it." }
                div.scroll tabindex="0" { (tables(&results, sheet)) }
            }
        }
        @if let Some(round) = results.current_round().filter(|round| sheet.is_open() && *round <= drive.rounds().len()) {
            (parts::card(&Page::new().heading(format!("Who sits where in round {round}")).then(seating(drive, &sheet.players, round))))
        }
    };
    Screen::titled(
        view::sheet::name(sheet),
        Some(("Play", paths::TONIGHT)),
        parts::columns(about, grid),
    )
}

fn from_grid(seat: Seat, part: &str) -> String {
    format!("{}?{}", place::within(seat, part), place::FROM_GRID)
}

/// The grid of tables by rounds. The latest round comes first, so it shows without scrolling.
fn tables(results: &Results, sheet: &Sheet) -> Markup {
    let drive = results.drive;
    let latest = drive
        .rounds_begun()
        .max(results.current_round().unwrap_or(0));
    let rounds = &drive.rounds()[..latest.min(drive.rounds().len())];
    let disputes = Vec::from_iter(
        drive
            .disputed()
            .into_iter()
            .map(|index| &drive.entries[index]),
    );
    let cell = |round: usize, table: usize| {
        let north = rounds[round - 1].tables.get(table - 1)?[0];
        let is_disputed = disputes.iter().any(|standing| {
            standing.round() == Some(round) && drive.people_of(standing).contains(&north)
        });
        let result = results.tables[round - 1][table - 1];
        let mut face = result.map_or("Enter".into(), |ns| format!("{ns}–{}", ns.rest()));
        if is_disputed {
            face += "?";
        }
        let path = from_grid(
            Seat {
                sheet,
                drive,
                holder: north,
            },
            &format!("round/{round}"),
        );
        Some(html! {
            a.lead.awaited[result.is_none()].disputed[is_disputed] href=(path)
                aria-label={ "Round " (round) ", table " (table) ": " (face) } { (face) }
        })
    };
    html! {
        table {
            thead { tr {
                th scope="col" { "Table" }
                @for round in (1..=rounds.len()).rev() { th scope="col" { "Round\n" (round) } }
            } }
            tbody {
                @for table in 1..=rounds.iter().map(|round| round.tables.len()).max().unwrap_or(0) {
                    tr {
                        th scope="row" { (table) }
                        @for round in (1..=rounds.len()).rev() {
                            td { (cell(round, table).unwrap_or_default()) }
                        }
                    }
                }
            }
        }
    }
}

fn cards(results: &Results, sheet: &Sheet) -> Markup {
    let drive = results.drive;
    let mut seats =
        Vec::from_iter(
            drive
                .schedule
                .holders(sheet.players.len())
                .map(|holder| Seat {
                    sheet,
                    drive,
                    holder,
                }),
        );
    seats.sort_by_key(|seat| &sheet.players[seat.holder]);
    html! {
        table {
            thead { tr {
                th scope="col" { "Player" }
                @for part in Part::ALL {
                    th.figure scope="col" { (capitalised(&part.to_string()).replace(' ', "\n")) }
                }
            } }
            tbody {
                @for seat in seats {
                    tr {
                        td.text { a.lead href=(from_grid(seat, "card")) { (seat.name()) } }
                        @for part in Part::ALL {
                            @let total = results.cards[seat.holder].count(part);
                            td.figure {
                                (joined(total, ""))
                                @if let Some(fewer) = total.filter(|total| (1..part.deals(&drive.rules)).contains(&total.deals)) { small { " in " (fewer.deals) } }
                            }
                        }
                    }
                }
            }
        }
    }
}
