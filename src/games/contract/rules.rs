//! The settings of Contract Whist, and the questions that set up a game.

use serde::{Deserialize, Serialize};

use super::Hands;
use crate::games::common::pays::Pays;
use crate::games::common::trumps::Trumps;
use crate::games::rules::settings::{Setting, SettingQuestion, Values, Within};

pub const SETTINGS: &[Setting] = &[
    Setting::new(
        "hands",
        "the cards in each deal",
        Values::Typed("numbers up to 26 and runs, as in 10-1, 1-7-1 or 1,1,2-8, or romanian"),
    ),
    Setting::new(
        "trumps",
        "how trumps are decided",
        Values::Typed("turned, off, or an order such as h,d,c,s,nt"),
    ),
    Setting::new(
        "hook",
        "whether the dealer may not make the bids add up to the cards",
        Values::YesOrNo,
    ),
    Setting::new(
        "bonus",
        "the points for taking exactly the bid",
        Values::Range(0, 100),
    ),
    Setting::new(
        "made",
        "what a made bid adds to the bonus",
        Values::OneOf(&["bid", "square", "triangle"]),
    )
    .labelled(&[
        ("The bid", "bid"),
        ("The bid times itself: 1, 4, 9, 16", "square"),
        ("One more for each further trick: 1, 3, 6, 10", "triangle"),
    ]),
    Setting::new(
        "rate",
        "what that, and tricks that score, are multiplied by",
        Values::Range(0, 100),
    ),
    Setting::new(
        "missed",
        "what a missed bid scores",
        Values::OneOf(&["tricks", "nothing", "off", "square", "triangle"]),
    )
    .labelled(&[
        (
            "A loss that grows with the tricks off: 1, 4, 9, 16",
            "square",
        ),
        (
            "A loss that grows with the tricks off: 1, 3, 6, 10",
            "triangle",
        ),
    ]),
    Setting::new(
        "penalty",
        "what the cost of a missed bid is multiplied by",
        Values::Range(0, 100),
    ),
    Setting::new(
        "zero",
        "what a made bid of none scores",
        Values::OneOf(&["bonus", "half", "cards"]),
    )
    .labelled(&[
        ("The bonus", "bonus"),
        ("Half the bonus", "half"),
        ("Half the bonus, and a point for each card in hand", "cards"),
    ]),
    Setting::new(
        "streak",
        "the points for five bids made or missed running",
        Values::Range(0, 100),
    ),
    Setting::new(
        "pays",
        "how scores are paid",
        Values::OneOf(&["winner", "difference", "nothing"]),
    ),
];

type Points = Within<0, 100>;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub hands: Hands,
    pub trumps: Trumps,
    pub hook: bool,
    pub bonus: Points,
    pub made: Made,
    pub rate: Points,
    pub missed: Missed,
    pub penalty: Points,
    pub zero: Zero,
    pub streak: Points,
    pub pays: Pays,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Made {
    Bid,
    Square,
    Triangle,
}

/// What a missed bid scores. `Off`, `Square` and `Triangle` take points away, by the tricks over or
/// under.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Missed {
    Tricks,
    Nothing,
    Off,
    Square,
    Triangle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Zero {
    Bonus,
    Half,
    /// Half the bonus, and the cards dealt.
    Cards,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            hands: Hands::down_and_up(),
            trumps: Trumps::try_from(String::from("h,d,c,s,nt")).unwrap_or_default(),
            hook: true,
            bonus: Within::of::<10>(),
            made: Made::Bid,
            rate: Within::of::<1>(),
            missed: Missed::Tricks,
            penalty: Within::of::<1>(),
            zero: Zero::Bonus,
            streak: Within::of::<0>(),
            pays: Pays::Winner,
        }
    }
}

impl Rules {
    pub fn romanian() -> Self {
        Self {
            hands: Hands::Romanian,
            trumps: Trumps::Off,
            bonus: Within::of::<5>(),
            missed: Missed::Off,
            ..Self::default()
        }
    }
}

/// The settings on which houses most often differ.
pub fn questions(players: usize) -> Vec<SettingQuestion> {
    let suits = |(_, hands): &(&str, &str)| {
        Hands::try_from(hands.to_string()).is_ok_and(|hands| hands.suit(players))
    };
    let hands = [
        ("Seven cards down to one, and back", "7-1-7"),
        ("One card up to seven, and back", "1-7-1"),
        ("Seven cards down to one", "7-1"),
        ("Ten cards down to one", "10-1"),
        ("Ten cards down to one, and back", "10-1-10"),
        ("Romanian: ones, up to eights, and back", "romanian"),
    ];
    let trumps = [
        ("In order: ♥ ♦ ♣ ♠ and no trumps", "h,d,c,s,nt"),
        ("Turned up, and written down", "turned"),
        ("Off, and not written down", "off"),
    ];
    let hook = [
        ("Yes, the dealer may not make the bids add up", "true"),
        ("No, any bid will do", "false"),
    ];
    let missed = [
        ("The tricks taken", "tricks"),
        ("Nothing", "nothing"),
        ("A loss for each trick over or under", "off"),
    ];
    vec![
        SettingQuestion::of(
            "Hands",
            "How many cards in each deal? Choose, or type your own, as in 4-1-4",
            "hands",
            hands.into_iter().filter(suits),
        ),
        SettingQuestion::of("Trumps", "How are trumps decided?", "trumps", trumps),
        SettingQuestion::of("Hook", "Must somebody miss on every deal?", "hook", hook),
        SettingQuestion::of(
            "A missed bid",
            "What does a missed bid score?",
            "missed",
            missed,
        ),
        SettingQuestion::of("Paying", "Who pays whom?", "pays", Pays::ANSWERS),
    ]
}
