//! Telling who is meant by a name.

use std::collections::BTreeSet;

use crate::app::{App, Result};
use crate::reports::Filter;
use crate::table::Name;

/// A new name that may be a slip for a known one, or short for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NearName {
    pub new: Name,
    pub known: Vec<Name>,
}

/// A longer list of like names helps nobody.
const MOST_NEAR: usize = 3;

impl App {
    /// The player whom `text` names, who must be on the books.
    pub fn player(&mut self, text: &str) -> Result<Name> {
        Ok(self.book()?.roster()?.player(text)?)
    }

    pub fn known_names(&mut self) -> Result<Vec<Name>> {
        Ok(self.book()?.roster()?.names().cloned().collect())
    }

    /// Up to so many of those who have played lately, in the order of their names.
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

    /// Each of some names that is an old one, with the player's present name.
    pub fn old_names(&mut self, names: &[Name]) -> Result<Vec<(Name, Name)>> {
        let roster = self.book()?.roster()?;
        let pairs = names
            .iter()
            .map(|name| (name.clone(), roster.resolve(name)));
        Ok(pairs.filter(|(typed, present)| typed != present).collect())
    }

    /// For people who are named together, and so are different people however alike their names.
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
