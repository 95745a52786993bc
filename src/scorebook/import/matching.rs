//! Telling what in a file is new, what the scorebook has, and where the two disagree.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chrono::NaiveDate;
use foldhash::{HashMap, HashSet};
use rusqlite::OptionalExtension;
use uuid::Uuid;

use super::{Arrival, Imported, Intake, Keep, KnownBy};
use crate::games::rubber::Entry;
use crate::games::{Game, Kind, Sheet, Status};
use crate::money::{Payment, Transfer};
use crate::refusal::{Code, Result};
use crate::reports::Filter;
use crate::scorebook::{Order, Roster, Scorebook, Which};
use crate::table::{Lineup, Name};
use crate::words::{count, joined};

#[derive(Default)]
pub struct Plan<'a> {
    pub new_sheets: Vec<Cow<'a, Sheet>>,
    /// The scorebook's sheet, and what it becomes.
    pub updates: Vec<(Sheet, Sheet)>,
    pub new_payments: Vec<Payment>,
    pub changed_payments: Vec<Payment>,
    /// An old name, and whose it is.
    pub new_aliases: Vec<(Name, Name)>,
    pub imported: Imported,
    roster: Roster,
    keep: Option<Keep>,
    conflicts: Vec<String>,
}

/// Comparing every new name with every other is too slow for more than this many.
const MOST_COMPARED: usize = 300;

/// The scorebook's rubbers that a rubber without an id might be, by date and seats.
type Candidates = HashMap<(NaiveDate, Vec<Name>), Vec<Sheet>>;

impl<'a> Plan<'a> {
    pub fn new(book: &Scorebook, intake: &'a Intake, keep: Option<Keep>) -> Result<Self> {
        let mut plan = Self { roster: book.roster()?, keep, ..Self::default() };
        let known = plan.roster.clone();
        plan.learn_names(intake);
        plan.match_sheets(book, intake)?;
        plan.match_payments(book, intake)?;
        if !plan.conflicts.is_empty() {
            return Err(Code::Conflict.refuse(
                format!("The file and the scorebook differ on {}:\n  {}", count(plan.conflicts.len(), "thing"), joined(plan.conflicts.iter().take(20), "\n  ")),
                "Nothing was imported. Add `--keep ours` for the scorebook's version, or `--keep theirs` for the file's.",
            ));
        }
        plan.tally(&known);
        Ok(plan)
    }

    pub fn is_empty(&self) -> bool {
        self.new_sheets.is_empty()
            && self.new_payments.is_empty()
            && self.new_aliases.is_empty()
            && self.imported.updated == 0
    }

    /// A player of the file is one of ours if any of their names, old or present, is.
    fn learn_names(&mut self, intake: &Intake) {
        for person in &intake.people {
            let names = || [&person.name].into_iter().chain(&person.aliases);
            let present = names().find_map(|name| self.roster.get(name)).unwrap_or(&person.name).clone();
            for name in names() {
                if self.roster.get(name).is_none() {
                    self.roster.add(name.clone(), present.clone());
                    self.new_aliases.extend((*name != present).then(|| (name.clone(), present.clone())));
                }
            }
        }
    }

