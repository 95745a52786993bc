//! What a file holds, how it is to come in, and what came of it.

use std::ops::Range;

use chrono::NaiveDate;
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::incoming::IncomingSheets;
use super::layouts::RememberedLayout;
use super::totals::Totals;
use crate::games::Sheet;
use crate::money::{LedgerEntry, LedgerEntryKind};
use crate::refusal::Conflict;
use crate::reports::NamedSeason;
use crate::scorebook::Person;
use crate::scorebook::revisions::Revisions;
use crate::table::{Name, Text};

/// What a file holds.
#[derive(Debug, Default)]
pub struct FileContents {
    pub people: Vec<Person>,
    pub sheets: IncomingSheets,
    pub ledger_entries: Vec<LedgerEntry>,
    /// Each purse's members, with its keeper first.
    pub purses: Vec<Vec<Name>>,
    pub seasons: Vec<NamedSeason>,
    pub origins: Vec<Origin>,
    pub ledger_entry_origins: Vec<LedgerEntryOrigin>,
    /// By its sheet's id, the entry that a correction took off the end, as it is stored.
    pub taken_out: HashMap<Uuid, String>,
    pub current: Option<Uuid>,
    /// An export's revisions. A spreadsheet has none.
    pub revisions: Revisions,
    /// The name of the group that an export is of, if that has one.
    pub group: Option<Text>,
    /// The titles of a spreadsheet's columns that were not read.
    pub unread: Vec<String>,
    /// How the file was read, and whatever else the user should know.
    pub notes: Vec<String>,
    /// Whether the file is a spreadsheet, which has only what counts of each sheet, and no
    /// payments.
    pub is_spreadsheet: bool,
    /// Whether the file gives every seat. If not, a sheet is recognised by its result.
    pub has_seats: bool,
    /// Whether the file says, or somebody has said, what its stake is or that it has none.
    pub names_stake: bool,
    /// Whether a spreadsheet has no dates of its own, though it may have been given one.
    pub lacks_dates: bool,
    pub misreadings: Vec<Misreading>,
    /// How a spreadsheet was read, to be remembered.
    pub layout: Option<RememberedLayout>,
    /// Whether the file's stakes were said to be paid when it was last imported.
    pub was_paid: Option<bool>,
}

/// The id that some rows would have had, if they had come in before under another reading.
#[derive(Debug)]
pub struct Misreading {
    pub id: Uuid,
    /// The sheets that those rows are now.
    pub instead_of: Range<u32>,
}

/// Another id that a sheet has come in under, as when a later copy of a CSV completed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub id: Uuid,
    pub sheet: Uuid,
}

/// Another id that a payment or a debt has come in under.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerEntryOrigin {
    pub id: Uuid,
    /// `None` if it was left out.
    #[serde(rename = "chit")]
    pub ledger_entry: Option<Uuid>,
}

/// The answer for two sheets or ledger entries that look like one written down twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alike {
    Same,
    Both,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Ours,
    Theirs,
    /// A spreadsheet's rows are another sheet.
    Both,
}

#[derive(Debug, Clone, Default)]
pub struct ImportOptions {
    pub dry_run: bool,
    /// The choice for the conflicts whose keys are not in `ours`, `theirs` or `both`.
    pub keep: Option<Keep>,
    pub ours: Vec<String>,
    pub theirs: Vec<String>,
    pub both: Vec<String>,
    /// The answer for the look-alike pairs whose keys are not in `alike_by_key`.
    pub alike: Option<Alike>,
    pub alike_by_key: HashMap<String, Alike>,
    /// Whose payments stand, where both scorebooks have settled the same debts.
    pub payments: Option<Keep>,
    /// Whether a CSV's rubbers have been paid for, if the user has said.
    pub settled: Option<bool>,
    /// How a sheet's entry at an index is told where two versions differ, if not in the notation.
    pub entry_in_words: Option<fn(&Sheet, usize) -> String>,
}

/// What came in, or would.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Imported {
    pub sheets: usize,
    /// How many of the new sheets have no result.
    pub unfinished: usize,
    pub entries: usize,
    pub payments: usize,
    pub debts: usize,
    pub purses: usize,
    pub seasons: usize,
    /// The first and last dates of the new sheets.
    pub dates: Option<(NaiveDate, NaiveDate)>,
    /// Sheets and payments that the scorebook had already.
    pub known: usize,
    /// How many of the `known` sheets have since gone to another group.
    pub moved_away: usize,
    /// Sheets and payments that the file continues or, if theirs is kept, replaces.
    pub updated: usize,
    /// Conflicts in which the scorebook's version stays.
    pub kept: usize,
    /// The file's payments that were not wanted.
    pub left_out: usize,
    /// The sheets that the file has played on or closed.
    pub continued: Vec<u32>,
    /// What the file has otherwise changed since, as "sheet 3".
    pub changed: Vec<String>,
    /// How the first few things that are changed or taken back differ.
    pub differences: Vec<Conflict>,
    /// The first few of the new payments and debts, in words.
    pub ledger_entries_told: Vec<String>,
    /// What the file has taken back, and so is taken out here.
    pub taken_back: Vec<String>,
    /// The keys of what has been changed or taken back here since the file was written.
    pub older: Vec<String>,
    /// Each old name with the new, for players whom the file has renamed or merged.
    pub renamed: Vec<(Name, Name)>,
    /// Our name and the file's, where there is no telling which is the later.
    pub named_otherwise: Vec<(Name, Name)>,
    /// Each new player, with the others whose names are close.
    pub new_players: Vec<(Name, Vec<Name>)>,
    pub unread: Vec<String>,
    pub notes: Vec<String>,
    /// Whether new sheets have today's date for want of their own.
    pub undated: bool,
    /// The sheets that came from an earlier version of the file, and are no longer in it.
    pub vanished: Vec<u32>,
    /// The totals of all the file's sheets, new or not.
    pub totals: Totals,
    /// Whether it has yet to be said if the stakes were paid.
    pub stakes_unsaid: bool,
}

impl Imported {
    const MOST_TOLD: usize = 5;

    pub(super) fn note_difference(&mut self, difference: Conflict) {
        if self.differences.len() < Self::MOST_TOLD {
            self.differences.push(difference);
        }
    }

    pub(super) fn note_new(&mut self, ledger_entry: &LedgerEntry) {
        if self.ledger_entries_told.len() < Self::MOST_TOLD
            && !ledger_entry.void
            && ledger_entry.kind != LedgerEntryKind::WithinPurse
        {
            self.ledger_entries_told.push(ledger_entry.told());
        }
    }
}
