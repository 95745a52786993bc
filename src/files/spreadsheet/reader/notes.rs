//! A column of notes beside the scores, which is taken whole or not at all.

use chrono::NaiveDate;
use foldhash::HashMap;

use crate::games::{Annotations, Note};
use crate::table::Text;

/// A sheet with a note takes several times the memory of one without.
const MOST_IN_FILE: usize = 5000;

#[derive(Default)]
pub struct Notes {
    /// By the row's index.
    by_row: HashMap<usize, Text>,
    on_date: HashMap<NaiveDate, usize>,
    /// True once some cell could not be kept. All the notes are then dropped.
    is_given_up: bool,
}

impl Notes {
    pub fn add(&mut self, row: usize, date: NaiveDate, cell: &str) {
        if self.is_given_up || cell.trim().is_empty() {
            return;
        }
        let on_date = self.on_date.entry(date).or_default();
        *on_date += 1;
        match Text::new(cell) {
            Ok(text) if *on_date <= Annotations::MOST_NOTES && self.by_row.len() < MOST_IN_FILE => {
                self.by_row.insert(row, text);
            }
            _ => {
                self.by_row.clear();
                self.is_given_up = true;
            }
        }
    }

    pub fn are_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Writes a row's note, if it has one, on an entry or on the whole sheet.
    pub fn write(&self, row: usize, entry: Option<usize>, annotations: &mut Annotations) {
        if let Some(text) = self.by_row.get(&row).cloned() {
            annotations.add_note(Note { entry, text });
        }
    }
}