    /// The sheet with the scorebook's names for its players.
    fn renamed(&self, sheet: &'a Sheet) -> Result<Cow<'a, Sheet>> {
        if sheet.everyone().all(|name| self.roster.get(name).is_none_or(|present| present == name)) {
            return Ok(Cow::Borrowed(sheet));
        }
        let mut sheet = sheet.clone();
        sheet.players.iter_mut().chain(&mut sheet.waiting).for_each(|name| *name = self.roster.resolve(name));
        Lineup::check_distinct(sheet.everyone()).map_err(|refusal| {
            refusal.within(format!("The {} of {}, with old names brought up to date", sheet.kind(), sheet.date))
        })?;
        Ok(Cow::Owned(sheet))
    }

    fn match_sheets(&mut self, book: &Scorebook, intake: &'a Intake) -> Result<()> {
        let mut candidates = candidates(book, intake)?;
        let is_empty = book.find(Which::Latest)?.is_none();
        for Arrival { sheet, known_by } in &intake.sheets {
            let theirs = self.renamed(sheet)?;
            let ours = match (if is_empty { None } else { book.number_with_id(sheet.id)? }, *known_by) {
                // Imported from these very rows. Any difference is a correction made since.
                (Some(_), KnownBy::Content { .. }) => {
                    self.imported.known += 1;
                    continue;
                }
                (Some(number), KnownBy::Id) => Some(book.sheet(Which::Number(number))?),
                (None, KnownBy::Content { numbered }) => claim(&mut candidates, &theirs, numbered),
                (None, KnownBy::Id) => None,
            };
            match ours {
                Some(ours) => self.compare(ours, theirs.into_owned(), intake.partial, *known_by),
                None => self.new_sheets.push(theirs),
            }
        }
        Ok(())
    }

    fn compare(&mut self, ours: Sheet, mut theirs: Sheet, partial: bool, known_by: KnownBy) {
        (theirs.number, theirs.id) = (ours.number, ours.id);
        let mut seen = ours.clone();
        if partial {
            if let Game::Rubber(rubber) = &mut seen.game {
                *rubber = rubber.as_counted();
            }
            if theirs.players == ours.players {
                theirs.waiting.clone_from(&ours.waiting);
            }
        }
        let by_content = known_by != KnownBy::Id;
        let continued = by_content && entries(&theirs).len() > entries(&seen).len();
        if by_content {
            // A file without ids seldom says who dealt, or that a sheet was left open or struck out.
            theirs.dealer = ours.dealer;
            theirs.status = if continued { theirs.status } else { ours.status };
        }
        if seen == theirs {
            self.imported.known += 1;
        } else if (continued && same_terms(&ours, &theirs))
            || self.takes_theirs(format!("sheet {}, {}, {}", ours.number, ours.date, ours.company()))
        {
            if ours.kind() != theirs.kind() {
                return self
                    .conflicts
                    .push(format!("sheet {} is another game in the file, and cannot be replaced", ours.number));
            }
            self.imported.updated += 1;
            self.updates.push((ours, theirs));
        }
    }

    /// Settles a conflict as the user has said, or notes it.
    fn takes_theirs(&mut self, what: String) -> bool {
        match self.keep {
            None => self.conflicts.push(what),
            Some(Keep::Ours) => self.imported.kept += 1,
            Some(Keep::Theirs) => return true,
        }
        false
    }

    fn match_payments(&mut self, book: &Scorebook, intake: &Intake) -> Result<()> {
        if intake.payments.is_empty() {
            return Ok(());
        }
        let ours: HashMap<Uuid, Payment> =
            book.payments(&Filter::default())?.into_iter().map(|payment| (payment.id, payment)).collect();
        for payment in &intake.payments {
            let Transfer { from, to, amount } = &payment.transfer;
            let transfer =
                Transfer { from: self.roster.resolve(from), to: self.roster.resolve(to), amount: amount.clone() };
            let ours = ours.get(&payment.id);
            let theirs = Payment { number: ours.map_or(0, |ours| ours.number), transfer, ..*payment };
            match ours {
                None => self.new_payments.push(theirs),
                Some(ours) if *ours == theirs => self.imported.known += 1,
                Some(ours) => {
                    if self.takes_theirs(format!("payment {}, {}, {from} to {to}", ours.number, ours.date)) {
                        self.imported.updated += 1;
                        self.changed_payments.push(theirs);
                    }
                }
            }
        }
        Ok(())
    }

    fn tally(&mut self, known: &Roster) {
        let sheets = || self.new_sheets.iter().map(|sheet| &**sheet);
        let seated = sheets().chain(self.updates.iter().map(|(_, new)| new)).flat_map(Sheet::everyone);
        let paying = self
            .new_payments
            .iter()
            .chain(&self.changed_payments)
            .flat_map(|payment| [&payment.transfer.from, &payment.transfer.to]);
        let everyone: HashSet<&Name> = seated.chain(paying).collect();
        let new_players: BTreeSet<&Name> = everyone.into_iter().filter(|name| known.get(name).is_none()).collect();
        self.new_aliases.retain(|(_, name)| known.get(name).is_some() || new_players.contains(name));
        // A slip may be of a known name, or of another in the same file that it never sits down with.
        let apart = |one: &Name, other: &Name| {
            !sheets().any(|sheet| sheet.players.contains(one) && sheet.players.contains(other))
        };
        let near = |name: &Name| {
            let earlier = new_players
                .iter()
                .copied()
                .take_while(|other| *other < name)
                .filter(|other| other.resembles(name) && apart(name, other));
            known.near(name).into_iter().chain(earlier).take(3).cloned().collect()
        };
        let compared = new_players.len() <= MOST_COMPARED;
        self.imported.new_players =
            new_players.iter().map(|name| ((*name).clone(), if compared { near(name) } else { Vec::new() })).collect();
        self.imported.unfinished = sheets().filter(|sheet| sheet.status == Status::Unfinished).count();
        self.imported.sheets = self.new_sheets.len();
        self.imported.entries = sheets().map(|sheet| sheet.game.entry_count()).sum();
        self.imported.dates = sheets().map(|sheet| sheet.date).min().zip(sheets().map(|sheet| sheet.date).max());
    }
}

impl Scorebook {
    fn number_with_id(&self, id: Uuid) -> Result<Option<u32>> {
        let sql = "SELECT number FROM sheet WHERE id = ? AND born <= (SELECT action FROM head)";
        self.read(|| Ok(self.db.prepare_cached(sql)?.query_row([id.to_string()], |row| row.get(0)).optional()?))
    }
}

fn candidates(book: &Scorebook, intake: &Intake) -> Result<Candidates> {
    let dates =
        || intake.sheets.iter().filter(|arrival| arrival.known_by != KnownBy::Id).map(|arrival| arrival.sheet.date);
    let filter = Filter { since: dates().min(), until: dates().max(), game: Some(Kind::Rubber), player: None };
    let mut candidates = Candidates::default();
    if filter.since.is_some() {
        let claimed: HashSet<Uuid> = intake.sheets.iter().map(|arrival| arrival.sheet.id).collect();
        book.each_sheet(&filter, Order::Oldest, |sheet| {
            if !claimed.contains(&sheet.id) {
                candidates.entry((sheet.date, sheet.players.clone())).or_default().push(sheet);
            }
            Ok(())
        })?;
    }
    Ok(candidates)
}

/// Takes the candidate that has the same deals, or else one left without a result that this goes on from.
fn claim(candidates: &mut Candidates, theirs: &Sheet, numbered: bool) -> Option<Sheet> {
    let ours = candidates.get_mut(&(theirs.date, theirs.players.clone()))?;
    let deals = entries(theirs);
    // Two bare results can well be alike. One that came from another numbered row is another rubber.
    let is_other = |ours: &Sheet| {
        numbered
            && matches!(deals[..], [Entry::Result { .. }])
            && ours.id.get_version_num() == 5
            && same_terms(ours, theirs)
    };
    let is_begun = |ours: &Sheet| {
        matches!(ours.status, Status::Open | Status::Unfinished)
            && !entries(ours).is_empty()
            && deals.starts_with(&entries(ours))
    };
    let found = ours
        .iter()
        .position(|ours| entries(ours) == deals && !is_other(ours))
        .or_else(|| ours.iter().position(is_begun))?;
    Some(ours.remove(found))
}

fn same_terms(one: &Sheet, other: &Sheet) -> bool {
    one.stake == other.stake && one.game.rules() == other.game.rules()
}

/// The entries of a rubber that count, which are all that a CSV holds.
fn entries(sheet: &Sheet) -> Vec<Entry> {
    if let Game::Rubber(rubber) = &sheet.game { rubber.as_counted().entries } else { Vec::new() }
}
