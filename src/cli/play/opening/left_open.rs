//! Asking what becomes of a sheet that was left open on an earlier evening.

use crate::cli::commands::end;
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::{Interruption, Result};
use crate::cli::remedy::Place;
use crate::games::{Change, Sheet};
use crate::table::date;
use crate::view;

impl Conversation<'_> {
    /// Asks what becomes of `sheet`. Returns it as changed, or `None` if it is to stay as it is.
    pub fn see_to_left_open(&mut self, sheet: &Sheet) -> Result<Option<Sheet>> {
        self.say(&self.naming_group().then(view::sheet::left_open(sheet)))?;
        let own_date = format!("Go on with it under {}", date::spoken(sheet.date));
        let answers = [
            (
                "Finish it tonight, as tonight's",
                Some(self.app.finishing_tonight()),
            ),
            ("End it as it stands", Some(Change::End)),
            ("Strike it out", Some(Change::Void)),
            (&own_date, Some(Change::Resume)),
            ("Leave it open for now", None),
        ];
        let (labels, mut changes): (Vec<_>, Vec<_>) = answers.into_iter().unzip();
        let chosen = self.dialogue.choose("What becomes of it?", &labels, 0)?;
        let Some(change) = changes.swap_remove(chosen) else {
            return Ok(None);
        };
        let revision = self.change(sheet, change, false)?;
        if !revision.after.is_open() {
            let told = end::told(&revision, Place::Prompt);
            self.say(&told.then(view::sheet::standing(&revision.after)))?;
        }
        Ok(Some(revision.after))
    }

    /// Before an entry, asks what becomes of the sheet if the prompt has been open since an earlier
    /// evening.
    pub fn before_entry(&mut self) -> Result<()> {
        let Some(sheet) = self.open_sheet().cloned() else {
            return Ok(());
        };
        if self.dialogue.can_ask() && self.app.is_left_open(&sheet)? {
            let seen_to = self.see_to_left_open(&sheet)?.ok_or(Interruption::Back)?;
            self.take(Some(seen_to));
        }
        Ok(())
    }
}
