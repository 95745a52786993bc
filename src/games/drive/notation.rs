//! A table's result: `round 3 table 2 ns 8`, `t2 ew 9`, `ann 5`.

use super::{Chair, Drive, Entry, Results, card_lines};
use crate::games::Slot;
use crate::games::notation::{MOST_REVOKES, REVOKE, Words, begins_with};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::Remedy;
use crate::table::{Name, Side, Tricks};

pub const EXAMPLE: &str = "t1 ns 8";
const KEYWORDS: &[&str] = &["round", "table", "half", "revoke"];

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

/// Bare counts are North-South's tricks at the first tables that are awaited. Two are not taken,
/// since they could be the two sides of one table.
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

/// Reads a line. A revoke on its own is added to the entry that it replaces.
pub fn read(line: &str, drive: &Drive, players: &[Name], slot: Slot) -> Result<Entry> {
    let replaced = slot.replaced(&drive.entries);
    let line = match replaced {
        Some(entry) if begins_with(line, REVOKE, players) => {
            format!("{} {line}", write(entry, drive, players))
        }
        _ => line.into(),
    };
    let mut reader = Reader {
        words: Words::new(&line, players, EXAMPLE)?,
        drive,
        results: drive.results_without(replaced.and(Some(slot.index())), players),
        players,
    };
    let entry = match replaced {
        Some(Entry::Deal { round, .. }) => reader.deal(Some(*round))?,
        _ => reader.deal(reader.results.current_round())?,
    };
    reader.words.finish(KEYWORDS)?;
    Ok(entry)
}

struct Reader<'a> {
    words: Words<'a>,
    drive: &'a Drive,
    results: Results<'a>,
    players: &'a [Name],
}

impl Reader<'_> {
    fn gap<L: ToString>(
        &self,
        ask: String,
        what: &str,
        answers: impl IntoIterator<Item = (L, String)>,
    ) -> Refusal {
        if !self.words.is_done() {
            return self.words.stray(KEYWORDS);
        }
        Question::new(ask, answers).gap(format!("It does not say {what}."), self.words.example())
    }

    /// `table 2`, or `t2` when that cannot be a player called T with 2 tricks.
    fn numbered(&mut self, word: &str) -> Option<usize> {
        let initial = &word[..1];
        let is_name = self.players.iter().any(|player| {
            player
                .key()
                .strip_prefix(initial)
                .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit()))
        });
        self.words.attempt(|words| {
            let short = words.keyword(&[initial]);
            let number = (short || words.keyword(&[word])).then(|| words.number())??;
            let goes_on = matches!(words.peek(), Some("ns" | "ew" | "t" | "table"));
            (!short || !is_name || goes_on).then_some(number as usize)
        })
    }

    fn deal(&mut self, usual_round: Option<usize>) -> Result<Entry> {
        let round = self.numbered("round").or(usual_round);
        let round = round.ok_or_else(|| {
            Code::BadEntry.refuse("Every round is complete.", Remedy::CorrectSomeEntry)
        })?;
        let mut table = self.numbered("table");
        if table.is_none() && self.drive.round(round)?.tables.len() == 1 {
            table = Some(1);
        }
        let side = self.side(round, &mut table)?;
        let table = table.ok_or_else(|| self.ask_table(round, side))?;
        let sides = self
            .drive
            .sides(self.drive.table(round, table)?, self.players);
        let side = match side {
            Some(side) => side,
            None if self.words.is_done() => Side::NorthSouth,
            None => {
                return Err(self.ask_side(
                    "Whose tricks?",
                    round,
                    table,
                    "It does not say whose tricks those were.",
                ));
            }
        };
        let tricks = self.words.tricks()?.ok_or_else(|| {
            let answers = Tricks::each().map(|tricks| {
                (
                    tricks,
                    format!("round {round} table {table} {side} {tricks}"),
                )
            });
            self.gap(
                format!("How many tricks did {} take?", sides[side]),
                "how many tricks were taken",
                answers,
            )
        })?;
        if !self.words.dash_and_rest(tricks)?
            && let Some(rest) = self.words.attempt(|words| {
                words
                    .compass()
                    .filter(|other| *other != side)
                    .and_then(|_| words.number())
            })
        {
            self.words.check_thirteen(tricks, rest)?;
        }
        let mut revokes = Vec::new();
        while revokes.len() < MOST_REVOKES && self.words.keyword(REVOKE) {
            let offender = self.side(round, &mut Some(table))?;
            revokes.push(offender.ok_or_else(|| {
                self.ask_side("Who revoked?", round, table, "It does not say who revoked.")
            })?);
        }
        Ok(Entry::Deal {
            round,
            table,
            ns_tricks: tricks.seen_by(side),
            revokes,
        })
    }

    /// `ns`, `ew` or a player, who also tells the table.
    fn side(&mut self, round: usize, table: &mut Option<usize>) -> Result<Option<Side>> {
        let seating = self.drive.round(round)?;
        if let Some(side) = self.words.compass() {
            return Ok(Some(side));
        }
        let Some(player) = self.words.player()? else {
            return Ok(None);
        };
        let name = &self.players[player];
        let chair = seating.chair_of(self.drive.schedule.holder(player));
        let Chair {
            table: theirs,
            seat,
        } = chair.ok_or_else(|| {
            self.words
                .refuse(format!("{name} is not playing in round {round}."))
        })?;
        if *table.get_or_insert(theirs) != theirs {
            return Err(self
                .words
                .refuse(format!("{name} is at table {theirs} in round {round}.")));
        }
        Ok(Some(Side::of_seat(seat)))
    }

    fn ask_table(&self, round: usize, side: Option<Side>) -> Refusal {
        let rest = self.words.rest();
        if side.is_none() && !rest.is_empty() {
            return self.words.stray(KEYWORDS);
        }
        let side = side
            .map(|side| format!(" {side} {rest}"))
            .unwrap_or_default();
        let answers = self
            .results
            .missing_tables(round)
            .into_iter()
            .map(|table| (table, format!("round {round} table {table}{side}")));
        Question::new("Which table?", answers)
            .gap("It does not say which table.", self.words.example())
    }

    fn ask_side(&self, ask: &str, round: usize, table: usize, cause: &str) -> Refusal {
        match (self.drive.table(round, table), self.words.peek()) {
            (Err(refusal), _) => refusal,
            (_, Some(word)) if word.parse::<u32>().is_err() => self.words.stray(KEYWORDS),
            (Ok(seats), _) => {
                let sides = self.drive.sides(seats, self.players);
                let answers = Side::BOTH.map(|side| {
                    (
                        &sides[side],
                        self.words
                            .then(format!("{side} {}", self.words.rest()).trim_end()),
                    )
                });
                Question::new(ask, answers).ambiguity(cause)
            }
        }
    }
}
