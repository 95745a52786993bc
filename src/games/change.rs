//! Everything that can be done to a sheet. Recording is strict; replay never fails.

use super::{Amendment, Game, Revision, Seating, Sheet, Slot, Status};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::Remedy;
use crate::words::count;

/// Entries are numbered from 1 here, as people see them.
#[derive(Debug, Clone)]
pub enum Change {
    /// The next entry, or honours or a revoke to add to the last.
    Record(String),
    Replace(usize, String),
    Insert(usize, String),
    Remove(usize),
    Amend(Amendment),
    End,
    Void,
    Resume,
}

impl Sheet {
    /// What `change` would make of this sheet. `latest` is whether no sheet follows it.
    pub fn changed(&self, change: &Change, latest: bool) -> Result<Revision> {
        let mut after = self.clone();
        let slot = self.slot(change)?;
        let index = slot.map_or(0, Slot::index);
        let number = index + 1;
        let done = match (change, slot) {
            (Change::Record(line) | Change::Replace(_, line) | Change::Insert(_, line), Some(slot)) => {
                after.write(line, slot)?;
                let new = after.entry_text(index);
                match slot {
                    Slot::InsteadOf(_) => {
                        format!("entry {number} changed from `{}` to `{new}`", self.entry_text(index))
                    }
                    Slot::Before(_) if index < self.game.entry_count() => format!("entry {number} inserted, `{new}`"),
                    Slot::Before(_) => format!("entry {number}, `{new}`"),
                }
            }
            (Change::Amend(amendment), _) => after.amend(amendment)?,
            (Change::End | Change::Void | Change::Resume, _) => after.set_status(change)?.into(),
            _ => {
                after.game.remove(index);
                format!("entry {number} removed, `{}`", self.entry_text(index))
            }
        };
        after.check()?;
        after.status = after.fitting_status(latest);
        let corrects = !matches!(change, Change::End | Change::Void | Change::Resume);
        Ok(Revision { before: self.clone(), after, slot, summary: format!("sheet {}: {done}", self.number), corrects })
    }

    /// Where a change puts or removes an entry.
    pub fn slot(&self, change: &Change) -> Result<Option<Slot>> {
        let entries = self.game.entry_count();
        let index = |number: usize, most: usize| {
            number.checked_sub(1).filter(|index| *index < most).ok_or_else(|| {
                Code::NotFound.refuse(
                    format!(
                        "Sheet {} has {}, so there is no place for entry {number}.",
                        self.number,
                        count(entries, "entry")
                    ),
                    Remedy::NumberEntries { sheet: self.number },
                )
            })
        };
        Ok(Some(match change {
            Change::Record(line) if self.is_late_claim(line) => {
                Slot::InsteadOf(entries.checked_sub(1).ok_or_else(|| {
                    Code::BadEntry
                        .refuse("There is no deal on this sheet yet to add that to.", Remedy::ClaimOnEarlierSheet)
                })?)
            }
            Change::Record(_) if self.status != Status::Open => return Err(self.closed()),
            Change::Record(_) => Slot::Before(entries),
            Change::Insert(number, _) => Slot::Before(index(*number, entries + 1)?),
            Change::Replace(number, _) | Change::Remove(number) => Slot::InsteadOf(index(*number, entries)?),
            Change::Amend(_) | Change::End | Change::Void | Change::Resume => return Ok(None),
        }))
    }

    pub fn is_late_claim(&self, line: &str) -> bool {
        self.game.is_late_claim(line, &self.players)
    }

    /// Reads a line into `slot`, and refuses it if it would not count there.
    fn write(&mut self, line: &str, slot: Slot) -> Result<()> {
        let seating = Seating { players: &self.players, dealer: self.dealer };
        let before = self.game.outcome(seating);
        self.game.put(line, seating, slot).map_err(|mut refusal| {
            if let Some(player) = self.waiting.iter().find(|player| refusal.is_about(player.key())) {
                refusal.message = format!("{player} is sitting this rubber out. It is {}.", self.company());
            }
            refusal
        })?;
        let after = self.game.outcome(seating);
        // A drive's results are not in order, so a second one for a table may stand before the first.
        let displaced = || {
            after
                .misfits
                .first()
                .filter(|_| matches!(self.game, Game::Drive(_)) && before.misfits.is_empty())
                .map(|(_, why)| why)
        };
        after.misfit(slot.index()).or_else(displaced).map_or(Ok(()), |why| Err(why.clone()))
    }

    /// What else to ask a newcomer, whose line for `slot` is whole. The first answer adds nothing.
    pub fn afterthought(&self, line: &str, slot: Slot) -> Option<Question> {
        let mut game = self.game.clone();
        game.put(line, self.seating(), slot).ok()?;
        game.afterthought(slot.index(), &self.players)
    }

    fn closed(&self) -> Refusal {
        let hint = if self.outcome().over {
            Remedy::OpenNextOrCorrect
        } else {
            Remedy::ResumeOrOpenAnother { sheet: self.number }
        };
        Code::SheetClosed.refuse(format!("Sheet {} is {}.", self.number, self.status), hint)
    }

    fn set_status(&mut self, change: &Change) -> Result<&'static str> {
        let (status, done) = match (change, self.status) {
            (Change::Void, Status::Void) | (Change::End, Status::Finished | Status::Unfinished | Status::Void) => {
                return Err(self.closed());
            }
            (Change::Resume, Status::Finished) if self.outcome().over => return Err(self.closed()),
            (Change::Void, _) => (Status::Void, "made void"),
            (Change::End, _) => (self.status_when_closed(), "ended"),
            _ => (Status::Open, "resumed"),
        };
        self.status = status;
        Ok(done)
    }
}
