//! Making a drive's sheet from its cards, or from its tables' results.

use std::collections::BTreeMap;
use std::fmt::Write;

use chrono::NaiveDate;
use uuid::Uuid;

use crate::files::faults::LineFaults;
use crate::files::spreadsheet::directions::Directions;
use crate::files::spreadsheet::table::ScoreTable;
use crate::games::drive::{self, Count, Drive, Entry, Half, Movement, Part, Round, Trumps};
use crate::games::{Arrangement, Game, Kind, Rules, Sheet, Status};
use crate::refusal::{Code, Result};
use crate::scorebook::{FileContents, digest};
use crate::table::{Name, Side, Suit, Tricks, fold};
use crate::words::joined;

/// A file's drives. Each date has the index of its first row, and what `sheet_of` makes a sheet of.
pub fn contents<T>(
    table: ScoreTable,
    note: String,
    drives: BTreeMap<NaiveDate, (usize, T)>,
    mut faults: LineFaults,
    sheet_of: impl Fn(NaiveDate, T) -> Result<Sheet>,
) -> Result<FileContents> {
    let mut contents = FileContents {
        notes: vec![note],
        ..FileContents::default()
    };
    let are_rows_sound = faults.count() == 0;
    for (date, (row, read)) in drives.into_iter().filter(|_| are_rows_sound) {
        match sheet_of(date, read) {
            Ok(sheet) => contents.sheets.push(sheet, table.known_by(), "")?,
            Err(fault) => {
                let fault = fault.within(format!("The drive of {date}"));
                table.add_fault(&mut faults, row, &fault);
            }
        }
    }
    faults.finish("row")?;
    contents.sheets.give_ids();
    Ok(contents)
}

pub struct Card {
    pub player: Name,
    pub class: String,
    pub halves: [Option<u32>; 2],
    pub whole: Option<u32>,
    /// How many deals the player played, if the file says.
    pub deals: Option<u32>,
}

impl Card {
    pub fn new(player: Name) -> Self {
        Self {
            player,
            class: String::new(),
            halves: [None; 2],
            whole: None,
            deals: None,
        }
    }

    /// The card's tricks in all. `None` if a half is missing.
    fn total(&self) -> Option<u32> {
        match self.halves {
            [None, None] => self.whole,
            [first, second] => Some(first?.saturating_add(second?)),
        }
    }

    fn entries(&self, player: usize, rules: &drive::Rules) -> Vec<Entry> {
        let entry = |part: Part, tricks: u32, deals: Option<u32>| {
            let count = Count {
                tricks,
                deals: deals.unwrap_or(part.deals(rules)),
            };
            Entry::of_card(player, part, count, rules)
        };
        let is_short = self
            .deals
            .is_some_and(|deals| deals < Part::Whole.deals(rules));
        match (self.halves, self.total()) {
            ([Some(first), Some(second)], _) if !is_short => vec![Entry::Halves {
                player,
                first,
                second,
                deals: None,
            }],
            (_, Some(total)) => vec![entry(Part::Whole, total, self.deals)],
            (halves, None) => {
                let half = |(half, tricks): (Half, Option<u32>)| {
                    entry(
                        Part::Half(half),
                        tricks.unwrap_or(0),
                        tricks.is_none().then_some(0),
                    )
                };
                Half::BOTH.into_iter().zip(halves).map(half).collect()
            }
        }
    }
}

/// The deals that the cards would make at 6½ tricks each.
fn deals_of(cards: &[Card]) -> f64 {
    let totals = Vec::from_iter(cards.iter().filter_map(Card::total).map(f64::from));
    totals.iter().sum::<f64>() / (6.5 * totals.len() as f64)
}

pub fn exact_deals(cards: &[Card]) -> Option<u32> {
    let deals = deals_of(cards);
    (deals.fract() == 0.0).then_some(deals as u32)
}

/// The rules that were given, on top of what the file shows.
fn rules(said: &Directions, shown: &[(&str, String)]) -> Result<drive::Rules> {
    if said.game().is_some_and(|game| game != Kind::Drive) {
        return Err(Code::BadFile.refuse(
            "It is a drive, and cannot come in as another game.",
            "Take it in as drives.",
        ));
    }
    if said.stake.or(None).is_some() {
        return Err(Code::BadAmount.refuse(
            "A drive is played for prizes, and has no stake.",
            "Leave the stake out.",
        ));
    }
    let mut rules = said
        .rules
        .base
        .clone()
        .unwrap_or(Rules::Drive(drive::Rules::default()));
    for (key, value) in shown {
        rules = rules.with(key, value)?;
    }
    for setting in &said.rules.settings {
        rules = rules.with_pair(setting)?;
    }
    Ok(if let Rules::Drive(rules) = rules {
        rules
    } else {
        drive::Rules::default()
    })
}

fn check_players(players: usize) -> Result<()> {
    let advice = "Check that each of its rows has its date, or leave that drive out of the file.";
    Kind::Drive
        .check_players(players)
        .map_err(|refusal| refusal.remedied(advice))
}

