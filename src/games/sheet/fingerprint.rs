//! Fingerprints, which tell whether a sheet has changed since the sender of a change saw it.

use std::fmt;
use std::str::FromStr;

use uuid::Uuid;

use crate::games::{Change, EntryPosition, Scoring, Sheet};
use crate::money::Stake;

/// A digest of as much of a sheet as a change depends on. If the sheet now has another, the change
/// is out of date. The digest is the same in any process.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(Uuid);

impl Fingerprint {
    /// The fingerprint of anything else that a change depends on, such as the balances.
    pub fn of(facts: &str) -> Self {
        Self(Uuid::new_v5(&Uuid::nil(), facts.as_bytes()))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(f)
    }
}

impl FromStr for Fingerprint {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl Sheet {
    /// The fingerprint of the whole sheet.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut facts = vec![
            self.date.to_string(),
            Stake::describe(self.stake.as_ref()),
            format!("{} {}", self.players.len(), self.dealer),
            self.game.schedule_json().ok().flatten().unwrap_or_default(),
        ];
        facts.extend(serde_json::to_string(&self.annotations));
        facts.extend(self.everyone().map(ToString::to_string));
        facts.extend((0..self.game.entry_count()).map(|index| self.entry_text(index)));
        self.fingerprint_of(&facts)
    }

    /// The fingerprint of what `change` depends on: for an entry at a drive whose tables play
    /// apart, only its own table; otherwise the whole sheet.
    pub fn fingerprint_for(&self, change: &Change) -> Fingerprint {
        match self.tables_touched(change) {
            Some(tables) => self.fingerprint_of(&tables),
            None => self.fingerprint(),
        }
    }

    /// The state of the tables of the entry removed and the entry written. `None` if the change
    /// depends on the whole sheet.
    fn tables_touched(&self, change: &Change) -> Option<Vec<String>> {
        let (drive, entry_position) = (self.drive()?, self.entry_position(change).ok()??);
        let mut tables = Vec::new();
        match entry_position {
            EntryPosition::InsteadOf(index) | EntryPosition::Onto(index) => {
                tables.push(drive.entry_fingerprint(&drive.entries[index], &self.players)?)
            }
            // An entry that is put in among the others renumbers them.
            EntryPosition::Before(_) if matches!(change, Change::Insert(..)) => return None,
            EntryPosition::Before(_) => {}
        }
        if let Some(line) = change.line() {
            let entry = drive
                .read(self.typed(line), self.seating(), entry_position)
                .ok()?;
            tables.push(drive.entry_fingerprint(&entry, &self.players)?);
        }
        Some(tables)
    }

    fn fingerprint_of(&self, facts: &[String]) -> Fingerprint {
        let text = format!(
            "{}\n{}\n{}",
            self.status,
            self.game.rules().name(),
            facts.join("\n")
        );
        Fingerprint(Uuid::new_v5(&self.id, text.as_bytes()))
    }
}
