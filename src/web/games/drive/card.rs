//! A player's own card: their deals so far, or with paper cards the forms for its totals.

use maud::{Markup, html};

use super::place;
use crate::app::{Result, Role, Seat};
use crate::games::Scoring;
use crate::games::drive::{Count, Entry, Half, Part, Results};
use crate::refusal::Code;
use crate::view::games::drive::{outcome, trump_sign};
use crate::view::{Column, Grid, Page};
use crate::web::parts;
use crate::web::request::Request;
use crate::words::{capitalised, excerpt, joined};

fn field_of(part: Part) -> &'static str {
    match part {
        Part::Half(Half::First) => "first",
        Part::Half(Half::Second) => "second",
        Part::Whole => "whole",
    }
}

fn deals_field_of(part: Part) -> String {
    format!("{}-deals", field_of(part))
}

/// The entry that a form's totals spell.
pub fn line(request: &Request, seat: Seat) -> Result<String> {
    let number = |field: &str| {
        let parsed = request.filled(field).map(|typed| {
            let cause = || format!("`{}` is not a number.", excerpt(typed));
            typed
                .parse::<u32>()
                .map_err(|_| Code::BadEntry.refuse(cause(), "Type it in figures."))
        });
        parsed.transpose()
    };
    let total = |part: Part| -> Result<Option<(u32, Option<u32>)>> {
        match (number(field_of(part))?, number(&deals_field_of(part))?) {
            (None, Some(_)) => {
                let cause =
                    format!("That gives the deals played in the {part}, and not its tricks.");
                let advice = "Put the deals played with each total that you give.";
                Err(Code::BadEntry.refuse(cause, advice).into())
            }
            (tricks, deals) => Ok(tricks.map(|tricks| (tricks, deals))),
        }
    };
    let spelt = |(tricks, deals): (u32, Option<u32>)| {
        format!(
            "{tricks}{}",
            joined(deals.map(|deals| format!(" in {deals}")), "")
        )
    };
    let [first, second, whole] = Part::ALL.map(total);
    let totals = match (first?, second?, whole?) {
        (Some(first), None, None) => format!("half 1 {}", spelt(first)),
        (None, Some(second), None) => format!("half 2 {}", spelt(second)),
        (None, None, Some(whole)) => format!("total {}", spelt(whole)),
        (Some((first, None)), None, Some((whole, None))) if first <= whole => {
            format!("{first} {}", whole - first)
        }
        (None, Some((second, None)), Some((whole, None))) if second <= whole => {
            format!("{} {second}", whole - second)
        }
        (Some(first), Some(second), whole @ (None | Some((_, None)))) => {
            joined([first, second].into_iter().chain(whole).map(spelt), " ")
        }
        _ => {
            let advice = "Give a half, both halves, or the whole card alone.";
            return Err(Code::BadEntry
                .refuse("That is not a card's totals.", advice)
                .into());
        }
    };
    Ok(format!(
        "{} {totals}",
        seat.sheet.players[seat.holder].typed()
    ))
}

/// The form for the totals that are awaited, if any are.
pub fn awaited(seat: Seat, results: &Results, request: &Request) -> Markup {
    let card = results.cards[seat.holder];
    let mut parts = Vec::from_iter(
        Half::BOTH
            .into_iter()
            .filter(|half| !card.covers(*half))
            .map(Part::Half),
    );
    if parts.is_empty() || !(seat.sheet.is_open() || request.role == Role::Organise) {
        return Markup::default();
    }
    parts.push(Part::Whole);
    let any = Entry::Whole {
        player: seat.holder,
        tricks: 0,
        deals: None,
    };
    let blanks = Vec::from_iter(parts.into_iter().map(|part| (part, None)));
    form(seat, request, &any, &blanks, ("result", "Save"))
}

