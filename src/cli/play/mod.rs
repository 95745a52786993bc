//! `whist play`: the conversation at the table.

mod begin;
mod between;
mod cutting;
mod dialogue;
mod entry;
mod from_file;
mod leave;
mod left_open;
mod line_editor;
mod lines;
mod list;
mod matching;
mod new_sheet;
mod people;
mod phones;
mod prompt;
mod sayings;
mod second_thoughts;
mod setup;
mod sitting;
mod stop;
mod summary;
mod tasks;
mod typed_line;

use super::commands::play::Play;
use super::complaint::Complaint;
use super::output::Output;
use crate::app::{App, Table};
use crate::view::{Page, json};
use dialogue::Dialogue;
use sitting::Sitting;
use stop::Stop;

pub fn run(command: &Play, app: &mut App, output: Output) -> Result<(), Complaint> {
    let options = &command.table;
    // From here on, what other terminals do is news.
    app.changed_elsewhere()?;

    let table = Table {
        cut_in: true,
        ..options.read(app.tonight())?
    };
    let dialogue = match &command.file {
        Some(file) => Dialogue::with_file(file)?,
        None => Dialogue::new(output != Output::Json),
    };
    let mut sitting = Sitting::new(app, table, dialogue, output)?;
    let begun = match sitting.pass_over_stored_lines(command) {
        Ok(false) => sitting.begin(options.people(), options.force),
        went_on => went_on.map(drop),
    };
    let stop = match begun {
        Ok(()) => sitting.converse()?,
        Err(stop) => stop,
    };
    if let (Some(run), Stop::Quit) = (&sitting.file_run, &stop) {
        sitting.app.finish_file(run)?;
    }
    let left = match stop {
        Stop::Failed(error) => return Err(error.into()),
        Stop::Back | Stop::Quit => sitting.leave(true),
        // After Ctrl-C nothing more is asked.
        Stop::Interrupted => sitting.leave(false),
    };
    if sitting.phones.take().is_some() {
        output.say(&Page::new().line("The phones are served no longer. `whist serve` goes on."))?;
    }
    if let Err(Stop::Failed(error)) = left {
        return Err(error.into());
    }
    match &sitting.sheet {
        Some(sheet) => output.reply(|| json::sheet::Whole(sheet), Page::new)?,
        None => output.reply(json::sheet::NoSheet::default, Page::new)?,
    }
    Ok(())
}
