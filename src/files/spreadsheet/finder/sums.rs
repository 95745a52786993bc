//! Totals, known by arithmetic in any language.
//!
//! A row that is the sum of those above it (all of them, its evening's, or those since the last
//! total) is a total if it has a label unlike theirs, or a formula, or if every evening ends so.
//! With no such sign the last row is in doubt, and any other is a score.

use foldhash::HashSet;

use crate::files::spreadsheet::layout::LeftOut;

/// A row that has scores.
pub struct ScoreRow {
    pub index: usize,
    /// In thousandths, column by column.
    pub figures: Vec<Option<i64>>,
    /// The row's player, in a table with a row for each player.
    pub name: String,
    /// A counter that goes up with each new date.
    pub evening: usize,
    /// Set if the row is already known to be a total, or an amount brought forward.
    pub left_out: Option<LeftOut>,
    pub may_be_sum: bool,
    /// Whether the row has nothing but players' numbers, and so may be the total of a single row.
    pub may_sum_one_row: bool,
    /// Whether the row has words where the rows above have none.
    pub is_labelled: bool,
    /// Whether the row has a label that would go unnoticed if the row were taken for a score.
    pub has_odd_label: bool,
    /// Whether the row has a date or a number of its own.
    pub is_placed: bool,
    pub is_formula: bool,
}

impl ScoreRow {
    fn is_anything(&self) -> bool {
        self.figures
            .iter()
            .any(|figure| figure.is_some_and(|figure| figure != 0))
    }
}

/// What some rows come to.
#[derive(Clone, Default)]
struct Sum {
    figures: Vec<i64>,
    rows: usize,
    unplaced: usize,
    formulas: usize,
}

impl Sum {
    fn add(&mut self, entry: &ScoreRow) {
        self.figures.resize(entry.figures.len(), 0);
        for (sum, figure) in self.figures.iter_mut().zip(&entry.figures) {
            *sum += figure.unwrap_or(0);
        }
        self.rows += 1;
        self.unplaced += usize::from(!entry.is_placed);
        self.formulas += usize::from(entry.is_formula);
    }

    fn is(&self, entry: &ScoreRow) -> bool {
        self.rows > 0
            && entry
                .figures
                .iter()
                .map(|figure| figure.unwrap_or(0))
                .eq(self.figures.iter().copied())
    }

    fn is_of_several(&self, entry: &ScoreRow) -> bool {
        self.rows >= 2 && self.is(entry)
    }

    /// Whether a row is this sum, though a few of its cells may be blank.
    fn is_mostly(&self, entry: &ScoreRow) -> bool {
        let filled = Vec::from_iter(
            entry
                .figures
                .iter()
                .zip(&self.figures)
                .filter_map(|(figure, sum)| Some((*figure)? == *sum)),
        );
        self.is(entry)
            || (filled.len() >= 2
                && 2 * filled.len() > self.figures.len()
                && !filled.contains(&false))
    }
}

/// What a row may be the sum of.
#[derive(Default)]
struct Sums {
    evening: Sum,
    since_total: Sum,
    all: Sum,
    with_opening: Sum,
    /// The last score alone.
    above: Sum,
}

impl Sums {
    fn add(&mut self, entry: &ScoreRow) {
        self.above = Sum::default();
        let Self {
            evening,
            since_total,
            all,
            with_opening,
            above,
        } = self;
        for sum in [evening, since_total, all, with_opening, above] {
            sum.add(entry);
        }
    }

    fn each(&self) -> [&Sum; 4] {
        [
            &self.evening,
            &self.since_total,
            &self.all,
            &self.with_opening,
        ]
    }

    /// Whether a row is a sum, and has something else that sets it apart from the scores.
    fn is_evident_total(&self, entry: &ScoreRow, is_last: bool) -> bool {
        // A label may also stand beside a single row's total, or the last of some running totals.
        let mut labelled = self
            .each()
            .into_iter()
            .chain([&self.above])
            .filter(|_| entry.is_labelled);
        let has_sign = |sum: &Sum| {
            let lacks_date =
                !entry.is_placed && sum.unplaced == 0 && (is_last || self.evening.is(entry));
            (lacks_date && entry.is_anything()) || (entry.is_formula && sum.formulas < sum.rows)
        };
        labelled.any(|sum| sum.is_mostly(entry))
            || self
                .each()
                .into_iter()
                .any(|sum| sum.is_of_several(entry) && has_sign(sum))
    }

