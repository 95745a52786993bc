//! Renaming and merging players as another scorebook has.

use super::{Imported, Keep};
use crate::scorebook::action::Action;
use crate::scorebook::fault::{Db, Fault};
use crate::scorebook::{Person, Roster};
use crate::table::Name;

/// Whether any of the file's players is one of ours by another name, or is two of ours.
pub fn differ(roster: &Roster, people: &[Person]) -> bool {
    people.iter().any(|person| {
        ours_for(roster, person)
            .iter()
            .any(|ours| ours.as_str() != person.name.as_str())
    })
}

/// Those who have any of a person's names. The first has the present one, if any does.
fn ours_for(roster: &Roster, person: &Person) -> Vec<Name> {
    let mut players = Vec::new();
    for ours in [&person.name]
        .into_iter()
        .chain(&person.aliases)
        .filter_map(|name| roster.get(name))
    {
        if !players.contains(ours) {
            players.push(ours.clone());
        }
    }
    players
}

impl Action<'_> {
    /// Tells what it did, and what it could not do.
    pub(super) fn follow_names(&mut self, people: &[Person], keep: Option<Keep>) -> Db<Imported> {
        let (mut told, mut roster) = (Imported::default(), self.book.roster()?);
        for person in people {
            let before = told.renamed.len();
            match self.follow_person(&roster, person, keep, &mut told) {
                Err(Fault::Refused(refusal)) => told.notes.push(format!(
                    "The file's change of name to {} is not made here. {refusal}",
                    person.name
                )),
                done => done?,
            }
            for (was, player) in &told.renamed[before..] {
                roster.rename(was, player);
            }
        }
        Ok(told)
    }

    fn follow_person(
        &mut self,
        roster: &Roster,
        theirs: &Person,
        keep: Option<Keep>,
        told: &mut Imported,
    ) -> Db<()> {
        let players = ours_for(roster, theirs);
        let Some((ours, others)) = players.split_first() else {
            return Ok(());
        };
        for other in others {
            self.merge(other, ours)?;
            told.renamed.push((other.clone(), ours.clone()));
        }
        if ours.as_str() == theirs.name.as_str() {
            return Ok(());
        }
        // The later name is the one that the other scorebook has never heard.
        let is_news_here = roster.get(&theirs.name).is_none();
        let is_news_there = *ours != theirs.name && !theirs.aliases.contains(ours);
        match (is_news_here, is_news_there, keep) {
            (false, true, _) => {}
            (true, false, _) | (_, _, Some(Keep::Theirs)) => {
                self.rename(ours, &theirs.name)?;
                told.renamed.push((ours.clone(), theirs.name.clone()));
            }
            (_, _, None | Some(Keep::Ours | Keep::Both)) => {
                told.named_otherwise
                    .push((ours.clone(), theirs.name.clone()));
            }
        }
        Ok(())
    }
}
