//! `whist play`: the conversation at the table.

mod commands;
mod conversation;
mod entry;
mod from_file;
mod importing;
mod input;
mod leave;
mod opening;
mod phones;
mod prompt;
mod stop;

pub use importing::import;

use super::commands::play::Play;
use super::error_text::ErrorText;
use super::notices;
use super::output::{Output, print_json};
use super::shell::offering;
use super::signals::{self, Interrupt};
use crate::app::{App, SheetRequest};
use crate::table::Lineup;
use crate::view::{Page, json};
use conversation::Conversation;
use input::dialogue::Dialogue;
use stop::{Interruption, Regrouping};

pub fn run(command: &Play, app: &mut App, output: Output) -> Result<(), ErrorText> {
    let options = &command.table;
    let mut table = SheetRequest {
        cut_in: true,
        ..options.read(app.tonight())?
    };
    let mut dialogue = match &command.file {
        Some(file) => Dialogue::with_file(file)?,
        None => Dialogue::new(output != Output::Json),
    };
    // `None` until the group is changed; then whether the set-up was under way at the change.
    let mut regrouped: Option<bool> = None;
    loop {
        signals::begin_evening(app, Interrupt::EndsIt)?;
        notices::tell(app);
        // Clear the flag, so that only later changes from other terminals are reported.
        app.changed_elsewhere()?;
        let mut conversation = Conversation::new(app, table, dialogue, output.without_group())?;
        let next = conversation.sit(command, regrouped, output);
        let Conversation { dialogue: same, .. } = conversation;
        // However an evening ends, its backup is brought up to date.
        let ended = app.end_evening();
        let Some(next) = next? else {
            return Ok(ended?);
        };
        ended?;
        notices::tell(app);
        app.make_current(next.group)?;
        super::shell::offer_commands_for(None);
        (table, dialogue, regrouped) = (next.table, same, Some(next.is_setting_up));
    }
}

impl Conversation<'_> {
    /// Runs the whole conversation in one group. Returns the group to go on in, if there is one.
    fn sit(
        &mut self,
        command: &Play,
        regrouped: Option<bool>,
        output: Output,
    ) -> Result<Option<Box<Regrouping>>, ErrorText> {
        let options = &command.table;
        let begun = match regrouped {
            Some(is_setting_up) => {
                self.placed
                    .extend(self.table.lineup.iter().flat_map(Lineup::everyone));
                self.begin(None, false, is_setting_up)
            }
            None => match self.pass_over_stored_lines(command) {
                Ok(false) => self.begin(options.people(), options.force, false),
                went_on => went_on.map(drop),
            },
        };
        let stop = match begun {
            Ok(()) => self.converse()?,
            Err(stop) => stop,
        };
        if let (Some(run), Interruption::Quit) = (&self.file_run, &stop) {
            self.app.finish_file(run)?;
        }
        let (left, next) = match stop {
            Interruption::Failed(error) => return Err(error.into()),
            Interruption::Back | Interruption::Quit => (self.leave(true), None),
            // After Ctrl-C nothing more is asked.
            Interruption::Interrupted => (self.leave(false), None),
            Interruption::ToGroup(next) if self.evening.is_none() => (Ok(()), Some(next)),
            Interruption::ToGroup(next) => (self.leave(true), Some(next)),
        };
        if self.phones.take().is_some() {
            output.say(&Page::new().line(offering(
                "The phones are served no longer. `whist serve` goes on.",
            )))?;
        }
        if let Err(Interruption::Failed(error)) = left {
            return Err(error.into());
        }
        match &self.sheet {
            _ if next.is_some() || output != Output::Json => {}
            Some(sheet) => print_json(&json::sheet::Whole(sheet))?,
            None => print_json(&json::sheet::NoSheet::default())?,
        }
        Ok(next)
    }
}
