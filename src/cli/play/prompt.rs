//! The prompt: showing the position, reading a line, and seeing that it is done.

use clap::Parser;

use super::Sitting;
use super::talk::{Asked, Stop};
use crate::cli::commands::Command;
use crate::cli::context::Context;
use crate::cli::{Cli, usage};
use crate::games::{Sheet, Status, begins_with_name};
use crate::refusal::{Code, Refusal};
use crate::scorebook::Which;
use crate::view::{self, Grid, Page};
use crate::words::nearest;

/// The commands that only look, and those that change something.
const LOOKING: &[&str] = &["show", "balance", "history", "stats", "log", "rules", "report"];
const CHANGING: &[&str] =
    &["undo", "redo", "edit", "end", "settle", "pay", "payments", "players", "amend", "resume", "new", "join", "leave"];

const HELP: [(&str, &str); 10] = [
    ("Enter", "be asked for the deal, a question at a time; Esc backs out"),
    ("undo, redo", "take back the last thing done, or bring it back"),
    ("edit, edit 3", "change the last entry, or entry 3; also `edit --insert 3` and `edit --remove 3`"),
    ("show, rules", "the score sheet; the rules in words"),
    ("balance, settle", "who is up; who should pay whom"),
    ("pay bob ann 40p", "record a payment"),
    ("amend --stake 5p", "correct the stake, or the --date, --rules, --dealer or --players"),
    ("join eve, leave eve", "someone has come late, or is going early"),
    ("end", "close this sheet early"),
    ("quit", "leave; everything is stored already, and `whist` goes on from here"),
];

