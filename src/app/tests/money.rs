//! Money is always true, for any dates and any purses.

use chrono::{Days, NaiveDate};
use proptest::prelude::*;

use super::*;
use crate::money::{Amount, LedgerEntryKind, Unit};
use crate::reports::{Balances, Filter};
use crate::testing::{day, fewest_by_brute_force, seeded};

const PEOPLE: [&str; 7] = ["Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus"];

/// The kind (0 a rubber, 1 a debt, 2 a payment), a player, the step to the next player, an amount
/// in pence, and a day.
type Event = (u8, usize, usize, i64, u64);

fn events() -> impl Strategy<Value = Vec<Event>> {
    prop::collection::vec((0..3_u8, 0..7_usize, 1..7_usize, 1..6_i64, 0..6_u64), 1..9)
}

fn nth_day(number: u64) -> NaiveDate {
    day("2026-03-01") + Days::new(number)
}

fn pounds() -> Unit {
    Unit::named("GBP").unwrap()
}

/// A club with those rubbers, debts and payments, and what each has done to each player on its day.
fn club_after(events: &[Event]) -> (Club, Vec<(NaiveDate, usize, i64)>) {
    let (club, mut effects) = (Club::new(), Vec::new());
    club.open("knockout", &PEOPLE.join(" "), "void");
    for &(kind, one, step, pence, day) in events {
        let (other, date) = ((one + step) % 7, nth_day(day));
        let sum = Sum {
            from: PEOPLE[one].into(),
            to: PEOPLE[other].into(),
            amount: Amount::new(pence, &pounds()),
            date: Some(date),
            note: None,
        };
        if kind == 0 {
            let seats = [0, 1, 2, 3].map(|seat| (one + seat * step) % 7);
            let players = seats.map(|seat| PEOPLE[seat]).join(" ");
            let sheet = club.open("short", &players, "");
            let staking = ChangeSheet::looking_at(&sheet, change(&format!("stake {pence}p")));
            // The sheet may have that stake already.
            let sheet = club
                .app()
                .change(&staking)
                .map_or(sheet, |staked| staked.after);
            let sheet = club.play(sheet, "result ns 4");
            let dating = Change::amend(Amendment {
                date: Some(date),
                ..Amendment::default()
            });
            club.app()
                .change(&ChangeSheet::looking_at(&sheet, dating))
                .unwrap();
            effects.extend(
                seats
                    .into_iter()
                    .zip([4, -4, 4, -4])
                    .map(|(seat, net)| (date, seat, net * pence)),
            );
        } else if kind == 1 {
            club.app().owe(&sum).unwrap();
            effects.extend([(date, one, -pence), (date, other, pence)]);
        } else {
            club.app()
                .pay(&Pay {
                    sum,
                    last_seen: None,
                    consent: true,
                })
                .unwrap();
            effects.extend([(date, one, pence), (date, other, -pence)]);
        }
    }
    (club, effects)
}

fn balances(club: &Club, filter: &Filter) -> Balances {
    club.app().balances(filter).unwrap().0
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn what_is_brought_forward_and_what_moves_make_what_is_left(events in events()) {
        let (club, effects) = club_after(&events);
        for (first, last) in (0..7).flat_map(|first| (first..7).map(move |last| (first, last))) {
            let (since, until) = (nth_day(first), nth_day(last));
            let filter = Filter { since: Some(since), until: Some(until), ..Filter::default() };
            let accounts = balances(&club, &filter).units.remove(&pounds()).unwrap_or_default();
            for (seat, player) in names(&PEOPLE.join(" ")).iter().enumerate() {
                let before = |end: NaiveDate| -> i64 {
                    let theirs = effects.iter().filter(|(day, who, _)| *who == seat && *day < end);
                    theirs.map(|(_, _, pence)| pence).sum()
                };
                let own = accounts.of(player).copied().unwrap_or_default();
                prop_assert_eq!(own.brought_forward, before(since));
                prop_assert_eq!(own.left, before(nth_day(last + 1)));
                prop_assert_eq!(own.movement, own.won + own.debts + own.paid - own.received);
                prop_assert_eq!(own.left, own.brought_forward + own.movement);
            }
        }
    }

    #[test]
    fn with_any_purses_the_plan_is_shortest_and_squares_everybody(
        events in events(),
        purse_of in prop::array::uniform7(0..5_usize),
    ) {
        let (club, effects) = club_after(&events);
        let mut pooled = [0; 5];
        for (_, seat, pence) in effects {
            pooled[purse_of[seat]] += pence;
        }
        for purse in 0..5 {
            let seats = (0..7).rev().filter(|seat| purse_of[*seat] == purse);
            let members = Vec::from_iter(seats.map(|seat| PEOPLE[seat].to_owned()));
            if members.len() > 1 {
                club.app().share_purse(&members).unwrap();
            }
        }

        let settled = club.app().settle(&Settle { record: true, ..Settle::default() }).unwrap();
        prop_assert_eq!(settled.clearing.transfers.len(), fewest_by_brute_force(&mut pooled));
        let after = balances(&club, &Filter::default());
        prop_assert!(after.outstanding().flat_map(|(_, left)| left).all(|(_, left)| left == 0));
        let purse = |name: &crate::table::Name| {
            PEOPLE.iter().position(|one| *one == name.as_str()).map(|seat| purse_of[seat])
        };
        for ledger_entry in club.app().ledger_entries(Ledger::Payments).unwrap() {
            let is_within = purse(&ledger_entry.transfer.from) == purse(&ledger_entry.transfer.to);
            let is_of_the_plan = ledger_entry.date == CLOCK.tonight();
            prop_assert!(!is_of_the_plan || is_within == (ledger_entry.kind == LedgerEntryKind::WithinPurse));
        }
    }
}
