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
