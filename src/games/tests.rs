use super::notation::LONGEST_LINE;
use super::*;

use crate::refusal::Result;
use crate::testing::{FOUR, assert_like, chosen, day, described, names, reading, rows, sheet};
use crate::words::joined;

/// `replace 2 h ns 8`, `stake 10p`, `end` and the like.
fn change(text: &str) -> Change {
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (number, line) = rest.split_once(' ').unwrap_or((rest, ""));
    let blank = Amendment::default();
    Change::amend(match verb {
        "deal" => return Change::Record(rest.into()),
        "replace" => return Change::Replace(number.parse().unwrap(), line.into()),
        "insert" => return Change::Insert(number.parse().unwrap(), line.into()),
        "remove" => return Change::Remove(number.parse().unwrap()),
        "end" => return Change::End,
        "void" => return Change::Void,
        "resume" => return Change::Resume,
        "stake" => Amendment {
            stake: StakeChoice::parse(Some(rest)).unwrap(),
            ..blank
        },
        "rules" => Amendment {
            rules: chosen(rest),
            ..blank
        },
        "date" => Amendment {
            date: Some(day(rest)),
            ..blank
        },
        "players" => Amendment {
            players: Some(names(rest)),
            ..blank
        },
        _ => Amendment {
            dealer: names(rest).pop(),
            ..blank
        },
    })
}

/// The last of several changes, which are divided by `;`.
fn revised(sheet: Sheet, changes: &str, latest: bool) -> Result<Revision> {
    let mut changes = changes.split("; ").map(change);
    let first = sheet.changed(&changes.next().unwrap(), latest);
    changes.fold(first, |revision, change| {
        revision.unwrap().after.changed(&change, latest)
    })
}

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
fn the_next_sheet_has_the_same_people_and_the_deal_passes_on() {
    let again = |last: &Sheet, rules: &str| {
        last.again(uuid::Uuid::nil(), last.date, Rules::named(rules).unwrap())
            .unwrap()
    };
    let mut rubber = revised(
        sheet("short", FOUR, "h ns 13; h ns 7; h ns 13"),
        "stake 10p",
        true,
    )
    .unwrap()
    .after;
    rubber.waiting = names("Eve");
    let next = again(&rubber, "long");
    assert_eq!(
        (next.dealer, &next.players, &next.waiting, &next.stake),
        (3, &rubber.players, &rubber.waiting, &rubber.stake)
    );
    assert_eq!(
        [0, 1, 2].map(|turns| next.dealer_after(turns)).to_vec(),
        next.named(&[3, 0, 1])
    );
    assert_eq!(joined(next.named(&[3, 1]), " "), "Dee Bob");
    assert_eq!((next.status, next.game.entry_count()), (Status::Open, 0));
    assert_eq!(
        (
            again(&rubber, "knockout").players.len(),
            again(&rubber, "solo").players.len()
        ),
        (5, 4)
    );
    assert_eq!(again(&rubber, "solo").stake, None);

    let second = again(&sheet("knockout", "Ann Bob", "h ann 7"), "knockout");
    assert_eq!((second.dealer, again(&second, "knockout").dealer), (1, 0));
    let leave = Change::amend(Amendment {
        leave: names("Eve"),
        ..Amendment::default()
    });
    let drive = sheet("drive", "Ann Bob Eve Cal Dee", "")
        .changed(&leave, true)
        .unwrap()
        .after;
    assert_eq!(again(&drive, "drive").players, names(FOUR));
}

