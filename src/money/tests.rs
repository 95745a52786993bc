//! Tests of amounts, stakes, ledger entries, purses and settlement plans.

use proptest::prelude::*;

use super::settle::{in_order, plan};
use super::*;
use crate::table::Name;
use crate::testing::{assert_like, day, described, names, rows, seeded};
use crate::words::joined;

#[test]
fn amounts_as_people_type_them() {
    for [typed, expected] in rows(include_str!("../../tests/cases/amounts.txt")) {
        let read = Amount::parse(typed);
        let actual = read.as_ref().map_or_else(described, |amount| {
            format!("{} {}", amount.decimal(), amount.unit.name())
        });
        assert_like(&actual, expected, typed);
        if let Ok(amount) = read {
            assert_eq!(
                Amount::parse(&amount.to_string()).as_ref(),
                Ok(&amount),
                "{typed} as printed"
            );
            assert_eq!(
                Amount::from_decimal(&amount.decimal(), amount.unit.name()),
                Ok(amount),
                "{typed} as exported"
            );
        }
    }
    assert!(
        Amount::parse("2 chips\u{1b}[2J")
            .unwrap_err()
            .message
            .contains("control character")
    );
    for [figure, unit, read] in rows(
        "-1 | GBP | false
         1 | ZZZ | false
         1000000000000000 | chips | true
         1000000000000001 | chips | false",
    ) {
        assert_eq!(
            Amount::from_decimal(figure, unit).is_ok().to_string(),
            read,
            "{figure} {unit}"
        );
    }
}

#[test]
fn amounts_print_as_people_write_them() {
    for [typed, printed] in rows(
        "5p | £0.05
         $2 | $2.00
         0,5 € | €0.50
         1 CHF | 1.00 CHF
         1 chips | 1 chip
         2 chip | 2 chips
         1 matches | 1 match
         1 cherries | 1 cherry
         1 cookies | 1 cookie
         1 grapes | 1 grape
         1 cups | 1 cups",
    ) {
        assert_eq!(Amount::parse(typed).unwrap().to_string(), printed);
    }
    let pounds = Unit::named("GBP").unwrap();
    assert_eq!(
        [40, 0, -40].map(|pence| Amount::new(pence, &pounds).signed()),
        ["+£0.40", "£0.00", "-£0.40"]
    );
    assert_eq!(Amount::new(-140, &pounds).decimal(), "-1.40");
    assert!(pounds < Unit::points());
}

#[test]
fn a_stake_is_the_worth_of_a_point() {
    let stake = Stake::parse("10p a Point").unwrap().unwrap();
    assert_eq!(stake.worth(-7).unwrap().to_string(), "-£0.70");
    assert_eq!(Stake::describe(Some(&stake)), "£0.10 a point");
    assert_eq!(Stake::parse(" None "), Ok(None));
    let negative = crate::testing::described(&Stake::parse("-5p").unwrap_err());
    assert!(negative.contains("A stake is above zero"), "{negative}");
    assert!(Stake::parse("£1000000").is_ok());
    assert!(Stake::parse("£1000000.01").is_err());
    assert!(stake.worth(i64::MAX).is_err());
}

#[test]
fn a_bare_figure_is_offered_only_the_units_that_it_can_have() {
    for (typed, offers) in [
        ("50", "`50p`, `£50` or `2chips`"),
        ("0.5", "`£0.5` or `2chips`"),
    ] {
        let refusal = Amount::parse(typed).unwrap_err();
        assert_eq!(refusal.hint(), format!("Say which, as in {offers}."));
    }
}

#[test]
fn a_ledger_entry_is_told_as_a_payment_or_a_debt() {
    let [from, to] = ["Bob", "Ann"].map(|name| Name::new(name).unwrap());
    let transfer = Transfer {
        from,
        to,
        amount: Amount::parse("40p").unwrap(),
    };
    for (kind, label, told) in [
        (LedgerEntryKind::Payment, "payment 3", "Bob paid Ann £0.40"),
        (LedgerEntryKind::Debt, "debt 3", "Bob owes Ann £0.40"),
    ] {
        let ledger_entry = LedgerEntry {
            number: 3,
            ..LedgerEntry::new(kind, day("2026-03-07"), transfer.clone())
        };
        assert_eq!([ledger_entry.label(), ledger_entry.told()], [label, told]);
    }
}

