//! What `history`, `stats` and `show` give first, and what they keep for `--full`.

use crate::harness::{Room, column};
#[cfg(unix)]
use crate::pty::Terminal;

#[test]
fn sheets_are_found_by_what_happened_on_them() {
    let room = Room::after(
        "new Ann Bob Cal Dee; h ann 8 revoke bob add; end; new; h ann 13; h bob 7 +3; end; \
         new --rules solo; ann solo 5 revoke bob; note a long night; cal declared made; end",
    );
    let with = |what: &str| {
        column(
            &room.json(&format!("history --with {what}"))["sheets"],
            &["sheet"],
        )
    };
    assert_eq!(
        ["revoke", "honours", "slam", "note"].map(with),
        ["3; 1", "2", "3; 2", "3"]
    );
    assert_eq!(with("slam --with revokes"), "3");
    assert_eq!(room.run("history --with luck").status, Some(2));
    assert_eq!(room.ok("history").matches("(revoke)").count(), 2);
}

#[test]
fn the_league_of_six_fits_a_screen_and_its_figures_add_up() {
    let room = Room::new();
    room.borrow("examples/invented-season.csv");
    room.ok("import examples/invented-season.csv --owing");
    room.play("new Ann Bob Cal Dee; h ann 8; end; new --rules tally; ann 3; end");
    let (brief, full) = (room.ok("stats"), room.ok("stats --full"));
    // One row is the shell's own.
    assert!(brief.lines().count() <= 23, "{brief}");
    assert!(brief.starts_with("League table") && brief.contains("Best partnerships"));
    assert!(
        brief.contains("│ Rubbers │ Won │ Lost │ Unfinished │"),
        "{brief}"
    );
    for detail in ["95% range", "Luck and play", "Trumps"] {
        assert!(!brief.contains(detail) && full.contains(detail), "{detail}");
    }
    assert_eq!(room.json("stats"), room.json("stats --full"));
}

#[test]
fn a_game_with_no_stake_ends_with_its_scores() {
    let game = "new Ann Bob Cal --rules contract --set hands=1";
    let room = Room::new();
    let played = room.play(&format!("{game}; bid 1 0 1; took 1 0 0"));
    assert!(
        played
            .trim_end()
            .ends_with("│     3 │ Ann    │     0 │\n╰───────┴────────┴───────╯")
    );
    assert!(!room.ok("show").contains("How it scored"));
    assert!(room.ok("show --full").contains("How it scored"));
    assert!(!room.ok("share").contains("Totals"));
    let staked = room.play(&format!("{game} --stake 1p; bid 1 0 1; took 1 0 0"));
    assert!(staked.contains("Bob +2 (+£0.02)"));
}

#[cfg(unix)]
#[test]
fn ending_a_sheet_that_has_barely_begun_offers_to_strike_it_out() {
    let room = Room::after("new Ann Bob Cal Dee; h ann 8");
    assert!(room.ok("end").contains("whist end 1 --void"));
    room.play("new; h ann 8; h bob 8; h ann 7");
    assert!(!room.ok("end").contains("--void"));
    Terminal::open(&room, "play Ann Bob Cal Dee", &[])
        .types("end")
        .answers("Little has been played", "strike")
        .types("quit")
        .closes();
    assert_eq!(room.json("show 3")["status"], "void");
}

#[test]
fn a_payment_on_a_day_to_come_needs_consent() {
    let mut room = Room::after("new Ann Bob Cal Dee --stake 10p; result ns 4");
    assert_eq!(
        room.refused("pay Bob Ann 10p --date 2026-03-08"),
        "needs_consent"
    );
    room.ok("pay Bob Ann 10p --date 2026-03-08 --force");
    room.now = "2026-03-08T00:30:00";
    room.ok("pay Bob Ann 10p --date 2026-03-08");
}
