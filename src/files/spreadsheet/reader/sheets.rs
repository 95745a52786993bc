//! Making rubbers, tallies or drives of each player's numbers.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use uuid::Uuid;

use super::drive::{self, Card};
use super::gains::Gains;
use super::misfit::{Distance, Misfit};
use super::numbers;
use super::scores::{Score, Scores, Sitting};
use crate::files::faults::LineFaults;
use crate::files::spreadsheet::directions::Directions;
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::ScoreTable;
use crate::files::spreadsheet::values::figure::{ONE, written};
use crate::games::rubber::{self, Position};
use crate::games::{Annotations, Game, Kind, Rules, Scoring, Sheet, Status, tally};
use crate::money::{Amount, Stake};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{NextAction, Remedy};
use crate::scorebook::{FileContents, IncomingSheets, digest};
use crate::table::{Name, Side};
use crate::words::{excerpt, some_of};

const MOST_NAMED: usize = 12;
/// Fewer deals than this are no drive.
const FEWEST_DEALS: u32 = 8;

pub fn read(table: ScoreTable) -> Result<FileContents, Misfit> {
    let scores = numbers::read(table)?;
    let (gains, mut faults) = (Gains::new(&scores), LineFaults::default());
    let mut sheets = match table.layout.game {
        Kind::Rubber => rubbers(&gains, table.said, &mut faults),
        Kind::Drive => drives(&gains, table.said, &mut faults),
        _ => tallies(&gains, table.said, &mut faults),
    }?;
    let wrong_rows = faults.count();
    gains.check_totals(&mut faults);
    let wrong_totals = faults.count() - wrong_rows;
    let defies_most_totals = wrong_totals > 1 && 2 * wrong_totals > scores.totals.len();
    let distance = Distance {
        is_impossible: false,
        defies_most_totals,
        wrong_rows,
        wrong_totals,
    };
    faults
        .finish("row")
        .map_err(|refusal| Misfit { distance, refusal })?;
    sheets.give_ids();

    let notes = Vec::from_iter(opening_note(&scores).into_iter().chain(zeros_note(&gains)));
    let notes_column = table
        .layout
        .columns
        .place(ColumnRole::Note)
        .filter(|_| scores.notes.are_given_up());
    let unread =
        Vec::from_iter(notes_column.map(|column| excerpt(table.layout.columns.heading(column))));
    Ok(FileContents {
        sheets,
        notes,
        unread,
        ..FileContents::default()
    })
}

/// Whether each evening's numbers add up to a real drive's tricks. Any numbers above zero could be
/// cards, so this is required unless the user says that they are.
pub fn are_real_cards(table: ScoreTable) -> bool {
    numbers::read(table).is_ok_and(|scores| {
        let gains = Gains::new(&scores);
        let is_real =
            |cards: Vec<Card>| cards.len() >= 4 && drive::exact_deals(&cards) >= Some(FEWEST_DEALS);
        gains
            .sheets()
            .map(|evening| cards(&scores, evening))
            .all(is_real)
    })
}

fn opening_note(scores: &Scores) -> Option<String> {
    let some = scores.opening.iter().filter(|score| score.thousandths != 0);
    let each = Vec::from_iter(some.map(|score| {
        format!(
            "{} {}",
            scores.players[score.player],
            written(score.thousandths.into())
        )
    }));
    (!each.is_empty()).then(|| {
        format!(
            "What was brought forward is not counted: {}. Import the older scores too, or record \
             what is still owed as debts.",
            some_of(each, MOST_NAMED)
        )
    })
}

fn zeros_note(gains: &Gains) -> Option<String> {
    let table = gains.scores.table;
    let named = |sitting: &Sitting| match table.layout.headings == Some(sitting.row) {
        true => sitting.date.to_string(),
        false => format!("row {}", table.grid.row(sitting.row).number()),
    };
    let zeros = Vec::from_iter(
        gains
            .sittings
            .iter()
            .filter(|sitting| sitting.is_nothing())
            .map(named),
    );
    (!zeros.is_empty() && table.layout.game != Kind::Drive).then(|| {
        format!(
            "Left out, since nobody won or lost anything: {}.",
            some_of(zeros, MOST_NAMED)
        )
    })
}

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
            _ => {
                Err(Code::BadFile
                    .refuse(format!("{figure} is finer than a point. It may be money, in a currency that is not shown."), Remedy::offering("If the numbers are money, give their currency", NextAction::Supply("unit", "GBP".into()))))
            }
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

