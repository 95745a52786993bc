//! A table's result or a player's card, handed in at a drive by somebody who speaks only for it.

use crate::app::{App, ChangeSheet, Error, Result, Role};
use crate::games::drive::{Drive, Entry};
use crate::games::{Change, EntryPosition, Fingerprint, ListedGame, Revision, Scoring, Sheet};
use crate::refusal::{self, Code};

/// One player's place at a drive.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub sheet: &'a Sheet,
    pub drive: &'a Drive,
    pub holder: usize,
}

impl<'a> Seat<'a> {
    pub fn of(sheet: &'a Sheet, player: usize) -> refusal::Result<Self> {
        match Drive::within(&sheet.game) {
            Some(drive) if player < sheet.players.len() => Ok(Self {
                sheet,
                drive,
                holder: drive.schedule.holder(player),
            }),
            _ => {
                let cause = format!("Sheet {} is not a drive with that player.", sheet.number);
                Err(Code::NotFound.refuse(cause, "Go back, and tap your name."))
            }
        }
    }

    pub fn name(&self) -> String {
        self.drive.seat_name(self.holder, &self.sheet.players)
    }

    /// A fingerprint of all that an entry depends on: its round, table and players, and the results
    /// already in for them.
    pub fn fingerprint(&self, entry: &Entry) -> Fingerprint {
        let table = self.drive.entry_fingerprint(entry, &self.sheet.players);
        Fingerprint::of(&format!("{} {}", self.sheet.id, table.unwrap_or_default()))
    }

    /// Reads a line, which must be for this player's own table or card.
    pub fn read(&self, line: &str) -> refusal::Result<Entry> {
        let entry = self.drive.read(
            self.sheet.typed(line),
            self.sheet.seating(),
            EntryPosition::Before(self.drive.entries.len()),
        )?;
        if self.drive.people_of(&entry).contains(&self.holder) {
            return Ok(entry);
        }
        let cause = match entry {
            Entry::Deal { round, table, .. } => {
                format!("{} is not at table {table} in round {round}.", self.name())
            }
            Entry::Card { .. } | Entry::Halves { .. } | Entry::Whole { .. } => {
                format!("That is not {}'s card.", self.name())
            }
        };
        Err(Code::Stale.refuse(
            cause,
            "The seating may have been changed. Look at it again.",
        ))
    }

    /// A table may change its own result until the next round has one.
    pub fn may_correct(&self, entry: &Entry, role: Role) -> bool {
        role == Role::Organise
            || entry
                .round()
                .is_none_or(|round| self.drive.rounds_begun() <= round)
    }
}

pub struct HandIn<'a> {
    pub seat: Seat<'a>,
    pub role: Role,
    pub line: &'a str,
    pub purpose: Purpose,
    /// What `Seat::fingerprint` gave the sender.
    pub last_seen: Fingerprint,
    pub consent: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Report,
    Correct,
    Remove,
}

pub enum HandedIn {
    Stored(Box<Revision>),
    /// The same result is in already.
    Agrees(Entry),
    /// A different result is in already, and stays.
    Differs {
        standing: Entry,
        offered: Entry,
    },
}

impl App {
    pub fn hand_in(&mut self, request: &HandIn) -> Result<HandedIn> {
        let HandIn {
            seat,
            role,
            line,
            purpose,
            last_seen,
            consent,
        } = *request;
        let offered = seat.read(line)?;
        let is_fresh = seat.fingerprint(&offered) == last_seen;
        let change = match (seat.drive.overlapping_entry(&offered), purpose) {
            (None, Purpose::Remove) => {
                return Err(Code::NothingToDo
                    .refuse(
                        "That result has been taken out already.",
                        "Look at it again.",
                    )
                    .into());
            }
            (None, Purpose::Report | Purpose::Correct) => Change::Record(line.into()),
            (Some(index), Purpose::Remove) => Change::Remove(index + 1),
            (Some(index), _) if seat.drive.entries[index] == offered => {
                return Ok(HandedIn::Agrees(offered));
            }
            (Some(index), Purpose::Correct) if is_fresh && seat.may_correct(&offered, role) => {
                Change::Replace(index + 1, seat.drive.write(&offered, &seat.sheet.players))
            }
            (Some(index), Purpose::Report | Purpose::Correct) => {
                return Ok(HandedIn::Differs {
                    standing: seat.drive.entries[index].clone(),
                    offered,
                });
            }
        };
        if !is_fresh {
            return Err(Error::Stale(Some(Box::new(seat.sheet.clone()))));
        }
        let request = ChangeSheet {
            consent,
            ..ChangeSheet::looking_at(seat.sheet, change)
        };
        Ok(HandedIn::Stored(Box::new(self.change(&request)?)))
    }
}
