//! Gathering rows into rubbers.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::hash::BuildHasher;
use std::rc::Rc;

use chrono::NaiveDate;
use foldhash::HashMap;
use foldhash::quality::FixedState;
use uuid::Uuid;

use super::deals::{Line, Terms};
use crate::files::spreadsheet::layout::Columns;
use crate::files::spreadsheet::role::ColumnRole;
use crate::games::rubber::{self, Entry, Position};
use crate::games::{Game, Note, ParsedEntries, Rules, Sheet, Status};
use crate::refusal::{Code, Result};
use crate::scorebook::{IncomingSheets, KnownBy, digest};
use crate::table::{Name, Text, fold};

struct Gathered {
    sheet: Sheet,
    terms: Rc<Terms>,
    has_id: bool,
    position: Position,
}

pub struct Rubbers {
    /// A rubber is packed once the rows have gone on to another.
    packed: IncomingSheets,
    /// The unpacked rubbers, by index in `packed`: the latest, and any that the rows returned to.
    in_hand: BTreeMap<usize, Gathered>,
    begun: usize,
    by_id: HashMap<Uuid, usize>,
    /// Each rubber's index, by its date and the hash of its label.
    by_label: HashMap<(NaiveDate, u64), u32>,
    /// The index of the rubber that the row above went into.
    last: Option<usize>,
    /// Whether the file has columns of rules and of stakes. Rules or a stake given for the whole
    /// file are no part of an id.
    has_rules: bool,
    has_stakes: bool,
    described: HashMap<rubber::Rules, String>,
}

impl Rubbers {
    pub fn new(columns: &Columns) -> Self {
        Self {
            packed: IncomingSheets::default(),
            in_hand: BTreeMap::new(),
            begun: 0,
            by_id: HashMap::default(),
            by_label: HashMap::default(),
            last: None,
            has_rules: columns.has(ColumnRole::Rules),
            has_stakes: columns.has(ColumnRole::Stake),
            described: HashMap::default(),
        }
    }

    pub fn add(&mut self, line: Line) -> Result<()> {
        // A row with only a date or players sets them for the rows below.
        if line.entry.is_none() && line.id.is_none() && line.status.is_none() {
            return Ok(());
        }
        let index = match self.find(&line) {
            Some(index) => index,
            None => self.start(&line)?,
        };
        self.last = Some(index);
        let Gathered {
            sheet,
            terms,
            position,
            ..
        } = match self.in_hand.entry(index) {
            std::collections::btree_map::Entry::Occupied(held) => held.into_mut(),
            std::collections::btree_map::Entry::Vacant(place) => {
                place.insert(unpacked(&self.packed, index, line.terms.dated)?)
            }
        };
        if !Rc::ptr_eq(terms, &line.terms) && *terms != line.terms {
            return Err(Code::BadFile.refuse(
                "The date, players, rules or stake change in the middle of a rubber.",
                "Make them agree, or give this row another number in a column `rubber`.",
            ));
        }
        sheet.status = line.status.unwrap_or(sheet.status);
        add_annotations(sheet, &line)?;
        if let (Some(entry), Game::Rubber(rubber)) = (line.entry, &mut sheet.game) {
            if let Err(refusal) = position.advance(&terms.rules, &entry, |_| {}) {
                // The entry was refused, so the notes on it are dropped.
                let entries = rubber.entries.len();
                sheet
                    .annotations
                    .renumber(|number| (number <= entries).then_some(number));
                return Err(refusal.remedied(if position.winner().is_some() {
                    "Check the rows above and the rules, or give this row the next rubber's number."
                } else {
                    "Give the rubber's winners and what they gained, on a row of its own, and \
                     check the column `rules`."
                }));
            }
            rubber.entries.push(entry);
        }
        if sheet.game.entry_count() > Sheet::MOST_ENTRIES || !sheet.annotations.notes.is_empty() {
            sheet.check()
        } else {
            Ok(())
        }
    }

    /// The rubber that a row goes on with.
    fn find(&self, line: &Line) -> Option<usize> {
        let terms = &line.terms;
        let last = self.last.and_then(|index| self.in_hand.get(&index));
        if let Some(id) = line.id {
            self.by_id.get(&id).copied()
        } else if terms.label.is_empty() {
            let last = last?;
            let same_table = last.terms.date == terms.date && last.terms.players == terms.players;
            let is_result = matches!(line.entry, Some(Entry::Result { .. }));
            if same_table && last.position.winner().is_none() && !is_result {
                self.last
            } else {
                None
            }
        } else if last.is_some_and(|last| Rc::ptr_eq(&last.terms, terms)) {
            self.last
        } else {
            self.by_label
                .get(&label_key(terms))
                .map(|index| *index as usize)
        }
    }

