//! Turning scores, which may be anything, into winnings, which sum to zero.

use serde::{Deserialize, Serialize};

use crate::games::{Winnings, Wins};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pays {
    /// Everyone who has not won pays a point to each winner.
    Winner,
    /// Each pays each the difference in their scores.
    Difference,
    Nothing,
}

/// How one seat has done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Standing {
    pub score: i64,
    /// Whoever has not played neither pays nor is paid.
    pub has_played: bool,
    /// Whoever has left keeps their score, and cannot win.
    pub has_left: bool,
    pub wins: Wins,
}

impl Standing {
    pub fn merit(self) -> i64 {
        self.wins.merit(self.score)
    }
}

/// The seats with the best score, among those who have played and not left.
pub fn leaders(standings: &[Standing]) -> Vec<usize> {
    let may_win = |seat: &usize| standings[*seat].has_played && !standings[*seat].has_left;
    let seats = || (0..standings.len()).filter(may_win);
    let best = seats().map(|seat| standings[seat].merit()).max();
    seats()
        .filter(|seat| Some(standings[*seat].merit()) == best)
        .collect()
}

impl Pays {
    /// The answers to the set-up question about paying: each a label and the setting's value.
    pub const ANSWERS: [(&str, &str); 3] = [
        ("The others each pay the winner a point", "winner"),
        (
            "Each pays each the difference in their scores",
            "difference",
        ),
        ("Nothing is paid", "nothing"),
    ];

    pub fn winnings(self, standings: &[Standing]) -> Winnings {
        let mut winnings = Winnings::square(standings.len());
        let played =
            Vec::from_iter((0..standings.len()).filter(|seat| standings[*seat].has_played));
        let winners = leaders(standings);
        for &payer in &played {
            match self {
                // What the winners pay each other comes to nothing.
                Self::Winner => winners
                    .iter()
                    .for_each(|winner| winnings.pay(payer, *winner, 1)),
                Self::Difference => {
                    played
                        .iter()
                        .for_each(|other| winnings.pay(payer, *other, standings[*other].merit()));
                }
                Self::Nothing => {}
            }
        }
        winnings
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Winner => "Everyone who has not won pays one point to each winner.",
            Self::Difference => "Each player pays each other the difference in their scores.",
            Self::Nothing => "Nothing is paid.",
        }
    }
}
