//! A tally's entries: `ann 6 bob -2 cal -2 dee -2`, `ann cal +4`, `bob lost six`.

use std::collections::BTreeMap;

use super::entry::{Entry, LARGEST, SIDES};
use super::phrases::{Draft, GRAMMAR, GRAMMAR_OF_SIDES};
use super::rules::Paying;
use crate::games::reading::{Line, Typed};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::table::Name;
use crate::words::{count, joined};

/// The most players for the short form. With more, anyone not named may have sat the deal out.
const MOST_FOR_SHORT_FORM: usize = 4;

pub struct EntryReader<'a> {
    pub players: &'a [Name],
    /// The seats that can have points: for a new entry the players still here, and otherwise all.
    pub present: Vec<usize>,
    pub pays: Paying,
    /// Whether each of those seats stands for a partnership.
    pub has_sides: bool,
    /// The entry that the line corrects.
    pub replaced: Option<&'a Entry>,
}

impl EntryReader<'_> {
    pub fn example(&self) -> String {
        let [one, other] = [0, 1].map(|place| self.players[self.present[place]].typed());
        format!("{one} 6 {other} -6")
    }

    /// Reads a line as if for two players, and gives each one's points to their partner too.
    pub fn read_of_sides(&self, typed: Typed) -> Result<Entry> {
        let by_side =
            |entry: &Entry| Entry::new((0..SIDES).map(|seat| (seat, entry.of(seat))).collect());
        let replaced = self.replaced.map(by_side);
        let entry = EntryReader {
            replaced: replaced.as_ref(),
            present: self.present.clone(),
            ..*self
        }
        .read(typed)?;
        Ok(Entry::new(
            (0..2 * SIDES)
                .map(|seat| (seat, entry.of(seat % SIDES)))
                .collect(),
        ))
    }

    pub fn read(&self, typed: Typed) -> Result<Entry> {
        let line = &Line::new(typed, self.example())?;
        let grammar = if self.has_sides {
            &GRAMMAR_OF_SIDES
        } else {
            &GRAMMAR
        };
        let draft = grammar.read(line, |phrases| {
            Draft::of(phrases, line, &self.present, self.has_sides)
        })?;
        let mut points = self.points(&draft)?;
        let is_unfinished =
            points.is_empty() || !draft.lacking.is_empty() || !draft.listed.is_empty();
        let mut unnamed = draft
            .lacking
            .iter()
            .chain(&self.present)
            .filter(|seat| !points.contains_key(seat));
        if is_unfinished && let Some(&seat) = unnamed.next() {
            return Err(self.ask(seat, &points, unnamed.find(|next| **next != seat).copied()));
        }

        let named = points.clone();
        let whole = self.share_out(&mut points).map(|()| Entry::new(points));
        match self.replaced.filter(|_| !draft.nothing_else) {
            Some(old) => self.corrected(old, &named, whole),
            None => whole,
        }
    }

    /// A correction replaces the entry if it balances by itself, and otherwise changes only what it
    /// names. Where nothing need balance, several names could mean either.
    fn corrected(
        &self,
        old: &Entry,
        named: &BTreeMap<usize, i64>,
        whole: Result<Entry>,
    ) -> Result<Entry> {
        let mut kept = old.points.clone();
        kept.extend(named);
        let kept = Entry::new(kept);
        match (self.pays, whole) {
            (Paying::Points, Ok(whole)) if whole.sum() == 0 => {
                let sign = |entry: &Entry, seat| entry.points.get(seat).map(|one| one.signum());
                let mut sharers = whole.points.keys().filter(|seat| !named.contains_key(seat));
                let first = sharers.clone().next().copied();
                let turns_any = sharers.any(|seat| sign(&whole, seat) != sign(old, seat));
                match first {
                    Some(first) if turns_any || (kept.sum() == 0 && kept != whole) => {
                        Err(self.ask_of_sharers(named, first, &whole, &kept))
                    }
                    _ => Ok(whole),
                }
            }
            (Paying::Points, whole) if kept.sum() != 0 => whole,
            (Paying::ByTotals(_), Ok(whole)) if named.len() > 1 && whole != kept => {
                let answers = [("They keep their points", kept), ("They had none", whole)];
                let answers = answers
                    .map(|(label, entry)| (label, entry.written(self.players) + " nothing else"));
                Err(Question::new("What of the others?", answers)
                    .ambiguity("It does not say what becomes of the others' points."))
            }
            _ => Ok(kept),
        }
    }

    /// Asks about the players not named, since a short form in a correction may give only the part
    /// that was wrong.
    fn ask_of_sharers(
        &self,
        named: &BTreeMap<usize, i64>,
        first: usize,
        shared: &Entry,
        kept: &Entry,
    ) -> Refusal {
        let whole = |entry: &Entry| entry.written(self.players) + " nothing else";
        let mut answers = vec![("They share the opposite", whole(shared))];
        if kept.sum() == 0 {
            answers.push(("They keep their points", whole(kept)));
        }
        let so_far = Entry::new(named.clone()).written(self.players);
        answers.push((
            "Ask for each",
            format!("{so_far} {}", self.players[first].typed()),
        ));
        Question::new("What of the others?", answers)
            .ambiguity("It does not say what becomes of the others' points.")
    }

    fn points(&self, draft: &Draft) -> Result<BTreeMap<usize, i64>> {
        if draft.listed.len() > self.present.len() {
            let (numbers, players) = (
                count(draft.listed.len(), "number"),
                count(self.present.len(), "player"),
            );
            return Err(self.refuse(format!("That is {numbers} for {players}.")));
        }
        let listed = self
            .present
            .iter()
            .copied()
            .zip(draft.listed.iter().copied());
        let mut by_seat = BTreeMap::new();
        for (seat, points) in listed.chain(draft.named.iter().copied()) {
            if points.abs() > LARGEST {
                return Err(self.refuse(format!("An entry gives or takes up to {LARGEST} points.")));
            }
            if by_seat.insert(seat, points).is_some() {
                return Err(self.refuse(format!("{} is named twice.", self.players[seat])));
            }
        }
        Ok(by_seat)
    }

    /// The short form: where only the winners or only the losers are named, the rest share the
    /// opposite.
    fn share_out(&self, points: &mut BTreeMap<usize, i64>) -> Result<()> {
        let rest = Vec::from_iter(
            self.present
                .iter()
                .filter(|seat| !points.contains_key(seat)),
        );
        let sum: i64 = points.values().sum();
        let is_one_way = points.values().all(|one| one.signum() == sum.signum());
        if self.pays != Paying::Points || sum == 0 || !is_one_way || rest.is_empty() {
            return Ok(());
        }
        if self.present.len() > MOST_FOR_SHORT_FORM {
            return Err(self.refuse(format!(
                "Those points come to {sum:+}, not to zero. With more than four players some may \
                 have sat out, so name the losers as well as the winners."
            )));
        }
        let sharers = rest.len() as i64;
        if sum % sharers != 0 {
            let cause = format!(
                "Those points come to {sum:+}, which does not divide among the other {sharers}."
            );
            return Err(
                Code::BadEntry.refuse(cause, "Give everybody's points, so that they sum to zero.")
            );
        }
        points.extend(rest.into_iter().map(|seat| (*seat, -sum / sharers)));
        Ok(())
    }

    /// Each answer ends on the next name, so that the line so far is not taken for a short form.
    fn ask(&self, seat: usize, points: &BTreeMap<usize, i64>, next: Option<usize>) -> Refusal {
        let typed = |seat: usize| self.players[seat].typed();
        let so_far = joined(
            points
                .iter()
                .map(|(seat, points)| format!("{} {points} ", typed(*seat))),
            "",
        );
        let line = |given: i64| {
            format!(
                "{so_far}{} {given} {}",
                typed(seat),
                joined(next.map(typed), "")
            )
        };
        let rest = -points.values().sum::<i64>();
        let is_settled = next.is_none() && self.pays == Paying::Points;
        let answers = if is_settled { rest..=rest } else { 0..=10 };
        let partner = self.players.get(seat + SIDES).filter(|_| self.has_sides);
        let player = joined([&self.players[seat]].into_iter().chain(partner), " & ");
        let hint = if is_settled {
            ""
        } else {
            " Any number will do, such as -3."
        };
        Question::new(
            format!("{player}'s points?{hint}"),
            answers.map(|given| (given, line(given).trim_end().into())),
        )
        .gap(
            format!("It does not say what {player} scored."),
            &self.example(),
        )
    }

    fn refuse(&self, cause: String) -> Refusal {
        Code::BadEntry.refuse(
            cause,
            format!("A whole entry is like `{}`.", self.example()),
        )
    }
}
