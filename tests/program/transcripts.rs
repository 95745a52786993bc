//! What people see, word for word.

use insta::assert_snapshot;

use crate::harness::{ROOT, Room};

#[test]
fn the_example_evening() {
    let run = Room::new().pipe(
        "play",
        std::fs::read(format!("{ROOT}/examples/evening.txt")).unwrap(),
    );
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    assert_snapshot!(run.stdout);
}

#[test]
fn the_referee() {
    assert_snapshot!(Room::new().transcript(
        "$ whist score --at 4-1 s ew 7 hon ns 4
         $ whist score --at 3-3 d ew 8 hon ns 4
         $ whist score --at 2-0 h ew 13 hon ew 4 revoke ew add
         $ whist score --at 3-0 h ns 12 revoke ns take
         $ whist score --at 1-2 h ns 7 revoke ew deduct
         $ whist score --at 2-1 h ew 9 revoke ew
         $ whist score h ns 3
         $ whist score --at 5-0 h ns 7
         $ whist score --rules american h ns 7 +3
         $ whist score --json --at 3-0 c ew 9 hon ns 3"
    ));
}

#[test]
fn rules_in_words() {
    assert_snapshot!(Room::new().transcript(
        "$ whist rules
         $ whist rules short
         $ whist rules league --set revoker_can_win=true
         $ whist rules drive
         $ whist rules solo
         $ whist rules knockout --set dogs_life=true"
    ));
}

#[test]
fn corrections() {
    let room = Room::after("new Ann Bob Cal Dee --stake 10p; h ns 9; s ew 8; d ns 8; c ns 11");
    assert_snapshot!(room.transcript(
        "$ whist settle --record
         $ whist edit 2 s ew 9
         $ whist edit 2 s ew 9 --force
         $ whist balance
         $ whist edit --insert 1 h ns 13 --force
         $ whist show
         $ whist undo
         $ whist deal revoke cal take --force
         $ whist amend --dealer Bob --rules american
         $ whist end
         $ whist resume 1
         $ whist new
         $ whist log"
    ));
}

#[test]
fn a_mixed_evening_and_one_settlement() {
    assert_snapshot!(Room::new().transcript(
        "$ whist play Ann Bob Cal Dee --stake 10p
         > result ns 4
         > new Ann Bob Cal Dee --rules solo --stake 1p
         > bob solo 7
         > ann prop cal 13
         > dee misere lost
         > pass
         > cal abundance 8
         > revoke dee
         > show
         > end
         > new Ann Bob Cal Dee Eve --rules knockout --set dogs_life=true --stake 20p
         > h ann 3 bob 3 cal 1
         > s ann 3 bob 2 eve 1
         > d eve 5
         $ whist history
         $ whist stats --game solo
         $ whist stats --game knockout
         $ whist settle
         $ whist pay Dee Cal 50p
         $ whist settle Dee --record
         $ whist balance Dee
         $ whist settle --record
         $ whist payments"
    ));
}

#[test]
fn the_invented_season() {
    let room = Room::new();
    room.borrow("examples/invented-season.csv");
    assert_snapshot!(room.transcript(
        "$ whist history
         $ whist import examples/invented-season.csv --dry-run
         $ whist import examples/invented-season.csv --owing
         $ whist history --player eve --since 2026-06 --limit 3
         $ whist history --since 2027
         $ whist history --since 07/03/2026
         $ whist stats --until 2026-02
         $ whist stats Ann
         $ whist players"
    ));
}

#[test]
fn fifty_columns_and_wide_names() {
    let mut room = Room::after(
        "new 李明 Zoe\u{308} Bartholomew-Maximilian Dee; h ns 8 +3; s ew 8 hon ns 4; c ew 9 revoke ew add; h ns 13",
    );
    room.columns = "50";
    let told = room.transcript("$ whist show\n$ whist history\n$ whist stats\n$ whist balance");
    for line in told
        .lines()
        .filter(|line| line.starts_with(['│', '╭', '├', '╰']))
    {
        assert!(unicode_width::UnicodeWidthStr::width(line) <= 50, "{line}");
    }
    assert_snapshot!(told);
}

#[test]
fn a_small_drive() {
    assert_snapshot!(Room::new().transcript(
        "$ whist play Ann Bob Cal Dee Eve Fay Gus Hal Ivy --rules drive --set deals=2 --set movement=cards
         > 8 7
         > 5
         > cal 8
         $ whist end --void
         $ whist play Ann Bob Cal Dee --rules drive --set deals=2 --set movement=cards
         > 8 7
         > 5
         > 8
         > 6
         > edit 5 dee half 1 5
         > 6
         > 7
         > 6
         $ whist play Ann Bob Cal Dee Eve Fay Gus Hal --rules drive --set deals=2 --set movement=couples
         > fay 9 revoke eve
         > t1 ew 8
         > t1 ns 7
         > t2 ns 10
         $ whist history
         $ whist stats --game drive"
    ));
}

/// On Windows a word with a comma is suggested in quotes, for PowerShell.
#[cfg(unix)]
#[test]
fn cutting() {
    assert_snapshot!(Room::new().transcript(
        "$ whist cut Ann=K Bob=3 Cal=A Dee=9
         $ whist cut Ann=5 Bob=5 Cal=A Dee=9
         $ whist cut Ann=5,Q Bob=5,2 Cal=A Dee=9
         $ whist cut Ann=2 Bob=3 Cal=4 Dee=5 Eve=6
         $ whist cut Ann=2,J Bob=3,4 Cal=4,K Dee=5,7 Eve=6
         $ whist cut Ann=2 Bob Cal Dee"
    ));
}

#[cfg(unix)]
#[test]
fn the_command_for_cutting_again_quotes_a_name_with_an_apostrophe() {
    let said = Room::new().transcript(r#"$ whist cut "O'Neil=5" Bob=5 Cal=A Dee=9"#);
    assert!(
        said.contains(r#"whist cut "O'Neil=5,CARD" Bob=5,CARD"#),
        "{said}"
    );
}
