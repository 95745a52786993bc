//! Scoring from a file of lines that may stop at a bad one, and be run again once it is mended.

use std::collections::BTreeSet;
use std::path::Path;

use foldhash::HashMap;

use crate::app::{App, Result};
use crate::disk;
use crate::games::Sheet;
use crate::refusal::Code;
use crate::remedy::{NextAction, OfferedTask, Remedy};
use crate::scorebook::StoredLine;
use crate::words::{count, excerpt};

pub struct FileRun {
    file: String,
    /// The lines stored by this run and by earlier ones, without comments and empty lines.
    lines: Vec<StoredLine>,
    /// The file name under which earlier runs stored lines, and how many they stored.
    earlier: Option<(String, usize)>,
    first_action: i64,
}

impl FileRun {
    /// How many lines earlier runs have stored.
    pub fn stored_before(&self) -> usize {
        self.earlier.as_ref().map_or(0, |(_, lines)| *lines)
    }

    /// The sheet that was in play after the last line that earlier runs stored.
    pub fn sheet_reached(&self) -> Option<u32> {
        self.lines[..self.stored_before()].last()?.sheet
    }

    pub fn goes_on_with(&self, sheet: &Sheet) -> bool {
        self.sheet_reached() == Some(sheet.number)
    }

    /// The numbers of the sheets that the file's lines have changed.
    pub fn sheets(&self) -> BTreeSet<u32> {
        let mut action = if self.earlier.is_some() {
            0
        } else {
            self.first_action
        };
        let has_acted =
            |line: &&StoredLine| std::mem::replace(&mut action, line.action) != line.action;
        self.lines
            .iter()
            .filter(has_acted)
            .filter_map(|line| line.sheet)
            .collect()
    }

    pub fn has_stored(&self) -> bool {
        self.earlier.is_some()
            || self
                .lines
                .iter()
                .any(|line| line.action != self.first_action)
    }
}

impl App {
    /// Finds how much of a file has been stored already. `first_lines(n)` gives up to `n` of its
    /// lines. With `afresh`, the file is treated as never having been run.
    pub fn begin_file(
        &mut self,
        path: &Path,
        afresh: bool,
        mut first_lines: impl FnMut(usize) -> Vec<String>,
    ) -> Result<FileRun> {
        let (file, book) = (disk::resolved(path).display().to_string(), self.book()?);
        let mut stopped = Vec::from_iter(book.stored_lines(&file)?.into_iter().filter(|_| !afresh));
        // A mended copy may have another name. Of several, the one that got furthest is meant.
        stopped.sort_by_key(|(_, lines)| std::cmp::Reverse(lines.len()));
        let mut run = FileRun {
            file,
            lines: Vec::new(),
            earlier: None,
            first_action: book.last_action()?,
        };
        for (name, stored) in stopped {
            let now = first_lines(stored.len());
            let same = stored
                .iter()
                .zip(&now)
                .take_while(|(old, new)| old.text == **new)
                .count();
            if same == stored.len() {
                (run.lines, run.earlier) = (stored, Some((name, same)));
                break;
            }
            if name == run.file && are_mostly_alike(&stored, &now) {
                let cause = format!(
                    "When this file stopped, {} of it had been stored. One of them, `{}`, has been \
                     changed since, so there is no telling where to go on from.",
                    count(stored.len(), "line"),
                    excerpt(&stored[same].text)
                );
                return Err(Code::Conflict
                    .refuse(
                        cause,
                        Remedy::new("Nothing was stored.")
                            .offer(
                                "Put that line back, and correct its deal afterwards",
                                OfferedTask::Correct(None),
                            )
                            .offer(
                                "Or, before running the file again, take the stored lines back",
                                OfferedTask::Undo,
                            )
                            .offer("If it is all new play, say so", NextAction::supply("again")),
                    )
                    .into());
            }
        }
        Ok(run)
    }

    pub fn note_stored(&mut self, run: &mut FileRun, text: &str, sheet: Option<u32>) -> Result<()> {
        let action = self.book()?.last_action()?;
        run.lines.push(StoredLine {
            text: text.into(),
            action,
            sheet,
        });
        Ok(())
    }

    /// Remembers how far the run got, so that the next run of the file goes on from there.
    pub fn stop_file(&mut self, run: &FileRun) -> Result<()> {
        self.finish_file(run)?;
        Ok(self.book()?.set_stored_lines(&run.file, &run.lines)?)
    }

    /// Forgets the lines remembered from earlier runs of the file.
    pub fn finish_file(&mut self, run: &FileRun) -> Result<()> {
        let book = self.book()?;
        let earlier = run.earlier.as_ref().map(|(name, _)| name);
        for name in book.stored_lines(&run.file)?.keys() {
            if *name == run.file || Some(name) == earlier {
                book.set_stored_lines(name, &[])?;
            }
        }
        Ok(())
    }
}

/// Whether at least half of the stored lines are still there, in whatever order.
fn are_mostly_alike(stored: &[StoredLine], now: &[String]) -> bool {
    let mut surplus: HashMap<&str, i64> = HashMap::default();
    for line in stored {
        *surplus.entry(&line.text).or_default() += 1;
    }
    for line in now {
        *surplus.entry(line).or_default() -= 1;
    }
    let gone: i64 = surplus.values().map(|count| *count.max(&0)).sum();
    2 * gone <= stored.len() as i64
}
