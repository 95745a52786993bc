//! Making an entry of what a line says, or asking for what it lacks.

use super::Contract;
use super::entry::{Counts, Deal, Entry, LARGEST_ADJUSTMENT, section, total};
use super::heard::{Heard, Meant, Said, hear};
use super::replay::{Hand, Position, past_the_end};
use crate::games::trumps::{Trump, Trumps};
use crate::games::{Seating, Slot};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::Remedy;
use crate::table::{Name, Suit};
use crate::words::count;

pub fn is_adjustment(line: &str, players: &[Name]) -> bool {
    matches!(hear(line, players, "", false), Ok(Meant::Adjustment(..)))
}

pub fn read(game: &Contract, line: &str, seating: Seating, slot: Slot) -> Result<Entry> {
    let (players, replaced) = (seating.players, slot.replaced(&game.entries));
    let (_, position) = game.replay(seating, slot.index());
    let example = example(game, &position, slot, players);
    let corrects_adjustment = matches!(replaced, Some(Entry::Adjust { .. }));
    let heard = match hear(line, players, &example, corrects_adjustment)? {
        Meant::Deal(heard) => *heard,
        Meant::Adjustment(player, points) => return adjustment(player, points),
    };
    let reading = Reading {
        game,
        players,
        slot,
        hand: position
            .hand(&game.rules)
            .ok_or_else(|| past_the_end(position.hands.len()))?,
        old: replaced
            .and_then(Entry::deal)
            .filter(|_| !heard.nothing_else || matches!(slot, Slot::Onto(_))),
        example,
    };
    reading.deal(heard).map(Entry::Deal)
}

fn adjustment(player: usize, points: i64) -> Result<Entry> {
    match i32::try_from(points) {
        Ok(points) if (1..=LARGEST_ADJUSTMENT).contains(&points.unsigned_abs()) => {
            Ok(Entry::Adjust { player, points })
        }
        _ => {
            let cause =
                format!("An adjustment is of 1 to {LARGEST_ADJUSTMENT} points, either way.");
            Err(Code::BadEntry.refuse(cause, "Give the points with + or - before them."))
        }
    }
}

/// A line that would do in `slot`.
pub fn example(game: &Contract, position: &Position, slot: Slot, players: &[Name]) -> String {
    let Some(hand) = position.hand(&game.rules) else {
        return format!("adjust {} -5", players[0].typed());
    };
    let all = |first: u8, last: u8| {
        format!(
            "{first} {}{last}",
            "0 ".repeat(hand.bidders.len().saturating_sub(2))
        )
    };
    // Bids that keep clear of the hook.
    let (first, last) = (hand.cards.min(2), u8::from(hand.cards != 3));
    let suit = if game.rules.trumps == Trumps::Turned {
        "h "
    } else {
        ""
    };
    let (bids, tricks) = (
        format!("{suit}bid {}", all(first, last)),
        format!("took {}", all(hand.cards, 0)),
    );
    match slot {
        Slot::Onto(_) => tricks,
        Slot::Before(index) if index == game.entries.len() => bids,
        Slot::Before(_) | Slot::InsteadOf(_) => format!("{bids} {tricks}"),
    }
}

struct Reading<'a> {
    game: &'a Contract,
    players: &'a [Name],
    slot: Slot,
    hand: Hand,
    /// The deal that is being completed or corrected.
    old: Option<&'a Deal>,
    example: String,
}