/// A form for each of the player's recorded totals, to correct it or take it out. A whole card that
/// stands alone can be given its halves.
pub fn corrections(seat: Seat, request: &Request) -> Markup {
    let totals = |entry: &Entry| {
        let counts = entry.counts(&seat.drive.rules).into_iter();
        let given = counts.map(|(part, total)| (part, Some(total)));
        let may_part =
            matches!(entry, Entry::Whole { deals: None, .. }) && entries(seat).count() == 1;
        let halves = Half::BOTH.into_iter().filter(|_| may_part);
        Vec::from_iter(given.chain(halves.map(|half| (Part::Half(half), None))))
    };
    html! {
        @for entry in entries(seat) { (form(seat, request, entry, &totals(entry), ("correct", "Save the correction"))) }
    }
}

/// "First half: 81."
pub fn handed_in(seat: Seat) -> Vec<String> {
    entries(seat)
        .map(|entry| capitalised(&outcome(seat.drive, entry, &seat.sheet.players)))
        .collect()
}

fn entries<'a>(seat: Seat<'a>) -> impl Iterator<Item = &'a Entry> {
    seat.drive
        .entries
        .iter()
        .filter(move |entry| entry.player() == Some(seat.holder))
}

fn form(
    seat: Seat,
    request: &Request,
    entry: &Entry,
    totals: &[(Part, Option<Count>)],
    (path, button): (&str, &str),
) -> Markup {
    let figure = |label: &str, name: &str, value: Option<u32>, is_first: bool| {
        html! {
            label.figure-line {
                span { (label) }
                input name=(name) value=[value] inputmode="numeric" autocomplete="off" autofocus[is_first && path == "result" && request.role == Role::Organise];
            }
        }
    };
    let fewer = |(part, total): &(Part, Option<Count>)| {
        Some(total.as_ref()?.deals).filter(|deals| *deals != part.deals(&seat.drive.rules))
    };
    let holders = seat.drive.schedule.holders(seat.sheet.players.len());
    let some_sit_out = !holders.count().is_multiple_of(4);
    let controls = html! {
        @if request.field(place::FROM_GRID).is_some() { input type="hidden" name=(place::FROM_GRID); }
        @for (index, (part, total)) in totals.iter().enumerate() {
            @let label = if *part == Part::Whole && index > 0 { format!("Or the {part}") } else {
                capitalised(&part.to_string())
            };
            (figure(&label, field_of(*part), total.map(|total| total.tricks), index == 0))
        }
        details open[some_sit_out || totals.iter().any(|total| fewer(total).is_some())] {
            summary { "Sat out, or missed some deals?" }
            @for total @ (part, _) in totals {
                (figure(&format!("Deals played in the {part}"), &deals_field_of(*part), fewer(total), false))
            }
            p.quiet { "Leave these empty if every deal was played. A half that was missed is 0 tricks in 0 deals." }
        }
        div.stack {
            button.main { (button) }
            @if seat.drive.entries.contains(entry) {
                button formaction=(place::within(seat, "remove")) name="line" value=(seat.drive.write(entry, &seat.sheet.players)) { "Take it out" }
            }
        }
    };
    let says = format!("{}'s card", seat.name());
    html! {
        section.card {
            (parts::change(&place::within(seat, path), seat.fingerprint(entry), Some(&says), controls))
        }
    }
}

/// Each round that is seated: where, with whom, and how many.
pub fn rounds(seat: Seat, results: &Results) -> Page {
    let mut grid = Grid::new([
        Column::figure("Round"),
        Column::label(""),
        Column::figure("Table"),
        Column::text("Partner"),
        Column::figure("Tricks"),
    ]);
    let mut total = 0;
    for (round, number) in seat
        .drive
        .rounds()
        .iter()
        .zip(1..)
        .filter(|(round, _)| round.has(seat.holder))
    {
        let tricks = results.tricks_of(seat.holder, number);
        total += tricks.map_or(0, u32::from);
        let (table, partner) = match round.chair_of(seat.holder) {
            Some(chair) => (
                chair.table.to_string(),
                seat.drive
                    .seat_name(round.beside(chair, 2), &seat.sheet.players),
            ),
            None => (String::new(), "sits out".into()),
        };
        grid.row([
            number.to_string(),
            trump_sign(seat.drive.rules.trump(number)),
            table,
            partner,
            joined(tricks, ""),
        ]);
    }
    grid.total(["", "", "", "Total", &total.to_string()].map(String::from));
    Page::new().grid(grid)
}
