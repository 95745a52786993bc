//! All the faults of a file at once, each with its line, an excerpt and a remedy.

use crate::refusal::{Code, Refusal, Result};
use crate::words::{count, excerpt};

const SHOWN: usize = 20;

pub struct Faults<'a> {
    text: &'a str,
    shown: Vec<String>,
    total: usize,
}

impl<'a> Faults<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, shown: Vec::new(), total: 0 }
    }

    /// Notes a fault in what starts at byte `at` of the text.
    pub fn add(&mut self, at: usize, fault: &Refusal) {
        self.total += 1;
        if self.total <= SHOWN {
            let rest = self.text.get(at..).unwrap_or_default().trim_start_matches('\n');
            let line = 1 + self.text[..self.text.len() - rest.len()].matches('\n').count();
            let row = rest.lines().next().unwrap_or_default().replace('\t', " ");
            self.shown.push(format!("\n\nline {line}: {}\n  {}\n  {}", excerpt(row.trim()), fault.message, fault.hint));
        }
    }

    /// Refuses if there were any. `what` is a row, or the like.
    pub fn finish(self, what: &str) -> Result<()> {
        let more = if self.total > SHOWN { format!("\n\n… and {} more.", self.total - SHOWN) } else { String::new() };
        if self.total == 0 {
            return Ok(());
        }
        let message = format!("{}.{}{more}", count(self.total, &format!("faulty {what}")), self.shown.concat());
        Err(Code::BadFile.refuse(message, "Nothing was stored. Mend the file, and try again."))
    }
}