#[test]
fn a_merged_player_takes_the_others_place_in_a_purse_unless_they_have_their_own() {
    let [gone, staying] = ["Anne", "Ann"].map(|name| Name::new(name).unwrap());
    for [before, after] in rows(
        "Anne Bob; Cal Dee | Ann Bob; Cal Dee
         Bob Anne; Ann | Bob Ann
         Anne Bob Eve; Ann Cal | Ann Cal; Bob Eve
         Anne Bob; Ann Cal | Ann Cal
         Anne Ann | ",
    ) {
        let mut purses = Purses::default();
        before
            .split("; ")
            .for_each(|purse| purses.put(&names(purse)));
        purses.merge(&gone, &staying);
        let shared = purses.shared().map(|members| joined(members, " "));
        assert_eq!(joined(shared, "; "), after, "{before}");
    }
}

#[test]
fn totals_are_checked() {
    let mut total = 5;
    add(&mut total, -7).unwrap();
    assert_eq!(total, -2);
    assert!(add(&mut total, i64::MIN + 2).is_err());
    assert!(add(&mut total, i64::MIN).is_err());
    assert_eq!(total, -2);
}

fn players(amounts: &[i64]) -> Vec<(Name, i64)> {
    amounts
        .iter()
        .enumerate()
        .map(|(index, amount)| (Name::new(&format!("P{index:02}")).unwrap(), *amount))
        .collect()
}

fn paid(balances: &[(Name, i64)], lines: &[Transfer]) -> Vec<(Name, i64)> {
    let change = |player: &Name| {
        lines
            .iter()
            .map(|line| {
                line.amount.minor
                    * (i64::from(line.from == *player) - i64::from(line.to == *player))
            })
            .sum::<i64>()
    };
    balances
        .iter()
        .map(|(player, left)| (player.clone(), left + change(player)))
        .collect()
}

fn summing_to_zero(players: std::ops::Range<usize>, size: i64) -> impl Strategy<Value = Vec<i64>> {
    prop::collection::vec(-size..=size, players).prop_map(|mut amounts| {
        amounts.push(-amounts.iter().sum::<i64>());
        amounts
    })
}

#[test]
fn beats_largest_debt_first() {
    let plan = plan(&players(&[120, -120, 170, -30, -140]), &Unit::points());
    let lines: Vec<String> = plan
        .transfers
        .iter()
        .map(|line| format!("{} {} {}", line.from, line.to, line.amount.minor))
        .collect();
    assert_eq!(lines, ["P01 P00 120", "P03 P02 30", "P04 P02 140"]);
}

#[test]
fn sixteen_get_the_fewest_and_seventeen_are_not_promised_it() {
    // Eight pairs that cancel, listed so that paying in order would not find them.
    let mut amounts: Vec<i64> = (1..=8)
        .chain((1..=8).rev().map(|debt| -debt))
        .map(|amount| amount * amount * amount)
        .collect();
    amounts.push(0);
    let sixteen = plan(&players(&amounts), &Unit::points());
    assert_eq!((sixteen.transfers.len(), sixteen.fewest), (8, true));
    assert!(in_order(&players(&amounts), &Unit::points()).len() > 8);
    (amounts[0], amounts[16]) = (2, -1);
    assert!(!plan(&players(&amounts), &Unit::points()).fewest);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_plan_clears_is_fewest_and_is_stable(amounts in summing_to_zero(1..8, 6)) {
        let balances = players(&amounts);
        let lines = plan(&balances, &Unit::points()).transfers;
        prop_assert!(lines.iter().all(|line| line.amount.minor > 0));
        prop_assert!(paid(&balances, &lines).iter().all(|(_, left)| *left == 0));
        prop_assert_eq!(lines.len(), crate::testing::fewest_by_brute_force(&mut amounts.clone()));
        for index in 0..lines.len() {
            let mut others = lines.clone();
            let line = others.remove(index);
            prop_assert_eq!(plan(&paid(&balances, &[line]), &Unit::points()).transfers, others);
        }
    }

    #[test]
    fn a_crowd_is_cleared_in_fewer_payments_than_players(amounts in summing_to_zero(20..30, 1000)) {
        let balances = players(&amounts);
        let lines = plan(&balances, &Unit::points()).transfers;
        prop_assert!(lines.len() < amounts.len());
        prop_assert!(paid(&balances, &lines).iter().all(|(_, left)| *left == 0));
        let mut others = lines.clone();
        let line = others.remove(lines.len() / 2);
        prop_assert_eq!(plan(&paid(&balances, &[line]), &Unit::points()).transfers, others);
    }
}
