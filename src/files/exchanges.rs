//! Copies of a scorebook that are played on apart, and exchange their exports.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::games::Sheet;
use crate::money::Ledger;
use crate::refusal::{Code, Result};
use crate::reports::{Filter, Whose};
use crate::scorebook::testing::{CLOCK, act_at_random, in_memory, sheets};
use crate::scorebook::{Alike, ImportOptions, Imported, Keep, Scorebook};
use crate::testing::seeded;
use crate::words::joined;

fn send(from: &Scorebook, to: &Scorebook, keep: Option<Keep>) -> Result<Imported> {
    let export = export(from, None, Format::Json)?;
    let contents = spreadsheet::tests::contents(&export.bytes, "")?;
    let options = ImportOptions {
        keep,
        alike: keep.map(|_| Alike::Same),
        payments: keep.map(|_| Keep::Both),
        ..ImportOptions::default()
    };
    to.import(&contents, "a file", &options, |_, _| {})
}

/// Every sheet, ledger entry and player, without the numbers and ids that differ between copies.
fn contents(book: &Scorebook) -> Vec<String> {
    let mut all = Vec::new();
    for sheet in sheets(book) {
        let Sheet {
            date,
            status,
            stake,
            dealer,
            game,
            annotations,
            ..
        } = &sheet;
        let everyone = Vec::from_iter(sheet.everyone().map(ToString::to_string));
        all.push(format!(
            "{:?}",
            (everyone, date, status, stake, dealer, game, annotations)
        ));
    }
    for ledger_entry in Ledger::BOTH
        .into_iter()
        .flat_map(|ledger| book.ledger_entries(ledger).unwrap())
    {
        all.extend(
            (!ledger_entry.void).then(|| format!("{} {}", ledger_entry.date, ledger_entry.told())),
        );
    }
    all.sort();
    all
}

/// The scorebook's `contents`, with its purses and seasons too.
fn everything(book: &Scorebook) -> Vec<String> {
    let mut all = contents(book);
    all.extend(
        book.purses()
            .unwrap()
            .shared()
            .map(|members| joined(members, "+")),
    );
    let seasons = book
        .seasons()
        .unwrap()
        .into_iter()
        .filter(|season| !season.removed);
    all.extend(seasons.map(|season| format!("{season:?}")));
    all
}

/// Takes random actions. Only these are undone and redone, as by somebody correcting a mistake.
fn take_a_turn(book: &Scorebook, rng: &mut fastrand::Rng) {
    let start = book.last_action().unwrap();
    for _ in 0..rng.usize(1..12) {
        match rng.u8(..8) {
            0 | 1 if book.last_action().unwrap() > start => book.undo().unwrap(),
            2 => drop(book.redo()),
            _ => drop(act_at_random(book, rng)),
        }
    }
}

fn ids(book: &Scorebook) -> BTreeSet<uuid::Uuid> {
    sheets(book).iter().map(|sheet| sheet.id).collect()
}

fn settle(book: &Scorebook) {
    let plan = book
        .balances(&Filter::default())
        .unwrap()
        .clearing(Whose::Everybody)
        .unwrap();
    book.lock()
        .unwrap()
        .record(plan.ledger_entries(CLOCK.tonight()))
        .unwrap();
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn where_one_copy_at_a_time_is_changed_no_merge_stops_and_the_last_word_stands(seed: u64) {
        let (books, mut rng) = ([in_memory(), in_memory(), in_memory()], fastrand::Rng::with_seed(seed));
        let mut latest = 0;
        for _ in 0..12 {
            take_a_turn(&books[latest], &mut rng);
            let last_word = everything(&books[latest]);
            // Copies of any age go in any direction, and then the latest goes to whoever is next.
            let next = rng.usize(..3);
            let at_random = [(); 3].map(|()| (rng.usize(..3), rng.usize(..3)));
            for (from, to) in at_random.into_iter().chain([(latest, next)]) {
                let sent = send(&books[from], &books[to], None);
                prop_assert!(sent.is_ok(), "{from} to {to}: {sent:?}");
                prop_assert_eq!(&everything(&books[latest]), &last_word);
            }
            prop_assert_eq!(everything(&books[next]), last_word);
            latest = next;
        }
        for book in &books {
            prop_assert_eq!(book.check().unwrap().damage, Vec::<String>::new());
        }
    }

    #[test]
    fn two_scorebooks_converge_and_hold_each_thing_once(seed: u64) {
        let (mut books, mut rng) = ([in_memory(), in_memory()], fastrand::Rng::with_seed(seed));
        for _ in 0..4 {
            for _ in 0..25 {
                act_at_random(&books[rng.usize(..2)], &mut rng).ok();
            }
            books.swap(0, rng.usize(..2));
            let [one, other] = &books;
            let all = &ids(one) | &ids(other);
            let keep = [Keep::Ours, Keep::Theirs][rng.usize(..2)];
            let exchange = || {
                send(one, other, Some(keep))?;
                send(other, one, Some(Keep::Theirs))
            };
            // A merge of players may have to wait until a conflict has been settled.
            match exchange().and_then(|_| exchange()) {
                // One copy has merged two players whom the other has seated together.
                Err(refusal) if refusal.code == Code::BadName => return Ok(()),
                sent => drop(sent.unwrap()),
            }
            prop_assert_eq!(contents(one), contents(other));
            let known = one.origins().unwrap().iter().map(|origin| origin.id).collect();
            prop_assert!(ids(one).is_subset(&all) && all.is_subset(&(&ids(one) | &known)));

            if rng.bool() {
                settle(one);
                settle(other);
                let settled = contents(one);
                send(one, other, Some(Keep::Ours)).unwrap();
                send(other, one, None).unwrap();
                prop_assert_eq!([contents(one), contents(other)], [settled.clone(), settled]);
            }
            let again = send(one, other, None).unwrap();
            prop_assert_eq!(again.sheets + again.payments + again.debts + again.updated, 0);
            prop_assert_eq!(other.check().unwrap().damage, Vec::<String>::new());
        }
    }
}
