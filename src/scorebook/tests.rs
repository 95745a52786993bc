//! Undo, corrections, migration and long scans, on scorebooks in memory.

use proptest::prelude::*;

use super::testing::{import_rubbers, in_memory, random_book, sheets, state};
use super::*;
use crate::games::{Game, Scoring, Sheet, Status};
use crate::refusal::Code;
use crate::reports::Filter;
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
fn a_migration_is_all_or_nothing_and_what_went_before_can_still_be_undone() {
    let book = in_memory();
    book.open_sheet(&sheet("short", FOUR, "h ns 8")).unwrap();
    let with = |migration| [schema::format::MIGRATIONS, &[migration]].concat();
    assert!(
        book.migrate_by(&with("CREATE TABLE half (done INTEGER); nonsense"))
            .is_err()
    );
    assert_eq!((book.format(), sheets(&book).len()), (Ok(FORMAT), 1));

    let later = "CREATE TABLE half (done INTEGER); ALTER TABLE heading ADD COLUMN place TEXT";
    book.migrate_by(&with(later)).unwrap();
    book.undo().unwrap();
    assert_eq!(sheets(&book), []);
    assert_eq!(book.format().unwrap_err().code, Code::NewerFormat);
}

#[test]
fn a_full_disk_loses_nothing() {
    let book = in_memory();
    book.open_sheet(&sheet("short", FOUR, "h ns 8")).unwrap();
    let before = state(&book);
    book.db.pragma_update(None, "max_page_count", 1).unwrap();
    assert_eq!(
        import_rubbers(&book, std::iter::repeat_n(4, 500))
            .unwrap_err()
            .code,
        Code::DiskFull
    );
    assert_eq!(state(&book), before);
}

#[test]
fn two_games_whose_rules_are_the_same_text_stay_two_games() {
    let book = in_memory();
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

/// A scorebook with many batches of sheets. Sheet n has n % 5 deals.
fn long_book() -> Scorebook {
    let book = in_memory();
    book.open_sheet(&sheet("short", FOUR, "h ns 7")).unwrap();
    let copies = "
        CREATE TEMP TABLE n AS WITH RECURSIVE n(n) AS
            (SELECT 2 UNION ALL SELECT n + 1 FROM n WHERE n < 1500) SELECT n FROM n;
        INSERT INTO sheet SELECT n, born, printf('%032x', n), game FROM n, sheet;
        INSERT INTO heading (sheet, born, date, status, taken_up, dealer, rules)
            SELECT n, born, date(date, (n % 3) || ' days'), status, n, 0, rules FROM n, heading;
        INSERT INTO seat SELECT n, number, born, died, player, waiting FROM n, seat;
        INSERT INTO entry SELECT n.n, deal.n - 1, born, died, value FROM n, n deal, entry
            WHERE deal.n - 1 <= n.n % 5";
    book.db.execute_batch(copies).unwrap();
    book
}

fn deals_by_sheet(book: &Scorebook, order: SheetOrder) -> Result<Vec<(u32, usize)>> {
    let mut seen = Vec::new();
    book.each_sheet(&Filter::default(), order, |sheet| {
        seen.push((sheet.number, sheet.game.entry_count()));
        Ok(())
    })?;
    Ok(seen)
}

#[test]
fn a_long_scan_gives_each_sheet_whole_and_in_order() {
    let book = long_book();
    let mut expected = Vec::from_iter((1..=1500).map(|number| (number, number as usize % 5)));
    assert_eq!(
        deals_by_sheet(&book, SheetOrder::Numbered).unwrap(),
        expected
    );
    expected[1..].sort_by_key(|(number, _)| number % 3);
    assert_eq!(deals_by_sheet(&book, SheetOrder::Oldest).unwrap(), expected);
    let latest = book.latest_sheets(&Filter::default(), 400).unwrap();
    assert_eq!((latest.len(), latest[399].number), (400, expected[1100].0));

    let spoil = "UPDATE entry SET value = '{' WHERE sheet = 601";
    book.db.execute(spoil, []).unwrap();
    let refusal = deals_by_sheet(&book, SheetOrder::Numbered).unwrap_err();
    assert!(refusal.message.contains("sheet 601"), "{refusal}");
}
