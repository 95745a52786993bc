//! A file's sheets, packed. A row of twenty bytes is a sheet of several hundred, so each is put
//! together only while it is looked at.

use std::collections::BTreeSet;
use std::ops::Range;

use chrono::NaiveDate;
use foldhash::HashMap;
use uuid::Uuid;

use super::ids;
use crate::games::{Annotations, Game, ParsedEntries, Rules, Sheet, Status};
use crate::money::Stake;
use crate::refusal::{Code, Refusal, Result};
use crate::table::Name;

/// The most distinct texts that are remembered for sharing. Beyond that, entries and labels are too
/// various to be worth looking up.
const MOST_SHARED: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownBy {
    /// The file gave the sheet's id.
    Id,
    /// The sheet's id was made from what the file says of it, which may lack a date.
    Content { dated: bool },
}

#[derive(Debug)]
pub struct IncomingSheet {
    pub id: Uuid,
    pub date: NaiveDate,
    pub known_by: KnownBy,
    label: Range<u32>,
    pattern: u32,
    seats: Range<u32>,
    entries: Range<u32>,
}

/// What many sheets have in common.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Pattern {
    rules: Rules,
    schedule: Option<String>,
    stake: Option<Stake>,
    status: Status,
    dealer: usize,
}

#[derive(Debug, Default)]
pub struct IncomingSheets {
    all: Vec<IncomingSheet>,
    patterns: Interner<Pattern>,
    names: Interner<Name>,
    seats: Vec<u32>,
    /// Each entry's JSON, as a range of `text`. Labels are stored in the same way.
    entries: Vec<Range<u32>>,
    text: String,
    shared: HashMap<String, Range<u32>>,
    /// The waiting players and the annotations, by index, for the few sheets that have any.
    extras: HashMap<usize, (Vec<Name>, Annotations)>,
}

/// Stores each distinct value once, and gives it a number.
#[derive(Debug)]
struct Interner<T> {
    things: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self {
            things: Vec::new(),
            numbers: HashMap::default(),
        }
    }
}

impl<T: Clone + Eq + std::hash::Hash> Interner<T> {
    fn number(&mut self, thing: &T) -> u32 {
        if let Some(number) = self.numbers.get(thing) {
            return *number;
        }
        let number = self.things.len() as u32;
        self.things.push(thing.clone());
        self.numbers.insert(thing.clone(), number);
        number
    }
}

impl IncomingSheets {
    pub fn all(&self) -> &[IncomingSheet] {
        &self.all
    }

    /// Everybody who has a seat, in the order of their names.
    pub fn names(&self) -> BTreeSet<&Name> {
        self.names.things.iter().collect()
    }

    /// Whether no sheet seats both players.
    pub fn are_apart(&self, one: &Name, other: &Name) -> bool {
        let sits = |index: usize, name| self.players(index).any(|player| player == name);
        !(0..self.all.len()).any(|index| sits(index, one) && sits(index, other))
    }

    /// How many of the sheets seat a player.
    pub fn times_seated(&self, name: &Name) -> usize {
        let sits = |index: &usize| self.players(*index).any(|player| player == name);
        (0..self.all.len()).filter(sits).count()
    }

    /// The distinct stakes of the sheets.
    pub fn stakes(&self) -> Vec<&Stake> {
        let mut seen = foldhash::HashSet::default();
        let stakes = self
            .patterns
            .things
            .iter()
            .filter_map(|pattern| pattern.stake.as_ref());
        stakes.filter(|stake| seen.insert(*stake)).collect()
    }

    /// Adds a sheet. One that is known by its content has that content's digest for an id, until
    /// `give_ids` is called.
    pub fn push(&mut self, sheet: Sheet, known_by: KnownBy, label: &str) -> Result<()> {
        self.put(self.all.len(), sheet, known_by, label)
    }

    /// Stores a sheet in place of the one at `index`, or after the last.
    pub fn put(
        &mut self,
        index: usize,
        sheet: Sheet,
        known_by: KnownBy,
        label: &str,
    ) -> Result<()> {
        let pattern = Pattern {
            rules: sheet.game.rules(),
            schedule: sheet.game.schedule_json().map_err(unpackable)?,
            stake: sheet.stake,
            status: sheet.status,
            dealer: sheet.dealer,
        };
        let (seats, first_entry) = (self.seat(&sheet.players)?, end(self.entries.len())?);
        for entry in 0..sheet.game.entry_count() {
            let stretch = self.stretch(sheet.game.entry_json(entry).map_err(unpackable)?)?;
            self.entries.push(stretch);
        }
        if !sheet.waiting.is_empty() || sheet.annotations != Annotations::default() {
            self.extras
                .insert(index, (sheet.waiting, sheet.annotations));
        }
        let incoming_sheet = IncomingSheet {
            id: sheet.id,
            date: sheet.date,
            known_by,
            label: self.stretch(label.into())?,
            pattern: self.patterns.number(&pattern),
            seats,
            entries: first_entry..end(self.entries.len())?,
        };
        match self.all.get_mut(index) {
            Some(old) => *old = incoming_sheet,
            None => self.all.push(incoming_sheet),
        }
        Ok(())
    }

