//! The start of a sitting: going on with a sheet or an evening, or opening a new one.

use std::collections::BTreeSet;

use crate::app::{App, Result, SheetRequest};
use crate::games::Sheet;
use crate::scorebook::Which;

pub struct Starting<'a> {
    pub table: &'a SheetRequest,
    /// Whether there is somebody to answer questions.
    pub can_ask: bool,
    /// Whether a new sheet is wanted even if another is open.
    pub afresh: bool,
}

/// What to do first. `in_the_way` is an open sheet, which may be the one that is wanted after all.
#[derive(Debug)]
pub enum Start {
    Resume(Sheet),
    /// Go on from a closed sheet, so that those who were waiting are remembered.
    Follow(Sheet),
    /// Open nothing until an entry needs a sheet. Holds the latest sheet, if there is one.
    Wait(Option<Sheet>),
    Open {
        sheet: Sheet,
        in_the_way: Option<Box<Sheet>>,
    },
    SetUp {
        in_the_way: Option<Box<Sheet>>,
    },
}

impl App {
    pub fn start(&mut self, request: &Starting) -> Result<Start> {
        let Starting {
            table,
            can_ask,
            afresh,
        } = *request;
        let told = table.says_anything() || afresh;
        if table.lineup.is_some() || (told && !can_ask) {
            return self.start_as_told(request);
        }
        let open = self.find(Which::Current)?;
        if told {
            return Ok(Start::SetUp {
                in_the_way: open.map(Box::new),
            });
        }
        if let Some(open) = open {
            return Ok(Start::Resume(open));
        }
        Ok(match self.find(Which::Latest)? {
            latest if !can_ask => Start::Wait(latest),
            Some(last) if last.date == self.date_of(table) => Start::Follow(last),
            _ => Start::SetUp { in_the_way: None },
        })
    }

    /// The same request made again, after an interruption, goes on where it left off.
    fn start_as_told(
        &mut self,
        &Starting {
            table,
            can_ask,
            afresh,
        }: &Starting,
    ) -> Result<Start> {
        let sheet = self.propose(table)?;
        let open = self.find(Which::Current)?;
        if afresh {
            return Ok(Start::Open {
                sheet,
                in_the_way: open.map(Box::new),
            });
        }
        if let Some(open) = open {
            if is_as_told(&open, table, &sheet) {
                return Ok(Start::Resume(open));
            }
            return Ok(Start::Open {
                sheet,
                in_the_way: Some(Box::new(open)),
            });
        }
        let cutting_in = can_ask && !sheet.waiting.is_empty();
        Ok(match self.find(Which::Latest)? {
            Some(last)
                if cutting_in && last.date == sheet.date && is_as_told(&last, table, &sheet) =>
            {
                Start::Follow(last)
            }
            _ => Start::Open {
                sheet,
                in_the_way: None,
            },
        })
    }
}

/// Whether a sheet has the people that a table names, and differs in nothing that it says.
/// `told` is the sheet that the table asks for.
fn is_as_told(sheet: &Sheet, table: &SheetRequest, told: &Sheet) -> bool {
    let company = |sheet: &Sheet| sheet.everyone().cloned().collect::<BTreeSet<_>>();
    // With five or six, the cut has decided the seats.
    let same_people = if told.waiting.is_empty() {
        sheet.players == told.players
    } else {
        company(sheet) == company(told)
    };
    let differs = (table.rules.is_said() && sheet.game.rules() != told.game.rules())
        || (table.stake.is_said() && sheet.stake != told.stake)
        || (table.dealer.is_some() && sheet.dealer != told.dealer)
        || (table.title.is_some() && sheet.annotations.title != told.annotations.title)
        || (table.date.is_some() && sheet.date != told.date);
    same_people && !differs
}
