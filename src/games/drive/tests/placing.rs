//! Totals, who can win, and the prizes.

use super::*;
use crate::games::common::season::Championship;
use crate::reports::Seasons;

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
        "1 Ann 8 (8 0), 1 Cal 8 (8 0), 3 Eve 6.5 (6.5 0), 4 Bob 5 (5 0), 4 Dee 5 (5 0)"
    );
    assert_eq!(prizes(&sheet), "", "one round of four is less than half");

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
        joined(results.miscounts(), "; "),
        "the cards for the first half make 27 and should make 26, which is 1 too many"
    );
    assert_eq!(
        standings(&sheet),
        "1 Ann 28 (8 20), 2x Cal 8 (8 0), 3x Dee 6 (6 0), 4x Bob 5 (5 0)"
    );
    assert_eq!(
        results
            .standings()
            .iter()
            .map(|standing| standing.whole.taken.deals)
            .collect::<Vec<_>>(),
        [3, 1, 1, 1]
    );
}

#[test]
fn cards_are_checked_against_the_tricks_that_their_tables_can_make() {
    // One table makes 52 in two deals. Of five players, one sits out each deal.
    for [players, steps, expected] in crate::testing::rows(
        "four | ann total 13; bob total 13; cal total 13; dee total 13 |
         four | ann total 13; bob total 13; cal total 13; dee total 12 | the cards make 51 and should make 52, which is 1 too few
         four | ann total 13; bob total 13; cal total 13; dee 6 in 1 |
         four | ann total 20; bob total 20; cal total 13 | the cards make 53, and 1 table can make only 52
         five | ann total 13; bob total 13; cal total 13; dee 6 in 1; eve 7 in 1 |
         five | ann total 13; bob total 13; cal total 13; dee 6 in 1; eve 6 in 1 | the cards make 51 and should make 52, which is 1 too few
         five | ann total 13; bob total 13; cal total 13; dee total 13; eve total 13 | the cards make 65 and should make 52, which is 13 too many; there must have been 2 turns of sitting out, and the cards show 0
         five | ann total 13; bob total 13; cal total 13; dee total 6; eve 7 in 1 | there must have been 2 turns of sitting out, and the cards show 1
         five | ann half 1 7; bob half 1 7; cal half 1 6; dee half 1 6; eve half 1 0 | there must have been 1 turn of sitting out, and the cards for the first half show 0
         five | ann 7 6; bob 7 6; cal 6 7; dee 6 in 1 0 in 0; eve 0 in 0 7 in 1 |
         five | leave Eve; ann total 13; bob total 13; cal total 13; dee total 9 |",
    ) {
        let players = if players == "four" { FOUR } else { FIVE };
        let sheet = played("movement=cards deals=2", players, steps);
        let miscounts = drive(&sheet).results(&sheet.players).miscounts();
        assert_eq!(joined(miscounts, "; "), expected, "{steps}");
    }
}

#[test]
fn one_hand_does_not_win_the_drive() {
    let sheet = played("", FIVE, &format!("ann 9; leave Ann; {}", "7;".repeat(23)));
    assert_eq!(sheet.status, Status::Finished);
    assert_like(&standings(&sheet), "1 …, 5x Ann 216 (108 78)", "standings");
    assert!(!prizes(&sheet).contains("Ann"), "{}", prizes(&sheet));
}

#[test]
fn a_prize_needs_three_quarters_of_the_rounds_that_it_covers() {
    // Eve takes Dee's chair. Each half has four rounds.
    for (missed, expected) in [
        (1, [true, true, true]),
        (2, [false, true, true]),
        (3, [false, true, false]),
    ] {
        let steps = format!(
            "{} chair Eve Dee; {}",
            "7;".repeat(missed),
            "7;".repeat(8 - missed)
        );
        let sheet = played("deals=8", FOUR, &steps);
        let all = drive(&sheet).results(&sheet.players).standings();
        let eve = all.iter().find(|standing| standing.players == [4]).unwrap();
        assert_eq!(
            Part::ALL.map(|part| eve.score(part).is_eligible()),
            expected,
            "{missed}"
        );
    }
}

#[test]
fn prizes_from_paper_cards() {
    for [settings, steps, expected] in
        rows(include_str!("../../../../tests/cases/drive-prizes.txt"))
    {
        let sheet = played(&format!("movement=cards {settings}"), FIVE, steps);
        assert_eq!(prizes(&sheet), expected, "{steps}");
    }
}

#[test]
fn a_card_of_fewer_deals_is_scaled_and_a_half_follows_from_the_whole() {
    let steps = "ann 60 in 10; bob 126 in 18; cal half 1 80; cal 158; dee half 1 36 in 6; dee half 2 72; eve half 1 90";
    assert_eq!(
        standings(&played("movement=cards", FIVE, steps)),
        "1 Bob 168 (0 0), 2 Cal 158 (80 78), 3 Dee 144 (72 72), 4x Ann 144 (0 0), 5x Eve 90 (90 0)"
    );
}

#[test]
fn whole_cards_are_checked_against_the_room() {
    let sheet = played(
        "movement=cards",
        FOUR,
        "share Ann Zoe; ann 158; bob 154; cal 80 78; dee 155",
    );
    let miscounts = drive(&sheet).results(&sheet.players).miscounts();
    assert_eq!(
        joined(miscounts, "; "),
        "the cards make 625 and should make 624, which is 1 too many"
    );
}

