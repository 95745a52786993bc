//! A table's result or a player's card, handed in at a drive by somebody who speaks only for it.

use serde::Serialize;

use crate::app::{App, ChangeSheet, Error, Result, Role};
use crate::games::drive::{Disagreement, Drive, Entry};
use crate::games::{
    Change, EntryPosition, Fingerprint, ListedGame, NextRound, Revision, Scoring, Sheet,
};
use crate::refusal::{self, Code};
use crate::scorebook::Sender;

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

    /// Whether it is still time for a table to change its own result: until the next round has one,
    /// or the drive is over.
    pub fn may_correct(&self, entry: &Entry, role: Role) -> bool {
        role == Role::Organise || (self.sheet.is_open() && self.is_latest(entry))
    }

    fn is_latest(&self, entry: &Entry) -> bool {
        entry
            .round()
            .is_none_or(|round| self.drive.rounds_begun() <= round)
    }

    /// Whether an entry says nothing that the score does not.
    fn agrees(&self, entry: &Entry) -> bool {
        let Some(player) = entry.player() else {
            return self.drive.entries.contains(entry);
        };
        let card = self.drive.results(&self.sheet.players).cards[player];
        entry
            .counts(&self.drive.rules)
            .into_iter()
            .all(|(part, total)| card.count(part) == Some(total))
    }
}

pub struct HandIn<'a> {
    pub seat: Seat<'a>,
    pub role: Role,
    /// The random name that the phone has given itself. With none, no result is its own.
    pub phone: Option<&'a str>,
    pub line: &'a str,
    pub purpose: Purpose,
    /// What `Seat::fingerprint` gave the sender.
    pub last_seen: Fingerprint,
    pub consent: bool,
    pub next_round: Option<NextRound>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The sender has not seen a result.
    Report,
    Correct,
    Remove,
    /// The sender says that the result in the score is right.
    Agree,
}

pub enum HandedIn {
    Stored(Box<Revision>),
    /// The same result is in already.
    Agrees(Entry),
    /// A different result is in already, and stays. This one is kept beside it.
    Differs(Box<Revision>),
}

impl HandIn<'_> {
    /// The digest by which a result, or a disagreement, is known to be this phone's.
    fn claim(&self, what: &impl Serialize) -> Option<Fingerprint> {
        let facts = serde_json::to_string(&(self.seat.sheet.id, self.phone?, what)).ok()?;
        (self.role != Role::Organise).then(|| Fingerprint::of(&facts))
    }

    fn check_is_fresh(&self, offered: &Entry) -> Result<()> {
        if self.seat.fingerprint(offered) == self.last_seen {
            return Ok(());
        }
        Err(Error::Stale(Some(Box::new(self.seat.sheet.clone()))))
    }
}

impl App {
    /// A result belongs to the phone that reported it. Any other's version is a disagreement,
    /// unless it is the organiser's.
    pub fn hand_in(&mut self, request: &HandIn) -> Result<HandedIn> {
        let HandIn {
            seat,
            role,
            purpose,
            ..
        } = *request;
        let (Seat { sheet, drive, .. }, offered) = (seat, seat.read(request.line)?);
        let (line, rival) = (
            drive.write_as_correction(&offered, &sheet.players),
            drive.rival_of(&offered),
        );
        let agrees = seat.agrees(&offered);
        // The drive's last result closes it, and the other side's phone may be a moment behind.
        let is_in_time = rival.is_some() && purpose == Purpose::Report && seat.is_latest(&offered);
        if !(sheet.is_open() || role == Role::Organise || is_in_time || purpose == Purpose::Agree) {
            let cause = "The drive is over, so only the organiser can change it.";
            return Err(Code::SheetClosed.refuse(cause, "Tell them.").into());
        }
        let change = match (rival, purpose) {
            (None, Purpose::Remove | Purpose::Agree) => {
                let cause = "That result has been taken out.";
                return Err(Code::NothingToDo.refuse(cause, "Look at it again.").into());
            }
            (None, _) if sheet.is_open() => Change::Record(line),
            (None, _) => Change::Insert(drive.entries.len() + 1, line),
            (Some(index), Purpose::Agree) => return self.give_up_versions(request, index, offered),
            (Some(_), Purpose::Report | Purpose::Correct) if agrees => {
                return Ok(HandedIn::Agrees(offered));
            }
            (Some(index), Purpose::Remove) if self.may_change(request, index, None)? => {
                Change::Remove(index + 1)
            }
            (Some(_), Purpose::Remove) => {
                let cause = "That was sent from another phone, or is in dispute.";
                return Err(Code::Usage
                    .refuse(cause, "The organiser can take it out.")
                    .into());
            }
            (Some(index), _) if self.may_change(request, index, Some(&offered))? => {
                Change::Replace(index + 1, line)
            }
            (Some(index), _) => return self.disagree(request, index, offered),
        };
        request.check_is_fresh(&offered)?;
        let claim = request
            .claim(&offered)
            .filter(|_| purpose != Purpose::Remove);
        Ok(HandedIn::Stored(self.change_by(request, change, claim)?))
    }

