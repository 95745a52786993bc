//! The start of a sitting: going on with a sheet or an evening, or opening a new one.

use std::collections::BTreeSet;

use super::Sitting;
use super::talk::Asked;
use crate::games::Sheet;
use crate::scorebook::Which;
use crate::view::{self, Page};

impl Sitting<'_> {
    pub(super) fn begin(&mut self) -> Asked<()> {
        let open = self.context.book()?.find(Which::Current)?;
        let latest = self.context.book()?.find(Which::Latest)?;
        let tonight = self.table.date(self.context.today())?;
        let (told, can_ask) = (self.table.says_anything(), self.talk.can_ask());
        match (open, latest) {
            (Some(open), _) if !told => self.resume(open),
            (open, latest) if self.table.names_players() || (told && !can_ask) => self.begin_as_told(open, latest),
            (None, latest) if !can_ask => {
                self.take(latest);
                Ok(())
            }
            (None, Some(last)) if !told && (last.date == tonight || !last.waiting.is_empty()) => self.follow(last),
            (Some(open), _) if !self.table.force && !self.leaves_open(&open)? => self.resume(open),
            (open, _) => {
                let sheet = self.set_up(self.table)?;
                self.open(&sheet, open.is_some())
            }
        }
    }

    /// The same command run again, after an interruption, goes on where it left off.
    fn begin_as_told(&mut self, open: Option<Sheet>, latest: Option<Sheet>) -> Asked<()> {
        let mut sheet = self.sheet_as_told()?;
        let can_ask = self.talk.can_ask();
        let cutting_in = can_ask && !sheet.waiting.is_empty();
        let consent = match (open, latest) {
            _ if self.table.force => true,
            (Some(open), _) if self.is_as_told(&open, &sheet) || (can_ask && !self.leaves_open(&open)?) => {
                return self.resume(open);
            }
            (None, Some(last)) if cutting_in && last.date == sheet.date && self.is_as_told(&last, &sheet) => {
                return self.follow(last);
            }
            (open, _) => open.is_some() && can_ask,
        };
        if cutting_in && self.table.dealer.is_none() {
            self.choose_dealer(&mut sheet)?;
        }
        self.open(&sheet, consent)
    }

    /// Whether a sheet has the table that the command line names, and differs in nothing that it says.
    fn is_as_told(&self, sheet: &Sheet, told: &Sheet) -> bool {
        let company = |sheet: &Sheet| sheet.everyone().cloned().collect::<BTreeSet<_>>();
        let terms = [
            (self.table.rules.is_given(), sheet.game.rules() == told.game.rules()),
            (self.table.stake.is_some(), sheet.stake == told.stake),
            (self.table.dealer.is_some(), sheet.dealer == told.dealer),
            (self.table.date.is_some(), sheet.date == told.date),
        ];
        // With five or six, the cut has decided the seats.
        let same_seats =
            if told.waiting.is_empty() { sheet.players == told.players } else { company(sheet) == company(told) };
        same_seats && terms.iter().all(|(said, same)| !said || *same)
    }

    fn leaves_open(&mut self, open: &Sheet) -> Asked<bool> {
        self.say(&view::sheet::heading(open).then(view::sheet::standing(open)))?;
        let answers = ["Go on with it", "Leave it open, and start the new one"];
        Ok(self.talk.choose("That sheet is still open.", &answers, 0)? == 1)
    }

    fn resume(&mut self, sheet: Sheet) -> Asked<()> {
        self.say(&Page::new().line("Going on with the open sheet.").then(view::sheet::written(&sheet)))?;
        self.take(Some(sheet));
        Ok(())
    }

    /// Goes on from a closed sheet, so that those who were waiting are remembered.
    fn follow(&mut self, last: Sheet) -> Asked<()> {
        self.say(&view::sheet::heading(&last).then(view::sheet::standing(&last)))?;
        self.take(Some(last));
        Ok(())
    }
}