    /// Stores a sheet's seats, sharing those of the sheet before if they are the same.
    fn seat(&mut self, players: &[Name]) -> Result<Range<u32>> {
        let seats = Vec::from_iter(players.iter().map(|player| self.names.number(player)));
        if !self.seats.ends_with(&seats) {
            self.seats.extend(&seats);
        }
        Ok(end(self.seats.len() - seats.len())?..end(self.seats.len())?)
    }

    fn stretch(&mut self, text: String) -> Result<Range<u32>> {
        if let Some(stretch) = self.shared.get(&text) {
            return Ok(stretch.clone());
        }
        let start = end(self.text.len())?;
        self.text.push_str(&text);
        let stretch = start..end(self.text.len())?;
        if self.shared.len() < MOST_SHARED {
            self.shared.insert(text, stretch.clone());
        }
        Ok(stretch)
    }

    /// A sheet's number within its evening, if the file gives one.
    pub fn label(&self, index: usize) -> Option<&str> {
        Some(&self.text[wide(&self.all[index].label)]).filter(|label| !label.is_empty())
    }

    pub fn players(&self, index: usize) -> impl Iterator<Item = &Name> {
        let seats = &self.seats[wide(&self.all[index].seats)];
        seats.iter().map(|name| &self.names.things[*name as usize])
    }

    /// The JSON of each of a sheet's entries.
    pub fn entries(&self, index: usize) -> impl Iterator<Item = &str> {
        let stretches = &self.entries[wide(&self.all[index].entries)];
        stretches.iter().map(|stretch| &self.text[wide(stretch)])
    }

    pub fn sheet(&self, index: usize, parsed: &mut ParsedEntries) -> Result<Sheet> {
        let incoming_sheet = &self.all[index];
        let pattern = &self.patterns.things[incoming_sheet.pattern as usize];
        let mut game =
            Game::stored(pattern.rules.clone(), pattern.schedule.as_deref()).map_err(unpackable)?;
        for json in self.entries(index) {
            game.push_json(json, parsed).map_err(unpackable)?;
        }
        let (waiting, annotations) = self.extras.get(&index).cloned().unwrap_or_default();
        Ok(Sheet {
            number: 0,
            id: incoming_sheet.id,
            date: incoming_sheet.date,
            status: pattern.status,
            stake: pattern.stake.clone(),
            players: self.players(index).cloned().collect(),
            waiting,
            dealer: pattern.dealer,
            game,
            annotations,
        })
    }

    pub fn sheets(&self) -> impl Iterator<Item = Result<Sheet>> {
        let mut parsed = ParsedEntries::default();
        (0..self.all.len()).map(move |index| self.sheet(index, &mut parsed))
    }

    /// Gives ids to the sheets that are known by content. Two can be alike in everything, so each
    /// id also depends on how many such came before.
    pub fn give_ids(&mut self) {
        let is_by_content = |index: &u32| self.all[*index as usize].known_by != KnownBy::Id;
        let mut order = Vec::from_iter((0..self.all.len() as u32).filter(is_by_content));
        order.sort_unstable_by_key(|index| (self.all[*index as usize].id, *index));
        let (mut last, mut nth) = (None, 0);
        for index in order.into_iter().map(|index| index as usize) {
            let incoming_sheet = &self.all[index];
            nth = if last.replace(incoming_sheet.id) == Some(incoming_sheet.id) {
                nth + 1
            } else {
                1
            };
            let mut id = ids::nth_alike(incoming_sheet.id, nth);
            if let (Some(label), KnownBy::Content { dated: true }) =
                (self.label(index), incoming_sheet.known_by)
            {
                let seats = self.players(index).map(Name::key);
                id = ids::placed(ids::place(incoming_sheet.date, label, seats), id);
            }
            self.all[index].id = id;
        }
    }
}

fn end(length: usize) -> Result<u32> {
    u32::try_from(length).map_err(|_| {
        Code::TooLarge.refuse("It holds too much to come in at once.", "Split the file.")
    })
}

fn wide(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

fn unpackable(error: serde_json::Error) -> Refusal {
    Code::BadFile.refuse(
        format!("A sheet of it cannot be kept: {error}."),
        "Check the file.",
    )
}
