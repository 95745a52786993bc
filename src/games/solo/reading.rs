//! Solo's entries: `ann solo 6`, `ann prop cal 9`, `bob misere made`, `pass`, `misdeal`.

use super::draft::{Count, Draft, Statement, statement};
use super::phrases::{PhraseKind, grammar};
use super::{Call, Company, Entry, Hand, PLAYERS, Play, Rules};
use crate::games::reading::{Line, MOST_REVOKES, Typed};
use crate::refusal::{Answer, Question, Refusal, Result};
use crate::table::{Name, Tricks};
use crate::words::joined;

pub fn write(entry: &Entry, players: &[Name]) -> String {
    let hand = match entry {
        Entry::Pass => return "pass".into(),
        Entry::Misdeal => return "misdeal".into(),
        Entry::Hand(hand) => hand,
    };
    let name = |seat: usize| players[seat].typed();
    let calls = hand.apart().map(|one| {
        let partner = joined(one.partner.map(|seat| name(seat) + " "), "");
        format!("{} {} {partner}{}", name(one.caller), one.call, one.play)
    });
    joined(
        calls.chain(
            hand.revokes
                .iter()
                .map(|seat| format!("revoke {}", name(*seat))),
        ),
        " ",
    )
}

/// A hand to show how each kind of call is written: for one and for two by the trick, and outright.
pub fn examples(rules: &Rules, company: Company) -> Vec<(&Call, Hand)> {
    let seats = Vec::from_iter(company.playing());
    let kinds: [fn(&Call) -> bool; 3] = [
        |call| call.is_paid_by_trick() && !call.is_for_two(),
        |call| call.is_paid_by_trick() && call.is_for_two(),
        |call| !call.is_paid_by_trick(),
    ];
    let first_of_each = kinds
        .into_iter()
        .filter_map(|is_of_kind| rules.calls().iter().find(|call| is_of_kind(call)));
    let example = |call: &Call| {
        let one_over = Tricks::each().take(usize::from(call.needs()) + 2).last();
        Hand {
            caller: seats[usize::from(!call.is_paid_by_trick())],
            call: call.name.clone(),
            partner: call.is_for_two().then_some(seats[2]),
            play: one_over
                .filter(|_| call.is_paid_by_trick())
                .map_or(Play::Made, Play::Took),
            also: Vec::new(),
            revokes: Vec::new(),
        }
    };
    first_of_each.map(|call| (call, example(call))).collect()
}

/// A correction changes only what it names, unless it is a whole entry.
pub fn read(
    typed: Typed,
    rules: &Rules,
    company: Company,
    replaced: Option<&Entry>,
) -> Result<Entry> {
    let examples = examples(rules, company).into_iter().take(2);
    let examples = examples.map(|(_, hand)| write(&Entry::Hand(hand), typed.players));
    let (line, calls) = (
        &Line::new(typed, joined(examples, "` or `"))?,
        rules.calls(),
    );
    let draft = match grammar(calls).read(line, |phrases| statement(phrases, line, calls))? {
        Statement::Pass => return Ok(Entry::Pass),
        Statement::Misdeal => return Ok(Entry::Misdeal),
        Statement::Hand(draft) => draft,
    };
    let draft = match replaced {
        Some(Entry::Hand(old)) => correcting(draft, old, rules),
        Some(other) if is_late_claim(typed, rules) => {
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
        calls,
        company,
    }
    .hand()
    .map(Entry::Hand)
}

pub fn is_late_claim(typed: Typed, rules: &Rules) -> bool {
    let phrases = Line::new(typed, "").map(|line| grammar(rules.calls()).phrases(&line));
    phrases.is_ok_and(|phrases| {
        !phrases.is_empty()
            && phrases
                .iter()
                .all(|phrase| phrase.kind == PhraseKind::Revoke)
    })
}

/// The draft with its gaps filled from the `old` hand, unless it is a whole entry already.
fn correcting<'a>(mut draft: Draft<'a>, old: &Hand, rules: &'a Rules) -> Draft<'a> {
    let has_result = draft.verdict.is_some() || draft.count.is_some();
    if draft.caller.is_some() && draft.call.is_some() && has_result {
        return draft;
    }
    // Of several callers, the one who is named is corrected and the others are kept.
    let mut each = Vec::from_iter(old.apart());
    let named = each.iter().position(|one| Some(one.caller) == draft.caller);
    let kept = each.remove(named.unwrap_or(0));
    draft.call = draft.call.or(rules.call(&old.call));
    draft.caller = draft.caller.or(Some(kept.caller));
    draft.partner = draft.partner.or(kept
        .partner
        .filter(|_| draft.call.is_some_and(Call::is_for_two)));
    match (kept.play, draft.call) {
        _ if has_result => {}
        (Play::Took(tricks), Some(call)) if call.keeps_tricks() => {
            draft.count = Some(Count::Tricks(tricks.into()))
        }
        (Play::Made | Play::Lost, Some(call)) if !call.is_paid_by_trick() => {
            draft.verdict = Some(kept.play)
        }
        _ => {}
    }
    if draft.also.is_empty() && draft.call.is_some_and(|call| call.several) {
        draft.also = each
            .iter()
            .map(|one| (one.caller, Some(one.play)))
            .collect();
    }
    draft
        .revokers
        .splice(..0, old.revokes.iter().copied().map(Some));
    draft
}

/// Makes a hand of a draft, or asks about its first gap.
struct Finishing<'a> {
    draft: Draft<'a>,
    line: &'a Line<'a>,
    calls: &'a [Call],
    company: Company,
}

