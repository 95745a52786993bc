//! The game deal by deal: the hand that is due, and everybody's score.

use std::collections::BTreeMap;

use super::Rules;
use super::chairs::{Chairs, Move, Schedule};
use super::entry::{Counts, Deal, Entry, total};
use super::scoring::{Scored, score};
use crate::games::Seating;
use crate::games::common::pays::Standing;
use crate::games::common::trumps::Trump;
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::Name;
use crate::words::count;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contract {
    pub rules: Rules,
    pub schedule: Schedule,
    pub entries: Vec<Entry>,
}

/// One deal, before it is bid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    /// The deal's number, from 1.
    pub number: usize,
    pub cards: u8,
    /// The trumps, if the rules give them in a fixed order.
    pub trump: Option<Trump>,
    pub dealer: usize,
    /// The seats in bidding order, from the dealer's left round to the dealer.
    pub bidders: Vec<usize>,
}

/// The effect of one valid entry on the scores.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// `None` for an adjustment.
    pub hand: Option<Hand>,
    /// What each seat scored. Empty until the tricks are in.
    pub scored: BTreeMap<usize, Scored>,
    /// Each seat's score after the entry.
    pub totals: Vec<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    /// The cards in every deal of the game.
    pub hands: Vec<u8>,
    /// How many deals have been played out.
    pub played: usize,
    pub chairs: Chairs,
    pub standings: Vec<Standing>,
    /// The index of the entry whose bids are in, and whose tricks are not.
    pub in_hand: Option<usize>,
    runs: Vec<i32>,
    moves_made: usize,
}

impl Contract {
    /// What each of the first `entries` entries did, and the position after them.
    pub fn replay(&self, seating: Seating, entries: usize) -> (Vec<Result<Line>>, Position) {
        let seats = seating.players.len();
        let mut position = Position {
            hands: self.rules.hands.cards(self.schedule.starters),
            played: 0,
            chairs: Chairs::start(self.schedule.starters, seating.dealer),
            standings: vec![Standing::default(); seats],
            in_hand: None,
            runs: vec![0; seats],
            moves_made: 0,
        };
        position.make_moves(&self.schedule.moves);
        let lines = (0..entries.min(self.entries.len()))
            .map(|index| self.advance(&mut position, index, seating.players));
        let lines = lines.collect();
        // Whoever saw the last deal out has not left the game.
        for one in &self.schedule.moves {
            if let Move::ComeOrGo { after, seat, joins } = *one
                && after < position.hands.len()
            {
                position.standings[seat].has_left = !joins;
            }
        }
        (lines, position)
    }

    pub fn lines(&self, seating: Seating) -> Vec<Result<Line>> {
        self.replay(seating, self.entries.len()).0
    }

    pub fn position(&self, seating: Seating) -> Position {
        self.replay(seating, self.entries.len()).1
    }

    fn advance(&self, position: &mut Position, index: usize, players: &[Name]) -> Result<Line> {
        let deal = match &self.entries[index] {
            Entry::Deal(deal) => deal,
            Entry::Adjust { player, points } => {
                position.standings[*player].score += i64::from(*points);
                return Ok(position.line(None, BTreeMap::new()));
            }
        };
        let hand = position
            .hand(&self.rules)
            .ok_or_else(|| past_the_end(position.hands.len()))?;
        hand.check(deal, players)?;
        let Some(tricks) = &deal.tricks else {
            if self.entries[index + 1..]
                .iter()
                .any(|later| later.deal().is_some())
            {
                let cause = "That deal has bids but no tricks, and is not the last.";
                return Err(Code::BadEntry.refuse(cause, "Give its bids and its tricks together."));
            }
            position.in_hand = Some(index);
            return Ok(position.line(Some(hand), BTreeMap::new()));
        };
        let mut scored = BTreeMap::new();
        for ((&seat, &bid), &took) in deal.bids.iter().zip(tricks.values()) {
            let one = score(&self.rules, hand.cards, bid, took, &mut position.runs[seat]);
            position.standings[seat].score += one.points();
            position.standings[seat].has_played = true;
            scored.insert(seat, one);
        }
        position.played += 1;
        position.chairs.pass_deal();
        position.make_moves(&self.schedule.moves);
        Ok(position.line(Some(hand), scored))
    }
}

