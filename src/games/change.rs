//! Everything that can be done to a sheet. Recording is strict; replay never fails.

use chrono::NaiveDate;

use super::{Game, Kind, Rules, Sheet, Slot, Status};
use crate::money::Stake;
use crate::refusal::{Code, Question, Refusal, Result};
use crate::table::Name;
use crate::words::{all_of, count, joined};

/// Entries are numbered from 1 here, as people see them.
#[derive(Debug, Clone)]
pub enum Change {
    /// The next entry, or honours or a revoke to add to the last.
    Record(String),
    Replace(usize, String),
    Insert(usize, String),
    Remove(usize),
    Amend(Amendment),
    End,
    Void,
    Resume,
}

/// Corrections to a heading. `None` leaves a thing as it is.
#[derive(Debug, Clone, Default)]
pub struct Amendment {
    pub date: Option<NaiveDate>,
    pub stake: Option<Option<Stake>>,
    pub rules: Option<Rules>,
    pub players: Option<Vec<Name>>,
    pub dealer: Option<Name>,
    pub join: Vec<Name>,
    pub leave: Vec<Name>,
    /// At a drive, a round that is being played and must stay as it is, though it has no result yet.
    pub after_round: usize,
}

/// A sheet before and after a change.
#[derive(Debug, Clone)]
pub struct Revision {
    pub before: Sheet,
    pub after: Sheet,
    /// Where an entry was written or removed.
    pub slot: Option<Slot>,
    /// What was done, for the log and for undo.
    pub summary: String,
    /// False for ending and resuming, which do just what they say.
    corrects: bool,
}

impl Sheet {
    /// What `change` would make of this sheet. `latest` is whether no sheet follows it.
    pub fn changed(&self, change: &Change, latest: bool) -> Result<Revision> {
        let mut after = self.clone();
        let slot = self.slot(change)?;
        let index = slot.map_or(0, Slot::index);
        let number = index + 1;
        let done = match (change, slot) {
            (Change::Record(line) | Change::Replace(_, line) | Change::Insert(_, line), Some(slot)) => {
                after.write(line, slot)?;
                let new = after.entry_text(index);
                match slot {
                    Slot::InsteadOf(_) => {
                        format!("entry {number} changed from `{}` to `{new}`", self.entry_text(index))
                    }
                    Slot::Before(_) if index < self.game.entry_count() => format!("entry {number} inserted, `{new}`"),
                    Slot::Before(_) => format!("entry {number}, `{new}`"),
                }
            }
            (Change::Amend(amendment), _) => after.amend(amendment)?,
            (Change::End | Change::Void | Change::Resume, _) => after.set_status(change)?.into(),
            _ => {
                after.game.remove(index);
                format!("entry {number} removed, `{}`", self.entry_text(index))
            }
        };
        after.check()?;
        after.status = after.fitting_status(latest);
        let corrects = !matches!(change, Change::End | Change::Void | Change::Resume);
        Ok(Revision { before: self.clone(), after, slot, summary: format!("sheet {}: {done}", self.number), corrects })
    }

    /// Where a change puts or removes an entry.
    pub fn slot(&self, change: &Change) -> Result<Option<Slot>> {
        let entries = self.game.entry_count();
        let index = |number: usize, most: usize| {
            number.checked_sub(1).filter(|index| *index < most).ok_or_else(|| {
                Code::NotFound.refuse(
                    format!(
                        "Sheet {} has {}, so there is no place for entry {number}.",
                        self.number,
                        count(entries, "entry")
                    ),
                    format!("`whist show {}` numbers them.", self.number),
                )
            })
        };
        Ok(Some(match change {
            Change::Record(line) if self.is_late_claim(line) => {
                Slot::InsteadOf(entries.checked_sub(1).ok_or_else(|| {
                    Code::BadEntry.refuse(
                        "There is no deal on this sheet yet to add that to.",
                        "Type it after the deal's tricks. For a deal of an earlier sheet, use `edit` with `--sheet`.",
                    )
                })?)
            }
            Change::Record(_) if self.status != Status::Open => return Err(self.closed()),
            Change::Record(_) => Slot::Before(entries),
            Change::Insert(number, _) => Slot::Before(index(*number, entries + 1)?),
            Change::Replace(number, _) | Change::Remove(number) => Slot::InsteadOf(index(*number, entries)?),
            Change::Amend(_) | Change::End | Change::Void | Change::Resume => return Ok(None),
        }))
    }

