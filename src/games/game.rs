//! Any one game, with its typed rules and entries.

use std::fmt;

use foldhash::HashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::drive::{self, Drive};
use super::knockout::{self, Knockout};
use super::notation::{REVOKE, begins_with, may_be_late_claim};
use super::rubber::{self, Rubber};
use super::solo::Solo;
use super::{Outcome, Rules, Scoring, Seating, Slot};
use crate::refusal::{Code, Question, Result};
use crate::remedy::Remedy;
use crate::table::Name;
use crate::words::{count, excerpt, one_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rubber,
    Drive,
    Solo,
    Knockout,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Rubber, Self::Drive, Self::Solo, Self::Knockout];

    /// As it is typed and stored.
    pub fn key(self) -> &'static str {
        match self {
            Self::Rubber => "rubber",
            Self::Drive => "drive",
            Self::Solo => "solo",
            Self::Knockout => "knockout",
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let known = Self::ALL.into_iter().find(|kind| kind.key().eq_ignore_ascii_case(text));
        known.ok_or_else(|| {
            Code::BadRules.refuse(
                format!("There is no game called `{}`.", excerpt(text)),
                format!("Choose {}.", one_of(Self::ALL.map(Self::key))),
            )
        })
    }

    /// The fewest and the most players.
    pub fn players(self) -> std::ops::RangeInclusive<usize> {
        match self {
            Self::Rubber | Self::Solo => 4..=4,
            Self::Drive => 4..=drive::MOST_PLAYERS,
            Self::Knockout => 2..=knockout::FIRST_HAND.into(),
        }
    }

    /// The game that the fewest can play.
    pub fn for_fewest() -> Self {
        Self::ALL.into_iter().min_by_key(|kind| *kind.players().start()).unwrap_or(Self::Rubber)
    }

    pub fn check_players(self, players: usize) -> Result<()> {
        let allowed = self.players();
        if allowed.contains(&players) {
            return Ok(());
        }
        let wanted = match allowed.into_inner() {
            (fewest, most) if fewest == most => fewest.to_string(),
            (fewest, most) => format!("{fewest} to {most}"),
        };
        let hint = match self {
            Self::Rubber => Remedy::NameFourOrChooseGame,
            _ => "Name them with commas between, as in `Ann, Bob, Mary Jo, Dee`.".into(),
        };
        Err(Code::BadName.refuse(format!("A {self} is for {wanted} players, not {}.", count(players, "player")), hint))
    }
}

/// What one sheet of the game is called.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rubber => "rubber",
            Self::Drive => "drive",
            Self::Solo => "Solo sitting",
            Self::Knockout => "Knock-Out game",
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Game {
    Rubber(Rubber),
    Drive(Drive),
    Solo(Solo),
    Knockout(Knockout),
}

macro_rules! whichever {
    ($game:expr, $it:ident => $body:expr) => {
        match $game {
            Game::Rubber($it) => $body,
            Game::Drive($it) => $body,
            Game::Solo($it) => $body,
            Game::Knockout($it) => $body,
        }
    };
}

/// Rubber entries already read, by their JSON. A million deals hold only a few hundred different ones.
#[derive(Default)]
pub struct Seen(HashMap<Box<str>, rubber::Entry>);

impl Game {
    /// A game with no entries. A drive has its schedule drawn from `seed`.
    pub fn new(rules: Rules, players: usize, seed: u32) -> Result<Self> {
        rules.kind().check_players(players)?;
        Ok(match rules {
            Rules::Drive(rules) => Self::Drive(Drive::drawn(rules, players, seed)?),
            rules => Self::bare(rules, drive::Schedule::default()),
        })
    }

    /// A game as it was stored, before its entries are put back.
    pub fn stored(rules: Rules, schedule: Option<&str>) -> serde_json::Result<Self> {
        Ok(Self::bare(rules, schedule.map(serde_json::from_str).transpose()?.unwrap_or_default()))
    }

