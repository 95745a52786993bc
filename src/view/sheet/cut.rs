//! Cuts, and the seats that they give.

use crate::app::CutMade;
use crate::table::BySide;
use crate::table::cut::{Purpose, Seats, Turnover};
use crate::view::Page;
use crate::words::{all_of, doing, joined};

pub fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::WhoPlays => "For who plays first",
        Purpose::WhoGoesOut => "For who goes out",
        Purpose::Partners => "For partners",
        Purpose::Tie => "Equals again",
    }
}

pub fn made(cut: &CutMade) -> String {
    let cards = cut
        .players
        .iter()
        .zip(&cut.cards)
        .map(|(player, card)| format!("{player} {card}"));
    format!("{}: {}", purpose(cut.purpose), joined(cards, " · "))
}

pub fn seats(seats: &Seats) -> Page {
    let sides = BySide::partnerships(&seats.players).joined(" v ");
    let mut told = format!("{sides}. {} deals.", joined(seats.players.first(), ""));
    if !seats.waiting.is_empty() {
        told += &format!(" {}", doing(&seats.waiting, "waits.", "wait."));
    }
    Page::new().strong(told)
}

/// "Eve comes in; Ann goes out."
pub fn turnover(turnover: &Turnover) -> String {
    let mut told = vec![doing(&turnover.coming, "comes in", "come in")];
    if !turnover.going.is_empty() {
        told.push(doing(&turnover.going, "goes out", "go out"));
    }
    if !turnover.equals.is_empty() {
        let places = if turnover.going.is_empty() {
            "who goes out"
        } else {
            "who else does"
        };
        told.push(format!("{} cut for {places}", all_of(&turnover.equals)));
    }
    format!("{}.", told.join("; "))
}
