//! Random scorebooks, exported and imported again.

use proptest::prelude::*;

use super::*;
use crate::games::{Game, Sheet};
use crate::refusal::Result;
use crate::reports::Filter;
use crate::scorebook::testing::{in_memory, random_book, sheets};
use crate::scorebook::{ImportOptions, Imported, Scorebook};
use crate::testing::seeded;

fn exported(book: &Scorebook, format: Format) -> String {
    String::from_utf8(export(book, None, format).unwrap().bytes).unwrap()
}

fn import(book: &Scorebook, text: &str) -> Result<Imported> {
    let contents = spreadsheet::tests::contents(text.as_bytes(), "")?;
    let options = ImportOptions {
        settled: contents.is_spreadsheet.then_some(false),
        ..ImportOptions::default()
    };
    book.import(&contents, "a file", &options, |_, _| {})
}

/// All that a CSV should keep of each rubber.
fn results(book: &Scorebook) -> Vec<String> {
    let rubbers = sheets(book)
        .into_iter()
        .filter(|sheet| matches!(sheet.game, Game::Rubber(_)));
    let told = |sheet: Sheet| {
        let heading = (sheet.game.rules(), sheet.date, sheet.status, sheet.dealer);
        format!(
            "{:?}",
            (
                sheet.company(),
                sheet.outcome().winnings,
                heading,
                sheet.stake
            )
        )
    };
    rubbers.map(told).collect()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn an_export_loses_nothing_and_imports_only_once(seed: u64) {
        let (book, copy) = (random_book(seed, 70).0, in_memory());
        let export = exported(&book, Format::Json);
        import(&copy, &export).unwrap();
        prop_assert_eq!(&exported(&copy, Format::Json), &export);
        prop_assert_eq!(sheets(&copy), sheets(&book));
        prop_assert_eq!(copy.balances(&Filter::default()), book.balances(&Filter::default()));
        for book in [&book, &copy] {
            let logged = book.log(usize::MAX).unwrap().len();
            import(book, &export).unwrap();
            prop_assert_eq!(book.log(usize::MAX).unwrap().len(), logged);
        }
    }

    #[test]
    fn a_csv_comes_back_with_the_same_names_and_results(seed: u64) {
        let (book, copy) = (random_book(seed, 70).0, in_memory());
        let csv = exported(&book, Format::Csv);
        import(&copy, &csv).unwrap();

        prop_assert_eq!(results(&copy), results(&book));
        let again = import(&book, &csv).unwrap();
        prop_assert_eq!((again.sheets, again.updated), (0, 0));
        for row in ::csv::Reader::from_reader(csv.as_bytes()).records() {
            prop_assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
        }
    }
}
