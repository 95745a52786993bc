//! Requests from phones: how much each role may reach, and carrying a request out only once.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::{App, Result};
use crate::games::{Kind, Sheet};
use crate::refusal::Code;
use crate::scorebook::{Receipt, RequestId, Which};

/// What a phone may do. Each role can do all that the one before can.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Sees this evening's sheets, and no money.
    Watch,
    /// Keeps the score of this evening's sheets.
    Score,
    /// Has every sheet, and the payments.
    Organise,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Watch, Self::Score, Self::Organise];

    pub fn key(self) -> &'static str {
        match self {
            Self::Watch => "watch",
            Self::Score => "score",
            Self::Organise => "organise",
        }
    }

    /// Whether the role may open and change sheets of a game. At a drive, a table only hands in its
    /// own results.
    pub fn may_keep(self, game: Kind) -> bool {
        match self {
            Self::Watch => false,
            Self::Score => game != Kind::Drive,
            Self::Organise => true,
        }
    }

    pub(super) fn view_of(self, mut sheet: Sheet) -> Sheet {
        if self == Self::Watch {
            sheet.stake = None;
        }
        sheet
    }
}

impl App {
    /// Whether a sheet is open, is dated this evening or was closed this evening.
    pub fn is_tonights(&mut self, sheet: &Sheet) -> Result<bool> {
        Ok(self.book()?.is_tonights(sheet)?)
    }

    /// A sheet that is out of reach is refused just as one that does not exist is.
    pub fn sheet_for(&mut self, role: Role, number: u32) -> Result<Sheet> {
        match self.numbered(number)? {
            Some(sheet) if role == Role::Organise => Ok(sheet),
            Some(sheet) if self.is_tonights(&sheet)? => Ok(role.view_of(sheet)),
            None if role == Role::Organise => self.sheet(Which::Number(number)),
            _ => {
                let cause = format!("Sheet {number} is not one of this evening's.");
                let advice = "Sheets of other evenings are the organiser's.";
                Err(Code::NotFound.refuse(cause, advice).into())
            }
        }
    }

    /// Does `work`, which changes nothing, reading each sheet once however many screens show it.
    pub fn with_sheets_cached(&mut self, work: impl FnOnce(&mut Self)) {
        self.sheet_cache = Some(HashMap::new());
        // The cache is cleared even after a panic, so that no later request reads from it.
        let done = catch_unwind(AssertUnwindSafe(|| work(self)));
        self.sheet_cache = None;
        if let Err(fault) = done {
            resume_unwind(fault);
        }
    }

    fn numbered(&mut self, number: u32) -> Result<Option<Sheet>> {
        if let Some(seen) = self.sheet_cache.as_ref().and_then(|seen| seen.get(&number)) {
            return Ok(Some(seen.clone()));
        }
        let found = self.find(Which::Number(number))?;
        if let (Some(seen), Some(sheet)) = (&mut self.sheet_cache, &found) {
            seen.insert(number, sheet.clone());
        }
        Ok(found)
    }

    /// What became of a request. `None` if it has not been carried out.
    pub fn receipt(&mut self, id: RequestId) -> Result<Option<Receipt>> {
        Ok(self.book()?.receipt(id)?)
    }

    /// Does `work`, which makes at most one action, unless a request with this id has made one.
    /// The id is stored in that action's transaction.
    pub fn once<T>(
        &mut self,
        id: RequestId,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Once<T>> {
        if let Some(receipt) = self.receipt(id)? {
            return Ok(Once::Before(receipt));
        }
        self.request = Some(id);
        let done = work(self);
        self.request = None;
        done.map(Once::Done)
    }
}

#[derive(Debug)]
pub enum Once<T> {
    Done(T),
    /// The request had been carried out already, and nothing was changed.
    Before(Receipt),
}
