//! The people at a table, in the order in which they were named.

use super::Name;
use crate::refusal::{Code, Result};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lineup {
    /// Clockwise from North, unless they came as couples.
    pub players: Vec<Name>,
    /// Whether the first four were named as `Ann & Cal v Bob & Dee`.
    pub partnered: bool,
    /// For each `Ann+Zoe`: Ann, who is among the players, and Zoe, who shares her seat.
    pub sharing: Vec<(Name, Name)>,
}

impl Lineup {
    /// The players, for a game in which nobody can share a seat. Refuses a shared seat.
    pub fn unshared(self) -> Result<Vec<Name>> {
        match self.sharing.first() {
            None => Ok(self.players),
            Some((holder, sharer)) => Err(Code::BadName.refuse(
                format!("`{holder}+{sharer}` is two people in one seat, which cannot be here."),
                "Name them apart, with a comma between. Partners are `Ann & Cal`.",
            )),
        }
    }

    /// Each seat as it is typed: `Ann`, or `Ann+Zoe`.
    pub fn seats(&self) -> Vec<String> {
        let typed = |player: &Name| match self.sharing.iter().find(|(holder, _)| holder == player) {
            Some((_, sharer)) => format!("{player}+{sharer}"),
            None => player.to_string(),
        };
        self.players.iter().map(typed).collect()
    }

    /// The list, written so that it has this reading only.
    pub fn typed(&self) -> String {
        match &self.seats()[..] {
            [north, east, south, west, others @ ..] if self.partnered => {
                let partners = format!("{north} & {south} v {east} & {west}");
                [&[partners], others].concat().join(", ")
            }
            [only] => format!("{only},"),
            seats => seats.join(", "),
        }
    }

    /// Those with a seat, and then those who share one.
    pub fn everyone(&self) -> Vec<Name> {
        let sharers = self.sharing.iter().map(|(_, sharer)| sharer);
        self.players.iter().chain(sharers).cloned().collect()
    }

    /// The same list, with each name as `rename` gives it.
    pub fn renamed(mut self, rename: impl Fn(&Name) -> Name) -> Self {
        let sharing = self.sharing.iter_mut();
        let sharing = sharing.flat_map(|(holder, sharer)| [holder, sharer]);
        for name in self.players.iter_mut().chain(sharing) {
            *name = rename(name);
        }
        self
    }

    /// Takes the first four, who were named a couple at a time, for two partnerships.
    pub(super) fn into_partnerships(mut self) -> Self {
        self.players.swap(1, 2);
        self.partnered = true;
        self
    }

    /// The players with partners one after the other.
    pub fn in_couples(mut self) -> Vec<Name> {
        if self.partnered {
            self.players.swap(1, 2);
        }
        self.players
    }

    /// Refuses a list that names somebody twice.
    pub fn check_distinct<'a>(players: impl IntoIterator<Item = &'a Name>) -> Result<()> {
        let mut seen: Vec<&Name> = Vec::new();
        for player in players {
            if seen.contains(&player) {
                return Err(Code::BadName.refuse(
                    format!("{player} is named twice, and one player cannot hold two seats."),
                    format!("If they are two people, give one an initial, as in `{player} B`."),
                ));
            }
            seen.push(player);
        }
        Ok(())
    }
}