    pub fn is_late_claim(&self, line: &str) -> bool {
        self.game.is_late_claim(line, &self.players)
    }

    /// Reads a line into `slot`, and refuses it if it would not count there.
    fn write(&mut self, line: &str, slot: Slot) -> Result<()> {
        let seating = super::Seating { players: &self.players, dealer: self.dealer };
        let before = self.game.outcome(seating);
        self.game.put(line, seating, slot).map_err(|mut refusal| {
            if let Some(player) =
                self.waiting.iter().find(|player| refusal.message.starts_with(&format!("`{}`", player.key())))
            {
                refusal.message = format!("{player} is sitting this rubber out. It is {}.", self.company());
            }
            refusal
        })?;
        let after = self.game.outcome(seating);
        // A drive's results are not in order, so a second one for a table may stand before the first.
        let displaced = || {
            after
                .misfits
                .first()
                .filter(|_| matches!(self.game, Game::Drive(_)) && before.misfits.is_empty())
                .map(|(_, why)| why)
        };
        after.misfit(slot.index()).or_else(displaced).map_or(Ok(()), |why| Err(why.clone()))
    }

    /// What else to ask a newcomer, whose line for `slot` is whole. The first answer adds nothing.
    pub fn afterthought(&self, line: &str, slot: Slot) -> Option<Question> {
        let mut game = self.game.clone();
        game.put(line, self.seating(), slot).ok()?;
        game.afterthought(slot.index(), &self.players)
    }

    fn closed(&self) -> Refusal {
        let hint = if self.outcome().over {
            "Start the next with `whist new`, or correct this one with `whist edit`.".into()
        } else {
            format!("Take it up again with `whist resume {}`, or start another with `whist new`.", self.number)
        };
        Code::SheetClosed.refuse(format!("Sheet {} is {}.", self.number, self.status), hint)
    }

