//! Corrections and amendments.

use super::*;

#[test]
fn corrections() {
    // On a rubber that NS won with a treble and a double: 7.
    for [changes, latest, status, net, uncounted, recounted, consent] in rows(
        "replace 1 s ns 12 | true | finished | 7 | | | false
         replace 2 h ew 9 | true | finished | 6 | | | true
         replace 3 h ns 7 | true | open | 3 | | | true
         replace 3 h ns 7 | false | unfinished | 3 | | | true
         replace 3 h ns 7; replace 3 h ns 11 | false | finished | 7 | | | true
         replace 3 h ns 7; replace 3 h ns 11 | true | finished | 7 | | | false
         replace 3 h ns 7; replace 3 h ns 8 | false | unfinished | 3 | | | false
         replace 2 h ns 11 | true | finished | 8 | 2 | 2 | true
         replace 2 h ns 11; replace 2 h ew 7 | true | finished | 7 | | 2 | true
         replace 2 h ns 11; remove 3 | true | finished | 8 | | | false
         replace 2 h ns 11; remove 1 | true | finished | 8 | | 1 | true
         insert 1 h ns 11 | true | finished | 8 | 2 3 | 2 3 | true
         insert 2 misdeal | true | finished | 7 | | | false
         remove 2 | true | finished | 8 | | | true
         deal revoke ns take | true | open | 3 | | | true
         rules american | true | open | 2 | | | true
         stake 10p | true | finished | 7 | | | true
         date 2026-03-08 | true | finished | 7 | | | false
         dealer Bob | true | finished | 7 | | | false
         players Cal Bob Ann Dee | true | finished | 7 | | | false
         players Ann Bob Cal Eve | true | finished | 7 | | | true
         void; replace 2 h ew 9 | true | void | 0 | | | false
         void; resume | true | finished | 7 | | | false
         remove 3; end | true | unfinished | 3 | | | false
         remove 3; end; resume | true | open | 3 | | | false",
    ) {
        let revision = revised(
            sheet("short", FOUR, "h ns 11; h ew 7; h ns 11"),
            changes,
            latest == "true",
        )
        .expect(changes);
        let outcome = revision.after.outcome();
        let actual = [
            revision.after.status.to_string(),
            outcome.winnings.by_seat()[0].to_string(),
            joined(outcome.misfits.iter().map(|(index, _)| index), " "),
            joined(revision.recounted(), " "),
            revision.needs_consent().to_string(),
        ];
        assert_eq!(
            actual,
            [status, net, uncounted, recounted, consent],
            "{changes}"
        );
    }
}

#[test]
fn a_change_says_what_it_did_or_why_it_cannot() {
    for [rules, entries, changes, expected] in rows(
        "short | h ns 8 | deal s ew 9 | sheet 1: entry 2, `s ew 9`
         short | h ns 8 | insert 1 s ew 9 | sheet 1: entry 1 inserted, `s ew 9`
         short | h ns 8 | insert 2 s ew 9 | sheet 1: entry 2, `s ew 9`
         short | h ns 8 | replace 1 hon ew 3 | sheet 1: entry 1 changed from `h ns 8` to `h ns 8 hon ew 3`
         short | h ns 8 | remove 1 | sheet 1: entry 1 removed, `h ns 8`
         short | h ns 8 | stake 5p | sheet 1: stake changed from no stake to £0.05 a point
         short | h ns 8 | dealer cal | sheet 1: first dealer changed from Ann to cal
         short | h ns 8 | end | sheet 1: ended
         short | h ns 8 | remove 2 | NotFound: Sheet 1 has 1 entry…
         short | h ns 8 | replace 0 misdeal | NotFound: …
         short | h ns 8 | insert 3 misdeal | NotFound: …
         short | h ns 8 | stake none | NothingToDo: …
         short | h ns 8 | rules solo | BadRules: A rubber cannot become a Solo sitting.…
         short | h ns 8 | players Ann Bob Cal | BadName: Sheet 1 has 4 seats…
         short | h ns 8 | players Ann Bob Cal ANN | BadName: …cannot hold two seats.…
         solo | | players Ann, Ann 2, Cal, Dee | BadName: …Ann 2 could not be told from Ann.…
         solo | | players P1, P 1, Cal, Dee | BadName: …could not be told…
         solo | | players Han, Han Solo, Cal, Dee | BadName: …could not be told…
         solo | | players Ann, Ann B, P1, P10 | sheet 1: players changed…
         short | h ns 8 +3 | rules american; deal revoke ns add | …to `h ns 8 revoke ns add`
         short | h ns 8 | dealer Eve | BadName: Eve is not playing…
         short | h ns 8 | end; end | SheetClosed: Sheet 1 is unfinished. …`whist resume 1`…
         short | h ns 8 | void; void | SheetClosed: …
         short | result ns 4 | resume | SheetClosed: Sheet 1 is finished. Start the next…
         short | result ns 4 | insert 2 h ns 8 | BadEntry: The rubber was over…
         solo | pass | end; resume | sheet 1: resumed
         solo | pass | rules solo solo=7 | sheet 1: rules changed from solo to solo solo=7
         knockout | | rules knockout dogs_life=yes | sheet 1: rules changed from knockout to knockout dogs_life=true
         knockout | h ann 7 | insert 2 h ann 5 | BadEntry: Ann had already won…
         drive | | stake 5p | BadAmount: A drive is played for prizes…
         drive | | dealer Bob | BadRules: A drive keeps no dealer.…",
    ) {
        let actual = revised(sheet(rules, FOUR, entries), changes, true)
            .map_or_else(|refusal| described(&refusal), |revision| revision.summary);
        assert_like(&actual, expected, changes);
    }
}