impl<'a> Finishing<'a> {
    fn hand(&self) -> Result<Hand> {
        let (draft, line) = (&self.draft, self.line);
        let caller = draft.caller.ok_or_else(|| self.ask_caller())?;
        let call = draft.call.ok_or_else(|| {
            let calls = self
                .calls
                .iter()
                .map(|call| (format!("{}: {}", call.name, call.aim()), call));
            let question = self.ask("What was the call?", calls, |draft, call| {
                draft.call = Some(call)
            });
            self.gap(question, "what the call was")
        })?;
        if call.is_for_two() && draft.partner.is_none() {
            let others = self.players().filter(|(_, seat)| *seat != caller);
            let question = self.ask("Who accepted?", others, |draft, seat| {
                draft.partner = Some(seat)
            });
            return Err(self.gap(question, &format!("who accepted the {}", call.name)));
        }
        if draft.partner == Some(caller) {
            return Err(line.refuse(format!(
                "A call of {} is accepted by another player.",
                call.name
            )));
        }
        let play = self.play(call)?;
        let mut also = Vec::new();
        for (at, (seat, verdict)) in draft.also.iter().enumerate() {
            let ask = format!("{}: made or lost?", line.players()[*seat]);
            let gap = || self.ask_verdict(&ask, |draft, verdict| draft.also[at].1 = Some(verdict));
            also.push((*seat, verdict.ok_or_else(gap)?));
        }
        if let Some(at) = draft.revokers.iter().position(Option::is_none) {
            let fill = |draft: &mut Draft, seat| draft.revokers[at] = Some(seat);
            return Err(self.gap(
                self.ask("Who revoked?", self.players(), fill),
                "who revoked",
            ));
        }
        let hand = Hand {
            caller,
            call: call.name.clone(),
            partner: draft.partner,
            play,
            also,
            revokes: draft.revokers.iter().flatten().copied().collect(),
        };
        if let Some(seat) = hand.repeated_caller() {
            return Err(line.named_twice(seat));
        }
        let made = hand.apart().filter(|one| one.play.makes(call)).count();
        if (call.needs() == 0 && made == PLAYERS) || made * usize::from(call.needs()) > 13 {
            return Err(line.refuse(format!(
                "With 13 tricks in a deal, {made} cannot all make it."
            )));
        }
        if !hand.blames_one_defender() {
            return Err(line
                .refuse("A defender who revokes pays for all, so the table must name just one."));
        }
        if hand.revokes.len() > MOST_REVOKES {
            return Err(line.refuse(format!("A deal can have up to {MOST_REVOKES} revokes.")));
        }
        Ok(hand)
    }

    fn play(&self, call: &Call) -> Result<Play> {
        let needs = call.needs();
        let verdict_on = |tricks: Tricks| {
            if call.is_made_by(tricks) {
                Play::Made
            } else {
                Play::Lost
            }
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
                let (call, over) = (&call.name, 13 - needs);
                self.line.refuse(format!(
                    "A call of {call} needs {needs}, so it can be up to {over} over or {needs} under."
                ))
            })?,
            (None, _) if call.is_paid_by_trick() => return Err(self.ask_tricks(call, Tricks::each().filter(fits))),
            (None, Some(verdict)) => return Ok(verdict),
            (None, None) => return Err(self.ask_verdict("Made or lost?", |draft, verdict| draft.verdict = Some(verdict))),
        };
        if !fits(&tricks) {
            let (call, verdict) = (&call.name, verdict_on(tricks));
            return Err(self
                .line
                .refuse(format!("With {tricks}, a call of {call} is {verdict}.")));
        }
        Ok(if call.keeps_tricks() {
            Play::Took(tricks)
        } else {
            verdict_on(tricks)
        })
    }

    fn ask_verdict(&self, ask: &str, fill: impl Fn(&mut Draft<'a>, Play)) -> Refusal {
        let question = self.ask(ask, [("Made", Play::Made), ("Lost", Play::Lost)], fill);
        self.gap(question, "whether it was `made` or `lost`")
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

    fn ask_tricks(&self, call: &Call, possible: impl Iterator<Item = Tricks>) -> Refusal {
        let between = if call.is_for_two() {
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
        let call = &call.name;
        let example = joined(
            question
                .answers
                .iter()
                .take(2)
                .next_back()
                .map(|answer| &answer.line),
            "",
        );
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
        fill: impl Fn(&mut Draft<'a>, Value),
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
