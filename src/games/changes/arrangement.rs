//! What a drive's organiser arranges by hand: shared seats, chairs, classes and tie-breaks.

use crate::refusal::{Code, Result};
use crate::table::{Lineup, Name, Text};
use crate::words::all_of;

/// `Player` is a name when the arrangement is asked for, and a seat once it reaches the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Arrangement<Player> {
    Share {
        holder: Player,
        sharer: Player,
    },
    /// Each pair is who takes a chair, and whose it was.
    Chairs(Vec<(Player, Player)>),
    Class {
        name: Text,
        members: Vec<Player>,
    },
    /// A class of all the players who are in no other.
    ClassOfRest(Text),
    /// Breaks a tie: the tied players, best first.
    Tie(Vec<Player>),
}

/// What a game is told with an arrangement.
#[derive(Debug, Clone, Copy)]
pub struct Arranging<'a> {
    /// Everyone who has had a seat, with the newcomers last.
    pub players: &'a [Name],
    /// How many of `players` were on the sheet already.
    pub known: usize,
    /// The last round that the arrangement does not affect, if one was given.
    pub after_round: Option<usize>,
}

impl<Player> Arrangement<Player> {
    /// This arrangement with each player mapped by `convert`.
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
            Self::ClassOfRest(name) => Arrangement::ClassOfRest(name.clone()),
            Self::Tie(equals) => Arrangement::Tie(each(equals)?),
        })
    }
}

impl Arrangement<Name> {
    pub fn swap(one: Name, other: Name) -> Self {
        Self::Chairs(vec![(one.clone(), other.clone()), (other, one)])
    }

    /// The two players, if the arrangement only has them change chairs.
    pub fn as_swap(&self) -> Option<[&Name; 2]> {
        match self {
            Self::Chairs(chairs) => match &chairs[..] {
                [(one, other), back] if (&back.1, &back.0) == (one, other) => Some([one, other]),
                _ => None,
            },
            _ => None,
        }
    }

    /// A `Share` for each `Ann+Zoe` in the lineup.
    pub fn shares(lineup: &Lineup) -> impl Iterator<Item = Self> {
        let pairs = lineup.sharing.iter().cloned();
        pairs.map(|(holder, sharer)| Self::Share { holder, sharer })
    }

    pub fn class(name: &str, members: Vec<Name>) -> Result<Self> {
        Ok(Self::Class {
            name: class_name(name)?,
            members,
        })
    }

    pub fn class_of_rest(name: &str) -> Result<Self> {
        class_name(name).map(Self::ClassOfRest)
    }

    /// The players named who need not be on the sheet yet.
    pub fn newcomers(&self) -> Vec<&Name> {
        match self {
            Self::Share { sharer, .. } => vec![sharer],
            Self::Chairs(chairs) => {
                let takers = chairs.iter().map(|(new, _)| new);
                takers
                    .filter(|new| chairs.iter().all(|(_, old)| old != *new))
                    .collect()
            }
            Self::Class { .. } | Self::ClassOfRest(_) | Self::Tie(_) => Vec::new(),
        }
    }

    pub(in crate::games) fn told(&self) -> String {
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
            Self::ClassOfRest(name) => format!("the rest put in the class {name}"),
            Self::Tie(equals) => format!("a tie broken in the order {}", all_of(equals)),
        }
    }
}

/// A class's name must be short enough for a column.
fn class_name(name: &str) -> Result<Text> {
    const LONGEST: usize = 20;
    if !(1..=LONGEST).contains(&name.trim().chars().count()) {
        let cause = format!("A class needs a name of up to {LONGEST} characters.");
        return Err(Code::BadName.refuse(cause, "`ladies` and `gents` are the usual ones."));
    }
    Text::new(name)
}
