//! The core, driven as a front end other than the terminal would drive it.

use std::collections::BTreeSet;
use std::thread;

use tempfile::TempDir;

use super::*;
use crate::games::{Amendment, Change, Sheet, StakeChoice, Status};
use crate::scorebook::testing::CLOCK;
use crate::scorebook::{Direction, Moment, Receipt, RequestId, Which};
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
        App::new(Some(self.0.path().join("book.db")), CLOCK)
    }

    /// Opens a sheet, and makes these changes to it.
    fn open(&self, rules: &str, players: &str, changes: &str) -> Sheet {
        let lineup = Some(Lineup::parse(&[players]).unwrap());
        let sheet = self
            .app()
            .propose(&Table {
                lineup,
                rules: chosen(rules),
                ..Table::default()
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

    fn undo(&self, last_seen: Option<&Moment>) -> Result<Undone> {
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

#[test]
fn a_change_is_stale_only_if_what_it_depends_on_has_moved() {
    for [rules, players, before, meanwhile, sent, verdict] in
        rows(include_str!("../../tests/cases/stale-changes.txt"))
    {
        let club = Club::new();
        let players = if players == "8" { EIGHT } else { FOUR };
        let seen = club.open(rules, players, before);
        let now = club.play(seen.clone(), meanwhile);
        let request = ChangeSheet {
            consent: true,
            ..ChangeSheet::looking_at(&seen, change(sent))
        };
        match club.app().change(&request) {
            Ok(revision) => assert_eq!(
                (verdict, revision.before),
                ("done", now),
                "{sent} after {meanwhile}"
            ),
            Err(Error::Stale(sheet)) => {
                assert_eq!(
                    (verdict, sheet.as_deref()),
                    ("stale", Some(&now)),
                    "{sent} after {meanwhile}"
                );
                assert_eq!(club.app().sheet(Which::Latest).unwrap(), now);
            }
            Err(other) => panic!("{sent} after {meanwhile}: {other:?}"),
        }
    }
}

#[test]
fn other_sheets_and_payments_make_nothing_stale() {
    let club = Club::new();
    let ours = club.open("short", FOUR, "h ns 8");
    club.open("short", "Eve Fay Gus Hal", "result ns 4");
    club.app()
        .settle(&Settle {
            player: None,
            record: true,
        })
        .unwrap();
    club.play(ours, "s ew 7");
    assert_eq!(club.entries(1), "h ns 8; s ew 7");
}

#[test]
fn a_sheet_that_has_gone_or_given_its_number_to_another_is_stale() {
    let club = Club::new();
    let request = ChangeSheet::looking_at(&club.open("short", FOUR, ""), change("h ns 8"));
    club.undo(None).unwrap();
    assert!(matches!(
        club.app().change(&request),
        Err(Error::Stale(None))
    ));
    club.open("short", FOUR, "");
    assert!(matches!(
        club.app().change(&request),
        Err(Error::Stale(Some(_)))
    ));
}

#[test]
fn many_tables_write_at_once() {
    let club = Club::new();
    let room = joined((1..=32).map(|guest| format!("Guest {guest}")), ", ");
    let seen = &club.open("drive", &room, "");
    thread::scope(|scope| {
        for table in 1..=8 {
            let mut app = club.app();
            app.find(Which::Latest).unwrap();
            // Each has looked once, before any of them wrote.
            scope.spawn(move || {
                for round in 1..=3 {
                    let result =
                        change(&format!("round {round} table {table} ns {}", table + round));
                    app.change(&ChangeSheet::looking_at(seen, result)).unwrap();
                }
            });
        }
    });
    let sheet = club.app().sheet(Which::Latest).unwrap();
    assert_eq!(
        (sheet.game.entry_count(), sheet.outcome().misfits),
        (24, Vec::new())
    );
}

#[test]
fn consent_is_asked_with_the_revision_and_is_for_that_revision_alone() {
    let club = Club::new();
    let won = club.open("short", FOUR, "h ns 11; h ns 11");
    let mut request = ChangeSheet::looking_at(&won, change("edit 2 h ns 7"));
    let Err(Error::NeedsConsent(Consent::Correction(revision))) = club.app().change(&request)
    else {
        panic!()
    };
    assert_eq!(
        (revision.before.status, revision.after.status),
        (Status::Finished, Status::Open)
    );
    assert_eq!(club.entries(1), "h ns 11; h ns 11");

    request.consent = true;
    club.play(won, "stake 1p");
    assert!(matches!(club.app().change(&request), Err(Error::Stale(_))));
}

#[test]
fn a_gap_comes_with_its_question_and_a_guide_leads_through_them() {
    let club = Club::new();
    let sheet = club.open("american", FOUR, "");
    let gap = club
        .app()
        .change(&ChangeSheet::looking_at(&sheet, change("ann 8")));
    assert!(matches!(gap, Err(Error::Gap { question, .. }) if question.ask == "Trumps?"));

    let (mut guide, mut asked) = (Guide::for_line(&sheet, ""), Vec::new());
    for chosen in [2, 1, 3, 0] {
        asked.push(guide.question().unwrap().unwrap().ask);
        guide.answer(chosen);
    }
    assert_eq!(
        asked,
        ["Trumps?", "Who took more tricks?", "How many?", "A revoke?"]
    );
    assert_eq!(
        (guide.question().unwrap(), guide.change().line()),
        (None, Some("spades more ew 10"))
    );
}

#[test]
fn a_shorthand_for_two_entries_is_one_action() {
    let club = Club::new();
    let sheet = club.open("drive movement=cards", FOUR, "");
    club.app()
        .enter(&ChangeSheet::looking_at(&sheet, change("80 75")))
        .unwrap();
    assert_eq!(club.entries(1), "ann half 1 80; ann half 2 75");
    club.undo(None).unwrap();
    assert_eq!(club.entries(1), "");
}

#[test]
fn two_who_both_ask_for_the_next_rubber_get_one() {
    let club = Club::new();
    let last = club.open("short", FOUR, "result ns 4");
    club.open("short", "Eve Fay Gus Hal", "");
    let ask = || {
        let sheet = club
            .app()
            .next_sheet(&Table::default(), Some(&last), Next::NewPartners)
            .unwrap();
        club.app().open(&OpenSheet {
            sheet,
            follows: Some((last.number, last.mark())),
            consent: true,
        })
    };
    let next = ask().unwrap();
    assert_eq!(
        (next.number, next.company().as_str()),
        (3, "Ann & Bob v Dee & Cal")
    );
    assert!(matches!(ask(), Err(Error::Stale(Some(theirs))) if *theirs == next));
}

#[test]
fn an_undo_is_stale_after_any_action_that_its_sender_has_not_seen() {
    let club = Club::new();
    let sheet = club.open("short", FOUR, "");
    let last_seen = club.app().moment().unwrap();
    club.play(sheet, "h ns 8");
    assert!(matches!(
        club.undo(Some(&last_seen)),
        Err(Error::Stale(None))
    ));
    let last_seen = club.app().moment().unwrap();
    assert_eq!(
        club.undo(Some(&last_seen)).unwrap().summary,
        "sheet 1: entry 1, `h ns 8`"
    );
}

#[test]
fn an_evenings_settlement_is_recorded_once() {
    let club = Club::new();
    club.open("short", FOUR, "stake 10p; result ns 4");
    let mut app = club.app();
    let evening = app.evening(app.tonight(), &BTreeSet::new()).unwrap();
    let Settlement::Payments {
        transfers,
        only_tonight: true,
    } = app.settlement(&evening).unwrap()
    else {
        panic!()
    };
    app.settle_evening(&evening, &transfers).unwrap();
    assert!(matches!(
        club.app().settle_evening(&evening, &transfers),
        Err(Error::Stale(None))
    ));
    assert_eq!(
        (
            app.payments().unwrap().len(),
            app.settlement(&evening).unwrap()
        ),
        (2, Settlement::Square)
    );
}

#[test]
fn an_app_that_began_with_no_file_finds_the_one_that_another_has_made() {
    let club = Club::new();
    let mut app = club.app();
    assert_eq!(app.find(Which::Latest).unwrap(), None);
    let sheet = club.open("short", FOUR, "");
    assert_eq!(app.find(Which::Latest).unwrap(), Some(sheet));
}

#[test]
fn a_phones_request_happens_once_even_after_it_has_been_undone_and_discarded() {
    let club = Club::new();
    let sheet = club.open("short", FOUR, "");
    let send = || club.send(1, &sheet, "h ns 8").unwrap();
    assert!(matches!(send(), Once::Done(_)));
    assert!(matches!(send(), Once::Before(Receipt::Stands(Some(1)))));

    let undo = Retrace {
        direction: Direction::Undo,
        last_seen: None,
        consent: true,
    };
    club.app().retrace(undo).unwrap();
    assert!(matches!(send(), Once::Before(Receipt::Undone)));
    club.open("short", "Eve Fay Gus Hal", "");
    assert!(matches!(send(), Once::Before(Receipt::Undone)));
    assert_eq!(club.entries(1), "");
}

#[test]
fn a_request_that_was_refused_can_be_sent_again_under_its_id() {
    let club = Club::new();
    let sheet = club.open("short", FOUR, "");
    assert!(club.send(1, &sheet, "h ns 14").is_err());
    assert!(matches!(club.send(1, &sheet, "h ns 13"), Ok(Once::Done(_))));
}

#[test]
fn undoing_what_a_phone_did_needs_consent() {
    let club = Club::new();
    let sheet = club.open("short", FOUR, "");
    club.send(1, &sheet, "h ns 8").unwrap();
    club.open("short", "Eve Fay Gus Hal", "");
    club.undo(None).unwrap();
    assert!(matches!(
        club.undo(None),
        Err(Error::NeedsConsent(Consent::UndoingPhone { summary, .. }))
            if summary == "sheet 1: entry 1, `h ns 8`"
    ));
    assert_eq!(club.entries(1), "h ns 8");
}

#[test]
fn a_table_that_has_gone_on_is_followed_even_past_a_closed_sheet() {
    let club = Club::new();
    let first = club.open("short", FOUR, "result ns 4");
    club.open("short", "Eve Fay Gus Hal", "");
    club.open("short", FOUR, "void");
    let successor = || {
        let first = club.app().sheet(Which::Number(1)).unwrap();
        club.app()
            .successor(&first)
            .unwrap()
            .map(|sheet| sheet.number)
    };
    assert_eq!(successor(), None);
    club.open("short", "Ann Bob Cal Ivy", "result ns 4");
    club.play(first, "stake 5p");
    assert_eq!(successor(), Some(4));
    club.open("short", "Ivy Jon Kit Lou", "");
    assert_eq!(successor(), Some(5));
    assert_eq!(club.app().on_table(Some(1)).unwrap().unwrap().number, 5);
}

#[test]
fn a_phone_reopens_its_own_tables_rubber_whatever_other_tables_have_done() {
    let club = Club::new();
    let ours = club.open("short", FOUR, "h ns 11; h ns 11");
    club.open("short", "Eve Fay Gus Hal", "");
    let Ok(Once::Done(reopened)) = club.send(1, &ours, "remove 2") else {
        panic!()
    };
    assert_eq!(reopened.status, Status::Open);

    let ours = club.play(reopened, "h ns 11");
    club.open("short", FOUR, "");
    let Ok(Once::Done(left)) = club.send(2, &ours, "remove 2") else {
        panic!()
    };
    assert_eq!(left.status, Status::Unfinished);
}

#[test]
fn the_score_link_reaches_what_is_open_or_was_played_this_evening() {
    let club = Club::new();
    club.open("short", FOUR, "result ns 4");
    let carried_over = club.open("short", FOUR, "stake 10p; h ns 11");
    club.open("short", "Eve Fay Gus Hal", "");

    let next_week = Clock(CLOCK.0.map(|now| now + chrono::Days::new(7)));
    let mut app = App::new(Some(club.0.path().join("book.db")), next_week);
    app.change(&ChangeSheet::looking_at(&carried_over, change("h ns 11")))
        .unwrap();
    let listed = app.tonights_sheets(Role::Score).unwrap();
    assert_eq!(
        Vec::from_iter(listed.iter().map(|sheet| sheet.number)),
        [3, 2]
    );
    assert_eq!(
        [1, 2, 3, 4].map(|number| app.sheet_for(Role::Score, number).is_ok()),
        [false, true, true, false]
    );
    assert!(app.sheet_for(Role::Organise, 1).is_ok());
    assert_eq!(
        Role::ALL.map(|role| app.sheet_for(role, 2).unwrap().stake.is_some()),
        [false, true, true]
    );
}
