//! What the conversation remembers, and how it keeps up with other terminals.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::input::dialogue::Dialogue;
use super::phones::Phones;
use super::stop::{Interruption, Result};
use crate::app::{self, App, ChangeSheet, Consent, Error, FileRun, OpenSheet, SheetRequest};
use crate::cli::notices;
use crate::cli::output::Output;
use crate::cli::remedy::{self, Place};
use crate::cli::shell::offering;
use crate::games::{Change, Sheet, Status};
use crate::refusal::Code;
use crate::scorebook::LogPosition;
use crate::table::{Name, Side};
use crate::view::{self, Page};

pub struct Conversation<'a> {
    pub app: &'a mut App,
    /// The players, rules and other options that the command line gave.
    pub table: SheetRequest,
    pub dialogue: Dialogue,
    pub output: Output<'static>,
    /// The people who are known to play in this group, and so are not asked about again.
    pub placed: Vec<Name>,
    /// The sheet on the table, as it was last shown.
    pub sheet: Option<Sheet>,
    /// The date of the last sheet played on here. That evening's result is shown on leaving.
    pub evening: Option<NaiveDate>,
    /// The record of which lines have been stored, if the input is a `--file`.
    pub file_run: Option<FileRun>,
    /// The seating for which it has been asked who "we" are, and the answer.
    pub we: Option<(Vec<Name>, Side)>,
    /// The explanations of the game's words that have been given.
    pub explained: BTreeSet<String>,
    pub phones: Option<Phones>,
    /// Whether another terminal has done something that has not been shown here.
    has_unseen_changes: bool,
}

impl<'a> Conversation<'a> {
    pub fn new(
        app: &'a mut App,
        table: SheetRequest,
        mut dialogue: Dialogue,
        output: Output<'static>,
    ) -> app::Result<Self> {
        let for_script = output == Output::Json;

        dialogue.know(app.known_names()?.iter());
        let output = if for_script { Output::Nothing } else { output };
        Ok(Self {
            app,
            table,
            dialogue,
            output,
            placed: Vec::new(),
            sheet: None,
            evening: None,
            file_run: None,
            we: None,
            explained: BTreeSet::new(),
            phones: None,
            has_unseen_changes: false,
        })
    }

    pub fn say(&self, page: &Page) -> Result<()> {
        Ok(self.output.of_group(self.app.group_name()).say(page)?)
    }

    /// Says something after an empty line.
    pub fn say_apart(&self, page: &Page) -> Result<()> {
        self.output.blank_line()?;
        self.say(page)
    }

    pub fn open(&mut self, request: &OpenSheet) -> Result<()> {
        // Clear the flag: changes made elsewhere before this sheet began need not be reported.
        self.app.changed_elsewhere()?;
        let followed = self.app.followed(&self.table, &request.sheet)?;
        let sheet = self.app.open(request)?;
        self.has_unseen_changes = false;
        self.evening = Some(sheet.date);
        self.say_apart(&view::sheet::opening(&sheet, followed.as_ref()))?;
        self.take(Some(sheet));
        Ok(())
    }

    /// Makes `sheet` the sheet on the table, and adds its names to those that complete.
    pub fn take(&mut self, sheet: Option<Sheet>) {
        self.sheet = sheet;
        self.dialogue
            .know(self.sheet.iter().flat_map(Sheet::everyone));
    }

    pub fn open_sheet(&self) -> Option<&Sheet> {
        self.sheet
            .as_ref()
            .filter(|sheet| sheet.status == Status::Open)
    }

    pub fn sheet_number(&self) -> Option<u32> {
        self.sheet.as_ref().map(|sheet| sheet.number)
    }

    /// The sheet that belongs on the table now.
    pub fn sheet_now(&mut self) -> Result<Option<Sheet>> {
        Ok(self.app.on_table(self.sheet_number())?)
    }

    /// Sends a request without consent. If it needs consent, asks, and sends it again.
    pub fn with_consent<T>(
        &mut self,
        send: impl Fn(&mut App, bool) -> app::Result<T>,
    ) -> Result<T> {
        match send(self.app, false) {
            Err(Error::NeedsConsent(consent))
                if self.dialogue.can_ask() && !matches!(consent, Consent::Reseating(..)) =>
            {
                self.say(&view::sheet::consent::question(&consent))?;
                if let Consent::HandingOver(_) = consent {
                    self.say(&Page::new().line(remedy::swapping(Place::Prompt)))?;
                }
                self.dialogue.confirm("Go ahead?")?;
                Ok(send(self.app, true)?)
            }
            done => Ok(done?),
        }
    }