#[test]
fn a_tie_broken_in_one_class_leaves_an_equal_in_another_level_with_its_winner() {
    let steps = "class gents Bob Cal Dee; ann 160; bob 160; cal 160; dee 160; eve 150; tie Cal Bob";
    let sheet = played("movement=cards", FIVE, steps);

    let places = drive(&sheet).results(&sheet.players).standings();
    let places = places
        .iter()
        .map(|one| format!("{} {}", one.place, sheet.players[one.players[0]]));
    assert_eq!(
        Vec::from_iter(places),
        ["1 Ann", "1 Cal", "3 Bob", "4 Dee", "5 Eve"]
    );
}

#[test]
fn couples_are_ranked_as_couples() {
    for movement in ["couples", "progressive-couples"] {
        let sheet = played(
            &format!("movement={movement} places=2 deals=2"),
            EIGHT,
            "9; 7; end",
        );
        assert_eq!(
            standings(&sheet),
            "1 Ann&Bob 9 (9 0), 2 Eve&Fay 7 (7 0), 3 Gus&Hal 6 (6 0), 4 Cal&Dee 4 (4 0)"
        );
        assert_like(
            &prizes(&sheet),
            "Top score: Ann/Bob 9, 2nd place: Eve/Fay 7, …",
            movement,
        );
        let classed = try_steps(
            &sheet,
            "class ladies Ann Cal Eve Gus; class gents Bob Dee Fay Hal",
        )
        .unwrap();
        assert_like(
            &prizes(&classed),
            "Top score, ladies: Ann 9, …Top score, gents: Bob 9, …Booby, gents: Dee 4",
            movement,
        );
    }
    let broken = played(
        "movement=couples deals=4",
        FOUR,
        "9; chair Eve Bob; 7; 7; 7",
    );
    assert_like(
        &standings(&broken),
        "1 Ann 30…, 2 Eve 28…, 3 Cal&Dee 22…, 4x Bob 36…",
        "a chair",
    );
}

#[test]
fn a_drive_of_only_the_best_and_worst_cards_is_finished_and_is_not_in_the_championship() {
    let few = played("movement=cards", EIGHT, "ann 180; bob 130; end");
    assert_eq!(few.shown_status(), Status::Finished);
    let mut seasons = Seasons::default();
    seasons.add(&few);
    assert!(seasons.of::<Drive>().championship().is_empty());
}

#[test]
fn whoever_takes_a_chair_can_be_said_to_be_in_its_class() {
    let classed = played("", FOUR, "class ladies Ann Cal; class gents Bob Dee");
    let [eve, ann] = <[Name; 2]>::try_from(crate::testing::names("Eve, Ann")).unwrap();
    let arrangements = vec![
        Arrangement::Chairs(vec![(eve.clone(), ann)]),
        Arrangement::class("ladies", vec![eve]).unwrap(),
    ];
    let change = Change::amend(Amendment {
        arrangements,
        ..Amendment::default()
    });
    let after = classed.changed(&change, true).unwrap().after;
    assert!(after.classes()[0].1.contains(&4));
}

#[test]
fn a_championship_sums_the_best_cards_of_those_who_could_win() {
    let drives = [
        "share Ann Zoe; ann 160; bob 150; cal 157; dee 157; eve 80 in 10",
        "ann 140; bob 170; cal 158; dee 156; leave Eve",
        "leave Ann; bob 155; cal 157; dee 140; eve 172",
    ];
    for [best, least, expected] in rows(
        " | | 1 Bob 3 475, 2 Cal 3 472, 3 Dee 3 453, 4 Ann 2 300, 5 Eve 1 172, 6 Zoe 1 160
         2 | | 1 Bob 3 325, 2 Cal 3 315, 3 Dee 3 313, 4 Ann 2 300, 5 Eve 1 172, 6 Zoe 1 160
         1 | | 1 Eve 1 172, 2 Bob 3 170, 3 Ann 2 160, 3 Zoe 1 160, 5 Cal 3 158, 6 Dee 3 157
         1 | 2 | 1 Bob 3 170, 2 Ann 2 160, 3 Cal 3 158, 4 Dee 3 157, - Eve 1 172, - Zoe 1 160",
    ) {
        let terms = Championship {
            best: best.parse().ok(),
            least: least.parse().ok(),
        };
        let mut seasons = Seasons::following(names("Eve").pop(), terms);
        for steps in drives {
            seasons.add(&played("movement=cards", FIVE, steps));
        }
        let season = seasons.of::<Drive>();
        let lines = season.championship().into_iter().map(|one| {
            let place = one.place.map_or("-".into(), |place| place.to_string());
            format!("{place} {} {} {}", one.player, one.drives, one.total)
        });
        assert_eq!(joined(lines, ", "), expected);
        let outings = season
            .outings
            .iter()
            .map(|one| format!("{} {}", one.total, one.is_eligible));
        assert_eq!(joined(outings, ", "), "192 false, 172 true");
        let wins = season
            .table()
            .into_iter()
            .filter(|(_, record)| record.wins > 0);
        let mut winners =
            Vec::from_iter(wins.map(|(player, record)| format!("{player} {}", record.wins)));
        winners.sort();
        assert_eq!(winners, ["Ann 1", "Bob 1", "Eve 1", "Zoe 1"]);
    }
}
