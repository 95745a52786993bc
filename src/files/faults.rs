//! All the faults of a file at once, each with its line, an excerpt and a remedy.

use super::area::column_name;
use crate::refusal::{Code, Detail, LineFault, Refusal, Result};
use crate::words::{count, excerpt};

const SHOWN: usize = 20;

pub struct Faults<'a> {
    text: &'a str,
    shown: Vec<LineFault>,
    total: usize,
}

impl<'a> Faults<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            shown: Vec::new(),
            total: 0,
        }
    }

    /// Notes a fault in what starts at byte `at` of the text.
    pub fn add(&mut self, at: usize, fault: &Refusal) {
        self.total += 1;
        if self.total <= SHOWN {
            let (line, rest) = line_at(self.text, at);
            let row = rest.lines().next().unwrap_or_default().replace('\t', " ");
            self.shown.push(LineFault {
                line,
                excerpt: excerpt(row.trim()),
                refusal: fault.clone(),
            });
        }
    }

    /// `C7`, for a fault that is about to be added. Finding the row takes a look through the file,
    /// so that is done only for one that will be shown.
    pub fn cell(&self, at: usize, column: usize) -> String {
        if self.total < SHOWN {
            cell_name(self.text, at, column)
        } else {
            column_name(column)
        }
    }

    pub fn count(&self) -> usize {
        self.total
    }

    /// Refuses if there were any. `what` is a row, or the like.
    pub fn finish(self, what: &str) -> Result<()> {
        if self.total == 0 {
            return Ok(());
        }
        let message = format!("{}.", count(self.total, &format!("faulty {what}")));
        let faults = Detail::Faults {
            more: self.total - self.shown.len(),
            first: self.shown,
        };
        Err(Code::BadFile
            .refuse(message, "Nothing was stored. Mend the file, and try again.")
            .with(faults))
    }
}

/// The number of the line that starts at a byte, or of the next that is not empty, and the text
/// from there on.
fn line_at(text: &str, at: usize) -> (usize, &str) {
    let rest = text.get(at..).unwrap_or_default().trim_start_matches('\n');
    (
        1 + text[..text.len() - rest.len()].matches('\n').count(),
        rest,
    )
}

/// `C7`, for a column of the row that starts at a byte.
pub fn cell_name(text: &str, at: usize, column: usize) -> String {
    format!("{}{}", column_name(column), line_at(text, at).0)
}
