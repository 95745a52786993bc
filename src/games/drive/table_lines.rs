//! A table's result: `round 3 table 2 ns 8`, `t2 ew 9`, `ann 5`.

use std::sync::LazyLock;

use super::entry::Subject;
use super::{Chair, Drive, Entry, card_lines};
use crate::games::common::trumps::Trump;
use crate::games::reading::sides::{self, Play, Said, Says, Taken, side_in};
use crate::games::reading::{Grammar, Line, MOST_REVOKES, Meaning, Phrase, Typed, Who};
use crate::games::{EntryPosition, Revoker};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::{Closeness, Name, Side, Tricks};
use crate::words::joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PhraseKind {
    Round,
    Table,
    /// Trumps, which are only checked against the round's, and not stored.
    Trumps,
    Tricks(Says),
    Revoke,
}

#[rustfmt::skip]
const PHRASES: [(PhraseKind, &str); 4] = [
    (PhraseKind::Round, "[in|for] round , NUMBER | r NUMBER"),
    (PhraseKind::Table, "[at|on|from|for|it was] table , NUMBER [was] | t NUMBER"),
    (PhraseKind::Trumps, "<trumps>"),
    (PhraseKind::Revoke, sides::REVOKE),
];

static GRAMMAR: LazyLock<Grammar<PhraseKind>> = LazyLock::new(|| {
    let tricks = sides::TRICKS.iter();
    let tricks = tricks.map(|(says, pattern)| (PhraseKind::Tricks(*says), *pattern));
    Grammar::new(sides::SHORTHANDS, tricks.chain(PHRASES))
});

pub fn write(entry: &Entry, drive: &Drive, players: &[Name]) -> String {
    match *entry {
        Entry::Deal {
            round,
            table,
            ns_tricks,
            ref revokes,
        } => {
            format!(
                "round {round} table {table} {}",
                write_result(ns_tricks, revokes)
            )
        }
        Entry::Card { player, .. } | Entry::Halves { player, .. } | Entry::Whole { player, .. } => {
            card_lines::write(entry, &players[player], &drive.rules)
        }
    }
}

/// A deal without its round and table: `ew 9 revoke ns`.
pub fn write_result(ns_tricks: Tricks, revokes: &[Side]) -> String {
    let (side, tricks) = ns_tricks.majority();
    let revokes: String = revokes
        .iter()
        .map(|offender| format!(" revoke {offender}"))
        .collect();
    format!("{side} {tricks}{revokes}")
}

/// The full lines for bare counts, which are North-South's tricks at the first tables awaited.
/// Exactly two counts give `None`, since they could be the two sides of one table.
pub fn bare_counts(line: &str, drive: &Drive, players: &[Name]) -> Option<Vec<String>> {
    let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let counts: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    if line.contains('+') || matches!(counts.len(), 0 | 2) {
        return None;
    }
    let results = drive.results(players);
    let round = results.current_round()?;
    let awaited = results.missing_tables(round);
    let tables = awaited.get(..counts.len())?.iter().zip(counts);
    let lines = tables.map(|(table, tricks)| format!("round {round} table {table} ns {tricks}"));
    Some(lines.collect())
}

/// A correction changes only what it names, unless it has a table and its tricks.
pub fn read(typed: Typed, drive: &Drive, entry_position: EntryPosition) -> Result<Entry> {
    let line = &line(typed)?;
    draft(line, drive, entry_position)?.finish(line, drive, entry_position)
}

pub fn is_late_claim(typed: Typed) -> bool {
    let phrases = line(typed).map(|line| GRAMMAR.phrases(&line));
    phrases.is_ok_and(|phrases| {
        !phrases.is_empty()
            && phrases
                .iter()
                .all(|phrase| phrase.kind == PhraseKind::Revoke)
    })
}

pub fn revokers(
    typed: Typed,
    drive: &Drive,
    entry_position: EntryPosition,
) -> Option<Vec<Revoker>> {
    let draft = draft(&line(typed).ok()?, drive, entry_position).ok()?;
    let sides = drive.sides(drive.table(draft.round, draft.table?).ok()?, typed.players);
    let revoker = |(side, player): (Option<Side>, _)| {
        let side = sides[side?].clone();
        Some(Revoker { side, player })
    };
    draft.revokes.into_iter().map(revoker).collect()
}

pub fn subject(typed: Typed) -> Option<Subject> {
    let line = line(typed).ok()?;
    let phrases = GRAMMAR.phrases(&line);
    let mut named = phrases.iter().flat_map(|phrase| &phrase.who);
    let has_tricks = |one: &Phrase<PhraseKind>| {
        matches!(one.kind, PhraseKind::Tricks(_)) && one.number().is_some()
    };
    Some(Subject {
        player: named.find_map(|who| line.seat(who).ok()),
        round: numbered(&phrases, PhraseKind::Round, &line).ok()?,
        table: numbered(&phrases, PhraseKind::Table, &line).ok()?,
        part: None,
        has_tricks: phrases.iter().any(has_tricks),
    })
}

