//! Looking at a sheet, and keeping up with what others do.

use crate::app::{App, Result};
use crate::games::{Sheet, Status};
use crate::scorebook::Which;

impl App {
    pub fn sheet(&mut self, which: Which) -> Result<Sheet> {
        Ok(self.book()?.sheet(which)?)
    }

    pub fn find(&mut self, which: Which) -> Result<Option<Sheet>> {
        Ok(self.book()?.find(which)?)
    }

    /// The sheet that belongs in front of someone who was `shown` one: the same as it stands now,
    /// unless it has gone, or is closed and its players have gone on, or a later one is open.
    pub fn on_table(&mut self, shown: Option<u32>) -> Result<Option<Sheet>> {
        let same = match shown {
            Some(number) => self.find(Which::Number(number))?,
            None => None,
        };
        let Some(same) = same else {
            return self.find(Which::Shown);
        };
        if same.status == Status::Open {
            return Ok(Some(same));
        }
        if let Some(next) = self.successor(&same)? {
            return Ok(Some(next));
        }
        let later = self
            .find(Which::Current)?
            .filter(|current| current.number > same.number);
        Ok(later.or(Some(same)))
    }

    /// The latest of the sheets that the players of a closed one have gone on to.
    pub fn successor(&mut self, closed: &Sheet) -> Result<Option<Sheet>> {
        Ok(self.book()?.successor(closed)?)
    }
}