#[test]
fn a_sheet_has_limits() {
    let mut sheet = sheet("solo", FOUR, "");
    let seen = &mut ParsedEntries::default();
    (0..Sheet::MOST_ENTRIES).for_each(|_| sheet.game.push_json("\"pass\"", seen).unwrap());
    assert_eq!(sheet.check(), Ok(()));
    assert_like(&reading(&sheet, "pass"), "TooLarge: …", "one entry more");
    assert_like(
        &reading(&sheet, &"x".repeat(LONGEST_LINE + 1)),
        "BadEntry: An entry can be up to 1000…",
        "a long line",
    );
    assert_like(
        &reading(&sheet, &"x".repeat(LONGEST_LINE)),
        "BadEntry: `xxx…",
        "the longest line",
    );
    assert_like(
        &reading(&sheet, "pass\u{7}"),
        "BadEntry: `pass\\u{7}` holds a control character.…",
        "a bell",
    );
    assert!(
        Sheet::new(
            sheet.id,
            sheet.date,
            sheet.game.rules(),
            names("Ann, Ann 2, Cal, Dee")
        )
        .is_err()
    );
    sheet.dealer = 4;
    assert!(sheet.check().is_err());
    for (rules, fewest, most) in [
        ("short", 4, 4),
        ("solo", 4, 5),
        ("contract", 2, 7),
        ("romanian", 3, 6),
        ("tally", 2, 200),
        ("knockout", 2, 7),
        ("drive movement=cards", 4, 200),
    ] {
        let allowed = |players| Game::new(Rules::named(rules).unwrap(), players, 0).is_ok();
        assert_eq!(
            [fewest - 1, fewest, most, most + 1].map(allowed),
            [false, true, true, false],
            "{rules}"
        );
    }
    assert_like(
        &described(&Kind::Rubber.check_players(5).unwrap_err()),
        "…is for 4 players, not 5…five or six…",
        "five",
    );
    assert_like(
        &described(&Kind::Knockout.check_players(1).unwrap_err()),
        "…is for 2 to 7 players…",
        "one",
    );
}

#[test]
fn keywords_then_whole_names_then_beginnings() {
    for [players, line, expected] in rows(
        "Ann Anna Andy Dee | h ann 8 | h ns 8
         Ann Anna Andy Dee | h\tanna 8 | h ew 8
         Ann Anna Andy Dee | h and 8 | h ns 8
         Ann Anna Andy Dee | h an 8 | Ambiguous: …`h ann 8`: Ann…`h anna 8`: Anna…`h andy 8`: Andy
         Ewan Wendy Honor Dee | h ew 8 | h ew 8
         Ewan Wendy Honor Dee | h we 8 | Ambiguous: …
         Ewan Wendy Honor Dee | h wen 8 hon hono 3 | h ew 8 hon ns 3
         Ewan Wendy Honor Dee | h dee 8 hon 3 | h ew 8 hon ew 3
         A B C D | c c 8 | c ns 8
         A B C D | d d8+c3 | d ew 8 hon ns 3
         Mary Jo, Mary Ann, Zoë, 李明 | h mary ann 8 | h ew 8
         Mary Jo, Mary Ann, Zoë, 李明 | h mary j 8 | h ns 8
         Mary Jo, Mary Ann, Zoë, 李明 | h mary 8 | Ambiguous: …
         Mary Jo, Mary Ann, Zoë, 李明 | h 李明8+ZOË3 | h ew 8 hon ns 3
         Al Byrne, Bob, Cal, Dee | h al by 2 | h ns 8
         By Jove, Bob, Cal, Dee | h by 2 | Ambiguous: It does not say whose tricks…
         P1 P2 P3 P10 | h p10 8 | h ew 8
         P1 P2 P3 P10 | h p1 8 | h ns 8
         Ann, Ann 2, Cal, Dee | h ann 2 by 2 | h ew 8
         Ann, Ann 2, Cal, Dee | h ann 2 & dee 8 | h ew 8
         Ann, Ann 2, Cal, Dee | h ann 2 | Incomplete: …Ann 2 & Dee took.…
         Al Bob Cal Dee | h ax 8 | BadEntry: …Dee. A whole entry…
         Ann 80, Bob, Cal, Dee | h ann 8 | h ns 8",
    ) {
        assert_like(&reading(&sheet("short", players, ""), line), expected, line);
    }
}

#[test]
fn settings() {
    for [typed, expected] in rows(
        "SHORT | short
         short game=7 honours=no | american
         long honors=OFF | american game=10
         league; game=9.0 | league game=9
         short revoke-size=2 revoke=Take | short revoke=take revoke_size=2
         knock-out | knockout
         drive trumps=h,nt | drive trumps=h,nt
         american honours=on | short game=7
         solo open_misere=30 | solo open_misere=30
         short game=1 | BadRules: `game` cannot be `1`. It sets the points that win a game, and can be 2 to 50.
         short game=51 | BadRules: …
         short game=five | BadRules: …
         short honours=1 | BadRules: …
         short revoke=none | BadRules: …
         short honuors=true | BadRules: …Did you mean `honours`?…
         short game | BadRules: …KEY=VALUE…
         drive trumps=x | BadRules: …
         drive trumps= | BadRules: …
         amercan | BadRules: …Did you mean `american`?…",
    ) {
        assert_like(&Rules::named(typed).map_or_else(|refusal| described(&refusal), |rules| rules.name()), expected, typed);
    }
    for rules in Rules::presets().into_iter().map(|preset| preset.rules) {
        assert_eq!(
            joined(rules.values().keys(), " "),
            joined(rules.settings().iter().map(|setting| setting.key), " ")
        );
        assert_eq!(
            Rules::from_json(rules.kind(), &serde_json::to_string(&rules).unwrap()).unwrap(),
            rules
        );
        assert_eq!(Kind::parse(rules.kind().key()), Ok(rules.kind()));
        assert_eq!(
            serde_json::to_value(rules.kind()).unwrap(),
            rules.kind().key(),
            "exported as it is stored"
        );
    }
}