/// `t2` and `r2` are a table and a round where more follows, whoever's name starts so.
fn line(typed: Typed) -> Result<Line> {
    let mut line = Line::new(typed, "t1 ns 8")?;
    for at in 0..line.words.each.len() {
        let is_name = line
            .names_at(at)
            .iter()
            .any(|fit| fit.closeness == Closeness::Whole);
        let goes_on = match line.word(at + 2) {
            "ns" | "ew" | "t" | "table" => true,
            next => !is_name && !next.is_empty(),
        };
        if ["t", "r"].contains(&line.word(at)) && line.is_number(at + 1) && goes_on {
            line.keep_from_names(at);
        }
    }
    Ok(line)
}

fn numbered(
    phrases: &[Phrase<PhraseKind>],
    kind: PhraseKind,
    line: &Line,
) -> Result<Option<usize>> {
    let mut number = None;
    for phrase in phrases.iter().filter(|phrase| phrase.kind == kind) {
        line.once(&mut number, phrase.numbers[0] as usize)?;
    }
    Ok(number)
}

fn draft(line: &Line, drive: &Drive, entry_position: EntryPosition) -> Result<Draft> {
    let old = entry_position.replaced(&drive.entries);
    let usual_round = match old {
        Some(old) => old.round(),
        None => drive.results(line.players()).current_round(),
    };
    GRAMMAR.read(line, |phrases| {
        let round = numbered(phrases, PhraseKind::Round, line)?.or(usual_round);
        let round = round.or(drive.round_held_up()).ok_or_else(|| {
            Code::BadEntry.refuse(
                "Every round is complete.",
                Remedy::offering(
                    "Correct a result, by its number,",
                    OfferedTask::Correct(None),
                ),
            )
        })?;
        let mut draft = Draft {
            round,
            table: numbered(phrases, PhraseKind::Table, line)?,
            play: Play::default(),
            revokes: Vec::new(),
        };
        if drive.round(round)?.tables.len() == 1 {
            draft.table.get_or_insert(1);
        }
        // A revoke on its own is at the table of the entry that it is added to.
        if let Some(Entry::Deal { table, .. }) = old
            && phrases
                .iter()
                .all(|phrase| phrase.kind == PhraseKind::Revoke)
        {
            draft.table = Some(*table);
        }
        draft.fill(phrases, line, drive)?;
        let is_placed = |phrase: &Phrase<PhraseKind>| {
            let names_player = |who: &Who| matches!(who.meaning, Meaning::OneOf(_));
            phrase.kind == PhraseKind::Table || phrase.who.iter().any(names_player)
        };
        let is_whole = draft.play.taken.is_some() && phrases.iter().any(is_placed);
        if let Some(old) = old.filter(|_| !is_whole) {
            draft.keep_from(old);
        }
        Ok(draft)
    })
}

#[derive(Clone, PartialEq)]
struct Draft {
    round: usize,
    table: Option<usize>,
    play: Play,
    /// Each revoke's side, if it is known, and its player, if one was named.
    revokes: Vec<(Option<Side>, Option<Name>)>,
}

impl Draft {
    fn fill(&mut self, phrases: &[Phrase<PhraseKind>], line: &Line, drive: &Drive) -> Result<()> {
        let (mut tricks, mut named) = (Vec::new(), Vec::new());
        for phrase in phrases {
            let not_partners = || line.refuse("Those are not the partners in this round.");
            let side = side_in(
                phrase,
                &named,
                |who| self.side_of(who, line, drive),
                not_partners,
            )?;
            named.extend(side);
            match phrase.kind {
                PhraseKind::Round | PhraseKind::Table => {}
                PhraseKind::Trumps => {
                    let due = drive
                        .rules
                        .trump(self.round)
                        .map_or(Trump::NoTrumps, Trump::Suit);
                    if phrase.trump != Some(due) {
                        let round = self.round;
                        return Err(line.refuse(format!("Round {round} is in {}.", due.name())));
                    }
                }
                // A drive counts every trick, so even a small count means tricks, not odd tricks.
                PhraseKind::Tricks(says) => tricks.push(Said {
                    says: if says == Says::Count {
                        Says::Tricks
                    } else {
                        says
                    },
                    side,
                    numbers: &phrase.numbers,
                }),
                PhraseKind::Revoke => {
                    let revoke = (side, sides::player_in(phrase, line).cloned());
                    self.revokes
                        .extend(vec![revoke; phrase.number().unwrap_or(1) as usize]);
                }
            }
        }
        self.play = Play::of(&tricks, line)?;
        Ok(())
    }

    /// The side of the player named. Their table becomes the draft's, and must agree with any
    /// other.
    fn side_of(&mut self, who: &Who, line: &Line, drive: &Drive) -> Result<Side> {
        let (round, seating) = (self.round, drive.round(self.round)?);
        if let (Meaning::Several | Meaning::Others, Some(table)) = (&who.meaning, self.table) {
            let sides = drive.sides(drive.table(round, table)?, line.players());
            return Err(line.ask_who(
                who,
                Side::BOTH.map(|side| (sides[side].clone(), side.to_string())),
            ));
        }
        let chair_of = |player: usize| seating.chair_of(drive.schedule.holder(player));
        let side_at = |player: usize| chair_of(player).map(|chair| (chair.table, chair.side()));
        let player = line.seat_as_to(who, side_at)?;
        let name = &line.players()[player];
        let Some(chair @ Chair { table, .. }) = chair_of(player) else {
            return Err(line.refuse(format!("{name} is not playing in round {round}.")));
        };
        if *self.table.get_or_insert(table) != table {
            return Err(line.refuse(format!("{name} is at table {table} in round {round}.")));
        }
        Ok(chair.side())
    }

