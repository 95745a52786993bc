//! The prompt: showing the position, reading a line, and carrying it out.

use super::commands::typed_line::{Intent, TypedLine};
use super::conversation::Conversation;
use super::phones::Phones;
use super::stop::{Interruption, Result};
use crate::app::Error;
use crate::cli::commands::open::Open;
use crate::cli::commands::serve::Serve;
use crate::cli::error_text::ErrorText;
use crate::cli::notices;
use crate::cli::output::Output;
use crate::cli::remedy::{self, Place};
use crate::games::{Change, Sheet, Status};
use crate::refusal::{Code, Detail, Refusal};
use crate::scorebook::Which;
use crate::server::SiteOptions;
use crate::view::{self, Grid, Page};

const HELP: [(&str, &str); 15] = [
    (
        "Enter",
        "be asked for the deal, a question at a time; Esc goes back one",
    ),
    (
        "undo, redo",
        "take back the last thing done, or bring it back",
    ),
    (
        "edit, edit 3",
        "change the last entry, or entry 3; `edit 3 spades` changes one part; also `edit --insert \
         3` and `edit --remove 3`",
    ),
    ("show, rules", "the score sheet; the rules in words"),
    ("balance, settle", "who is up; who should pay whom"),
    (
        "pay bob ann 40p",
        "record a payment; likewise `owe`, for a side bet",
    ),
    (
        "share, print",
        "the evening's result, for a chat; the sheet, to print",
    ),
    (
        "amend --stake 5p",
        "correct the stake, or the --date, --rules, --dealer or --players",
    ),
    (
        "join eve, leave eve",
        "someone has come late, or is going early",
    ),
    ("sub eve for ann", "Eve plays on Ann's account"),
    (
        "note what a hand",
        "a note on the sheet; `--entry 3` puts it on an entry",
    ),
    (
        "phones, browser",
        "keep the score from phones too, or in this computer's browser",
    ),
    ("end", "close this sheet early"),
    (
        "new",
        "start another sheet, with other players or another game",
    ),
    (
        "quit",
        "leave; everything is stored already, and `whist` goes on from here",
    ),
];

/// With a drive's examples, these fit a terminal of 24 lines.
const DRIVE_HELP: [(&str, &str); 13] = [
    (
        "undo, edit ann",
        "take back the last thing; correct Ann's last result",
    ),
    ("standings", "the leaders; `standings --all` has everybody"),
    ("print", "open the cards to print, or in the end the result"),
    (
        "phones, browser",
        "let the tables use phones; use the mouse yourself",
    ),
    (
        "join eve, leave eve",
        "someone has come late, or is going early",
    ),
    (
        "swap ann and bob",
        "they change chairs, and keep their scores",
    ),
    (
        "class ladies ann, cal",
        "prizes of their own; then `class gents the rest`",
    ),
    (
        "chair jon for bob",
        "Jon takes Bob's chair, and nobody else moves",
    ),
    ("join Ann+Zoe", "Zoe shares Ann's seat"),
    ("tie cal, ann", "of these equals, Cal has won the cut"),
    ("share", "the result, to paste into a chat"),
    ("end", "finish now, with the results that are in"),
    ("quit", "leave; everything is stored already"),
];

/// What to type in place of a line that was not understood, if that was not meant for a new deal.
pub const IF_NO_DEAL: &str = "`edit` corrects a deal, `join` and `leave` are for people, `quit` stops, and `help` tells more.";

const SWAP_HELP: (&str, &str) = (
    "swap ann and bob",
    "they change chairs, and keep their scores",
);

/// What has been said above the prompt so far.
#[derive(Default)]
struct Shown {
    /// The sheet that was on the table at the last prompt.
    sheet: Option<Sheet>,
    how_to_enter: bool,
    /// Whether the standings were just shown. The position is then skipped, to keep them on screen.
    standings: bool,
}

