//! The people at a table, as they are typed.

use super::Name;
use crate::refusal::{Code, Result};
use crate::words::excerpt;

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
    /// Reads `Ann Bob Cal Dee`, `Ann, Mary Jo, Cal, Dee`, `Ann & Cal v Bob & Dee` or
    /// `Ann & Cal, Bob & Dee`, given as one text or as a shell's several.
    pub fn parse(words: &[impl AsRef<str>]) -> Result<Self> {
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let mut text = words.join(" ");
        if versus(&text).is_some_and(|(us, them)| us.contains(" and ") && them.contains(" and ")) {
            text = text.replace(" and ", " & ");
        }
        let mut lineup = Self::default();
        if !text.contains([',', '&']) {
            let line = text.replace(" + ", "+");
            let names = if words.len() == 1 || words.contains(&"+") {
                line.split(' ').filter(|word| !word.is_empty()).collect()
            } else {
                words
            };
            names
                .into_iter()
                .try_for_each(|name| lineup.add_seat(name))?;
            return Ok(lineup);
        }
        for group in text
            .split(',')
            .map(|group| group.trim_matches(' '))
            .filter(|group| !group.is_empty())
        {
            let names = match group.split('&').collect::<Vec<_>>()[..] {
                [north, middle, west] if lineup.players.is_empty() => {
                    let (south, east) = versus(middle).ok_or_else(|| unclear(group))?;
                    lineup.partnered = true;
                    vec![north, east, south, west]
                }
                [one] => vec![one],
                [one, other] if versus(one).or(versus(other)).is_none() => vec![one, other],
                _ => return Err(unclear(group)),
            };
            names
                .into_iter()
                .try_for_each(|name| lineup.add_seat(name))?;
        }
        if !lineup.partnered && text.contains('&') {
            lineup.seat_two_couples(&text);
        }
        Ok(lineup)
    }

    /// One name, or `Ann+Zoe`.
    fn add_seat(&mut self, text: &str) -> Result<()> {
        let Some((holder, sharer)) = text.split_once('+') else {
            self.players.push(Name::new(text)?);
            return Ok(());
        };
        let holder = Name::new(holder)?;
        self.sharing.push((holder.clone(), Name::new(sharer)?));
        self.players.push(holder);
        Ok(())
    }

    /// The players, where nobody can share a seat.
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

    /// `Ann & Cal, Bob & Dee` means the same as `Ann & Cal v Bob & Dee`.
    fn seat_two_couples(&mut self, text: &str) {
        if self.players.len() == 4 && text.matches('&').count() == 2 {
            self.players.swap(1, 2);
            self.partnered = true;
        }
    }

    /// The players with partners one after the other.
    pub fn in_couples(mut self) -> Vec<Name> {
        if self.partnered {
            self.players.swap(1, 2);
        }
        self.players
    }

    /// Refuses a list in which somebody stands twice.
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

/// Splits `Cal v Bob`. A small `v` is tried first, so that Henry V can play.
pub(super) fn versus(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_matches(' ');
    let word = [
        " v ",
        " vs ",
        " v. ",
        " vs. ",
        " versus ",
        " against ",
        " V ",
        " VS ",
        " Vs ",
    ]
    .into_iter()
    .find(|word| text.contains(word))?;
    text.split_once(word)
}

pub(super) fn unclear(group: &str) -> crate::refusal::Refusal {
    Code::BadName.refuse(
        format!("The partnerships in `{}` are not clear.", excerpt(group)),
        "Write them as `Ann & Cal v Bob & Dee`, or name the players clockwise: `Ann, Bob, Cal, \
         Dee`.",
    )
}
