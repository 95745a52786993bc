//! What a file holds, how it is to come in, and what came of it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::games::Sheet;
use crate::money::Chit;
use crate::reports::NamedSeason;
use crate::scorebook::Person;
use crate::table::Name;

/// What a file holds.
#[derive(Debug, Default)]
pub struct Intake {
    pub people: Vec<Person>,
    pub sheets: Vec<Arrival>,
    pub chits: Vec<Chit>,
    /// Each with its keeper first.
    pub purses: Vec<Vec<Name>>,
    pub seasons: Vec<NamedSeason>,
    pub origins: Vec<Origin>,
    pub current: Option<Uuid>,
    /// The titles of a CSV's columns that were not read.
    pub unread: Vec<String>,
    /// From a CSV, which holds only what counts of each rubber, and no payments.
    pub partial: bool,
}

#[derive(Debug)]
pub struct Arrival {
    pub sheet: Sheet,
    pub known_by: KnownBy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownBy {
    /// The file gave its id.
    Id,
    /// Its id was made from what the file says of it, which may lack a date.
    Content { dated: bool },
}

impl KnownBy {
    /// The id of a rubber that a file gives a date and a number. Its first half is made from those
    /// and the seats, so that the rubber is still known, as a conflict, when its rows have been
    /// changed.
    pub fn placed(place: Uuid, content: Uuid) -> Uuid {
        let id = Uuid::from_u64_pair(place.as_u64_pair().0, content.as_u64_pair().1);
        uuid::Builder::from_custom_bytes(id.into_bytes()).into_uuid()
    }

    /// The first half of an id that `placed` made.
    pub(super) fn place_of(id: Uuid) -> Option<u64> {
        (id.get_version() == Some(uuid::Version::Custom)).then(|| id.as_u64_pair().0)
    }
}

/// Another id that a sheet has come in under, as when a later copy of a CSV completed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub id: Uuid,
    pub sheet: Uuid,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Ours,
    Theirs,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub dry_run: bool,
    pub keep: Option<Keep>,
    /// Whether a CSV's rubbers have been paid for, if the user has said.
    pub settled: Option<bool>,
}

/// What came in, or would.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Imported {
    pub sheets: usize,
    /// Those of them that have no result.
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
    /// Sheets and payments that the file continues or, if theirs is kept, replaces.
    pub updated: usize,
    /// Conflicts in which the scorebook's version stays.
    pub kept: usize,
    /// Each new player, with the others whose names are close.
    pub new_players: Vec<(Name, Vec<Name>)>,
    pub unread: Vec<String>,
    /// Whether it has yet to be said if the stakes were paid.
    pub stakes_unsaid: bool,
}