    /// Like `with_consent` for a change of a sheet. It asks too whether a round that the change
    /// would seat again has been dealt.
    pub fn send_change<T>(
        &mut self,
        mut request: ChangeSheet,
        send: impl Fn(&mut App, &ChangeSheet) -> app::Result<T>,
    ) -> Result<T> {
        loop {
            let sent = self.with_consent(|app, consent| {
                send(
                    app,
                    &ChangeSheet {
                        consent: consent || request.consent,
                        ..request.clone()
                    },
                )
            });
            match sent {
                Err(Interruption::Failed(Error::NeedsConsent(
                    consent @ Consent::Reseating(_, round),
                ))) if self.dialogue.can_ask() => {
                    self.say(&view::sheet::consent::question(&consent))?;
                    let (ask, answers) = view::sheet::consent::whether_dealt(round);
                    let chosen = self
                        .dialogue
                        .choose(&ask, &answers.map(|(label, _)| label), 0)?;
                    request.next_round = Some(answers[chosen].1);
                }
                sent => return sent,
            }
        }
    }

    fn has_unseen_changes(&mut self) -> Result<bool> {
        self.has_unseen_changes |= self.app.changed_elsewhere()?;
        Ok(self.has_unseen_changes)
    }

    /// Counts what the phones saved as seen, if it was on the screen before the line was begun.
    pub fn take_what_phones_showed(&mut self) -> Result<()> {
        let (Some(phones), Some(begun)) = (&mut self.phones, self.dialogue.line_begun()) else {
            return Ok(());
        };
        let read = phones.read_by(begun);
        let Some(now) = self.sheet_now()?.filter(|now| read.contains(now)) else {
            return Ok(());
        };
        self.has_unseen_changes()?;
        self.has_unseen_changes &= self.app.last_touched()?.as_ref() != Some(&now);
        self.take(Some(now));
        Ok(())
    }

    /// Asks about any change made elsewhere, before a line like `undo` that bears on the whole
    /// scorebook. Returns the log position that has been seen.
    pub fn catch_up_with_scorebook(&mut self, line: &str) -> Result<LogPosition> {
        // The log position is read first, so that any later change makes it stale.
        let log_position = self.app.log_position()?;
        if self.has_unseen_changes()? {
            self.go_ahead_despite_change(None, line)?;
        }
        Ok(log_position)
    }

    /// Asks about a change made elsewhere, if it touches the sheet, or the table of it, that `line`
    /// bears on.
    pub fn catch_up_with_sheet(&mut self, line: &str) -> Result<()> {
        if !self.has_unseen_changes()? {
            return Ok(());
        }
        let now = self.sheet_now()?;
        let entry = Change::Record(line.into());
        let fingerprint =
            |sheet: &Option<Sheet>| sheet.as_ref().map(|sheet| sheet.fingerprint_for(&entry));
        if fingerprint(&now) != fingerprint(&self.sheet) {
            return self.go_ahead_despite_change(None, line);
        }
        self.take(now);
        Ok(())
    }

    /// Shows what another terminal or a phone has done, and asks whether `line` still stands.
    /// `changed` is the sheet that was changed, if that is known.
    pub fn go_ahead_despite_change(
        &mut self,
        changed: Option<Box<Sheet>>,
        line: &str,
    ) -> Result<()> {
        self.app.changed_elsewhere()?;
        self.has_unseen_changes = false;

        let another = changed.filter(|sheet| Some(sheet.number) != self.sheet_number());
        let now = self.sheet_now()?;
        self.take(now);

        let last = self.app.log(1)?.pop();
        let place = match &last {
            Some(event) if event.from_phone => "a phone",
            _ => "another terminal",
        };
        let mut news = format!("The scorebook was changed from {place}.");
        if let Some(event) = last {
            news += &format!(
                " Last: {}.",
                view::upkeep::event(event.verb, &event.summary)
            );
        }
        if !self.dialogue.can_ask() {
            let advice =
                offering("This line was not stored. Look at `whist show`, and go on from there.");
            return Err(Code::Conflict.refuse(news, advice).into());
        }
        let sheet = another.as_deref().or(self.sheet.as_ref());
        self.say(
            &Page::new()
                .strong(news)
                .then(sheet.map(view::sheet::show).unwrap_or_default()),
        )?;
        // Notices come after the sheet, which would push them off the screen.
        notices::tell(self.app);
        if line.is_empty() {
            return Ok(());
        }
        self.dialogue
            .confirm(&format!("Go ahead with `{line}` all the same?"))
    }
}
