//! Correcting a sheet's heading, and people coming and going.

use chrono::NaiveDate;

use super::{Comings, RulesChoice, Sheet, StakeChoice};
use crate::money::Stake;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::table::Name;
use crate::words::{all_of, count, joined};

/// Corrections to a heading. What is not said stays as it is.
#[derive(Debug, Clone, Default)]
pub struct Amendment {
    pub date: Option<NaiveDate>,
    pub stake: StakeChoice,
    pub rules: RulesChoice,
    pub players: Option<Vec<Name>>,
    pub dealer: Option<Name>,
    pub join: Vec<Name>,
    pub leave: Vec<Name>,
    /// At a drive, a round that is being played and must stay as it is, though it has no result
    /// yet.
    pub after_round: usize,
}

impl Sheet {
    /// Tells what was changed.
    pub(super) fn amend(&mut self, amendment: &Amendment) -> Result<String> {
        let mut done = Vec::new();
        let mut note = |what: &str, old: String, new: String| {
            if old != new {
                done.push(format!("{what} changed from {old} to {new}"));
            }
        };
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
        if let Some(players) = &amendment.players {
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
        self.come_and_go(amendment)?;
        for (who, did) in [(&amendment.join, "joined"), (&amendment.leave, "left")] {
            if !who.is_empty() {
                done.push(format!("{} {did}", all_of(who)));
            }
        }
        if amendment.players.is_some() || !amendment.join.is_empty() {
            self.check_names()?;
        }
        if done.is_empty() {
            return Err(Code::NothingToDo.refuse(
                format!("That changes nothing on sheet {}.", self.number),
                Remedy::GiveAmendment,
            ));
        }
        Ok(done.join("; "))
    }

    pub fn set_dealer(&mut self, dealer: &Name) -> Result<()> {
        if !self.description().has_dealer {
            let cause = format!("A {} keeps no dealer.", self.kind());
            return Err(Code::BadRules.refuse(cause, "Leave the dealer out."));
        }
        self.dealer = self.seat_of(dealer)?;
        Ok(())
    }

    fn reseat(&mut self, players: &[Name]) -> Result<()> {
        if players.len() != self.players.len() {
            return Err(Code::BadName.refuse(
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
            ));
        }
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
        Ok(())
    }

    fn come_and_go(&mut self, amendment: &Amendment) -> Result<()> {
        let Amendment {
            join,
            leave,
            after_round,
            ..
        } = amendment;
        if join.is_empty() && leave.is_empty() {
            return Ok(());
        }
        if self.description().most_waiting > 0 {
            return self.wait_or_go(join, leave);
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
                "Players join and leave only at a drive, or between rubbers.",
                Remedy::CorrectPlayers,
            ));
        }
        self.kind().check_players(self.players.len())?;
        self.game.come_and_go(Comings {
            players: &self.players,
            known,
            joining: &joining,
            leaving: &leaving,
            after_round: *after_round,
        })
    }

    /// At a rubber, those who come wait to cut in, and only those waiting can go.
    fn wait_or_go(&mut self, join: &[Name], leave: &[Name]) -> Result<()> {
        if let Some(player) = leave.iter().find(|player| !self.waiting.contains(player)) {
            return Err(Code::BadName.refuse(
                format!("{player} is not waiting to cut in."),
                Remedy::NameNewTable,
            ));
        }
        self.waiting.retain(|player| !leave.contains(player));
        self.waiting.extend_from_slice(join);
        Ok(())
    }
}
