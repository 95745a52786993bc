//! A sheet: a heading that every game shares, and the game.

pub mod annotations;
pub mod continuing;
pub mod fingerprint;
pub mod incident;
pub mod naming;
pub mod status;

use chrono::{Datelike, NaiveDate};
use uuid::Uuid;

use super::drive::Drive;
use super::reading::check_typable;
use super::{
    Annotations, Description, Game, Incident, Kind, Outcome, Partners, Rules, Seating, Status,
    Typed,
};
use crate::money::{Amount, Stake, Unit};
use crate::refusal::{Code, Result};
use crate::table::cut::Seats;
use crate::table::{BySide, Lineup, Name, Text, date};
use crate::words::{all_of, count};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    /// The sheet's place in the scorebook, from 1; 0 until it has one.
    pub number: u32,
    pub id: Uuid,
    pub date: NaiveDate,
    pub status: Status,
    pub stake: Option<Stake>,
    /// The players, clockwise. Entries name these seats, never people.
    pub players: Vec<Name>,
    /// Those at the table who sit this rubber out.
    pub waiting: Vec<Name>,
    /// The seat that dealt first.
    pub dealer: usize,
    pub game: Game,
    pub annotations: Annotations,
}

impl Sheet {
    pub const MOST_ENTRIES: usize = 10_000;

    /// An open sheet with no stake, on which the first player deals.
    pub fn new(id: Uuid, date: NaiveDate, rules: Rules, players: Vec<Name>) -> Result<Self> {
        // Seeded by the date, a club that lists its members alike each week still gets a new draw.
        let game = Game::new(rules, players.len(), date.num_days_from_ce().unsigned_abs())?;
        let sheet = Self {
            number: 0,
            id,
            date,
            status: Status::Open,
            stake: None,
            players,
            waiting: Vec::new(),
            dealer: 0,
            game,
            annotations: Annotations::default(),
        };
        sheet.check()?;
        sheet.check_names()?;
        Ok(sheet)
    }

    /// Refuses names that entries could misread. With fixed partners an entry can always say `ns`
    /// and `ew`, so only reserved words are refused.
    pub fn check_names(&self) -> Result<()> {
        let reserved = self.description().reserved_words;
        if let Some(name) = self.everyone().find(|name| reserved.contains(&name.key())) {
            let cause = format!(
                "`{name}` cannot be a name at a {}, whose entries use that word.",
                self.kind()
            );
            return Err(Code::BadName.refuse(cause, format!("Add an initial, as in `{name} B`.")));
        }
        self.game.check_players(&self.players)?;
        if self.description().partners == Partners::Fixed {
            return Ok(());
        }
        check_typable(&self.players, self.description().has_signed_figures)
    }

    /// Those who stay for another sheet: in their seats, and waiting. Whoever has waited longest
    /// takes the seat of someone who has gone home.
    pub fn staying(&self) -> (Vec<Name>, Vec<Name>) {
        let mut waiting = self.waiting.iter();
        let mut players = Vec::new();
        for seat in self.game.chairs(self.seating()) {
            if self.annotations.gone.contains(&seat) {
                players.extend(waiting.next().cloned());
            } else if !self.game.has_left(seat) {
                players.push(self.players[seat].clone());
            }
        }
        (players, waiting.cloned().collect())
    }

    /// Every seat: round the table as it now is, and then those of any who have left.
    pub fn clockwise(&self) -> Vec<usize> {
        let mut seats = self.game.chairs(self.seating());
        let left = Vec::from_iter((0..self.players.len()).filter(|seat| !seats.contains(seat)));
        seats.extend(left);
        seats
    }

    /// Whether so little has been played that it may be a false start.
    pub fn is_barely_begun(&self) -> bool {
        if self.is_drive() {
            return !self.has_prizes();
        }
        // One entry can be the whole of a game that has no end of its own.
        let most = if self.game.ends_by_itself() { 2 } else { 0 };
        self.game.entry_count() <= most
    }

    pub fn has_sides(&self) -> bool {
        self.game.rules().has_sides()
    }

    /// The seats of each partnership, or else each seat alone.
    pub fn scorers(&self) -> Vec<Vec<usize>> {
        if self.has_sides() {
            return vec![vec![0, 2], vec![1, 3]];
        }
        (0..self.players.len()).map(|seat| vec![seat]).collect()
    }

