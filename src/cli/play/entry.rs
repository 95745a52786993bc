//! Taking an entry: whole from a regular, or a question at a time from a newcomer.

use super::sitting::Sitting;
use super::stop::{Result, Stop};
use crate::app::{ChangeSheet, Error, Guide};
use crate::games::{Change, Revision, Sheet, Status};
use crate::view::{self, Page};

impl Sitting<'_> {
    pub fn enter(&mut self, line: &str) -> Result<()> {
        let takes_it = |sheet: &Sheet| sheet.status == Status::Open || sheet.is_late_claim(line);
        if let Some(sheet) = self.sheet.clone().filter(takes_it) {
            return self.record(&sheet, line);
        }
        if self.go_on(line)? {
            self.enter(line)?;
        }
        Ok(())
    }

    fn record(&mut self, sheet: &Sheet, typed: &str) -> Result<()> {
        let mut guide = Guide::for_line(sheet, typed);
        self.lead(&mut guide)?;
        let is_late_claim = matches!(guide.change(), Change::Replace(..));
        let request = ChangeSheet::looking_at(sheet, guide.change().clone());
        // In a pipe there is nobody to ask, and a late claim says plainly what is wanted.
        let unasked = !self.dialogue.can_ask();
        let entered = self.with_consent(|app, consent| {
            app.enter(&ChangeSheet {
                consent: consent || unasked,
                ..request.clone()
            })
        });
        let revisions = match entered {
            // The questions may have taken a while.
            Err(Stop::Failed(Error::Stale(changed))) => {
                let whole = request.change.line().unwrap_or(typed);
                self.go_ahead_despite_change(changed, whole)?;
                return self.enter(if is_late_claim { typed } else { whole });
            }
            entered => entered?,
        };
        for revision in revisions {
            self.say(&view::revision::recorded(&revision))?;
            if guide.was_led() && !is_late_claim {
                self.teach(&revision.after)?;
            }
            self.tell_if_closed(&revision, is_late_claim)?;
            self.take(Some(revision.after));
        }
        Ok(())
    }

    /// Asks about a line's gaps until it is whole. With nobody to ask, it is left to be refused.
    pub fn lead(&mut self, guide: &mut Guide) -> Result<()> {
        if !self.dialogue.can_ask() {
            return Ok(());
        }
        while let Some(question) = guide.question()? {
            guide.answer(self.dialogue.answer(&question)?);
        }
        Ok(())
    }

    /// Shows how the entry just made could have been typed, the first few times.
    fn teach(&mut self, sheet: &Sheet) -> Result<()> {
        if !self.dialogue.teaches() {
            return Ok(());
        }
        let short = view::games::of(sheet).short_form(sheet, sheet.game.entry_count() - 1);
        self.say(&Page::new().quiet(format!("  Quicker, next time: {short}")))
    }

    fn tell_if_closed(&self, Revision { after, .. }: &Revision, is_late_claim: bool) -> Result<()> {
        if after.status == Status::Open {
            Ok(())
        } else if is_late_claim {
            self.say(&view::sheet::standing(after))
        } else {
            self.say_apart(&view::sheet::concluded(after))
        }
    }
}