#[test]
fn a_game_is_stored_and_put_back() {
    for [rules, players, entries, company] in rows(
        "short | Ann Bob Cal Dee | h ns 7; h ns 7; misdeal | Ann & Cal v Bob & Dee
         solo | Ann Bob Cal Dee | ann prop cal 9 rev bob | Ann, Bob, Cal and Dee
         knockout | Ann Bob | h ann 3 bob 4 | Ann and Bob
         drive | Ann Bob Cal Dee Eve | ns 8 rev ew | 5 players
         drive | A B C D | | A, B, C and D",
    ) {
        let sheet = sheet(rules, players, entries);
        let schedule = sheet.game.schedule_json().unwrap();
        let mut game = Game::stored(sheet.game.rules(), schedule.as_deref()).unwrap();
        let seen = &mut ParsedEntries::default();
        (0..sheet.game.entry_count()).for_each(|index| {
            game.push_json(&sheet.game.entry_json(index).unwrap(), seen)
                .unwrap()
        });
        let count = game.entry_count();
        assert!(
            (0..count).all(|index| game.shares_entry(&sheet.game, index))
                && !game.shares_entry(&sheet.game, count)
        );
        assert_eq!((sheet.company(), game), (company.into(), sheet.game));
    }
    assert_eq!(
        ["open", "void", "shut"].map(Status::from_key),
        [Some(Status::Open), Some(Status::Void), None]
    );
}

#[test]
fn scores_need_not_sum_to_zero_and_winnings_do() {
    for [rules, players, entries, scores, winnings] in rows(
        "short | Ann Bob Cal Dee | h ew 8; h ns 13; misdeal | 0 2; 5 0; 0 0 | 2 -2 2 -2
         solo | Ann Bob Cal Dee | pass; bob solo 5 | 0 0 0 0; -6 18 -6 -6 | -6 18 -6 -6
         knockout | Ann Bob Cal | h ann 4 bob 3; s bob 6 | 4 3 0; 0 6 0 | -1 2 -1
         drive | Ann Bob Cal Dee | ns 8 | |",
    ) {
        let sheet = sheet(rules, players, entries);
        let deals = sheet.game.scores(sheet.seating()).deals;
        assert_eq!(
            joined(deals.iter().map(|(_, gains)| joined(gains, " ")), "; "),
            scores
        );
        assert_eq!(joined(sheet.outcome().winnings, " "), winnings);
    }
}

#[test]
fn every_question_at_set_up_has_answers_that_the_rules_take() {
    let mut asked = 0;
    for rules in Rules::presets().into_iter().map(|preset| preset.rules) {
        for question in rules.setup_questions(4) {
            let usual = rules.value(question.key);
            let mut values: Vec<&str> = question.answers.iter().map(|(_, value)| *value).collect();
            if values.is_empty() {
                values.push(&usual);
            }
            assert!(values.contains(&usual.as_str()), "{question:?}");
            for value in values {
                assert_eq!(
                    rules.with(question.key, value).unwrap().value(question.key),
                    value
                );
            }
            asked += 1;
        }
    }
    assert!(asked > 0);
}

#[test]
fn someone_who_goes_home_after_any_game_is_left_out_of_the_next() {
    let leave = |name: &str| {
        Change::amend(Amendment {
            leave: names(name),
            ..Amendment::default()
        })
    };
    let over = sheet("knockout", "Ann Bob Cal", "h cal 7");
    let left = over.changed(&leave("Cal"), true).unwrap();
    assert!(!left.moves_points());
    let next = left
        .after
        .again(over.id, over.date, over.game.rules())
        .unwrap();
    assert_eq!(next.company(), "Ann and Bob");
}
