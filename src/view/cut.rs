//! Cuts, and the seats that they give.

use super::Page;
use crate::table::cut::{Purpose, Rank, Seats, Turnover};
use crate::table::{BySide, Name};
use crate::words::{all_of, doing, joined};

pub fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::WhoPlays => "For who plays first",
        Purpose::WhoGoesOut => "For who goes out",
        Purpose::Partners => "For partners",
        Purpose::Tie => "Equals again",
    }
}

pub fn made(players: &[Name], cards: &[Rank], why: Purpose) -> String {
    format!(
        "{}: {}",
        purpose(why),
        joined(players.iter().zip(cards).map(|(player, card)| format!("{player} {card}")), " · ")
    )
}

pub fn seats(seats: &Seats) -> Page {
    let waiting = (!seats.waiting.is_empty()).then(|| format!(" {}", doing(&seats.waiting, "waits.", "wait.")));
    let dealer = joined(seats.players.first(), "");
    Page::new().strong(format!(
        "{}. {dealer} deals.{}",
        BySide::partnerships(&seats.players).joined(" v "),
        waiting.unwrap_or_default()
    ))
}

/// "Eve comes in, and Ann goes out."
pub fn turnover(turnover: &Turnover) -> String {
    let coming = doing(&turnover.coming, "comes in", "come in");
    let going = (!turnover.going.is_empty()).then(|| doing(&turnover.going, "goes out", "go out"));
    let places = if turnover.going.is_empty() { "who goes out" } else { "who else does" };
    let cutting = (!turnover.equals.is_empty()).then(|| format!("{} cut for {places}", all_of(&turnover.equals)));
    format!("{}.", joined([coming].into_iter().chain(going).chain(cutting), "; "))
}
