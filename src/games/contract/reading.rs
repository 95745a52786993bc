//! Making an entry of what a line says, or asking for what it lacks.

use super::Contract;
use super::entry::{Counts, Deal, Entry, LARGEST_ADJUSTMENT, section, total};
use super::phrases::{Draft, GRAMMAR, PhraseKind, Said, Statement, statement};
use super::replay::{Hand, Position, past_the_end};
use crate::games::common::trumps::{Trump, Trumps};
use crate::games::reading::{Line, Typed};
use crate::games::{EntryPosition, Seating};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::{Closeness, Name, Suit};
use crate::words::count;

pub fn is_adjustment(typed: Typed) -> bool {
    let phrases = line(typed, "").map(|line| GRAMMAR.phrases(&line));
    phrases.is_ok_and(|phrases| {
        phrases
            .iter()
            .any(|one| matches!(one.kind, PhraseKind::Adjust(_)))
    })
}

/// A suit that stands first is trumps, except that the d of `d 2` may be Dee's.
fn line<'a>(typed: Typed<'a>, example: &str) -> Result<Line<'a>> {
    let mut line = Line::new(typed, example)?;
    if Trump::from_word(line.word(0)).is_some() && !line.is_number(1) {
        line.keep_from_names(0);
    }
    // A player may be called Bid, but not straight before another name.
    for at in 0..line.words.each.len() {
        let is_name_next = line
            .names_at(at + 1)
            .iter()
            .any(|fit| fit.closeness == Closeness::Whole);
        if ["bid", "took", "adjust"].contains(&line.word(at)) && is_name_next {
            line.keep_from_names(at);
        }
    }
    Ok(line)
}

pub fn read(
    game: &Contract,
    typed: Typed,
    seating: Seating,
    entry_position: EntryPosition,
) -> Result<Entry> {
    let (players, replaced) = (seating.players, entry_position.replaced(&game.entries));
    let (_, position) = game.replay(seating, entry_position.index());
    let example = example(game, &position, entry_position, players);
    let corrects_adjustment = matches!(replaced, Some(Entry::Adjust { .. }));
    let line = &line(typed, &example)?;
    let draft = match GRAMMAR.read(line, |phrases| {
        statement(phrases, line, corrects_adjustment)
    })? {
        Statement::Deal(draft) => *draft,
        Statement::Adjustment(player, points) => return adjustment(player, points),
    };
    let reading = EntryReader {
        game,
        players,
        entry_position,
        hand: position
            .hand(&game.rules)
            .ok_or_else(|| past_the_end(position.hands.len()))?,
        old: replaced
            .and_then(Entry::deal)
            .filter(|_| !draft.nothing_else || matches!(entry_position, EntryPosition::Onto(_))),
        example,
    };
    reading.deal(draft).map(Entry::Deal)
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

/// An example of a valid line at `entry_position`.
pub fn example(
    game: &Contract,
    position: &Position,
    entry_position: EntryPosition,
    players: &[Name],
) -> String {
    let Some(hand) = position.hand(&game.rules) else {
        return format!("adjust {} -5", players[0].typed());
    };
    let all = |first: u8, last: u8| {
        format!(
            "{first} {}{last}",
            "0 ".repeat(hand.bidders.len().saturating_sub(2))
        )
    };
    // Bids that do not add up to the cards, which the hook would forbid.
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
    match entry_position {
        EntryPosition::Onto(_) => tricks,
        EntryPosition::Before(index) if index == game.entries.len() => bids,
        EntryPosition::Before(_) | EntryPosition::InsteadOf(_) => format!("{bids} {tricks}"),
    }
}

struct EntryReader<'a> {
    game: &'a Contract,
    players: &'a [Name],
    entry_position: EntryPosition,
    hand: Hand,
    /// The deal that is being completed or corrected.
    old: Option<&'a Deal>,
    example: String,
}

