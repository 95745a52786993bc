//! All the faults of a file at once, each with its line, an excerpt and a remedy.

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
            let rest = self
                .text
                .get(at..)
                .unwrap_or_default()
                .trim_start_matches('\n');
            let line = 1 + self.text[..self.text.len() - rest.len()]
                .matches('\n')
                .count();
            let row = rest.lines().next().unwrap_or_default().replace('\t', " ");
            self.shown.push(LineFault {
                line,
                excerpt: excerpt(row.trim()),
                refusal: fault.clone(),
            });
        }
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
