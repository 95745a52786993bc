//! Between sheets: the same seats, the next partnerships, a cut, or other players.

use super::sitting::Sitting;
use super::stop::{Result, Stop};
use crate::app::{Error, Next, OpenSheet, Table};
use crate::cli::options::note_names;
use crate::games::{Partners, Sheet};
use crate::refusal::Code;
use crate::table::Lineup;
use crate::view::{self, Page};

/// What a line asks for when no sheet is open.
enum Wish {
    Named(Next),
    /// Just Enter.
    Choices,
    Players,
    /// The first entry of the next sheet.
    Entry,
}

impl Wish {
    fn read(line: &str) -> Self {
        let lists_people = line.contains('&') || line.matches(',').count() >= 3;
        match line.to_lowercase().as_str() {
            "" => Self::Choices,
            "same" | "again" => Self::Named(Next::SameSeats),
            "next" => Self::Named(Next::NewPartners),
            "cut" => Self::Named(Next::Cut),
            "other" => Self::Named(Next::OtherTable),
            _ if lists_people && !line.contains(|c: char| c.is_ascii_digit()) => Self::Players,
            _ => Self::Entry,
        }
    }
}

impl Sitting<'_> {
    pub fn offer_next(&mut self) -> Result<()> {
        let Some(last) = self
            .sheet
            .as_ref()
            .filter(|last| last.description().partners == Partners::Fixed)
        else {
            return self.say_apart(
                &Page::new().strong("Another game? Press Enter to choose, or type `quit`."),
            );
        };
        let mut page = Page::new().strong(format!(
            "Another {}? Press Enter to choose, or type `quit`.",
            last.kind()
        ));
        if !last.waiting.is_empty() {
            page = page.line(view::cut::turnover(&self.app.turnover(last)?));
        }
        self.say_apart(
            &page.quiet("Or type `same` seats, `next` partnerships, `cut`, or `other` players."),
        )
    }

    /// Opens the next sheet. Tells whether `line` is an entry that is still to be recorded on it.
    pub fn go_on(&mut self, line: &str) -> Result<bool> {
        match Wish::read(line) {
            Wish::Players => self.open_for(Lineup::parse(&[line])?)?,
            _ if self.sheet.is_none() && self.dialogue.can_ask() => {
                self.open_next(Next::OtherTable)?
            }
            Wish::Named(next) => self.open_next(next)?,
            Wish::Choices => {
                let next = self.ask_next()?;
                self.open_next(next)?;
            }
            Wish::Entry => return self.open_for_entry(line),
        }
        Ok(false)
    }

    fn open_for_entry(&mut self, line: &str) -> Result<bool> {
        match self
            .app
            .try_first_entry(&self.table, self.sheet.as_ref(), line)
        {
            Err(Error::Gap { .. }) if self.dialogue.can_ask() => {}
            tried => tried?,
        }
        let next = self.ask_next()?;
        self.open_next(next)?;
        // `ns` may have meant other people when the line was typed.
        if matches!(next, Next::NewPartners | Next::Cut) {
            self.say(&Page::new().line("The seats have changed, so type that deal again."))?;
        }
        Ok(next == Next::SameSeats)
    }

    /// In a pipe, the same seats play again.
    fn ask_next(&mut self) -> Result<Next> {
        let (Some(last), true) = (&self.sheet, self.dialogue.can_ask()) else {
            return Ok(Next::SameSeats);
        };
        let offers = Next::offers(last);
        let labels: Vec<String> = offers
            .iter()
            .map(|offer| view::evening::next(*offer, last))
            .collect();
        Ok(offers[self.dialogue.choose("What next?", &labels, 0)?])
    }

    fn open_next(&mut self, next: Next) -> Result<()> {
        let last = self.sheet.clone();
        let mut sheet = match next {
            Next::Stop => return Err(Stop::Quit),
            Next::OtherTable => self.ask_other_table()?,
            Next::SameSeats | Next::NewPartners | Next::Cut => {
                self.app.next_sheet(&self.table, last.as_ref(), next)?
            }
        };
        if next == Next::Cut {
            match &last {
                Some(last) => self.cut_after(last, &mut sheet)?,
                None => self.cut_afresh(&mut sheet)?,
            }
        }
        self.open_following(sheet)
    }

    fn open_for(&mut self, lineup: Lineup) -> Result<()> {
        note_names(self.app, &lineup.players)?;
        let sheet = self.app.propose(&Table {
            lineup: Some(lineup),
            ..self.table.another()
        })?;
        self.open_following(sheet)
    }

    fn ask_other_table(&mut self) -> Result<Sheet> {
        if !self.dialogue.can_ask() {
            let advice = "Name them in the line, as in `new Ann Bob Cal Dee`.";
            return Err(Code::BadEntry
                .refuse("There is nobody to ask who is playing.", advice)
                .into());
        }
        self.set_up(&self.table.another())
    }

    /// A sheet that was left open on purpose does not stand in the way. One opened meanwhile does.
    fn open_following(&mut self, sheet: Sheet) -> Result<()> {
        let shown = self.sheet.clone();
        self.catch_up_with_sheet("")?;
        if self.sheet != shown {
            return Err(Stop::Back);
        }
        let follows = shown.map(|last| (last.number, last.mark()));
        self.open(&OpenSheet {
            sheet,
            follows,
            consent: true,
        })
    }
}
