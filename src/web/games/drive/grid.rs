//! The organiser's screen: every table by every round, or every card.

use maud::{Markup, html};

use super::{disagreement, place};
use crate::app::Seat;
use crate::games::Sheet;
use crate::games::drive::{Drive, Movement, Part, Results};
use crate::view::games::drive::standings::prizes;
use crate::view::{self, games};
use crate::web::disputes::Dispute;
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::parts;
use crate::web::paths;
use crate::web::request::Request;
use crate::words::{capitalised, joined};

pub fn screen(drive: &Drive, sheet: &Sheet, request: &Request) -> Screen {
    let results = drive.results(&sheet.players);
    let link = |part: &str, label: &str| {
        html! {
            a.button.plain href=(paths::within(sheet.number, part)) { (label) }
        }
    };
    let content = html! {
        (disagreement::cards(drive, sheet, request, None))
        @if sheet.is_open() {
            (parts::scoreboard(&games::of(sheet).scoreboard(sheet), &Labels::default()))
        } @else if sheet.status.counts() {
            (parts::card(&prizes(&results, sheet)))
            section.card { (parts::to_copy(&view::review::share::of_sheet_alone(sheet))) (parts::print_link(&paths::within(sheet.number, "print"))) }
        } @else {
            (parts::card(&view::sheet::standing(sheet)))
        }
        nav.extras aria-label="Other screens" {
            (link("standings", "Standings, seating")) (link("people", "People")) (link("more", "End or change"))
            (link("players", "My own table")) (link("deals", "Sheet"))
        }
        section.card.grid {
            @if drive.rules.movement == Movement::Cards {
                p.quiet { "Tap a name to enter or correct its totals." }
                div.scroll tabindex="0" { (cards(&results, sheet)) }
            } @else {
                p.quiet { "North–South's tricks come first. Tap any to enter or correct it." }
                div.scroll tabindex="0" { (tables(&results, sheet, request)) }
            }
        }
    };
    Screen::titled(
        view::sheet::name(sheet),
        Some(("Play", paths::TONIGHT)),
        content,
    )
}

fn from_grid(seat: Seat, part: &str) -> String {
    format!("{}?{}", place::within(seat, part), place::FROM_GRID)
}

/// The grid of tables by rounds. The latest round comes first, so it shows without scrolling.
fn tables(results: &Results, sheet: &Sheet, request: &Request) -> Markup {
    let drive = results.drive;
    let latest = drive
        .rounds_begun()
        .max(results.current_round().unwrap_or(0));
    let rounds = &drive.rounds()[..latest.min(drive.rounds().len())];
    let disputes = request.shared.disputes.at(sheet, drive);
    let cell = |round: usize, table: usize| {
        let north = rounds[round - 1].tables.get(table - 1)?[0];
        let is_disputed = disputes.iter().any(|Dispute { standing, .. }| {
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
                            td.figure { (joined(total.map(|total| total.tricks), "")) }
                        }
                    }
                }
            }
        }
    }
}
