//! The count of one deal: revokes, then tricks, then honours (Law 5).

use serde::Serialize;

use super::{Deal, Held, Penalty, Rules};
use crate::refusal::{Code, Refusal, Result};
use crate::table::{BySide, Side, Tricks};

/// Each side's points towards game.
pub type Points = BySide<u8>;

/// One thing that happened in counting a deal. Every explanation is written from these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "step", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Step {
    /// `offender` revoked, and pays `size` points or tricks.
    #[non_exhaustive]
    Penalty {
        offender: Side,
        penalty: Penalty,
        size: u8,
    },
    /// A deduction would have taken `side` below nothing.
    #[non_exhaustive]
    StopsAtZero { side: Side },
    /// `side` has `tricks` after any penalty, and so `points` odd tricks.
    #[non_exhaustive]
    OddTricks {
        side: Side,
        tricks: Tricks,
        points: u8,
    },
    /// The odd tricks of `side` score nothing, because a penalty had won the game.
    #[non_exhaustive]
    TricksTooLate { side: Side },
    /// `side` `held` honours worth `points`, of which it had room for `scored`.
    #[non_exhaustive]
    Honours {
        side: Side,
        held: Held,
        points: u8,
        scored: u8,
    },
    /// `side` began the deal `at` one short of game, and scores no honours (Law 4).
    #[non_exhaustive]
    HonoursBarred { side: Side, at: u8 },
    /// The honours of `side` score nothing, because the game was won before them.
    #[non_exhaustive]
    HonoursTooLate { side: Side },
    /// The honours of `side` score nothing, because the rules have since been changed to leave
    /// honours out.
    #[non_exhaustive]
    HonoursNotPlayed { side: Side },
    /// `side` revoked, so it stops `at` one short of game (Laws 81 and 82).
    #[non_exhaustive]
    HeldShort { side: Side, at: u8 },
}

/// A game, and its worth in rubber points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct GameWon {
    winner: Side,
    value: u8,
}

impl GameWon {
    /// The side that won the game.
    pub fn winner(self) -> Side {
        self.winner
    }

    /// The game's worth in rubber points: 3 for a treble.
    pub fn value(self) -> u8 {
        self.value
    }
}

/// A deal, counted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Scored {
    before: Points,
    after: Points,
    game: Option<GameWon>,
    steps: Vec<Step>,
}

impl Scored {
    /// A deal that scores nothing.
    pub(crate) fn nothing(score: Points) -> Self {
        Self {
            before: score,
            after: score,
            game: None,
            steps: Vec::new(),
        }
    }

    /// The score when the deal began.
    pub fn before(&self) -> Points {
        self.before
    }

    /// The score once the deal had been counted. Points beyond game are lost.
    pub fn after(&self) -> Points {
        self.after
    }

    /// The game, if this deal won one.
    pub fn game(&self) -> Option<GameWon> {
        self.game
    }

    /// How the deal was counted, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// Scores one deal.
///
/// The losers' tricks are counted before the winners' honours, and can lower the game's value:
///
/// ```
/// use whist_marker::{BySide, Deal, Held, Rules, Side, Suit, Tricks, score};
///
/// let deal = Deal::new(Suit::Clubs, Side::EastWest, Tricks::new(9).unwrap())
///     .with_honours(Side::NorthSouth, Held::Three);
/// let scored = score(&Rules::default(), BySide::new(3, 0), &deal)?;
/// assert_eq!(scored.after(), BySide::new(5, 3));
/// assert_eq!(scored.game().map(|game| game.value()), Some(1));
/// # Ok::<(), whist_marker::Refusal>(())
/// ```
///
/// # Errors
/// If a side already has game, or the deal claims honours or a penalty that the rules do not give.
pub fn score(rules: &Rules, before: Points, deal: &Deal) -> Result<Scored, Refusal> {
    rules.check_score(before)?;
    rules.admit(deal)?;
    Ok(Scored::of(rules, before, deal))
}

impl Rules {
    /// Refuses a score at which no deal can begin.
    pub(crate) fn check_score(&self, score: Points) -> Result<()> {
        if Side::BOTH.iter().all(|side| score[*side] < self.game()) {
            return Ok(());
        }
        Err(Code::BadEntry.refuse(
            format!(
                "No deal begins at {}, because a game is won at {}.",
                score.joined("-"),
                self.game()
            ),
            format!("Give each side from 0 to {}.", self.one_short()),
        ))
    }
}

impl Scored {
    pub(super) fn of(rules: &Rules, before: Points, deal: &Deal) -> Self {
        let mut steps = Vec::new();
        let (after, game) = count(rules, before, deal, |step| steps.push(step));
        Self {
            before,
            after,
            game,
            steps,
        }
    }
}

/// Counts a deal, telling `note` each step.
pub(super) fn count(
    rules: &Rules,
    before: Points,
    deal: &Deal,
    note: impl FnMut(Step),
) -> (Points, Option<GameWon>) {
    let revoked = BySide::from_fn(|side| {
        deal.revokes()
            .iter()
            .any(|revoke| revoke.offender() == side)
    });
    let may_win =
        BySide::from_fn(|side| !revoked[side] || (rules.revoker_can_win && !revoked[side.other()]));
    let mut count = Count {
        rules,
        before,
        score: before,
        may_win,
        held_short: BySide::default(),
        note,
    };

    let ns_tricks = count.revokes(deal);
    count.odd_tricks(ns_tricks);
    count.honours(deal);

    let game = count.winner().map(|winner| GameWon {
        winner,
        value: rules.value_of_game(count.score[winner.other()]),
    });
    (count.score, game)
}

struct Count<'a, F> {
    rules: &'a Rules,
    before: Points,
    score: Points,
    may_win: BySide<bool>,
    held_short: BySide<bool>,
    note: F,
}

