//! Paper cards that do not add up to the tricks and the deals that the tables can have played.

use std::fmt;

use super::{Half, Part, Results};
use crate::words::count;

/// Both players of a side score each of a deal's thirteen tricks.
const TRICKS_A_TABLE: u32 = 26;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Miscount {
    Tricks {
        part: Part,
        entered: u32,
        due: u32,
        /// The tables, if `due` is only the most that they can make.
        at_most_for: Option<u32>,
    },
    /// The cards show fewer turns of sitting out than the players who are over must have had.
    SittingOut { part: Part, shown: u32, due: u32 },
}

impl Miscount {
    pub fn warning(self) -> String {
        let advice = match self {
            Self::Tricks { .. } => "",
            Self::SittingOut { .. } => {
                " Anyone who sat out should give the deals that they played."
            }
        };
        format!("Warning: {self}.{advice}")
    }
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Tricks { part, .. } | Self::SittingOut { part, .. }) = *self;
        let cards = match part {
            Part::Half(half) => format!("the cards for the {half}"),
            Part::Whole => "the cards".into(),
        };
        match *self {
            Self::Tricks {
                entered,
                due,
                at_most_for: Some(tables),
                ..
            } => {
                let tables = count(tables, "table");
                write!(
                    f,
                    "{cards} make {entered}, and {tables} can make only {due}"
                )
            }
            Self::Tricks { entered, due, .. } => {
                let way = if entered > due { "too many" } else { "too few" };
                let by = entered.abs_diff(due);
                write!(
                    f,
                    "{cards} make {entered} and should make {due}, which is {by} {way}"
                )
            }
            Self::SittingOut { shown, due, .. } => {
                let turns = count(due, "turn");
                write!(
                    f,
                    "there must have been {turns} of sitting out, and {cards} show {shown}"
                )
            }
        }
    }
}

impl Results<'_> {
    /// The parts whose cards do not add up. The whole is checked only if some card lacks a half.
    pub fn miscounts(&self) -> Vec<Miscount> {
        let has_halves = self.cards.iter().all(|card| {
            let is_given = |half: &Half| card.count(Part::Half(*half)).is_some();
            card.count(Part::Whole).is_none() || Half::BOTH.iter().all(is_given)
        });
        let checked = if has_halves {
            &Part::ALL[..2]
        } else {
            &Part::ALL
        };
        let tricks = checked.iter().filter_map(|part| self.miscount(*part));
        // Sitting out is told once, of the whole card if it can be.
        let sitting_out = Part::ALL
            .into_iter()
            .rev()
            .find_map(|part| self.sitting_out(part));
        tricks.chain(sitting_out).collect()
    }

    /// A turn of sitting out that no card shows is counted as a deal with no tricks.
    fn sitting_out(&self, part: Part) -> Option<Miscount> {
        let (deals, schedule) = (part.deals(&self.drive.rules), &self.drive.schedule);
        let missed =
            |holder: usize| Some(deals.saturating_sub(self.cards[holder].count(part)?.deals));
        let holders = Vec::from_iter(schedule.holders(self.cards.len()));
        let shown = holders.iter().copied().map(missed).sum::<Option<u32>>()?;
        let due = holders.len() as u32 % 4 * deals;
        let is_known = schedule.late.is_empty() && schedule.gone.is_empty();
        (is_known && shown < due).then_some(Miscount::SittingOut { part, shown, due })
    }

    /// The sum is known exactly only if every card is in, and the same tables played throughout.
    fn miscount(&self, part: Part) -> Option<Miscount> {
        let (deals, schedule) = (part.deals(&self.drive.rules), &self.drive.schedule);
        let holders = Vec::from_iter(schedule.holders(self.cards.len()));
        let totals = Vec::from_iter(
            holders
                .iter()
                .filter_map(|one| self.cards[*one].count(part)),
        );
        let (tables, some_sat_out) = (holders.len() as u32 / 4, !holders.len().is_multiple_of(4));
        let (entered, due) = (
            totals.iter().map(|total| total.tricks).sum(),
            TRICKS_A_TABLE * tables * deals,
        );
        let are_full = totals.iter().all(|total| total.deals == deals);
        let is_exact = totals.len() == holders.len()
            && schedule.late.is_empty()
            && schedule.gone.is_empty()
            && (are_full || some_sat_out);
        (entered > due || (is_exact && entered < due)).then_some(Miscount::Tricks {
            part,
            entered,
            due,
            at_most_for: (!is_exact).then_some(tables),
        })
    }
}