/// The id of the sheet made from `sittings`. Scorebooks hold these ids, so this must never change.
fn content(game: Kind, scores: &Scores, sittings: &[Sitting]) -> Uuid {
    let date = sittings
        .first()
        .filter(|_| scores.table.is_dated())
        .map(|sitting| sitting.date.to_string());
    let currency = scores.currency.as_ref().map_or("", |unit| unit.name());
    let mut text = format!(
        "{} {} {currency}",
        game.description().key,
        date.unwrap_or_default()
    );
    for sitting in sittings {
        text.extend(["\n", &sitting.label]);
        let named = sitting
            .figures
            .iter()
            .filter(|score| score.thousandths != 0);
        for (player, figure) in BTreeMap::from_iter(
            named.map(|score| (scores.players[score.player].key(), score.thousandths)),
        ) {
            // Writing to a string cannot fail.
            write!(text, "\t{player}\t{figure}").unwrap_or(());
        }
    }
    digest(&text)
}

fn is_tricks(score: &Score) -> bool {
    score.thousandths >= 0 && i64::from(score.thousandths) % ONE == 0
}

/// The start of a message, such as "The numbers of 2025-01-09".
fn numbers_of(scores: &Scores, sitting: &Sitting) -> String {
    match scores.table.is_dated() {
        true => format!("The numbers of {}", sitting.date),
        false => "The numbers".into(),
    }
}

fn unbalanced(scores: &Scores, sitting: &Sitting) -> Option<Refusal> {
    let cause = format!(
        "{} come to {}, and not to zero.",
        numbers_of(scores, sitting),
        written(sitting.sum())
    );
    let advice = if sitting.figures.iter().all(is_tricks) {
        "Give the losers' numbers a minus sign."
    } else {
        "Correct the row."
    };
    (sitting.sum() != 0).then(|| Code::BadFile.refuse(cause, advice))
}

fn rubbers(gains: &Gains, said: &Directions, faults: &mut LineFaults) -> Result<IncomingSheets> {
    let (scores, rules) = (gains.scores, said.rules_on(Rules::default())?);
    let scale = match (major_unit(scores), said.stake.or(None)) {
        (None, _) => Scale::of_points(said),
        (Some(one), Some(stake)) if stake.amount().unit == one.unit => Scale::of_money(&one, stake),
        (Some(one), _) => {
            let cause = format!(
                "Its numbers are {}, and a rubber is scored in points, so it needs its stake.",
                one.unit.name()
            );
            return Err(Code::BadFile.refuse(
                cause,
                Remedy::offering("Give the stake", NextAction::Supply("stake", "10p".into())),
            ));
        }
    };
    // Only where nobody is ever below zero can the losers have been left out.
    let has_only_winners = scores.players.len() == 4
        && gains
            .sittings
            .iter()
            .flat_map(|sitting| &sitting.figures)
            .all(|score| score.thousandths >= 0);
    let mut sheets = IncomingSheets::default();
    for sitting in gains
        .sittings
        .iter()
        .filter(|sitting| !sitting.is_nothing())
    {
        let sheet = result(scores, sitting, has_only_winners).and_then(|(seats, net)| {
            let id = content(Kind::Rubber, scores, std::slice::from_ref(sitting));
            let mut sheet = Sheet::new(id, sitting.date, rules.clone(), seats)?;
            (sheet.status, sheet.stake) = (Status::Finished, scale.stake.clone());
            scores
                .notes
                .write(sitting.row, None, &mut sheet.annotations);
            let net = i32::try_from(scale.points(net)?).unwrap_or(i32::MAX);
            let entry = rubber::Entry::Result {
                winner: Side::NorthSouth,
                net,
            };
            if let Game::Rubber(rubber) = &mut sheet.game {
                let played = Position::default().advance(rubber.rules(), &entry, |_| {});
                played.map_err(|refusal| {
                    refusal.remedied(Remedy::offering(
                        "Correct the row, or give the rules",
                        NextAction::supply("rules"),
                    ))
                })?;
                rubber.entries.push(entry);
            }
            Ok(sheet)
        });
        match sheet {
            Ok(sheet) => sheets.push(sheet, scores.table.known_by(), &sitting.label)?,
            Err(fault) => scores.table.add_fault(faults, sitting.row, &fault),
        }
    }
    Ok(sheets)
}

/// The seats, with the winners North and South, and what one of them won. Partners sit in the order
/// of their names, so that the order of the columns does not matter.
fn result(
    scores: &Scores,
    sitting: &Sitting,
    has_only_winners: bool,
) -> Result<(Vec<Name>, Score)> {
    let figures = &sitting.figures;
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
        let mut names = [one, other].map(|score| scores.players[score.player].clone());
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
        _ => Err(unbalanced(scores, sitting)
            .filter(|_| !has_only_winners)
            .unwrap_or_else(|| {
                let cause = format!(
                    "{} are not one rubber's result, in which two win what the other two lose.",
                    numbers_of(scores, sitting)
                );
                Code::BadFile.refuse(cause, "Correct the row.")
            })),
    }
}

