//! Why a request was not done. Nothing has then been changed.

use chrono::NaiveDate;

use crate::files::groups::Group;
use crate::games::{Revision, Sheet};
use crate::money::LedgerEntry;
use crate::money::Transfer;
use crate::refusal::{Question, Refusal};
use crate::reports::Balances;
use crate::table::Text;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone)]
pub enum Error {
    /// An entry is incomplete, or can be read in two ways. With nobody to ask, `refusal` is given.
    Gap {
        question: Box<Question>,
        refusal: Refusal,
    },
    /// The request will be done if it is sent again with consent.
    NeedsConsent(Consent),
    /// What the sender last saw has changed. If that was a sheet, this has the sheet to look at
    /// now.
    Stale(Option<Box<Sheet>>),
    Refused(Refusal),
}

/// What must be agreed to.
#[derive(Debug, Clone)]
pub enum Consent {
    /// The revision changes which entries count, or a closed sheet's points or money.
    Correction(Box<Revision>),
    /// The revision gives one player the score of another.
    HandingOver(Box<Revision>),
    /// A change of who won would seat this round again, and it may have been dealt.
    Reseating(Box<Revision>, usize),
    /// An entry is for this sheet of an earlier evening. The answer is an `IfLeftOpen`, not
    /// consent.
    LeftOpen(Box<Sheet>),
    /// A new sheet would leave this one open.
    LeavingOpen(Box<Sheet>),
    /// A payment that is more than the payer owes, or is dated in the future, or both.
    Payment {
        transfer: Transfer,
        /// What the payer owes, in minor units, if the payment is more than that.
        more_than: Option<i64>,
        /// The payment's date, if it is in the future.
        future: Option<NaiveDate>,
    },
    Moving(Box<Move>),
    OtherGroup(Box<OtherGroup>),
    /// What an undo would take back is half of a move. The other half is in this group.
    UndoingMove(String),
    /// What an undo would take back was done on a phone, perhaps at another table.
    UndoingPhone {
        summary: String,
        sheet: Option<Box<Sheet>>,
    },
}

/// A copy to be merged that is not of the group in use.
#[derive(Debug, Clone)]
pub struct OtherGroup {
    pub here: Text,
    /// What the copy calls its group.
    pub name: Option<Text>,
    /// The group on this computer that the copy belongs to, if any.
    pub own: Option<Group>,
    /// If it belongs to none, the groups on this computer that are not in use.
    pub others: Vec<Group>,
}

impl OtherGroup {
    /// The groups that the file could go to instead.
    pub fn offered(&self) -> impl Iterator<Item = &Group> {
        self.own.iter().chain(&self.others)
    }
}

/// Sheets that go from one group to another. Each pair has the old group first, then the new.
#[derive(Debug, Clone)]
pub struct Move {
    pub sheets: Vec<Sheet>,
    pub groups: [Text; 2],
    /// Each group's balances, before and after the move.
    pub balances: [[Balances; 2]; 2],
    /// The payments and debts that go with the sheets.
    pub ledger_entries: Vec<LedgerEntry>,
    /// How many payments and debts between the sheets' players stay in the old group.
    pub ledger_entries_left: usize,
    /// The sheets' numbers in the new group. Empty until they have been moved.
    pub numbers_there: Vec<u32>,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal.question() {
            Some(question) if !question.answers.is_empty() => Self::Gap {
                question: Box::new(question.clone()),
                refusal,
            },
            _ => Self::Refused(refusal),
        }
    }
}
