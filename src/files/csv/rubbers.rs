//! Gathering rows into rubbers.

use std::fmt::Write;
use std::rc::Rc;

use chrono::NaiveDate;
use foldhash::HashMap;
use uuid::Uuid;

use super::cells::{Line, Terms};
use crate::games::rubber::{self, Entry, Position};
use crate::games::{Game, Note, Rules, Sheet, Status};
use crate::refusal::{Code, Result};
use crate::scorebook::{Arrival, KnownBy};
use crate::table::{Name, Text, fold};

/// The namespace of the ids that are made from a rubber's content.
const BY_CONTENT: Uuid = Uuid::from_u128(0x6d1f_5c0e_9a47_4b53_8c21_7f3e_b864_1864);

struct Gathered {
    sheet: Sheet,
    terms: Rc<Terms>,
    has_id: bool,
    position: Position,
}

#[derive(Default)]
pub struct Rubbers {
    all: Vec<Gathered>,
    by_id: HashMap<Uuid, usize>,
    by_label: HashMap<(NaiveDate, String), usize>,
    /// Where the row above went.
    last: Option<usize>,
}

impl Rubbers {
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
        } = &mut self.all[index];
        if !Rc::ptr_eq(terms, &line.terms) && *terms != line.terms {
            return Err(Code::BadFile.refuse(
                "The date, players, rules or stake change in the middle of a rubber.",
                "Make them agree, or give this row another number in a column `rubber`.",
            ));
        }
        sheet.status = line.status.unwrap_or(sheet.status);
        write_in_margin(sheet, &line)?;
        if let (Some(entry), Game::Rubber(rubber)) = (line.entry, &mut sheet.game) {
            if let Err(refusal) = position.advance(&terms.rules.laws, &entry, |_| {}) {
                // The row's notes have no entry to stand on.
                let entries = rubber.entries.len();
                sheet
                    .margin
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
        if sheet.game.entry_count() > Sheet::MOST_ENTRIES || !sheet.margin.notes.is_empty() {
            sheet.check()
        } else {
            Ok(())
        }
    }

    /// The rubber that a row goes on with.
    fn find(&self, line: &Line) -> Option<usize> {
        let terms = &line.terms;
        let last = self.last.map(|index| &self.all[index]);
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
                .get(&(terms.date, terms.label.clone()))
                .copied()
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
            sheet.dealer = Name::stored(line.dealer)
                .and_then(|dealer| sheet.seat_of(&dealer))
                .or_else(|refusal| by_compass.ok_or(refusal))?;
        }
        let index = self.all.len();
        self.by_id.extend(line.id.map(|id| (id, index)));
        self.by_label
            .insert((terms.date, terms.label.clone()), index);
        self.all.push(Gathered {
            sheet,
            terms: terms.clone(),
            has_id: line.id.is_some(),
            position: Position::default(),
        });
        Ok(index)
    }

    pub fn finish(self) -> Vec<Arrival> {
        // Two rubbers can be alike in everything, so each is also known by how many such came
        // before.
        let mut alike: HashMap<Uuid, u32> = HashMap::default();
        let mut described = HashMap::default();
        let mut arrivals = Vec::with_capacity(self.all.len());
        for Gathered {
            mut sheet,
            terms,
            has_id,
            ..
        } in self.all
        {
            sheet.status = sheet.fitting_status(false);
            if has_id {
                arrivals.push(Arrival {
                    sheet,
                    known_by: KnownBy::Id,
                });
                continue;
            }
            let rules = described
                .entry(terms.rules)
                .or_insert_with(|| settings(terms.rules));
            let content = Uuid::new_v5(&BY_CONTENT, content(&sheet, &terms, rules).as_bytes());
            let nth = alike.entry(content).or_default();
            *nth += 1;
            sheet.id = Uuid::new_v5(&content, &nth.to_be_bytes());
            if terms.dated && !terms.label.is_empty() {
                sheet.id = KnownBy::placed(place(&terms), sheet.id);
            }
            arrivals.push(Arrival {
                sheet,
                known_by: KnownBy::Content { dated: terms.dated },
            });
        }
        arrivals
    }
}

/// Takes a row's title and notes, before its entry is put on the sheet.
fn write_in_margin(sheet: &mut Sheet, line: &Line) -> Result<()> {
    if let Some(title) = Text::unless_blank(line.title)? {
        sheet.margin.title = Some(title);
    }
    let number = line.entry.as_ref().map(|_| sheet.game.entry_count() + 1);
    for (entry, cell) in [(None, line.sheet_notes), (number, line.deal_notes)] {
        for text in cell.split(['\n', '\r']) {
            if let Some(text) = Text::unless_blank(text)? {
                sheet.margin.add_note(Note { entry, text });
            }
        }
    }
    Ok(())
}

/// A rubber's date, number and seats. Scorebooks hold ids made from this, so it must never change.
fn place(terms: &Terms) -> Uuid {
    let seats: String = terms
        .players
        .iter()
        .flat_map(|player| ["\n", player.key()])
        .collect();
    let text = format!("{}\n{}{seats}", terms.date, terms.label);
    Uuid::new_v5(&BY_CONTENT, text.as_bytes())
}

/// The settings that differ from `short`, so that one added later changes no id.
fn settings(rules: rubber::Terms) -> String {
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
fn content(sheet: &Sheet, terms: &Terms, rules: &str) -> String {
    let date = if terms.dated {
        terms.date.to_string()
    } else {
        String::new()
    };
    let stake = terms
        .stake
        .as_ref()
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
