//! All the faults of a file at once, each with its line, an excerpt and a remedy.

use crate::refusal::{Code, Detail, LineFault, Refusal, Result};
use crate::words::{count, excerpt};

const SHOWN: usize = 20;

#[derive(Default)]
pub struct LineFaults {
    shown: Vec<LineFault>,
    total: usize,
}

impl LineFaults {
    /// `place` gives the fault's line, from 1, and an excerpt. It is called only if the fault will
    /// be shown.
    pub fn add(&mut self, fault: &Refusal, place: impl FnOnce() -> (usize, String)) {
        self.total += 1;
        if self.total <= SHOWN {
            let (line, excerpt) = place();
            self.shown.push(LineFault {
                line,
                excerpt,
                refusal: fault.clone(),
            });
        }
    }

    /// Adds a fault on `line`, with the first line of `text` as its excerpt.
    pub fn add_line(&mut self, line: usize, text: &str, fault: &Refusal) {
        self.add(fault, || (line, first_line(text)));
    }

    /// Adds a fault in whatever starts at byte `at` of `text`.
    pub fn add_at(&mut self, text: &str, at: usize, fault: &Refusal) {
        let (before, rest) = text.split_at_checked(at).unwrap_or((text, ""));
        self.add(fault, || {
            (1 + before.matches('\n').count(), first_line(rest))
        });
    }

    pub fn count(&self) -> usize {
        self.total
    }

    /// Refuses if any fault was added. `what` is the noun to count them by, such as "row".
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

fn first_line(text: &str) -> String {
    excerpt(
        text.lines()
            .next()
            .unwrap_or_default()
            .replace('\t', " ")
            .trim(),
    )
}
