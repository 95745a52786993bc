//! Solo's entries: `ann solo 6`, `ann prop cal 9`, `bob misere made`, `pass`, `misdeal`.

use super::phrases::{Count, Draft, GRAMMAR, PhraseKind, Statement, statement};
use super::{Call, Company, Entry, Hand, Play};
use crate::games::reading::{Line, MOST_REVOKES, Typed};
use crate::refusal::{Answer, Question, Refusal, Result};
use crate::table::{Name, Tricks};
use crate::words::joined;

pub fn write(entry: &Entry, players: &[Name]) -> String {
    match entry {
        Entry::Pass => "pass".into(),
        Entry::Misdeal => "misdeal".into(),
        Entry::Hand(hand) => Draft::of(hand).written(players),
    }
}

/// A correction changes only what it names, unless it is a whole entry.
pub fn read(typed: Typed, company: Company, replaced: Option<&Entry>) -> Result<Entry> {
    let playing = Vec::from_iter(company.playing().map(|seat| typed.players[seat].typed()));
    let (caller, partner) = (&playing[0], &playing[2]);
    let line = &Line::new(
        typed,
        format!("{caller} solo 6` or `{caller} prop {partner} 9"),
    )?;
    let draft = match GRAMMAR.read(line, |phrases| statement(phrases, line))? {
        Statement::Pass => return Ok(Entry::Pass),
        Statement::Misdeal => return Ok(Entry::Misdeal),
        Statement::Hand(draft) => draft,
    };
    let draft = match replaced {
        Some(Entry::Hand(old)) => draft.correcting(old),
        Some(other) if is_late_claim(typed) => {
            let other = write(other, typed.players);
            return Err(line.refuse(format!(
                "Nothing can be added to `{other}`, because no deal was played."
            )));
        }
        _ => draft,
    };
    Finishing {
        draft,
        line,
        company,
    }
    .hand()
    .map(Entry::Hand)
}

pub fn is_late_claim(typed: Typed) -> bool {
    let phrases = Line::new(typed, "").map(|line| GRAMMAR.phrases(&line));
    phrases.is_ok_and(|phrases| {
        !phrases.is_empty()
            && phrases
                .iter()
                .all(|phrase| phrase.kind == PhraseKind::Revoke)
    })
}

impl Draft {
    fn of(hand: &Hand) -> Self {
        let (verdict, count) = match hand.play {
            Play::Took(tricks) => (None, Some(Count::Tricks(tricks.into()))),
            verdict => (Some(verdict), None),
        };
        Self {
            caller: Some(hand.caller),
            call: Some(hand.call),
            partner: hand.partner,
            verdict,
            count,
            revokers: hand.revokes.iter().copied().map(Some).collect(),
        }
    }

    /// The draft with its gaps filled from the `old` hand, unless it is a whole entry already.
    fn correcting(mut self, old: &Hand) -> Self {
        let has_result = self.verdict.is_some() || self.count.is_some();
        if self.caller.is_some() && self.call.is_some() && has_result {
            return self;
        }
        let (call, kept) = (*self.call.get_or_insert(old.call), Self::of(old));
        self.caller = self.caller.or(kept.caller);
        self.partner = self.partner.or(kept.partner.filter(|_| call == Call::Prop));
        if !has_result && call.counts_tricks() == old.call.counts_tricks() {
            (self.verdict, self.count) = (kept.verdict, kept.count);
        }
        self.revokers.splice(..0, kept.revokers);
        self
    }

    /// A line that reads back as this draft, gaps and all.
    fn written(&self, players: &[Name]) -> String {
        let name = |seat: usize| players[seat].typed();
        let result = match (self.count, self.verdict) {
            (Some(Count::Tricks(tricks)), None) => Some(tricks.to_string()),
            (Some(Count::Tricks(tricks)), Some(verdict)) => {
                Some(format!("{tricks} {}", word_for(verdict)))
            }
            (Some(Count::Over(by)), _) => Some(format!("over {by}")),
            (Some(Count::Under(by)), _) => Some(format!("under {by}")),
            (None, verdict) => verdict.map(|verdict| word_for(verdict).into()),
        };
        let call = self.call.map(|call| call.word().into());
        let parts = [self.caller.map(name), call, self.partner.map(name), result];
        let revokes = self.revokers.iter().map(|revoker| match revoker {
            Some(seat) => format!("revoke {}", name(*seat)),
            None => "a revoke".into(),
        });
        joined(parts.into_iter().flatten().chain(revokes), " ")
    }
}

fn word_for(verdict: Play) -> &'static str {
    if verdict == Play::Made {
        "made"
    } else {
        "lost"
    }
}

/// Makes a hand of a draft, or asks about its first gap.
struct Finishing<'a> {
    draft: Draft,
    line: &'a Line<'a>,
    company: Company,
}

