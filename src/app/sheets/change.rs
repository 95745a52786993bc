//! Changing a sheet: an entry, a correction, an amendment, its end.

use super::left_open::Age;
use crate::app::{App, Consent, Error, IfLeftOpen, Result};
use crate::games::{Change, Fingerprint, NextRound, Revision, Sheet};
use crate::scorebook::{Scorebook, Sender, Which};
use crate::table::Name;

#[derive(Debug, Clone)]
pub struct ChangeSheet {
    pub sheet: Which,
    /// Names in the change may be old names, or parts of the names of those at the table.
    pub change: Change,
    /// `None` if the sender has not looked, and means the sheet however it stands.
    pub last_seen: Option<Fingerprint>,
    pub consent: bool,
    pub if_left_open: IfLeftOpen,
    /// Needed for a change of who won at a progressive drive, once the next round is seated.
    pub next_round: Option<NextRound>,
}

impl ChangeSheet {
    /// A request from someone who has not looked at the sheet.
    pub fn unseen(sheet: Which, change: Change, consent: bool) -> Self {
        Self {
            sheet,
            change,
            last_seen: None,
            consent,
            if_left_open: IfLeftOpen::Ask,
            next_round: consent.then_some(NextRound::NotDealt),
        }
    }

    /// A request from someone who has this sheet in front of them.
    pub fn looking_at(sheet: &Sheet, change: Change) -> Self {
        Self {
            sheet: Which::Number(sheet.number),
            last_seen: Some(sheet.fingerprint_for(&change)),
            change,
            consent: false,
            if_left_open: IfLeftOpen::Ask,
            next_round: None,
        }
    }

    /// The sheet as it stands, or `Error::Stale` if what the change depends on has changed.
    fn fresh_sheet(&self, book: &Scorebook) -> Result<Sheet> {
        let Some(last_seen) = self.last_seen else {
            return Ok(book.sheet(self.sheet)?);
        };
        match book.find(self.sheet)? {
            Some(sheet) if sheet.fingerprint_for(&self.change) == last_seen => Ok(sheet),
            moved => Err(Error::Stale(moved.map(Box::new))),
        }
    }

    fn revision(&self, book: &Scorebook, sheet: &Sheet, change: &Change) -> Result<Revision> {
        let mut dated = sheet.clone();
        if matches!(change, Change::Record(_)) {
            match (Age::of(sheet, book)?, self.if_left_open) {
                (Age::Present, _) | (_, IfLeftOpen::KeepDate) => {}
                (Age::Unused, _) | (_, IfLeftOpen::TakeTonightsDate) => dated.date = book.tonight(),
                (Age::LeftOpen, IfLeftOpen::Ask) => {
                    return Err(Error::NeedsConsent(Consent::LeftOpen(Box::new(dated))));
                }
            }
        }
        let mut revision =
            dated.changed(change, may_reopen(book, sheet, book.acts_for_phone())?)?;
        revision.before.date = sheet.date;
        if let Some(reseating) = revision.reseating() {
            let Some(next_round) = self.next_round else {
                return Err(Error::NeedsConsent(Consent::Reseating(
                    Box::new(revision),
                    reseating.round,
                )));
            };
            revision.decide_reseating(reseating, next_round);
        }
        if revision.hands_over_scores() && !self.consent {
            return Err(Error::NeedsConsent(Consent::HandingOver(Box::new(
                revision,
            ))));
        }
        if revision.needs_consent() && !self.consent {
            return Err(Error::NeedsConsent(Consent::Correction(Box::new(revision))));
        }
        Ok(revision)
    }
}

impl App {
    pub fn change(&mut self, request: &ChangeSheet) -> Result<Revision> {
        self.change_from(request, None)
    }

    /// Like `change`, for one whose sender is to be remembered.
    pub(super) fn change_from(
        &mut self,
        request: &ChangeSheet,
        sender: Option<&Sender>,
    ) -> Result<Revision> {
        let book = self.book()?;
        let lock = book.lock()?;
        let sheet = request.fresh_sheet(book)?;
        let revision = request.revision(
            book,
            &sheet,
            &with_present_names(book, &sheet, &request.change)?,
        )?;
        lock.revise_from(std::slice::from_ref(&revision), sender)?;
        Ok(revision)
    }

    /// What `change` would make of a sheet, if a phone sent it. Nothing is stored.
    pub fn would_change(&mut self, sheet: &Sheet, change: &Change) -> Result<Revision> {
        let may_reopen = sheet.is_open() || may_reopen(self.book()?, sheet, true)?;
        Ok(sheet.changed(change, may_reopen)?)
    }

    /// Like `change`, for an entry typed with the position in view. That may be a shorthand for
    /// several, which are stored together or not at all.
    pub fn enter(&mut self, request: &ChangeSheet) -> Result<Vec<Revision>> {
        let book = self.book()?;
        let lock = book.lock()?;
        let mut sheet = request.fresh_sheet(book)?;
        let mut revisions = Vec::new();
        for change in sheet.spelt_out(&request.change) {
            let revision = request.revision(book, &sheet, &change)?;
            sheet = revision.after.clone();
            revisions.push(revision);
        }
        lock.revise(&revisions)?;
        Ok(revisions)
    }
}

/// Whether a sheet that loses its result is to be played on. For a phone, other tables' later
/// sheets do not stand in the way.
fn may_reopen(book: &Scorebook, sheet: &Sheet, is_for_phone: bool) -> Result<bool> {
    if book.is_latest(sheet.number)? {
        return Ok(true);
    }
    Ok(is_for_phone && book.is_tonights(sheet)? && book.successor(sheet)?.is_none())
}

fn with_present_names(book: &Scorebook, sheet: &Sheet, change: &Change) -> Result<Change> {
    let Change::Amend(amendment) = change else {
        return Ok(change.clone());
    };
    let roster = book.roster()?;
    let mut present = Vec::from_iter(sheet.everyone().cloned());
    present.extend(amendment.newcomers().iter().map(|new| roster.resolve(new)));
    let seated = |name: &Name| roster.among(name, &present);
    let amendment = amendment
        .clone()
        .renamed(|new| roster.resolve(new), seated)?;
    Ok(Change::amend(amendment))
}
