//! The choices before and between sheets, and the evening's result.

use super::are_winnings_told;
use crate::app::{Evening, FirstDealer, Next, Settlement};
use crate::games::Sheet;
use crate::table::cut::next_partnerships;
use crate::table::{BySide, Lineup, Text};
use crate::view::{Page, money};
use crate::words::{all_of, count, doing, joined};

pub fn first_dealer(offer: FirstDealer, sheet: &Sheet) -> String {
    match offer {
        FirstDealer::Seat(seat) => sheet.players[seat].to_string(),
        FirstDealer::Cut if !sheet.waiting.is_empty() => {
            "Cut for who plays, for partners and for the deal".into()
        }
        FirstDealer::Cut => "Cut for partners and the deal".into(),
    }
}

/// Who plays, in partnerships if the game has them, and who waits.
pub fn table(sheet: &Sheet) -> String {
    match &sheet.waiting[..] {
        [] => sheet.company(),
        waiting => format!("{}, with {} waiting", sheet.company(), all_of(waiting)),
    }
}

/// One way to read a list of names.
pub fn reading(lineup: &Lineup) -> String {
    match &lineup.players[..] {
        seats if !lineup.sharing.is_empty() => {
            format!(
                "{}: {}",
                count(seats.len(), "seat"),
                lineup.seats().join(", ")
            )
        }
        [only] => format!("One person: {only}"),
        four @ [_, _, _, _] => BySide::partnerships(four).joined(" v "),
        players => format!(
            "{}: {}",
            count(players.len(), "player"),
            joined(players, ", ")
        ),
    }
}

/// The question for people who are too few for the usual game.
pub fn too_few(lineup: &Lineup) -> String {
    format!(
        "That is only {}. What are they playing?",
        all_of(&lineup.players)
    )
}

/// A hint on naming the pairs, for players who have cut with their own cards.
pub fn naming_the_pairs(last: &Sheet) -> String {
    let sides = BySide::partnerships(&next_partnerships(&last.staying().0));
    format!(
        "If you have cut for yourselves, just name the pairs: `{}`.",
        sides.joined(" v ")
    )
}

pub fn next(offer: Next, last: &Sheet) -> String {
    let mut next = last.clone();
    (next.players, next.waiting) = last.staying();
    let waiting = match &next.waiting[..] {
        [] => String::new(),
        waiting => format!(" ({})", doing(waiting, "waits", "wait")),
    };
    match offer {
        Next::SameSeats => format!("Same seats: {}{waiting}", next.company()),
        Next::NewPartners => {
            let sides = BySide::partnerships(&next_partnerships(&next.players));
            format!("Next partnerships: {}{waiting}", sides.joined(" v "))
        }
        Next::Cut if last.waiting.is_empty() => "Cut for partners".into(),
        Next::Cut => format!("Cut, with {} coming in", all_of(&last.waiting)),
        Next::OtherTable => "Other players, or another game".into(),
        Next::Stop => "Stop for tonight".into(),
    }
}

/// What each player won in the evening. Empty until a sheet with winnings is closed.
pub fn result(evening: &Evening) -> Page {
    if !has_totals(evening) {
        return Page::new();
    }
    let title = format!("The evening, over {}", count(evening.counted(), "sheet"));
    Page::new().heading(title).lines(money::won(&evening.won))
}

/// Whether any of the evening's sheets has winnings to show.
pub fn has_totals(evening: &Evening) -> bool {
    let counts = |sheet: &&Sheet| sheet.status.counts() && sheet.description().has_stakes;
    evening.sheets.iter().filter(counts).any(are_winnings_told)
}

/// The title that all of the evening's sheets share, if they do.
pub fn title(evening: &Evening) -> Option<&Text> {
    let mut titles = evening
        .sheets
        .iter()
        .map(|sheet| sheet.annotations.title.as_ref());
    let first = titles.next()??;
    titles.all(|title| title == Some(first)).then_some(first)
}

pub fn settling_title(settlement: &Settlement) -> &'static str {
    if settlement.only_tonight {
        "To settle"
    } else {
        "To settle now, with all else owed"
    }
}

/// What those present can pay each other.
pub fn to_settle(settlement: &Settlement) -> Page {
    Page::new()
        .heading(settling_title(settlement))
        .grid(money::transfers(&settlement.clearing.transfers))
}

/// What remains once those present have paid: sums owed to or by absent players, and open sheets.
pub fn left_to_settle(settlement: &Settlement) -> Page {
    let page = match &settlement.clearing.with_others[..] {
        [] => Page::new(),
        later => Page::new()
            .quiet("Still to settle with those who were not here:")
            .grid(money::transfers(later)),
    };
    page.then(money::left_out(&settlement.open, None))
}

/// Every payment of the settlement, including those to or from absent players.
pub fn who_pays_whom(settlement: &Settlement) -> Page {
    if settlement.is_square() {
        return Page::new()
            .heading("To settle")
            .line(all_square(settlement))
            .then(money::left_out(&settlement.open, None));
    }
    let lines = [
        &settlement.clearing.transfers[..],
        &settlement.clearing.with_others,
    ]
    .concat();
    Page::new()
        .heading(settling_title(settlement))
        .grid(money::transfers(&lines))
        .then(money::left_out(&settlement.open, None))
}

pub fn all_square(settlement: &Settlement) -> &'static str {
    if settlement.open.is_empty() {
        "Everybody is square."
    } else {
        "Everybody is square, open sheets aside."
    }
}