#[test]
fn an_ended_solo_sitting_is_finished_and_stays_so_when_corrected() {
    let after = revised(
        sheet("solo", FOUR, "ann solo 5"),
        "end; replace 1 pass",
        true,
    )
    .unwrap()
    .after;
    assert_eq!(after.status, Status::Finished);
}

#[test]
fn corrected_rules_leave_a_deal_its_tricks() {
    let before = sheet(
        "short",
        FOUR,
        "h ns 8 hon ns 3 revoke ns deduct; h ns 12; h ns 13",
    );
    let after = revised(before, "rules league", true).unwrap().after;
    let Game::Rubber(rubber) = &after.game else {
        unreachable!()
    };
    // Two tricks pass, so EW take the odd trick; NS then make six, and the game on the next deal.
    assert_eq!(after.outcome().winnings.by_seat(), [6, -6, 6, -6]);
    assert_eq!(
        joined(rubber.as_counted().entries(), "; "),
        "h ns 8 revoke ns take; h ns 12; h ns 13"
    );
}

#[test]
fn someone_who_gives_up_a_seat_waits_instead() {
    let mut six = sheet("short", FOUR, "");
    six.waiting = names("Eve Fay");
    let after = revised(six.clone(), "players Ann Fay Cal Dee", true)
        .unwrap()
        .after;
    assert_eq!(
        (after.company(), after.waiting),
        ("Ann & Cal v Fay & Dee".into(), names("Eve Bob"))
    );
    assert_like(
        &reading(&six, "h fay 8"),
        "BadEntry: Fay is sitting this rubber out.…",
        "one who waits",
    );
    let moved = |join, leave| {
        six.changed(
            &Change::amend(Amendment {
                join: names(join),
                leave: names(leave),
                ..Amendment::default()
            }),
            true,
        )
    };
    assert_eq!(moved("Gus", "Eve").unwrap().after.waiting, names("Fay Gus"));
    assert_eq!(moved("", "Ann").unwrap().after.players[0], names("Eve")[0]);
    assert!(moved("", "Gus").is_err() && moved("Ann", "Eve").is_err());
    six.waiting = names("Eve Fay Gus");
    assert!(six.check().is_err());
}

#[test]
fn a_latecomer_is_dealt_in_if_the_bids_are_taken_out() {
    let join = Change::amend(Amendment {
        join: names("Dee"),
        ..Amendment::default()
    });
    let after = |deals: &str, changes: &[Change]| {
        let mut game = sheet("contract hands=5-1", "Ann Bob Cal", deals);
        for change in [&join].into_iter().chain(changes) {
            game = game.changed(change, true)?.after;
        }
        Ok::<_, crate::refusal::Refusal>(game)
    };
    let again = [
        Change::Remove(1),
        Change::Record("bid ann 0 bob 0 cal 0 dee 1".into()),
    ];
    assert!(after("bid 2 0 1", &again).is_ok());
    // A deal that was played out without her stays one that she missed.
    assert!(after("bid 2 0 1; took 2 2 1", &again).is_err());
}

#[test]
fn a_line_is_marked_whole_only_where_it_could_pass_for_a_part() {
    for [rules, entry, line, whole] in rows(
        "short | h ns 8 | h ew 9 | h ew 9
         short trumps=off | ns 8 | ew 9 | ew 9 nothing else
         short trumps=off | ns 8 | misdeal | misdeal
         solo | pass | ann solo 5 | ann solo 5",
    ) {
        assert_eq!(sheet(rules, FOUR, entry).game.as_whole(0, line), whole);
    }
}

#[test]
fn a_correction_with_no_number_is_of_the_last_entry() {
    let played = sheet("short", FOUR, "h ns 7; h ew 7; h ns 7");
    assert_eq!(played.game.number_meant(played.typed("bob 9")), 3);
}

#[test]
fn every_game_takes_corrected_rules() {
    for [old, new] in rows(
        "knockout | knockout dogs_life=true
         tally | tally pays=winner",
    ) {
        let changed = after(sheet(old, FOUR, ""), &format!("rules {new}"));
        assert_eq!(changed.game.rules().name(), new);
    }
}

#[test]
fn only_comings_goings_and_chairs_move_people() {
    let moves = |text| matches!(change(text), Change::Amend(one) if one.moves_people());
    assert_eq!(
        ["join Eve", "leave Ann", "title A"].map(moves),
        [true, true, false]
    );
    let swap = Arrangement::swap(names("Ann").remove(0), names("Bob").remove(0));
    for (arrangement, moves) in [(swap, true), (Arrangement::Tie(names(FOUR)), false)] {
        let amendment = Amendment {
            arrangements: vec![arrangement],
            ..Amendment::default()
        };
        assert_eq!(amendment.moves_people(), moves);
    }
}

#[test]
fn whoever_has_left_is_known_until_they_come_back() {
    for rules in ["contract", "tally", "drive"] {
        let left = after(sheet(rules, "Ann Bob Cal Dee Eve", ""), "leave Bob");
        assert_eq!(
            [0, 1].map(|seat| left.game.has_left(seat)),
            [false, true],
            "{rules}"
        );
        assert!(revised(left.clone(), "join Ann", true).is_err(), "{rules}");
        assert!(!after(left, "join Bob").game.has_left(1), "{rules}");
    }
}