impl Sitting<'_> {
    /// Takes lines until it is time to leave.
    pub(super) fn converse(&mut self) -> Stop {
        let mut prompted = None;
        let mut hinted = !self.talk.can_ask();
        loop {
            let stop = match self.turn(&mut prompted, &mut hinted) {
                Ok(()) => continue,
                Err(stop) => stop,
            };
            let told = match stop {
                Stop::Back => self.say(&Page::new().quiet("Nothing was done.")),
                Stop::Refused(refusal) if !self.talk.can_ask() => {
                    return Stop::Refused(refusal.within(format!("line {}", self.talk.lines_read())));
                }
                Stop::Refused(refusal) => self.talk.complain(&refusal),
                leaving => return leaving,
            };
            let dropped = self.talk.drop_pasted().then_some("  The rest of what was pasted is dropped.");
            if let Err(refusal) = told.and_then(|()| self.say(&Page::new().lines(dropped))) {
                return Stop::Refused(refusal);
            }
        }
    }

    /// `prompted` is the sheet whose position was last shown, and `hinted` whether the way in has been.
    fn turn(&mut self, prompted: &mut Option<Sheet>, hinted: &mut bool) -> Asked<()> {
        match self.open_sheet() {
            Some(sheet) if self.talk.can_ask() || prompted.as_ref() != Some(sheet) => {
                self.blank_line()?;
                self.say(&view::sheet::standing(sheet))?;
                if let Some((example, _)) =
                    view::games::of(sheet).examples(sheet).first().filter(|_| !std::mem::replace(hinted, true))
                {
                    self.say(&Page::new().quiet(format!(
                        "Type an entry like `{example}`, or press Enter to be asked. `help` tells more."
                    )))?;
                }
            }
            None if self.talk.can_ask() => self.offer_next()?,
            _ => {}
        }
        prompted.clone_from(&self.sheet);
        let line = self.talk.entry_line(self.context)?;
        loop {
            match self.handle(&line) {
                Err(Stop::Refused(refusal)) if refusal.code == Code::Stale => {}
                done => return done,
            }
        }
    }

    fn handle(&mut self, line: &str) -> Asked<()> {
        let words = words(line.strip_prefix("whist ").unwrap_or(line));
        let is_name = self.sheet.as_ref().is_some_and(|sheet| begins_with_name(line, &sheet.players));
        let verb = words.first().filter(|_| !is_name).map(|word| word.to_lowercase()).unwrap_or_default();
        match verb.as_str() {
            "quit" | "exit" | "q" if words.len() == 1 => Err(Stop::Quit),
            "help" | "?" => {
                let examples =
                    self.sheet.as_ref().map(|sheet| view::games::of(sheet).examples(sheet)).unwrap_or_default();
                Ok(self.say(&Page::new().grid(Grid::list(examples)).gap().grid(Grid::list(HELP)))?)
            }
            verb if LOOKING.contains(&verb) => Ok(self.parse(verb, &words)?.run(self.context)?),
            verb if CHANGING.contains(&verb) => {
                // Any change matters to an undo, which would take back the other terminal's action.
                self.catch_up(line, true)?;
                self.command(verb, &words)
            }
            verb => {
                self.catch_up(line, false)?;
                self.enter(line).map_err(|stop| {
                    match (stop, nearest(verb, ["quit", "help"].iter().chain(LOOKING).chain(CHANGING).copied())) {
                        (Stop::Refused(refusal), Some(meant)) if verb.len() > 2 && refusal.is_about(verb) => {
                            refusal.remedied(format!("Did you mean `{meant}`?")).into()
                        }
                        (stop, _) => stop,
                    }
                })
            }
        }
    }

    fn parse(&self, verb: &str, words: &[String]) -> Result<Command, Refusal> {
        let mut rest = words[1..].to_vec();
        if ["join", "leave"].contains(&verb) {
            return self.parse("amend", &["amend".into(), format!("--{verb}"), rest.join(" ")]);
        }
        if verb == "edit" {
            if let Some(word) = rest.first_mut().filter(|word| ["insert", "remove"].contains(&word.as_str())) {
                word.insert_str(0, "--");
            }
            // With no number, it is the last entry.
            if rest.iter().find(|word| !word.starts_with("--")).is_none_or(|word| word.parse::<usize>().is_err()) {
                rest.insert(0, self.sheet.as_ref().map_or(0, |sheet| sheet.game.entry_count()).max(1).to_string());
            }
        }
        let cli = Cli::try_parse_from(["whist".into(), verb.into()].into_iter().chain(rest)).map_err(|error| {
            let mut refusal = usage(&error);
            refusal.code = Code::BadEntry;
            refusal
        })?;
        let command = cli.command.filter(|_| cli.db.is_none() && !cli.json);
        command.ok_or_else(|| {
            Code::BadEntry.refuse("--db and --json cannot be used at the prompt.", "Give them when starting `whist`.")
        })
    }

    fn command(&mut self, verb: &str, words: &[String]) -> Asked<()> {
        let mut command = self.parse(verb, words)?;
        match &mut command {
            Command::Edit(edit) => self.fill_in(edit)?,
            Command::Amend(amend) => self.ask_if_dealt(amend)?,
            Command::End(end) if self.talk.can_ask() => {
                let what = if end.void {
                    "Strike the sheet out, so that it counts for nothing?"
                } else {
                    "Close the sheet as it stands?"
                };
                self.talk.confirm(what)?;
            }
            _ => {}
        }
        let current = self.context.book()?.find(Which::Current)?.map(|sheet| sheet.number);
        self.with_consent(|context| command.run(context))?;

        // A sheet that the command has opened, resumed or brought back comes onto the table.
        let took_up = self
            .context
            .book()?
            .find(Which::Current)?
            .filter(|now| Some(now.number) != current && ["new", "resume", "undo", "redo"].contains(&verb));
        let sheet = took_up.map_or_else(|| self.sheet_now(), |sheet| Ok(Some(sheet)))?;
        if let Some(closed) =
            sheet.as_ref().filter(|sheet| sheet.status != Status::Open && self.sheet.as_ref() != Some(sheet))
        {
            self.say(&view::sheet::standing(closed))?;
        }
        self.take(sheet);
        Ok(())
    }

    /// Does something, and if that needs consent, asks and does it again.
    pub(super) fn with_consent<T>(&mut self, action: impl Fn(&mut Context) -> Result<T, Refusal>) -> Asked<T> {
        match action(self.context) {
            Err(refusal) if refusal.code == Code::NeedsConsent && self.talk.can_ask() => {
                self.say(&Page::new().line(refusal.message))?;
                self.talk.confirm("Go ahead?")?;
                self.context.consented = true;
                let done = action(self.context);
                self.context.consented = false;
                Ok(done?)
            }
            done => Ok(done?),
        }
    }

    /// If another terminal has changed the sheet, or with `strict` anything, shows that
    /// and asks whether `line` still stands.
    pub(super) fn catch_up(&mut self, line: &str, strict: bool) -> Asked<()> {
        self.unseen |= self.context.book()?.watch()?;
        if !self.unseen {
            return Ok(());
        }
        let now = self.sheet_now()?;
        if now == self.sheet && !strict {
            return Ok(());
        }
        self.unseen = false;
        self.take(now);
        let last = self
            .context
            .book()?
            .log(1)?
            .pop()
            .map(|event| format!(" Last: {}.", view::upkeep::event(event.verb, &event.summary)));
        let news = format!("The scorebook was changed from another terminal.{}", last.unwrap_or_default());
        if !self.talk.can_ask() {
            return Err(Code::Conflict
                .refuse(news, "This line was not stored. Look at `whist show`, and go on from there.")
                .into());
        }
        self.say(&Page::new().strong(news).then(self.sheet.as_ref().map(view::sheet::show).unwrap_or_default()))?;
        if line.is_empty() {
            return Ok(());
        }
        self.talk.confirm(&format!("Go ahead with `{line}` all the same?"))
    }
}

/// Splits at spaces, except between double quotes. Single ones are left alone, for O'Neil's sake.
fn words(line: &str) -> Vec<String> {
    let parts = line
        .split('"')
        .enumerate()
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
    parts.map(String::from).collect()
}
