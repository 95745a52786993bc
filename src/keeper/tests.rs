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

#[test]
fn a_copy_that_empties_the_file_before_it_fills_it_is_not_discarded() {
    let folder = tempfile::tempdir().unwrap();
    let (path, other_path) = (folder.path().join("a.db"), folder.path().join("b.db"));
    let with_a_sheet = |path| {
        let mut keeper = Keeper::open(path, CLOCK).unwrap();
        keeper.create().unwrap();
        keeper.book().open_sheet(&sheet("short", FOUR, "")).unwrap();
        keeper
    };
    deal(&with_a_sheet(&other_path));
    let theirs = std::fs::read(&other_path).unwrap();
    let mut keeper = with_a_sheet(&path);
    keeper.begin_evening().unwrap();

    let mut emptied = std::fs::File::create(&path).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(std::time::Duration::from_millis(200));
            std::io::Write::write_all(&mut emptied, &theirs).unwrap();
        });
        // A copy that is still being written is refused, and taken up by the next request.
        let _ = keeper.notice_replacement();
    });
    keeper.notice_replacement().unwrap();
    let last = keeper.book().log_position().unwrap();
    assert_eq!(last.summary, "sheet 1: entry 1, `h ns 7`");
}
