//! One player's paper card, as far as its totals have been handed in.

use super::{Count, Half, Part, Rules};
use crate::refusal::{Code, Result};
use crate::words::count;

/// The standard deviation of one side's tricks in a deal, about the mean of 6½.
const SPREAD: u64 = 2;
/// A total more than this many standard deviations from the mean is more likely a mistake.
const TOO_FAR: u64 = 4;

impl Count {
    /// True of under 51 or over 105 tricks in 12 deals, and of under 117 or over 195 in 24.
    fn is_barely_possible(self) -> bool {
        let deals = u64::from(self.deals);
        let twice_the_stray = (2 * u64::from(self.tricks)).abs_diff(13 * deals);
        twice_the_stray.saturating_pow(2) > (2 * SPREAD * TOO_FAR).pow(2) * deals
    }

    fn less(self, other: Self) -> Option<Self> {
        Some(Self {
            tricks: self.tricks.checked_sub(other.tricks)?,
            deals: self.deals.checked_sub(other.deals)?,
        })
    }

    fn check(self, part: Part, rules: &Rules) -> Result<()> {
        let (Self { tricks, deals }, most) = (self, part.deals(rules));
        if deals > most || (deals == 0 && part == Part::Whole) {
            let cause = format!(
                "The {part} has {}, so nobody played {deals} of them.",
                count(most, "deal")
            );
            return Err(Code::BadEntry.refuse(cause, format!("Give from 1 to {most} deals.")));
        }
        if tricks > 13 * deals {
            let cause = if deals == most {
                format!(
                    "The {part} has {}, so nobody can take {tricks} tricks in it.",
                    count(most, "deal")
                )
            } else {
                format!(
                    "Nobody can take {} in {}.",
                    count(tricks, "trick"),
                    count(deals, "deal")
                )
            };
            return Err(Code::BadEntry.refuse(cause, format!("Give a total up to {}.", 13 * deals)));
        }
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PaperCard {
    halves: [Option<Count>; 2],
    whole: Option<Count>,
}

impl PaperCard {
    /// A part's total, as it was given or as it follows from the other two parts.
    pub fn count(&self, part: Part) -> Option<Count> {
        match part {
            Part::Half(half) => self.halves[half as usize]
                .or_else(|| self.whole?.less(self.halves[half.other() as usize]?)),
            Part::Whole => self.whole.or_else(|| {
                let (first, second) = (self.halves[0]?, self.halves[1]?);
                Some(Count {
                    tricks: first.tricks + second.tricks,
                    deals: first.deals + second.deals,
                })
            }),
        }
    }

    /// A total that this card has and `before` lacks, and that is more likely a mistake.
    pub fn barely_possible_since(&self, before: &Self) -> Option<(Part, Count)> {
        let gained = Part::ALL
            .into_iter()
            .filter(|part| before.count(*part).is_none());
        let mut totals = gained.filter_map(|part| Some((part, self.count(part)?)));
        totals.find(|(_, total)| total.is_barely_possible())
    }

    /// Whether nothing more is needed for a half.
    pub fn covers(&self, half: Half) -> bool {
        self.whole.or(self.halves[half as usize]).is_some()
    }

    /// Records the total for a part that the card lacks, or refuses an impossible total.
    pub fn write(&mut self, part: Part, total: Count, rules: &Rules) -> Result<()> {
        total.check(part, rules)?;
        match part {
            Part::Half(half) => self.halves[half as usize] = Some(total),
            Part::Whole => self.whole = Some(total),
        }
        for half in Half::BOTH {
            let (Some(whole), Some(given)) = (self.whole, self.halves[half as usize]) else {
                continue;
            };
            let rest = whole.less(given);
            if rest.is_none_or(|rest| rest.check(Part::Half(half.other()), rules).is_err()) {
                let cause = format!(
                    "A card with {} in its {half} cannot make {} in {}.",
                    given.tricks,
                    whole.tricks,
                    count(whole.deals, "deal")
                );
                return Err(Code::BadEntry.refuse(cause, "Add the card up again."));
            }
        }
        Ok(())
    }
}