    /// Keeps from the `old` entry whatever is not named.
    fn keep_from(&mut self, old: &Entry) {
        let Entry::Deal {
            table,
            ns_tricks,
            revokes,
            ..
        } = old
        else {
            return;
        };
        self.table.get_or_insert(*table);
        if self.play == Play::default() {
            (self.play.side, self.play.taken) =
                (Some(Side::NorthSouth), Some(Taken::Sure(*ns_tricks)));
        }
        self.revokes
            .splice(..0, revokes.iter().map(|side| (Some(*side), None)));
    }

    /// The entry, or a refusal that asks about the first gap.
    fn finish(self, line: &Line, drive: &Drive, entry_position: EntryPosition) -> Result<Entry> {
        let round = self.round;
        let table = self
            .table
            .ok_or_else(|| self.ask_table(line, drive, entry_position))?;
        let sides = drive.sides(drive.table(round, table)?, line.players());
        let ask_side = |ask: &str, fill: &dyn Fn(&mut Self, Side)| {
            let answer = |side: Side| (&sides[side], self.with(|draft| fill(draft, side)));
            Question::new(ask, Side::BOTH.map(answer))
        };
        let side = self.play.side.unwrap_or(Side::NorthSouth);
        let taking = |tricks: Tricks| {
            self.with(|draft| {
                (draft.play.side, draft.play.taken) = (Some(side), Some(Taken::Sure(tricks)))
            })
        };
        let tricks = match self.play.taken {
            Some(_) if self.play.side.is_none() => {
                return Err(
                    ask_side("Whose tricks?", &|draft, side| draft.play.side = Some(side))
                        .ambiguity("It does not say whose tricks those were."),
                );
            }
            Some(Taken::Sure(tricks)) => tricks,
            Some(Taken::Low(low)) => {
                let us = &sides[side];
                let answers = [
                    (format!("{us} took {low}"), taking(low)),
                    (format!("{us} won by {low}"), taking(low.moved(6))),
                ];
                let question = Question::new(format!("What does {low} mean?"), answers);
                return Err(question.ambiguity(format!("{low} may mean tricks or odd tricks.")));
            }
            None => {
                let possible =
                    Tricks::each().filter(|tricks| !self.play.took_more || tricks.odd() > 0);
                let ask = format!("How many tricks did {} take?", sides[side]);
                let question = Question::new(ask, possible.map(|tricks| (tricks, taking(tricks))));
                return Err(
                    question.gap("It does not say how many tricks were taken.", &line.example)
                );
            }
        };
        if let Some(at) = self.revokes.iter().position(|(side, _)| side.is_none()) {
            return Err(ask_side("Who revoked?", &|draft, side| {
                draft.revokes[at].0 = Some(side)
            })
            .ambiguity("It does not say who revoked."));
        }
        if self.revokes.len() > MOST_REVOKES {
            return Err(line.refuse(format!("A deal can have up to {MOST_REVOKES} revokes.")));
        }
        Ok(Entry::Deal {
            round,
            table,
            ns_tricks: tricks.seen_by(side),
            revokes: self.revokes.iter().filter_map(|(side, _)| *side).collect(),
        })
    }

    fn ask_table(&self, line: &Line, drive: &Drive, entry_position: EntryPosition) -> Refusal {
        let replaced = entry_position
            .replaced(&drive.entries)
            .and(Some(entry_position.index()));
        let awaited = drive
            .results_without(replaced, line.players())
            .missing_tables(self.round);
        let answer = |table: usize| (table, self.with(|draft| draft.table = Some(table)));
        Question::new("Which table?", awaited.into_iter().map(answer))
            .gap("It does not say which table.", &line.example)
    }

    /// The line with a gap filled. It reads back as that draft, other gaps and all.
    fn with(&self, fill: impl FnOnce(&mut Self)) -> String {
        let mut draft = self.clone();
        fill(&mut draft);
        let Play {
            side,
            taken,
            took_more,
        } = draft.play;
        let has_won = matches!(taken, Some(Taken::Low(_))) || (took_more && taken.is_none());
        let parts = [
            Some(format!("round {}", draft.round)),
            draft.table.map(|table| format!("table {table}")),
            side.map(|side| side.to_string()),
            side.filter(|_| has_won).map(|_| "won".into()),
            taken.map(|taken| taken.tricks().to_string()),
        ];
        let revokes = draft.revokes.iter().map(|revoke| match revoke {
            (_, Some(player)) => format!("revoke {}", player.typed()),
            (Some(side), None) => format!("revoke {side}"),
            (None, None) => "a revoke".into(),
        });
        joined(parts.into_iter().flatten().chain(revokes), " ")
    }
}
