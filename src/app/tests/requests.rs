//! Staleness, consent and gaps.

use std::thread;

use super::*;

#[test]
fn a_change_is_stale_only_if_what_it_depends_on_has_moved() {
    for [rules, players, before, meanwhile, sent, verdict] in
        rows(include_str!("../../../tests/cases/stale-changes.txt"))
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
            record: true,
            ..Settle::default()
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
            // Each table has looked once, before any of them wrote.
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
            .next_sheet(&SheetRequest::default(), Some(&last), Next::NewPartners)
            .unwrap();
        club.app().open(&OpenSheet {
            sheet,
            follows: Some((last.number, last.fingerprint())),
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
    let last_seen = club.app().log_position().unwrap();
    club.play(sheet, "h ns 8");
    assert!(matches!(
        club.undo(Some(&last_seen)),
        Err(Error::Stale(None))
    ));
    let last_seen = club.app().log_position().unwrap();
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
    let evening = app.evening(app.tonight()).unwrap();
    let due = app.settlement(&evening).unwrap().unwrap();
    assert!(due.only_tonight);
    app.settle_evening(&evening, due.fingerprint()).unwrap();
    assert!(matches!(
        club.app().settle_evening(&evening, due.fingerprint()),
        Err(Error::Stale(None))
    ));
    assert_eq!(app.ledger_entries(Ledger::Payments).unwrap().len(), 2);
    assert!(app.settlement(&evening).unwrap().unwrap().is_square());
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
fn an_answer_may_say_again_the_name_that_was_asked_about() {
    let club = Club::new();
    for (rules, answers, entry) in [
        ("tally", "Ann 5; bob -5; 0", "ann 5 bob -5"),
        (
            "contract",
            "bob 2; cal 0; 1; ann 1",
            "bid ann 1 bob 2 cal 0 dee 1",
        ),
    ] {
        let sheet = club.open(rules, FOUR, "");
        let mut guide = Guide::for_line(&sheet, "");
        for answer in answers.split("; ") {
            guide.question().unwrap();
            guide = guide.with_rest(answer).unwrap().expect(answer);
        }
        guide.question().unwrap();
        let after = sheet.changed(guide.change(), true).unwrap().after;
        assert!(
            after.entry_text(0).ends_with(entry),
            "{}",
            after.entry_text(0)
        );
    }
}
