//! One player's screens: where to sit, the table's pad, and where to go next.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use super::keys::TableDeal;
use super::{card, disagreement, place};
use crate::app::{App, Result, Role, Seat};
use crate::games::drive::{Movement, Results, Round, Score};
use crate::games::{Scoring, Sheet};
use crate::refusal::Code;
use crate::view::games::drive::standings::{StandingsTable, prizes};
use crate::view::games::drive::{explain, notices, outcome, trumps};
use crate::view::html::{blocks, suited};
use crate::view::{self, Page};
use crate::web::frame::Screen;
use crate::web::parts;
use crate::web::paths;
use crate::web::request::Request;
use crate::words::{count, ordinal};

/// The list from which a player picks their name. With `goes_on`, a phone on which a name has been
/// picked already goes straight to that player's screen.
pub fn names(sheet: &Sheet, goes_on: bool) -> Screen {
    let mut players = Vec::from_iter(sheet.players.iter().zip(0..));
    players.sort();
    let content = html! {
        p { "Tap your own name. This phone will then show your table." }
        div.regulars data-drive=(sheet.id) data-goes-on[goes_on] {
            @for (player, seat) in players {
                @let path = paths::within(sheet.number, format!("player/{seat}"));
                a.button href=(path) { bdi { (player) } }
            }
        }
        div.extras { (standings_link(sheet)) }
    };
    Screen::titled("Who are you?", Some(("Play", paths::TONIGHT)), content)
}

pub fn other_name(app: &mut App, request: &Request) -> Result<Screen> {
    Ok(names(&request.sheet(app)?, false))
}

fn standings_link(sheet: &Sheet) -> Markup {
    html! { a.button.plain href=(paths::within(sheet.number, "standings")) { "Standings" } }
}

pub fn home(app: &mut App, request: &Request) -> Result<Screen> {
    place::at_seat(app, request, |_, seat| {
        let results = seat.drive.results(&seat.sheet.players);
        let player = Player {
            seat,
            results: &results,
            request,
        };
        let body = match player.deal_to_enter() {
            Some(deal) => player.at_table(&deal),
            None => player.between_deals(),
        };
        Ok(Screen::whole(seat.name(), body))
    })
}

/// The pad for any one round, to correct its result or to enter it ahead of the other tables.
pub fn round(app: &mut App, request: &Request) -> Result<Screen> {
    place::at_seat(app, request, |_, seat| {
        let round = request.parsed("round")?;
        let deal = TableDeal::of(seat, round).ok_or_else(|| {
            let cause = format!("{} is at no table in round {round}.", seat.name());
            Code::NotFound.refuse(cause, "Go back, and look at the seating.")
        })?;
        let (label, path) = place::back(seat, request);
        let title = format!("Round {round}, table {}", deal.table);
        let heading = html! {
            @if request.field(place::FROM_GRID).is_some() {
                input type="hidden" name=(place::FROM_GRID);
            }
            header.bar { a.back href=(path) { (label) } h1 { (title) } }
        };
        let players = &seat.sheet.players;
        let (last, extras) = match deal.standing {
            None => (
                html! { (suited(&trumps(seat.drive.rules.trump(round)))) ". Tap the tricks of the side that took more." },
                html! {},
            ),
            Some(entry) => (
                html! { b { "Now:" } " " (outcome(seat.drive, entry, players)) },
                html! {
                    @if request.role == Role::Organise {
                        button.plain formaction=(place::within(seat, "remove")) name="line"
                            value=(seat.drive.write(entry, players)) { "Remove" }
                    }
                },
            ),
        };
        Ok(Screen::whole(title, deal.form(heading, last, extras)))
    })
}

pub fn own_card(app: &mut App, request: &Request) -> Result<Screen> {
    place::at_seat(app, request, |_, seat| {
        let results = seat.drive.results(&seat.sheet.players);
        let content = html! {
            @if seat.drive.rules.movement == Movement::Cards {
                (card::awaited(seat, &results, request))
                (card::corrections(seat, request))
            } @else {
                (parts::card(&card::rounds(seat, &results)))
            }
            div.extras { (standings_link(seat.sheet)) }
        };
        let (label, path) = place::back(seat, request);
        Ok(Screen::titled(
            format!("{}'s card", seat.name()),
            Some((label, &path)),
            content,
        ))
    })
}