fn tallies(gains: &Gains, said: &Directions, faults: &mut LineFaults) -> Result<IncomingSheets> {
    let (scores, rules) = (
        gains.scores,
        said.rules_on(Rules::Tally(tally::Rules::default()))?,
    );
    let mut figures = scores.sittings.iter().flat_map(|sitting| &sitting.figures);
    let has_fractions =
        said.unit.is_none() && figures.any(|score| i64::from(score.thousandths) % ONE != 0);
    let by_stake = said
        .stake
        .or(None)
        .filter(|_| has_fractions)
        .map(|stake| stake.amount().clone());
    let scale = match major_unit(scores).or(by_stake) {
        Some(one) => Scale::of_money(&one, Stake::new(Amount::new(1, &one.unit))?),
        None => Scale::of_points(said),
    };
    let mut sheets = IncomingSheets::default();
    for evening in gains
        .sheets()
        .filter(|evening| !evening.iter().all(Sitting::is_nothing))
    {
        let (first, before) = (&evening[0], faults.count());
        let name = |score: &Score| &scores.players[score.player];
        let players = BTreeSet::from_iter(
            evening
                .iter()
                .flat_map(|sitting| sitting.figures.iter().map(name)),
        );
        let players = Vec::from_iter(players.into_iter().cloned());
        let mut game = tally::Tally::blank(tally::Rules::default());
        if let Rules::Tally(rules) = rules {
            // Rows past a target would not count, and columns do not say who sat where.
            if rules.target().is_some() || rules.partners {
                let cause =
                    "A tally that comes from a spreadsheet has no target, and no partnerships.";
                return Err(Code::BadRules.refuse(cause, "Leave that setting out."));
            }
            game.rules = rules;
        }
        let mut annotations = Annotations::default();
        for sitting in evening.iter().filter(|sitting| !sitting.is_nothing()) {
            let named = sitting
                .figures
                .iter()
                .filter(|score| score.thousandths != 0);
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
                    scores.notes.write(sitting.row, number, &mut annotations);
                }
                Ok(_) => unbalanced(scores, sitting)
                    .iter()
                    .for_each(|fault| scores.table.add_fault(faults, sitting.row, fault)),
                Err(fault) => scores.table.add_fault(faults, sitting.row, &fault),
            }
            // One entry over the limit is enough for the sheet to be refused.
            game.entries.truncate(Sheet::MOST_ENTRIES + 1);
        }
        let sheet = Sheet::new(
            content(Kind::Tally, scores, evening),
            first.date,
            rules.clone(),
            players,
        )
        .and_then(|blank| {
            let sheet = Sheet {
                status: Status::Finished,
                stake: scale.stake.clone(),
                game: Game::Tally(game),
                annotations,
                ..blank
            };
            sheet.check().map(|()| sheet)
        });
        match sheet {
            Ok(sheet) => sheets.push(sheet, scores.table.known_by(), "")?,
            Err(fault) if faults.count() == before => {
                scores.table.add_fault(faults, first.row, &fault)
            }
            Err(_) => {}
        }
    }
    Ok(sheets)
}

/// An evening's cards. One sitting gives their totals, two their halves, and more their deals.
fn cards(scores: &Scores, evening: &[Sitting]) -> Vec<Card> {
    let mut cards: BTreeMap<usize, Card> = BTreeMap::new();
    for (index, sitting) in evening.iter().enumerate() {
        for score in &sitting.figures {
            let card = cards
                .entry(score.player)
                .or_insert_with(|| Card::new(scores.players[score.player].clone()));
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
    cards.into_values().collect()
}

fn drives(gains: &Gains, said: &Directions, faults: &mut LineFaults) -> Result<IncomingSheets> {
    let (scores, table) = (gains.scores, gains.scores.table);
    if scores.currency.is_some()
        || !gains
            .sittings
            .iter()
            .flat_map(|sitting| &sitting.figures)
            .all(is_tricks)
    {
        let cause = "A drive's numbers are tricks, and these are not all whole and above zero.";
        return Err(Code::BadFile.refuse(cause, "Take it in as rubbers or as a tally."));
    }
    let mut sheets = IncomingSheets::default();
    for evening in gains.sheets() {
        let first = &evening[0];
        match drive::of_cards(first.date, table.is_dated(), cards(scores, evening), said) {
            Ok(mut sheet) => {
                for sitting in evening {
                    scores
                        .notes
                        .write(sitting.row, None, &mut sheet.annotations);
                }
                sheets.push(sheet, table.known_by(), "")?;
            }
            Err(fault) => table.add_fault(
                faults,
                first.row,
                &fault.within(format!("The drive of {}", first.date)),
            ),
        }
    }
    Ok(sheets)
}
