//! A file that stops at a bad line: saying what was stored, and going on from there next time.

use super::conversation::Conversation;
use super::stop::Result;
use crate::cli::commands::play::Play;
use crate::cli::error_text::ErrorText;
use crate::cli::output::note;
use crate::words::{count, some_of};

impl Conversation<'_> {
    /// Skips the lines that an earlier run of the file stored, and returns whether there were any.
    pub fn pass_over_stored_lines(&mut self, command: &Play) -> Result<bool> {
        let Some(file) = &command.file else {
            return Ok(false);
        };
        let run = self
            .app
            .begin_file(file, command.again, |most| self.dialogue.peek(most))?;
        let (stored, sheet) = (run.stored_before(), run.sheet_reached());
        self.file_run = Some(run);
        if stored == 0 {
            return Ok(false);
        }
        self.dialogue.pass_over(stored)?;
        note(&format!(
            "All up to line {} was stored when this file stopped, and is passed over.",
            self.dialogue.lines_read()
        ));
        let sheet = self.app.on_table(sheet)?;
        // The remaining lines belong to the same evening, whenever the file is run again.
        self.table.date = self.table.date.or(sheet.as_ref().map(|sheet| sheet.date));
        self.take(sheet);
        Ok(true)
    }

    pub fn note_stored(&mut self, line: &str) -> Result<()> {
        let sheet = self.sheet_number();
        match &mut self.file_run {
            Some(run) => Ok(self.app.note_stored(run, line, sheet)?),
            None => Ok(()),
        }
    }

    /// Adds a bad line's number to its error text, and says what became of the lines before it.
    pub fn at_bad_line(&mut self, mut error_text: ErrorText) -> ErrorText {
        let line = self.dialogue.lines_read();
        error_text.message.insert_str(0, &format!("line {line}: "));
        let Some(run) = self.file_run.as_ref().filter(|run| run.has_stored()) else {
            return error_text;
        };
        let sheets = run.sheets();
        error_text.message += &match sheets.len() {
            0 => "\nThe lines before it are stored.".into(),
            1 => format!(
                "\nThe lines before it are stored, on sheet {}.",
                some_of(&sheets, 1)
            ),
            many => format!(
                "\nThe lines before it are stored, on {}: {}.",
                count(many, "sheet"),
                some_of(&sheets, 8)
            ),
        };
        error_text.hint += &match self.app.stop_file(run) {
            Ok(()) => {
                format!("\nMend line {line} and run the file again. It will go on from there.")
            }
            Err(_) => {
                format!("\nTake out the lines before line {line}, or they will be stored twice.")
            }
        };
        error_text
    }
}
