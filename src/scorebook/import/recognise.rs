//! Telling which of the scorebook's sheets, if any, a sheet in a spreadsheet is.

use chrono::NaiveDate;
use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use super::unmatched::{UnmatchedSheet, UnmatchedSheets};
use super::{FileContents, KnownBy, ids};
use crate::games::{Kind, Sheet, Status};
use crate::refusal::{Code, Result};
use crate::reports::Filter;
use crate::scorebook::error::DbError;
use crate::scorebook::{Scorebook, SheetOrder, Which};
use crate::table::Name;

pub enum Recognised {
    New,
    /// The scorebook has the sheet, and any difference is a correction made since.
    Had,
    /// The scorebook's version, to be compared.
    As(Box<Sheet>),
}

/// A game, its seats and, if the file has dates, its date.
type Occasion = (Kind, Vec<Name>, Option<NaiveDate>);

fn occasion(sheet: &Sheet, dated: bool) -> Occasion {
    (
        sheet.kind(),
        sheet.players.clone(),
        dated.then_some(sheet.date),
    )
}

pub struct Recogniser<'a> {
    book: &'a Scorebook,
    /// The number of each sheet, by its id and by every other that it has been known by.
    numbers: HashMap<Uuid, u32>,
    /// Sheet numbers by `ids::place`, for the sheets that no row of this file matches exactly.
    places: HashMap<u64, u32>,
    /// The ids of the sheets that have gone to another group, which no file brings back.
    moved_away: HashSet<Uuid>,
    /// The sheets that one without an id might be.
    candidates: HashMap<Occasion, Vec<Sheet>>,
    /// The sheets that the file has by their ids.
    claimed: HashSet<u32>,
    compared: HashSet<u32>,
    any_new: bool,
}

impl<'a> Recogniser<'a> {
    pub fn new(book: &'a Scorebook, contents: &FileContents) -> Result<Self> {
        let mut numbers = book.numbers_by_id()?;
        let absent = HashSet::from_iter(book.absent_sheet_numbers()?.into_values());
        numbers.retain(|_, number| !absent.contains(number));

        // The sheets that the file names by id, and the dates of what it gives no known id.
        let (mut claimed, mut dates) = (HashSet::default(), Vec::new());
        for incoming_sheet in contents.sheets.all() {
            match (numbers.get(&incoming_sheet.id), incoming_sheet.known_by) {
                (Some(number), _) => claimed.extend([*number]),
                (None, KnownBy::Content { dated }) => {
                    dates.push(dated.then_some(incoming_sheet.date))
                }
                (None, KnownBy::Id) => {}
            }
        }
        let mut candidates: HashMap<Occasion, Vec<Sheet>> = HashMap::default();
        if let (Some(&since), Some(&until)) = (dates.iter().min(), dates.iter().max()) {
            let dated = since.is_some();
            book.each_sheet(
                &Filter {
                    since,
                    until,
                    ..Filter::default()
                },
                SheetOrder::Oldest,
                |sheet| {
                    // With no date to go by, only a sheet that a file left unfinished can be
                    // recognised.
                    let can_be_told = dated || (ids::is_unplaced(sheet.id) && lacks_result(&sheet));
                    if can_be_told && !claimed.contains(&sheet.number) {
                        candidates
                            .entry(occasion(&sheet, dated))
                            .or_default()
                            .push(sheet);
                    }
                    Ok(())
                },
            )?;
        }
        let unclaimed = numbers
            .iter()
            .filter(|(_, number)| !claimed.contains(*number));
        let places = unclaimed
            .filter_map(|(id, number)| Some((ids::place_of(*id)?, *number)))
            .collect();
        Ok(Self {
            book,
            numbers,
            places,
            moved_away: book.moved_away()?,
            candidates,
            claimed,
            compared: HashSet::default(),
            any_new: false,
        })
    }

    /// Whether the file is plainly a version of one that has come in before.
    pub fn has_met_file(&self) -> bool {
        !self.claimed.is_empty()
    }

    /// The latest of the scorebook's sheets that the file has.
    pub fn last_claimed(&self) -> Result<Option<Sheet>> {
        let last = self.claimed.iter().chain(&self.compared).max();
        last.map(|number| self.book.sheet(Which::Number(*number)))
            .transpose()
    }

