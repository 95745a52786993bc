//! Notices of what has happened to the scorebook's file, worded for the command line.

use super::error_text::ErrorText;
use super::output::note;
use super::remedy::Place;
use super::shell::on_file;
use crate::app::App;
use crate::cli::shell::offering;
use crate::keeper::Notice;
use crate::words::joined;

pub fn tell(app: &mut App) {
    for notice in app.finish_request() {
        note(&worded(&notice));
    }
}

pub fn worded(notice: &Notice) -> String {
    match notice {
        Notice::Lost(loss) => {
            let ErrorText { message, hint, .. } =
                ErrorText::of_refusal(&loss.refusal(), Place::Shell);
            format!("{message} {hint}")
        }
        Notice::UndoneKept(copy) => format!(
            "What was undone can no longer be redone, but a copy is kept. To have it back:\n  {}",
            on_file("import", copy)
        ),
        Notice::Replaced => "Another program has replaced the scorebook, as one that syncs files \
                             does. The new file is in use now."
            .into(),
        Notice::NotBackedUp(lines) => format!(
            "The scorebook was overwritten before this was in a backup, so enter it again:\n  {}",
            joined(lines, "\n  ")
        ),
        Notice::WrittenBack(book) => format!(
            "{} was moved, deleted or emptied while it was in use, and has been written back whole. One \
             that was moved will not have what is entered from now on.",
            book.display()
        ),
        Notice::HeldWithLog => offering(
            "Another program has the scorebook open in WAL mode. Until that is \
                                closed, copy it only with `whist backup`.",
        ),
        Notice::NoBackup(refusal) => {
            let ErrorText { message, hint, .. } = ErrorText::of_refusal(refusal, Place::Shell);
            let hint = hint.trim_start_matches("Nothing was changed. ");
            format!("Tonight's backup could not be made. {message} {hint}")
        }
    }
}