    fn set_status(&mut self, change: &Change) -> Result<&'static str> {
        let (status, done) = match (change, self.status) {
            (Change::Void, Status::Void) | (Change::End, Status::Finished | Status::Unfinished | Status::Void) => {
                return Err(self.closed());
            }
            (Change::Resume, Status::Finished) if self.outcome().over => return Err(self.closed()),
            (Change::Void, _) => (Status::Void, "made void"),
            (Change::End, _) => (self.status_when_closed(), "ended"),
            _ => (Status::Open, "resumed"),
        };
        self.status = status;
        Ok(done)
    }

    fn amend(&mut self, amendment: &Amendment) -> Result<String> {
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
        if let Some(stake) = &amendment.stake {
            note("stake", Stake::describe(self.stake.as_ref()), Stake::describe(stake.as_ref()));
            self.stake.clone_from(stake);
        }
        if let Some(rules) = &amendment.rules {
            note("rules", self.game.rules().name(), rules.name());
            self.game.set_rules(rules.clone(), self.players.len())?;
        }
        if let Some(players) = &amendment.players {
            note("players", joined(&self.players, ", "), joined(players, ", "));
            self.reseat(players)?;
        }
        if let Some(dealer) = &amendment.dealer {
            note("first dealer", self.players[self.dealer].to_string(), dealer.to_string());
            self.set_dealer(dealer)?;
        }
        done.extend(self.come_and_go(amendment)?);
        if amendment.players.is_some() || !amendment.join.is_empty() {
            self.check_names()?;
        }
        if done.is_empty() {
            return Err(Code::NothingToDo.refuse(
                format!("That changes nothing on sheet {}.", self.number),
                "Give a new --stake, --date, --rules, --set, --dealer or --players.",
            ));
        }
        Ok(done.join("; "))
    }

    pub fn set_dealer(&mut self, dealer: &Name) -> Result<()> {
        if self.kind() == Kind::Drive {
            return Err(Code::BadRules.refuse("A drive keeps no dealer.", "Leave the dealer out."));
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
                format!("Name them all, in the order of their seats: now `{}`.", joined(&self.players, ",")),
            ));
        }
        // Whoever gives their seat to someone who was waiting waits instead.
        let mut unseated = self.players.iter().filter(|player| !players.contains(player));
        let waiting = self
            .waiting
            .iter()
            .filter_map(|player| if players.contains(player) { unseated.next() } else { Some(player) });
        self.waiting = waiting.cloned().collect();
        self.players = players.to_vec();
        Ok(())
    }

    fn come_and_go(&mut self, Amendment { join, leave, after_round, .. }: &Amendment) -> Result<Vec<String>> {
        let moves = [(join, "joined"), (leave, "left")].into_iter().filter(|(who, _)| !who.is_empty());
        let done: Vec<String> = moves.map(|(who, did)| format!("{} {did}", all_of(who))).collect();
        if done.is_empty() {
            return Ok(done);
        }
        if self.kind() == Kind::Rubber {
            return self.wait_or_go(join, leave).map(|()| done);
        }
        let leaving = leave.iter().map(|player| self.seat_of(player)).collect::<Result<Vec<_>>>()?;
        let known = self.players.len();
        for player in join {
            if !self.players.contains(player) {
                self.players.push(player.clone());
            }
        }
        let joining = join.iter().map(|player| self.seat_of(player)).collect::<Result<Vec<_>>>()?;
        let Game::Drive(drive) = &mut self.game else {
            return Err(Code::BadRules.refuse(
                "Players join and leave only at a drive, or between rubbers.",
                "To correct who played, use `--players`.",
            ));
        };
        Kind::Drive.check_players(self.players.len())?;
        drive.come_and_go(&self.players, known, &joining, &leaving, *after_round)?;
        Ok(done)
    }

    /// At a rubber, those who come wait to cut in, and only those waiting can go.
    fn wait_or_go(&mut self, join: &[Name], leave: &[Name]) -> Result<()> {
        if let Some(player) = leave.iter().find(|player| !self.waiting.contains(player)) {
            return Err(Code::BadName.refuse(
                format!("{player} is not waiting to cut in."),
                "When the rubber is over, `other` at the prompt names a new table. To correct who played, use `--players`.",
            ));
        }
        self.waiting.retain(|player| !leave.contains(player));
        self.waiting.extend_from_slice(join);
        Ok(())
    }
}

impl Revision {
    /// The entries that were there before and now count or have ceased to, by their new index.
    pub fn recounted(&self) -> Vec<usize> {
        let (before, after) = (self.before.outcome(), self.after.outcome());
        let (had, has) = (self.before.game.entry_count(), self.after.game.entry_count());
        let at = self.slot.map(Slot::index);
        let old = (0..had).filter(|index| had < has || Some(*index) != at);
        let new = (0..has).filter(|index| has < had || Some(*index) != at);
        old.zip(new)
            .filter(|(old, new)| before.misfit(*old).is_some() != after.misfit(*new).is_some())
            .map(|(_, new)| new)
            .collect()
    }

    /// Whether anybody's points, or what they are worth, differ.
    pub fn moves_points(&self) -> bool {
        let winnings = |sheet: &Sheet| {
            let mut won: Vec<_> = sheet
                .points()
                .filter(|(_, points)| *points != 0)
                .map(|(player, points)| (player.clone(), points, sheet.stake.clone()))
                .collect();
            won.sort_by(|a, b| a.0.cmp(&b.0));
            won
        };
        winnings(&self.before) != winnings(&self.after)
    }

    /// Whether a correction changes which entries count, or a closed sheet's points or money.
    pub fn needs_consent(&self) -> bool {
        let closed_result_moves =
            self.before.status.counts() && (self.moves_points() || self.after.status == Status::Open);
        self.corrects && (closed_result_moves || !self.recounted().is_empty())
    }
}