impl Conversation<'_> {
    /// Reads lines until it is time to leave, and returns the reason. A pipe stops at a bad line.
    pub fn converse(&mut self) -> Result<Interruption, ErrorText> {
        let mut shown = Shown::default();
        loop {
            let told = match self.turn(&mut shown) {
                Ok(()) => continue,
                Err(Interruption::Back) => self.say(&Page::new().quiet("Nothing was done.")),
                Err(Interruption::Failed(error)) if self.dialogue.can_ask() => {
                    self.dialogue.show_error(&error)
                }
                Err(Interruption::Failed(error)) => return Err(self.at_bad_line(error.into())),
                Err(
                    leaving @ (Interruption::Quit
                    | Interruption::Interrupted
                    | Interruption::ToGroup(_)),
                ) => {
                    return Ok(leaving);
                }
            };
            if let Err(stop) = told.and_then(|()| self.drop_pasted()) {
                return Ok(stop);
            }
        }
    }

    pub fn drop_pasted(&mut self) -> Result<()> {
        if self.dialogue.drop_pasted() {
            self.say(&Page::new().line("  The rest of what was pasted is dropped."))?;
        }
        Ok(())
    }

    fn turn(&mut self, shown: &mut Shown) -> Result<()> {
        notices::tell(self.app);
        self.show_position(shown)?;
        let line = self.dialogue.entry_line(self.output)?;
        self.take_what_phones_showed()?;
        let mut typed = TypedLine::read(&line, self.sheet.as_ref());
        shown.standings = typed.verb == "standings";
        loop {
            match self.obey(&line, &typed) {
                Err(Interruption::Failed(Error::Stale(changed))) => {
                    self.go_ahead_despite_change(changed, &line)?;
                    typed = TypedLine::read(&line, self.sheet.as_ref());
                }
                Err(Interruption::Failed(Error::Refused(ref refusal)))
                    if let Some(Detail::WhichPlayer { typed: part, names }) = refusal.detail()
                        && self.dialogue.can_ask()
                        && typed.with_name(part, &names[0]).is_some() =>
                {
                    let chosen = self
                        .dialogue
                        .choose(&format!("Who is `{part}`?"), names, 0)?;
                    typed = typed.with_name(part, &names[chosen]).unwrap_or(typed);
                }
                done => return done.and_then(|()| self.note_stored(&line)),
            }
        }
    }

    /// Shows how the sheet stands: always to a person, but in a pipe only if it has changed.
    fn show_position(&mut self, shown: &mut Shown) -> Result<()> {
        if std::mem::take(&mut shown.standings) {
            return Ok(());
        }
        let has_moved = shown.sheet != self.sheet;
        shown.sheet.clone_from(&self.sheet);
        let can_ask = self.dialogue.can_ask();
        let Some(sheet) = self.open_sheet() else {
            return if can_ask { self.offer_next() } else { Ok(()) };
        };
        if can_ask || has_moved {
            self.say_apart(&view::sheet::standing(sheet))?;
        }
        if can_ask
            && !shown.how_to_enter
            && let Some((example, _)) = view::games::of(sheet).examples(sheet).first()
        {
            shown.how_to_enter = true;
            let how = format!(
                "Type an entry like `{example}`, or press Enter to be asked. `help` tells more."
            );
            self.say(&Page::new().quiet(how))?;
        }
        Ok(())
    }

    fn obey(&mut self, line: &str, typed: &TypedLine) -> Result<()> {
        match typed.intent() {
            Intent::Quit => Err(Interruption::Quit),
            Intent::Help => self.help(),
            Intent::Position => self.tell_position(),
            Intent::Phones => self.serve_phones(&typed.serve()?),
            Intent::Browser => self.open_browser(None),
            Intent::Print => {
                let sheet = self
                    .app
                    .sheet(self.sheet_number().map_or(Which::Shown, Which::Number))?;
                self.open_browser(Some(sheet.number))
            }
            Intent::Look => self.look(&typed.task(self.sheet.as_ref())?),
            Intent::ChangeSheet => {
                self.catch_up_with_sheet(line)?;
                self.carry_out(typed, None)
            }
            Intent::ChangeScorebook => {
                let last_seen = self.catch_up_with_scorebook(line)?;
                self.carry_out(typed, Some(&last_seen))
            }
            Intent::OtherTable => {
                self.catch_up_with_sheet(line)?;
                self.start_other(None)
            }
            Intent::Dealer => {
                self.catch_up_with_sheet(line)?;
                self.give_first_deal(&typed.rest.join(" "))
            }
            Intent::Entry => {
                self.catch_up_with_sheet(line)?;
                if self.lists_people(line)? {
                    return self.start_other(Some(line.into()));
                }
                let change = Change::Record(line.into());
                let refusal = self
                    .open_sheet()
                    .and_then(|sheet| sheet.changed(&change, true).err());
                match refusal {
                    Some(refusal) if likely_command(&refusal, typed).is_some() => {
                        Err(refusal.into())
                    }
                    _ => self.enter(line),
                }
                .map_err(|stop| with_commands(stop, typed))
            }
        }
    }

    /// Answers "what's the score". A person at an open sheet sees it at the next prompt anyway.
    fn tell_position(&mut self) -> Result<()> {
        let now = self.sheet_now()?;
        self.catch_up_with_sheet("")?;
        match now {
            Some(sheet) if sheet.status != Status::Open || !self.dialogue.can_ask() => {
                self.say(&view::sheet::standing(&sheet))
            }
            _ => Ok(()),
        }
    }

    /// Starts serving phones, or shows the QR code again. Any option restarts the server.
    fn serve_phones(&mut self, command: &Serve) -> Result<()> {
        if command.says_anything() {
            self.phones = None;
        }
        Ok(self.served(command.site())?.invite()?)
    }

    /// Opens the pages, or else the sheet that is `to_print`.
    pub fn open_browser(&mut self, to_print: Option<u32>) -> Result<()> {
        let told = self
            .served(Open::default().site())?
            .open_browser(to_print)?;
        self.say(&told)
    }

    /// The server that is running, or else a new one.
    fn served(&mut self, site: SiteOptions) -> Result<&Phones> {
        if self.output == Output::Nothing {
            let cause = "With --json the prompt has nowhere to show the links.";
            return Err(Code::BadEntry
                .refuse(cause, "Run `whist serve --json`.")
                .into());
        }
        let phones = match self.phones.take() {
            Some(phones) => phones,
            None => Phones::start(site, self.app, self.dialogue.interjection())?,
        };
        Ok(self.phones.insert(phones))
    }

    fn help(&self) -> Result<()> {
        let examples = self
            .sheet
            .as_ref()
            .map(|sheet| view::games::of(sheet).examples(sheet));
        let page = Page::new().grid(Grid::list(examples.unwrap_or_default()));
        let may_swap = |sheet: &&Sheet| !sheet.has_sides();
        let swap = self.sheet.iter().filter(may_swap).map(|_| SWAP_HELP);
        let rows = if self.sheet.as_ref().is_some_and(Sheet::is_drive) {
            Grid::list(DRIVE_HELP)
        } else {
            Grid::list(swap.chain(HELP))
        };
        self.say(&page.gap().grid(rows))
    }
}

/// A hint for a refused entry that may be a mistyped command.
fn likely_command(refusal: &Refusal, typed: &TypedLine) -> Option<String> {
    let is_about = |word: &str| refusal.words_not_understood().iter().any(|one| one == word);
    match typed.likely_verb() {
        Some(meant) if is_about(&typed.verb) => Some(format!("Did you mean `{meant}`?")),
        _ if is_about("paid") => {
            Some("A payment ends with its amount and unit, as in `Bob paid Ann 50p`.".into())
        }
        _ => None,
    }
}

/// Adds a hint about commands if a line was not understood, as it may not be meant as an entry.
fn with_commands(stop: Interruption, typed: &TypedLine) -> Interruption {
    match stop {
        Interruption::Failed(Error::Refused(refusal))
            if !refusal.words_not_understood().is_empty() =>
        {
            let hint = likely_command(&refusal, typed).unwrap_or_else(|| {
                let entry = remedy::hint(&refusal.remedy, Place::Prompt);
                format!("{entry} {IF_NO_DEAL}")
            });
            refusal.remedied(hint).into()
        }
        stop => stop,
    }
}
