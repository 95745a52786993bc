//! Undo at one table: taking back the last thing done to its sheet, whatever other tables have done.

use crate::app::opening::open::earlier_at_table;
use crate::app::{App, Error, Result};
use crate::games::{Revision, Sheet};
use crate::scorebook::{Direction, Lock, PastChange, Scorebook, Which};

/// A change that can be taken back, or for a redo a taking back that can itself be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reversal {
    pub direction: Direction,
    /// The sheet that was changed, as it stands.
    pub now: Sheet,
    pub change: PastChange,
}

impl Reversal {
    /// What becomes of the sheet. `None` if its opening is taken back, and so the whole sheet.
    pub fn revision(&self) -> Option<Revision> {
        let earlier = self.change.earlier.clone()?;
        Some(Revision::between(
            self.now.clone(),
            earlier,
            self.change.summary.clone(),
        ))
    }

    fn of(lock: &Lock, now: Sheet, direction: Direction) -> Result<Option<Self>> {
        let change = lock.last_change(now.number, direction)?;
        Ok(change.map(|change| Self {
            direction,
            now,
            change,
        }))
    }
}

impl App {
    /// The last thing done to a sheet, or since then to one that its table played earlier.
    pub fn next_reversal(
        &mut self,
        sheet: &Sheet,
        direction: Direction,
    ) -> Result<Option<Reversal>> {
        let book = self.book()?;
        let lock = book.lock()?;
        let Some(mut latest) =
            Reversal::of(&lock, book.sheet(Which::Number(sheet.number))?, direction)?
        else {
            return Ok(None);
        };
        for earlier in played_before(book, sheet)? {
            let other = Reversal::of(&lock, earlier, direction)?;
            if let Some(other) = other.filter(|other| other.change.action > latest.change.action) {
                latest = other;
            }
        }
        Ok(Some(latest))
    }

    /// Carries out a reversal, unless its sheet has been changed since it was worked out.
    pub fn reverse(&mut self, reversal: &Reversal) -> Result<()> {
        let book = self.book()?;
        let lock = book.lock()?;
        let Reversal {
            direction,
            now,
            change,
        } = reversal;
        let stands = book.find(Which::Number(now.number))?;
        if stands.as_ref() != Some(now)
            || lock.last_change(now.number, *direction)?.as_ref() != Some(change)
        {
            return Err(Error::Stale(stands.map(Box::new)));
        }
        Ok(lock.reverse(now, change, *direction)?)
    }

    /// The sheet that a table played before this one on the same evening.
    pub fn predecessor(&mut self, sheet: &Sheet) -> Result<Option<Sheet>> {
        Ok(played_before(self.book()?, sheet)?.into_iter().next())
    }
}

/// The evening's earlier closed sheets that had most of a sheet's people, the latest first.
fn played_before(book: &Scorebook, sheet: &Sheet) -> Result<Vec<Sheet>> {
    let mut earlier = earlier_at_table(book, sheet)?;
    earlier.retain(|other| {
        let shared = sheet
            .everyone()
            .filter(|one| other.everyone().any(|its| its == *one));
        !other.is_open() && 2 * shared.count() > sheet.everyone().count()
    });
    Ok(earlier)
}