impl Reading<'_> {
    fn deal(&self, mut heard: Heard) -> Result<Deal> {
        self.place_bare_counts(&mut heard)?;
        self.count_from_bids(&mut heard)?;
        let named = heard.trump.or(self.old.and_then(|old| old.trump));
        let trump = named.filter(|named| Some(*named) != self.hand.trump);
        let suit = trump.map(|trump| format!("{trump} ")).unwrap_or_default();

        let bids = self.bids(&heard)?;
        if trump.is_none() && self.old.is_none() && self.game.rules.trumps == Trumps::Turned {
            return Err(self.ask_trumps(&bids, &heard));
        }
        let lacking = heard.bids.as_ref().and_then(|said| said.lacking);
        if let Some(seat) = self.next_to_ask(&bids, lacking) {
            return Err(self.ask_bid(seat, &bids, &suit, &self.tricks_as_said(&heard)?));
        }

        let is_in_play = matches!(self.slot, Slot::Onto(_));
        let before = if is_in_play {
            suit
        } else {
            format!("{suit}{} ", section("bid", &bids, self.players))
        };
        let tricks = match &heard.tricks {
            Some(said) => Some(self.tricks(said, &bids, heard.bids.is_some(), &before)?),
            None if is_in_play => {
                return Err(self.ask_tricks(self.hand.bidders[0], &Counts::new(), &bids, &before));
            }
            None => self.old.and_then(|old| old.tricks.clone()),
        };
        Ok(Deal {
            trump,
            bids,
            tricks,
        })
    }

    /// Counts with no verb are whatever is due.
    fn place_bare_counts(&self, heard: &mut Heard) -> Result<()> {
        let Some(bare) = heard.bare.take() else {
            return Ok(());
        };
        if matches!(self.slot, Slot::Onto(_)) {
            heard.tricks = Some(bare);
        } else if self.old.is_some_and(|old| old.tricks.is_some()) {
            let counts = self.counts(&bare, "have")?;
            let answers = [("Bids", "bid"), ("Tricks", "took")]
                .map(|(label, verb)| (label, section(verb, &counts, self.players)));
            return Err(Question::new("Which are to be changed?", answers)
                .ambiguity("It does not say whether those are bids or tricks."));
        } else {
            heard.bids = Some(bare);
        }
        Ok(())
    }

    /// `ann one down` took one fewer than the bid that is written down.
    fn count_from_bids(&self, heard: &mut Heard) -> Result<()> {
        for &(seat, off) in &heard.off {
            let player = self.playing(seat)?;
            let old = self.old.filter(|_| heard.bids.is_none());
            let Some(&bid) = old.and_then(|old| old.bids.get(&seat)) else {
                return Err(self.refuse(format!("{player}'s bid must be written down first.")));
            };
            let Ok(took) = u32::try_from(i64::from(bid) + off) else {
                return Err(self.refuse(format!("{player} bid {bid}, so cannot be {} down.", -off)));
            };
            heard
                .tricks
                .get_or_insert_default()
                .named
                .push((seat, took));
        }
        Ok(())
    }

    /// By seat. `verb` is what the player would do with a count that is too high.
    fn counts(&self, said: &Said, verb: &str) -> Result<Counts> {
        let Hand { bidders, cards, .. } = &self.hand;
        if said.listed.len() > bidders.len() {
            return Err(self.refuse(format!(
                "That is {} for {}.",
                count(said.listed.len(), "number"),
                count(bidders.len(), "player")
            )));
        }
        let listed = bidders.iter().copied().zip(said.listed.iter().copied());
        let mut counts = Counts::new();
        for (seat, number) in listed.chain(said.named.iter().copied()) {
            let player = self.playing(seat)?;
            let Some(number) = u8::try_from(number).ok().filter(|number| number <= cards) else {
                return Err(self.refuse(format!(
                    "{player} cannot {verb} {number} with {}.",
                    count(cards, "card")
                )));
            };
            if counts.insert(seat, number).is_some() {
                return Err(self.refuse(format!("{player} is named twice.")));
            }
        }
        said.lacking.map(|seat| self.playing(seat)).transpose()?;
        if said.rest_none {
            for seat in bidders.iter().filter(|seat| said.lacking != Some(**seat)) {
                counts.entry(*seat).or_insert(0);
            }
        }
        Ok(counts)
    }

    fn playing(&self, seat: usize) -> Result<&Name> {
        let player = &self.players[seat];
        if !self.hand.bidders.contains(&seat) {
            return Err(self.refuse(format!(
                "{player} is not at the table for deal {}.",
                self.hand.number
            )));
        }
        Ok(player)
    }

    /// Those that are known so far.
    fn bids(&self, heard: &Heard) -> Result<Counts> {
        let said = heard.bids.clone().unwrap_or_default();
        let mut bids = self.counts(&said, "bid")?;
        match (self.slot, self.old) {
            (Slot::Onto(index), Some(old)) => {
                // New bids here most likely mean that the last deal's tricks were forgotten.
                let is_repeat = heard.tricks.is_some()
                    && bids
                        .iter()
                        .all(|(seat, bid)| old.bids.get(seat) == Some(bid));
                if heard.bids.is_some() && !is_repeat {
                    let cause = format!(
                        "The bids of deal {} are in, and its tricks come next.",
                        self.hand.number
                    );
                    return Err(
                        Code::BadEntry.refuse(cause, Remedy::CorrectEntry { number: index + 1 })
                    );
                }
                return Ok(old.bids.clone());
            }
            (_, Some(old)) if said.listed.is_empty() => {
                let is_kept =
                    |seat: &usize| self.hand.bidders.contains(seat) && said.lacking != Some(*seat);
                for (seat, bid) in old.bids.iter().filter(|(seat, _)| is_kept(seat)) {
                    bids.entry(*seat).or_insert(*bid);
                }
            }
            (_, None) if heard.bids.is_none() && heard.tricks.is_some() => {
                return Err(self.refuse(format!(
                    "Deal {} has no bids yet, and they come first.",
                    self.hand.number
                )));
            }
            _ => {}
        }
        let dealer = self.hand.dealer;
        if let Some(barred) = self
            .barred(&bids)
            .filter(|barred| bids.get(&dealer) == Some(barred))
        {
            let cause = format!(
                "{} deals, and may not bid {barred}: the bids would add up to {}, the tricks in \
                    the deal.",
                self.players[dealer], self.hand.cards
            );
            return Err(Code::BadEntry.refuse(cause, "The dealer bids any other number."));
        }
        Ok(bids)
    }

    /// The hook holds for bids as they are called, and not for a correction.
    fn barred(&self, bids: &Counts) -> Option<u8> {
        let is_called_now = self.slot == Slot::Before(self.game.entries.len());
        self.hand
            .hooked(bids)
            .filter(|_| self.game.rules.hook && is_called_now)
    }

    /// `before` is what a line needs ahead of its tricks.
    fn tricks(
        &self,
        said: &Said,
        bids: &Counts,
        has_new_bids: bool,
        before: &str,
    ) -> Result<Counts> {
        let named = self.counts(said, "take")?;
        if total(&named) > u32::from(self.hand.cards) {
            return Err(self.refuse(self.hand.miscount(total(&named))));
        }
        if (said.lacking.is_some() || !said.listed.is_empty())
            && let Some(seat) = self.next_to_ask(&named, said.lacking)
        {
            return Err(self.ask_tricks(seat, &named, bids, before));
        }
        let over = |others: &Counts| -> Option<Counts> {
            bids.keys()
                .map(|seat| Some((*seat, *named.get(seat).or(others.get(seat))?)))
                .collect()
        };
        let adds_up = |tricks: &Counts| total(tricks) == u32::from(self.hand.cards);
        let as_bid = over(bids).unwrap_or_default();
        let old_tricks = self
            .old
            .and_then(|old| old.tricks.as_ref())
            .filter(|_| !has_new_bids);
        match old_tricks.and_then(over).filter(adds_up) {
            Some(kept) if adds_up(&as_bid) && kept != as_bid => {
                let answers = [
                    ("They keep their tricks", kept),
                    ("They made their bids", as_bid),
                ];
                let answers = answers.map(|(label, tricks)| {
                    (
                        label,
                        format!("{before}{}", section("took", &tricks, self.players)),
                    )
                });
                Err(Question::new("What of the others?", answers)
                    .ambiguity("That can be read in two ways."))
            }
            Some(kept) => Ok(kept),
            None if adds_up(&as_bid) => Ok(as_bid),
            None if named.len() == bids.len() => {
                Err(self.refuse(self.hand.miscount(total(&as_bid))))
            }
            None => Err(Code::BadEntry.refuse(
                format!(
                    "{} Anyone who is not named is taken to have made their bid.",
                    self.hand.miscount(total(&as_bid))
                ),
                format!(
                    "Name everyone who missed, or give all the tricks, as in `{}`.",
                    self.example
                ),
            )),
        }
    }

    /// Whoever the line ends on, or else the first in turn who has no count.
    fn next_to_ask(&self, counts: &Counts, lacking: Option<usize>) -> Option<usize> {
        let mut seats = lacking.into_iter().chain(self.hand.bidders.iter().copied());
        seats.find(|seat| !counts.contains_key(seat))
    }

    /// To keep them in the line while something else is asked.
    fn tricks_as_said(&self, heard: &Heard) -> Result<String> {
        let Some(said) = &heard.tricks else {
            return Ok(String::new());
        };
        Ok(format!(
            " {}",
            section("took", &self.counts(said, "take")?, self.players)
        ))
    }

    fn ask_trumps(&self, bids: &Counts, heard: &Heard) -> Refusal {
        let rest = match self.tricks_as_said(heard) {
            Ok(tricks) => section("bid", bids, self.players) + &tricks,
            Err(refusal) => return refusal,
        };
        let trumps = Suit::ALL
            .map(Trump::Suit)
            .into_iter()
            .chain([Trump::NoTrumps]);
        let answers = trumps.map(|trump| (trump.label(), format!("{trump} {rest}")));
        Question::new("Trumps?", answers).gap(
            "The bids start with trumps: h, d, s, c or nt.",
            &self.example,
        )
    }

    fn ask_bid(&self, seat: usize, bids: &Counts, suit: &str, tricks: &str) -> Refusal {
        let (player, so_far) = (&self.players[seat], section("bid", bids, self.players));
        let barred = self.barred(bids).filter(|_| seat == self.hand.dealer);
        let answers = (0..=self.hand.cards).filter(|bid| Some(*bid) != barred);
        let answers = answers.map(|bid| {
            (
                bid,
                format!("{suit}{so_far} {} {bid}{tricks}", player.typed()),
            )
        });
        let hook = barred
            .map(|bid| format!(" {player} deals, and may not bid {bid}."))
            .unwrap_or_default();
        let ask = match barred {
            Some(bid) => format!("{player} deals, and may not bid {bid}. {player}'s bid?"),
            None => format!("{player}'s bid?"),
        };
        Question::new(ask, answers).gap(
            format!("{player}'s bid is still to come.{hook}"),
            &self.example,
        )
    }

    /// Each answer ends on the next name, so that the rest are not taken to have made their bids.
    fn ask_tricks(&self, seat: usize, tricks: &Counts, bids: &Counts, before: &str) -> Refusal {
        let (player, so_far) = (&self.players[seat], section("took", tricks, self.players));
        let left = self.hand.cards.saturating_sub(total(tricks) as u8);
        let next = self
            .hand
            .bidders
            .iter()
            .find(|other| **other != seat && !tricks.contains_key(other));
        let (least, next) = match next {
            Some(next) => (0, format!(" {}", self.players[*next].typed())),
            None => (left, String::new()),
        };
        let answers = (least..=left).map(|took| {
            (
                took,
                format!("{before}{so_far} {} {took}{next}", player.typed()),
            )
        });
        let bid = bids.get(&seat).copied().unwrap_or_default();
        Question::new(format!("{player} bid {bid}, and took?"), answers).gap(
            format!("It does not say how many tricks {player} took."),
            &self.example,
        )
    }

    fn refuse(&self, cause: String) -> Refusal {
        Code::BadEntry.refuse(cause, format!("A whole entry is like `{}`.", self.example))
    }
}
