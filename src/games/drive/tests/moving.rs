//! The progressive movements.

use super::*;

#[test]
fn winners_move_and_those_who_wait_come_in_for_losers() {
    for [movement, players, steps, expected] in
        rows(include_str!("../../../../tests/cases/drive-moves.txt"))
    {
        let players = &TWELVE[..4 * players.parse::<usize>().unwrap() - 1];
        let sheet = played(&format!("movement={movement}"), players, steps);
        assert_eq!(
            seated(&sheet, drive(&sheet).rounds().len()),
            expected,
            "{steps}"
        );
    }
}

#[test]
fn a_round_is_seated_only_when_the_last_is_all_in_and_there_is_one_to_come() {
    let sheet = played("movement=progressive deals=2", EIGHT, "8");
    assert_eq!(
        (drive(&sheet).rounds().len(), sheet.status),
        (1, Status::Open)
    );
    assert_like(
        &told(&sheet, "round 2 t1 ns 8"),
        "BadEntry: Round 2 is not seated yet.…",
        "early",
    );
    assert_like(
        &told(&sheet, "leave Ann after 2"),
        "NothingToDo: …",
        "too late",
    );

    let over = try_steps(&sheet, "8; 8; 8").unwrap();
    assert_eq!(
        (drive(&over).rounds().len(), over.status),
        (2, Status::Finished)
    );
    let longer = try_steps(&over, "set deals=3").unwrap();
    assert_eq!(
        (drive(&longer).rounds().len(), longer.status),
        (3, Status::Open)
    );
}

#[test]
fn a_correction_says_whether_anybody_is_moved() {
    let seated = played("movement=progressive", EIGHT, "8; 8");
    assert_eq!(told(&seated, "edit 1 t1 ns 9"), "");
    assert_like(
        &told(&seated, "edit 1 t1 ew 9"),
        "round 2 now has Ann at table 1 North, …",
        "re-seated",
    );
    let begun = try_steps(&seated, "7").unwrap();
    assert_eq!(
        told(&begun, "edit 1 t1 ew 9"),
        "round 2 has begun, so nobody is moved"
    );
}

#[test]
fn a_table_knows_where_it_goes_before_the_others_are_in() {
    let early = played(
        "movement=progressive",
        &format!("{TWELVE} Mo Ned"),
        "t2 ew 8",
    );
    let likely = drive(&early).likely_round_after(1);
    for rest in ["9; 9", "9; 4", "4; 9", "4; 4"] {
        let sheet = try_steps(&early, rest).unwrap();
        for player in [4, 5, 6, 7, 12, 13] {
            let table = |round: &Round| round.chair_of(player).map(|chair| chair.table);
            assert_eq!(table(&likely), table(&drive(&sheet).rounds()[1]), "{rest}");
        }
    }
}
