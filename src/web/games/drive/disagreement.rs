//! Showing two results for one deal, with the ways to settle which is right.

use maud::{Markup, html};

use super::place;
use crate::app::{Role, Seat};
use crate::games::drive::{Drive, Entry};
use crate::games::{Scoring, Sheet};
use crate::view::games::drive::{explain, outcome};
use crate::web::disputes::Dispute;
use crate::web::paths;
use crate::web::request::Request;

/// A panel for each dispute about the tables or card of the player `whose`. With `None`, a panel
/// for every dispute, for the organiser's grid.
pub fn cards(drive: &Drive, sheet: &Sheet, request: &Request, whose: Option<usize>) -> Markup {
    let card = |dispute: &Dispute| {
        let people = drive.people_of(&dispute.standing);
        let holder = people
            .into_iter()
            .find(|one| whose.is_none_or(|own| own == *one))?;
        Some(card(
            Seat {
                sheet,
                drive,
                holder,
            },
            dispute,
            request.role,
            whose.is_none(),
        ))
    };
    html! { @for card in request.shared.disputes.at(sheet, drive).iter().filter_map(card) { (card) } }
}

fn card(seat: Seat, dispute: &Dispute, role: Role, is_on_grid: bool) -> Markup {
    let players = &seat.sheet.players;
    let choice = |label: &str, part: &str, entry: &Entry| {
        let line = seat.drive.write(entry, players);
        let fields = [("line", &*line)]
            .into_iter()
            .chain(is_on_grid.then_some((place::FROM_GRID, "")));
        html! {
            button type="button" data-sends=(place::within(seat, part)) data-seen=(seat.fingerprint(entry))
                value=(paths::encoded(fields)) { (label) }
        }
    };
    html! {
        section.card.dispute role="alert" {
            h2 { "Two phones disagree" }
            p { b { "In the score:" } " " (explain(seat.drive, &dispute.standing, players)) }
            p {
                b { "From " (dispute.by) ":" } " " (outcome(seat.drive, &dispute.offered, players))
            }
            div.stack {
                (choice("Keep the one in the score", "agree", &dispute.standing))
                @if seat.may_correct(&dispute.standing, role) {
                    (choice(&format!("Change it to {}'s", dispute.by), "correct", &dispute.offered))
                } @else {
                    p { "The next round has begun, so only the organiser can change it." }
                }
            }
        }
    }
}
