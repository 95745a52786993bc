//! The core, driven as a front end other than the terminal would drive it.

mod money;
mod phones;
mod requests;

use tempfile::TempDir;

use super::*;
use crate::games::{Amendment, Change, Sheet, StakeChoice, Status};
use crate::money::Ledger;
use crate::scorebook::testing::CLOCK;
use crate::scorebook::{Direction, LogPosition, Receipt, RequestId, Which};
use crate::table::Lineup;
use crate::testing::{FOUR, chosen, names, rows};
use crate::words::joined;

const EIGHT: &str = "Ann Bob Cal Dee Eve Fay Gus Hal";

/// One scorebook, for any number of front ends.
struct Club(TempDir);

impl Club {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn app(&self) -> App {
        App::on_computer(Some(self.0.path().join("book.db")), CLOCK)
    }

    /// Opens a sheet, and makes these changes to it.
    fn open(&self, rules: &str, players: &str, changes: &str) -> Sheet {
        let lineup = Some(Lineup::readings(players, &[]).unwrap().pop().unwrap());
        let sheet = self
            .app()
            .propose(&SheetRequest {
                lineup,
                rules: chosen(rules),
                ..SheetRequest::default()
            })
            .unwrap();
        let opened = self
            .app()
            .open(&OpenSheet {
                sheet,
                follows: None,
                consent: true,
            })
            .unwrap();
        self.play(opened, changes)
    }

    /// Changes are divided by `;`.
    fn play(&self, mut sheet: Sheet, changes: &str) -> Sheet {
        for text in changes.split("; ").filter(|text| !text.is_empty()) {
            let request = ChangeSheet {
                consent: true,
                ..ChangeSheet::looking_at(&sheet, change(text))
            };
            sheet = self.app().change(&request).expect(text).after;
        }
        sheet
    }

    fn undo(&self, last_seen: Option<&LogPosition>) -> Result<Undone> {
        self.app().retrace(Retrace {
            direction: Direction::Undo,
            last_seen,
            consent: false,
        })
    }

    /// A change with this id, from a phone that has the sheet in front of it.
    fn send(&self, id: u128, sheet: &Sheet, text: &str) -> Result<Once<Sheet>> {
        let request = ChangeSheet {
            consent: true,
            ..ChangeSheet::looking_at(sheet, change(text))
        };
        let id = RequestId(uuid::Uuid::from_u128(id));
        self.app().once(id, |app| Ok(app.change(&request)?.after))
    }

    fn entries(&self, number: u32) -> String {
        let sheet = self.app().sheet(Which::Number(number)).unwrap();
        joined(
            (0..sheet.game.entry_count()).map(|index| sheet.entry_text(index)),
            "; ",
        )
    }
}

/// An entry, or `edit 2 h ns 8`, `end` and the like.
fn change(text: &str) -> Change {
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (number, line) = rest.split_once(' ').unwrap_or((rest, ""));
    let blank = Amendment::default();
    match verb {
        "edit" => Change::Replace(number.parse().unwrap(), line.into()),
        "insert" => Change::Insert(number.parse().unwrap(), line.into()),
        "remove" => Change::Remove(number.parse().unwrap()),
        "end" => Change::End,
        "void" => Change::Void,
        "stake" => Change::amend(Amendment {
            stake: StakeChoice::parse(Some(rest)).unwrap(),
            ..blank
        }),
        "rules" => Change::amend(Amendment {
            rules: chosen(rest),
            ..blank
        }),
        "join" => Change::amend(Amendment {
            join: names(rest),
            ..blank
        }),
        "players" => Change::amend(Amendment {
            players: Some(names(rest)),
            ..blank
        }),
        _ => Change::Record(text.into()),
    }
}
