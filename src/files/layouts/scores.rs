//! Each player's number for each sitting, before it is known what the numbers are.

use std::ops::Range;

use chrono::NaiveDate;
use foldhash::HashMap;

use super::figure;
use super::footers::Footers;
use super::notes::Notes;
use crate::files::faults::Faults;
use crate::money::Unit;
use crate::refusal::{Code, Result};
use crate::scorebook::KnownBy;
use crate::table::Name;
use crate::words::excerpt;

pub struct Scores<'a> {
    pub text: &'a str,
    /// "a column for each player".
    pub layout: &'static str,
    pub dated: bool,
    pub players: Vec<Name>,
    pub currency: Option<Unit>,
    /// In the order of the file.
    pub sittings: Vec<Sitting>,
    pub figures: Vec<Score>,
    pub totals: Vec<Total>,
    /// What was brought forward from before the file, and is not counted.
    pub opening: Vec<Score>,
    pub notes: Notes,
    pub footers: Footers,
    labels: String,
    pub unread: Vec<String>,
    numbers: HashMap<Name, u32>,
    by_cell: HashMap<String, u32>,
    /// The byte of the first row that has a number with no unit and no decimals.
    bare: Option<usize>,
}

/// A rubber, a deal or an evening.
pub struct Sitting {
    /// The byte at which its row starts.
    pub at: u32,
    pub date: NaiveDate,
    /// A stretch of `labels`.
    label: Range<u32>,
    pub figures: Range<u32>,
}

#[derive(Debug, Clone, Copy)]
pub struct Score {
    pub player: u32,
    pub thousandths: i32,
}

/// What the file says that one player's numbers come to.
pub struct Total {
    pub score: Score,
    /// Its cell.
    pub at: usize,
    pub column: usize,
    /// How many sittings come before it.
    pub after: usize,
}

impl Sitting {
    pub fn range(&self) -> Range<usize> {
        self.figures.start as usize..self.figures.end as usize
    }
}

impl<'a> Scores<'a> {
    pub fn new(text: &'a str, layout: &'static str, dated: bool, unread: Vec<String>) -> Self {
        Self {
            text,
            layout,
            dated,
            players: Vec::new(),
            currency: None,
            sittings: Vec::new(),
            figures: Vec::new(),
            totals: Vec::new(),
            opening: Vec::new(),
            notes: Notes::default(),
            footers: Footers::default(),
            labels: String::new(),
            unread,
            numbers: HashMap::default(),
            by_cell: HashMap::default(),
            bare: None,
        }
    }

    pub fn player(&mut self, cell: &str) -> Result<u32> {
        if let Some(number) = self.by_cell.get(cell) {
            return Ok(*number);
        }
        let (name, next) = (Name::new(cell)?, self.players.len() as u32);
        let number = *self.numbers.entry(name.clone()).or_insert(next);
        self.players.extend((number == next).then_some(name));
        self.by_cell.insert(cell.into(), number);
        Ok(number)
    }

    /// Reads a cell of the row at a byte. `None` is for somebody who did not play.
    pub fn score(&mut self, player: u32, cell: &str, at: usize) -> Result<Option<Score>> {
        let Some(figure) = figure::read(cell)? else {
            return Ok(None);
        };
        if figure.is_bare && figure.thousandths != 0 {
            self.bare.get_or_insert(at);
        }
        if let Some(unit) = figure.currency
            && *self.currency.get_or_insert(unit.clone()) != unit
        {
            let cause = format!(
                "`{}` is in another currency than the amounts above.",
                excerpt(cell)
            );
            return Err(Code::BadFile.refuse(cause, "Put each currency in a file of its own."));
        }
        Ok(Some(Score {
            player,
            thousandths: figure.thousandths,
        }))
    }

    /// One in which nobody played is left out.
    pub fn add(&mut self, at: usize, date: NaiveDate, label: &str, figures: &[Score]) {
        if figures.is_empty() {
            return;
        }
        let start = self.figures.len() as u32;
        self.figures.extend(figures);
        self.labels.push_str(label);
        self.sittings.push(Sitting {
            at: at as u32,
            date,
            label: (self.labels.len() - label.len()) as u32..self.labels.len() as u32,
            figures: start..self.figures.len() as u32,
        });
    }

    /// A sitting's number within its date, or nothing.
    pub fn label(&self, sitting: &Sitting) -> &str {
        &self.labels[sitting.label.start as usize..sitting.label.end as usize]
    }

    pub fn opening_by_player(&self) -> Vec<i32> {
        let mut figures = vec![0; self.players.len()];
        for score in &self.opening {
            figures[score.player as usize] = score.thousandths;
        }
        figures
    }

    pub fn known_by(&self) -> KnownBy {
        KnownBy::Content { dated: self.dated }
    }

    pub fn finish(self, mut faults: Faults) -> Result<Self> {
        if let (Some(at), Some(unit)) = (self.bare, &self.currency) {
            let cause = format!(
                "It has a number with no unit, where other cells are in {}.",
                unit.name()
            );
            faults.add(
                at,
                &Code::BadFile.refuse(cause, "Give every amount its sign, or none."),
            );
        }
        faults
            .finish("row")
            .map_err(|refusal| refusal.within(format!("Taken for {}", self.layout)))?;
        Ok(self)
    }
}
