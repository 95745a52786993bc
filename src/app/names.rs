//! Telling who is meant by a name.

use std::collections::BTreeSet;

use super::{App, Result};
use crate::reports::Filter;
use crate::table::Name;

/// Something worth knowing about a name that has been given for a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NameNote {
    OldName {
        typed: Name,
        present: Name,
    },
    /// It is new, and may be a slip for one of these.
    Near {
        new: Name,
        known: Vec<Name>,
    },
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

    /// For people who are to sit down together.
    pub fn name_notes(&mut self, players: &[Name]) -> Result<Vec<NameNote>> {
        let roster = self.book()?.roster()?;
        let mut notes = Vec::new();
        for player in players {
            if let Some(present) = roster.get(player).filter(|present| *present != player) {
                notes.push(NameNote::OldName {
                    typed: player.clone(),
                    present: present.clone(),
                });
            }
            // Two who sit down together are two people, however alike their names.
            let longer = roster
                .names()
                .filter(|known| roster.get(player).is_none() && player.is_part_of(known));
            let absent = roster
                .near(player)
                .into_iter()
                .chain(longer)
                .filter(|known| !players.contains(known));
            let absent = BTreeSet::from_iter(absent);
            let known = Vec::from_iter(absent.into_iter().take(MOST_NEAR).cloned());
            if !known.is_empty() {
                notes.push(NameNote::Near {
                    new: player.clone(),
                    known,
                });
            }
        }
        Ok(notes)
    }
}