pub fn of_cards(
    date: NaiveDate,
    dated: bool,
    mut cards: Vec<Card>,
    said: &Directions,
) -> Result<Sheet> {
    check_players(cards.len())?;
    cards.sort_by(|one, other| one.player.cmp(&other.player));
    let usual = rules(said, &[])?.deals() as f64;
    // Cards seldom add up exactly, and a few tricks astray must not change the number of deals.
    let near = Some(deals_of(&cards))
        .filter(|deals| (deals - usual).abs() > usual / 8.0)
        .unwrap_or(usual);
    let deals = cards
        .iter()
        .filter_map(|card| card.deals)
        .max()
        .or(exact_deals(&cards))
        .unwrap_or(near.round() as u32);
    let mut rules = rules(said, &[("deals", deals.clamp(2, 99).to_string())])?;
    rules.movement = Movement::Cards;
    let entries = cards
        .iter()
        .enumerate()
        .flat_map(|(seat, card)| card.entries(seat, &rules))
        .collect();

    let mut content = String::new();
    let mut classes: BTreeMap<String, (&str, Vec<Name>)> = BTreeMap::new();
    for card in &cards {
        let figures = [card.halves[0], card.halves[1], card.total(), card.deals]
            .map(|figure| joined(figure, ""));
        // Writing to a string cannot fail.
        write!(
            content,
            "\n{}\t{}\t{}",
            card.player.key(),
            fold(&card.class),
            figures.join(" ")
        )
        .unwrap_or(());
        if !card.class.is_empty() {
            classes
                .entry(fold(&card.class))
                .or_insert((&card.class, Vec::new()))
                .1
                .push(card.player.clone());
        }
    }
    let players = cards.iter().map(|card| card.player.clone()).collect();
    let mut sheet = sheet(
        id(date, dated, &content),
        date,
        players,
        Drive {
            rules,
            schedule: Default::default(),
            entries,
        },
    )?;
    for (name, members) in classes.into_values() {
        sheet.arrange(&Arrangement::class(name, members)?, None)?;
    }
    Ok(sheet)
}

/// One table's deal.
pub struct Deal {
    pub seats: [Name; 4],
    pub ns_tricks: Tricks,
    pub revokes: Vec<Side>,
    /// The inner `None` is no trumps.
    pub trumps: Option<Option<Suit>>,
}

pub fn of_rounds(
    date: NaiveDate,
    dated: bool,
    rounds: &[Vec<Deal>],
    said: &Directions,
) -> Result<Sheet> {
    // The first and last rounds that each player played.
    let mut spans: BTreeMap<&Name, [usize; 2]> = BTreeMap::new();
    for (index, round) in rounds.iter().enumerate() {
        for player in round.iter().flat_map(|deal| &deal.seats) {
            spans.entry(player).or_insert([index; 2])[1] = index;
        }
    }
    let players = Vec::from_iter(spans.keys().map(|player| (*player).clone()));
    check_players(players.len())?;
    let mut shown = vec![("deals", rounds.len().max(2).to_string())];
    if let Some(trumps) = rounds
        .iter()
        .map(|round| round.iter().find_map(|deal| deal.trumps))
        .collect::<Option<Vec<_>>>()
    {
        shown.push((
            "trumps",
            joined(trumps.into_iter().map(Trumps::letter), ","),
        ));
    }
    let mut drive = Drive {
        rules: rules(said, &shown)?,
        schedule: Default::default(),
        entries: Vec::new(),
    };
    if drive.rules.movement == Movement::Cards {
        drive.rules.movement = Movement::Rotation;
    }

    let mut content = String::new();
    for (index, round) in rounds.iter().enumerate() {
        let seat = |player: &Name| players.partition_point(|other| other < player);
        let tables = Vec::from_iter(round.iter().map(|deal| deal.seats.each_ref().map(seat)));
        // A player who misses a round between or next to those that they played is sitting out.
        let is_there = |[first, last]: &[usize; 2]| *first <= index + 1 && index <= last + 1;
        let there = spans
            .values()
            .enumerate()
            .filter(|(_, span)| is_there(span))
            .map(|(seat, _)| seat);
        let out = there
            .filter(|seat| !tables.as_flattened().contains(seat))
            .collect();
        drive.schedule.rounds.push(Round { tables, out });
        for (
            Deal {
                seats,
                ns_tricks,
                revokes,
                ..
            },
            table,
        ) in round.iter().zip(1..)
        {
            let seats = joined(seats.iter().map(Name::key), "\t");
            write!(
                content,
                "\n{index}\t{seats}\t{ns_tricks} {}",
                joined(revokes, " ")
            )
            .unwrap_or(());
            drive.entries.push(Entry::Deal {
                round: index + 1,
                table,
                ns_tricks: *ns_tricks,
                revokes: revokes.clone(),
            });
        }
    }
    // A drive that broke off still needs seats for the rounds that were not played.
    if let Some(last) = drive.schedule.rounds.last().cloned() {
        drive
            .schedule
            .rounds
            .resize(drive.rules.deals().max(rounds.len()), last);
    }
    sheet(id(date, dated, &content), date, players, drive)
}

/// Scorebooks hold ids made by this function, so neither it nor `content` may ever change.
fn id(date: NaiveDate, dated: bool, content: &str) -> Uuid {
    digest(&format!(
        "drive {}{content}",
        joined(dated.then_some(date), "")
    ))
}

fn sheet(id: Uuid, date: NaiveDate, players: Vec<Name>, drive: Drive) -> Result<Sheet> {
    // With cards, no schedule is drawn.
    let mut undrawn = drive.rules.clone();
    undrawn.movement = Movement::Cards;
    let mut sheet = Sheet::new(id, date, Rules::Drive(undrawn), players)?;
    sheet.game = Game::Drive(drive);
    sheet.check()?;
    if let Some((index, misfit)) = sheet.outcome().misfits.into_iter().next() {
        let hint = "Correct it, or give the drive's number of deals among its settings.";
        return Err(misfit
            .within(format!("`{}`", sheet.entry_text(index)))
            .remedied(hint));
    }
    sheet.status = Status::Unfinished;
    sheet.status = sheet.fitting_status(false);
    Ok(sheet)
}
