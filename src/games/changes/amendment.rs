//! Correcting a sheet's heading, and people coming and going.

use chrono::NaiveDate;

use crate::games::{Arrangement, RulesChoice, SeatChanges, Sheet, StakeChoice, Status};
use crate::money::Stake;
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::table::{Lineup, Name, Text};
use crate::words::{all_of, count, joined};

/// Corrections to a heading. What is not said stays as it is.
#[derive(Debug, Clone, Default)]
pub struct Amendment {
    /// `Some(None)` takes the title away.
    pub title: Option<Option<Text>>,
    /// Each pair is a substitute, and the player whose seat it is.
    pub substitutes: Vec<(Name, Name)>,
    pub date: Option<NaiveDate>,
    pub stake: StakeChoice,
    pub rules: RulesChoice,
    pub players: Option<Vec<Name>>,
    pub dealer: Option<Name>,
    pub join: Vec<Name>,
    /// The player on whose left one latecomer sits, where the order of play matters.
    pub left_of: Option<Name>,
    pub leave: Vec<Name>,
    pub arrangements: Vec<Arrangement<Name>>,
    /// At a drive, the last round that a change of people has no bearing on. That round may have
    /// been dealt and have no result yet.
    pub after_round: Option<usize>,
}

impl Amendment {
    /// The people named who need not be on the sheet, or in the scorebook, yet.
    pub fn newcomers(&self) -> Vec<Name> {
        let arranged = self.arrangements.iter().flat_map(Arrangement::newcomers);
        let subbing = self.substitutes.iter().filter(|(new, old)| new != old);
        let named = self.players.iter().flatten().chain(&self.join);
        named
            .chain(arranged)
            .chain(subbing.map(|(new, _)| new))
            .cloned()
            .collect()
    }

    /// This amendment with newcomers' names mapped by `new`, and all other names by `seated`.
    pub fn renamed(
        mut self,
        new: impl Fn(&Name) -> Name,
        seated: impl Fn(&Name) -> Result<Name>,
    ) -> Result<Self> {
        let newcomers = self.newcomers();
        let either = |name: &Name| {
            if newcomers.contains(name) {
                Ok(new(name))
            } else {
                seated(name)
            }
        };
        let subbing = self
            .substitutes
            .iter_mut()
            .flat_map(|(new, old)| [new, old]);
        let named = self.players.iter_mut().flatten().chain(&mut self.dealer);
        for name in named
            .chain(&mut self.join)
            .chain(&mut self.left_of)
            .chain(&mut self.leave)
            .chain(subbing)
        {
            *name = either(name)?;
        }
        for arrangement in &mut self.arrangements {
            *arrangement = arrangement.try_map(either)?;
        }
        Ok(self)
    }

    /// The latecomers to a drive with classes who will have a seat of their own, and whose class is
    /// not given.
    pub fn unclassed_on(&self, sheet: &Sheet) -> Vec<Name> {
        let is_placed = |player: &Name| {
            self.arrangements.iter().any(|made| match made {
                Arrangement::Share { sharer, .. } => sharer == player,
                Arrangement::Class { members, .. } => members.contains(player),
                Arrangement::ClassOfRest(_) => true,
                Arrangement::Chairs(_) | Arrangement::Tie(_) => false,
            })
        };
        let takers = self.arrangements.iter().flat_map(Arrangement::newcomers);
        let mut latecomers = Vec::from_iter(self.join.iter().chain(takers).cloned());
        latecomers.retain(|one| {
            !sheet.classes().is_empty() && !sheet.players.contains(one) && !is_placed(one)
        });
        latecomers
    }

    /// The pairs of neighbours, clockwise, between whom a latecomer might sit, if that matters and is
    /// not said. The first is where they sit otherwise.
    pub fn gaps_on(&self, sheet: &Sheet) -> Vec<[Name; 2]> {
        let is_open = self.left_of.is_none() && sheet.description().seats_latecomers();
        let ([latecomer], true) = (&self.join[..], is_open) else {
            return Vec::new();
        };
        let alone = Self {
            join: self.join.clone(),
            leave: self.leave.clone(),
            ..Self::default()
        };
        let mut after = sheet.clone();
        let Ok(mut others) = after
            .amend(&alone)
            .and_then(|_| after.clockwise_after(latecomer))
        else {
            return Vec::new();
        };
        others.rotate_right(1);
        let pairs = others.iter().zip(others.iter().cycle().skip(1));
        Vec::from_iter(
            pairs.map(|(one, next)| [one, next].map(|seat| after.players[*seat].clone())),
        )
    }

    /// Whether the amendment may change who sits where in the rounds to come.
    pub fn moves_people(&self) -> bool {
        let gives_chairs = |made: &Arrangement<Name>| matches!(made, Arrangement::Chairs(_));
        !self.join.is_empty()
            || !self.leave.is_empty()
            || self.arrangements.iter().any(gives_chairs)
    }
}