impl<F: FnMut(Step)> Count<'_, F> {
    /// Applies the penalties, netted, and gives North-South's tricks after them.
    fn revokes(&mut self, deal: &Deal) -> Tricks {
        let size = self.rules.revoke_size.get();
        let (mut points, mut tricks) = (BySide::<i32>::default(), BySide::<i32>::default());
        for revoke in deal.revokes() {
            let (offender, penalty) = (
                revoke.offender(),
                self.rules.agreed_penalty().unwrap_or(revoke.penalty()),
            );
            (self.note)(Step::Penalty {
                offender,
                penalty,
                size,
            });
            match penalty {
                Penalty::Add => points[offender.other()] += i32::from(size),
                Penalty::Deduct => points[offender] -= i32::from(size),
                Penalty::Take => tricks[offender.other()] += i32::from(size),
            }
        }
        for side in Side::BOTH {
            self.gain(side, points[side]);
        }
        deal.tricks(Side::NorthSouth)
            .moved(tricks[Side::NorthSouth] - tricks[Side::EastWest])
    }

    fn odd_tricks(&mut self, ns_tricks: Tricks) {
        let (side, tricks) = ns_tricks.majority();
        if self.winner().is_some() {
            return (self.note)(Step::TricksTooLate { side });
        }
        (self.note)(Step::OddTricks {
            side,
            tricks,
            points: tricks.odd(),
        });
        self.gain(side, tricks.odd().into());
    }

    fn honours(&mut self, deal: &Deal) {
        let Some(honours) = deal.honours() else {
            return;
        };
        let (side, held) = (honours.side(), honours.held());
        if !self.rules.honours {
            (self.note)(Step::HonoursNotPlayed { side });
        } else if self.winner().is_some() {
            (self.note)(Step::HonoursTooLate { side });
        } else if self.rules.bars_honours_at(self.before[side]) {
            (self.note)(Step::HonoursBarred {
                side,
                at: self.before[side],
            });
        } else {
            let scored = held.points().min(self.ceiling(side) - self.score[side]);
            (self.note)(Step::Honours {
                side,
                held,
                points: held.points(),
                scored,
            });
            self.gain(side, held.points().into());
        }
    }

    fn gain(&mut self, side: Side, points: i32) {
        let (reached, ceiling) = (i32::from(self.score[side]) + points, self.ceiling(side));
        if reached < 0 {
            (self.note)(Step::StopsAtZero { side });
        } else if reached > ceiling.into() && !self.may_win[side] && !self.held_short[side] {
            self.held_short[side] = true;
            (self.note)(Step::HeldShort { side, at: ceiling });
        }
        self.score[side] = reached.clamp(0, ceiling.into()) as u8;
    }

    fn ceiling(&self, side: Side) -> u8 {
        if self.may_win[side] {
            self.rules.game()
        } else {
            self.rules.one_short()
        }
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.score[*side] == self.rules.game())
    }
}
