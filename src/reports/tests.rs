//! Tests of the season tables, the balances and their clearing.

use super::*;
use crate::games::drive::Drive;
use crate::games::knockout::Knockout;
use crate::games::rubber::{Rubber, league};
use crate::games::solo::Solo;
use crate::games::{Change, Sheet, WinRate};
use crate::money::{Amount, LedgerEntry, LedgerEntryKind, Stake, Transfer, Unit};
use crate::table::Name;
use crate::testing::{FOUR, day, names, sheet};
use crate::words::joined;

fn on(date: &str, sheet: Sheet) -> Sheet {
    Sheet {
        date: day(date),
        ..sheet
    }
}

fn closed(sheet: Sheet, change: &Change) -> Sheet {
    sheet.changed(change, true).unwrap().after
}

/// Ann gains 8, -4, 2 and 5 on the four sheets that count.
fn small_scorebook() -> Vec<Sheet> {
    vec![
        // Two trebles, with 2 of the honours' 4 needed for the first: a bumper.
        on(
            "2026-03-01",
            sheet("short", FOUR, "h ns 9 hon ns 4; s ns 11"),
        ),
        // Ann & Bob win a double; Cal & Dee a treble and a single. Ann's side revokes once.
        on(
            "2026-03-01",
            sheet(
                "short",
                "Ann Cal Bob Dee",
                "h ew 7; h ns 11; d ew 8 revoke ns add; c ns 9; c ew 9 hon ew 3",
            ),
        ),
        on(
            "2026-03-08",
            closed(
                sheet("short", FOUR, "d ew 7; d ns 11; misdeal"),
                &Change::End,
            ),
        ),
        on("2026-03-08", sheet("short", FOUR, "result ns 5")),
        on(
            "2026-03-08",
            closed(sheet("short", FOUR, "h ew 13; h ew 13"), &Change::Void),
        ),
        on("2026-03-08", sheet("short", FOUR, "h ew 13")),
        on(
            "2026-03-08",
            closed(
                sheet(
                    "solo",
                    FOUR,
                    "ann solo 6; bob prop ann 7 revoke ann; cal solo 5 rev cal rev dee",
                ),
                &Change::End,
            ),
        ),
        on(
            "2026-03-08",
            sheet("knockout dogs_life=true", "Ann Bob", "h ann 7; h ann 6"),
        ),
        on("2026-03-08", sheet("drive deals=2", FOUR, "ns 8; ann 9")),
    ]
}

#[test]
fn the_league_of_a_small_scorebook_worked_by_hand() {
    let ann = &names("Ann")[0];
    let mut seasons = Seasons::following(Some(ann.clone()), Default::default());
    small_scorebook()
        .iter()
        .for_each(|sheet| seasons.add(sheet));
    let league = seasons.of::<Rubber>();

    assert_eq!((league.rubbers, league.unfinished, league.bare), (4, 1, 1));
    let table = league.table().into_iter().map(|(name, player)| {
        format!(
            "{name} {} {}",
            player.record.share.won, player.record.points
        )
    });
    assert_eq!(
        joined(table, ", "),
        "Cal 3 19, Ann 2 11, Dee 1 -11, Bob 0 -19"
    );

    let player = league.player(ann).unwrap();
    assert_eq!(
        (
            player.record.rubbers,
            player.record.share,
            player.record.points_a_rubber()
        ),
        (4, WinRate { won: 2, lost: 1 }, 2.75)
    );
    assert_eq!(
        (player.games, player.bumpers, Vec::from(player.form.clone())),
        ([0, 2, 2], 1, vec![true, false, true])
    );
    assert_eq!(
        player.best_and_worst(),
        Some([(day("2026-03-08"), 7), (day("2026-03-01"), 4)])
    );
    assert_eq!(
        player.running(),
        [(day("2026-03-01"), 4), (day("2026-03-08"), 11)]
    );
    // Tricks 9+11, 6+11+5+9+4 and 6+11. Points 10, 5+3 and 5.
    let deals = player.deals;
    assert_eq!(
        (
            deals.played,
            deals.tricks,
            deals.revokes,
            deals.scored,
            deals.by_honours,
            deals.honours_against
        ),
        (9, 72, 1, 23, 2, 2)
    );

    let points = |records: Vec<(&Name, &league::Record)>| {
        joined(
            records
                .iter()
                .map(|(name, record)| format!("{name} {} {}", record.rubbers, record.points)),
            ", ",
        )
    };
    assert_eq!(points(league.partners_of(ann)), "Cal 3 15, Bob 1 -4");
    assert_eq!(points(league.opponents()), "Bob 3 15, Dee 4 11, Cal 1 -4");
    assert_eq!(
        league
            .trumps
            .map(|trump| (trump.deals, trump.odd_tricks, trump.honours_claimed)),
        [(3, 9, 1), (3, 8, 0), (1, 5, 0), (2, 6, 1)]
    );
}

#[test]
fn streaks() {
    let mut seasons = Seasons::default();
    "ns ns ew ew ew ns ew"
        .split(' ')
        .for_each(|side| seasons.add(&sheet("short", FOUR, &format!("result {side} 1"))));
    let ann = seasons.of::<Rubber>().player(&names("Ann")[0]).unwrap();
    assert_eq!(
        (ann.longest_winning, ann.longest_losing, ann.streak),
        (2, 3, -1)
    );
    assert_eq!(ann.form, [false, false, false, true, false]);
}

