//! The sheet that comes next.

use super::*;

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
        (5, 5)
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

#[test]
fn all_six_of_a_table_play_a_game_that_has_room_and_three_play_no_rubber() {
    let over = sheet("short", FOUR, "result ns 4");
    let six = after(over.clone(), "join Eve Fay");
    let next = six.again(six.id, six.date, Rules::named("knockout").unwrap());
    assert_eq!(next.unwrap().players.len(), 6);
    assert!(after(six, "leave Ann").can_be_played_again());
    assert!(!after(over, "leave Ann").can_be_played_again());
}

#[test]
fn who_deals_first_next_time() {
    for [rules, entries, dealer] in rows(
        "contract hands=1 hook=false | bid 1 0 0 took 1 0 0 | 2
         knockout | h ann 7 | 2",
    ) {
        let begun = after(sheet(rules, "Ann Bob Cal", ""), "dealer Bob");
        let over = after(begun, &format!("deal {entries}"));
        let next = over.again(over.id, over.date, over.game.rules()).unwrap();
        assert_eq!(next.dealer.to_string(), dealer, "{rules}");
        assert_eq!(over.game.next_first_dealer(over.seating()), next.dealer);
    }
}

#[test]
fn an_order_of_trumps_runs_on_until_it_is_changed() {
    let first = sheet("short trumps=h,d,s", FOUR, "ns 13; ns 13");
    assert_eq!(first.game.schedule_json().unwrap(), None);
    let mut next = first
        .again(first.id, first.date, first.game.rules())
        .unwrap();
    next.game.run_on_from(&first.game);
    for [rules, expected] in rows(
        "long trumps=h,d,s | s ns 8
         short trumps=c,h,d | c ns 8",
    ) {
        let changed = after(next.clone(), &format!("rules {rules}"));
        assert_eq!(reading(&changed, "ns 8"), expected);
    }
}