    /// The status as people are told it. A hall that enters only some of its paper cards has still
    /// finished its drive.
    pub fn shown_status(&self) -> Status {
        let is_played_out = |drive: &Drive| drive.results(&self.players).is_played_to_the_end();
        match self.status {
            Status::Unfinished if self.drive().is_some_and(is_played_out) => Status::Finished,
            status => status,
        }
    }

    /// Whether it is a drive of which enough has been played for prizes.
    pub fn has_prizes(&self) -> bool {
        self.drive()
            .is_some_and(|drive| drive.results(&self.players).is_long_enough())
    }

    /// The sheet's game, if that is a drive.
    pub fn drive(&self) -> Option<&Drive> {
        self.game.as_drive()
    }

    pub fn is_drive(&self) -> bool {
        self.drive().is_some()
    }

    /// A drive's classes, each with its seats.
    pub fn classes(&self) -> Vec<(&Text, Vec<usize>)> {
        self.drive().map(Drive::classes).unwrap_or_default()
    }

    /// Whether enough are staying for another of the same game.
    pub fn can_be_played_again(&self) -> bool {
        self.kind().players().contains(&self.staying().0.len())
    }

    /// The next sheet for the same people in the same seats, on which the deal passes on. Whoever
    /// went home is back on a later evening.
    pub fn again(&self, id: Uuid, date: NaiveDate, rules: Rules) -> Result<Self> {
        let (mut players, waiting) = if date > self.date {
            let seated = self.named(&self.clockwise()).into_iter().cloned();
            (seated.collect(), self.waiting.clone())
        } else {
            self.staying()
        };
        if rules.kind() != self.kind() {
            let next = rules.kind().description();
            if next.seats.contains(&(players.len() + waiting.len())) {
                players.extend(waiting);
            }
            return Self::new(id, date, rules, players);
        }
        let sharing = self.sharing_among(&players);
        players.retain(|player| sharing.iter().all(|(_, sharer)| sharer != player));
        let mut next = Self {
            stake: self.stake.clone(),
            waiting,
            // Fewer may be staying than played.
            dealer: self.game.next_first_dealer(self.seating()) % players.len().max(1),
            ..Self::new(id, date, rules, players)?
        };
        next.share_seats(&sharing)?;
        Ok(next)
    }

    /// The `(holder, sharer)` pairs of shared seats, where both are among `people`.
    fn sharing_among(&self, people: &[Name]) -> Vec<(Name, Name)> {
        let Some(drive) = self.drive() else {
            return Vec::new();
        };
        let pairs = self.players.iter().enumerate().map(|(seat, player)| {
            (
                self.players[drive.schedule.holder(seat)].clone(),
                player.clone(),
            )
        });
        pairs
            .filter(|(holder, sharer)| {
                holder != sharer && people.contains(holder) && people.contains(sharer)
            })
            .collect()
    }

    /// Takes the seats that a cut has given.
    pub fn seat(&mut self, seats: Seats) {
        (self.players, self.waiting, self.dealer) = (seats.players, seats.waiting, 0);
    }

    /// Refuses a sheet that could not be replayed or kept, wherever it came from.
    pub fn check(&self) -> Result<()> {
        let kind = self.kind();
        kind.check_players(self.players.len())?;
        if self.waiting.len() > kind.description().most_waiting {
            return Err(Code::BadName.refuse(
                "There are too many players for one table.",
                "A rubber has four players, and up to two who wait to cut in.",
            ));
        }
        Lineup::check_distinct(self.everyone())?;
        date::plausible(self.date)?;
        if self.stake.is_some() && !kind.description().has_stakes {
            let cause = format!("A {kind} is played for prizes, and has no stake.");
            return Err(Code::BadAmount.refuse(cause, "Leave the stake out."));
        }
        if self.game.entry_count() > Self::MOST_ENTRIES {
            return Err(Code::TooLarge.refuse(
                format!("A sheet holds up to {} entries.", Self::MOST_ENTRIES),
                "End this sheet, and go on with another.",
            ));
        }
        if self.dealer >= self.players.len() || !self.game.is_sound(self.players.len()) {
            return Err(Code::BadFile.refuse(
                "The dealer, an entry or the schedule does not fit the players.",
                "Use a copy that has not been changed by hand.",
            ));
        }
        self.annotations
            .check(self.players.len(), self.game.entry_count())
    }

