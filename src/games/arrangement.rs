//! What the organiser of many tables arranges by hand.

use crate::refusal::{Code, Result};
use crate::table::{Name, Text};
use crate::words::all_of;

/// A player is a name as it is asked for, and a seat once it reaches the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Arrangement<Player> {
    Share {
        holder: Player,
        sharer: Player,
    },
    /// Each is who takes a chair, and whose it was.
    Chairs(Vec<(Player, Player)>),
    Class {
        name: Text,
        members: Vec<Player>,
    },
    /// Equals, the best first.
    Tie(Vec<Player>),
}

/// What a game is told with an arrangement.
#[derive(Debug, Clone, Copy)]
pub struct Arranging<'a> {
    /// Everyone who has had a seat, with the newcomers last.
    pub players: &'a [Name],
    /// How many of them were on the sheet already.
    pub known: usize,
    /// The last round that it has no bearing on, if that has been said.
    pub after_round: Option<usize>,
}

impl<Player> Arrangement<Player> {
    /// The same, with each player as `convert` gives them.
    pub fn try_map<Other>(
        &self,
        convert: impl Fn(&Player) -> Result<Other>,
    ) -> Result<Arrangement<Other>> {
        let each = |players: &[Player]| players.iter().map(&convert).collect::<Result<_>>();
        Ok(match self {
            Self::Share { holder, sharer } => Arrangement::Share {
                holder: convert(holder)?,
                sharer: convert(sharer)?,
            },
            Self::Chairs(chairs) => {
                let chairs = chairs
                    .iter()
                    .map(|(new, old)| Ok((convert(new)?, convert(old)?)));
                Arrangement::Chairs(chairs.collect::<Result<_>>()?)
            }
            Self::Class { name, members } => Arrangement::Class {
                name: name.clone(),
                members: each(members)?,
            },
            Self::Tie(equals) => Arrangement::Tie(each(equals)?),
        })
    }
}

impl Arrangement<Name> {
    pub fn swap(one: Name, other: Name) -> Self {
        Self::Chairs(vec![(one.clone(), other.clone()), (other, one)])
    }

    /// Reads a class's name, which is short enough for a column.
    pub fn class(name: &str, members: Vec<Name>) -> Result<Self> {
        const LONGEST: usize = 20;
        if !(1..=LONGEST).contains(&name.trim().chars().count()) {
            let cause = format!("A class needs a name of up to {LONGEST} characters.");
            return Err(Code::BadName.refuse(cause, "`ladies` and `gents` are the usual ones."));
        }
        Ok(Self::Class {
            name: Text::new(name)?,
            members,
        })
    }

    /// Those who need not be on the sheet yet.
    pub fn newcomers(&self) -> Vec<&Name> {
        match self {
            Self::Share { sharer, .. } => vec![sharer],
            Self::Chairs(chairs) => {
                let takers = chairs.iter().map(|(new, _)| new);
                takers
                    .filter(|new| chairs.iter().all(|(_, old)| old != *new))
                    .collect()
            }
            Self::Class { .. } | Self::Tie(_) => Vec::new(),
        }
    }

    pub(super) fn told(&self) -> String {
        match self {
            Self::Share { holder, sharer } => format!("{sharer} shares {holder}'s seat"),
            Self::Chairs(chairs) => match &chairs[..] {
                [(one, other), _] if self.newcomers().is_empty() => {
                    format!("{one} and {other} changed chairs")
                }
                _ => all_of(
                    chairs
                        .iter()
                        .map(|(new, old)| format!("{new} took {old}'s chair")),
                ),
            },
            Self::Class { name, members } if members.is_empty() => {
                format!("the class {name} given up")
            }
            Self::Class { name, members } => format!("{} put in the class {name}", all_of(members)),
            Self::Tie(equals) => format!("a tie broken in the order {}", all_of(equals)),
        }
    }
}
