use proptest::prelude::*;
use uuid::Uuid;

use super::*;
use crate::files::{self, Format};
use crate::games::{Amendment, Change, Game, Rules, Sheet, Status};
use crate::money::Stake;
use crate::reports::Filter;
use crate::table::Name;
use crate::testing::{FOUR, day, names, record, seeded, sheet};

const CLOCK: Clock = Clock(NaiveDate::from_ymd_opt(2026, 3, 7).unwrap().and_hms_opt(20, 0, 0));

/// A scorebook that is never written to disk, for speed.
fn in_memory() -> Scorebook {
    Scorebook { db: format::blank().unwrap(), path: PathBuf::new(), on_disk: true, clock: CLOCK, watched: None }
}

fn exported(book: &Scorebook, format: Format) -> String {
    files::export(book, format).unwrap().text
}

fn sheets(book: &Scorebook) -> Vec<Sheet> {
    let mut sheets = book.latest_sheets(&Filter::default(), usize::MAX).unwrap();
    sheets.sort_by_key(|sheet| sheet.number);
    sheets
}

fn import(book: &mut Scorebook, text: &str) -> Result<Imported> {
    let intake = files::parse_intake(&files::decode(text.as_bytes())?, CLOCK.tonight(), None)?;
    let options = Options { settled: intake.partial.then_some(false), ..Options::default() };
    book.import(intake, "a file", options, |_, _| {})
}

const PEOPLE: [&str; 9] = ["Ann", "Bob", "Cal", "Dee", "Zoë", "-Eve", "'@Fay", "<b>\"x'", "李 明; Jr"];

/// Does something at random, which may well be refused.
fn act_at_random(book: &mut Scorebook, rng: &mut fastrand::Rng) -> Result<()> {
    let mut people: Vec<Name> = PEOPLE.iter().map(|name| Name::new(name).unwrap()).collect();
    rng.shuffle(&mut people);
    let number = Which::Number(rng.u32(1..=book.find(Which::Latest)?.map_or(1, |latest| latest.number)));
    let which = if rng.bool() { Which::Shown } else { number };
    let players = book.find(which)?.map_or_else(|| names(FOUR), |sheet| sheet.players);
    let (someone, side) = (players[rng.usize(..2)].typed(), ["ns", "ew"][rng.usize(..2)]);
    let line = match book.find(which)?.map(|sheet| sheet.game) {
        Some(Game::Solo(_)) => format!("{someone} solo {}", rng.u8(..=13)),
        Some(Game::Knockout(_)) => format!("h {someone} 7"),
        Some(Game::Drive(_)) => format!("{side} {}", rng.u8(..=13)),
        _ => match rng.u8(..12) {
            0 => "misdeal".into(),
            1 => format!("result {side} 4"),
            2 => format!("hon {side} 3"),
            _ => format!("s {side} {}{}", rng.u8(7..=13), ["", "", " hon ew 3", " revoke ns take"][rng.usize(..4)]),
        },
    };
    let rules = |rng: &mut fastrand::Rng| {
        Rules::named(["short", "short", "long", "league", "solo", "knockout", "drive deals=2"][rng.usize(..7)]).unwrap()
    };
    let blank = Amendment::default();
    let change = match rng.u8(..30) {
        0..=3 => {
            let mut sheet = Sheet::new(Uuid::new_v4(), CLOCK.tonight(), rules(rng), people[..4].to_vec())?;
            sheet.waiting.extend(people.pop().filter(|_| rng.u8(..4) == 0));
            return book.open_sheet(&sheet, true).map(drop);
        }
        4 => return book.rename(people[0].as_str(), &people[1]).map(drop),
        5 => return book.merge(people[0].as_str(), people[1].as_str()).map(drop),
        6 => return book.pay(|balances| Ok(balances.plan().transfers)).map(drop),
        7 => return book.void_payment(rng.u32(1..3)).map(drop),
        8 => {
            return import(book, &format!("north,east,south,west,winner,net\nAnn,Bob,Cal,Gus,ns,{}", rng.u8(1..4)))
                .map(drop);
        }
        9 | 10 => Change::Replace(rng.usize(1..4), line),
        11 | 12 => Change::Insert(rng.usize(1..4), line),
        13 => Change::Remove(rng.usize(1..4)),
        14 => Change::End,
        15 => Change::Void,
        16 => Change::Resume,
        17 => Change::Amend(Amendment { rules: Some(rules(rng)), ..blank }),
        18 => Change::Amend(Amendment {
            stake: Stake::parse(["10p", "2 jelly beans", "1.500 KWD"][rng.usize(..3)]).ok(),
            date: Some(day("2026-03-01")),
            ..blank
        }),
        19 => {
            Change::Amend(Amendment { players: Some(people[..4].to_vec()), dealer: Some(people[1].clone()), ..blank })
        }
        _ => Change::Record(line),
    };
    book.change(which, &change, |_| Ok(())).map(drop)
}

