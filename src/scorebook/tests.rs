use proptest::prelude::*;

use super::testing::{CLOCK, import_rubbers, in_memory, random_book, sheets, state};
use super::*;
use crate::games::{Change, Game, Scoring, Sheet, Status};
use crate::testing::{FOUR, record, seeded, sheet};

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn undoing_gives_the_scorebook_of_before_and_redoing_gives_it_back(seed: u64) {
        let (book, states) = random_book(seed, 70);
        prop_assert!(states.len() > 5);
        for before in states.iter().rev().skip(1) {
            book.undo().unwrap();
            prop_assert_eq!(&state(&book), before);
        }
        prop_assert!(book.undo().is_err());
        for before in &states[1..] {
            book.redo().unwrap();
            prop_assert_eq!(&state(&book), before);
        }
        prop_assert_eq!(book.check().unwrap().damage, Vec::<String>::new());
    }

    #[test]
    fn a_corrected_rubber_equals_the_same_entries_typed_fresh(seed: u64) {
        for corrected in sheets(&random_book(seed, 70).0) {
            let Game::Rubber(rubber) = &corrected.game else { continue };
            let mut fresh = Sheet::new(corrected.id, corrected.date, corrected.game.rules(), corrected.players.clone()).unwrap();
            fresh.dealer = corrected.dealer;
            for entry in rubber.as_counted().entries() {
                fresh = record(&fresh, &entry.to_string()).unwrap();
            }
            let Game::Rubber(typed) = &fresh.game else { unreachable!() };
            prop_assert_eq!(typed.position(), rubber.position());
            prop_assert_eq!(fresh.outcome().next_dealer, corrected.outcome().next_dealer);
            prop_assert!(corrected.status == Status::Void || (fresh.status == Status::Finished) == (corrected.status == Status::Finished));
        }
    }
}

#[test]
fn an_older_format_is_backed_up_and_migrated_and_can_still_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.db");
    let mut book = Scorebook::open(&path, CLOCK).unwrap();
    book.open_sheet(&sheet("short", FOUR, "h ns 8")).unwrap();

    let broken = [
        format::MIGRATIONS,
        &["CREATE TABLE half (done INTEGER); nonsense"],
    ]
    .concat();
    assert!(format::open_existing(&path, CLOCK, &broken).is_err());
    assert_eq!(sheets(&Scorebook::open(&path, CLOCK).unwrap()).len(), 1);

    let later = [
        format::MIGRATIONS,
        &["CREATE TABLE half (done INTEGER); ALTER TABLE heading ADD COLUMN place TEXT"],
    ]
    .concat();
    book.db = format::open_existing(&path, CLOCK, &later)
        .unwrap()
        .unwrap();
    book.undo().unwrap();
    assert_eq!(sheets(&book), []);
    assert_eq!(
        sheets(&Scorebook::open(&book.backups()[0], CLOCK).unwrap()).len(),
        1
    );
    assert_eq!(
        Scorebook::open(&path, CLOCK).err().unwrap().code,
        Code::NewerFormat
    );
}

#[test]
fn a_scorebook_tells_when_another_has_changed_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Scorebook::open(&folder.path().join("book.db"), CLOCK).unwrap();
    let mut watching = open();
    assert!(!watching.changed_elsewhere().unwrap());
    open().open_sheet(&sheet("short", FOUR, "")).unwrap();
    watching.follow_file().unwrap();
    assert!(watching.changed_elsewhere().unwrap());

    let deal = |book: &Scorebook| book.change(Which::Current, &Change::Record("h ns 7".into()));
    deal(&watching).unwrap();
    assert!(
        !watching.changed_elsewhere().unwrap(),
        "its own actions are no news"
    );
    deal(&open()).unwrap();
    assert!(watching.changed_elsewhere().unwrap());
}

#[test]
fn a_full_disk_loses_nothing() {
    let mut book = in_memory();
    book.open_sheet(&sheet("short", FOUR, "h ns 8")).unwrap();
    let before = state(&book);
    book.db.pragma_update(None, "max_page_count", 1).unwrap();
    assert_eq!(
        import_rubbers(&mut book, std::iter::repeat_n(4, 500))
            .unwrap_err()
            .code,
        Code::DiskFull
    );
    assert_eq!(state(&book), before);
}

#[test]
fn two_games_whose_rules_are_the_same_text_stay_two_games() {
    let mut book = in_memory();
    for rules in ["short", "solo"] {
        book.open_sheet(&Sheet {
            id: uuid::Uuid::new_v4(),
            ..sheet(rules, FOUR, "")
        })
        .unwrap();
    }
    let stored = sheets(&book);
    // Every setting has a default, so this is the default rules of any game.
    book.db
        .execute("UPDATE heading SET rules = '{}'", [])
        .unwrap();
    assert_eq!(sheets(&book), stored);
}
