//! A rubber's rules: the settings, the presets, and what a game is worth.

use serde::{Deserialize, Serialize};

use super::{Deal, Penalty, Trump, Trumps};
use crate::games::rules::settings::{self, Setting, Values, Within};
use crate::refusal::{Code, Refusal, Result};
use crate::words::count;

pub const SETTINGS: &[Setting] = &[
    Setting::new("game", "the points that win a game", Values::Range(2, 50)),
    Setting::new("honours", "whether honours score", Values::YesOrNo),
    Setting::new(
        "games_to_win",
        "the games that win the rubber",
        Values::Range(1, 5),
    ),
    Setting::new(
        "rubber_bonus",
        "the rubber points for winning the rubber",
        Values::Range(0, 100),
    ),
    Setting::new(
        "game_value",
        "how a game is valued",
        Values::OneOf(&["graded", "halves", "margin", "flat"]),
    )
    .labelled(&[
        ("A single, double or treble, as in Short Whist", "graded"),
        (
            "A double if the losers are short of half way, or else a single",
            "halves",
        ),
        ("The points for game, less the losers' score", "margin"),
        ("One point for each game", "flat"),
    ]),
    Setting::new(
        "revoke",
        "the penalty for a revoke",
        Values::OneOf(&["choice", "add", "take", "deduct"]),
    ),
    Setting::new(
        "revoke_size",
        "the points or tricks for each revoke",
        Values::Range(1, 13),
    ),
    Setting::new(
        "revoker_can_win",
        "whether a side may win the game on a deal in which it revoked",
        Values::YesOrNo,
    ),
    Setting::new(
        "trumps",
        "how trumps are decided",
        Values::Typed("turned, off, or an order such as h,d,s,c,nt"),
    ),
];

/// The rules that a table has agreed. The default is the preset `short`.
///
/// ```
/// use whist_marker::Rules;
///
/// let long = Rules::preset("long").unwrap();
/// let victorian = long.with("game_value", "halves")?.with("rubber_bonus", "1")?;
/// assert_eq!(victorian.game(), 10);
/// # Ok::<(), whist_marker::Refusal>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub(crate) game: Within<2, 50>,
    pub(crate) honours: bool,
    pub(crate) games_to_win: Within<1, 5>,
    pub(crate) rubber_bonus: Within<0, 100>,
    pub(crate) game_value: GameValue,
    pub(crate) revoke: RevokeRule,
    pub(crate) revoke_size: Within<1, 13>,
    pub(crate) revoker_can_win: bool,
    pub(crate) trumps: Trumps,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameValue {
    Graded,
    Halves,
    Margin,
    Flat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RevokeRule {
    Choice,
    #[serde(untagged)]
    Agreed(Penalty),
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            game: Within::of::<5>(),
            honours: true,
            games_to_win: Within::of::<2>(),
            rubber_bonus: Within::of::<2>(),
            game_value: GameValue::Graded,
            revoke: RevokeRule::Choice,
            revoke_size: Within::of::<3>(),
            revoker_can_win: false,
            trumps: Trumps::Turned,
        }
    }
}

impl Rules {
    /// The rules called `short`, `american`, `long`, `long9` or `league`.
    pub fn preset(name: &str) -> Option<Self> {
        let (_, rules) = Self::presets()
            .into_iter()
            .find(|(known, _)| *known == name)?;
        Some(rules)
    }

