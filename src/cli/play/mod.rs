//! `whist play`: the conversation at the table.

mod begin;
mod between;
mod entry;
mod leave;
mod line_editor;
mod lines;
mod prompt;
mod setup;
mod talk;

use std::collections::BTreeSet;

use clap::Args;

use super::commands::new::Table;
use super::context::{Context, Output};
use crate::games::{Sheet, Status};
use crate::refusal::Result;
use crate::scorebook::Which;
use crate::view::{self, Page};
use talk::{Asked, Stop, Talk};

/// Keep the score at the table, deal by deal (the default)
///
/// Resumes the current sheet or sets up a new one, and goes on from rubber to rubber. Type a deal
/// like `h ann 8`, or press Enter to be asked. Five or six players cut in and out. From a pipe it
/// reads a line at a time, and stops at the first bad one.
#[derive(Args, Clone, Default)]
#[command(after_help = examples!(
    "whist play",
    "whist play Ann Bob Cal Dee Eve --stake 10p",
    "whist play < evening.txt",
))]
pub struct Play {
    #[command(flatten)]
    table: Table,
}

struct Sitting<'a> {
    context: &'a mut Context,
    table: &'a Table,
    talk: Talk,
    /// The sheet on the table, as it was last shown.
    sheet: Option<Sheet>,
    /// The sheets that have been open on the table.
    played: BTreeSet<u32>,
    /// Whether another terminal has done something that has not been shown here.
    unseen: bool,
}

impl Play {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let json = context.output == Output::Json;
        if json {
            context.output = Output::Nothing;
        }
        context.prompt = Some(None);
        context.book()?.watch()?;
        if let Err(refusal) = context.book()?.daily_backup() {
            context.note(&format!("Today's backup could not be made. {refusal}"));
        }
        let mut sitting = Sitting {
            talk: Talk::new(!json),
            context,
            table: &self.table,
            sheet: None,
            played: BTreeSet::new(),
            unseen: false,
        };
        sitting.talk.know(sitting.context.book()?.roster()?.names());
        let stop = match sitting.begin() {
            Ok(()) => sitting.converse(),
            Err(stop) => stop,
        };
        match stop {
            Stop::Refused(refusal) => return Err(refusal),
            stop => sitting.leave(stop != Stop::Interrupted)?,
        }
        let sheet = sitting.sheet;
        if json {
            context.output = Output::Json;
        }
        match &sheet {
            Some(sheet) => context.reply(|| view::json::sheet::Whole(sheet), Page::new),
            None => context.reply(view::json::sheet::NoSheet::default, Page::new),
        }
    }
}

impl Sitting<'_> {
    fn say(&self, page: &Page) -> Result<()> {
        self.context.say(page)
    }

    fn open(&mut self, sheet: &Sheet, consent: bool) -> Asked<()> {
        let book = self.context.book()?;
        // Whatever else has changed during the questions, an open sheet is still refused under the lock.
        self.unseen |= book.watch()?;
        let sheet = book.open_sheet(sheet, consent)?;
        self.blank_line()?;
        self.say(&view::sheet::heading(&sheet))?;
        self.take(Some(sheet));
        Ok(())
    }

    /// Puts a sheet on the table. One that is open there belongs to this evening's totals.
    fn take(&mut self, sheet: Option<Sheet>) {
        self.context.prompt = Some(sheet.as_ref().map(|sheet| sheet.number));
        self.sheet = sheet;
        self.played.extend(self.open_sheet().map(|sheet| sheet.number));
        self.talk.know(self.sheet.iter().flat_map(Sheet::everyone));
    }

    fn open_sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref().filter(|sheet| sheet.status == Status::Open)
    }

    /// The sheet that belongs on the table now: the same one, unless it has gone, or is closed and a later one is open.
    fn sheet_now(&mut self) -> Result<Option<Sheet>> {
        let book = self.context.book()?;
        let Some(same) = self.sheet.as_ref().map(|sheet| book.find(Which::Number(sheet.number))).transpose()?.flatten()
        else {
            return book.find(Which::Shown);
        };
        let later =
            book.find(Which::Current)?.filter(|current| same.status != Status::Open && current.number > same.number);
        Ok(later.or(Some(same)))
    }

    fn blank_line(&self) -> Result<()> {
        if self.context.output == Output::Text { super::context::print("\n") } else { Ok(()) }
    }
}
