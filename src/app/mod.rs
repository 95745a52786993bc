//! Everything that a person can do: a typed request in, and a typed reply or an [`Error`] out.
//!
//! Every front end drives one [`App`]. Nothing here prints, asks or names a command. A request that
//! changes something is one transaction and one undo, and decides what to do under the lock.

#[cfg(not(target_family = "wasm"))]
mod computer;
mod error;
mod import;
mod money;
mod only_copy;
mod opening;
mod people;
mod phones;
mod review;
pub mod score;
mod sheets;
mod undo;

#[cfg(not(target_family = "wasm"))]
pub use computer::{Checked, FileRun, players_in_file, rules_by_name_or_file};
pub use error::{Consent, Error, Move, OtherGroup, Result};
pub use import::{Destination, Import};
pub use money::evening::{Evening, Settlement};
pub use money::ledger::{Pay, Recorded, Sum};
pub use money::settle::{InUnits, Leaver, Settle, Settled};
pub use opening::cut::{CardWanted, Cut, CutAgain, CutMade, CutReport};
pub use opening::next::{Next, SameAgain};
pub use opening::open::OpenSheet;
pub use opening::plan::SheetPlan;
pub use opening::setup::{FirstDealer, Setup};
pub use opening::sheet_request::SheetRequest;
pub use opening::start::{Start, Starting};
pub use opening::usual::Followed;
pub use people::groups::{Belonging, GroupSummary};
pub use people::players::{Member, NearName, Renamed};
pub use phones::{Once, Role};
pub use review::report::{History, Report, Reviewed};
pub use review::seasons::{NameSeason, SeasonResult};
pub use sheets::change::ChangeSheet;
pub use sheets::finding::Deal;
pub use sheets::guide::Guide;
pub use sheets::hand_in::{HandIn, HandedIn, Purpose, Seat};
pub use sheets::left_open::IfLeftOpen;
pub use sheets::taking_back::Reversal;
pub use undo::{Retrace, Undone};

use std::collections::HashMap;
use std::sync::Arc;

use chrono::NaiveDate;

use crate::files::groups::Groups;
use crate::games::Sheet;
use crate::refusal;
use crate::scorebook::{Clock, Lacking, RequestId, Scorebook};
use crate::storage::{OpenScorebook, Storage};

pub struct App {
    storage: Arc<dyn Storage>,
    /// The groups, if the storage has any, with the number of the one in use.
    group: Option<(Groups, u32)>,
    /// Whether the group in use was asked for by name.
    is_group_named: bool,
    clock: Clock,
    /// The scorebook is opened when it is first needed, since some requests need none.
    open: Option<Box<dyn OpenScorebook>>,
    /// The phone's request that is being carried out.
    request: Option<RequestId>,
    /// The sheets already read, by number. `None` outside `with_sheets_cached`.
    sheet_cache: Option<HashMap<u32, Sheet>>,
}

impl App {
    pub fn new(storage: Arc<dyn Storage>, clock: Clock) -> Self {
        Self {
            storage,
            group: None,
            is_group_named: false,
            clock,
            open: None,
            request: None,
            sheet_cache: None,
        }
    }

    /// Closes the scorebook until it is next needed.
    pub fn close(&mut self) {
        self.open = None;
    }

    /// The date of this evening.
    pub fn tonight(&self) -> NaiveDate {
        self.clock.tonight()
    }

    /// What a backup has that the scorebook lacks.
    pub fn lacking(&mut self) -> Result<Option<Lacking>> {
        Ok(self.opened()?.lacking()?)
    }

    pub fn group_number(&self) -> Option<u32> {
        self.group.as_ref().map(|(_, number)| *number)
    }

    fn opened(&mut self) -> refusal::Result<&mut dyn OpenScorebook> {
        let open = match self.open.take() {
            Some(open) => open,
            None => self.storage.open(self.group_number(), self.clock)?,
        };
        let open = self.open.insert(open).as_mut();
        open.refresh()?;
        open.book_mut().act_for(self.request);
        Ok(open)
    }

    fn book(&mut self) -> refusal::Result<&Scorebook> {
        Ok(self.opened()?.book())
    }

    /// The scorebook, with its file created if there is none yet.
    fn created_book(&mut self) -> refusal::Result<&Scorebook> {
        self.opened()?.create()?;
        self.book()
    }
}

#[cfg(test)]
mod tests;
