//! Running commands at the prompt. They default to the sheet on the table, ask instead of refusing,
//! and leave the prompt to show the score.

use super::typed_line::TypedLine;
use crate::app::{self, ChangeSheet, Consent, Guide, Retrace, SheetRequest};
use crate::cli::commands::Task;
use crate::cli::commands::amend::{Amend, note_newcomers};
use crate::cli::commands::edit::Edit;
use crate::cli::commands::end::{self, End};
use crate::cli::commands::new::New;
use crate::cli::commands::owe::Owe;
use crate::cli::commands::pay::Pay;
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::{Interruption, Result};
use crate::cli::remedy::Place;
use crate::games::{Amendment, Arrangement, Change, Revision, Sheet, Status};
use crate::refusal::Code;
use crate::scorebook::{Direction, LogPosition, Which};
use crate::table::{Lineup, Name, date};
use crate::view::{self, Page};

impl Conversation<'_> {
    /// Runs a command that changes nothing.
    pub fn look(&mut self, task: &Task) -> Result<()> {
        if let Task::Show(show) = task {
            let sheet = self.sheet_meant(show.sheet, Which::Shown)?;
            let is_in_play =
                Some(sheet.number) == self.sheet_number() && sheet.status == Status::Open;
            return self.say(&if show.full {
                view::sheet::show_in_full(&sheet)
            } else if is_in_play {
                view::sheet::written(&sheet)
            } else {
                view::sheet::show(&sheet)
            });
        }
        if let Task::Standings(standings) = task {
            let sheet = self.sheet_meant(standings.sheet, Which::Shown)?;
            return self.say(&standings.page(&sheet));
        }
        if let (Task::Rules(rules), Some(number)) = (task, self.sheet_number()) {
            let in_use = self.app.sheet(Which::Number(number))?.game.rules();
            return Ok(rules.run(Some(in_use), self.output)?);
        }
        self.run_as_in_shell(task)
    }

    fn run_as_in_shell(&mut self, task: &Task) -> Result<()> {
        let group = self.app.group_name().cloned();
        Ok(task.run(self.app, self.output.of_group(group.as_ref()))?)
    }

    /// Runs a command that may change something. `last_seen` guards an undo or a redo against
    /// changes made elsewhere.
    pub fn carry_out(&mut self, typed: &TypedLine, last_seen: Option<&LogPosition>) -> Result<()> {
        let (task, hesitant) = (&typed.task(self.sheet.as_ref())?, typed.is_hesitant());
        if hesitant && !self.dialogue.can_ask() {
            let cause = "That only offers to mend a slip, and there is nobody to ask.";
            return Err(Code::BadEntry
                .refuse(cause, "Say `undo`, or `edit`.")
                .into());
        }
        let was_current = self.app.find(Which::Current)?.map(|sheet| sheet.number);
        match task {
            Task::Edit(edit) => self.edit(edit, hesitant)?,
            Task::Amend(amend) => self.amend(amend)?,
            Task::Note(note) => {
                let sheet = self.sheet_meant(note.sheet, Which::Shown)?;
                let revision = self.change(&sheet, note.change()?, false)?;
                self.say(&view::sheet::revision::done(&revision))?;
            }
            Task::End(end) => self.end(end)?,
            Task::New(new) => self.open_new(new)?,
            Task::Group(group) if group.name.is_some() => return self.go_to_group(group),
            Task::Move(request) => {
                let moved = self.with_consent(|app, consent| request.send(app, consent))?;
                self.say(&view::groups::moved(&moved))?;
            }
            Task::Owe(owe) => self.owe(owe)?,
            Task::Pay(pay) => self.pay(pay)?,
            Task::Undo(undo) => self.undo(hesitant, undo.force, last_seen)?,
            Task::Redo(_) => self.retrace(Direction::Redo, false, last_seen)?,
            Task::Resume(resume) => {
                let resumed = self.app.change(&resume.request())?.after;
                self.say(&view::sheet::heading(&resumed))?;
            }
            // The rest need no sheet and no consent.
            other => self.run_as_in_shell(other)?,
        }

        // A sheet that the command has opened, resumed or brought back comes onto the table.
        let may_take_up = matches!(
            task,
            Task::New(_) | Task::Resume(_) | Task::Undo(_) | Task::Redo(_)
        );
        let sheet = match self.app.find(Which::Current)? {
            Some(current) if may_take_up && Some(current.number) != was_current => Some(current),
            _ => self.sheet_now()?,
        };
        if let Some(closed) = &sheet
            && closed.status != Status::Open
            && self
                .sheet
                .as_ref()
                .is_none_or(|shown| !shown.scores_as(closed))
        {
            self.say(&view::sheet::standing(closed))?;
        }
        self.take(sheet);
        Ok(())
    }

    /// The sheet that was `named`, else the sheet on the table, else `usual`.
    fn sheet_meant(&mut self, named: Option<u32>, usual: Which) -> Result<Sheet> {
        Ok(self
            .app
            .sheet(named.or(self.sheet_number()).map_or(usual, Which::Number))?)
    }

    pub fn change(&mut self, sheet: &Sheet, change: Change, force: bool) -> Result<Revision> {
        let request = ChangeSheet {
            consent: force,
            ..ChangeSheet::looking_at(sheet, change)
        };
        self.send_change(request, |app, request| app.change(request))
    }

    /// Edits an entry, offering its old line if no new one was given, and asking about any gaps.
    /// `hesitant` is for words like "it should have been", and has the change confirmed first.
    fn edit(&mut self, edit: &Edit, hesitant: bool) -> Result<()> {
        if !self.dialogue.can_ask() {
            edit.check_has_entry()?;
        }
        let (sheet, mut change) = (self.sheet_meant(edit.sheet, Which::Shown)?, edit.change());
        sheet.entry_position(&change)?;
        // `edit ann` only says which entry.
        let changes_nothing = sheet
            .changed(&change, true)
            .is_ok_and(|revision| revision.after.game.has_same_entries(&sheet.game));
        if let Change::Replace(number, line) = &mut change
            && (line.is_empty() || (changes_nothing && sheet.is_drive()))
            && self.dialogue.can_ask()
        {
            *line = self.revise(&sheet, *number)?;
        }
        if let Some(line) = change.line() {
            change.set_line(&self.with_sides(&sheet, line)?);
        }
        let change = self.lead(Guide::new(&sheet, change))?.change().clone();
        let change = self.confirm_if_doubtful(&sheet, change)?;
        if hesitant {
            self.say(&view::sheet::consent::in_words(&sheet.changed(&change, true)?).indented())?;
            self.dialogue.confirm("Change it?")?;
        }
        let agreed = edit.force || hesitant;
        self.confirm_if_worth_asking(&sheet, &change, agreed)?;
        let request = ChangeSheet {
            consent: agreed,
            next_round: edit.next_round(),
            ..ChangeSheet::looking_at(&sheet, change)
        };
        let revision = self.send_change(request, |app, request| app.change(request))?;
        self.say(&view::sheet::revision::done(&revision))
    }

    /// Confirms a change that needs no consent, if the players may still want a say in it.
    pub fn confirm_if_worth_asking(
        &mut self,
        sheet: &Sheet,
        change: &Change,
        force: bool,
    ) -> Result<()> {
        if self.dialogue.can_ask()
            && !force
            && let Ok(revision) = sheet.changed(change, true)
            && view::sheet::consent::is_worth_asking(&revision)
        {
            self.say(&view::sheet::consent::question(&Consent::Correction(
                Box::new(revision),
            )))?;
            self.dialogue.confirm("Go ahead?")?;
        }
        Ok(())
    }

    fn revise(&mut self, sheet: &Sheet, number: usize) -> Result<String> {
        let explanation = &view::games::of(sheet).explanations(sheet)[number - 1];
        self.say(&Page::new().line(format!("  {explanation}")))?;
        let old = view::games::of(sheet).in_names(sheet, number - 1);
        let line = self.dialogue.revise(&format!("Entry {number}:"), &old)?;
        // To give the same result again settles a disagreement with it.
        let is_disputed = sheet
            .drive()
            .is_some_and(|drive| drive.disputed().contains(&(number - 1)));
        if (line == old && !is_disputed) || line.is_empty() {
            Err(Interruption::Back)
        } else {
            Ok(sheet.game.as_whole(number - 1, &line))
        }
    }

    fn amend(&mut self, amend: &Amend) -> Result<()> {
        let sheet = self.sheet_meant(amend.sheet, Which::Shown)?;
        let mut amendment = self.amendment(amend, &sheet)?;
        let may_ask =
            self.dialogue.can_ask() && amend.after_round.is_none() && amend.sheet.is_none();
        if amendment.moves_people()
            && may_ask
            && let Some(round) = sheet
                .drive()
                .and_then(|drive| drive.round_perhaps_dealt(&sheet.players))
            && self
                .dialogue
                .yes_or_no(&format!("Has round {round} been dealt already?"), false)?
        {
            amendment.after_round = Some(round);
        }
        self.ask_classes(&sheet, &mut amendment)?;
        self.ask_chair(&sheet, &mut amendment)?;
        let change = Change::amend(amendment);
        self.confirm_if_worth_asking(&sheet, &change, amend.force)?;
        let revision = self.change(&sheet, change, amend.force)?;
        self.say(&view::sheet::revision::done(&revision))?;
        self.settle_with_leavers(&revision)
    }

    /// The amendment that `amend` asks for, once it is settled who its newcomers are.
    fn amendment(&mut self, amend: &Amend, sheet: &Sheet) -> Result<Amendment> {
        if !self.dialogue.can_ask() {
            let amendment = amend.read(self.app, sheet)?;
            note_newcomers(self.app, &amendment)?;
            return Ok(amendment);
        }
        let (mut amend, known) = (amend.clone(), self.app.known_names()?);
        for people in &mut amend.join {
            *people = self
                .one_reading(Lineup::readings_of_newcomers(people, &known)?)?
                .typed();
        }
        let amendment = amend.read(self.app, sheet)?;
        let known = self.identified(&amendment.newcomers())?;
        Ok(amendment.renamed(|new| new.or_as_in(&known), |seated| Ok(seated.clone()))?)
    }

    /// Asks each latecomer's class, if there are any. In none, they would compete alone.
    fn ask_classes(&mut self, sheet: &Sheet, amendment: &mut Amendment) -> Result<()> {
        if !self.dialogue.can_ask() {
            return Ok(());
        }
        let classes = Vec::from_iter(sheet.classes().into_iter().map(|(name, _)| name));
        let mut labels = Vec::from_iter(classes.iter().map(ToString::to_string));
        labels.push("None of those".into());
        for player in amendment.unclassed_on(sheet) {
            let ask = format!("With whom does {player} compete?");
            if let Some(class) = classes.get(self.dialogue.choose(&ask, &labels, 0)?) {
                let class = Arrangement::class(class.as_str(), vec![player.clone()])?;
                amendment.arrangements.push(class);
            }
        }
        Ok(())
    }

    /// Asks where a latecomer sits, since bids and tricks are given in the order of the chairs.
    fn ask_chair(&mut self, sheet: &Sheet, amendment: &mut Amendment) -> Result<()> {
        let gaps = amendment.gaps_on(sheet);
        if self.dialogue.can_ask() && !gaps.is_empty() {
            let (ask, labels) = view::sheet::ask_chair(&amendment.join, &gaps);
            let [right, _] = &gaps[self.dialogue.choose(&ask, &labels, 0)?];
            amendment.left_of = Some(right.clone());
        }
        Ok(())
    }

    fn end(&mut self, end: &End) -> Result<()> {
        let sheet = self.sheet_meant(end.sheet, Which::Current)?;
        let mut change = end.change();
        match (self.dialogue.can_ask(), end.void) {
            (false, _) => {}
            (true, true) => self
                .dialogue
                .confirm("Strike the sheet out, so that it counts for nothing?")?,
            (true, false) if sheet.is_open() && sheet.is_barely_begun() => {
                let ask = "Close the sheet as it stands? Little has been played.";
                let answers = [
                    "No, go on with it",
                    "Yes, close it",
                    "Strike it out, so that it counts for nothing",
                ];
                match self.dialogue.choose(ask, &answers, 0)? {
                    0 => return Err(Interruption::Back),
                    1 => {}
                    _ => change = Change::Void,
                }
            }
            (true, false) => self.dialogue.confirm("Close the sheet as it stands?")?,
        }
        let ending = self.change(&sheet, change, false)?;
        self.say(&end::told(&ending, Place::Prompt))
    }

    /// On its own at an open sheet, `new` asks who is playing. Between sheets it repeats the last.
    fn open_new(&mut self, New { table: options }: &New) -> Result<()> {
        let table = SheetRequest {
            cut_in: true,
            ..options.read(self.app.tonight())?
        };
        let asks_who = self.dialogue.can_ask() && self.open_sheet().is_some() && !options.force;
        self.start_new(table, options.people(), asks_who, options.force)
    }

    fn owe(&mut self, owe: &Owe) -> Result<()> {
        let mut owe = owe.clone();
        if let (Some(from), Some(to), true) = (&owe.from, &owe.to, self.dialogue.can_ask()) {
            let names = [Name::new(from)?, Name::new(to)?];
            let known = self.identified(&names)?;
            [owe.from, owe.to] = names.map(|name| Some(name.or_as_in(&known).to_string()));
        }
        Ok(owe.run(self.app, self.output)?)
    }

    fn pay(&mut self, pay: &Pay) -> Result<()> {
        let tonight = self.app.tonight();
        let request = pay.request(tonight)?;
        let paid = self.with_consent(|app, consent| {
            app.pay(&app::Pay {
                consent: consent || request.consent,
                ..request.clone()
            })
        })?;
        self.say(&view::money::ledger::recorded(&paid, tonight))
    }

    /// `hesitant` is for a word like "oops", and has the undo confirmed first.
    fn undo(
        &mut self,
        hesitant: bool,
        mut agreed: bool,
        last_seen: Option<&LogPosition>,
    ) -> Result<()> {
        if self.dialogue.can_ask()
            && let Some(last) = self.app.next_to_undo()?
        {
            let earlier = last
                .evening()
                .filter(|evening| *evening < self.app.tonight());
            if hesitant || earlier.is_some() {
                let when = earlier.map(|evening| format!(", of {}", date::spoken(evening)));
                let place = if last.from_phone { ", on a phone" } else { "" };
                let touched = self.app.last_touched()?;
                let what = view::sheet::revision::in_names(&last.summary, touched.as_ref());
                self.say(&Page::new().line(format!(
                    "The last thing done{}{place}: {what}.",
                    when.unwrap_or_default()
                )))?;
                self.dialogue.confirm("Undo it?")?;
                agreed = true;
            }
        }
        self.retrace(Direction::Undo, agreed, last_seen)
    }

    fn retrace(
        &mut self,
        direction: Direction,
        agreed: bool,
        last_seen: Option<&LogPosition>,
    ) -> Result<()> {
        let undone = self.with_consent(|app, consent| {
            app.retrace(Retrace {
                direction,
                last_seen,
                consent: consent || agreed,
            })
        })?;
        self.say(&view::upkeep::undone(&undone))
    }
}
