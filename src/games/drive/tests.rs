use super::*;
use crate::games::{Amendment, Change, Game, ParsedEntries, Sheet, Status};
use crate::testing::{FOUR, assert_like, chosen, names, question, reading, record, rows, sheet};
use crate::words::joined;

pub const FIVE: &str = "Ann Bob Cal Dee Eve";
pub const NINE: &str = "Ann Bob Cal Dee Eve Fay Gus Hal Ivy";

pub fn drive(sheet: &Sheet) -> &Drive {
    let Game::Drive(drive) = &sheet.game else {
        unreachable!()
    };
    drive
}

pub fn amended(sheet: &Sheet, amendment: Amendment) -> Result<Sheet> {
    sheet
        .changed(&Change::amend(amendment), true)
        .map(|revision| revision.after)
}

pub fn moved(sheet: &Sheet, join: &str, leave: &str) -> Result<Sheet> {
    amended(
        sheet,
        Amendment {
            join: names(join),
            leave: names(leave),
            ..Amendment::default()
        },
    )
}

pub fn under(sheet: &Sheet, rules: &str) -> Result<Sheet> {
    amended(
        sheet,
        Amendment {
            rules: chosen(rules),
            ..Amendment::default()
        },
    )
}

#[test]
fn notation() {
    for [entries, line, expected] in rows(
        " | round 3 table 2 ns 8 | round 3 table 2 ns 8
         | t2 ew 9 | round 1 table 2 ew 9
         | r2t1 ns 0 | round 2 table 1 ew 13
          | ann 5 | round 1 table 1 ew 8
          | fay 7 revoke gus rev ew | round 1 table 2 ew 7 revoke ns revoke ew
          | t1 ns 8-5 | round 1 table 1 ns 8
          | t1 ns 8 ew 5 | round 1 table 1 ns 8
          | t1 ns 8 ew 4 | BadEntry: 8 and 4 make 12…
         t1 ns 8; t2 ns 8 | t2 ns 9 | round 2 table 2 ns 9
         t1 ns 8 | revoke bob | round 1 table 1 ns 8 revoke ew
         r2 t2 ns 8; t1 ns 8 | cal 9 | BadEntry: The result of table 1 in round 1 is in already.…`edit 2`.
          | ivy 7 | BadEntry: Ivy is not playing in round 1.…
          | t2 ann 7 | BadEntry: Ann is at table 1 in round 1.…
          | t3 ns 7 | BadEntry: Round 1 has 2 tables…
          | t0 ns 7 | BadEntry: …
          | round 25 t1 ns 7 | BadEntry: …no round 25.…deals=25`.
          | t1 ns 14 | BadEntry: …
          | zed 7 | BadEntry: `zed` is not understood there. A whole…
          | t1 zed 7 | BadEntry: `zed`…
          | t1 8 | Ambiguous: …`t 1 ns 8`: Ann & Cal…`t 1 ew 8`: Bob & Dee
          | ann half 1 80 | BadEntry: `half` has no place…",
    ) {
        assert_like(&reading(&sheet("drive", NINE, entries), line), expected, line);
    }
    assert_eq!(
        reading(&sheet("drive", FOUR, ""), "ew 9"),
        "round 1 table 1 ew 9"
    );
    let initials = sheet("drive", "R S T U A B C D", "");
    assert_eq!(
        [reading(&initials, "t 2"), reading(&initials, "t2 ns 2")],
        ["round 1 table 1 ew 11", "round 1 table 2 ew 11"]
    );
    assert_eq!(
        reading(&sheet("drive", NINE, ""), "t2 eve 9"),
        "round 1 table 2 ns 9"
    );
    assert!(
        record(&initials, &format!("t1 ns 8{}", " rev ns".repeat(37)))
            .unwrap_err()
            .message
            .contains("has no place")
    );
    for [line, expected] in rows(
        "ann half 1 80 | ann half 1 80
         bo half2 156 | bob half 2 156
         ann half 1 157 | BadEntry: …Give a total up to 156.
         ann half 3 80 | BadEntry: The halves are 1 and 2.…
         ann 80 | Ambiguous: …`ann half 1 80`…`ann half 2 80`…
         cal half 1 70 | BadEntry: Cal's first half is in already.…
         80 | BadEntry: `80` has no place…
         t1 ns 8 | BadEntry: …`ann half 1 80`.",
    ) {
        assert_like(
            &reading(&sheet("drive movement=cards", FOUR, "cal half 1 78"), line),
            expected,
            line,
        );
    }
}

#[test]
fn a_correction_stays_in_its_round_and_cannot_displace_another() {
    let sheet = sheet("drive", NINE, "t1 ns 8; t2 ns 8; t1 ns 7; t2 ns 7");
    let changed = |change| sheet.changed(&change, true).map(|revision| revision.after);
    assert_eq!(
        changed(Change::Replace(3, "t1 ew 9".into()))
            .unwrap()
            .entry_text(2),
        "round 2 table 1 ew 9"
    );
    assert!(changed(Change::Replace(1, "t2 ew 9".into())).is_err());
    let ahead = crate::testing::sheet("drive", NINE, "round 3 t1 ns 8");
    let corrected = ahead
        .changed(&Change::Replace(1, "t1 ew 9".into()), true)
        .unwrap()
        .after;
    assert_eq!(corrected.entry_text(0), "round 3 table 1 ew 9");
    assert!(changed(Change::Insert(1, "round 2 table 2 ew 9".into())).is_err());
}

#[test]
fn questions_lead_the_organiser() {
    for [entries, line, expected] in rows(
        " | | Which table? 1=round 1 table 1; 2=round 1 table 2
         t1 ns 8 | ew 9 | Which table? 2=round 1 table 2 ew 9
          | t2 | How many tricks did Eve & Gus take? 0=round 1 table 2 ns 0; …13=round 1 table 2 ns 13
          | bob | How many tricks did Bob & Dee take? 0=round 1 table 1 ew 0; …
          | t1 ns 8 rev | Who revoked? Ann & Cal=t 1 ns 8 rev ns; Bob & Dee=t 1 ns 8 rev ew
          | t1 ns 8 | A revoke? No=round 1 table 1 ns 8; Ann & Cal revoked=round 1 table 1 ns 8 revoke ns; …",
    ) {
        assert_like(&question(&sheet("drive", NINE, entries), line), expected, line);
    }
    let cards = sheet("drive movement=cards deals=2", FOUR, "ann half 1 7");
    assert_like(
        &question(&cards, ""),
        "Bob's total for the first half? 0=bob half 1 0; …; 13=bob half 1 13",
        "cards",
    );
}

fn standings(sheet: &Sheet) -> String {
    let standings = drive(sheet).results(&sheet.players).standings();
    joined(
        standings.iter().map(|s| {
            format!(
                "{} {} {} ({} {})",
                s.place, sheet.players[s.player], s.total, s.halves[0], s.halves[1]
            )
        }),
        ", ",
    )
}

fn prizes(sheet: &Sheet) -> String {
    let prizes = drive(sheet).results(&sheet.players).prizes();
    joined(
        prizes.iter().map(|prize| {
            format!(
                "{}: {} {}",
                prize.award,
                joined(prize.winners.iter().map(|p| &sheet.players[*p]), "/"),
                prize.total
            )
        }),
        ", ",
    )
}

#[test]
fn sitting_out_is_credited_at_a_players_own_average() {
    let mut sheet = sheet("drive deals=4", FIVE, "");
    let Game::Drive(drive) = &mut sheet.game else {
        unreachable!()
    };
    let round = |table, out| Round {
        tables: vec![table],
        out: vec![out],
    };
    drive.schedule.rounds = vec![
        round([0, 1, 2, 3], 4),
        round([0, 1, 4, 2], 3),
        round([0, 3, 1, 4], 2),
        round([0, 2, 3, 4], 1),
    ];
    assert_eq!(prizes(&sheet), "");

    sheet = record(&sheet, "ns 8").unwrap();
    assert_eq!(
        standings(&sheet),
        "1 Ann 8 (8 0), 1 Cal 8 (8 0), 3 Eve 6.50 (6.50 0), 4 Bob 5 (5 0), 4 Dee 5 (5 0)"
    );
    assert_eq!(
        prizes(&sheet),
        "Top score: Ann/Cal 8, Best first half: Ann/Cal 8, Booby: Bob/Dee 5"
    );

    // After penalties NS have 10, 4 and 6: Ann 8+10+4+6, Bob 5+3+4, Cal 8+3+7, Dee 5+9+6, Eve
    // 10+9+7.
    for line in [
        "ns 7 revoke ew",
        "ns 7 revoke ns",
        "ns 6 revoke ns revoke ew",
    ] {
        assert_eq!(sheet.status, Status::Open);
        sheet = record(&sheet, line).unwrap();
    }
    assert_eq!(sheet.status, Status::Finished);
    assert_eq!(
        standings(&sheet),
        "1 Eve 34.67 (20 16), 2 Ann 28 (18 10), 3 Dee 26.67 (10 15), 4 Cal 24 (11 14), 5 Bob 16 (8 8)"
    );
    assert_eq!(
        prizes(&sheet),
        "Top score: Eve 34.67, Best first half: Eve 20, Best second half: Eve 16, Booby: Bob 16"
    );
}

#[test]
fn paper_cards_are_walked_down_and_checked_against_the_room() {
    let first = "ann half 1 8; bob half 1 5; cal half 1 8; dee half 1 6";
    let sheet = sheet(
        "drive movement=cards deals=3",
        FOUR,
        &format!("{first}; ann half 2 20"),
    );
    let results = drive(&sheet).results(&sheet.players);
    assert_eq!(
        (
            results.next_card(),
            results.has_all_of(Half::First),
            results.is_complete()
        ),
        (Some((1, Half::Second)), true, false)
    );
    assert_eq!(
        Half::BOTH.map(|half| results.room_total(half)),
        [Some((27, 26)), None]
    );
    assert_eq!(
        standings(&sheet),
        "1 Ann 28 (8 20), 2 Cal 8 (8 0), 3 Dee 6 (6 0), 4 Bob 5 (5 0)"
    );
    assert_eq!(
        results
            .standings()
            .iter()
            .map(|standing| standing.played)
            .collect::<Vec<_>>(),
        [3, 1, 1, 1]
    );

    let room = |sheet: &Sheet, half| drive(sheet).results(&sheet.players).room_total(half);
    let all = |players: &str| {
        joined(
            players
                .split(' ')
                .map(|player| format!("{player} half 2 13")),
            ";",
        )
    };
    let eight = crate::testing::sheet(
        "drive movement=cards deals=3",
        &NINE[..31],
        &all(&NINE[..31]),
    );
    assert_eq!(room(&eight, Half::Second), Some((104, 104)));
    let short_handed = moved(&eight, "", "Hal").unwrap();
    assert_eq!(
        (
            room(&short_handed, Half::Second),
            drive(&short_handed)
                .results(&eight.players)
                .missing_cards(Half::First)
                .len()
        ),
        (None, 7)
    );
    assert_eq!(
        room(&moved(&short_handed, "Hal", "").unwrap(), Half::Second),
        None
    );
    assert_eq!(
        room(
            &crate::testing::sheet("drive movement=cards", FIVE, &all(FIVE)),
            Half::Second
        ),
        None
    );
}

#[test]
fn trumps_repeat() {
    let sheet = sheet("drive trumps=♠,NT,hearts", FOUR, "");
    assert_eq!(
        [1, 2, 3, 4].map(|round| Trumps::letter(drive(&sheet).rules.trump(round))),
        ["s", "nt", "h", "s"]
    );
    assert_eq!(drive(&sheet).rules.trumps.in_order().len(), 3);
}

#[test]
fn a_schedule_or_entry_from_a_file_must_fit_the_players() {
    let breaks: [fn(&mut Schedule); 6] = [
        |schedule| schedule.rounds[0].tables[0][0] = 4,
        |schedule| schedule.rounds[0].out.push(0),
        |schedule| schedule.rounds[0].tables.clear(),
        |schedule| schedule.rounds.truncate(23),
        |schedule| schedule.gone.extend([4]),
        |schedule| schedule.late.extend([4]),
    ];
    for spoil in breaks {
        let mut sheet = sheet("drive", FOUR, "");
        let Game::Drive(drive) = &mut sheet.game else {
            unreachable!()
        };
        spoil(&mut drive.schedule);
        assert!(sheet.check().is_err());
    }
    let mut sheet = sheet("drive", FOUR, "");
    sheet
        .game
        .push_json(
            r#"{"card":{"player":3,"half":"first","tricks":7}}"#,
            &mut ParsedEntries::default(),
        )
        .unwrap();
    assert_eq!((sheet.check(), sheet.outcome().misfits.len()), (Ok(()), 1));
    sheet
        .game
        .push_json(
            r#"{"card":{"player":4,"half":"first","tricks":7}}"#,
            &mut ParsedEntries::default(),
        )
        .unwrap();
    assert!(sheet.check().is_err());
}
