//! A drive's entries, sorted into their rounds and tables or onto the players' cards.

use super::{Drive, Entry, Half, Movement, PaperCard, Part};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::{Name, Tricks};

pub struct Results<'a> {
    pub drive: &'a Drive,
    /// North-South's tricks after penalties, by round and table.
    pub tables: Vec<Vec<Option<Tricks>>>,
    /// Each player's paper card. The cards are filled in only under `Movement::Cards`.
    pub cards: Vec<PaperCard>,
    pub misfits: Vec<(usize, Refusal)>,
}

impl Drive {
    pub fn results(&self, players: &[Name]) -> Results<'_> {
        self.results_without(None, players)
    }

    /// The results without the entry at the index `left_out`.
    pub(super) fn results_without(&self, left_out: Option<usize>, players: &[Name]) -> Results<'_> {
        let tables = self
            .rounds()
            .iter()
            .map(|round| vec![None; round.tables.len()]);
        let mut results = Results {
            drive: self,
            tables: tables.collect(),
            cards: vec![PaperCard::default(); players.len()],
            misfits: Vec::new(),
        };
        for (index, entry) in self.entries.iter().enumerate() {
            if Some(index) != left_out
                && let Err(why) = results.enter(entry, players)
            {
                results.misfits.push((index, why));
            }
        }
        results
    }
}