impl Sheet {
    /// Applies an amendment, and returns a summary of what changed.
    pub(in crate::games) fn amend(&mut self, amendment: &Amendment) -> Result<String> {
        self.check_round_applies(amendment)?;
        let mut done = Vec::new();
        let mut note = |what: &str, old: String, new: String| {
            if old != new {
                done.push(format!("{what} changed from {old} to {new}"));
            }
        };
        if let Some(title) = &amendment.title {
            let quoted = |title: &Option<Text>| {
                title
                    .as_ref()
                    .map_or("none".into(), |title| format!("“{title}”"))
            };
            note("title", quoted(&self.annotations.title), quoted(title));
            self.annotations.title.clone_from(title);
        }
        if let Some(date) = amendment.date {
            note("date", self.date.to_string(), date.to_string());
            self.date = date;
        }
        let stake = amendment.stake.or(self.stake.clone());
        note(
            "stake",
            Stake::describe(self.stake.as_ref()),
            Stake::describe(stake.as_ref()),
        );
        self.stake = stake;
        if amendment.rules.is_said() {
            let rules = amendment.rules.on(self.game.rules())?;
            note("rules", self.game.rules().name(), rules.name());
            self.game.set_rules(&rules, self.players.len())?;
        }
        // After a round, other people take the chairs. Otherwise they had them all along.
        let mut arrangements = Vec::new();
        if let (Some(players), Some(_)) = (&amendment.players, amendment.after_round) {
            arrangements.extend(self.chairs_taken_by(players)?);
        } else if let Some(players) = &amendment.players {
            note(
                "players",
                joined(&self.players, ", "),
                joined(players, ", "),
            );
            self.reseat(players)?;
        }
        if let Some(dealer) = &amendment.dealer {
            note(
                "first dealer",
                self.players[self.dealer].to_string(),
                dealer.to_string(),
            );
            self.set_dealer(dealer)?;
        }
        for (substitute, absent) in &amendment.substitutes {
            done.push(self.substitute(substitute, absent)?);
        }
        let join = self.really_joining(amendment);
        self.come_and_go(&join, &amendment.leave, amendment.after_round)?;
        if let Some(neighbour) = &amendment.left_of {
            self.seat_latecomer(&join, neighbour)?;
        }
        for (who, did) in [(&join, "joined"), (&amendment.leave, "left")] {
            if !who.is_empty() {
                done.push(format!("{} {did}", all_of(who)));
            }
        }
        for arrangement in arrangements.iter().chain(&amendment.arrangements) {
            match (
                self.arrange(arrangement, amendment.after_round),
                arrangement,
            ) {
                // Whoever has just taken a chair may have come by the class with it.
                (Err(why), Arrangement::Class { .. })
                    if why.code == Code::NothingToDo && !done.is_empty() => {}
                (arranged, _) => done.push(arranged?),
            }
        }
        if amendment.players.is_some() || !amendment.join.is_empty() || amendment.rules.is_said() {
            self.check_names()?;
        }
        if done.is_empty() {
            return Err(Code::NothingToDo.refuse(
                format!("That changes nothing on sheet {}.", self.number),
                "Give a new stake, date, dealer, players or rules.",
            ));
        }
        Ok(done.join("; "))
    }

    fn check_round_applies(&self, amendment: &Amendment) -> Result<()> {
        let changes_people = amendment.moves_people()
            || amendment.players.is_some()
            || !amendment.arrangements.is_empty();
        match amendment.after_round {
            Some(_) if !self.is_drive() => Err(Code::Usage.refuse(
                format!(
                    "A {} has no rounds for people to change after.",
                    self.kind()
                ),
                "Leave the round out. Those who come, go or swap chairs do so from the next deal.",
            )),
            Some(_) if !changes_people => Err(Code::Usage.refuse(
                "A round is given, and nobody comes, goes or changes chairs.",
                "Leave the round out.",
            )),
            _ => Ok(()),
        }
    }

    pub fn set_dealer(&mut self, dealer: &Name) -> Result<()> {
        if !self.description().has_dealer {
            let cause = format!("A {} keeps no dealer.", self.kind());
            return Err(Code::BadRules.refuse(cause, "Leave the dealer out."));
        }
        self.dealer = self.seat_of(dealer)?;
        Ok(())
    }

    fn check_fills_seats(&self, players: &[Name]) -> Result<()> {
        if players.len() == self.players.len() {
            return Ok(());
        }
        Err(Code::BadName.refuse(
            format!(
                "Sheet {} has {} seats, and that names {}.",
                self.number,
                self.players.len(),
                count(players.len(), "player")
            ),
            format!(
                "Name them all, in the order of their seats: now `{}`.",
                joined(&self.players, ",")
            ),
        ))
    }

