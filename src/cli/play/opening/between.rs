//! Between sheets: the same seats, the next partnerships, a cut, or other players.

use super::people::looks_like_people;
use crate::app::{Error, Next, OpenSheet};
use crate::cli::play::conversation::Conversation;
use crate::cli::play::input::dialogue::Answered;
use crate::cli::play::input::list::List;
use crate::cli::play::stop::{Interruption, Result};
use crate::games::{Partners, Sheet};
use crate::view::{self, Page};
use crate::words::all_of;

/// What a line asks for when no sheet is open.
enum Wish {
    Named(Next),
    /// Just Enter.
    Choices,
    /// The first entry of the next sheet.
    Entry,
}

impl Wish {
    fn read(line: &str) -> Self {
        match line.to_lowercase().as_str() {
            "" => Self::Choices,
            "same" | "again" => Self::Named(Next::SameSeats),
            "next" => Self::Named(Next::NewPartners),
            "cut" => Self::Named(Next::Cut),
            _ => Self::Entry,
        }
    }
}

impl Conversation<'_> {
    pub fn offer_next(&mut self) -> Result<()> {
        let Some(last) = self.sheet.as_ref().filter(|last| {
            last.description().partners == Partners::Fixed && last.can_be_played_again()
        }) else {
            return self.say_apart(
                &Page::new().strong("Another game? Press Enter to choose, or type `quit`."),
            );
        };
        let mut page = Page::new().strong(format!(
            "Another {}? Press Enter to choose, or type `quit`.",
            last.kind()
        ));
        if !last.waiting.is_empty() {
            page = page.line(view::sheet::cut::turnover(&self.app.turnover(last)?));
        }
        let page =
            page.quiet("Or type `same` seats, `next` partnerships, `cut`, or `other` players.");
        self.say_apart(&page.quiet(view::sheet::evening::naming_the_pairs(last)))
    }

    /// Opens the next sheet. Returns whether `line` is an entry that is still to be recorded on it.
    pub fn go_on(&mut self, line: &str) -> Result<bool> {
        match Wish::read(line) {
            _ if self.sheet.is_none() && self.dialogue.can_ask() => {
                self.open_next(Next::OtherTable)?
            }
            Wish::Named(next) => self.open_next(next)?,
            // A sheet of an earlier evening has just been finished, and others may be here now.
            Wish::Choices if self.is_new_evening() => self.open_next(Next::OtherTable)?,
            Wish::Choices => drop(self.open_chosen()?),
            Wish::Entry => return self.open_for_entry(line),
        }
        Ok(false)
    }

    fn is_new_evening(&self) -> bool {
        let today = self.app.date_of(&self.table);
        self.dialogue.can_ask() && self.sheet.as_ref().is_some_and(|last| last.date != today)
    }

    /// Asks what is next, and opens that sheet. Going back from a later question asks again.
    pub fn open_chosen(&mut self) -> Result<Next> {
        loop {
            let (next, people) = self.ask_next()?;
            let sheet = match people {
                Some(people) => self.other_table(Some(people)),
                None => self.sheet_for(next),
            };
            if !matches!(sheet, Err(Interruption::Back)) {
                return self.open_following(sheet?).map(|()| next);
            }
        }
    }

    fn open_for_entry(&mut self, line: &str) -> Result<bool> {
        match self
            .app
            .try_first_entry(&self.table, self.sheet.as_ref(), line)
        {
            Err(Error::Gap { .. }) if self.dialogue.can_ask() => {}
            tried => tried?,
        }
        let seated = self.sheet.as_ref().map(|last| last.players.clone());
        let next = self.open_chosen()?;
        let has_moved = seated.is_some_and(|seated| {
            self.sheet
                .as_ref()
                .is_some_and(|sheet| sheet.players != seated)
        });
        // `ns` may have meant other people when the line was typed.
        if has_moved || matches!(next, Next::NewPartners | Next::Cut) {
            if !self.dialogue.can_ask() {
                return Ok(true);
            }
            self.say(&Page::new().line("The seats have changed, so type that deal again."))?;
            return Ok(false);
        }
        Ok(next == Next::SameSeats)
    }

    /// Asks what is next, and returns it with any people typed. In a pipe, the same seats play
    /// again.
    fn ask_next(&mut self) -> Result<(Next, Option<String>)> {
        let (Some(last), true) = (&self.sheet, self.dialogue.can_ask()) else {
            return Ok((Next::SameSeats, None));
        };
        let (offers, known) = (Next::offers(last), self.app.known_names()?);
        let labels: Vec<String> = offers
            .iter()
            .map(|offer| view::sheet::evening::next(*offer, last))
            .collect();
        let ask = if offers.contains(&Next::Cut) {
            "What next? If you have cut for yourselves, just name the pairs."
        } else {
            "What next?"
        };
        let people = |typed: &str| looks_like_people(typed, &known).then(|| Ok(typed.to_owned()));
        // Pairs that are typed must not be taken for a choice that has the same four names.
        let list = List::of_parts(labels.into_iter());
        Ok(match self.dialogue.choose_from(ask, list, people)? {
            Answered::Listed(chosen) => (offers[chosen], None),
            Answered::Other(people) => (Next::OtherTable, Some(people)),
        })
    }

    fn open_next(&mut self, next: Next) -> Result<()> {
        let sheet = self.sheet_for(next)?;
        self.open_following(sheet)
    }

    fn sheet_for(&mut self, next: Next) -> Result<Sheet> {
        let last = self.sheet.clone();
        let mut sheet = match next {
            Next::Stop => return Err(Interruption::Quit),
            Next::OtherTable => self.other_table(None)?,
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
        Ok(sheet)
    }

    /// Keeps the last sheet's people who are not named for `next` waiting, or says that they
    /// cannot.
    pub fn keep_those_waiting(&self, next: &mut Sheet) -> Result<()> {
        let Some(last) = &self.sheet else {
            return Ok(());
        };
        let left_out = next.keep_waiting_from(last);
        if left_out.is_empty() {
            return Ok(());
        }
        let who = all_of(left_out);
        self.say(&Page::new().line(format!(
            "There is no room for {who} all to wait, so none of them does. `join NAME` adds one."
        )))
    }

    /// Opens `sheet` after the one on the table. A sheet that was left open on purpose does not
    /// prevent it, but one opened elsewhere meanwhile does.
    pub fn open_following(&mut self, sheet: Sheet) -> Result<()> {
        let shown = self.sheet.clone();
        self.catch_up_with_sheet("")?;
        if self.sheet != shown {
            return Err(Interruption::Back);
        }
        let follows = shown.map(|last| (last.number, last.fingerprint()));
        self.open(&OpenSheet {
            sheet,
            follows,
            consent: true,
        })
    }
}
