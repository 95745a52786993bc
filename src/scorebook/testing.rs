//! Scorebooks made by random actions, for property tests.

use chrono::NaiveDate;
use uuid::Uuid;

use super::*;
use crate::games::common::season::Championship;
use crate::games::{Amendment, Change, Game, Rules, RulesChoice, Sheet, StakeChoice};
use crate::money::{Amount, Ledger, LedgerEntry, LedgerEntryKind, Transfer};
use crate::refusal::Code;
use crate::reports::{Filter, NamedSeason, Whose};
use crate::table::{Name, Text};
use crate::testing::{FOUR, day, names, sheet};

pub const CLOCK: Clock = Clock(
    NaiveDate::from_ymd_opt(2026, 3, 7)
        .unwrap()
        .and_hms_opt(20, 0, 0),
);

/// A scorebook that is never written to disk, for speed.
pub fn in_memory() -> Scorebook {
    let label = BookLabel {
        name: "book.db".into(),
        when_damaged: "Restore it.".into(),
    };
    Scorebook::blank(label, CLOCK).unwrap()
}

/// Actions with nobody's consent asked.
impl Scorebook {
    pub fn open_sheet(&self, sheet: &Sheet) -> Result<Sheet> {
        sheet.check()?;
        self.lock()?.open_sheet(sheet)
    }

    pub fn change(&self, which: Which, change: &Change) -> Result<()> {
        let sheet = self.sheet(which)?;
        self.lock()?
            .revise(&[sheet.changed(change, self.is_latest(sheet.number)?)?])
    }

    pub fn undo(&self) -> Result<()> {
        self.lock()?.retrace(Direction::Undo).map(drop)
    }

    pub fn redo(&self) -> Result<()> {
        self.lock()?.retrace(Direction::Redo).map(drop)
    }
}

/// All that the scorebook holds, written out.
pub fn state(book: &Scorebook) -> String {
    let current = book.find(Which::Current).unwrap().map(|sheet| sheet.number);
    format!(
        "{:?}",
        (
            sheets(book),
            current,
            Ledger::BOTH.map(|ledger| book.ledger_entries(ledger)),
            book.purses(),
            book.seasons(),
            book.roster(),
            book.origins(),
            book.ledger_entry_origins()
        )
    )
}

pub fn sheets(book: &Scorebook) -> Vec<Sheet> {
    let mut sheets = book.latest_sheets(&Filter::default(), usize::MAX).unwrap();
    sheets.sort_by_key(|sheet| sheet.number);
    sheets
}

/// Imports rubbers as from a CSV, each with so many deals of one pattern, so that a later one can
/// complete it.
pub fn import_rubbers(book: &Scorebook, lengths: impl Iterator<Item = usize>) -> Result<Imported> {
    let mut sheets = IncomingSheets::default();
    for (nth, deals) in lengths.enumerate() {
        let mut sheet = sheet("short", "Ann Bob Cal Gus", &"h ns 9;".repeat(deals));
        (sheet.id, sheet.status) = (
            Uuid::new_v5(&Uuid::nil(), format!("{nth} {deals}").as_bytes()),
            sheet.status_when_closed(),
        );
        sheets.push(sheet, KnownBy::Content { dated: true }, "")?;
    }
    let contents = FileContents {
        sheets,
        has_seats: true,
        is_spreadsheet: true,
        ..FileContents::default()
    };
    book.import(
        &contents,
        "a file",
        &ImportOptions {
            settled: Some(true),
            ..ImportOptions::default()
        },
        |_, _| {},
    )
}

const PEOPLE: [&str; 9] = [
    "Ann",
    "Bob",
    "Cal",
    "Dee",
    "Zoë",
    "-Eve",
    "'@Fay",
    "<b>\"x'",
    "李 明; Jr",
];

