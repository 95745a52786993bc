//! Showing the versions of one result, with the ways to settle which is right.

use maud::{Markup, html};

use super::place;
use crate::app::{Role, Seat};
use crate::games::drive::{Drive, Entry};
use crate::games::{Scoring, Sheet};
use crate::view::games::drive::{explain, outcome};
use crate::web::paths;

/// A panel for each disagreement about the tables or card of the player `whose`. With `None`, a
/// panel for every one, for the organiser's grid.
pub fn cards(drive: &Drive, sheet: &Sheet, role: Role, whose: Option<usize>) -> Markup {
    let card = |index: usize| {
        let mut people = drive.people_of(&drive.entries[index]).into_iter();
        let holder = people.find(|one| whose.is_none_or(|own| own == *one))?;
        Some(card(
            Seat {
                sheet,
                drive,
                holder,
            },
            index,
            role,
            whose.is_none(),
        ))
    };
    html! { @for card in drive.disputed().into_iter().filter_map(card) { (card) } }
}

fn card(seat: Seat, index: usize, role: Role, is_on_grid: bool) -> Markup {
    let (drive, players) = (seat.drive, &seat.sheet.players);
    let (standing, others) = (&drive.entries[index], drive.disagreements_with(index));
    let choice = |label: &str, part: &str, entry: &Entry| {
        let line = drive.write(entry, players);
        let fields = [("line", &*line)]
            .into_iter()
            .chain(is_on_grid.then_some((place::FROM_GRID, "")));
        html! {
            div.stack {
                button type="button" data-sends=(place::within(seat, part)) data-seen=(seat.fingerprint(entry))
                    value=(paths::encoded(fields)) { (label) }
            }
        }
    };
    let may_correct = seat.may_correct(standing, role);
    html! {
        section.card.dispute role="alert" {
            h2 { "The phones disagree" }
            p { b { "In the score:" } " " (explain(drive, standing, players)) }
            (choice("The score is right", "agree", standing))
            @for other in others {
                @let name = drive.seat_name(other.from, players);
                p { b { "Sent under " (name) "'s name:" } " " (outcome(drive, &other.version, players)) }
                @if may_correct { (choice("Change the score to that", "correct", &other.version)) }
            }
            @if role != Role::Organise {
                p {
                    @if may_correct { "Whoever was wrong can say so on their own phone, or the organiser can settle it." }
                    @else { "It is too late for a phone to change the score. Tell the organiser." }
                }
            }
        }
    }
}
