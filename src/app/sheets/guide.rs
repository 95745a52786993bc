//! Leading someone from part of an entry to the whole of it, a question at a time.

use crate::app::{Error, Result};
use crate::games::{Change, Sheet};
use crate::refusal::{Code, Question};
use crate::table::fold;

/// Call `question` and `answer` in turn, until there is nothing to ask. Nothing is stored.
#[derive(Clone)]
pub struct Guide<'a> {
    sheet: &'a Sheet,
    change: Change,
    /// Whether the line began with a part missing, as a newcomer's does.
    led: bool,
    asked: Option<Asking>,
    finished: bool,
    /// Whether the line had words that were not understood, so that it may well be typed again.
    is_remainder: bool,
    /// Whether a whole entry was typed at a question, in place of the line that raised it.
    is_retyped: bool,
    /// The next entry, if one was typed at the last question about this one.
    next_line: Option<String>,
}

#[derive(Clone)]
struct Asking {
    question: Question,
    reason: Reason,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    PartMissing,
    TwoReadings,
    /// The line is whole, and the first answer leaves it so.
    FollowUp,
}

impl<'a> Guide<'a> {
    pub fn new(sheet: &'a Sheet, change: Change) -> Self {
        Self {
            sheet,
            change,
            led: false,
            asked: None,
            finished: false,
            is_remainder: false,
            is_retyped: false,
            next_line: None,
        }
    }

    /// A guide for a line typed at the table. A late claim is a correction of the last entry, and
    /// stays one when its gaps are filled.
    pub fn for_line(sheet: &'a Sheet, line: &str) -> Self {
        let change = match sheet.game.entry_count() {
            last @ 1.. if sheet.is_late_claim(line) => Change::Replace(last, line.into()),
            _ => Change::Record(line.into()),
        };
        Self::new(sheet, change)
    }

    pub fn question(&mut self) -> Result<Option<Question>> {
        while let Some(asking) = self.next_to_ask()? {
            let question = asking.question.clone();
            let has_one_answer = asking.reason != Reason::FollowUp && question.answers.len() == 1;
            self.asked = Some(asking);
            // What follows from the answers so far need not be asked. What follows from a typed
            // line may be a slip.
            if !(self.led && has_one_answer) {
                return Ok(Some(question));
            }
            self.answer(0);
        }
        Ok(None)
    }

    fn next_to_ask(&self) -> Result<Option<Asking>> {
        let spelt_out = self.sheet.spelt_out(&self.change);
        let (false, [change]) = (self.finished, &spelt_out[..]) else {
            return Ok(None);
        };
        match self.sheet.changed(change, true).map_err(Error::from) {
            Ok(revision) => {
                let (true, Some(line), Some(entry_position)) =
                    (self.led, change.line(), revision.entry_position)
                else {
                    return Ok(None);
                };
                Ok(self
                    .sheet
                    .follow_up(line, entry_position)
                    .map(|question| Asking {
                        question,
                        reason: Reason::FollowUp,
                    }))
            }
            Err(Error::Gap { question, refusal }) => {
                let reason = if refusal.code == Code::Incomplete {
                    Reason::PartMissing
                } else {
                    Reason::TwoReadings
                };
                Ok(Some(Asking {
                    question: *question,
                    reason,
                }))
            }
            Err(error) => Err(error),
        }
    }

    /// Takes one of the last question's answers, by its index.
    pub fn answer(&mut self, chosen: usize) {
        let Some(Asking { question, reason }) = self.asked.take() else {
            return;
        };
        self.led |= reason == Reason::PartMissing;
        self.finished = reason == Reason::FollowUp && chosen == 0;
        if let Some(answer) = question.answers.get(chosen).filter(|_| !self.finished) {
            self.change.set_line(&answer.line);
        }
    }

    /// Like `answer`, for an answer that was chosen by typing. An answer names only a side, so if
    /// `text` names the player who revoked, that name is kept.
    pub fn answer_in_words(&mut self, chosen: usize, text: &str) {
        let in_words = self.with_rest(text).ok().flatten();
        self.answer(chosen);
        let revokers = |guide: &Self| guide.sheet.revokers(&guide.change);
        let sides = |guide: &Self| Vec::from_iter(revokers(guide).into_iter().map(|one| one.side));
        if let Some(in_words) = in_words
            && revokers(&in_words) != revokers(self)
            && sides(&in_words) == sides(self)
        {
            *self = in_words;
        }
    }