impl Finishing<'_> {
    fn hand(&self) -> Result<Hand> {
        let (draft, line) = (&self.draft, self.line);
        let caller = draft.caller.ok_or_else(|| self.ask_caller())?;
        let call = draft.call.ok_or_else(|| {
            let calls = Call::ALL.map(|call| (format!("{}: {}", call.word(), call.aim()), call));
            let question = self.ask("What was the call?", calls, |draft, call| {
                draft.call = Some(call)
            });
            self.gap(question, "what the call was")
        })?;
        if call == Call::Prop && draft.partner.is_none() {
            let others = self.players().filter(|(_, seat)| *seat != caller);
            let question = self.ask("Who accepted?", others, |draft, seat| {
                draft.partner = Some(seat)
            });
            return Err(self.gap(question, "who accepted the proposal"));
        }
        if draft.partner == Some(caller) {
            return Err(line.refuse("A proposal is accepted by another player."));
        }
        let play = self.play(call)?;
        if let Some(at) = draft.revokers.iter().position(Option::is_none) {
            let fill = |draft: &mut Draft, seat| draft.revokers[at] = Some(seat);
            return Err(self.gap(
                self.ask("Who revoked?", self.players(), fill),
                "who revoked",
            ));
        }
        let hand = Hand {
            caller,
            call,
            partner: draft.partner,
            play,
            revokes: draft.revokers.iter().flatten().copied().collect(),
        };
        if !hand.blames_one_defender() {
            return Err(line
                .refuse("A defender who revokes pays for all, so the table must name just one."));
        }
        if hand.revokes.len() > MOST_REVOKES {
            return Err(line.refuse(format!("A deal can have up to {MOST_REVOKES} revokes.")));
        }
        Ok(hand)
    }

    fn play(&self, call: Call) -> Result<Play> {
        let needs = call.needs();
        let verdict_on = |tricks: Tricks| {
            let is_made = tricks.get() == needs || (call.counts_tricks() && tricks.get() > needs);
            if is_made { Play::Made } else { Play::Lost }
        };
        let fits = |tricks: &Tricks| {
            self.draft
                .verdict
                .is_none_or(|said| said == verdict_on(*tricks))
        };
        let tricks = match (self.draft.count, self.draft.verdict) {
            (Some(Count::Tricks(count)), _) => {
                Tricks::try_from(count).map_err(|why| self.line.refuse(why.message))?
            }
            (Some(margin), _) => margin.tricks(call).ok_or_else(|| {
                let (call, over) = (call.word(), 13 - needs);
                self.line.refuse(format!(
                    "A call of {call} needs {needs}, so it can be up to {over} over or {needs} under."
                ))
            })?,
            (None, _) if call.counts_tricks() => return Err(self.ask_tricks(call, Tricks::each().filter(fits))),
            (None, Some(verdict)) => return Ok(verdict),
            (None, None) => {
                let verdicts = [("Made", Play::Made), ("Lost", Play::Lost)];
                let question = self.ask("Made or lost?", verdicts, |draft, verdict| draft.verdict = Some(verdict));
                return Err(self.gap(question, "whether it was `made` or `lost`"));
            }
        };
        if !fits(&tricks) {
            let (call, verdict) = (call.word(), word_for(verdict_on(tricks)));
            return Err(self
                .line
                .refuse(format!("With {tricks}, a call of {call} is {verdict}.")));
        }
        Ok(if call.counts_tricks() {
            Play::Took(tricks)
        } else {
            verdict_on(tricks)
        })
    }

    fn ask_caller(&self) -> Refusal {
        let mut question = self.ask("Who called?", self.players(), |draft, seat| {
            draft.caller = Some(seat)
        });
        if self.draft == Draft::default() {
            let nobody = [("Nobody: all passed", "pass"), ("Misdeal", "misdeal")];
            question.answers.extend(nobody.map(|(label, line)| Answer {
                label: label.into(),
                line: line.into(),
            }));
        }
        self.gap(question, "who called")
    }

    fn ask_tricks(&self, call: Call, possible: impl Iterator<Item = Tricks>) -> Refusal {
        let between = if call == Call::Prop {
            " between them"
        } else {
            ""
        };
        let question = self.ask(
            &format!("How many tricks{between}?"),
            possible.map(|tricks| (tricks, tricks)),
            |draft, tricks| {
                (draft.verdict, draft.count) = (None, Some(Count::Tricks(tricks.into())))
            },
        );
        let Some(verdict) = self.draft.verdict else {
            return self.gap(question, "how many tricks were taken");
        };
        let (call, verdict) = (call.word(), word_for(verdict));
        let example = question.answers[1].line.clone();
        let cause = format!("A call of {call} is paid by the trick, so `{verdict}` is not enough.");
        question.gap(cause, &example)
    }

    fn players(&self) -> impl Iterator<Item = (&Name, usize)> {
        let players = self.line.players();
        self.company
            .playing()
            .map(move |seat| (&players[seat], seat))
    }

    /// Each answer is a label, and what `fill` puts in the gap.
    fn ask<Label: ToString, Value>(
        &self,
        ask: &str,
        answers: impl IntoIterator<Item = (Label, Value)>,
        fill: impl Fn(&mut Draft, Value),
    ) -> Question {
        let answer = |(label, value)| {
            let mut draft = self.draft.clone();
            fill(&mut draft, value);
            (label, draft.written(self.line.players()))
        };
        Question::new(ask, answers.into_iter().map(answer))
    }

    fn gap(&self, question: Question, what: &str) -> Refusal {
        question.gap(format!("It does not say {what}."), &self.line.example)
    }
}
