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
mod import;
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
pub use error::{Consent, Error, Move, OtherGroup, Result};
pub use evening::{Evening, Settlement};
pub use file_run::FileRun;
pub use files::{players_in_file, rules_by_name_or_file};
pub use groups::{Belonging, Listed};
pub use guide::Guide;
pub use hand_in::{HandIn, HandedIn, Purpose, Seat};
pub use history::History;
pub use import::{Destination, Import};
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
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use etcetera::BaseStrategy;

use crate::disk;
use crate::files::groups::Groups;
use crate::games::Sheet;
use crate::keeper::Keeper;
use crate::refusal::{self, Code};
use crate::remedy::Remedy;
use crate::scorebook::{Clock, RequestId, Scorebook};

/// Even after its deadline, a request waits for as long as another's action takes.
const LEAST_WAIT: Duration = Duration::from_millis(50);

pub struct App {
    /// The scorebook's file, if it is not in the user's data folder.
    location: Option<PathBuf>,
    /// Otherwise the groups there, with the number of the one in use.
    group: Option<(Groups, u32)>,
    /// Whether that one was asked for by name.
    is_group_named: bool,
    clock: Clock,
    /// Opened when it is first needed, since some requests need none.
    keeper: Option<Keeper>,
    /// When to stop waiting for another program's lock, if sooner than usual.
    deadline: Option<Instant>,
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
            keeper: None,
            deadline: None,
            request: None,
            look: None,
        }
    }

    /// Another of the same scorebook, with a connection and an evening of its own. It gives no
    /// notice that this one has.
    pub fn another(&self) -> Result<Self> {
        let mut other = Self::new(self.location.clone(), self.clock);
        other.group.clone_from(&self.group);
        other.keeper()?.finish_request();
        other.begin_evening()?;
        Ok(other)
    }

    /// Lets go of the file until it is next needed.
    pub fn close(&mut self) {
        self.keeper = None;
    }

    /// Has requests from now on be refused if another program's lock lasts beyond this.
    pub fn wait_until(&mut self, deadline: Instant) {
        self.deadline = Some(deadline);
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

    fn keeper(&mut self) -> refusal::Result<&mut Keeper> {
        let keeper = match self.keeper.take() {
            Some(keeper) => keeper,
            None => Keeper::open(&self.path()?, self.clock)?,
        };
        let keeper = self.keeper.insert(keeper);
        if let Some(deadline) = self.deadline {
            keeper.wait_at_most(
                deadline
                    .saturating_duration_since(Instant::now())
                    .max(LEAST_WAIT),
            )?;
        }
        keeper.follow_file()?;
        keeper.act_for(self.request);
        Ok(keeper)
    }

    fn book(&mut self) -> refusal::Result<&Scorebook> {
        Ok(self.keeper()?.book())
    }

    /// The same, for what may be the first thing that is stored. Its file is made if there is none.
    fn created_book(&mut self) -> refusal::Result<&Scorebook> {
        self.keeper()?.create()?;
        self.book()
    }
}

#[cfg(test)]
mod tests;
