//! Players: who a name means, listing, renaming and merging them, and the purses that they share.

use std::collections::BTreeSet;

use crate::app::{App, Result};
use crate::money::Purses;
use crate::refusal::Code;
use crate::reports::Filter;
use crate::scorebook::Person;
use crate::table::Name;
use crate::words::all_of;

pub struct Member {
    pub person: Person,
    /// How many sheets they have played on, not counting void ones.
    pub sheets: u32,
    pub last_played: Option<String>,
}

pub struct Renamed {
    pub was: Name,
    pub player: Name,
}

impl App {
    pub fn members(&mut self) -> Result<Vec<Member>> {
        let book = self.book()?;
        let members = book.snapshot(|| {
            let (mut members, mut appearances) = (Vec::new(), book.appearances()?);
            for person in book.roster()?.people() {
                let (sheets, last_played) = appearances.remove(person.name.key()).unzip();
                members.push(Member {
                    person,
                    sheets: sheets.unwrap_or(0),
                    last_played,
                });
            }
            Ok(members)
        });
        Ok(members?)
    }

    pub fn purses(&mut self) -> Result<Purses> {
        Ok(self.book()?.purses()?)
    }

    /// Puts the players in one purse, kept by the first. A player named alone leaves their purse.
    /// Returns all the purses.
    pub fn share_purse(&mut self, typed: &[String]) -> Result<Purses> {
        let book = self.book()?;
        let lock = book.lock()?;
        let (roster, before) = (book.roster()?, book.purses()?);
        let members = typed.iter().map(|name| roster.player(name));
        let members = members.collect::<Result<Vec<_>, _>>()?;
        if let Some(twice) = members
            .iter()
            .find(|one| members.iter().filter(|other| other == one).count() > 1)
        {
            return Err(Code::BadName
                .refuse(format!("{twice} is named twice."), "Name each once.")
                .into());
        }
        let mut purses = before.clone();
        purses.put(&members);
        let (summary, as_it_is) = match &members[..] {
            [alone] => (
                format!("{alone} has a purse of their own"),
                before.of(alone).is_none(),
            ),
            _ => (
                format!("{} share a purse", all_of(&members)),
                purses == before,
            ),
        };
        if as_it_is {
            return Err(Code::NothingToDo
                .refuse(
                    format!("{summary} already."),
                    "Name all who share, with whoever pays first.",
                )
                .into());
        }
        if purses.all().concat().len() > Purses::MOST_MEMBERS {
            let cause = format!("Up to {} players can be in purses.", Purses::MOST_MEMBERS);
            return Err(Code::TooLarge
                .refuse(cause, "Let these pay for themselves.")
                .into());
        }
        lock.set_purses(&purses, summary)?;
        Ok(purses)
    }

    pub fn rename(&mut self, old: &str, new: Name) -> Result<Renamed> {
        Ok(Renamed {
            was: self.book()?.rename(old, &new)?,
            player: new,
        })
    }

    /// Gives all of one player's sheets, payments and names to another.
    pub fn merge(&mut self, from: &str, into: &str) -> Result<Renamed> {
        let (was, player) = self.book()?.merge(from, into)?;
        Ok(Renamed { was, player })
    }

    /// The player whom `text` names, who must be on the books.
    pub fn player(&mut self, text: &str) -> Result<Name> {
        Ok(self.book()?.roster()?.player(text)?)
    }

    /// A number for each player that never changes, by which they can be given a colour.
    pub fn player_numbers(&mut self, players: &[Name]) -> Result<Vec<i64>> {
        Ok(self.book()?.player_numbers(players)?)
    }

    pub fn known_names(&mut self) -> Result<Vec<Name>> {
        Ok(self.book()?.roster()?.names().cloned().collect())
    }

    /// Up to `most` of the players who have played lately, in the order of their names.
    pub fn regulars(&mut self, most: usize) -> Result<Vec<Name>> {
        const LATELY: usize = 200;
        let mut regulars = BTreeSet::new();
        for sheet in self.book()?.latest_sheets(&Filter::default(), LATELY)? {
            for player in sheet.everyone() {
                if regulars.len() < most {
                    regulars.insert(player.clone());
                }
            }
        }
        Ok(regulars.into_iter().collect())
    }

    /// Known players under their present names and spellings, and new ones as they are.
    pub fn present_names(&mut self, players: &[Name]) -> Result<Vec<Name>> {
        let roster = self.book()?.roster()?;
        let mut new = players.iter().filter(|player| roster.get(player).is_none());
        new.try_for_each(Name::check_visible)?;
        Ok(players
            .iter()
            .map(|player| roster.resolve(player))
            .collect())
    }

    /// Each of `names` that is an old name, paired with the player's present one.
    pub fn old_names(&mut self, names: &[Name]) -> Result<Vec<(Name, Name)>> {
        let roster = self.book()?.roster()?;
        let pairs = names
            .iter()
            .map(|name| (name.clone(), roster.resolve(name)));
        Ok(pairs.filter(|(typed, present)| typed != present).collect())
    }

    /// The new names that are close to known ones. People who are named together are different
    /// people, however alike their names.
    pub fn near_names(&mut self, names: &[Name]) -> Result<Vec<NearName>> {
        let roster = self.book()?.roster()?;
        let named = Vec::from_iter(names.iter().map(|name| roster.resolve(name)));
        let near = names.iter().map(|new| {
            let absent = roster
                .near(new)
                .into_iter()
                .filter(|known| !named.contains(known));
            NearName {
                new: new.clone(),
                known: absent.take(MOST_NEAR).collect(),
            }
        });
        Ok(near.filter(|near| !near.known.is_empty()).collect())
    }
}

/// A new name that may be a slip for a known one, or short for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NearName {
    pub new: Name,
    pub known: Vec<Name>,
}

/// The most similar names to offer for one new name.
const MOST_NEAR: usize = 3;
