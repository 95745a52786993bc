//! How much of the scorebook someone who came by a link may reach.

use super::{App, Result};
use crate::games::{Kind, Sheet};
use crate::refusal::Code;
use crate::scorebook::Which;

/// Each can do all that the one before can.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Sees this evening's sheets, and no money.
    Watch,
    /// Keeps their score.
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

    /// Whether it opens and changes sheets of a game. One table must not change a whole room's.
    pub fn may_keep(self, game: Kind) -> bool {
        match self {
            Self::Watch => false,
            Self::Score => !game.description().many_tables,
            Self::Organise => true,
        }
    }

    fn view_of(self, mut sheet: Sheet) -> Sheet {
        if self == Self::Watch {
            sheet.stake = None;
        }
        sheet
    }
}

impl App {
    /// Those that are open, dated this evening or were closed on it, the latest first.
    pub fn tonights_sheets(&mut self, role: Role) -> Result<Vec<Sheet>> {
        let sheets = self.book()?.tonights_sheets()?.into_iter();
        Ok(sheets.map(|sheet| role.view_of(sheet)).collect())
    }

    pub fn is_tonights(&mut self, sheet: &Sheet) -> Result<bool> {
        Ok(self.book()?.is_tonights(sheet)?)
    }

    /// A sheet that is out of reach is refused just as one that does not exist is.
    pub fn sheet_for(&mut self, role: Role, number: u32) -> Result<Sheet> {
        if role == Role::Organise {
            return self.sheet(Which::Number(number));
        }
        match self.find(Which::Number(number))? {
            Some(sheet) if self.is_tonights(&sheet)? => Ok(role.view_of(sheet)),
            _ => {
                let cause = format!("Sheet {number} is not one of this evening's.");
                let advice = "Sheets of other evenings are the organiser's.";
                Err(Code::NotFound.refuse(cause, advice).into())
            }
        }
    }
}
