//! Each player's number for each sitting, before it is known what the numbers are.

use chrono::NaiveDate;
use foldhash::HashMap;

use super::notes::Notes;
use crate::files::faults::LineFaults;
use crate::files::spreadsheet::cells::{Row, column_name};
use crate::files::spreadsheet::directions::Absent;
use crate::files::spreadsheet::table::ScoreTable;
use crate::files::spreadsheet::values::{Sign, figure};
use crate::money::Unit;
use crate::refusal::{Code, Refusal, Result};
use crate::table::Name;
use crate::words::excerpt;

pub struct Scores<'a> {
    pub table: ScoreTable<'a>,
    pub players: Vec<Name>,
    pub currency: Option<Unit>,
    /// In the order of the file.
    pub sittings: Vec<Sitting>,
    pub totals: Vec<Total>,
    /// What was brought forward from before the file, and is not counted.
    pub opening: Vec<Score>,
    pub notes: Notes,
    numbers: HashMap<Name, usize>,
    by_cell: HashMap<String, usize>,
    /// The first row with a number, other than 0, that has no currency sign and no decimals.
    bare: Option<usize>,
}

/// A rubber, a deal or an evening.
#[derive(Clone)]
pub struct Sitting {
    /// The index of the sitting's first row.
    pub row: usize,
    pub date: NaiveDate,
    /// The sitting's number within its date, or empty.
    pub label: String,
    /// Which of its date's sheets the sitting is on, if the file says.
    pub sheet: String,
    pub figures: Vec<Score>,
}

#[derive(Debug, Clone, Copy)]
pub struct Score {
    pub player: usize,
    pub thousandths: i32,
}

/// What the file says that one player's numbers come to.
pub struct Total {
    pub score: Score,
    /// The row index and column of the total's cell.
    pub row: usize,
    pub column: usize,
    /// How many sittings come before the total.
    pub after: usize,
}

impl Sitting {
    pub fn sum(&self) -> i64 {
        self.figures
            .iter()
            .map(|score| i64::from(score.thousandths))
            .sum()
    }

    pub fn is_nothing(&self) -> bool {
        self.figures.iter().all(|score| score.thousandths == 0)
    }

    pub fn shares_sheet(&self, other: &Self) -> bool {
        (self.date, &self.sheet) == (other.date, &other.sheet)
    }
}

impl<'a> Scores<'a> {
    pub fn new(table: ScoreTable<'a>) -> Self {
        Self {
            table,
            players: Vec::new(),
            currency: table
                .said
                .unit
                .clone()
                .filter(|unit| *unit != Unit::points()),
            sittings: Vec::new(),
            totals: Vec::new(),
            opening: Vec::new(),
            notes: Notes::default(),
            numbers: HashMap::default(),
            by_cell: HashMap::default(),
            bare: None,
        }
    }

    pub fn player(&mut self, cell: &str) -> Result<usize> {
        if let Some(number) = self.by_cell.get(cell) {
            return Ok(*number);
        }
        let (name, next) = (Name::new(cell)?, self.players.len());
        let number = *self.numbers.entry(name.clone()).or_insert(next);
        self.players.extend((number == next).then_some(name));
        self.by_cell.insert(cell.into(), number);
        Ok(number)
    }

    /// `None` is for somebody who did not play.
    pub fn score(&mut self, player: usize, row: Row, column: usize) -> Result<Option<Score>> {
        let score = self.any_score(player, row, column)?;
        Ok(score.filter(|score| {
            self.table.said.absent != Some(Absent::Figure(score.thousandths.into()))
        }))
    }

    /// Like `score`, but keeps the figure that marks absence. For totals and opening balances.
    pub fn any_score(&mut self, player: usize, row: Row, column: usize) -> Result<Option<Score>> {
        let in_column =
            |refusal: Refusal| refusal.within(format!("Column {}", column_name(column)));
        let Some(figure) = figure::read(row.cell(column)).map_err(in_column)? else {
            return Ok(None);
        };
        let said = &self.table.said.unit;
        if figure.is_bare && figure.thousandths != 0 && said.is_none() {
            self.bare.get_or_insert(row.index);
        }
        let currency = match figure.sign {
            _ if *said == Some(Unit::points()) => None,
            Some(Sign::Certain(one)) => Some(one.unit),
            Some(Sign::Uncertain(_)) => self.table.layout.currency.clone(),
            None => None,
        };
        if let Some(unit) = currency
            && *self.currency.get_or_insert(unit.clone()) != unit
        {
            let cause = format!(
                "`{}` is in another currency than the other amounts.",
                excerpt(row.text(column))
            );
            return Err(Code::BadFile.refuse(cause, "Put each currency in a file of its own."));
        }
        Ok(Some(Score {
            player,
            thousandths: figure.thousandths,
        }))
    }

    pub fn add_total(
        &mut self,
        player: usize,
        row: Row,
        column: usize,
        after: usize,
    ) -> Result<()> {
        let score = self.any_score(player, row, column)?;
        self.totals.extend(score.map(|score| Total {
            score,
            row: row.index,
            column,
            after,
        }));
        Ok(())
    }

    /// Adds a sitting, unless nobody played in it.
    pub fn add(&mut self, sitting: Sitting) {
        self.sittings
            .extend((!sitting.figures.is_empty()).then_some(sitting));
    }

    pub fn opening_by_player(&self) -> Vec<i32> {
        let mut figures = vec![0; self.players.len()];
        for score in &self.opening {
            figures[score.player] = score.thousandths;
        }
        figures
    }

    pub fn finish(self, mut faults: LineFaults) -> Result<Self> {
        if let (Some(row), Some(unit)) = (self.bare, &self.currency) {
            let cause = format!(
                "It has a number with no unit, where other cells are in {}.",
                unit.name()
            );
            let fault = Code::BadFile.refuse(cause, "Give every amount its sign, or none.");
            self.table.add_fault(&mut faults, row, &fault);
        }
        faults.finish("row").map(|()| self)
    }
}