    /// Claims the sheet with this id for a row. `None` if it is struck out or is already some
    /// row's.
    pub fn take(&mut self, id: Uuid) -> Result<Option<Sheet>> {
        match self.numbers.get(&id) {
            Some(number) if !self.claimed.contains(number) && self.compared.insert(*number) => {
                let sheet = self.book.sheet(Which::Number(*number))?;
                Ok(Some(sheet).filter(|sheet| sheet.status != Status::Void))
            }
            _ => Ok(None),
        }
    }

    /// The sheets of some dates that no row has been matched with. A date of `None` stands for the
    /// days on which a file with no dates came in.
    pub fn unmatched_sheets(&self, dates: &HashSet<Option<NaiveDate>>) -> Result<UnmatchedSheets> {
        let mut unmatched_sheets = UnmatchedSheets::default();
        let (Some(&since), Some(&until)) = (dates.iter().min(), dates.iter().max()) else {
            return Ok(unmatched_sheets);
        };
        let mut ids: HashMap<u32, Vec<Uuid>> = HashMap::default();
        for (id, number) in &self.numbers {
            if !self.claimed.contains(number) && !self.compared.contains(number) {
                ids.entry(*number).or_default().push(*id);
            }
        }
        if ids.is_empty() {
            return Ok(unmatched_sheets);
        }
        let (mut found, mut came_in) = (Vec::new(), HashSet::default());
        let filter = Filter {
            since,
            until,
            ..Filter::default()
        };
        self.book.each_sheet(&filter, SheetOrder::Oldest, |sheet| {
            if self.claimed.contains(&sheet.number) {
                came_in.insert(sheet.date);
            }
            let is_wanted = since.is_none() || dates.contains(&Some(sheet.date));
            if let Some(ids) = ids
                .remove(&sheet.number)
                .filter(|_| is_wanted && sheet.status != Status::Void)
            {
                found.push(UnmatchedSheet { sheet, ids });
            }
            Ok(())
        })?;
        for unmatched_sheet in found {
            let date = unmatched_sheet.sheet.date;
            if since.is_some() {
                unmatched_sheets.add(Some(date), unmatched_sheet);
            } else if came_in.contains(&date) {
                unmatched_sheets.add(None, unmatched_sheet);
            }
        }
        Ok(unmatched_sheets)
    }

    /// The sheets imported from spreadsheets that no row of this file has been matched with. Unless
    /// `of_any_file`, only those that came in together with one that this file has.
    pub fn unmatched(&self, of_any_file: bool) -> Result<Vec<Sheet>> {
        if !of_any_file && self.claimed.is_empty() {
            return Ok(Vec::new());
        }
        let births = self.book.births()?;
        let is_claimed = |(number, _): &&(u32, i64)| self.claimed.contains(number);
        let imports = HashSet::from_iter(births.iter().filter(is_claimed).map(|(_, born)| *born));
        let from_rows = self
            .numbers
            .iter()
            .filter(|(id, _)| ids::is_from_rows(**id));
        let from_rows = HashSet::from_iter(from_rows.map(|(_, number)| *number));
        let mut sheets = Vec::new();
        for (number, born) in &births {
            let is_matched = self.claimed.contains(number) || self.compared.contains(number);
            if !is_matched && from_rows.contains(number) && (of_any_file || imports.contains(born))
            {
                sheets.extend(
                    Some(self.book.sheet(Which::Number(*number))?)
                        .filter(|sheet| sheet.status != Status::Void),
                );
            }
        }
        Ok(sheets)
    }

    pub fn set_compared(&mut self, sheet: &Sheet) {
        self.compared.insert(sheet.number);
    }

    pub fn knows(&self, id: Uuid) -> bool {
        self.numbers.contains_key(&id)
    }

