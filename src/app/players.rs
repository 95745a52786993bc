//! Listing, renaming and merging players.

use super::{App, Result};
use crate::scorebook::Person;
use crate::table::Name;

pub struct Member {
    pub person: Person,
    /// Void ones aside.
    pub sheets: u32,
    pub last_played: Option<String>,
}

pub struct Renamed {
    pub was: Name,
    pub player: Name,
}

impl App {
    pub fn members(&mut self) -> Result<Vec<Member>> {
        let book = &*self.book()?;
        let members = book.snapshot(|| {
            let mut members = Vec::new();
            for person in book.roster()?.people() {
                let (sheets, last_played) = book.appearances(&person.name)?;
                members.push(Member {
                    person,
                    sheets,
                    last_played,
                });
            }
            Ok(members)
        });
        Ok(members?)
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
}
