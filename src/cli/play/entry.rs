//! Taking an entry: whole from a regular, or a question at a time from a newcomer.

use super::Sitting;
use super::talk::{Asked, Stop};
use crate::cli::commands::amend::Amend;
use crate::cli::commands::edit::Edit;
use crate::games::drive::Half;
use crate::games::{Change, Game, Sheet, Status};
use crate::refusal::Code;
use crate::scorebook::Which;
use crate::view::{self, Page};

impl Sitting<'_> {
    pub(super) fn enter(&mut self, line: &str) -> Asked<()> {
        match self.sheet.clone() {
            Some(sheet) if sheet.is_late_claim(line) => self.record(&sheet, line),
            Some(sheet) if sheet.status == Status::Open => {
                let Some(totals) = card_totals(&sheet, line) else { return self.record(&sheet, line) };
                // Both halves of a card are stored, or neither.
                totals.iter().try_fold(sheet, |sheet, line| {
                    sheet.changed(&Change::Record(line.clone()), true).map(|revision| revision.after)
                })?;
                for line in totals {
                    let sheet = self.sheet.clone().ok_or(Stop::Back)?;
                    self.record(&sheet, &line)?;
                }
                Ok(())
            }
            _ => {
                if self.go_on(line)? {
                    self.enter(line)
                } else {
                    Ok(())
                }
            }
        }
    }

    fn record(&mut self, sheet: &Sheet, typed: &str) -> Asked<()> {
        // A late claim is a correction of the last entry, and stays one when its gaps are filled.
        let late = sheet.is_late_claim(typed) && sheet.game.entry_count() > 0;
        let change =
            |line: String| if late { Change::Replace(sheet.game.entry_count(), line) } else { Change::Record(line) };
        let (line, guided) = self.complete(sheet, typed, change)?;
        // The questions may have taken a while.
        self.catch_up(&line, false)?;
        if self.sheet.as_ref() != Some(sheet) {
            return self.enter(if late { typed } else { &line });
        }
        // In a pipe there is nobody to ask, and a late claim says plainly what is wanted.
        let force = !self.talk.can_ask();
        let revision =
            self.with_consent(|context| context.change(Which::Number(sheet.number), &change(line.clone()), force))?;
        let after = &revision.after;
        self.say(&view::revision::recorded(&revision))?;
        if guided && !late && self.talk.teaches() {
            self.say(&Page::new().quiet(format!(
                "  Quicker, next time: {}",
                view::games::of(after).short_form(after, after.game.entry_count() - 1)
            )))?;
        }
        match after.status {
            Status::Open => {}
            _ if late => self.say(&view::sheet::standing(after))?,
            _ => {
                self.blank_line()?;
                self.say(&view::sheet::concluded(after))?;
            }
        }
        self.take(Some(revision.after));
        Ok(())
    }

    /// Asks about a line's gaps until it is whole. Also tells whether it was led there from a part.
    fn complete(&mut self, sheet: &Sheet, typed: &str, change: impl Fn(String) -> Change) -> Asked<(String, bool)> {
        let (mut line, mut guided) = (typed.to_owned(), false);
        loop {
            match sheet.changed(&change(line.clone()), true) {
                Ok(revision) => {
                    let question = revision.slot.filter(|_| guided).and_then(|slot| sheet.follow_up(&line, slot));
                    let Some(question) = question else { return Ok((line, guided)) };
                    match self.talk.answer(&question)? {
                        0 => return Ok((line, guided)),
                        chosen => line.clone_from(&question.answers[chosen].line),
                    }
                }
                Err(refusal) => {
                    let Some(question) =
                        refusal.question().filter(|question| self.talk.can_ask() && !question.answers.is_empty())
                    else {
                        return Err(refusal.into());
                    };
                    // What follows from the answers so far need not be asked.
                    // What follows from a typed line may be a slip.
                    let chosen = if guided && question.answers.len() == 1 { 0 } else { self.talk.answer(question)? };
                    line.clone_from(&question.answers[chosen].line);
                    guided |= refusal.code == Code::Incomplete;
                }
            }
        }
    }

    /// A round with no result yet may be on the tables already, and then must not be drawn again.
    pub(super) fn ask_if_dealt(&mut self, amend: &mut Amend) -> Asked<()> {
        let moving = amend.join.len() + amend.leave.len() > 0 && amend.after_round.is_none() && amend.sheet.is_none();
        let Some(Sheet { game: Game::Drive(drive), players, .. }) =
            self.sheet.as_ref().filter(|_| moving && self.talk.can_ask())
        else {
            return Ok(());
        };
        let next = drive.rounds_begun() + 1;
        if drive.results(players).current_round() == Some(next)
            && self.talk.yes_or_no(&format!("Has round {next} been dealt already?"), false)?
        {
            amend.after_round = Some(next);
        }
        Ok(())
    }

    /// Offers the old line to change, if none was given, and asks about any gaps.
    pub(super) fn fill_in(&mut self, edit: &mut Edit) -> Asked<()> {
        if edit.remove || !self.talk.can_ask() {
            return Ok(());
        }
        let which = self.context.which(edit.sheet, Which::Shown);
        let sheet = self.context.book()?.sheet(which)?;
        sheet.slot(&edit.change(String::new()))?;
        let mut line = edit.entry.join(" ");
        if line.is_empty() && !edit.insert {
            let old = sheet.entry_text(edit.number - 1);
            self.say(&Page::new().lines(
                view::games::of(&sheet).explanations(&sheet).get(edit.number - 1).map(|now| format!("  {now}")),
            ))?;
            line = self.talk.revise(&format!("Entry {}:", edit.number), &old)?;
            if line == old {
                return Err(Stop::Back);
            }
        }
        edit.entry = vec![self.complete(&sheet, &line, |line| edit.change(line))?.0];
        Ok(())
    }
}

/// Walking down a drive's list of players, a bare total is the next one awaited, and two are both halves of that card.
fn card_totals(sheet: &Sheet, line: &str) -> Option<Vec<String>> {
    let Game::Drive(drive) = &sheet.game else { return None };
    let (player, half) = drive.results(&sheet.players).next_card()?;
    let totals: Vec<u32> = line.split_whitespace().map(|total| total.parse().ok()).collect::<Option<_>>()?;
    let halves = Half::BOTH.into_iter().skip_while(|each| *each != half);
    let lines: Vec<String> = halves
        .zip(&totals)
        .map(|(half, total)| format!("{} half {} {total}", sheet.players[player].typed(), half.number()))
        .collect();
    (!lines.is_empty() && lines.len() == totals.len()).then_some(lines)
}