    fn start(&mut self, line: &Line) -> Result<usize> {
        let terms = &line.terms;
        let mut sheet = Sheet::new(
            line.id.unwrap_or_default(),
            terms.date,
            Rules::Rubber(terms.rules),
            terms.players.clone(),
        )?;
        (sheet.status, sheet.stake) = (Status::Unfinished, terms.stake.clone());
        if !line.dealer.is_empty() {
            let word = fold(line.dealer);
            let by_compass = ["north", "east", "south", "west"]
                .iter()
                .position(|seat| word == *seat || word == seat[..1]);
            sheet.dealer = Name::new(line.dealer)
                .and_then(|dealer| sheet.seat_of(&dealer))
                .or_else(|refusal| by_compass.ok_or(refusal))?;
        }
        let index = self.begun;
        if let Some(before) = index.checked_sub(1) {
            self.pack(before)?;
        }
        self.begun += 1;
        self.by_id.extend(line.id.map(|id| (id, index)));
        if !terms.label.is_empty() {
            self.by_label.insert(label_key(terms), index as u32);
        }
        self.in_hand.insert(
            index,
            Gathered {
                sheet,
                terms: terms.clone(),
                has_id: line.id.is_some(),
                position: Position::default(),
            },
        );
        Ok(index)
    }

    fn pack(&mut self, index: usize) -> Result<()> {
        let Some(Gathered {
            mut sheet,
            terms,
            has_id,
            ..
        }) = self.in_hand.remove(&index)
        else {
            return Ok(());
        };
        sheet.status = sheet.fitting_status(false);
        if has_id {
            return self.packed.put(index, sheet, KnownBy::Id, &terms.label);
        }
        let rules = if self.has_rules {
            terms.rules
        } else {
            rubber::Rules::default()
        };
        let rules = self
            .described
            .entry(rules)
            .or_insert_with(|| settings(rules));
        sheet.id = digest(&content(&sheet, &terms, rules, self.has_stakes));
        self.packed.put(
            index,
            sheet,
            KnownBy::Content { dated: terms.dated },
            &terms.label,
        )
    }

    pub fn finish(mut self) -> Result<IncomingSheets> {
        while let Some(index) = self.in_hand.keys().next().copied() {
            self.pack(index)?;
        }
        self.packed.give_ids();
        Ok(self.packed)
    }
}

fn label_key(terms: &Terms) -> (NaiveDate, u64) {
    (terms.date, FixedState::default().hash_one(&terms.label))
}

fn unpacked(packed: &IncomingSheets, index: usize, dated: bool) -> Result<Gathered> {
    let (sheet, incoming_sheet) = (
        packed.sheet(index, &mut ParsedEntries::default())?,
        &packed.all()[index],
    );
    let (mut rules, mut position) = (rubber::Rules::default(), Position::default());
    if let Game::Rubber(rubber) = &sheet.game {
        rules = *rubber.rules();
        for entry in &rubber.entries {
            position.advance(&rules, entry, |_| {})?;
        }
    }
    let terms = Terms {
        date: sheet.date,
        dated,
        label: packed.label(index).unwrap_or_default().into(),
        players: sheet.players.clone(),
        rules,
        stake: sheet.stake.clone(),
    };
    Ok(Gathered {
        sheet,
        terms: Rc::new(terms),
        has_id: incoming_sheet.known_by == KnownBy::Id,
        position,
    })
}

/// Adds a row's title and notes to the sheet's annotations. Call it before adding the row's entry.
fn add_annotations(sheet: &mut Sheet, line: &Line) -> Result<()> {
    if let Some(title) = Text::unless_blank(line.title)? {
        sheet.annotations.title = Some(title);
    }
    let number = line.entry.as_ref().map(|_| sheet.game.entry_count() + 1);
    for (entry, cell) in [(None, line.sheet_notes), (number, line.deal_notes)] {
        for text in cell.split(['\n', '\r']) {
            if let Some(text) = Text::unless_blank(text)? {
                sheet.annotations.add_note(Note { entry, text });
            }
        }
    }
    Ok(())
}

/// The settings that differ from `short`, so that one added later changes no id.
fn settings(rules: rubber::Rules) -> String {
    let usual = Rules::default().values();
    let mut changed: Vec<String> = Rules::Rubber(rules)
        .values()
        .iter()
        .filter(|(key, value)| usual.get(*key) != Some(value))
        .map(|(key, value)| format!("{key}={value}"))
        .collect();
    changed.sort();
    changed.join(" ")
}

/// All that the file says of a rubber, however it spells it.
/// Scorebooks hold ids made from this, so it must never change.
fn content(sheet: &Sheet, terms: &Terms, rules: &str, has_stakes: bool) -> String {
    let date = if terms.dated {
        terms.date.to_string()
    } else {
        String::new()
    };
    let stake = terms
        .stake
        .as_ref()
        .filter(|_| has_stakes)
        .map(|stake| format!("{} {}", stake.amount().minor, stake.amount().unit.name()));
    let mut content = [
        date,
        terms.label.clone(),
        rules.into(),
        stake.unwrap_or_default(),
    ]
    .join("\n");
    content.extend(terms.players.iter().flat_map(|player| ["\n", player.key()]));
    if let Game::Rubber(rubber) = &sheet.game {
        // Writing to a string cannot fail.
        rubber
            .entries()
            .iter()
            .for_each(|entry| write!(content, "\n{entry}").unwrap_or(()));
    }
    content
}