    pub(super) fn presets() -> [(&'static str, Self); 5] {
        let short = Self::default();
        let american = Self {
            game: Within::of::<7>(),
            honours: false,
            ..short
        };
        let long = Self {
            game: Within::of::<10>(),
            ..short
        };
        let long9 = Self {
            game: Within::of::<9>(),
            ..short
        };
        let league = Self {
            games_to_win: Within::of::<1>(),
            rubber_bonus: Within::of::<0>(),
            game_value: GameValue::Margin,
            revoke: RevokeRule::Agreed(Penalty::Take),
            revoke_size: Within::of::<2>(),
            ..american
        };
        [
            ("short", short),
            ("american", american),
            ("long", long),
            ("long9", long9),
            ("league", league),
        ]
    }

    /// These rules with one setting changed, both given as they are to `whist --set`.
    ///
    /// # Errors
    /// If there is no such setting, or it cannot have that value.
    pub fn with(&self, setting: &str, value: &str) -> Result<Self, Refusal> {
        settings::with(self, SETTINGS, setting, value)
    }

    /// The points that win a game.
    pub fn game(&self) -> u8 {
        self.game.get()
    }

    pub(crate) fn one_short(&self) -> u8 {
        self.game() - 1
    }

    /// The lockout (Law 4): a side that begins a deal with this score scores no honours.
    pub(crate) fn lockout_score(&self) -> u8 {
        self.one_short()
    }

    /// Whether the lockout applies to a side that begins a deal with this score.
    pub fn bars_honours_at(&self, score: u8) -> bool {
        self.honours && score == self.lockout_score()
    }

    /// The penalty for every revoke, or `None` if the wronged side chooses.
    pub fn agreed_penalty(&self) -> Option<Penalty> {
        match self.revoke {
            RevokeRule::Choice => None,
            RevokeRule::Agreed(penalty) => Some(penalty),
        }
    }

    /// What the wronged side does: "take 3 tricks from the offenders".
    pub(crate) fn penalty_in_words(&self, penalty: Penalty) -> String {
        let [points, tricks] = ["point", "trick"].map(|noun| count(self.revoke_size, noun));
        match penalty {
            Penalty::Add => format!("add {points} to their own score"),
            Penalty::Take => format!("take {tricks} from the offenders"),
            Penalty::Deduct => format!("deduct {points} from the offenders' score"),
        }
    }

    /// The rubber points for a game, by its losers' score (Law 8).
    pub(crate) fn value_of_game(&self, losers: u8) -> u8 {
        match (self.game_value, losers) {
            (GameValue::Graded, 0) => 3,
            (GameValue::Graded, 1 | 2) => 2,
            (GameValue::Halves, _) if 2 * losers < self.game() => 2,
            (GameValue::Margin, _) => self.game() - losers,
            (GameValue::Graded | GameValue::Halves | GameValue::Flat, _) => 1,
        }
    }

    /// "treble", where games have such names.
    pub(crate) fn grade(&self, value: u8) -> Option<&'static str> {
        match (self.game_value, value) {
            (GameValue::Margin | GameValue::Flat, _) => None,
            (GameValue::Graded | GameValue::Halves, 3) => Some("treble"),
            (GameValue::Graded | GameValue::Halves, 2) => Some("double"),
            (GameValue::Graded | GameValue::Halves, _) => Some("single"),
        }
    }

    /// "a treble", or "worth 4".
    pub(crate) fn name_of_value(&self, value: u8) -> String {
        match self.grade(value) {
            Some(grade) => format!("a {grade}"),
            None => format!("worth {value}"),
        }
    }

    /// What a rubber's winners can net. The most is the bumper.
    pub(crate) fn possible_nets(&self) -> std::ops::RangeInclusive<i32> {
        let (games, bonus) = (
            i32::from(self.games_to_win.get()),
            i32::from(self.rubber_bonus.get()),
        );
        let (least, most) = (
            i32::from(self.value_of_game(self.one_short())),
            i32::from(self.value_of_game(0)),
        );
        games * least + bonus - (games - 1) * most..=games * most + bonus
    }

    /// Whether a net is the most that a rubber can bring, where games differ in worth.
    pub(crate) fn is_bumper(&self, net: i32) -> bool {
        self.value_of_game(0) > self.value_of_game(self.one_short())
            && net == *self.possible_nets().end()
    }

    /// A deal as these rules count it, which differs if they were corrected after it was written.
    pub(crate) fn as_counted(&self, deal: &Deal) -> Deal {
        let mut deal = deal.clone();
        if !self.honours || deal.trump() == Some(Trump::NoTrumps) {
            deal.honours = None;
        }
        for revoke in &mut deal.revokes {
            revoke.penalty = self.agreed_penalty().unwrap_or(revoke.penalty);
        }
        deal
    }

    /// Refuses a new deal that claims what these rules do not give.
    pub(crate) fn admit(&self, deal: &Deal) -> Result<()> {
        let counted = self.as_counted(deal);
        let cause = if counted.honours != deal.honours && self.honours {
            "There are no honours at no trumps.".into()
        } else if counted.honours != deal.honours {
            "Honours do not score under these rules.".into()
        } else if let Some(agreed) = self.agreed_penalty()
            && counted != *deal
        {
            format!("The agreed penalty for a revoke is `{agreed}`, so no other can be taken.")
        } else {
            return Ok(());
        };
        Err(Code::BadEntry.refuse(cause, format!("Enter it as `{counted}`.")))
    }
}
