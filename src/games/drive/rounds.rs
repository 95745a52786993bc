//! A drive, and looking up its rounds, tables and people.

use super::{Entry, Round, Rules, Schedule};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::{BySide, Name, Side};
use crate::words::{count, joined};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drive {
    pub rules: Rules,
    pub schedule: Schedule,
    pub entries: Vec<Entry>,
}

impl Drive {
    /// The rounds to be played, as far as they are seated.
    pub fn rounds(&self) -> &[Round] {
        &self.schedule.rounds[..self.rules.deals().min(self.schedule.rounds.len())]
    }

    /// The four at a table. Rounds and tables are numbered from 1.
    pub fn table(&self, round: usize, table: usize) -> Result<[usize; 4]> {
        let tables = &self.round(round)?.tables;
        table
            .checked_sub(1)
            .and_then(|index| tables.get(index))
            .copied()
            .ok_or_else(|| {
                Code::BadEntry.refuse(
                    format!(
                        "Round {round} has {}, so there is no table {table}.",
                        count(tables.len(), "table")
                    ),
                    "A whole entry is like `t1 ns 8`.",
                )
            })
    }

    fn more_rounds(&self) -> Remedy {
        let (key, to) = ("deals", self.rules.deals() + 1);
        if to > Rules::MOST_DEALS.into() {
            return Remedy::offering("To start another, first end this drive", OfferedTask::End);
        }
        Remedy::offering("Play more", OfferedTask::Set(format!("{key}={to}")))
    }

    pub fn round(&self, round: usize) -> Result<&Round> {
        let seated = round
            .checked_sub(1)
            .and_then(|index| self.rounds().get(index));
        seated.ok_or_else(|| self.no_such_round(round))
    }

    fn no_such_round(&self, round: usize) -> Refusal {
        let (deals, seated) = (self.rules.deals(), self.rounds().len());
        if self.round_held_up() == Some(round) {
            return Code::BadEntry.refuse(
                format!("Round {round} is not seated yet, since it is not agreed who won round {seated}."),
                Remedy::offering("Settle that by giving the right result", OfferedTask::Correct(self.disputed().first().map(|index| index + 1))),
            );
        }
        if (1..=deals).contains(&round) {
            return Code::BadEntry.refuse(
                format!("Round {round} is not seated yet."),
                format!(
                    "Who sits where follows from the results, and round {seated} is not all in."
                ),
            );
        }
        let cause = format!(
            "This drive has {}, so there is no round {round}.",
            count(deals, "round")
        );
        Code::BadEntry.refuse(cause, self.more_rounds())
    }

    /// The rounds that have results, whether or not the drive is still long enough for them.
    pub(super) fn rounds_with_results(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().filter_map(Entry::round)
    }

    /// The number of the last round that has a result, or 0. Rounds past the drive's end are
    /// ignored.
    pub fn rounds_begun(&self) -> usize {
        let counted = self
            .rounds_with_results()
            .filter(|round| *round <= self.rules.deals());
        counted.max().unwrap_or(0)
    }

    /// "Ann", or "Ann+Zoe" for a seat that is shared.
    pub fn seat_name(&self, holder: usize, players: &[Name]) -> String {
        joined(
            self.schedule
                .sitters(holder)
                .into_iter()
                .map(|one| &players[one]),
            "+",
        )
    }

    /// "Ann & Cal" and "Bob & Dee", for one table.
    pub fn sides(&self, seats: [usize; 4], players: &[Name]) -> BySide<String> {
        let names = |side: Side| {
            side.seats()
                .map(|seat| self.seat_name(seats[seat], players))
        };
        BySide::from_fn(|side| names(side).join(" & "))
    }

    /// The holders of the seats that an entry gives a result for.
    pub fn people_of(&self, entry: &Entry) -> Vec<usize> {
        match *entry {
            Entry::Deal { round, table, .. } => {
                let round = round
                    .checked_sub(1)
                    .and_then(|index| self.schedule.rounds.get(index));
                let seats = round.and_then(|round| round.tables.get(table.checked_sub(1)?));
                seats.map(|seats| seats.to_vec()).unwrap_or_default()
            }
            Entry::Card { player, .. }
            | Entry::Halves { player, .. }
            | Entry::Whole { player, .. } => {
                vec![player]
            }
        }
    }

    /// The index of the first entry that gives the same deal or card total as `entry`.
    pub fn overlapping_entry(&self, entry: &Entry) -> Option<usize> {
        self.entries.iter().position(|other| other.overlaps(entry))
    }
}
