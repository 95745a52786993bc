//! Undo, redo and the log.

use super::{App, Consent, Error, Result};
use crate::games::Sheet;
use crate::scorebook::{Direction, Event, LogPosition, Scorebook, Verb, Which};

#[derive(Debug, Clone, Copy)]
pub struct Retrace<'a> {
    pub direction: Direction,
    /// `None` if the sender has not looked.
    pub last_seen: Option<&'a LogPosition>,
    /// Consent to taking back what was done on a phone, or half of a move.
    pub consent: bool,
}

pub struct Undone {
    pub direction: Direction,
    /// What the action was.
    pub summary: String,
    /// The sheet as it now stands, if the action touched just one and it is still there.
    pub sheet: Option<Sheet>,
}

impl App {
    /// Takes back the scorebook's last action, whoever made it, or brings one back. So any action
    /// since the sender last looked makes this stale.
    pub fn retrace(&mut self, request: Retrace) -> Result<Undone> {
        let Retrace {
            direction,
            last_seen,
            consent,
        } = request;
        let open = &*self.opened()?;
        let (book, lock) = (open.book(), open.book().lock()?);
        if let Some(last_seen) = last_seen
            && *last_seen != book.log_position()?
        {
            return Err(Error::Stale(None));
        }
        if open.would_reverse_restore(direction)? {
            // A restore takes a lock of its own.
            drop(lock);
            let summary = open.reverse_restore(direction)?;
            return Ok(Undone {
                direction,
                summary,
                sheet: None,
            });
        }
        if direction == Direction::Undo
            && !consent
            && let Some(summary) = book.phones_last_action()?
        {
            let sheet = last_touched(book)?.map(Box::new);
            return Err(Error::NeedsConsent(Consent::UndoingPhone {
                summary,
                sheet,
            }));
        }
        if direction == Direction::Undo
            && !consent
            && let Some(group) = book.last_moved_with()?
        {
            return Err(Error::NeedsConsent(Consent::UndoingMove(group)));
        }
        let retraced = lock.retrace(direction)?;
        let sheet = match retraced.sheet {
            Some(number) => book.find(Which::Number(number))?,
            None => None,
        };
        Ok(Undone {
            direction,
            summary: retraced.summary,
            sheet,
        })
    }

    /// The event that an undo would take back: the latest that no undo since has.
    pub fn next_to_undo(&mut self) -> Result<Option<Event>> {
        /// How many events of the log are searched. Nobody undoes more in a row.
        const FURTHEST: usize = 5000;
        let mut undone = 0;
        for event in self.log(FURTHEST)? {
            match event.verb {
                Verb::Undid => undone += 1,
                Verb::Did | Verb::Redid if undone > 0 => undone -= 1,
                Verb::Did | Verb::Redid => return Ok(Some(event)),
            }
        }
        Ok(None)
    }

    /// The sheet of the action that an undo would take back, if it touched just one.
    pub fn last_touched(&mut self) -> Result<Option<Sheet>> {
        last_touched(self.book()?)
    }

    pub fn log_position(&mut self) -> Result<LogPosition> {
        Ok(self.book()?.log_position()?)
    }

    /// The latest events, newest first.
    pub fn log(&mut self, most: usize) -> Result<Vec<Event>> {
        Ok(self.book()?.log(most)?)
    }
}

fn last_touched(book: &Scorebook) -> Result<Option<Sheet>> {
    match book.last_touched()? {
        Some(number) => Ok(book.find(Which::Number(number))?),
        None => Ok(None),
    }
}