pub fn past_the_end(deals: usize) -> Refusal {
    let cause = format!("The game was over after its {}.", count(deals, "deal"));
    Code::BadEntry.refuse(
        cause,
        Remedy::offering(
            "Start the next",
            OfferedTask::Open {
                names_players: false,
            },
        )
        .offer("or correct this one", OfferedTask::Correct(None)),
    )
}

impl Position {
    /// The deal that is being played, or is next. `None` once the game is over.
    pub fn hand(&self, rules: &Rules) -> Option<Hand> {
        Some(Hand {
            number: self.played + 1,
            cards: *self.hands.get(self.played)?,
            trump: rules.trumps.due(self.played),
            dealer: self.chairs.dealer(),
            bidders: self.chairs.bidders(),
        })
    }

    pub fn is_over(&self) -> bool {
        self.played == self.hands.len()
    }

    /// The chairs after all of `moves`, including any that wait for the deal in hand to end.
    pub fn chairs_at_last(&self, moves: &[Move]) -> Chairs {
        let (mut chairs, mut played) = (self.chairs.clone(), self.played);
        for one in &moves[self.moves_made..] {
            // A newcomer's chair depends on who deals by then.
            while played < one.after().min(self.hands.len()) {
                chairs.pass_deal();
                played += 1;
            }
            chairs.make(*one);
        }
        chairs
    }

    fn make_moves(&mut self, moves: &[Move]) {
        while let Some(one) = moves
            .get(self.moves_made)
            .filter(|one| one.after() <= self.played)
        {
            self.chairs.make(*one);
            self.moves_made += 1;
        }
    }

    fn line(&self, hand: Option<Hand>, scored: BTreeMap<usize, Scored>) -> Line {
        Line {
            hand,
            scored,
            totals: self
                .standings
                .iter()
                .map(|standing| standing.score)
                .collect(),
        }
    }
}

impl Hand {
    /// What the dealer may not bid under the hook, once all the others have.
    pub fn hooked(&self, bids: &Counts) -> Option<u8> {
        let others = self.bidders.iter().filter(|seat| **seat != self.dealer);
        let so_far: Option<u32> = others
            .map(|seat| bids.get(seat).copied().map(u32::from))
            .sum();
        self.cards.checked_sub(so_far?.try_into().ok()?)
    }

    /// Refuses a deal that does not fit this hand. The hook is not checked, since a correction may
    /// break it.
    fn check(&self, deal: &Deal, players: &[Name]) -> Result<()> {
        let is_misplaced =
            |seat: &usize| deal.bids.contains_key(seat) != self.bidders.contains(seat);
        let cause = if let Some(seat) = (0..players.len()).find(is_misplaced) {
            let fault = if self.bidders.contains(&seat) {
                "has no bid in"
            } else {
                "was not at the table for"
            };
            format!("{} {fault} deal {}.", players[seat], self.number)
        } else if let Some((seat, bid)) = deal.bids.iter().find(|(_, bid)| **bid > self.cards) {
            format!(
                "{} cannot bid {bid} with {}.",
                players[*seat],
                count(self.cards, "card")
            )
        } else if let Some(taken) = deal
            .tricks
            .as_ref()
            .map(total)
            .filter(|taken| *taken != u32::from(self.cards))
        {
            self.miscount(taken)
        } else {
            return Ok(());
        };
        Err(Code::BadEntry.refuse(cause, "Count them again."))
    }

    pub fn miscount(&self, taken: u32) -> String {
        let (cards, off) = (self.cards, taken.abs_diff(self.cards.into()));
        let way = if taken > u32::from(cards) {
            "too many"
        } else {
            "left to give"
        };
        format!(
            "That makes {}, and this deal has {cards}: {off} {way}.",
            count(taken, "trick")
        )
    }
}