    /// Whether a row is its evening's sum, and nothing follows but another evening or a grand
    /// total.
    fn end_evening(&self, entry: &ScoreRow, next: Option<&ScoreRow>) -> bool {
        let is_grand_total = |next: &ScoreRow| {
            self.all.rows > self.evening.rows
                && (self.all.is_mostly(next) || self.with_opening.is_mostly(next))
        };
        entry.is_anything()
            && self.evening.is(entry)
            && next.is_none_or(|next| next.evening != entry.evening || is_grand_total(next))
    }
}

#[derive(Default)]
struct Pass {
    totals: Vec<usize>,
    doubtful: Vec<usize>,
    /// The rows that look like totals only because they sum their evening and end it.
    endings: Vec<usize>,
    /// How many evenings end in a sum of several rows with no other sign, in a sure total, and in a
    /// score.
    summed: usize,
    totalled: usize,
    plain: usize,
}

/// The indexes of the totals, and of the rows that may be.
pub fn find(entries: &[ScoreRow]) -> (Vec<usize>, Vec<usize>) {
    let mut found = pass(entries, true);
    // The latest evening may have no total yet.
    let most_end_so = found.endings.len() >= 2 && found.endings.len() > found.plain;
    if found.plain == 0 && found.summed + found.totalled >= 2 {
        found.totals.append(&mut found.endings);
    } else if most_end_so || found.totalled > 0 {
        found.doubtful.append(&mut found.endings);
    } else {
        found = pass(entries, false);
    }
    found.doubtful.sort_unstable();
    (found.totals, found.doubtful)
}

/// If `evenings_end_so`, a sum that ends its evening is taken for a total, to see whether all do.
fn pass(entries: &[ScoreRow], evenings_end_so: bool) -> Pass {
    let (mut found, mut sums) = (Pass::default(), Sums::default());
    let last = entries.iter().rposition(|entry| entry.left_out.is_none());
    let (mut players, mut ends_in_score) = (HashSet::default(), false);
    for (place, entry) in entries.iter().enumerate() {
        if place > 0 && entries[place - 1].evening != entry.evening {
            found.plain += usize::from(std::mem::take(&mut ends_in_score));
            sums.evening = Sum::default();
        }
        let is_last = Some(place) == last;
        let may_be_sum = entry.may_be_sum && (entry.is_labelled || !players.contains(&entry.name));
        let ends_evening = sums.end_evening(entry, entries.get(place + 1));
        let is_of_whole_file = place + 1 == entries.len() && sums.all.is(entry);
        // A file's only score has a total too, which repeats it.
        let is_last_sum = is_last
            && entry.is_anything()
            && (sums.each().iter().any(|sum| sum.is_of_several(entry))
                || (entry.may_sum_one_row && sums.all.is(entry)));

        if entry.left_out == Some(LeftOut::BroughtForward) {
            sums.with_opening.add(entry);
            continue;
        } else if entry.left_out.is_some() || (may_be_sum && sums.is_evident_total(entry, is_last))
        {
            found
                .totals
                .extend(entry.left_out.is_none().then_some(entry.index));
            found.totalled += usize::from(ends_evening && ends_in_score && !is_of_whole_file);
        } else if may_be_sum && evenings_end_so && ends_evening {
            found.endings.push(entry.index);
            found.summed += usize::from(sums.evening.rows >= 2);
        } else if entry.has_odd_label || (may_be_sum && is_last_sum) {
            found.doubtful.push(entry.index);
        } else {
            sums.add(entry);
            players.extend(Some(&entry.name).filter(|name| !name.is_empty()));
            ends_in_score = true;
            continue;
        }
        (sums.since_total, ends_in_score) = (Sum::default(), false);
    }
    found.plain += usize::from(ends_in_score);
    found
}
