//! Making rubbers, tallies or drives of each player's numbers.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use uuid::Uuid;

use super::drive::{self, Card};
use super::figure::{ONE, written};
use super::scores::{Score, Scores, Sitting};
use super::totals::Gains;
use crate::files::directions::Directions;
use crate::files::faults::Faults;
use crate::games::rubber::{self, Position};
use crate::games::{Game, Kind, Margin, Rules, Scoring, Sheet, Status, tally};
use crate::money::{Amount, Stake};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;
use crate::scorebook::{Arrivals, digest};
use crate::table::{Name, Side};

/// What the file's numbers come to in points, and what a point is worth.
struct Scale {
    stake: Option<Stake>,
    /// A figure in thousandths is multiplied by the first, and divided by the second.
    ratio: (i64, i64),
    is_money: bool,
}

impl Scale {
    fn of_points(said: &Directions) -> Self {
        Self {
            stake: said.stake.or(None),
            ratio: (1, ONE),
            is_money: false,
        }
    }

    /// `one` is what a 1 in the file is worth.
    fn of_money(one: &Amount, stake: Stake) -> Self {
        Self {
            ratio: (one.minor, ONE * stake.amount().minor),
            stake: Some(stake),
            is_money: true,
        }
    }

    fn points(&self, score: Score) -> Result<i64> {
        let (scaled, divisor) = (
            i128::from(score.thousandths) * i128::from(self.ratio.0),
            i128::from(self.ratio.1),
        );
        let figure = written(score.thousandths.into());
        match (i64::try_from(scaled / divisor), &self.stake) {
            (Ok(points), _) if scaled % divisor == 0 => Ok(points),
            (_, Some(stake)) if self.is_money => Err(Code::BadFile.refuse(
                format!(
                    "{figure} is finer than {}, which is a point here.",
                    stake.amount()
                ),
                "Round it, so that its row still sums to zero.",
            )),
            _ => Err(Code::BadFile.refuse(
                format!("{figure} is finer than a point."),
                Remedy::SayWhatOneIsWorth,
            )),
        }
    }
}

/// What a 1 in the file is worth, if its cells are money.
fn major_unit(scores: &Scores) -> Option<Amount> {
    scores
        .currency
        .as_ref()
        .map(|unit| Amount::new(10_i64.pow(unit.decimals()), unit))
}

/// Scorebooks hold ids made from this, so it must never change.
fn content(game: Kind, scores: &Scores, sittings: &[(&Sitting, &[Score])]) -> Uuid {
    let date = sittings
        .first()
        .filter(|_| scores.dated)
        .map(|(sitting, _)| sitting.date.to_string());
    let currency = scores.currency.as_ref().map_or("", |unit| unit.name());
    let mut text = format!(
        "{} {} {currency}",
        game.description().key,
        date.unwrap_or_default()
    );
    for (sitting, figures) in sittings {
        text.extend(["\n", scores.label(sitting)]);
        let named = figures.iter().filter(|score| score.thousandths != 0);
        for (player, figure) in BTreeMap::from_iter(named.map(|score| {
            (
                scores.players[score.player as usize].key(),
                score.thousandths,
            )
        })) {
            // Writing to a string cannot fail.
            write!(text, "\t{player}\t{figure}").unwrap_or(());
        }
    }
    digest(&text)
}

fn is_nothing(figures: &[Score]) -> bool {
    figures.iter().all(|score| score.thousandths == 0)
}

fn is_tricks(score: &Score) -> bool {
    score.thousandths >= 0 && i64::from(score.thousandths) % ONE == 0
}

fn unbalanced(sitting: &Sitting, figures: &[Score]) -> Option<Refusal> {
    let sum: i64 = figures
        .iter()
        .map(|score| i64::from(score.thousandths))
        .sum();
    let cause = || {
        format!(
            "The numbers of {} come to {}, and not to zero.",
            sitting.date,
            written(sum)
        )
    };
    let remedy = match figures.iter().all(is_tricks) {
        true => Remedy::SayDrivesOrScores,
        false => Remedy::MendRowOrNamePlayers,
    };
    (sum != 0).then(|| Code::BadFile.refuse(cause(), remedy))
}