/// Does something at random, which may well be refused.
pub fn act_at_random(book: &Scorebook, rng: &mut fastrand::Rng) -> Result<()> {
    let mut people: Vec<Name> = PEOPLE.iter().map(|name| Name::new(name).unwrap()).collect();
    rng.shuffle(&mut people);
    let number =
        Which::Number(rng.u32(1..=book.find(Which::Latest)?.map_or(1, |latest| latest.number)));
    let which = if rng.bool() { Which::Shown } else { number };
    let players = book
        .find(which)?
        .map_or_else(|| names(FOUR), |sheet| sheet.players);
    let (someone, side) = (
        players[rng.usize(..2)].typed(),
        ["ns", "ew"][rng.usize(..2)],
    );
    let line = match book.find(which)?.map(|sheet| sheet.game) {
        Some(Game::Solo(_)) => format!("{someone} solo {}", rng.u8(..=13)),
        Some(Game::Knockout(_)) => format!("h {someone} 7"),
        Some(Game::Contract(_)) => [
            "bid 0 1 0 0",
            "took 0 0 0 2",
            &format!("adjust {someone} -5"),
        ][rng.usize(..3)]
        .into(),
        Some(Game::Tally(_)) => format!("{someone} {}", 3 * rng.i8(-2..3)),
        Some(Game::Drive(_)) => format!("{side} {}", rng.u8(..=13)),
        _ => match rng.u8(..12) {
            0 => "misdeal".into(),
            1 => format!("result {side} 4"),
            2 => format!("hon {side} 3"),
            _ => format!(
                "s {side} {}{}",
                rng.u8(7..=13),
                ["", "", " hon ew 3", " revoke ns take"][rng.usize(..4)]
            ),
        },
    };
    let rules = |rng: &mut fastrand::Rng| {
        Rules::named(
            [
                "short",
                "short",
                "long",
                "league",
                "solo",
                "knockout",
                "drive deals=2",
                "drive deals=3 movement=progressive",
                "contract hands=2,2",
                "tally",
            ][rng.usize(..10)],
        )
        .unwrap()
    };
    let blank = Amendment::default();
    let change = match rng.u8(..34) {
        0..=3 => {
            let mut sheet = Sheet::new(
                Uuid::new_v4(),
                CLOCK.tonight(),
                rules(rng),
                people[..4].to_vec(),
            )?;
            if rng.u8(..4) == 0 {
                sheet.waiting.extend(people.pop());
            }
            return book.open_sheet(&sheet).map(drop);
        }
        4 => return book.rename(people[0].as_str(), &people[1]).map(drop),
        5 => return book.merge(people[0].as_str(), people[1].as_str()).map(drop),
        6 => {
            let plan = book
                .balances(&Filter::default())?
                .clearing(Whose::Everybody)?;
            return book
                .lock()?
                .record(plan.ledger_entries(CLOCK.tonight()))
                .map(drop);
        }
        7 => {
            return book
                .lock()?
                .strike_out(Ledger::BOTH[rng.usize(..2)], rng.u32(1..3))
                .map(drop);
        }
        30 | 31 => {
            let [from, to] = [0, 1].map(|index| book.roster().unwrap().resolve(&people[index]));
            let transfer = Transfer {
                from,
                to,
                amount: Amount::parse("25p")?,
            };
            let debt = LedgerEntry::new(LedgerEntryKind::Debt, day("2026-03-02"), transfer);
            return book
                .lock()?
                .record(vec![LedgerEntry {
                    note: Some(Text::new("a; bet")?),
                    ..debt
                }])
                .map(drop);
        }
        32 if book.find(which)?.is_some() => {
            let mut purses = book.purses()?;
            purses.put(&players[rng.usize(..2)..2]);
            return book.lock()?.set_purses(&purses, "a purse".into());
        }
        33 => {
            let season = NamedSeason {
                name: Text::new(["Winter", "WINTER", "Lent"][rng.usize(..3)])?,
                since: Some(day("2026-03-01")),
                until: None,
                championship: Championship {
                    best: rng.bool().then_some(2),
                    least: None,
                },
                removed: rng.bool(),
            };
            return book.lock()?.set_season(&season, "a season".into());
        }
        8 => return import_rubbers(book, [rng.usize(1..=4)].into_iter()).map(drop),
        9 | 10 => Change::Replace(rng.usize(1..4), line),
        11 | 12 => Change::Insert(rng.usize(1..4), line),
        13 => Change::Remove(rng.usize(1..4)),
        14 => Change::End,
        15 => Change::Void,
        16 => Change::Resume,
        17 => Change::amend(Amendment {
            rules: RulesChoice {
                base: Some(rules(rng)),
                settings: Vec::new(),
            },
            ..blank
        }),
        18 => Change::amend(Amendment {
            stake: StakeChoice::parse(rng.choice(["10p", "2 jelly beans", "1.500 KWD"]))?,
            date: Some(day("2026-03-01")),
            ..blank
        }),
        19 => Change::amend(Amendment {
            players: Some(people[..4].to_vec()),
            dealer: Some(people[1].clone()),
            ..blank
        }),
        20 => Change::amend(Amendment {
            join: people[4..5].to_vec(),
            leave: players[..1].to_vec(),
            ..blank
        }),
        _ => Change::Record(line),
    };
    book.change(which, &change)
}

/// A scorebook, and its state after each action that took effect.
pub fn random_book(seed: u64, tries: usize) -> (Scorebook, Vec<String>) {
    let (book, mut rng) = (in_memory(), fastrand::Rng::with_seed(seed));
    let mut states = vec![state(&book)];
    for _ in 0..tries {
        // Acting after an undo discards what was undone, which is the delicate part.
        let undone = if rng.u8(..8) == 0 {
            rng.usize(..states.len().min(4))
        } else {
            0
        };
        for _ in 0..undone {
            book.undo().unwrap();
            states.pop();
        }
        let done = act_at_random(&book, &mut rng);
        assert!(!done.is_err_and(|refusal| refusal.code == Code::Damaged));
        let state = state(&book);
        if book.head().unwrap() as usize == states.len() {
            states.push(state);
        } else {
            assert_eq!(Some(&state), states.last(), "a refusal changed something");
        }
    }
    (book, states)
}
