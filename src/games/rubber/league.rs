//! The statistics of rubber whist. Sheets must come oldest first.

use std::collections::{BTreeMap, VecDeque};

use chrono::NaiveDate;
use foldhash::HashMap;

use super::{Entry, GameValue, Position, Rubber, Step};
use crate::games::WinRate;
use crate::games::common::season::{SeasonSheet, highest_first};
use crate::table::{BySide, Name, Side, Suit};

/// How many recent rubbers make up a player's form.
const FORM: usize = 5;

/// Rubbers and what they brought, for a player or a pair.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    /// Includes unfinished rubbers, which are neither won nor lost.
    pub rubbers: u32,
    pub share: WinRate,
    pub points: i64,
}

impl Record {
    fn add(&mut self, won: Option<bool>, points: i64) {
        self.rubbers += 1;
        self.points += points;
        if let Some(won) = won {
            self.share.count(won);
        }
    }

    pub fn unfinished(&self) -> u32 {
        self.rubbers - self.share.decided()
    }

    pub fn points_a_rubber(&self) -> f64 {
        self.points as f64 / f64::from(self.rubbers.max(1))
    }
}

/// What one side did in the deals that it played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Deals {
    pub played: u32,
    pub tricks: u32,
    pub revokes: u32,
    /// Points scored towards game, and those of them that came from honours.
    pub scored: u32,
    pub by_honours: u32,
    /// What the opponents scored by honours.
    pub honours_against: u32,
}

impl Deals {
    fn add(&mut self, more: Self) {
        self.played += more.played;
        self.tricks += more.tricks;
        self.revokes += more.revokes;
        self.scored += more.scored;
        self.by_honours += more.by_honours;
        self.honours_against += more.honours_against;
    }

