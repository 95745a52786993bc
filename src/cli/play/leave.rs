//! Leaving: what a player who goes home owes, the evening's result, and the offer to settle.

use super::conversation::Conversation;
use super::stop::{Interruption, Result};
use crate::app::{ChangeSheet, Evening, Leaver};
use crate::cli::commands::amend::how_to_record;
use crate::cli::notices;
use crate::cli::remedy::Place;
use crate::cli::shell::{offering, program};
use crate::games::{Change, Revision, Sheet};
use crate::view::{self, Page};

impl Conversation<'_> {
    pub fn leave(&mut self, may_ask: bool) -> Result<()> {
        let mut may_ask = may_ask && self.dialogue.can_ask();
        if may_ask {
            match self.offer_end() {
                Ok(()) | Err(Interruption::Back | Interruption::Quit) => {}
                Err(Interruption::Interrupted) => may_ask = false,
                failed @ Err(Interruption::Failed(_) | Interruption::ToGroup(_)) => return failed,
            }
        }
        let date = self.evening.unwrap_or(self.app.date_of(&self.table));
        let evening = self.app.evening(date)?;
        notices::tell(self.app);
        self.say_apart(&view::sheet::evening::result(&evening))?;
        if let Some(open) = evening.still_open() {
            self.say(&Page::new().line(format!(
                "Sheet {open} is still open, and stored. Run `{whist}` to go on with it, or \
                 `{whist} end` to close it.",
                whist = program()
            )))?;
        }
        self.offer_settlement(&evening, may_ask)
    }

    fn offer_end(&mut self) -> Result<()> {
        let Some(sheet) = self.sheet_now()?.filter(Sheet::ends_on_leaving) else {
            return Ok(());
        };
        if sheet.date != self.evening.unwrap_or(self.app.date_of(&self.table)) {
            return Ok(());
        }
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
            let open = evening.sheets.iter().rfind(|sheet| sheet.is_open());
            let staked = open.filter(|sheet| sheet.stake.is_some() && sheet.game.entry_count() > 0);
            return self.say(&Page::new().lines(staked.map(view::sheet::worth)));
        };
        let left = view::sheet::evening::left_to_settle(&settlement);
        if settlement.is_square() {
            return self.say(
                &Page::new()
                    .line(view::sheet::evening::all_square(&settlement))
                    .then(left),
            );
        }
        if settlement.clearing.transfers.is_empty() {
            return self.say(&left);
        }
        self.say_apart(&left.then(view::sheet::evening::to_settle(&settlement)))?;
        if may_ask && self.dialogue.yes_or_no("Record these as paid?", false)? {
            self.app.settle_evening(evening, settlement.fingerprint())?;
            return self.say(&Page::new().line("Recorded."));
        }
        self.say(&Page::new().quiet(offering(
            "They stay owing. `whist settle --record` records them once they are paid.",
        )))
    }

    /// Shows what each player who leaves in `revision` owes or is owed, and offers to record it.
    pub fn settle_with_leavers(&mut self, revision: &Revision) -> Result<()> {
        for player in revision.gone_home() {
            let Some(leaver) = self.app.leaver(&revision.after, player)? else {
                continue;
            };
            self.say(&view::money::going_home(&leaver))?;
            let is_due = !leaver.settled.clearing.transfers.is_empty();
            let answer = (is_due && self.dialogue.can_ask())
                .then(|| self.dialogue.yes_or_no("Record that as paid?", false));
            match answer {
                Some(Ok(true)) => {
                    let seen = leaver.settled.balances.fingerprint();
                    self.app.settle(&Leaver::paying(leaver.player, seen))?;
                    self.say(&Page::new().line("Recorded."))?;
                }
                // Going back does not undo the player's leaving.
                None | Some(Ok(false) | Err(Interruption::Back)) => {
                    self.say(&how_to_record(&leaver, Place::Prompt))?
                }
                Some(Err(stop)) => return Err(stop),
            }
        }
        Ok(())
    }
}
