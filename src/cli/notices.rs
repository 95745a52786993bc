//! What has happened to the scorebook, in the command line's words.

use super::complaint::Complaint;
use super::output::note;
use super::remedy::{Place, hint};
use super::shell::on_file;
use crate::app::App;
use crate::cli::shell::offering;
use crate::remedy::Remedy;
use crate::scorebook::Notice;

pub fn tell(app: &App) {
    for notice in app.take_notices() {
        note(&worded(&notice));
    }
}

pub fn worded(notice: &Notice) -> String {
    match notice {
        Notice::Lost(loss) if loss.is_begun_again => format!(
            "{} Add that to what is here, or move it out of its folder if it is not wanted.\n  {}",
            loss.cause(),
            on_file("import", &loss.backup)
        ),
        Notice::Lost(loss) => {
            let remedy = Remedy::RestoreLost(loss.backup.clone());
            format!("{} {}", loss.cause(), hint(&remedy, Place::Shell))
        }
        Notice::UndoneKept(copy) => format!(
            "What was undone can no longer be redone, but a copy is kept. To have it back:\n  {}",
            on_file("import", copy)
        ),
        Notice::Replaced { kept } => {
            let what = "Another program has replaced the scorebook, as one that syncs files does. \
                        The new file is in use now";
            match kept {
                None => format!("{what}, and has all that was entered here."),
                Some(copy) => format!(
                    "{what}, and may lack what was entered here. A copy of that is kept. To merge \
                     the two:\n  {}",
                    on_file("import", copy)
                ),
            }
        }
        Notice::WrittenBack(book) => format!(
            "{} was moved or deleted while it was in use, and has been written back whole. One \
             that was moved will not have what is entered from now on.",
            book.display()
        ),
        Notice::HeldWithLog => offering(
            "Another program has the scorebook open in WAL mode. Until that is \
                                closed, copy it only with `whist backup`.",
        ),
        Notice::NoBackup(refusal) => {
            let Complaint { message, hint, .. } = Complaint::of_refusal(refusal, Place::Shell);
            let hint = hint.trim_start_matches("Nothing was changed. ");
            format!("Tonight's backup could not be made. {message} {hint}")
        }
    }
}