impl EntryReader<'_> {
    fn deal(&self, mut draft: Draft) -> Result<Deal> {
        self.place_bare_counts(&mut draft)?;
        self.count_from_bids(&mut draft)?;
        let named = draft.trump.or(self.old.and_then(|old| old.trump));
        let trump = named.filter(|named| Some(*named) != self.hand.trump);
        let suit = trump.map(|trump| format!("{trump} ")).unwrap_or_default();

        let bids = self.bids(&draft)?;
        if trump.is_none() && self.old.is_none() && self.game.rules.trumps == Trumps::Turned {
            return Err(self.ask_trumps(&bids, &draft));
        }
        let lacking = draft.bids.as_ref().and_then(|said| said.lacking);
        if let Some(seat) = self.next_to_ask(&bids, lacking) {
            return Err(self.ask_bid(seat, &bids, &suit, &self.tricks_as_said(&draft)?));
        }

        let is_in_play = matches!(self.entry_position, EntryPosition::Onto(_));
        let before = if is_in_play {
            suit
        } else {
            format!("{suit}{} ", section("bid", &bids, self.players))
        };
        let tricks = match &draft.tricks {
            Some(said) => Some(self.tricks(said, &bids, draft.bids.is_some(), &before)?),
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

    /// Takes counts that have no verb as the bids or the tricks, whichever are due.
    fn place_bare_counts(&self, draft: &mut Draft) -> Result<()> {
        let Some(bare) = draft.bare.take() else {
            return Ok(());
        };
        if matches!(self.entry_position, EntryPosition::Onto(_)) {
            draft.tricks = Some(bare);
        } else if self.old.is_some_and(|old| old.tricks.is_some()) {
            let counts = self.counts(&bare, "have")?;
            let answers = [("Bids", "bid"), ("Tricks", "took")]
                .map(|(label, verb)| (label, section(verb, &counts, self.players)));
            return Err(Question::new("Which are to be changed?", answers)
                .ambiguity("It does not say whether those are bids or tricks."));
        } else {
            draft.bids = Some(bare);
        }
        Ok(())
    }

    /// Turns margins into tricks: `ann one down` took one fewer than her recorded bid.
    fn count_from_bids(&self, draft: &mut Draft) -> Result<()> {
        for &(seat, off) in &draft.off {
            let player = self.playing(seat)?;
            let old = self.old.filter(|_| draft.bids.is_none());
            let Some(&bid) = old.and_then(|old| old.bids.get(&seat)) else {
                return Err(self.refuse(format!("{player}'s bid must be written down first.")));
            };
            let Ok(took) = u32::try_from(i64::from(bid) + off) else {
                return Err(self.refuse(format!("{player} bid {bid}, so cannot be {} down.", -off)));
            };
            draft
                .tricks
                .get_or_insert_default()
                .named
                .push((seat, took));
        }
        Ok(())
    }

    /// The counts of `said`, by seat. `verb` is for the refusal of a count that is too high.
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
        let mut given = Vec::from_iter(listed.chain(said.named.iter().copied()));
        for &seat in bidders.iter().filter(|seat| said.lacking != Some(**seat)) {
            let is_named = given.iter().any(|(named, _)| *named == seat);
            given.extend(said.others.filter(|_| !is_named).map(|count| (seat, count)));
        }
        let mut counts = Counts::new();
        for (seat, number) in given {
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

    /// The bids that are known so far, from the line and from the deal that it completes or
    /// corrects.
    fn bids(&self, draft: &Draft) -> Result<Counts> {
        let said = draft.bids.clone().unwrap_or_default();
        let mut bids = self.counts(&said, "bid")?;
        match (self.entry_position, self.old) {
            (EntryPosition::Onto(index), Some(old)) => {
                // New bids here most likely mean that the last deal's tricks were forgotten.
                let is_repeat = draft.tricks.is_some()
                    && bids
                        .iter()
                        .all(|(seat, bid)| old.bids.get(seat) == Some(bid));
                if draft.bids.is_some() && !is_repeat {
                    let cause = format!(
                        "The bids of deal {} are in, and its tricks come next.",
                        self.hand.number
                    );
                    return Err(Code::BadEntry.refuse(
                        cause,
                        Remedy::offering("Correct it", OfferedTask::Correct(Some(index + 1))),
                    ));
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
            (_, None) if draft.bids.is_none() && draft.tricks.is_some() => {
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

    /// The bid that the dealer may not make. The hook applies to new bids, not to a correction.
    fn barred(&self, bids: &Counts) -> Option<u8> {
        let is_called_now = self.entry_position == EntryPosition::Before(self.game.entries.len());
        self.hand
            .hooked(bids)
            .filter(|_| self.game.rules.hook && is_called_now)
    }

    /// Every seat's tricks. `before` is the text that an offered answer needs ahead of its tricks.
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
            // The others can have taken none, whatever they bid.
            None if adds_up(&named) => {
                let none = Counts::from_iter(bids.keys().map(|seat| (*seat, 0)));
                Ok(over(&none).unwrap_or_default())
            }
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

    /// The seat to ask about: the one that the line ends on, or else the first that has no count.
    fn next_to_ask(&self, counts: &Counts, lacking: Option<usize>) -> Option<usize> {
        let mut seats = lacking.into_iter().chain(self.hand.bidders.iter().copied());
        seats.find(|seat| !counts.contains_key(seat))
    }

    /// The draft's tricks as text, to keep them in the line while something else is asked.
    fn tricks_as_said(&self, draft: &Draft) -> Result<String> {
        let Some(said) = &draft.tricks else {
            return Ok(String::new());
        };
        Ok(format!(
            " {}",
            section("took", &self.counts(said, "take")?, self.players)
        ))
    }

    fn ask_trumps(&self, bids: &Counts, draft: &Draft) -> Refusal {
        let rest = match self.tricks_as_said(draft) {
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