/// A scorebook, and its export after each action that took effect.
fn random_book(seed: u64, tries: usize) -> (Scorebook, Vec<String>) {
    let (mut book, mut rng) = (in_memory(), fastrand::Rng::with_seed(seed));
    let mut states = vec![exported(&book, Format::Json)];
    for _ in 0..tries {
        // Acting after an undo discards what was undone, which is the delicate part.
        let undone = if rng.u8(..8) == 0 { rng.usize(..states.len().min(4)) } else { 0 };
        for _ in 0..undone {
            book.undo().unwrap();
            states.pop();
        }
        let done = act_at_random(&mut book, &mut rng);
        assert!(!done.is_err_and(|refusal| refusal.code == Code::Damaged));
        let state = exported(&book, Format::Json);
        if book.head().unwrap() as usize == states.len() {
            states.push(state);
        } else {
            assert_eq!(Some(&state), states.last(), "a refusal changed something");
        }
    }
    (book, states)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn undoing_gives_the_scorebook_of_before_and_redoing_gives_it_back(seed: u64) {
        let (book, states) = random_book(seed, 70);
        prop_assert!(states.len() > 5);
        for state in states.iter().rev().skip(1) {
            book.undo().unwrap();
            prop_assert_eq!(&exported(&book, Format::Json), state);
        }
        prop_assert!(book.undo().is_err());
        for state in &states[1..] {
            book.redo().unwrap();
            prop_assert_eq!(&exported(&book, Format::Json), state);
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

    #[test]
    fn an_export_loses_nothing_and_imports_only_once(seed: u64) {
        let (mut book, mut copy) = (random_book(seed, 70).0, in_memory());
        let export = exported(&book, Format::Json);
        import(&mut copy, &export).unwrap();
        prop_assert_eq!(&exported(&copy, Format::Json), &export);
        prop_assert_eq!((sheets(&copy), copy.balances(&Filter::default())), (sheets(&book), book.balances(&Filter::default())));
        for book in [&mut book, &mut copy] {
            let head = book.head().unwrap();
            import(book, &export).unwrap();
            prop_assert_eq!(book.head().unwrap(), head);
        }
    }

    #[test]
    fn a_csv_comes_back_with_the_same_names_and_results(seed: u64) {
        let (mut book, mut copy) = (random_book(seed, 70).0, in_memory());
        let csv = exported(&book, Format::Csv);
        import(&mut copy, &csv).unwrap();
        let results = |book: &Scorebook| -> Vec<_> {
            let rubbers = sheets(book).into_iter().filter(|sheet| matches!(sheet.game, Game::Rubber(_)));
            rubbers.map(|sheet| (sheet.company(), sheet.outcome().points, sheet.game.rules(), sheet.date, sheet.status, sheet.dealer, sheet.stake)).collect()
        };
        prop_assert_eq!(results(&copy), results(&book));
        let again = import(&mut book, &csv).unwrap();
        prop_assert_eq!((again.sheets, again.updated), (0, 0));
        for row in csv::Reader::from_reader(csv.as_bytes()).records() {
            prop_assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
        }
    }
}

#[test]
fn an_older_format_is_backed_up_and_migrated_and_can_still_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.db");
    let mut book = Scorebook::open(&path, CLOCK).unwrap();
    book.open_sheet(&sheet("short", FOUR, "h ns 8"), false).unwrap();

    let broken = [format::MIGRATIONS, &["CREATE TABLE half (done INTEGER); nonsense"]].concat();
    assert!(format::open_existing(&path, CLOCK, &broken).is_err());
    assert_eq!(sheets(&Scorebook::open(&path, CLOCK).unwrap()).len(), 1);

    let later =
        [format::MIGRATIONS, &["CREATE TABLE half (done INTEGER); ALTER TABLE heading ADD COLUMN place TEXT"]].concat();
    book.db = format::open_existing(&path, CLOCK, &later).unwrap().unwrap();
    book.undo().unwrap();
    assert_eq!(sheets(&book), []);
    assert_eq!(sheets(&Scorebook::open(&book.backups()[0], CLOCK).unwrap()).len(), 1);
    assert_eq!(Scorebook::open(&path, CLOCK).err().unwrap().code, Code::NewerFormat);
}

#[test]
fn a_watched_scorebook_refuses_to_act_on_what_it_has_not_seen() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Scorebook::open(&folder.path().join("book.db"), CLOCK).unwrap();
    let mut watching = open();
    assert!(!watching.watch().unwrap());
    open().open_sheet(&sheet("short", FOUR, ""), false).unwrap();
    assert!(watching.watch().unwrap());

    let deal = |book: &Scorebook| book.change(Which::Current, &Change::Record("h ns 7".into()), |_| Ok(()));
    deal(&watching).unwrap();
    assert!(!watching.watch().unwrap(), "its own actions are no news");
    deal(&open()).unwrap();
    assert_eq!(deal(&watching).unwrap_err().code, Code::Stale);
    assert_eq!(watching.undo().unwrap_err().code, Code::Stale);
}

#[test]
fn a_full_disk_loses_nothing() {
    let mut book = in_memory();
    book.open_sheet(&sheet("short", FOUR, "h ns 8"), false).unwrap();
    let before = exported(&book, Format::Json);
    book.db.pragma_update(None, "max_page_count", 1).unwrap();
    let many = format!("north,east,south,west,winner,net\n{}", "A,B,C,D,ns,4\n".repeat(500));
    assert_eq!(import(&mut book, &many).unwrap_err().code, Code::DiskFull);
    assert_eq!(exported(&book, Format::Json), before);
}