#[test]
fn the_other_games_worked_by_hand() {
    let mut seasons = Seasons::default();
    small_scorebook()
        .iter()
        .for_each(|sheet| seasons.add(sheet));
    // A solo with one over is 21; a prop left with four tricks loses 6 and 4 under.
    let (name, solo) = seasons.of::<Solo>().table()[0];
    assert_eq!(
        (
            name.as_str(),
            solo.points,
            solo.calls,
            solo.revokes,
            solo.deals
        ),
        ("Ann", 11, WinRate { won: 1, lost: 1 }, 1, 3)
    );
    assert_eq!(
        seasons
            .of::<Solo>()
            .table()
            .iter()
            .map(|(_, solo)| solo.calls.decided())
            .sum::<u32>(),
        3
    );
    assert_eq!(
        seasons
            .of::<Knockout>()
            .table()
            .iter()
            .map(|(_, at)| (at.games.won, at.tricks, at.dogs_lives, at.points))
            .collect::<Vec<_>>(),
        [(1, 13, 0, 1), (0, 0, 1, -1)]
    );
    let (name, drive) = seasons.of::<Drive>().table()[0];
    assert_eq!(
        (
            name.as_str(),
            drive.drives,
            drive.tricks_a_deal(),
            joined(drive.best_card(), ""),
            drive.wins
        ),
        ("Ann", 1, 8.5, "17".into(), 1)
    );
}

#[test]
fn wilsons_interval() {
    let bounds = |won, lost| {
        WinRate { won, lost }
            .interval()
            .map(|(low, high)| format!("{low:.3} {high:.3}"))
    };
    // Centre (p + z²/2n)/(1 + z²/n); for none of ten, the top is z²/(10 + z²).
    assert_eq!(
        [bounds(5, 5), bounds(0, 10), bounds(0, 0)],
        [Some("0.237 0.763".into()), Some("0.000 0.278".into()), None]
    );
}

#[test]
fn balances_keep_units_apart_and_leave_out_what_does_not_count() {
    let mut sheets = small_scorebook();
    sheets[0].stake = Stake::parse("10p").unwrap();
    let mut balances = Balances::default();
    sheets
        .iter()
        .try_for_each(|sheet| balances.add_sheet(sheet))
        .unwrap();
    let [ann, bob] = [0, 1].map(|seat| names(FOUR)[seat].clone());
    for void in [false, true] {
        let transfer = Transfer {
            from: bob.clone(),
            to: ann.clone(),
            amount: Amount::parse("30p").unwrap(),
        };
        let payment = LedgerEntry::new(LedgerEntryKind::Payment, day("2026-03-08"), transfer);
        balances
            .add_ledger_entry(&LedgerEntry { void, ..payment })
            .unwrap();
    }
    let pounds = Unit::named("GBP").unwrap();
    assert_eq!(
        *balances.units[&pounds].of(&ann).unwrap(),
        Account {
            won: 80,
            received: 30,
            movement: 50,
            left: 50,
            ..Account::default()
        }
    );
    assert_eq!(
        *balances.units[&pounds].of(&bob).unwrap(),
        Account {
            won: -80,
            paid: 30,
            movement: -50,
            left: -50,
            ..Account::default()
        }
    );
    assert_eq!(
        (balances.left(&ann, &Unit::points()), balances.open.len()),
        (-4 + 2 + 5 + 11 + 1, 1)
    );
}

#[test]
fn those_present_settle_among_themselves() {
    let mut balances = Balances::default();
    for (player, points) in names("Ann Bob Cal Dee").iter().zip([5, 5, -5, -5]) {
        balances
            .add_winnings(player, &Amount::new(points, &Unit::points()))
            .unwrap();
    }
    let among = |present| {
        joined(
            balances
                .clearing(Whose::Among(&names(present)))
                .unwrap()
                .transfers
                .iter()
                .map(|line| format!("{} {}", line.from, line.to)),
            ", ",
        )
    };
    assert_eq!(
        [among("Ann Dee"), among("Ann Bob Cal"), among("Ann Bob")],
        ["Dee Ann", "Cal Ann", ""]
    );
}

#[test]
fn accounts_come_out_in_order_however_they_went_in() {
    let mut balances = Balances::default();
    let won = [
        ("Eve", 1),
        ("cal", 5),
        ("Fay", 1),
        ("Ann", -7),
        ("Dee", 1),
        ("Bob", -1),
    ];
    for (player, minor) in won {
        let amount = Amount::new(minor, &Unit::points());
        balances
            .add_winnings(&Name::new(player).unwrap(), &amount)
            .unwrap();
    }
    let accounts = &balances.units[&Unit::points()];
    let by_name = Vec::from_iter(accounts.players().map(Name::as_str));
    assert_eq!(by_name, ["Ann", "Bob", "cal", "Dee", "Eve", "Fay"]);
    let ranked = accounts.ranked(|account| account.won);
    let ranked = Vec::from_iter(ranked.iter().map(|(player, _)| player.as_str()));
    assert_eq!(ranked, ["cal", "Dee", "Eve", "Fay", "Bob", "Ann"]);
}