pub fn rubbers(gains: &Gains, said: &Directions, faults: &mut Faults) -> Result<Arrivals> {
    let (scores, rules) = (gains.scores, said.rules_on(Rules::default())?);
    let scale = match (major_unit(scores), said.stake.or(None)) {
        (None, _) => Scale::of_points(said),
        (Some(one), Some(stake)) if stake.amount().unit == one.unit => Scale::of_money(&one, stake),
        (Some(one), _) => {
            let cause = format!(
                "Its numbers are {}, and a rubber is scored in points.",
                one.unit.name()
            );
            return Err(Code::BadFile.refuse(cause, Remedy::SayStakeOrTally));
        }
    };
    // Only where nobody is ever below zero can the losers have been left out.
    let has_only_winners = scores.players.len() == 4
        && gains
            .sittings()
            .all(|(_, figures)| figures.iter().all(|score| score.thousandths >= 0));
    let mut sheets = Arrivals::default();
    for (sitting, figures) in gains.sittings().filter(|(_, figures)| !is_nothing(figures)) {
        let sheet = result(scores, sitting, figures, has_only_winners).and_then(|(seats, net)| {
            let id = content(Kind::Rubber, scores, &[(sitting, figures)]);
            let mut sheet = Sheet::new(id, sitting.date, rules.clone(), seats)?;
            (sheet.status, sheet.stake) = (Status::Finished, scale.stake.clone());
            scores.notes.write(sitting.at, None, &mut sheet.margin);
            let net = i32::try_from(scale.points(net)?).unwrap_or(i32::MAX);
            let entry = rubber::Entry::Result {
                winner: Side::NorthSouth,
                net,
            };
            if let Game::Rubber(rubber) = &mut sheet.game {
                let played = Position::default().advance(&rubber.rules().laws, &entry, |_| {});
                played.map_err(|refusal| refusal.remedied(Remedy::SayRulesOrTally))?;
                rubber.entries.push(entry);
            }
            Ok(sheet)
        });
        match sheet {
            Ok(sheet) => sheets.push(sheet, scores.known_by(), scores.label(sitting))?,
            Err(fault) => faults.add(sitting.at as usize, &fault),
        }
    }
    Ok(sheets)
}

/// The seats, with the winners North and South, and what one of them won. Partners sit in the order
/// of their names, so that the order of the columns does not matter.
fn result(
    scores: &Scores,
    sitting: &Sitting,
    figures: &[Score],
    has_only_winners: bool,
) -> Result<(Vec<Name>, Score)> {
    let won = Vec::from_iter(figures.iter().filter(|score| score.thousandths > 0));
    let mut lost = Vec::from_iter(
        figures
            .iter()
            .filter(|score| score.thousandths < 0)
            .copied(),
    );
    if let (true, [winner, ..]) = (has_only_winners, &won[..]) {
        let others = (0..4).filter(|player| won.iter().all(|score| score.player != *player));
        lost.extend(others.map(|player| Score {
            player,
            thousandths: -winner.thousandths,
        }));
    }
    let pair = |one: &Score, other: &Score| {
        let mut names = [one, other].map(|score| scores.players[score.player as usize].clone());
        names.sort();
        names
    };
    match (&won[..], &lost[..]) {
        ([a, b], [c, d])
            if [b.thousandths, -c.thousandths, -d.thousandths] == [a.thousandths; 3] =>
        {
            let ([north, south], [east, west]) = (pair(a, b), pair(c, d));
            Ok((vec![north, east, south, west], **a))
        }
        _ => Err(unbalanced(sitting, figures)
            .filter(|_| !has_only_winners)
            .unwrap_or_else(|| {
                let cause = format!(
                    "The numbers of {} are not one rubber's result, in which two win what the \
                     other two lose.",
                    sitting.date
                );
                Code::BadFile.refuse(cause, Remedy::SayRulesOrTally)
            })),
    }
}