    pub fn has(&self, incident: Incident) -> bool {
        match incident {
            Incident::Note => !self.annotations.notes.is_empty(),
            _ => self.game.has(incident),
        }
    }

    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    pub fn description(&self) -> &'static Description {
        self.kind().description()
    }

    pub fn seating(&self) -> Seating<'_> {
        Seating {
            players: &self.players,
            dealer: self.dealer,
        }
    }

    /// A line for this sheet's game to read.
    pub fn typed<'a>(&'a self, text: &'a str) -> Typed<'a> {
        Typed {
            text,
            players: &self.players,
            substitutes: &self.annotations.substitutes,
            waiting: &self.waiting,
        }
    }

    /// The players, then those waiting.
    pub fn everyone(&self) -> impl Iterator<Item = &Name> {
        self.players.iter().chain(&self.waiting)
    }

    /// The players in some seats.
    pub fn named<'a>(&self, seats: impl IntoIterator<Item = &'a usize>) -> Vec<&Name> {
        seats.into_iter().map(|seat| &self.players[*seat]).collect()
    }

    /// Who deals once the deal has passed clockwise `turns` times.
    pub fn dealer_after(&self, turns: usize) -> &Name {
        &self.players[(self.dealer + turns) % self.players.len()]
    }

    pub fn seat_of(&self, player: &Name) -> Result<usize> {
        self.players
            .iter()
            .position(|seated| seated == player)
            .ok_or_else(|| {
                Code::BadName.refuse(
                    format!("{player} is not playing on this sheet."),
                    format!("Its players are {}.", all_of(&self.players)),
                )
            })
    }

    pub fn outcome(&self) -> Outcome {
        let mut outcome = self.game.outcome(self.seating());
        if self.status == Status::Void {
            outcome.winnings.cancel();
        }
        outcome
    }

    /// Whether the two sheets differ in nothing that bears on the result.
    pub fn scores_as(&self, other: &Self) -> bool {
        (
            self.number,
            self.status,
            &self.stake,
            &self.players,
            &self.game,
        ) == (
            other.number,
            other.status,
            &other.stake,
            &other.players,
            &other.game,
        )
    }

    /// Each player with their net in points so far. Empty in a game without stakes.
    pub fn winnings(&self) -> impl Iterator<Item = (&Name, i64)> {
        self.players.iter().zip(self.outcome().winnings)
    }

    /// What points come to at this sheet's stake.
    pub fn worth(&self, points: i64) -> Result<Amount> {
        self.stake.as_ref().map_or_else(
            || Ok(Amount::new(points, &Unit::points())),
            |stake| stake.worth(points),
        )
    }

    /// Whether the game has an end of its own and has not reached it.
    fn lacks_result(&self, outcome: &Outcome) -> bool {
        !outcome.over && self.game.ends_by_itself()
    }

    /// The status of a sheet that takes no more entries.
    pub fn status_when_closed(&self) -> Status {
        if self.lacks_result(&self.outcome()) {
            Status::Unfinished
        } else {
            Status::Finished
        }
    }

    /// The status that the sheet's entries call for. A sheet that loses its result reopens if it is
    /// the latest.
    pub fn fitting_status(&self, latest: bool) -> Status {
        let outcome = self.outcome();
        match self.status {
            Status::Void => Status::Void,
            _ if outcome.over => Status::Finished,
            Status::Finished if self.lacks_result(&outcome) && latest => Status::Open,
            Status::Open => Status::Open,
            Status::Finished | Status::Unfinished => self.status_when_closed(),
        }
    }

    pub fn entry_text(&self, index: usize) -> String {
        self.game.entry_text(index, &self.players)
    }

    /// Whether there are too many players for each to have a column, or to be named in a line.
    pub fn is_crowd(&self) -> bool {
        self.players.len() > 8
    }

    /// "Ann & Cal v Bob & Dee", "Ann, Bob and Cal" or "22 players".
    pub fn company(&self) -> String {
        if self.has_sides() {
            BySide::partnerships(&self.players).joined(" v ")
        } else if self.is_crowd() || (self.is_drive() && self.players.len() > 4) {
            count(self.players.len(), "player")
        } else {
            all_of(&self.players)
        }
    }
}
