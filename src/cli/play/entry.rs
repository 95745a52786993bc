//! Taking an entry: whole from a regular, or a question at a time from a newcomer.

use super::dialogue::Reply;
use super::list::List;
use super::sitting::Sitting;
use super::stop::{Result, Stop};
use crate::app::{ChangeSheet, Error, Guide};
use crate::games::{Change, Partners, Revision, Sheet, Status};
use crate::table::{BySide, Side};
use crate::view::{self, Page};

impl Sitting<'_> {
    pub fn enter(&mut self, line: &str) -> Result<()> {
        let takes_it = |sheet: &Sheet| sheet.status == Status::Open || sheet.is_late_claim(line);
        if let Some(sheet) = self.sheet.clone().filter(takes_it) {
            return self.record(&sheet, line);
        }
        if self.go_on(line)? {
            self.enter(line)?;
        }
        Ok(())
    }

    fn record(&mut self, sheet: &Sheet, typed: &str) -> Result<()> {
        let typed = &self.with_sides(sheet, typed)?;
        let guide = self.lead(Guide::for_line(sheet, typed))?;
        let is_late_claim = matches!(guide.change(), Change::Replace(..));
        let change = self.without_doubt(sheet, guide.change().clone())?;
        let request = ChangeSheet::looking_at(sheet, change);
        // In a pipe there is nobody to ask, and a late claim says plainly what is wanted.
        let unasked = !self.dialogue.can_ask();
        let entered = self.with_consent(|app, consent| {
            app.enter(&ChangeSheet {
                consent: consent || unasked,
                ..request.clone()
            })
        });
        let revisions = match entered {
            // The questions may have taken a while.
            Err(Stop::Failed(Error::Stale(changed))) => {
                let whole = request.change.line().unwrap_or(typed);
                self.go_ahead_despite_change(changed, whole)?;
                return self.enter(if is_late_claim { typed } else { whole });
            }
            entered => entered?,
        };
        for revision in revisions {
            self.say(&view::revision::recorded(&revision))?;
            self.explain(view::games::of(&revision.after).words_to_explain())?;
            if guide.was_led() && !is_late_claim {
                self.teach(&revision.after)?;
            }
            self.tell_if_closed(&revision, is_late_claim)?;
            self.take(Some(revision.after));
        }
        Ok(())
    }

    /// Asks about a line's gaps until it is whole. With nobody to ask, it is left to be refused.
    pub fn lead<'s>(&mut self, mut guide: Guide<'s>) -> Result<Guide<'s>> {
        if !self.dialogue.can_ask() {
            return Ok(guide);
        }
        // The guide as it was at each question so far, for going back.
        let mut earlier = Vec::new();
        while let Some(question) = guide.question()? {
            let labels: Vec<&str> = question
                .answers
                .iter()
                .map(|answer| &*answer.label)
                .collect();
            let game = view::games::of(guide.sheet());
            self.explain(question.setting.and_then(|key| game.setting_explained(key)))?;
            let we = self.we_at(guide.sheet());
            let reply = self
                .dialogue
                .choose_from(&question.ask, List::of(&labels, 0), |typed| {
                    let typed = we.map_or(typed.into(), |we| guide.sheet().with_we_as(typed, we));
                    match guide.with_rest(&typed) {
                        Err(Error::Refused(refusal)) if refusal.is_about_a_word() => None,
                        rest => rest.transpose(),
                    }
                });
            let asked = guide.clone();
            match reply {
                Ok(Reply::Listed(chosen)) => guide.answer(chosen),
                Ok(Reply::Other(filled)) => guide = filled,
                Err(Stop::Back) => {
                    guide = earlier.pop().ok_or(Stop::Back)?;
                    continue;
                }
                Err(stop) => return Err(stop),
            }
            earlier.push(asked);
        }
        Ok(guide)
    }

    /// Asks a person about an entry that is more likely a slip. Enter drops it.
    pub fn without_doubt(&mut self, sheet: &Sheet, mut change: Change) -> Result<Change> {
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
            (0, _) => return Err(Stop::Back),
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
                // The question is in the word that was used, or the answer would be the wrong way
                // round.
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
