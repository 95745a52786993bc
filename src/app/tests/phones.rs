//! What holds only for a request from a phone.

use super::*;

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
    let mut app = App::on_computer(Some(club.0.path().join("book.db")), next_week);
    app.change(&ChangeSheet {
        if_left_open: IfLeftOpen::KeepDate,
        ..ChangeSheet::looking_at(&carried_over, change("h ns 11"))
    })
    .unwrap();
    let listed = app.tonights_sheets(Role::Score).unwrap();
    assert_eq!(
        Vec::from_iter(listed.iter().map(|sheet| sheet.number)),
        [3],
        "the other is last week's, though it is within reach"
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
