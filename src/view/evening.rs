//! The choices before and between sheets, and the evening's result.

use super::{Page, money};
use crate::app::{Evening, FirstDealer, Next};
use crate::games::Sheet;
use crate::money::Transfer;
use crate::table::BySide;
use crate::table::cut::next_partnerships;
use crate::words::{all_of, count};

pub fn first_dealer(offer: FirstDealer, sheet: &Sheet) -> String {
    match offer {
        FirstDealer::Seat(seat) => sheet.players[seat].to_string(),
        FirstDealer::Cut => "Cut for partners and the deal".into(),
    }
}

pub fn next(offer: Next, last: &Sheet) -> String {
    match offer {
        Next::SameSeats => format!("The same seats: {}", last.company()),
        Next::NewPartners => {
            let sides = BySide::partnerships(&next_partnerships(&last.players));
            format!("The next partnerships: {}", sides.joined(" v "))
        }
        Next::Cut if last.waiting.is_empty() => "Cut for partners".into(),
        Next::Cut => format!("Cut, with {} coming in", all_of(&last.waiting)),
        Next::OtherTable => "Other players, or another game".into(),
        Next::Stop => "Stop for tonight".into(),
    }
}

/// Empty until a sheet with winnings is closed.
pub fn result(evening: &Evening) -> Page {
    if evening.won.units.is_empty() {
        return Page::new();
    }
    let title = format!("The evening, over {}", count(evening.sheets, "sheet"));
    Page::new().heading(title).lines(money::won(&evening.won))
}

pub fn to_settle(transfers: &[Transfer], only_tonight: bool) -> Page {
    let title = if only_tonight {
        "To settle"
    } else {
        "To settle, with what was owed or paid before"
    };
    Page::new().heading(title).grid(money::transfers(transfers))
}
