//! A season of drives: each player's record, and the championship.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::{Award, Results, Total};
use crate::games::common::season::{Championship, Records, SeasonSheet};
use crate::table::{Name, Text};

/// One player's closed drives.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub drives: u32,
    pub deals: u32,
    pub tricks: u32,
    /// The player's totals in the drives in which they could have won, the best first.
    cards: Vec<Total>,
    /// The best such total, even in a drive that is not in the championship.
    best: Option<Total>,
    /// Top scores in drives that were played to the end, including shared ones and the top scores of a class.
    pub wins: u32,
}

impl Record {
    pub fn tricks_a_deal(&self) -> f64 {
        f64::from(self.tricks) / f64::from(self.deals.max(1))
    }

    pub fn best_card(&self) -> Option<Total> {
        self.best
    }
}

/// One drive in the record of the player who is asked about.
#[derive(Debug, Clone)]
pub struct Outing {
    pub sheet: u32,
    pub date: NaiveDate,
    pub title: Option<Text>,
    pub place: usize,
    /// How many places there were.
    pub field: usize,
    pub total: Total,
    pub is_eligible: bool,
    pub class: Option<Text>,
    pub awards: Vec<Award>,
}

/// A line of the championship.
#[derive(Debug, Clone)]
pub struct Contender<'a> {
    pub player: &'a Name,
    /// `None` for a player with too few drives.
    pub place: Option<usize>,
    pub drives: usize,
    pub total: Total,
}

#[derive(Debug, Default)]
pub struct Season {
    records: Records<Record>,
    pub terms: Championship,
    /// The drives of the player who is asked about, oldest first.
    pub outings: Vec<Outing>,
}

impl Season {
    pub(super) fn add(&mut self, results: &Results, occasion: SeasonSheet) {
        self.terms = occasion.championship;
        if !results.is_long_enough() {
            return;
        }
        let (standings, prizes) = (results.standings(), results.prizes());
        let winners = Vec::from_iter(
            prizes
                .iter()
                .map(|prize| (prize.award, results.winners_of(prize))),
        );
        for standing in standings
            .iter()
            .filter(|standing| standing.whole.taken.deals > 0)
        {
            let score = standing.whole;
            for &seat in &standing.players {
                let theirs = winners
                    .iter()
                    .filter(|(_, winners)| winners.contains(&seat));
                let awards = Vec::from_iter(theirs.map(|(award, _)| *award));
                let player = &occasion.seating.players[seat];
                let record = self.records.of(player);
                record.drives += 1;
                record.deals += score.taken.deals;
                record.tricks += score.taken.tricks;
                record.best = record.best.max(score.is_eligible().then_some(score.total));
                if score.is_eligible() && !results.has_few_cards() {
                    let place = record
                        .cards
                        .partition_point(|better| *better >= score.total);
                    record.cards.insert(place, score.total);
                }
                let has_won = results.is_played_to_the_end() && awards.contains(&Award::Place(1));
                record.wins += u32::from(has_won);
                if occasion.subject == Some(player) {
                    self.outings.push(Outing {
                        sheet: occasion.sheet,
                        date: occasion.date,
                        title: occasion.title.cloned(),
                        place: standing.place,
                        field: standings.len(),
                        total: score.total,
                        is_eligible: score.is_eligible(),
                        class: results
                            .drive
                            .schedule
                            .class_of(seat)
                            .map(|class| class.name.clone()),
                        awards,
                    });
                }
            }
        }
    }

    /// Most tricks a deal first.
    pub fn table(&self) -> Vec<(&Name, &Record)> {
        self.records.ranked(Record::tricks_a_deal)
    }

    /// The players by the sum of their best cards. Any with too few cards come last, with no place.
    pub fn championship(&self) -> Vec<Contender<'_>> {
        let mut contenders = Vec::new();
        for (player, record) in self
            .records
            .iter()
            .filter(|(_, record)| !record.cards.is_empty())
        {
            let drives = record.cards.len();
            contenders.push(Contender {
                player,
                place: self.terms.places(drives).then_some(0),
                drives,
                total: Total::of_cards(&record.cards[..self.terms.counted(drives)]),
            });
        }
        contenders.sort_by_key(|one| Reverse((one.place.is_some(), one.total)));
        let mut above = 0;
        for equals in contenders.chunk_by_mut(|one, next| one.total == next.total) {
            for contender in equals.iter_mut() {
                contender.place = contender.place.and(Some(above + 1));
            }
            above += equals.len();
        }
        contenders
    }
}
