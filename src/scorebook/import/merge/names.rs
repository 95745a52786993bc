//! Renaming and merging players as another scorebook has.

use crate::scorebook::actions::action::Action;
use crate::scorebook::error::{Db, DbError};
use crate::scorebook::import::{FileContents, Keep};
use crate::scorebook::revisions::{Descent, Lineage, Revisions, Thing};
use crate::scorebook::{Person, Roster, Which};
use crate::table::Name;

/// The changes of name that were made, and those that could not be.
#[derive(Default)]
pub struct NamesFollowed {
    pub has_changed: bool,
    pub renamed: Vec<(Name, Name)>,
    pub named_otherwise: Vec<(Name, Name)>,
    pub notes: Vec<String>,
}

/// Gives whether the file's version of something is older or newer than the scorebook's.
type DescentOf<'a> = &'a dyn Fn(&[Thing]) -> Descent;

fn things(names: &[&Name]) -> Vec<Thing> {
    names
        .iter()
        .map(|name| Thing::Name(name.key().into()))
        .collect()
}

/// Whether any of the file's players is one of ours by another name, or is two of ours.
pub fn have_other_names(roster: &Roster, people: &[Person]) -> bool {
    people.iter().any(|person| {
        ours_for(roster, person)
            .iter()
            .any(|ours| ours.as_str() != person.name.as_str())
    })
}

/// Our players who have any of a person's names. Whoever has the present name comes first.
fn ours_for(roster: &Roster, person: &Person) -> Vec<Name> {
    let mut players = Vec::new();
    for ours in person.names().filter_map(|name| roster.get(name)) {
        if !players.contains(ours) {
            players.push(ours.clone());
        }
    }
    players
}

impl Action<'_> {
    pub fn follow_names(
        &mut self,
        contents: &FileContents,
        revisions: &Revisions,
        keep: Option<Keep>,
    ) -> Db<NamesFollowed> {
        let descent =
            &|things: &[Thing]| Lineage::of(things, revisions, &contents.revisions).descent();
        let mut told = NamesFollowed::default();
        self.part_players(&contents.people, descent, &mut told)?;
        let mut roster = self.book.roster()?;
        for person in &contents.people {
            let before = told.renamed.len();
            match self.follow_person(&roster, person, descent, keep, &mut told) {
                Err(DbError::Refused(refusal)) => told.notes.push(format!(
                    "The file's change of name to {} is not made here. {refusal}",
                    person.name
                )),
                done => done?,
            }
            for (was, player) in &told.renamed[before..] {
                roster.rename(was, player);
            }
        }
        told.has_changed |= !told.renamed.is_empty();
        Ok(told)
    }

    /// Where the file has undone the merging of two players, their names are parted again. The
    /// undo has revised their sheets, so those follow.
    fn part_players(
        &mut self,
        people: &[Person],
        descent: DescentOf,
        told: &mut NamesFollowed,
    ) -> Db<()> {
        let roster = self.book.roster()?;
        let is_in_file = |name: &Name| people.iter().flat_map(Person::names).any(|one| one == name);
        for person in people {
            let is_anothers =
                |ours: &Name| !person.names().any(|one| one == ours) && is_in_file(ours);
            let merged = Vec::from_iter(
                person
                    .names()
                    .filter(|name| roster.get(name).is_some_and(is_anothers)),
            );
            if descent(&things(&merged)) == Descent::Newer {
                merged.iter().try_for_each(|name| self.free_name(name))?;
                told.has_changed = true;
                told.notes.push(format!(
                    "{} is a separate player again, as in the file.",
                    person.name
                ));
            }
        }
        Ok(())
    }

    /// Two who sit together cannot be made one, so the other copy has first corrected those sheets.
    /// Our older versions are taken out, and the file's then come in under the same numbers.
    fn clear_corrected_sheets(&mut self, one: &Name, other: &Name, descent: DescentOf) -> Db<()> {
        for number in self.sheets_with(one, other)? {
            let sheet = self.book.sheet(Which::Number(number))?;
            if descent(&[Thing::Sheet(sheet.id)]) == Descent::Newer {
                self.end_sheet_rows(number)?;
            }
        }
        Ok(())
    }

    fn follow_person(
        &mut self,
        roster: &Roster,
        theirs: &Person,
        descent: DescentOf,
        keep: Option<Keep>,
        told: &mut NamesFollowed,
    ) -> Db<()> {
        let players = ours_for(roster, theirs);
        let Some((ours, others)) = players.split_first() else {
            return Ok(());
        };
        for other in others
            .iter()
            .filter(|other| descent(&things(&[other, ours])) != Descent::Older)
        {
            self.clear_corrected_sheets(other, ours, descent)?;
            self.merge(other, ours)?;
            told.renamed.push((other.clone(), ours.clone()));
        }
        if ours.as_str() == theirs.name.as_str() {
            return Ok(());
        }
        // If revisions cannot tell, the later name is the one that the other copy has never heard.
        let is_news_here = roster.get(&theirs.name).is_none();
        let is_news_there = !theirs.names().any(|name| name == ours);
        let descent = match (
            descent(&things(&[ours, &theirs.name])),
            is_news_here,
            is_news_there,
        ) {
            (Descent::Unknown, false, true) => Descent::Older,
            (Descent::Unknown, true, false) => Descent::Newer,
            (descent, ..) => descent,
        };
        match (descent, keep) {
            (Descent::Older, _) => {}
            (Descent::Newer, _) | (_, Some(Keep::Theirs)) => {
                self.rename(ours, &theirs.name)?;
                told.renamed.push((ours.clone(), theirs.name.clone()));
            }
            (Descent::Unknown, None | Some(Keep::Ours | Keep::Both)) => {
                told.named_otherwise
                    .push((ours.clone(), theirs.name.clone()));
            }
        }
        Ok(())
    }
}
