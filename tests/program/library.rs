//! Every public item, used as another crate would. If this stops compiling, so would that crate, so a
//! line is changed here only with a step in CHANGELOG.md.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{json, to_value};
use whist_marker::Side::{EastWest, NorthSouth};
use whist_marker::{
    BySide, Deal, Entry, GameWon, Held, Honours, Penalty, Points, Position, Refusal, Revoke,
    Rubber, Rules, Scored, Side, Step, Suit, Tricks, Trump, run, score,
};

/// Compiles only if each type has all the traits.
macro_rules! have {
    ([$($type:ty),+]: $($traits:tt)+) => {
        const _: () = {
            const fn has<T: $($traits)+>() {}
            $(has::<$type>();)+
        };
    };
}

have!([BySide<u8>, Deal, Entry, GameWon, Held, Honours, Penalty, Position, Refusal, Revoke, Rubber, Rules, Scored,
    Side, Step, Suit, Tricks]: Debug + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
have!([BySide<u8>, GameWon, Held, Honours, Penalty, Revoke, Rules, Side, Step, Suit, Tricks]: Copy);
have!([BySide<u8>, Deal, Entry, Held, Honours, Penalty, Revoke, Rules, Side, Suit, Tricks]:
    Hash + Serialize + DeserializeOwned);
have!([GameWon, Scored, Step]: Serialize);
have!([Rubber]: Hash);
have!([BySide<u8>, Position, Rules]: Default);
have!([Deal, Entry, Penalty, Refusal, Side, Suit, Tricks]: Display);
have!([Held, Tricks]: TryFrom<u32, Error = Refusal> + Into<u32>);
have!([Tricks]: Ord);
have!([Refusal]: Error);

const _: fn() -> ExitCode = run;
const _: fn(&Rules, Points, &Deal) -> Result<Scored, Refusal> = score;
const LOVE_ALL: Points = BySide::<u8>::new(0, 0);

fn tricks(count: u8) -> Tricks {
    Tricks::new(count).unwrap()
}

#[test]
fn suits_sides_and_tricks() {
    let suits: [Suit; 4] = Suit::ALL;
    assert_eq!(
        suits.map(Suit::name),
        ["hearts", "diamonds", "spades", "clubs"]
    );
    assert_eq!(suits.map(Suit::symbol), ['♥', '♦', '♠', '♣']);
    // These matches have no `_` arm, so a new variant would break them.
    let letters = suits.map(|suit| match suit {
        Suit::Hearts => "h",
        Suit::Diamonds => "d",
        Suit::Spades => "s",
        Suit::Clubs => "c",
    });
    assert_eq!(suits.map(|suit| suit.to_string()), letters);
    let words = Side::BOTH.map(|side| match side {
        NorthSouth => "ns",
        EastWest => "ew",
    });
    assert_eq!(Side::BOTH.map(|side| side.to_string()), words);
    assert_eq!(Side::BOTH.map(Side::other), [EastWest, NorthSouth]);

    let mut names: BySide<&str> = BySide::new("us", "them");
    names[EastWest] = "others";
    assert_eq!([names[NorthSouth], names[EastWest]], ["us", "others"]);

    assert_eq!(
        (tricks(9).get(), tricks(9).odd(), u32::from(tricks(9))),
        (9_u8, 3_u8, 9)
    );
    assert_eq!(
        (Tricks::new(14), Tricks::try_from(13_u32)),
        (None, Ok(tricks(13)))
    );
}

#[test]
fn a_deal() {
    let deal = Deal::new(Suit::Spades, EastWest, tricks(9))
        .with_honours(NorthSouth, Held::Three)
        .with_revoke(EastWest, Penalty::Take);
    let trump: Suit = deal.trump().and_then(Trump::suit).unwrap();
    assert_eq!((trump, deal.tricks(NorthSouth)), (Suit::Spades, tricks(4)));
    let honours: Option<Honours> = deal.honours();
    assert_eq!(
        honours.map(|honours| (honours.side(), honours.held())),
        Some((NorthSouth, Held::Three))
    );
    let revokes: &[Revoke] = deal.revokes();
    assert_eq!(
        (revokes[0].offender(), revokes[0].penalty()),
        (EastWest, Penalty::Take)
    );
    assert_eq!(deal.to_string(), "s ew 9 hon ns 3 revoke ew take");

    let entry = Entry::Deal(deal);
    let written = json!({"deal": {
        "trump": "s",
        "ns_tricks": 4,
        "honours": {"side": "ns", "held": 3},
        "revokes": [{"offender": "ew", "penalty": "take"}],
    }});
    assert_eq!(to_value(&entry).unwrap(), written);
    assert_eq!(serde_json::from_value::<Entry>(written).unwrap(), entry);
    assert_eq!(
        serde_json::from_value::<Deal>(json!({"ns_tricks": 4}))
            .unwrap()
            .trump(),
        None
    );

    let worth = [3_u32, 4].map(|count| match Held::try_from(count).unwrap() {
        held @ (Held::Three | Held::Four) => (held.count(), held.points()),
    });
    assert_eq!(worth, [(3_u8, 2_u8), (4, 4)]);
    assert_eq!(
        [Penalty::Add, Penalty::Take, Penalty::Deduct].map(|way| way.to_string()),
        ["add", "take", "deduct"]
    );
}

#[test]
fn rules() {
    let games = ["short", "american", "long", "long9", "league"]
        .map(|name| Rules::preset(name).unwrap().game());
    assert_eq!((games, Rules::preset("drive")), ([5_u8, 7, 10, 9, 7], None));
    let rules: Rules = Rules::default().with("revoke", "add").unwrap();
    assert_eq!(
        [rules.agreed_penalty(), Rules::default().agreed_penalty()],
        [Some(Penalty::Add), None]
    );
    assert_eq!(
        [3, 4].map(|score| rules.bars_honours_at(score)),
        [false, true]
    );
    let written = json!({
        "game": 5,
        "honours": true,
        "games_to_win": 2,
        "rubber_bonus": 2,
        "game_value": "graded",
        "revoke": "add",
        "revoke_size": 3,
        "revoker_can_win": false,
        "trumps": "turned",
    });
    assert_eq!(to_value(rules).unwrap(), written);

    let refusal: Refusal = rules.with("game", "1").unwrap_err();
    let [message, hint]: [&str; 2] = [refusal.message(), refusal.hint()];
    assert!(
        message == refusal.to_string() && hint.contains("2 to 50"),
        "{refusal:?}"
    );
}

#[test]
fn trumps_may_be_off_or_in_order() {
    let with = |trumps| Rubber::new(Rules::default().with("trumps", trumps).unwrap());
    let unrecorded = Entry::Deal(Deal::new(None, NorthSouth, tricks(8)));
    assert_eq!(with("off").parse("ns 8"), Ok(unrecorded));
    let mut rubber = with("s,nt");
    for due in ["s ns 7", "nt ns 7"] {
        let entry = rubber.parse("ns 7").unwrap();
        assert_eq!(entry.to_string(), due);
        rubber.record(entry).unwrap();
    }
    assert_eq!(rubber.trumps_due(), Some(Trump::Suit(Suit::Spades)));
    assert_eq!(Trump::NoTrumps.name(), "no trumps");
}

/// A step with each of its fields.
fn told(step: Step) -> String {
    match step {
        Step::Penalty {
            offender,
            penalty,
            size,
            ..
        } => format!("{offender} {penalty} {size}"),
        Step::StopsAtZero { side, .. } => format!("{side} zero"),
        Step::OddTricks {
            side,
            tricks,
            points,
            ..
        } => format!("{side} took {} for {points}", tricks.get()),
        Step::TricksTooLate { side, .. } => format!("{side} tricks late"),
        Step::Honours {
            side,
            held,
            points,
            scored,
            ..
        } => format!("{side} held {}: {scored}/{points}", held.count()),
        Step::HonoursBarred { side, at, .. } => format!("{side} barred at {at}"),
        Step::HonoursTooLate { side, .. } => format!("{side} honours late"),
        Step::HonoursNotPlayed { side, .. } => format!("{side} no honours"),
        Step::HeldShort { side, at, .. } => format!("{side} held at {at}"),
        _ => "a step of a later release".into(),
    }
}

#[test]
fn scoring_one_deal() {
    let deal = |side, count| Deal::new(Suit::Hearts, side, tricks(count));
    for (before, deal, expected) in [
        (
            BySide::new(3, 0),
            deal(EastWest, 9).with_honours(NorthSouth, Held::Four),
            "ew took 9 for 3; ns held 4: 2/4",
        ),
        (
            BySide::new(4, 0),
            deal(EastWest, 7).with_honours(NorthSouth, Held::Four),
            "ew took 7 for 1; ns barred at 4",
        ),
        (
            BySide::new(2, 0),
            deal(EastWest, 7)
                .with_honours(EastWest, Held::Four)
                .with_revoke(EastWest, Penalty::Add),
            "ew add 3; ew tricks late; ew honours late",
        ),
        (
            LOVE_ALL,
            deal(EastWest, 13).with_revoke(EastWest, Penalty::Deduct),
            "ew deduct 3; ew zero; ew took 13 for 7; ew held at 4",
        ),
    ] {
        let scored = score(&Rules::default(), before, &deal).unwrap();
        let steps: &[Step] = scored.steps();
        assert_eq!(
            steps
                .iter()
                .copied()
                .map(told)
                .collect::<Vec<_>>()
                .join("; "),
            expected
        );
        assert_eq!(scored.before(), before);
    }

    let scored = score(&Rules::default(), LOVE_ALL, &deal(NorthSouth, 11)).unwrap();
    let game: GameWon = scored.game().unwrap();
    assert_eq!(
        (scored.after(), game.winner(), game.value()),
        (BySide::new(5, 0), NorthSouth, 3_u8)
    );
    let written = json!({
        "before": {"ns": 0, "ew": 0},
        "after": {"ns": 5, "ew": 0},
        "game": {"winner": "ns", "value": 3},
        "steps": [{"step": "odd_tricks", "side": "ns", "tricks": 11, "points": 5}],
    });
    assert_eq!(to_value(scored).unwrap(), written);
}

#[test]
fn a_rubber() {
    let mut rubber = Rubber::new(Rules::default());
    rubber.record(Entry::Misdeal).unwrap();
    for line in ["h ns 11", "s ew 8", "d ns 13"] {
        let _: Scored = rubber.record(rubber.parse(line).unwrap()).unwrap();
    }
    let (rules, entries): (&Rules, &[Entry]) = (rubber.rules(), rubber.entries());
    assert_eq!(
        (rules, entries.len(), entries[0].to_string().as_str()),
        (&Rules::default(), 4, "misdeal")
    );
    let position: Position = rubber.position();
    let games: &[GameWon] = position.games();
    assert_eq!(
        (position.score(), games.len(), position.winner()),
        (BySide::new(5, 2), 2, Some(NorthSouth))
    );
    assert_eq!(Side::BOTH.map(|side| position.net(side)), [7_i32, -7]);

    let result = Rubber::new(Rules::default()).parse("result ew 4").unwrap();
    assert!(matches!(
        result,
        Entry::Result {
            winner: EastWest,
            net: 4_i32,
            ..
        }
    ));

    let refusals = [
        "h ns 3", "h ns", "ns 8", "h ns 14", "nt ns 8", "h zed 8", "hon ns 3", "result",
    ]
    .map(|line| rubber.parse(line).unwrap_err());
    for refusal in refusals
        .into_iter()
        .chain(rubber.record(Entry::Misdeal).err())
    {
        assert!(
            !refusal.message().is_empty() && !refusal.hint().is_empty(),
            "{refusal:?}"
        );
    }
}
