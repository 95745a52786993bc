//! What an import will do: what is new, what is brought up to date, and where file and scorebook
//! disagree.

use foldhash::HashSet;

use super::conflicts::Conflicts;
use super::{FileContents, ImportOptions, Imported, Keep, KnownBy, LedgerEntryOrigin, Origin};
use crate::games::{ParsedEntries, Sheet, Status};
use crate::money::{LedgerEntry, Purses};
use crate::refusal::{Code, Conflict, Result};

use crate::reports::NamedSeason;
use crate::scorebook::revisions::{Revisions, Thing};
use crate::scorebook::{Roster, Scorebook};
use crate::table::{Lineup, Name};

pub struct ImportPlan<'a> {
    pub book: &'a Scorebook,
    pub contents: &'a FileContents,
    pub options: &'a ImportOptions,
    /// The indexes of the file's new sheets, in order.
    pub new_sheets: Vec<u32>,
    pub has_new_stakes: bool,
    /// Everyone on the new sheets.
    seated: HashSet<Name>,
    /// The scorebook's sheet, and what it becomes.
    pub updates: Vec<(Sheet, Sheet)>,
    /// Sheets that are to be struck out, each with the file's sheets that come in its place.
    pub replaced: Vec<(Sheet, Vec<u32>)>,
    /// The file's sheets that are not to come in, since the scorebook's stand for them.
    pub turned_down: HashSet<u32>,
    pub new_ledger_entries: Vec<LedgerEntry>,
    pub changed_ledger_entries: Vec<LedgerEntry>,
    pub new_ledger_entry_origins: Vec<LedgerEntryOrigin>,
    pub removed_sheets: Vec<Sheet>,
    pub removed_ledger_entries: Vec<LedgerEntry>,
    pub removed_seasons: Vec<NamedSeason>,
    /// The scorebook's revisions, if the file is an export.
    pub revisions: &'a Revisions,
    /// The things that the user has chosen a version of. Each choice is stored as a revision, so
    /// that it is not asked again.
    pub decided: Vec<Thing>,
    /// All the purses, if any of them changes.
    pub purses: Option<Purses>,
    /// The seasons that are new or changed.
    pub seasons: Vec<NamedSeason>,
    /// An old name, and whose it is.
    pub new_aliases: Vec<(Name, Name)>,
    pub new_origins: Vec<Origin>,
    pub imported: Imported,
    /// The players on the books, with those whom the file brings.
    pub roster: Roster,
    /// Only the players already on the books.
    known: Roster,
    pub conflicts: Conflicts<'a>,
}

impl<'a> ImportPlan<'a> {
    pub fn new(
        book: &'a Scorebook,
        revisions: &'a Revisions,
        contents: &'a FileContents,
        options: &'a ImportOptions,
    ) -> Result<Self> {
        let known = book.roster()?;
        let mut plan = Self {
            roster: known.clone(),
            known,
            book,
            contents,
            options,
            new_ledger_entry_origins: Vec::new(),
            removed_sheets: Vec::new(),
            removed_ledger_entries: Vec::new(),
            removed_seasons: Vec::new(),
            revisions,
            decided: Vec::new(),
            new_sheets: Vec::new(),
            has_new_stakes: false,
            seated: HashSet::default(),
            updates: Vec::new(),
            replaced: Vec::new(),
            turned_down: HashSet::default(),
            new_ledger_entries: Vec::new(),
            changed_ledger_entries: Vec::new(),
            purses: None,
            seasons: Vec::new(),
            new_aliases: Vec::new(),
            new_origins: Vec::new(),
            imported: Imported::default(),
            conflicts: Conflicts::new(options),
        };
        plan.learn_names(contents);
        Ok(plan)
    }

    /// Whether a spreadsheet's stakes were paid, as has been said now or was said before.
    pub fn was_paid(&self) -> Option<bool> {
        self.options.settled.or(self.contents.was_paid)
    }

    pub fn is_empty(&self) -> bool {
        self.new_sheets.is_empty()
            && self.new_ledger_entries.is_empty()
            && self.purses.is_none()
            && self.seasons.is_empty()
            && self.new_aliases.is_empty()
            && self.new_ledger_entry_origins.is_empty()
            && (self.contents.is_spreadsheet || self.new_origins.is_empty())
            && self.decided.is_empty()
            && self.imported.taken_back.is_empty()
            && self.imported.updated == 0
    }