impl Results<'_> {
    fn enter(&mut self, entry: &Entry, players: &[Name]) -> Result<()> {
        match *entry {
            Entry::Deal {
                round,
                table,
                ns_tricks,
                ref revokes,
            } => {
                self.drive.table(round, table)?;
                if self.tables[round - 1][table - 1].is_some() {
                    return Err(self.twice(
                        entry,
                        format!("The result of table {table} in round {round}"),
                    ));
                }
                self.tables[round - 1][table - 1] =
                    Some(self.drive.rules.after_revokes(ns_tricks, revokes));
            }
            Entry::Card { player, .. }
            | Entry::Halves { player, .. }
            | Entry::Whole { player, .. } => {
                self.cards[player] = self.card_with(entry, player, players)?;
            }
        }
        Ok(())
    }

    /// A player's card as it would be with the totals of an entry.
    pub(super) fn card_with(
        &self,
        entry: &Entry,
        player: usize,
        players: &[Name],
    ) -> Result<PaperCard> {
        let rules = &self.drive.rules;
        if rules.movement != Movement::Cards {
            return Err(Code::BadEntry.refuse(
                "This drive takes each table's result, not players' totals.",
                "A whole entry is like `t1 ns 8`.",
            ));
        }
        let mut card = self.cards[player];
        if let Some(part) = entry
            .parts()
            .iter()
            .find(|part| card.count(**part).is_some())
        {
            return Err(self.twice(entry, format!("{}'s {part}", players[player])));
        }
        for (part, total) in entry.counts(rules) {
            if card.count(part).is_some() {
                return Err(self.twice(entry, format!("{}'s {}", players[player], Part::Whole)));
            }
            card.write(part, total, rules)?;
        }
        Ok(card)
    }

    fn twice(&self, entry: &Entry, what: String) -> Refusal {
        let entries = &self.drive.entries;
        let is_same_card =
            |other: &Entry| entry.player().is_some() && other.player() == entry.player();
        let rival = self
            .drive
            .overlapping_entry(entry)
            .filter(|index| !std::ptr::eq(&entries[*index], entry));
        let number = rival
            .or_else(|| entries.iter().position(is_same_card))
            .unwrap_or(0)
            + 1;
        Code::BadEntry.refuse(
            format!("{what} is in already."),
            Remedy::offering("Correct it", OfferedTask::Correct(Some(number))),
        )
    }

    /// The first round not yet complete, numbered from 1.
    pub fn current_round(&self) -> Option<usize> {
        self.tables
            .iter()
            .position(|round| round.contains(&None))
            .map(|index| index + 1)
    }

    /// Whether any table of a round, numbered from 1, has a result.
    pub fn has_begun(&self, round: usize) -> bool {
        let tables = self.tables.get(round - 1);
        tables.is_some_and(|tables| tables.iter().any(Option::is_some))
    }

    /// The tables of a round that have no result, all numbered from 1.
    pub fn missing_tables(&self, round: usize) -> Vec<usize> {
        self.tables[round - 1]
            .iter()
            .zip(1..)
            .filter(|(result, _)| result.is_none())
            .map(|(_, table)| table)
            .collect()
    }

    /// The tricks that the holder of a seat took in a round, numbered from 1.
    pub fn tricks_of(&self, holder: usize, round: usize) -> Option<Tricks> {
        let chair = self.drive.rounds().get(round - 1)?.chair_of(holder)?;
        Some(self.tables[round - 1][chair.table - 1]?.seen_by(chair.side()))
    }

    /// Under `Movement::Cards`, the players still present whose total for a half is awaited.
    pub fn missing_cards(&self, half: Half) -> Vec<usize> {
        if self.drive.rules.movement != Movement::Cards {
            return Vec::new();
        }
        let mut awaited = self.drive.schedule.present(self.cards.len());
        awaited.retain(|player| !self.cards[*player].covers(half));
        awaited
    }

    /// The player and half whose total is awaited next: first halves first, in the sheet's order.
    pub fn next_card(&self) -> Option<(usize, Half)> {
        Half::BOTH
            .into_iter()
            .find_map(|half| Some((*self.missing_cards(half).first()?, half)))
    }

    /// A whole card's figures as the one half that its card lacks, if they would fit there.
    pub(super) fn as_last_half(&self, whole: &Entry, players: &[Name]) -> Option<Entry> {
        let (player, rules) = (whole.player()?, &self.drive.rules);
        let lacks = |part: &Part| self.cards[player].count(*part).is_none();
        let lacking = Vec::from_iter(Part::ALL.into_iter().filter(lacks));
        let ([(Part::Whole, total)], [part, Part::Whole]) =
            (&whole.counts(rules)[..], &lacking[..])
        else {
            return None;
        };
        let half = Entry::of_card(player, *part, *total, rules);
        self.card_with(&half, player, players).ok().map(|_| half)
    }

    pub fn has_all_of(&self, half: Half) -> bool {
        if self.drive.rules.movement == Movement::Cards {
            return self.missing_cards(half).is_empty();
        }
        let rounds = self.tables.get(half.rounds(&self.drive.rules));
        rounds.is_some_and(|rounds| rounds.iter().flatten().all(Option::is_some))
    }

    pub fn is_complete(&self) -> bool {
        Half::BOTH.into_iter().all(|half| self.has_all_of(half))
    }

    /// Whether every round of a half was played. Paper cards show it by having a total for it.
    pub fn is_played_out(&self, half: Half) -> bool {
        match self.drive.rules.movement {
            Movement::Cards => self.cards.iter().any(|card| card.covers(half)),
            _ => self.has_all_of(half),
        }
    }

    /// Whether half of the paper cards, or more, were never entered. Those that were are then only the
    /// best and the worst, so they are no cards in a championship.
    pub fn has_few_cards(&self) -> bool {
        let holders = Vec::from_iter(self.drive.schedule.holders(self.cards.len()));
        let is_entered = |holder: &&usize| {
            Half::BOTH
                .into_iter()
                .any(|half| self.cards[**holder].covers(half))
        };
        self.drive.rules.movement == Movement::Cards
            && 2 * holders.iter().filter(is_entered).count() <= holders.len()
    }

    pub fn is_played_to_the_end(&self) -> bool {
        Half::BOTH.into_iter().all(|half| self.is_played_out(half))
    }

    /// Whether half of the rounds have been played. With fewer, a drive has no prizes, and is no
    /// card in a season.
    pub fn is_long_enough(&self) -> bool {
        let rules = &self.drive.rules;
        let played = match rules.movement {
            Movement::Cards => {
                let halves = Half::BOTH
                    .into_iter()
                    .filter(|half| self.is_played_out(*half));
                halves.map(|half| half.rounds(rules).len()).sum()
            }
            _ => self
                .tables
                .iter()
                .filter(|round| !round.contains(&None))
                .count(),
        };
        2 * played >= rules.deals()
    }
}
