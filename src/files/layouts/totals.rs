//! From the file's numbers to what each sitting brought, and checking the file's own totals.

use std::borrow::Cow;

use super::figure::written;
use super::scores::{Score, Scores, Sitting};

use crate::files::directions::Rows;
use crate::files::faults::Faults;
use crate::refusal::Code;
use crate::remedy::Remedy;

pub struct Gains<'a> {
    pub scores: &'a Scores<'a>,
    /// The sittings, earliest first.
    order: Vec<u32>,
    /// One for each of the file's figures.
    figures: Cow<'a, [Score]>,
}

impl<'a> Gains<'a> {
    pub fn new(scores: &'a Scores, rows: Rows) -> Self {
        let date = |index: &u32| scores.sittings[*index as usize].date;
        let mut order = Vec::from_iter(0..scores.sittings.len() as u32);
        // In a file with the newest first, so are the rows of one date.
        if order.first().map(date) > order.last().map(date)
            && order.iter().rev().map(date).is_sorted()
        {
            order.reverse();
        }
        order.sort_by_key(date);
        let mut figures = Cow::Borrowed(&scores.figures[..]);
        if rows == Rows::Running {
            let mut before = scores.opening_by_player();
            for index in &order {
                for score in &mut figures.to_mut()[scores.sittings[*index as usize].range()] {
                    score.thousandths -=
                        std::mem::replace(&mut before[score.player as usize], score.thousandths);
                }
            }
        }
        Self {
            scores,
            order,
            figures,
        }
    }

    /// Earliest first.
    pub fn sittings(&self) -> impl Iterator<Item = (&Sitting, &[Score])> {
        let sittings = self
            .order
            .iter()
            .map(|index| &self.scores.sittings[*index as usize]);
        sittings.map(|sitting| (sitting, &self.figures[sitting.range()]))
    }

    /// The same, date by date.
    pub fn evenings(&self) -> impl Iterator<Item = Vec<(&Sitting, &[Score])>> {
        let mut sittings = self.sittings().peekable();
        std::iter::from_fn(move || {
            let date = sittings.peek()?.0.date;
            Some(
                std::iter::from_fn(|| sittings.next_if(|(sitting, _)| sitting.date == date))
                    .collect(),
            )
        })
    }

    /// A total may be of the whole file, of all above it, or of the rows since the last, with or
    /// without what was brought forward.
    pub fn check_totals(&self, faults: &mut Faults) {
        let scores = self.scores;
        let add = |sums: &mut [i64], sittings: &[Sitting]| {
            for score in sittings
                .iter()
                .flat_map(|sitting| &self.figures[sitting.range()])
            {
                sums[score.player as usize] += i64::from(score.thousandths);
            }
        };
        let [mut whole, mut above, mut at_last] = [(); 3].map(|()| vec![0; scores.players.len()]);
        add(&mut whole, &scores.sittings);
        let (opening, mut counted) = (scores.opening_by_player(), 0);
        for total in &scores.totals {
            let after = total.after.clamp(counted, scores.sittings.len());
            add(&mut above, &scores.sittings[counted..after]);
            counted = after;
            let (player, says) = (
                total.score.player as usize,
                i64::from(total.score.thousandths),
            );
            let since_last = above[player] - std::mem::replace(&mut at_last[player], above[player]);
            let sums = [whole[player], above[player], since_last];
            if sums.contains(&says) || sums.contains(&(says - i64::from(opening[player]))) {
                continue;
            }
            let cell = faults.cell(total.at, total.column);
            let sum = if after == 0 {
                whole[player]
            } else {
                above[player]
            };
            let cause = format!(
                "The total in {cell} is {}, and {}'s numbers come to {}.",
                written(says),
                scores.players[player],
                written(sum + i64::from(opening[player]))
            );
            faults.add(
                total.at,
                &Code::BadFile.refuse(cause, Remedy::MendOrLeaveOutTotal),
            );
        }
    }
}