    fn bare(rules: Rules, schedule: drive::Schedule) -> Self {
        match rules {
            Rules::Rubber(rules) => Self::Rubber(Rubber::new(rules)),
            Rules::Drive(rules) => Self::Drive(Drive { rules, schedule, entries: Vec::new() }),
            Rules::Solo(rules) => Self::Solo(Solo { rules, entries: Vec::new() }),
            Rules::Knockout(rules) => Self::Knockout(Knockout { rules, entries: Vec::new() }),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Rubber(_) => Kind::Rubber,
            Self::Drive(_) => Kind::Drive,
            Self::Solo(_) => Kind::Solo,
            Self::Knockout(_) => Kind::Knockout,
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Rubber(game) => Rules::Rubber(game.rules),
            Self::Drive(game) => Rules::Drive(game.rules.clone()),
            Self::Solo(game) => Rules::Solo(game.rules),
            Self::Knockout(game) => Rules::Knockout(game.rules),
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules, players: usize) -> Result<()> {
        match (self, rules) {
            (Self::Rubber(game), Rules::Rubber(rules)) => game.rules = rules,
            (Self::Drive(game), Rules::Drive(rules)) => game.set_rules(rules, players)?,
            (Self::Solo(game), Rules::Solo(rules)) => game.rules = rules,
            (Self::Knockout(game), Rules::Knockout(rules)) => game.rules = rules,
            (game, rules) => {
                return Err(Code::BadRules.refuse(
                    format!("A {} cannot become a {}.", game.kind(), rules.kind()),
                    Remedy::VoidAndOpenAnother,
                ));
            }
        }
        Ok(())
    }

    pub fn schedule(&self) -> Option<&drive::Schedule> {
        match self {
            Self::Drive(drive) => Some(&drive.schedule),
            _ => None,
        }
    }

    pub fn entry_count(&self) -> usize {
        whichever!(self, game => game.entries.len())
    }

    /// The entry at `index`, in its full form.
    pub fn entry_text(&self, index: usize, players: &[Name]) -> String {
        whichever!(self, game => game.write(&game.entries[index], players))
    }

    /// The entry at `index`, as it is stored and exported.
    pub fn entry_json(&self, index: usize) -> serde_json::Result<String> {
        whichever!(self, game => serde_json::to_string(&game.entries[index]))
    }

    /// Whether both have an entry at `index`, and the same one.
    pub fn shares_entry(&self, other: &Self, index: usize) -> bool {
        let json = |game: &Self| (index < game.entry_count()).then(|| game.entry_json(index).ok()).flatten();
        json(self).is_some_and(|entry| Some(entry) == json(other))
    }

    /// Puts back an entry that `entry_json` gave.
    pub fn push_json(&mut self, json: &str, seen: &mut Seen) -> serde_json::Result<()> {
        fn push<E: DeserializeOwned>(entries: &mut Vec<E>, json: &str) -> serde_json::Result<()> {
            serde_json::from_str(json).map(|entry| entries.push(entry))
        }
        let Self::Rubber(rubber) = self else { return whichever!(self, game => push(&mut game.entries, json)) };
        if let Some(entry) = seen.0.get(json) {
            rubber.entries.push(entry.clone());
        } else {
            push(&mut rubber.entries, json)?;
            seen.0.extend(rubber.entries.last().map(|entry| (json.into(), entry.clone())));
        }
        Ok(())
    }

    /// Whether everything in a game from a file names only seats that exist.
    pub(super) fn is_sound(&self, players: usize) -> bool {
        let schedule_fits = !matches!(self, Self::Drive(drive) if !drive.schedule.fits(&drive.rules, players));
        schedule_fits && whichever!(self, game => game.entries.iter().all(|entry| game.is_sound(entry, players)))
    }

    pub(super) fn outcome(&self, seating: Seating) -> Outcome {
        whichever!(self, game => game.outcome(seating))
    }

    pub(super) fn put(&mut self, line: &str, seating: Seating, slot: Slot) -> Result<()> {
        whichever!(self, game => {
            let entry = game.read(line, seating, slot)?;
            match slot {
                Slot::Before(index) => game.entries.insert(index, entry),
                Slot::InsteadOf(index) => game.entries[index] = entry,
            }
        });
        Ok(())
    }

    pub(super) fn remove(&mut self, index: usize) {
        whichever!(self, game => { game.entries.remove(index); });
    }

    pub(super) fn afterthought(&self, index: usize, players: &[Name]) -> Option<Question> {
        whichever!(self, game => game.afterthought(&game.entries[index], players))
    }

    /// Whether a line is honours or a revoke on their own, to be added to a deal already written.
    pub(super) fn is_late_claim(&self, line: &str, players: &[Name]) -> bool {
        match self {
            Self::Rubber(_) => may_be_late_claim(line),
            Self::Drive(_) | Self::Solo(_) => begins_with(line, REVOKE, players),
            Self::Knockout(_) => false,
        }
    }
}