    /// The guide once `text` has been put in the last question's gap, as the rest of the entry.
    /// `None` if the same question would still have to be asked.
    pub fn with_rest(&self, text: &str) -> Result<Option<Self>> {
        let Some(Asking { question, reason }) = &self.asked else {
            return Ok(None);
        };
        let mut next = self.clone();
        if *reason == Reason::FollowUp && self.is_next_entry(text) {
            (next.finished, next.next_line) = (true, Some(text.into()));
            return Ok(Some(next));
        }
        if let Some(retyped) = self.retyped(text).filter(|_| !self.led) {
            return Ok(Some(retyped));
        }
        next.led |= *reason == Reason::PartMissing;
        next.change.set_line(&filled(question, text));
        let is_stuck = next
            .next_to_ask()?
            .is_some_and(|asking| asking.question.ask == question.ask);
        let adds_to_whole = *reason == Reason::FollowUp && next.entry_made() != self.entry_made();
        Ok((!is_stuck || adds_to_whole).then_some(next))
    }

    /// Whether `text` is a deal of its own, as it is when a table has left the last question
    /// unanswered and played on.
    fn is_next_entry(&self, text: &str) -> bool {
        let Some(after) = self
            .sheet_made()
            .filter(|_| matches!(self.change, Change::Record(_)))
        else {
            return false;
        };
        let sheet = if after.is_open() { &after } else { self.sheet };
        let change = &sheet.spelt_out(&Change::Record(text.into()))[0];
        let is_entry = match sheet.changed(change, true) {
            Ok(_) => true,
            Err(gap) => gap.code == Code::Ambiguous && !sheet.revokers(change).is_empty(),
        };
        is_entry && !sheet.is_late_claim(text)
    }

    /// The entry that was typed at the last question, and whether it may be this one over again.
    pub fn next_line(&self) -> Option<(&str, bool)> {
        let line = self.next_line.as_deref()?;
        let again = Self::new(self.sheet, Change::Record(line.into())).entry_made();
        let is_same =
            |(this, again): (String, String)| format!("{again} ").starts_with(&(this + " "));
        Some((line, self.entry_made().zip(again).is_some_and(is_same)))
    }

    fn sheet_made(&self) -> Option<Sheet> {
        let change = self.sheet.spelt_out(&self.change).pop()?;
        Some(self.sheet.changed(&change, true).ok()?.after)
    }

    /// The guide for what was understood of a line that is refused for its other words.
    pub fn going_on_from(&self, understood: &str) -> Self {
        let mut change = self.change.clone();
        change.set_line(understood);
        let guide = match change {
            Change::Record(line) => Self::for_line(self.sheet, &line),
            change => Self::new(self.sheet, change),
        };
        Self {
            is_remainder: true,
            ..guide
        }
    }

    /// The guide for `text`, if that is a whole entry in place of a line that was not understood.
    pub fn retyped(&self, text: &str) -> Option<Self> {
        let retyped = Self {
            is_retyped: true,
            ..self.going_on_from(text)
        };
        let is_new = matches!(retyped.change, Change::Record(_));
        (self.is_remainder && is_new && retyped.sheet_made().is_some()).then_some(retyped)
    }

    fn entry_made(&self) -> Option<String> {
        let revision = self.sheet.changed(&self.change, true).ok()?;
        Some(revision.after.entry_text(revision.entry_position?.index()))
    }

    pub fn sheet(&self) -> &'a Sheet {
        self.sheet
    }

    pub fn change(&self) -> &Change {
        &self.change
    }

    pub fn is_retyped(&self) -> bool {
        self.is_retyped
    }

    pub fn is_remainder(&self) -> bool {
        self.is_remainder
    }

    pub fn was_led(&self) -> bool {
        self.led
    }
}

/// A line with `text` where the answers differ.
fn filled(question: &Question, text: &str) -> String {
    let lines: Vec<Vec<&str>> = question
        .answers
        .iter()
        .map(|answer| answer.line.split(' ').collect())
        .collect();
    let Some(first) = lines.first() else {
        return text.into();
    };
    let all_start = |length: &usize| lines.iter().all(|line| line.starts_with(&first[..*length]));
    let before = (0..=first.len()).rfind(all_start).unwrap_or(0);
    let all_end = |from: &usize| {
        lines
            .iter()
            .all(|line| line[before..].ends_with(&first[*from..]))
    };
    let after = (before..first.len()).find(all_end).unwrap_or(first.len());
    // "ann 2" is a fair answer to "Ann bids?".
    let is_said_again = |word: &&str| {
        word.starts_with(char::is_alphabetic) && fold(text).starts_with(&format!("{word} "))
    };
    let kept = before - usize::from(first[..before].last().is_some_and(is_said_again));
    [&first[..kept], &[text], &first[after..]]
        .concat()
        .join(" ")
}
