//! Leaving: the evening's result, and the offer to settle.

use super::sitting::Sitting;
use super::stop::{Result, Stop};
use crate::app::{ChangeSheet, Evening};
use crate::cli::notices;
use crate::games::{Change, Sheet};
use crate::view::{self, Page};

impl Sitting<'_> {
    pub fn leave(&mut self, may_ask: bool) -> Result<()> {
        let mut may_ask = may_ask && self.dialogue.can_ask();
        if may_ask {
            match self.offer_end() {
                Ok(()) | Err(Stop::Back | Stop::Quit) => {}
                Err(Stop::Interrupted) => may_ask = false,
                failed @ Err(Stop::Failed(_)) => return failed,
            }
        }
        let evening = self
            .app
            .evening(self.app.date_of(&self.table), &self.played)?;
        notices::tell(self.app);
        self.say_apart(&view::evening::result(&evening))?;
        if let Some(open) = evening.still_open() {
            self.say(&Page::new().line(format!(
                "Sheet {open} is still open, and stored. Run `whist` to go on with it, or \
                 `whist end` to close it."
            )))?;
        }
        self.offer_settlement(&evening, may_ask)
    }

    fn offer_end(&mut self) -> Result<()> {
        let Some(sheet) = self.sheet_now()?.filter(Sheet::ends_on_leaving) else {
            return Ok(());
        };
        let ask = format!(
            "Is the {} over, so that it counts tonight?",
            sheet.description().title
        );
        if self.dialogue.yes_or_no(&ask, true)? {
            let ended = self
                .app
                .change(&ChangeSheet::looking_at(&sheet, Change::End))?
                .after;
            self.take(Some(ended));
        }
        Ok(())
    }

    fn offer_settlement(&mut self, evening: &Evening, may_ask: bool) -> Result<()> {
        let Some(settlement) = self.app.settlement(evening)? else {
            return Ok(());
        };
        if settlement.is_square() {
            return self.say(&Page::new().line("Everybody is square."));
        }
        if settlement.clearing.transfers.is_empty() {
            return self.say(&Page::new().line("`whist settle` shows who should pay whom."));
        }
        self.say_apart(&view::evening::to_settle(&settlement))?;
        if may_ask && self.dialogue.yes_or_no("Record these as paid?", false)? {
            self.app.settle_evening(evening, settlement.mark())?;
            return self.say(&Page::new().line("Recorded."));
        }
        self.say(
            &Page::new()
                .quiet("They stay owing. `whist settle --record` records them once they are paid."),
        )
    }
}
