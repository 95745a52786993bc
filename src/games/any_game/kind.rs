//! Which game a sheet is of, and what follows from its description.

use std::fmt;
use std::ops::RangeInclusive;

use crate::games::{Description, Kind, Scoring, with_kind};
use crate::refusal::{Code, Result};
use crate::remedy::{NextAction, OfferedTask, Remedy};
use crate::words::{count, excerpt, one_of, spelt};

impl Kind {
    /// The game that is meant when none is named.
    pub const USUAL: Self = Self::ALL[0];

    pub fn description(self) -> &'static Description {
        with_kind!(self, G => G::DESCRIPTION)
    }

    /// The game's name as typed and stored.
    pub fn key(self) -> &'static str {
        self.description().key
    }

    pub fn parse(text: &str) -> Result<Self> {
        let known = Self::ALL
            .into_iter()
            .find(|kind| kind.key().eq_ignore_ascii_case(text));
        // People know `wiezen` and `romanian` as games, and not as rules of one.
        let has_preset = |kind: &Self| with_kind!(kind, G => G::presets().iter().any(|preset| preset.name.eq_ignore_ascii_case(text)));
        known
            .or_else(|| Self::others().find(has_preset))
            .ok_or_else(|| {
                Code::BadRules.refuse(
                    format!("There is no game called `{}`.", excerpt(text)),
                    format!("Choose {}.", one_of(Self::ALL.map(Self::key))),
                )
            })
    }

    /// All but the usual game.
    pub fn others() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|kind| *kind != Self::USUAL)
    }

    /// The fewest and the most players.
    pub fn players(self) -> RangeInclusive<usize> {
        self.description().seats.clone()
    }

    /// The game that the fewest can play.
    pub fn for_fewest() -> Self {
        let smallest = Self::ALL
            .into_iter()
            .min_by_key(|kind| *kind.players().start());
        smallest.unwrap_or(Self::USUAL)
    }

    /// The game that the most can play.
    pub fn for_most() -> Self {
        // Reversed, so that a tie goes to the first game listed.
        let largest = Self::ALL
            .into_iter()
            .rev()
            .max_by_key(|kind| *kind.players().end());
        largest.unwrap_or(Self::USUAL)
    }

    /// Whether this many people can play the game, if those left over wait to cut in.
    pub fn suits(self, people: usize) -> bool {
        let Description {
            seats,
            most_waiting,
            ..
        } = self.description();
        (*seats.start()..=seats.end() + most_waiting).contains(&people)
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
        let remedy = if self.description().most_waiting > 0 {
            four_or_another_game()
        } else {
            "Name them with commas between, as in `Ann, Bob, Mary Jo, Dee`.".into()
        };
        let given = count(players, "player");
        Err(Code::BadName.refuse(
            format!("A {self} is for {wanted} players, not {given}."),
            remedy,
        ))
    }
}

/// What one sheet of the game is called.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.description().noun)
    }
}

fn four_or_another_game() -> Remedy {
    let small = Kind::for_fewest();
    let [fewest, most] =
        [*small.players().start(), *small.players().end()].map(|seats| spelt(seats as u8));
    Remedy::new("Name four, as in `Ann, Bob, Cal, Dee`.")
        .offer("Five or six can cut in", OfferedTask::Play)
        .offer(
            format!("From {fewest} to {most} can play"),
            NextAction::Supply("rules", small.key().into()),
        )
}