    /// The file's sheets must come in their order.
    pub fn recognise(&mut self, theirs: &Sheet, known_by: KnownBy) -> Result<Recognised> {
        if self.moved_away.contains(&theirs.id) {
            return Ok(Recognised::Had);
        }
        let number = self.numbers.get(&theirs.id).copied();
        let recognised = match (number, known_by) {
            (Some(_), KnownBy::Content { dated: false })
                if self.any_new && theirs.game.is_bare_result() =>
            {
                return Err(Code::Ambiguous.refuse(
                    format!(
                        "The file has no dates, and its `{}` for {} is just like one imported \
                         before, though rows \
                         above it are new.",
                        theirs.entry_text(0),
                        theirs.company()
                    ),
                    "Nothing was imported. If it is another rubber, add a column `date`. If it is \
                     the same one, take \
                     its row out.",
                ));
            }
            (Some(number), KnownBy::Id) if self.compared.insert(number) => {
                Recognised::As(self.book.sheet(Which::Number(number))?.into())
            }
            (Some(_), _) => Recognised::Had,
            (None, KnownBy::Content { dated }) => match self.by_content(theirs, dated) {
                Recognised::New => self.by_place(theirs)?,
                found @ (Recognised::Had | Recognised::As(_)) => found,
            },
            (None, KnownBy::Id) => Recognised::New,
        };
        self.any_new |= matches!(recognised, Recognised::New);
        Ok(recognised)
    }

    /// The rubber that came from the rows with this date, number and seats, when they said
    /// something else.
    fn by_place(&mut self, theirs: &Sheet) -> Result<Recognised> {
        Ok(
            match ids::place_of(theirs.id).and_then(|place| self.places.get(&place)) {
                Some(number) if self.compared.insert(*number) => {
                    Recognised::As(self.book.sheet(Which::Number(*number))?.into())
                }
                _ => Recognised::New,
            },
        )
    }

    /// The rubber that has the same deals, or else one left without a result that this goes on
    /// from.
    fn by_content(&mut self, theirs: &Sheet, dated: bool) -> Recognised {
        let Some(ours) = self.candidates.get_mut(&occasion(theirs, dated)) else {
            return Recognised::New;
        };
        ours.retain(|ours| !self.compared.contains(&ours.number));
        let deals = theirs.game.as_counted();
        // Two bare results can well be alike. One that came from another numbered row is another
        // rubber.
        let places = |ours: &Sheet| ids::place_of(ours.id).zip(ids::place_of(theirs.id));
        let is_other = |ours: &Sheet| {
            theirs.game.is_bare_result() && places(ours).is_some_and(|(one, other)| one != other)
        };
        let is_same =
            |ours: &Sheet| ours.game.as_counted().has_same_entries(&deals) && !is_other(ours);
        let is_begun = |ours: &Sheet| {
            let begun = ours.game.as_counted();
            lacks_result(ours) && begun.entry_count() > 0 && deals.goes_on_from(&begun)
        };
        match ours
            .iter()
            .position(is_same)
            .or_else(|| ours.iter().position(is_begun))
        {
            Some(found) => {
                self.compared.insert(ours[found].number);
                Recognised::As(ours.remove(found).into())
            }
            // An older copy of the file, from before the rubber was played out.
            None if lacks_result(theirs)
                && ours
                    .iter()
                    .any(|ours| ours.game.as_counted().goes_on_from(&deals)) =>
            {
                Recognised::Had
            }
            None => Recognised::New,
        }
    }
}

impl Scorebook {
    fn numbers_by_id(&self) -> Result<HashMap<Uuid, u32>> {
        let sql = "SELECT id, number FROM sheet WHERE born <= ?1
            UNION ALL SELECT id, sheet FROM origin WHERE born <= ?1";
        self.read(|| {
            let mut query = self.db.prepare(sql)?;
            let ids = query.query_and_then([self.head()?], |row| {
                Ok((
                    row.get_ref(0)?.as_str()?.parse().map_err(DbError::damage)?,
                    row.get(1)?,
                ))
            })?;
            ids.collect()
        })
    }

    /// Each sheet's number, with the action that made it.
    fn births(&self) -> Result<Vec<(u32, i64)>> {
        self.read(|| {
            let mut query = self
                .db
                .prepare("SELECT number, born FROM sheet WHERE born <= ? ORDER BY number")?;
            query
                .query_and_then([self.head()?], |row| Ok((row.get(0)?, row.get(1)?)))?
                .collect()
        })
    }
}

fn lacks_result(sheet: &Sheet) -> bool {
    matches!(sheet.status, Status::Open | Status::Unfinished)
}
