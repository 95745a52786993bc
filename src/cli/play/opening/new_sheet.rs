//! A new sheet that is asked for at the prompt, perhaps while another is open.

use crate::app::{ChangeSheet, OpenSheet, SheetRequest};
use crate::cli::commands::end;
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::{Interruption, Result};
use crate::cli::remedy::Place;
use crate::games::{Amendment, Change, Sheet};
use crate::refusal::Code;
use crate::table::{Lineup, Name};
use crate::view::{self, Page};

impl Conversation<'_> {
    /// Opens a sheet for `table` and `people`. If nobody is named, `asks_who` asks who is playing;
    /// otherwise the last sheet is repeated. With `force`, an open sheet is left open.
    pub fn start_new(
        &mut self,
        table: SheetRequest,
        people: Option<String>,
        asks_who: bool,
        force: bool,
    ) -> Result<()> {
        let open = self
            .open_sheet()
            .filter(|_| self.dialogue.can_ask() && !force)
            .cloned();
        let reseating = open
            .as_ref()
            .zip(people.as_ref())
            .and_then(|(open, people)| self.as_other_seats(open, &table, people));
        let closing = open
            .as_ref()
            .map(|open| self.ask_what_becomes_of(open, reseating))
            .transpose()?;
        if let (Some(open), Some(Some(change @ Change::Amend(_)))) = (&open, &closing) {
            self.confirm_if_worth_asking(open, change, false)?;
            let revision = self.change(open, change.clone(), false)?;
            self.say(&view::sheet::revision::done(&revision))?;
            self.take(Some(revision.after));
            return Ok(());
        }
        let settled = self
            .with_people(table, people)
            .and_then(|table| Ok((self.sheet_for_table(&table, asks_who)?, table)));
        // The open sheet is touched only now, so that backing out of a question changes nothing.
        if let (Ok(_) | Err(Interruption::ToGroup(_)), Some(open), Some(Some(change))) =
            (&settled, &open, closing)
        {
            let ending = self.app.change(&ChangeSheet::looking_at(open, change))?;
            self.say(&end::told(&ending, Place::Prompt))?;
            self.take(Some(ending.after));
        }
        let (mut sheet, table) = settled?;
        self.keep_those_waiting(&mut sheet)?;
        let followed = self.app.followed(&table, &sheet)?;
        let opened = self.with_consent(|app, consent| {
            app.open(&OpenSheet {
                sheet: sheet.clone(),
                follows: None,
                consent: consent || force || open.is_some(),
            })
        })?;
        self.evening = Some(opened.date);
        self.say(&view::sheet::opening(&opened, followed.as_ref()))?;
        self.take(Some(opened));
        Ok(())
    }

    /// Opens a sheet for other `people`, asking who they are if none are given.
    pub fn start_other(&mut self, people: Option<String>) -> Result<()> {
        if self.open_sheet().is_some() {
            return self.start_new(self.table.another(), people, true, false);
        }
        let sheet = self.other_table(people)?;
        self.open_following(sheet)
    }

    pub fn other_table(&mut self, people: Option<String>) -> Result<Sheet> {
        let table = self.with_people(self.table.another(), people)?;
        let mut sheet = self.sheet_for_table(&table, true)?;
        self.keep_those_waiting(&mut sheet)?;
        Ok(sheet)
    }

    /// Handles `Peter deals`, said before the first deal. Between sheets it applies to the next.
    pub fn give_first_deal(&mut self, typed: &str) -> Result<()> {
        if self.open_sheet().is_none() {
            self.open_chosen()?;
        }
        let Some(sheet) = self.open_sheet().cloned() else {
            return Ok(());
        };
        let typed = Name::new(typed)?;
        let dealer = typed.among(&sheet.players)?.unwrap_or(&typed);
        let seat = sheet.seat_of(dealer)?;
        if sheet.outcome().next_dealer == Some(seat) {
            return self.say(&Page::new().line(format!("  Yes, {dealer} deals.")));
        }
        if sheet.game.entry_count() > 0 {
            let cause = format!("By the sheet it is not {dealer}'s deal, which passes by itself.");
            let advice = "If somebody else dealt first, say who: `amend --dealer NAME`.";
            return Err(Code::BadEntry.refuse(cause, advice).into());
        }
        let change = Change::amend(Amendment {
            dealer: Some(dealer.clone()),
            ..Amendment::default()
        });
        let revision = self.app.change(&ChangeSheet::looking_at(&sheet, change))?;
        self.say(&view::sheet::revision::done(&revision))?;
        self.take(Some(revision.after));
        Ok(())
    }

    /// The correction of the `open` sheet's seats, if `people` are its own four in another order.
    fn as_other_seats(
        &mut self,
        open: &Sheet,
        table: &SheetRequest,
        people: &str,
    ) -> Option<Change> {
        let lineup = Lineup::only(self.app.lineups(table, people).ok()?).ok()?;
        let seated = lineup
            .players
            .iter()
            .map(|name| name.among(&open.players).ok()?.cloned());
        let players: Vec<Name> = seated.collect::<Option<_>>()?;
        let is_reordered = players.len() == open.players.len() && players != open.players;
        (open.has_sides() && is_reordered).then(|| {
            Change::amend(Amendment {
                players: Some(players),
                ..Amendment::default()
            })
        })
    }

    /// Asks how to close the `open` sheet, or whether to make a `reseating` instead. `None` leaves
    /// it open. Going on with it is `Back`.
    fn ask_what_becomes_of(
        &mut self,
        open: &Sheet,
        reseating: Option<Change>,
    ) -> Result<Option<Change>> {
        let answers = [
            ("Go on with it", Err(Interruption::Back)),
            (
                "End it as it stands, and start another",
                Ok(Some(Change::End)),
            ),
            ("Strike it out, and start another", Ok(Some(Change::Void))),
            ("Leave it open, and start another", Ok(None)),
        ];
        let correcting =
            reseating.map(|change| ("Its seats are wrong: correct them", Ok(Some(change))));
        let (labels, mut changes): (Vec<_>, Vec<_>) = answers.into_iter().chain(correcting).unzip();
        let ask = format!("Sheet {} is still open. What becomes of it?", open.number);
        changes.swap_remove(self.dialogue.choose(&ask, &labels, 0)?)
    }

    /// The sheet for `table`. People who could not play tonight's game are led through the set-up.
    fn sheet_for_table(&mut self, table: &SheetRequest, asks_who: bool) -> Result<Sheet> {
        let can_ask = self.dialogue.can_ask();
        if asks_who && table.lineup.is_none() {
            if can_ask {
                return self.set_up(table);
            }
            let advice = "Name them in the line, as in `new Ann Bob Cal Dee`.";
            let cause = "There is nobody to ask who is playing.";
            return Err(Code::BadEntry.refuse(cause, advice).into());
        }
        match self.app.propose(table) {
            Ok(sheet) => Ok(sheet),
            Err(_) if can_ask && table.lineup.is_some() && !table.rules.is_said() => {
                self.set_up(table)
            }
            Err(error) => Err(error.into()),
        }
    }
}