struct Player<'a> {
    seat: Seat<'a>,
    results: &'a Results<'a>,
    request: &'a Request,
}

impl Player<'_> {
    fn rounds(&self) -> RangeInclusive<usize> {
        1..=self.seat.drive.rounds().len()
    }

    /// The first round in which the player has a table but no result.
    fn next_round(&self) -> Option<usize> {
        self.rounds().find(|round| {
            let is_seated = self.seat.drive.rounds()[round - 1]
                .chair_of(self.seat.holder)
                .is_some();
            is_seated && self.results.tricks_of(self.seat.holder, *round).is_none()
        })
    }

    fn last_played(&self) -> Option<TableDeal<'_>> {
        let round = self
            .rounds()
            .rfind(|round| self.results.tricks_of(self.seat.holder, *round).is_some());
        TableDeal::of(self.seat, round?)
    }

    /// The player's next deal, once its round is the current one or has begun.
    fn deal_to_enter(&self) -> Option<TableDeal<'_>> {
        let round = self.next_round().filter(|_| self.seat.sheet.is_open())?;
        let is_due = self.results.current_round() == Some(round) || self.results.has_begun(round);
        TableDeal::of(self.seat, round).filter(|_| is_due)
    }

    fn bar(&self) -> Markup {
        let names = paths::within(self.seat.sheet.number, "players");
        html! { header.bar.own { a.back href=(names) { "Not you?" } h1 { (self.seat.name()) } } }
    }

    /// Any disagreement about the player's results, and any change to where they were told to sit.
    fn alerts(&self) -> Markup {
        let Seat {
            sheet,
            drive,
            holder,
        } = self.seat;
        let reseating = drive.schedule.reseating.as_ref();
        let is_moved = reseating.is_some_and(|one| {
            one.moved.contains(&holder) && self.results.current_round() == Some(one.round)
        });
        html! {
            (disagreement::cards(drive, sheet, self.request.role, Some(holder)))
            @if is_moved && self.last_played().is_none_or(|deal| Some(deal.round) != self.results.current_round()) {
                p.card.dispute.strong role="alert" { "A result was corrected, and your seat has changed." }
            }
        }
    }

    fn round_and_trumps(&self, round: usize) -> Markup {
        let rules = &self.seat.drive.rules;
        let trumps = suited(&trumps(rules.trump(round)));
        html! { p { "Round " (round) " of " (rules.deals()) " · " (trumps) } }
    }

    /// The player's table and chair in a round, set large, with the trumps, partner and opponents.
    fn whereabouts(&self, number: usize, lead: &str) -> Markup {
        let Seat {
            sheet,
            drive,
            holder,
        } = self.seat;
        let round = &drive.rounds()[number - 1];
        let Some(chair) = round.chair_of(holder) else {
            return Markup::default();
        };
        let name = |steps: usize| drive.seat_name(round.beside(chair, steps), &sheet.players);
        html! {
            div.board.whereabouts {
                (self.round_and_trumps(number))
                h2 { (lead) " " (chair.table) ", " (chair.point()) }
                p { "With " (name(2)) ", against " (name(1)) " & " (name(3)) }
            }
        }
    }

    fn links(&self) -> Markup {
        let last = self.last_played();
        let correctable = last.filter(|deal| {
            deal.standing
                .is_some_and(|entry| self.seat.may_correct(entry, self.request.role))
        });
        html! {
            @if let Some(deal) = correctable {
                @let path = place::within(self.seat, format!("round/{}", deal.round));
                a.button.plain href=(path) { "Correct" }
            }
            @if self.seat.drive.rules.movement != Movement::Cards {
                a.button.plain href=(place::within(self.seat, "card")) { "My card" }
            } @else if !card::handed_in(self.seat).is_empty() && (self.seat.sheet.is_open() || self.request.role == Role::Organise) {
                a.button.plain href=(place::within(self.seat, "card")) { "Correct" }
            }
        }
    }

    /// The player's last result, so that nobody enters it again, and their tricks so far.
    fn so_far(&self) -> Option<Markup> {
        let entry = self.last_played()?.standing?;
        let tricks = self
            .rounds()
            .filter_map(|round| self.results.tricks_of(self.seat.holder, round));
        Some(html! {
            (explain(self.seat.drive, entry, &self.seat.sheet.players))
            " You have " (count(tricks.map(u32::from).sum::<u32>(), "trick")) "."
        })
    }

    fn at_table(&self, deal: &TableDeal) -> Markup {
        let heading =
            html! { (self.bar()) (self.whereabouts(deal.round, "Table")) (self.alerts()) };
        let hint = html! {
            span.hint {
                "After the deal, tap the tricks of the side that took more. One phone at a table \
                 is enough."
            }
        };
        deal.form(heading, self.so_far().unwrap_or(hint), self.links())
    }

    fn between_deals(&self) -> Markup {
        let Seat { sheet, drive, .. } = self.seat;
        html! {
            div.page {
                (self.bar())
                (parts::status())
                div.content {
                    (self.alerts())
                    @if !sheet.is_open() {
                        section.card.result { (blocks(&self.result())) }
                        section.card { (parts::to_copy(&view::review::share::of_sheet_alone(sheet))) (parts::print_link(&paths::within(sheet.number, "print"))) }
                    } @else if drive.rules.movement == Movement::Cards {
                        (parts::card(&Page::new().lines(card::handed_in(self.seat))))
                        (card::awaited(self.seat, self.results, self.request))
                        (parts::notices(&notices::all(self.results, sheet)))
                    } @else {
                        (self.what_next())
                    }
                    @if let Some(so_far) = self.so_far() { section.card { p { (so_far) } } }
                    div.extras { (self.links()) (standings_link(sheet)) }
                }
            }
        }
    }

    fn what_next(&self) -> Markup {
        let Seat { drive, holder, .. } = self.seat;
        let Some(current) = self.results.current_round() else {
            return html! {
                @if let Some(round) = drive.round_held_up() {
                    p.strong { "Stay where you are. Round " (round) " waits until it is agreed who won at every table." }
                }
            };
        };
        let sits_out = |round: &Round| round.out.contains(&holder);
        let is_to_be_seated =
            drive.rules.movement.is_progressive() && drive.rounds().len() < drive.rules.deals();
        let awaited = count(self.results.missing_tables(current).len(), "table");
        html! {
            @if sits_out(&drive.rounds()[current - 1]) {
                p.strong { "You sit out round " (current) "." }
            }
            @if let Some(next) = self.next_round() {
                @if next > current + 1 { p.strong { "You play next in round " (next) "." } }
                (self.whereabouts(next, "Next: table"))
                p {
                    "Round " (current) " is waiting for " (awaited) ". "
                    a.inline href=(place::within(self.seat, format!("round/{next}"))) {
                        "Enter round " (next) " now"
                    }
                }
            } @else if is_to_be_seated {
                @let last = drive.rounds().len();
                @let next = drive.likely_round_after(last);
                div.board.whereabouts {
                    (self.round_and_trumps(last + 1))
                    @match next.chair_of(holder) {
                        Some(chair) => h2 { "Next: table " (chair.table) },
                        None if sits_out(&next) => h2 { "Next: you sit out" },
                        None => h2 { "You have left the drive" },
                    }
                    p { "The room moves when every table is in. It is waiting for " (awaited) "." }
                }
            } @else {
                p.strong { "You have no more deals to play." }
            }
        }
    }

    /// The player's own place, and the prizes.
    fn result(&self) -> Page {
        let Seat { sheet, holder, .. } = self.seat;
        let table = StandingsTable::new(self.results, sheet);
        let own = table
            .standings
            .iter()
            .find(|standing| standing.holders.contains(&holder));
        let Some(own) = own.filter(|_| sheet.status.counts()) else {
            return if sheet.status.counts() {
                prizes(self.results, sheet)
            } else {
                view::sheet::standing(sheet)
            };
        };
        let Score { total, taken, .. } = own.whole;
        let took = format!(
            "You took {} in {}",
            count(taken.tricks, "trick"),
            count(taken.deals, "deal")
        );
        let page = if !self.results.is_long_enough() {
            Page::new().strong(took)
        } else if !own.whole.is_eligible() {
            Page::new()
                .strong(took)
                .line("That is too few deals for a place.")
        } else {
            let place = format!(
                "You came {} of {}, with {total}",
                ordinal(own.place),
                table.standings.len()
            );
            let made_up = format!("{took}. Each round that you missed counts at your own average.");
            Page::new()
                .strong(place)
                .lines(own.whole.is_made_up().then_some(made_up))
        };
        page.then(prizes(self.results, sheet))
    }
}
