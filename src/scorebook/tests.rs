use proptest::prelude::*;

use super::testing::{CLOCK, import_rubbers, in_memory, random_book, sheets, state};
use super::*;
use crate::games::{Change, Game, Scoring, Sheet, Status};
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

/// A scorebook on disk with enough sheets for a second thread. Sheet n has n % 5 deals.
fn long_book(folder: &Path) -> Scorebook {
    let mut book = Scorebook::open(&folder.join("book.db"), CLOCK).unwrap();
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

fn deals_by_sheet(book: &Scorebook, order: Order) -> Result<Vec<(u32, usize)>> {
    let mut seen = Vec::new();
    book.each_sheet(&Filter::default(), order, |sheet| {
        seen.push((sheet.number, sheet.game.entry_count()));
        Ok(())
    })?;
    Ok(seen)
}

#[test]
fn a_long_scan_gives_each_sheet_whole_and_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let book = long_book(folder.path());
    let mut expected = Vec::from_iter((1..=1500).map(|number| (number, number as usize % 5)));
    assert_eq!(deals_by_sheet(&book, Order::Numbered).unwrap(), expected);
    expected[1..].sort_by_key(|(number, _)| number % 3);
    assert_eq!(deals_by_sheet(&book, Order::Oldest).unwrap(), expected);
    let latest = book.latest_sheets(&Filter::default(), 400).unwrap();
    assert_eq!((latest.len(), latest[399].number), (400, expected[1100].0));

    let spoil = "UPDATE entry SET value = '{' WHERE sheet = 601";
    book.db.execute(spoil, []).unwrap();
    let refusal = deals_by_sheet(&book, Order::Numbered).unwrap_err();
    assert!(refusal.message.contains("sheet 601"), "{refusal}");
}

#[test]
fn a_second_connection_is_used_only_if_it_would_see_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let book = long_book(folder.path());
    let has_twin_after = |sql: &str, meanwhile: &dyn Fn()| {
        book.db.execute_batch(sql).unwrap();
        meanwhile();
        let has_twin = book.twin().is_some();
        book.db.execute_batch("ROLLBACK").unwrap();
        has_twin
    };
    let reading = "BEGIN; SELECT action FROM head";
    let has_cores = std::thread::available_parallelism().unwrap().get() > 1;
    assert_eq!(has_twin_after(reading, &|| {}), has_cores);
    assert!(!has_twin_after("BEGIN; DELETE FROM entry", &|| {}));

    let writer = Connection::open(&book.path).unwrap();
    writer.busy_timeout(std::time::Duration::ZERO).unwrap();
    assert!(!has_twin_after(reading, &|| {
        assert!(
            writer
                .execute_batch("BEGIN; DELETE FROM entry; COMMIT")
                .is_err()
        );
    }));
    drop(writer);

    #[cfg(unix)]
    assert!(!has_twin_after(reading, &|| {
        let other = folder.path().join("other.db");
        std::fs::write(&other, b"").unwrap();
        std::fs::rename(other, &book.path).unwrap();
    }));
}
