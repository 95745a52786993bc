//! Everything that a person can do: a typed request in, and a typed reply or an [`Error`] out.
//!
//! Every front end drives one [`App`]. Nothing here prints, asks or names a command. A request that
//! changes something is one transaction and one undo, and decides what to do under the lock.

mod balance;
mod change;
mod cut;
mod deal;
mod error;
mod evening;
mod file_run;
mod files;
mod groups;
mod guide;
mod hand_in;
mod history;
mod left_open;
mod moving;
mod names;
mod next;
mod once;
mod open;
mod pay;
mod plan;
mod players;
mod report;
mod role;
pub mod score;
mod seasons;
mod settle;
mod setup;
mod sheets;
mod start;
mod table;
mod undo;
mod upkeep;
mod usual;

pub use change::ChangeSheet;
pub use cut::{CardWanted, Cut, CutAgain, CutMade, CutReport};
pub use deal::Deal;
pub use error::{Consent, Error, Move, Result};
pub use evening::{Evening, Settlement};
pub use file_run::FileRun;
pub use files::{Import, players_in_file, rules_by_name_or_file};
pub use groups::{Belonging, Listed};
pub use guide::Guide;
pub use hand_in::{HandIn, HandedIn, Purpose, Seat};
pub use history::History;
pub use left_open::IfLeftOpen;
pub use names::NearName;
pub use next::Next;
pub use once::Once;
pub use open::OpenSheet;
pub use pay::{Pay, Recorded, Sum};
pub use plan::Plan;
pub use players::{Member, Renamed};
pub use report::{Report, Reviewed};
pub use role::Role;
pub use seasons::{NameSeason, SeasonResult};
pub use settle::{InUnits, Leaver, Settle, Settled};
pub use setup::{FirstDealer, Setup};
pub use start::{Start, Starting};
pub use table::Table;
pub use undo::{Retrace, Undone};
pub use upkeep::Checked;
pub use usual::Followed;

use std::collections::HashMap;
use std::path::PathBuf;

use chrono::NaiveDate;
use etcetera::BaseStrategy;

use crate::disk;
use crate::files::groups::Groups;
use crate::games::Sheet;
use crate::refusal::{self, Code};
use crate::remedy::Remedy;
use crate::scorebook::{Clock, RequestId, Scorebook};

pub struct App {
    /// The scorebook's file, if it is not in the user's data folder.
    location: Option<PathBuf>,
    /// Otherwise the groups there, with the number of the one in use.
    group: Option<(Groups, u32)>,
    /// Whether that one was asked for by name.
    is_group_named: bool,
    clock: Clock,
    /// Opened when it is first needed, since some requests need none.
    book: Option<Scorebook>,
    /// The phone's request that is being carried out.
    request: Option<RequestId>,
    /// The sheets that have been read, while many screens are drawn at one look.
    look: Option<HashMap<u32, Sheet>>,
}

impl App {
    pub fn new(location: Option<PathBuf>, clock: Clock) -> Self {
        Self {
            location,
            group: None,
            is_group_named: false,
            clock,
            book: None,
            request: None,
            look: None,
        }
    }

    /// Another of the same scorebook, with a connection of its own. It gives no notice that this
    /// one has.
    pub fn another(&self) -> Result<Self> {
        let mut other = Self::new(self.location.clone(), self.clock);
        other.group.clone_from(&self.group);
        let book = other.book()?;
        book.take_notices();
        book.keep_shadow();
        Ok(other)
    }

    /// Lets go of the file until it is next needed.
    pub fn close(&mut self) {
        self.book = None;
    }

    /// The date of this evening.
    pub fn tonight(&self) -> NaiveDate {
        self.clock.tonight()
    }

    fn path(&self) -> refusal::Result<PathBuf> {
        if let Some(path) = &self.location {
            // A missing folder is more likely a slip or an unplugged disk than a wish for a new
            // one.
            if matches!(disk::folder_of(path).try_exists(), Ok(false)) {
                return Err(disk::no_folder(path));
            }
            return Ok(path.clone());
        }
        match &self.group {
            Some((groups, number)) => Ok(groups.file(*number)),
            None => Groups::read(&Self::data_folder()?).map(|groups| groups.file(groups.current)),
        }
    }

    fn data_folder() -> refusal::Result<PathBuf> {
        let Ok(folders) = etcetera::base_strategy::choose_native_strategy() else {
            let cause = "There is no home folder to keep the scorebook in.";
            return Err(Code::NotFound.refuse(cause, Remedy::NameLocation));
        };
        Ok(folders.data_dir().join("whist"))
    }

    fn book(&mut self) -> refusal::Result<&mut Scorebook> {
        let book = match self.book.take() {
            Some(book) => book,
            None => Scorebook::open(&self.path()?, self.clock)?,
        };
        let book = self.book.insert(book);
        book.follow_file()?;
        book.act_for(self.request);
        Ok(book)
    }
}

#[cfg(test)]
mod tests;