    /// While a result is in dispute, the phone that reported it may only take the other version.
    fn may_change(&mut self, request: &HandIn, index: usize, to: Option<&Entry>) -> Result<bool> {
        let (Seat { drive, .. }, role) = (request.seat, request.role);
        let (standing, others) = (&drive.entries[index], drive.disagreements_with(index));
        Ok(role == Role::Organise
            || (request.seat.may_correct(standing, role)
                && others.iter().all(|other| Some(&other.version) == to)
                && self.is_own(request, standing)?))
    }

    fn is_own(&mut self, request: &HandIn, what: &impl Serialize) -> Result<bool> {
        match request.claim(what) {
            Some(claim) => Ok(self.book()?.has_claim(claim)?),
            None => Ok(false),
        }
    }

    /// The disagreements with an entry that the sender may end.
    fn own_versions(&mut self, request: &HandIn, index: usize) -> Result<Vec<Disagreement>> {
        let mut own = Vec::new();
        for one in request.seat.drive.disagreements_with(index) {
            if request.role == Role::Organise || self.is_own(request, one)? {
                own.push(one.clone());
            }
        }
        Ok(own)
    }

    /// A phone's new version takes the place of its own earlier one, and of nobody else's.
    fn disagree(&mut self, request: &HandIn, index: usize, version: Entry) -> Result<HandedIn> {
        let Seat {
            sheet,
            drive,
            holder,
        } = request.seat;
        // What could not be the result is refused, and not kept.
        sheet.changed(
            &Change::Replace(
                index + 1,
                drive.write_as_correction(&version, &sheet.players),
            ),
            true,
        )?;
        let raised = Disagreement {
            version,
            from: holder,
        };
        let (claim, dropped) = (request.claim(&raised), self.own_versions(request, index)?);
        let change = Change::Disagree {
            dropped,
            raised: Some(raised),
        };
        Ok(HandedIn::Differs(self.change_by(request, change, claim)?))
    }

    fn give_up_versions(
        &mut self,
        request: &HandIn,
        index: usize,
        standing: Entry,
    ) -> Result<HandedIn> {
        request.check_is_fresh(&standing)?;
        let dropped = self.own_versions(request, index)?;
        if dropped.is_empty() {
            return Ok(HandedIn::Agrees(standing));
        }
        let change = Change::Disagree {
            dropped,
            raised: None,
        };
        Ok(HandedIn::Stored(self.change_by(request, change, None)?))
    }

    fn change_by(
        &mut self,
        request: &HandIn,
        change: Change,
        claim: Option<Fingerprint>,
    ) -> Result<Box<Revision>> {
        let told = match request.role {
            Role::Organise => "by the organiser".into(),
            Role::Score | Role::Watch => format!("under {}'s name", request.seat.name()),
        };
        let change = ChangeSheet {
            consent: request.consent,
            next_round: request.next_round,
            ..ChangeSheet::looking_at(request.seat.sheet, change)
        };
        Ok(Box::new(
            self.change_from(&change, Some(&Sender { told, claim }))?,
        ))
    }
}