pub fn tallies(gains: &Gains, said: &Directions, faults: &mut Faults) -> Result<Arrivals> {
    let (scores, rules) = (
        gains.scores,
        said.rules_on(Rules::Tally(tally::Rules::default()))?,
    );
    let has_fractions = scores
        .figures
        .iter()
        .any(|score| i64::from(score.thousandths) % ONE != 0);
    let by_stake = said
        .stake
        .or(None)
        .filter(|_| has_fractions)
        .map(|stake| stake.amount().clone());
    let scale = match major_unit(scores).or(by_stake) {
        Some(one) => Scale::of_money(&one, Stake::new(Amount::new(1, &one.unit))?),
        None => Scale::of_points(said),
    };
    let mut sheets = Arrivals::default();
    for evening in gains
        .evenings()
        .filter(|evening| !evening.iter().all(|(_, figures)| is_nothing(figures)))
    {
        let (first, before) = (evening[0].0, faults.count());
        let name = |score: &Score| &scores.players[score.player as usize];
        let players = BTreeSet::from_iter(
            evening
                .iter()
                .flat_map(|(_, figures)| figures.iter().map(name)),
        );
        let players = Vec::from_iter(players.into_iter().cloned());
        let mut game = tally::Tally::blank(tally::Rules::default());
        if let Rules::Tally(rules) = rules {
            game.rules = rules;
        }
        let mut margin = Margin::default();
        for (sitting, figures) in evening.iter().filter(|(_, figures)| !is_nothing(figures)) {
            let named = figures.iter().filter(|score| score.thousandths != 0);
            let points = named.map(|score| {
                Ok((
                    players.partition_point(|player| player < name(score)),
                    scale.points(*score)?,
                ))
            });
            match points
                .collect::<Result<_>>()
                .map(|points| tally::Entry { points })
            {
                Ok(entry) if game.check(&entry).is_ok() => {
                    game.entries.push(entry);
                    let number = Some(game.entries.len());
                    scores.notes.write(sitting.at, number, &mut margin);
                }
                Ok(_) => unbalanced(sitting, figures)
                    .iter()
                    .for_each(|fault| faults.add(sitting.at as usize, fault)),
                Err(fault) => faults.add(sitting.at as usize, &fault),
            }
            // One more is enough for it to be refused.
            game.entries.truncate(Sheet::MOST_ENTRIES + 1);
        }
        let sheet = Sheet::new(
            content(Kind::Tally, scores, &evening),
            first.date,
            rules.clone(),
            players,
        )
        .and_then(|blank| {
            let sheet = Sheet {
                status: Status::Finished,
                stake: scale.stake.clone(),
                game: Game::Tally(game),
                margin,
                ..blank
            };
            sheet.check().map(|()| sheet)
        });
        match sheet {
            Ok(sheet) => sheets.push(sheet, scores.known_by(), "")?,
            Err(fault) if faults.count() == before => faults.add(first.at as usize, &fault),
            Err(_) => {}
        }
    }
    Ok(sheets)
}

/// A date's one row is the cards, two are their halves, and more are the deals.
pub fn drives(gains: &Gains, said: &Directions, faults: &mut Faults) -> Result<Arrivals> {
    let scores = gains.scores;
    if scores.currency.is_some()
        || !gains
            .sittings()
            .all(|(_, figures)| figures.iter().all(is_tricks))
    {
        let cause = "A drive's numbers are tricks, and these are not all whole and above zero.";
        return Err(Code::BadFile.refuse(cause, "Take it in as rubbers or as a tally."));
    }
    let mut sheets = Arrivals::default();
    for evening in gains.evenings() {
        let mut cards: BTreeMap<u32, Card> = BTreeMap::new();
        for (index, (_, figures)) in evening.iter().enumerate() {
            for score in *figures {
                let card = cards
                    .entry(score.player)
                    .or_insert_with(|| Card::new(scores.players[score.player as usize].clone()));
                let tricks = (i64::from(score.thousandths) / ONE) as u32;
                match evening.len() {
                    1 => card.whole = Some(tricks),
                    2 => card.halves[index] = Some(tricks),
                    _ => {
                        card.whole = Some(card.whole.unwrap_or(0).saturating_add(tricks));
                        *card.deals.get_or_insert(0) += 1;
                    }
                }
            }
        }
        let (first, cards) = (evening[0].0, Vec::from_iter(cards.into_values()));
        // Any numbers above zero could be cards, so unasked they must make a real drive's tricks.
        if said.game().is_none() && drive::exact_deals(&cards).is_none_or(|deals| deals < 8) {
            return Err(Code::BadFile.refuse(
                "Its numbers do not make a drive's tricks.",
                "Check the file.",
            ));
        }
        match drive::of_cards(first.date, scores.dated, cards, said) {
            Ok(mut sheet) => {
                for (sitting, _) in &evening {
                    scores.notes.write(sitting.at, None, &mut sheet.margin);
                }
                sheets.push(sheet, scores.known_by(), "")?;
            }
            Err(fault) => faults.add(
                first.at as usize,
                &fault.within(format!("The drive of {}", first.date)),
            ),
        }
    }
    Ok(sheets)
}
