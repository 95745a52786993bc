//! The start of `whist play`: resuming a sheet, or opening one.

use crate::app::{OpenSheet, Start, Starting};
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::Result;
use crate::games::Sheet;
use crate::scorebook::Which;
use crate::table::Lineup;
use crate::view::{self, Page};
use crate::words::doing;

impl Conversation<'_> {
    /// Resumes or opens the first sheet. With `afresh`, an open sheet is left open without asking.
    /// With `is_setting_up`, the summary is shown even if the people have been named.
    pub fn begin(
        &mut self,
        people: Option<String>,
        mut afresh: bool,
        is_setting_up: bool,
    ) -> Result<()> {
        let can_ask = self.dialogue.can_ask();
        self.table = self.with_people(self.table.clone(), people)?;
        while can_ask
            && !afresh
            && let Some(open) = self.app.find(Which::Current)?
            && self.app.is_left_open(&open)?
        {
            match self.see_to_left_open(&open)? {
                Some(sheet) if sheet.is_open() => return self.resume(sheet),
                Some(_) => {}
                None => afresh = true,
            }
        }
        let start = match self.app.start(&Starting {
            table: &self.table,
            can_ask,
            afresh,
        }) {
            // The set-up finds a game for people who cannot play the usual one.
            Err(_) if is_setting_up => Start::SetUp {
                in_the_way: self.app.find(Which::Current)?.map(Box::new),
            },
            start => start?,
        };
        let in_the_way = match &start {
            Start::Open { in_the_way, .. } | Start::SetUp { in_the_way } => in_the_way.clone(),
            Start::Resume(_) | Start::Follow(_) | Start::Wait(_) => None,
        };
        let mut consent = afresh;
        if let Some(open) = in_the_way
            && can_ask
            && !afresh
        {
            if !self.leaves_open(&open)? {
                return self.resume(*open);
            }
            consent = true;
        }

        let sheet = match start {
            Start::Resume(open) => return self.resume(open),
            Start::Follow(last) => return self.follow(last),
            Start::Wait(latest) => {
                self.take(latest);
                return Ok(());
            }
            Start::SetUp { .. } => self.set_up(&self.table.clone())?,
            Start::Open { .. } if is_setting_up => self.set_up(&self.table.clone())?,
            Start::Open { mut sheet, .. } => {
                if can_ask && !sheet.waiting.is_empty() && self.table.dealer.is_none() {
                    self.choose_who_plays(&mut sheet)?;
                }
                sheet
            }
        };
        self.open(&OpenSheet {
            sheet,
            follows: None,
            consent,
        })
    }

    fn leaves_open(&mut self, open: &Sheet) -> Result<bool> {
        self.say(&view::sheet::heading(open).then(view::sheet::standing(open)))?;
        let answers = ["Go on with it", "Leave it open, and start the new one"];
        Ok(self
            .dialogue
            .choose("That sheet is still open.", &answers, 0)?
            == 1)
    }

    fn resume(&mut self, mut sheet: Sheet) -> Result<()> {
        if self.app.is_left_open(&sheet)? {
            // There is nobody to ask, so an entry will be refused.
            self.say(&view::sheet::heading(&sheet))?;
            self.take(Some(sheet));
            return Ok(());
        }
        if self.dialogue.can_ask() && self.app.is_unused(&sheet)? {
            sheet = self
                .change(&sheet, self.app.finishing_tonight(), false)?
                .after;
        }
        self.say(
            &Page::new()
                .line("Going on with the open sheet.")
                .then(view::sheet::written(&sheet)),
        )?;
        let mut absent = Vec::from_iter(self.table.lineup.iter().flat_map(Lineup::everyone));
        absent.retain(|named| sheet.everyone().all(|player| player != named));
        if !absent.is_empty() {
            let who = doing(absent, "was named, and is", "were named, and are");
            self.say(&Page::new().strong(format!(
                "{who} not on this sheet. `join NAME` adds somebody."
            )))?;
        }
        self.take(Some(sheet));
        Ok(())
    }

    fn follow(&mut self, last: Sheet) -> Result<()> {
        self.say(&view::sheet::heading(&last).then(view::sheet::standing(&last)))?;
        self.take(Some(last));
        Ok(())
    }
}
