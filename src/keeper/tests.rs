//! Noticing that the scorebook's file has been changed or overwritten.

use super::*;
use crate::games::Change;
use crate::scorebook::Which;
use crate::scorebook::testing::CLOCK;
use crate::storage::OpenScorebook;
use crate::testing::{FOUR, sheet};

fn deal(keeper: &Keeper) {
    let entry = Change::Record("h ns 7".into());
    keeper.book().change(Which::Current, &entry).unwrap();
}

#[test]
fn a_keeper_tells_when_another_has_changed_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Keeper::open(&folder.path().join("book.db"), CLOCK).unwrap();
    let (mut watching, mut other) = (open(), open());
    assert!(!watching.changed_elsewhere().unwrap());
    other.create().unwrap();
    other.book().open_sheet(&sheet("short", FOUR, "")).unwrap();
    watching.notice_replacement().unwrap();
    assert!(watching.changed_elsewhere().unwrap());

    deal(&watching);
    assert!(
        !watching.changed_elsewhere().unwrap(),
        "its own actions are no news"
    );
    deal(&other);
    assert!(watching.changed_elsewhere().unwrap());
}

#[test]
fn what_is_overwritten_before_it_is_in_any_backup_is_listed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.db");
    let mut keeper = Keeper::open(&path, CLOCK).unwrap();
    keeper.create().unwrap();
    keeper.book().open_sheet(&sheet("short", FOUR, "")).unwrap();
    let older = std::fs::read(&path).unwrap();
    // With a file in the folder's place, no backup can be made.
    std::fs::write(&keeper.folder().path, "").unwrap();
    keeper.begin_evening().unwrap();
    deal(&keeper);
    std::fs::write(&path, older).unwrap();
    keeper.notice_replacement().unwrap();
    let notices = keeper.finish_request();
    let lost = Notice::NotBackedUp(vec!["sheet 1: entry 1, `h ns 7`".into()]);
    assert!(
        notices.contains(&Notice::Replaced) && notices.contains(&lost),
        "{notices:?}"
    );
}
