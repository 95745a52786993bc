//! Listing, renaming and merging players, and the purses that they share.

use crate::app::{App, Result};
use crate::money::Purses;
use crate::refusal::Code;
use crate::scorebook::Person;
use crate::table::Name;
use crate::words::all_of;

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

    /// The first is the keeper, and one alone leaves their purse. It gives all the purses.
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
}