    /// The arrangement that gives the chairs to `players`, or `None` if they have them already.
    fn chairs_taken_by(&self, players: &[Name]) -> Result<Option<Arrangement<Name>>> {
        self.check_fills_seats(players)?;
        Lineup::check_distinct(players)?;
        let chairs = players.iter().cloned().zip(self.players.clone());
        let chairs = Vec::from_iter(chairs.filter(|(new, old)| new != old));
        Ok((!chairs.is_empty()).then_some(Arrangement::Chairs(chairs)))
    }

    /// The players joining, less any holder of a shared seat (Ann in `Ann+Zoe`) already playing.
    fn really_joining(&self, amendment: &Amendment) -> Vec<Name> {
        let mut join = amendment.join.clone();
        for arrangement in &amendment.arrangements {
            if let Arrangement::Share { holder, .. } = arrangement
                && self
                    .seat_of(holder)
                    .is_ok_and(|seat| !self.game.has_left(seat))
            {
                join.retain(|player| player != holder);
            }
        }
        join
    }

    fn reseat(&mut self, players: &[Name]) -> Result<()> {
        self.check_fills_seats(players)?;
        // Whoever gives their seat to someone who was waiting waits instead.
        let mut unseated = self
            .players
            .iter()
            .filter(|player| !players.contains(player));
        let mut waiting = Vec::new();
        for player in &self.waiting {
            waiting.extend(
                if players.contains(player) {
                    unseated.next()
                } else {
                    Some(player)
                }
                .cloned(),
            );
        }
        self.waiting = waiting;
        self.players = players.to_vec();
        self.annotations
            .substitutes
            .retain(|substitute| !players.contains(&substitute.name));
        Ok(())
    }

    fn come_and_go(
        &mut self,
        join: &[Name],
        leave: &[Name],
        after_round: Option<usize>,
    ) -> Result<()> {
        if join.is_empty() && leave.is_empty() {
            return Ok(());
        }
        // Once one table's sheet is closed, who goes home bears only on the next.
        let is_over = !self.is_open() && !self.is_drive();
        if self.description().most_waiting > 0 || (is_over && join.is_empty()) {
            return self.wait_or_go(join, leave);
        }
        if is_over {
            let cause = format!(
                "Sheet {} is {}, so nobody can join it.",
                self.number, self.status
            );
            return Err(
                Code::SheetClosed.refuse(cause, "Name them with the others for the next sheet.")
            );
        }
        let leaving = leave
            .iter()
            .map(|player| self.seat_of(player))
            .collect::<Result<Vec<_>>>()?;
        let known = self.players.len();
        for player in join {
            if !self.players.contains(player) {
                self.players.push(player.clone());
            }
        }
        let joining = join
            .iter()
            .map(|player| self.seat_of(player))
            .collect::<Result<Vec<_>>>()?;
        if !self.description().seats_can_change {
            return Err(Code::BadRules.refuse(
                format!("Players cannot join or leave a {}.", self.kind()),
                Remedy::offering("Correct who played", OfferedTask::Reseat),
            ));
        }
        self.kind().check_players(self.players.len())?;
        self.game.come_and_go(SeatChanges {
            players: &self.players,
            known,
            joining: &joining,
            leaving: &leaving,
            after_round: after_round.unwrap_or(0),
        })
    }

    /// At a rubber, those who come wait to cut in. Those who are seated can go once it is over,
    /// before it has begun, or when a substitute plays for them.
    fn wait_or_go(&mut self, join: &[Name], leave: &[Name]) -> Result<()> {
        for player in leave {
            if self.waiting.contains(player) {
                self.waiting.retain(|other| other != player);
                continue;
            }
            let seat = self.seat_of(player)?;
            if self.annotations.gone.contains(&seat) {
                let cause = format!("{player} has left already.");
                return Err(Code::NothingToDo.refuse(
                    cause,
                    Remedy::offering("See who is playing", Listing::Sheet(None)),
                ));
            } else if self.status != Status::Open
                || self
                    .annotations
                    .substitutes
                    .iter()
                    .any(|one| one.seat == seat)
            {
                self.annotations.gone.push(seat);
            } else if self.game.entry_count() == 0 && !self.waiting.is_empty() {
                self.players[seat] = self.waiting.remove(0);
            } else {
                let cause = format!(
                    "{player} has a seat in this {}, which is not over.",
                    self.kind()
                );
                return Err(Code::BadName.refuse(
                    cause,
                    Remedy::offering("Play it out or close it", OfferedTask::End)
                        .offer("or name a substitute", OfferedTask::Substitute),
                ));
            }
        }
        for player in join {
            match self
                .seat_of(player)
                .ok()
                .filter(|seat| self.annotations.gone.contains(seat))
            {
                Some(seat) => self.annotations.gone.retain(|gone| *gone != seat),
                None => self.waiting.push(player.clone()),
            }
        }
        Ok(())
    }
}
