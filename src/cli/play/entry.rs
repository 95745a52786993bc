//! Recording an entry, typed whole or given a question at a time.

use super::conversation::Conversation;
use super::input::answers::are_counts;
use super::input::dialogue::Answered;
use super::input::list::List;
use super::prompt::IF_NO_DEAL;
use super::stop::{Interruption, Result};
use crate::app::{ChangeSheet, Error, Guide, IfLeftOpen};
use crate::games::{Change, Partners, Revision, Sheet, Status};
use crate::table::{BySide, Side};
use crate::view::{self, Page};
use crate::words::excerpt;

impl Conversation<'_> {
    pub fn enter(&mut self, line: &str) -> Result<()> {
        self.before_entry()?;
        if let Some((sheet, change)) = self.card_to_correct(line) {
            return self.correct_card(&sheet, change);
        }
        let takes_it = |sheet: &Sheet| sheet.status == Status::Open || sheet.is_late_claim(line);
        if let Some(sheet) = self.sheet.clone().filter(takes_it) {
            return self.record(&sheet, line);
        }
        if self.go_on(line)? {
            self.enter(line)?;
        }
        Ok(())
    }

    /// The correction that a line must mean if it gives a paper card which is in already, or which
    /// comes after the drive has closed.
    fn card_to_correct(&self, line: &str) -> Option<(Sheet, Change)> {
        let sheet = self.sheet.as_ref().filter(|_| self.dialogue.can_ask())?;
        Some((sheet.clone(), sheet.card_correction(line)?))
    }

    fn correct_card(&mut self, sheet: &Sheet, change: Change) -> Result<()> {
        let change = self.confirm_if_doubtful(sheet, change)?;
        let (revision, ask) = (
            sheet.changed(&change, true)?,
            match change {
                Change::Replace(..) => "That card is in already. Correct it?",
                _ => "The drive is closed. Add the card?",
            },
        );
        self.say(&view::sheet::consent::in_words(&revision).indented())?;
        self.dialogue.confirm(ask)?;
        let after = self.change(sheet, change, true)?.after;
        if !after.is_open() {
            self.say_apart(&view::sheet::standing(&after))?;
        }
        self.take(Some(after));
        Ok(())
    }

    fn record(&mut self, sheet: &Sheet, typed: &str) -> Result<()> {
        let typed = &self.with_sides(sheet, typed)?;
        let guide = self.lead(Guide::for_line(sheet, typed))?;
        if guide.is_retyped() {
            self.say(&Page::new().line(format!(
                "  That is written in place of `{}`.",
                excerpt(typed)
            )))?;
        }
        let is_late_claim = matches!(guide.change(), Change::Replace(..));
        let (mut change, mut next_line) = (guide.change().clone(), None);
        if let Some((line, may_be_same)) = guide.next_line() {
            let answers = ["The same deal, said again", "The next deal"];
            if may_be_same && self.dialogue.choose("Which deal is that?", &answers, 0)? == 0 {
                change.set_line(line);
            } else {
                next_line = Some(line);
            }
        }
        let change = self.confirm_if_doubtful(sheet, change)?;
        let mut request = ChangeSheet::looking_at(sheet, change);
        if self
            .file_run
            .as_ref()
            .is_some_and(|run| run.goes_on_with(sheet))
        {
            request.if_left_open = IfLeftOpen::KeepDate;
        }
        // In a pipe there is nobody to ask, and a late claim says plainly what is wanted.
        request.consent = !self.dialogue.can_ask();
        let entered = self.send_change(request.clone(), |app, request| app.enter(request));
        let revisions = match entered {
            // The questions may have taken a while.
            Err(Interruption::Failed(Error::Stale(changed))) => {
                let whole = request.change.line().unwrap_or(typed);
                self.go_ahead_despite_change(changed, whole)?;
                return self.enter(if is_late_claim { typed } else { whole });
            }
            entered => entered?,
        };
        for revision in revisions {
            self.say(&view::sheet::revision::recorded(&revision))?;
            self.explain(view::games::of(&revision.after).words_to_explain())?;
            if guide.was_led() && !is_late_claim {
                self.teach(&revision.after)?;
            }
            self.tell_if_closed(&revision, is_late_claim)?;
            self.evening = Some(revision.after.date);
            self.take(Some(revision.after));
        }
        next_line.map_or(Ok(()), |line| self.enter(line))
    }

    /// Asks about a line's gaps until it is whole. With nobody to ask, `guide` is returned as it
    /// is.
    pub fn lead<'s>(&mut self, mut guide: Guide<'s>) -> Result<Guide<'s>> {
        if !self.dialogue.can_ask() {
            return Ok(guide);
        }
        if let Err(Error::Refused(refusal)) = guide.question()
            && let Some(understood) = refusal.understood()
        {
            guide = self.offer(guide.going_on_from(understood), &refusal.message)?;
        }
        // The guide as it was at each question so far, for going back.
        let mut earlier = Vec::new();
        while let Some(question) = guide.question()? {
            let answers = question.answers.iter();
            let mut labels = Vec::from_iter(answers.map(|answer| answer.label.clone()));
            // What is left of a remark must not become a deal by Enter alone.
            let may_drop = earlier.is_empty() && guide.is_remainder() && !are_counts(&labels);
            labels.extend(may_drop.then(|| "Leave it out".into()));
            let usual = if may_drop { labels.len() - 1 } else { 0 };
            let game = view::games::of(guide.sheet());
            self.explain(question.setting.and_then(|key| game.setting_explained(key)))?;
            let we = self.we_at(guide.sheet());
            let reply =
                self.dialogue
                    .choose_from(&question.ask, List::of(&labels, usual), |typed| {
                        let typed =
                            we.map_or(typed.into(), |we| guide.sheet().with_we_as(typed, we));
                        match guide.with_rest(&typed) {
                            Err(Error::Refused(refusal))
                                if !refusal.words_not_understood().is_empty() =>
                            {
                                None
                            }
                            rest => rest.transpose(),
                        }
                    });
            let asked = guide.clone();
            match reply {
                Ok(Answered::Listed(chosen)) if chosen == question.answers.len() => {
                    return Err(Interruption::Back);
                }
                Ok(Answered::Listed(chosen)) => {
                    guide.answer_in_words(chosen, &self.dialogue.last_answer)
                }
                Ok(Answered::Other(filled)) => guide = filled,
                Err(Interruption::Back) => {
                    guide = earlier.pop().ok_or(Interruption::Back)?;
                    continue;
                }
                Err(stop) => return Err(stop),
            }
            earlier.push(asked);
        }
        // The words that were dropped may have said whom the rest is about, which no question asks.
        if guide.is_remainder()
            && !(earlier.is_empty() || guide.is_retyped())
            && let Ok(revision) = guide.sheet().changed(guide.change(), true)
        {
            return self.confirm_meaning(guide, &revision);
        }
        Ok(guide)
    }

    /// Shows what was understood of a line, and `why` the rest was not. If the part understood is a
    /// whole entry, asks whether to record it; Enter drops it.
    fn offer<'s>(&mut self, guide: Guide<'s>, why: &str) -> Result<Guide<'s>> {
        let (sheet, page) = (guide.sheet(), Page::new().line(format!("✗ {why}")));
        self.drop_pasted()?;
        let Ok(revision) = sheet.changed(guide.change(), true) else {
            let so_far = guide.change().line().unwrap_or_default();
            let page = page.line(format!("  That leaves `{so_far}`."));
            self.say(&page.quiet(format!("  {IF_NO_DEAL}")))?;
            return Ok(guide);
        };
        self.say(&page)?;
        self.confirm_meaning(guide, &revision)
    }

    /// Shows the entry made from a line that was not all understood, and asks whether it is right.
    fn confirm_meaning<'s>(&mut self, guide: Guide<'s>, revision: &Revision) -> Result<Guide<'s>> {
        let meaning = view::sheet::revision::in_words(revision).indented();
        self.say(&Page::new().line("  That would be:").then(meaning))?;
        let answers = List::of(&["No, leave it out", "Yes, write it down"], 0);
        let retyped = |typed: &str| guide.retyped(typed).map(Ok);
        match self
            .dialogue
            .choose_from("Is that what you mean?", answers, retyped)?
        {
            Answered::Listed(0) => Err(Interruption::Back),
            Answered::Listed(_) => Ok(guide),
            Answered::Other(retyped) => Ok(retyped),
        }
    }

    /// Confirms an entry that is legal but probably a mistake. Enter drops it.
    pub fn confirm_if_doubtful(&mut self, sheet: &Sheet, mut change: Change) -> Result<Change> {
        if !self.dialogue.can_ask() {
            return Ok(change);
        }
        let Some(doubt) = sheet.doubt(&change) else {
            return Ok(change);
        };
        self.say(&Page::new().line(format!("  {}", doubt.why)))?;
        let mut answers = vec![
            "No, leave it out".to_owned(),
            format!("Yes: {}", doubt.agreeing),
        ];
        answers.extend(doubt.instead.iter().map(|(label, _)| label.clone()));
        match (
            self.dialogue.choose("Write it down?", &answers, 0)?,
            &doubt.instead,
        ) {
            (0, _) => return Err(Interruption::Back),
            (2, Some((_, line))) => change.set_line(line),
            _ => {}
        }
        Ok(change)
    }

    /// The line with sides in place of "we" and "they", which are asked about once for a seating.
    pub fn with_sides(&mut self, sheet: &Sheet, line: &str) -> Result<String> {
        let has_sides = sheet.description().partners == Partners::Fixed;
        if !(has_sides && self.dialogue.can_ask() && sheet.says_we_or_they(line)) {
            return Ok(line.into());
        }
        let we = match self.we_at(sheet) {
            Some(we) => we,
            None => {
                let sides = BySide::partnerships(&sheet.players);
                let labels = Side::BOTH.map(|side| &sides[side]);
                // Ask with the word that was typed, or the answer would be the wrong way round.
                if Sheet::says_only_they(line) {
                    Side::BOTH[self.dialogue.choose("Who are “they”?", &labels, 0)?].other()
                } else {
                    Side::BOTH[self.dialogue.choose("Who are “we”?", &labels, 0)?]
                }
            }
        };
        self.we = Some((sheet.players.clone(), we));
        Ok(sheet.with_we_as(line, we))
    }

    fn we_at(&self, sheet: &Sheet) -> Option<Side> {
        let (seating, we) = self.we.as_ref()?;
        (*seating == sheet.players).then_some(*we)
    }

    /// Shows how the entry just made could have been typed, the first few times.
    fn teach(&mut self, sheet: &Sheet) -> Result<()> {
        if !self.dialogue.teaches() {
            return Ok(());
        }
        let short = view::games::of(sheet).short_form(sheet, sheet.game.entry_count() - 1);
        self.say(&Page::new().quiet(format!("  Quicker, next time: {short}")))
    }

    /// Explains the game's own words to a person, each where it first appears.
    fn explain(&mut self, explanations: impl IntoIterator<Item = String>) -> Result<()> {
        for explanation in explanations {
            if self.dialogue.can_ask() && self.explained.insert(explanation.clone()) {
                self.say(&Page::new().quiet(format!("  {explanation}")))?;
            }
        }
        Ok(())
    }

    fn tell_if_closed(&self, Revision { after, .. }: &Revision, is_late_claim: bool) -> Result<()> {
        if after.status == Status::Open {
            Ok(())
        } else if is_late_claim {
            self.say(&view::sheet::standing(after))
        } else {
            self.say_apart(&view::sheet::concluded(after))
        }
    }
}
