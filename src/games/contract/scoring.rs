//! What one bid scores.

use super::rules::{Made, Missed, Rules, Zero};

/// How many bids in a row must be made to earn the streak points, or missed to lose them.
pub const STREAK: i32 = 5;

/// One player's deal, in the parts from which its explanation is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scored {
    pub bid: u8,
    pub took: u8,
    /// The points for making the bid.
    pub bonus: i64,
    /// What a made bid adds, what tricks score, or below zero what a miss costs.
    pub by_tricks: i64,
    pub streak: i64,
}

impl Scored {
    pub fn is_made(self) -> bool {
        self.bid == self.took
    }

    pub fn points(self) -> i64 {
        self.bonus + self.by_tricks + self.streak
    }
}

/// Scores one bid, and updates `run`: the bids made in a row, or below zero the bids missed.
pub fn score(rules: &Rules, cards: u8, bid: u8, took: u8, run: &mut i32) -> Scored {
    let (bonus, by_tricks) = if bid == took {
        made(rules, cards, bid)
    } else {
        (0, missed(rules, bid, took))
    };
    let step = if bid == took { 1 } else { -1 };
    *run = match cards {
        1 => 0,
        _ if run.signum() == step => *run + step,
        _ => step,
    };
    let mut streak = 0;
    if run.abs() == STREAK {
        (streak, *run) = (i64::from(step) * i64::from(rules.streak.get()), 0);
    }
    Scored {
        bid,
        took,
        bonus,
        by_tricks,
        streak,
    }
}

/// The bonus for a made bid, and the points that are added to it.
fn made(rules: &Rules, cards: u8, bid: u8) -> (i64, i64) {
    let (bonus, bid) = (i64::from(rules.bonus.get()), i64::from(bid));
    if bid == 0 {
        return match rules.zero {
            Zero::Bonus => (bonus, 0),
            Zero::Half => (bonus / 2, 0),
            Zero::Cards => (bonus / 2, cards.into()),
        };
    }
    let added = match rules.made {
        Made::Bid => bid,
        Made::Square => bid * bid,
        Made::Triangle => triangle(bid),
    };
    (bonus, added * i64::from(rules.rate.get()))
}

fn missed(rules: &Rules, bid: u8, took: u8) -> i64 {
    let (off, penalty) = (
        i64::from(bid.abs_diff(took)),
        i64::from(rules.penalty.get()),
    );
    match rules.missed {
        Missed::Tricks => i64::from(took) * i64::from(rules.rate.get()),
        Missed::Nothing => 0,
        Missed::Off => -penalty * off,
        Missed::Square => -penalty * off * off,
        Missed::Triangle => -penalty * triangle(off),
    }
}

fn triangle(number: i64) -> i64 {
    number * (number + 1) / 2
}