    pub fn tricks_a_deal(&self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.tricks) / f64::from(self.played))
    }

    /// The part of the points scored that came from honours.
    pub fn luck(&self) -> Option<f64> {
        (self.scored > 0).then(|| f64::from(self.by_honours) / f64::from(self.scored))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Player {
    pub record: Record,
    pub deals: Deals,
    /// The last few rubbers decided, oldest first: won or not.
    pub form: VecDeque<bool>,
    /// Games won as singles, doubles and trebles, and under rules that value them otherwise.
    pub games: [u32; 3],
    pub other_games: u32,
    pub bumpers: u32,
    /// Rubbers won in a row, or lost if below zero.
    pub streak: i32,
    pub longest_winning: u32,
    pub longest_losing: u32,
    /// Points by evening, oldest first.
    pub evenings: Vec<(NaiveDate, i32)>,
}

impl Player {
    fn add(&mut self, date: NaiveDate, rubber: &Rubber, position: &Position, side: Side) {
        let (rules, net) = (rubber.rules(), position.net(side));
        let won = position.winner().map(|winner| winner == side);
        self.record.add(won, net.into());
        if let Some(won) = won {
            self.decide(won);
            self.bumpers += u32::from(won && rules.is_bumper(net));
        }
        for game in position.games_of(side) {
            match rules.game_value {
                GameValue::Graded | GameValue::Halves => {
                    self.games[usize::from(game.value()) - 1] += 1
                }
                GameValue::Margin | GameValue::Flat => self.other_games += 1,
            }
        }
        match self.evenings.last_mut() {
            Some((evening, points)) if *evening == date => *points = points.saturating_add(net),
            _ => self.evenings.push((date, net)),
        }
    }

    fn decide(&mut self, won: bool) {
        if self.form.len() == FORM {
            self.form.pop_front();
        }
        self.form.push_back(won);
        self.streak = if won {
            self.streak.max(0) + 1
        } else {
            self.streak.min(0) - 1
        };
        let longest = if won {
            &mut self.longest_winning
        } else {
            &mut self.longest_losing
        };
        *longest = self.streak.unsigned_abs().max(*longest);
    }

    /// "WWLW", with the latest last.
    pub fn form_in_letters(&self) -> String {
        self.form
            .iter()
            .map(|won| if *won { 'W' } else { 'L' })
            .collect()
    }

    /// The best evening and the worst; a tie goes to the earliest.
    pub fn best_and_worst(&self) -> Option<[(NaiveDate, i32); 2]> {
        let least = |sign: i32| {
            self.evenings
                .iter()
                .min_by_key(|(_, points)| sign * points)
                .copied()
        };
        Some([least(-1)?, least(1)?])
    }

    /// The total after each evening.
    pub fn running(&self) -> Vec<(NaiveDate, i64)> {
        let running = self
            .evenings
            .iter()
            .scan(0, |total: &mut i64, (date, points)| {
                *total += i64::from(*points);
                Some((*date, *total))
            });
        running.collect()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Trump {
    pub deals: u32,
    /// The odd tricks made in those deals, by either side.
    pub odd_tricks: u32,
    pub honours_claimed: u32,
}

#[derive(Debug, Default)]
pub struct League {
    players: HashMap<Name, Player>,
    /// Keyed by the two partners, in order of name.
    partnerships: HashMap<[Name; 2], Record>,
    /// The record against each opponent of the one player for whom it is wanted.
    opponents: BTreeMap<Name, Record>,
    /// In the order of `Suit::ALL`.
    pub trumps: [Trump; 4],
    pub rubbers: u32,
    pub unfinished: u32,
    /// Rubbers known only by their result.
    pub bare: u32,
    /// The totals for both sides together.
    pub deals: Deals,
}

impl League {
    pub(super) fn add(&mut self, rubber: &Rubber, occasion: SeasonSheet) {
        let players = occasion.seating.players;
        let (position, deals) = self.replay(rubber);
        self.rubbers += 1;
        self.unfinished += u32::from(position.winner().is_none());
        self.bare += u32::from(position.winner().is_some() && position.games().is_empty());
        for side in Side::BOTH {
            let (won, net) = (
                position.winner().map(|winner| winner == side),
                position.net(side),
            );
            let mut pair = side.seats().map(|seat| players[seat].clone());
            for name in &pair {
                let player = self.players.entry(name.clone()).or_default();
                player.add(occasion.date, rubber, &position, side);
                player.deals.add(deals[side]);
                if occasion.subject == Some(name) {
                    for seat in side.other().seats() {
                        self.opponents
                            .entry(players[seat].clone())
                            .or_default()
                            .add(won, net.into());
                    }
                }
            }
            pair.sort();
            self.partnerships
                .entry(pair)
                .or_default()
                .add(won, net.into());
            self.deals.add(deals[side]);
        }
    }

    fn replay(&mut self, rubber: &Rubber) -> (Position, BySide<Deals>) {
        let (mut position, mut deals) = (Position::default(), BySide::<Deals>::default());
        for entry in rubber.entries() {
            let (before, mut by_honours) = (position.score(), BySide::<u8>::default());
            let counted = position.advance(rubber.rules(), entry, |step| {
                if let Step::Honours { side, scored, .. } = step {
                    by_honours[side] = scored;
                }
            });
            let (Ok(after), Entry::Deal(deal)) = (counted, entry) else {
                continue;
            };
            for side in Side::BOTH {
                // A deduction can leave a side lower than it began, though its honours scored.
                deals[side].scored += u32::from(
                    after[side]
                        .saturating_sub(before[side])
                        .max(by_honours[side]),
                );
                deals[side].by_honours += u32::from(by_honours[side]);
                deals[side].honours_against += u32::from(by_honours[side.other()]);
                deals[side].played += 1;
                deals[side].tricks += u32::from(deal.tricks(side));
            }
            for revoke in deal.revokes() {
                deals[revoke.offender()].revokes += 1;
            }
            let Some(suit) = deal.trump().and_then(super::Trump::suit) else {
                continue;
            };
            let trump = &mut self.trumps[suit as usize];
            trump.deals += 1;
            trump.odd_tricks += u32::from(deal.majority().1.odd());
            trump.honours_claimed += u32::from(deal.honours().is_some());
        }
        (position, deals)
    }

    /// Most points first.
    pub fn table(&self) -> Vec<(&Name, &Player)> {
        highest_first(self.players.iter(), |player| player.record.points)
    }

    pub fn player(&self, name: &Name) -> Option<&Player> {
        self.players.get(name)
    }

    pub fn partnerships(&self) -> Vec<(&[Name; 2], &Record)> {
        highest_first(self.partnerships.iter(), |record| record.points)
    }

    pub fn partners_of(&self, player: &Name) -> Vec<(&Name, &Record)> {
        let theirs = self
            .partnerships
            .iter()
            .filter(|(pair, _)| pair.contains(player));
        highest_first(
            theirs.map(|([one, other], record)| (if one == player { other } else { one }, record)),
            |record| record.points,
        )
    }

    /// The subject's record against each opponent.
    pub fn opponents(&self) -> Vec<(&Name, &Record)> {
        highest_first(self.opponents.iter(), |record| record.points)
    }

    pub fn by_trump(&self) -> impl Iterator<Item = (Suit, Trump)> {
        Suit::ALL.into_iter().zip(self.trumps)
    }
}
