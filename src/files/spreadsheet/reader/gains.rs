//! From the file's numbers to what each sitting brought, and checking the file's own totals.

use foldhash::HashMap;

use super::scores::{Scores, Sitting, Total};
use crate::files::faults::LineFaults;
use crate::files::spreadsheet::directions::Rows;
use crate::files::spreadsheet::layout::LeftOut;
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::values::figure::written;
use crate::refusal::Code;

pub struct Gains<'a> {
    pub scores: &'a Scores<'a>,
    /// The sittings with their own points, not running totals: by date, each sheet's together.
    pub sittings: Vec<Sitting>,
    /// For each sitting in the file's order, its index in `sittings`.
    places: Vec<usize>,
}

impl<'a> Gains<'a> {
    pub fn new(scores: &'a Scores) -> Self {
        let mut order = Vec::from_iter(scores.sittings.iter().enumerate());
        let dates = || scores.sittings.iter().map(|sitting| sitting.date);
        // If the file has its newest date first, the rows of one date are in reverse order too.
        if dates().next() > dates().next_back() && dates().rev().is_sorted() {
            order.reverse();
        }
        let mut sheets = HashMap::default();
        for (nth, (_, sitting)) in order.iter().enumerate() {
            sheets.entry((sitting.date, &sitting.sheet)).or_insert(nth);
        }
        order.sort_by_key(|(_, sitting)| (sitting.date, sheets[&(sitting.date, &sitting.sheet)]));

        let mut places = vec![0; order.len()];
        for (place, (index, _)) in order.iter().enumerate() {
            places[*index] = place;
        }
        let mut sittings = Vec::from_iter(order.into_iter().map(|(_, sitting)| sitting.clone()));
        if scores.table.layout.rows == Rows::Running {
            let (mut before, restarts) = (
                scores.opening_by_player(),
                scores.table.layout.columns.has(ColumnRole::Sheet),
            );
            for sheet in sittings.chunk_by_mut(|one, next| !restarts || one.shares_sheet(next)) {
                for score in sheet.iter_mut().flat_map(|sitting| &mut sitting.figures) {
                    score.thousandths -=
                        std::mem::replace(&mut before[score.player], score.thousandths);
                }
                before.fill(0);
            }
        }
        Self {
            scores,
            sittings,
            places,
        }
    }

    /// The sittings of each date, or of each of its sheets if the file tells them apart.
    pub fn sheets(&self) -> impl Iterator<Item = &[Sitting]> {
        self.sittings.chunk_by(Sitting::shares_sheet)
    }

    /// A total may be of the whole file, of all above it, of its evening, or of the rows since the
    /// last, with or without what was brought forward.
    pub fn check_totals(&self, faults: &mut LineFaults) {
        let scores = self.scores;
        let add = |sums: &mut [i64], sitting: &Sitting| {
            sitting
                .figures
                .iter()
                .for_each(|score| sums[score.player] += i64::from(score.thousandths));
        };
        let [mut whole, mut above, mut evening, mut at_last] =
            [(); 4].map(|()| vec![0; scores.players.len()]);
        self.sittings
            .iter()
            .for_each(|sitting| add(&mut whole, sitting));
        let (opening, mut counted) = (scores.opening_by_player(), 0);
        // If all the totals are at the foot and are called totals, none is of a single evening.
        let is_named =
            |total: &Total| scores.table.layout.left_out.get(&total.row) != Some(&LeftOut::Sum);
        let is_lone = scores
            .totals
            .iter()
            .all(|total| total.after >= scores.sittings.len() && is_named(total));
        let mut checked = Vec::new();
        for total in &scores.totals {
            while counted < total.after.min(scores.sittings.len()) {
                if counted > 0 && scores.sittings[counted - 1].date != scores.sittings[counted].date
                {
                    evening.fill(0);
                }
                add(&mut above, &self.sittings[self.places[counted]]);
                add(&mut evening, &self.sittings[self.places[counted]]);
                counted += 1;
            }
            let player = total.score.player;
            let since_last = above[player] - std::mem::replace(&mut at_last[player], above[player]);
            let so_far = if counted == 0 { &whole } else { &above }[player];
            let of_evening = if is_lone { &whole } else { &evening }[player];
            let sums = [so_far, whole[player], of_evening, since_last];
            let brought_forward = sums.map(|sum| sum + i64::from(opening[player]));
            checked.push((total, [brought_forward, sums].concat()));
        }
        for row in checked.chunk_by(|(one, _), (next, _)| one.row == next.row) {
            self.check_row_of_totals(row, faults);
        }
    }

    /// Each total comes with the sums that it may be, in one order. A total that is none of them is
    /// told the sum that most of its row are.
    fn check_row_of_totals(&self, row: &[(&Total, Vec<i64>)], faults: &mut LineFaults) {
        let (scores, says) = (self.scores, |total: &Total| {
            i64::from(total.score.thousandths)
        });
        let misfits = |way: &usize| {
            let each = row.iter();
            each.filter(|(total, sums)| sums[*way] != says(total))
                .count()
        };
        for (total, sums) in row
            .iter()
            .filter(|(total, sums)| !sums.contains(&says(total)))
        {
            let way = (0..sums.len()).min_by_key(misfits).unwrap_or(0);
            let cause = format!(
                "The total in {} is {}, and {}'s numbers come to {}.",
                scores.table.grid.row(total.row).cell_name(total.column),
                written(says(total)),
                scores.players[total.score.player],
                written(sums[way])
            );
            let fault = Code::BadFile.refuse(cause, "Correct the total or the numbers.");
            scores.table.add_fault(faults, total.row, &fault);
        }
    }
}
