//! An entry in words, written from the parts of its score.

use std::cmp::Ordering;

use crate::games::common::trumps::Trump;
use crate::games::contract::{Counts, Deal, Entry, Hand, Line, STREAK, Scored, total};
use crate::table::Name;
use crate::words::{count, joined, signed, spelt};

pub fn trump(deal: &Deal, hand: &Hand) -> Option<Trump> {
    deal.trump.or(hand.trump)
}

pub fn entry(entry: &Entry, line: &Line, players: &[Name]) -> String {
    let suit = entry
        .deal()
        .zip(line.hand.as_ref())
        .and_then(|(deal, hand)| trump(deal, hand));
    suit.map(|trump| trump.symbol() + " ").unwrap_or_default() + &reasons(entry, line, players)
}

/// How an entry scored, without its trumps, which a sheet shows in a column of their own.
pub fn reasons(entry: &Entry, line: &Line, players: &[Name]) -> String {
    match (entry, &line.hand) {
        (Entry::Adjust { player, points }, _) => {
            format!(
                "{}'s score is adjusted by {}.",
                players[*player],
                signed((*points).into())
            )
        }
        (Entry::Deal(deal), Some(hand)) if deal.tricks.is_none() => {
            format!(
                "{}: {}.",
                bids(&deal.bids, hand, players),
                balance(&deal.bids, hand)
            )
        }
        (Entry::Deal(_), _) => joined(
            line.scored
                .iter()
                .map(|(seat, one)| scored(&players[*seat], *one)),
            " ",
        ),
    }
}

/// "Bob bids 2, Cal 0, Ann 1".
fn bids(bids: &Counts, hand: &Hand, players: &[Name]) -> String {
    let each = hand.bidders.iter().enumerate().map(|(place, seat)| {
        format!(
            "{} {}{}",
            players[*seat],
            if place == 0 { "bids " } else { "" },
            bids[seat]
        )
    });
    joined(each, ", ")
}

/// "6 bid for 7 tricks, so it is underbid by 1".
pub fn balance(bids: &Counts, hand: &Hand) -> String {
    let (bid, cards) = (total(bids), u32::from(hand.cards));
    let verdict = match bid.cmp(&cards) {
        Ordering::Less => format!("it is underbid by {}", cards - bid),
        Ordering::Equal => "all can make their bids".into(),
        Ordering::Greater => format!("it is overbid by {}", bid - cards),
    };
    format!("{bid} bid for {}, so {verdict}", count(cards, "trick"))
}

/// "Ann made 3: 10 + 3 = 13." or "Bob bid 3 and took 1: -2 for 2 under."
fn scored(player: &Name, one: Scored) -> String {
    let Scored {
        bid,
        took,
        bonus,
        by_tricks,
        streak,
    } = one;
    let told = match by_tricks {
        _ if one.is_made() && (bonus == 0 || by_tricks == 0) => {
            format!("made {bid}: {}", bonus + by_tricks)
        }
        _ if one.is_made() => format!("made {bid}: {bonus} + {by_tricks} = {}", bonus + by_tricks),
        0 => format!("bid {bid} and took {took}: 0"),
        1.. => format!(
            "bid {bid} and took {took}: {by_tricks} for {}",
            if took == 1 { "the trick" } else { "tricks" }
        ),
        ..0 => format!(
            "bid {bid} and took {took}: {by_tricks} for {} {}",
            bid.abs_diff(took),
            if took > bid { "over" } else { "under" }
        ),
    };
    if streak == 0 {
        return format!("{player} {told}.");
    }
    let run = if one.is_made() { "made" } else { "missed" };
    format!(
        "{player} {told}, and {} for {} {run} running.",
        signed(streak),
        spelt(STREAK as u8)
    )
}