    /// A player of the file is one of ours if any of their names, old or present, is.
    fn learn_names(&mut self, contents: &FileContents) {
        for person in &contents.people {
            let present = person
                .names()
                .find_map(|name| self.roster.get(name))
                .unwrap_or(&person.name)
                .clone();
            for name in person.names() {
                if self.roster.get(name).is_none() {
                    self.roster.add(name.clone(), present.clone());
                    // The file's present name for a player is not stored as an alias, since it may
                    // yet be wanted.
                    if *name != present && *name != person.name {
                        self.new_aliases.push((name.clone(), present.clone()));
                    }
                }
            }
        }
    }

    pub fn each_new_sheet(&self) -> impl Iterator<Item = Result<Sheet>> {
        let mut parsed = ParsedEntries::default();
        self.new_sheets
            .iter()
            .map(move |index| self.renamed(*index, &mut parsed))
    }

    pub fn add_new(&mut self, index: u32, sheet: &Sheet) {
        self.new_sheets.push(index);
        self.has_new_stakes |= sheet.stake.is_some();
        for player in sheet.everyone() {
            if !self.seated.contains(player) {
                self.seated.insert(player.clone());
            }
        }
        let imported = &mut self.imported;
        imported.sheets += 1;
        imported.undated |= self.contents.sheets.all()[index as usize].known_by
            == KnownBy::Content { dated: false };
        imported.unfinished += usize::from(sheet.status == Status::Unfinished);
        imported.entries += sheet.game.entry_count();
        let (first, last) = imported.dates.unwrap_or((sheet.date, sheet.date));
        imported.dates = Some((first.min(sheet.date), last.max(sheet.date)));
    }

    /// A sheet of the file, with the scorebook's names for its players.
    pub fn renamed(&self, index: u32, parsed: &mut ParsedEntries) -> Result<Sheet> {
        let mut sheet = self.contents.sheets.sheet(index as usize, parsed)?;
        let is_as_known = |name: &Name| self.roster.get(name).is_none_or(|present| present == name);
        if sheet.everyone().all(is_as_known) {
            return Ok(sheet);
        }
        sheet
            .players
            .iter_mut()
            .chain(&mut sheet.waiting)
            .for_each(|name| *name = self.roster.resolve(name));
        Lineup::check_distinct(sheet.everyone()).map_err(|refusal| {
            let (game, date) = (sheet.kind(), sheet.date);
            let sheet = format!("The {game} of {date}, with old names brought up to date");
            let advice = "Two of its players are one in this scorebook. Correct the seat where the \
                          file came from, or take back the change of name here.";
            refusal.within(sheet).remedied(advice)
        })?;
        Ok(sheet)
    }

    pub fn update(&mut self, ours: Sheet, theirs: Sheet) -> Result<()> {
        if ours.kind() != theirs.kind() {
            let cause = format!(
                "Sheet {} is another game in the file, and cannot be replaced.",
                ours.number
            );
            return Err(Code::Conflict.refuse(cause, "Use an export just as it was written."));
        }
        self.imported.updated += 1;
        self.updates.push((ours, theirs));
        Ok(())
    }

    /// Settles a conflict as the user has said, or notes it. Returns whether the file's version
    /// wins.
    pub fn takes_theirs(&mut self, conflict: Conflict) -> bool {
        let choice = self.conflicts.record(conflict);
        self.imported.kept += usize::from(choice == Some(Keep::Ours));
        choice == Some(Keep::Theirs)
    }

    pub fn find_new_players(&mut self) {
        let known = &self.known;
        let updated = self.updates.iter().flat_map(|(_, new)| new.everyone());
        let seated = self.seated.iter().chain(updated);
        let paying = self
            .new_ledger_entries
            .iter()
            .chain(&self.changed_ledger_entries)
            .flat_map(|ledger_entry| [&ledger_entry.transfer.from, &ledger_entry.transfer.to]);
        let sharing = self.purses.iter().flat_map(Purses::all).flatten();
        let everyone: HashSet<&Name> = seated.chain(paying).chain(sharing).collect();
        let are_apart = |one: &Name, other: &Name| self.contents.sheets.are_apart(one, other);
        let new_players = known.new_among(everyone, are_apart, |name| {
            self.contents.sheets.times_seated(name)
        });
        self.new_aliases.retain(|(_, name)| {
            known.get(name).is_some() || new_players.iter().any(|(new, _)| new == name)
        });
        self.imported.new_players = new_players;
    }
}
