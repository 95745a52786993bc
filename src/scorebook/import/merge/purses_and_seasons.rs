//! Merging another copy's purses and seasons.

use foldhash::{HashMap, HashSet};

use crate::refusal::{Conflict, Result};
use crate::reports::NamedSeason;
use crate::scorebook::import::conflicts::key;
use crate::scorebook::import::plan::ImportPlan;
use crate::scorebook::revisions::{Descent, Thing};
use crate::table::Name;
use crate::words::{all_of, joined};

impl ImportPlan<'_> {
    /// A purse is compared with those of the scorebook's that have any of its members.
    pub fn merge_purses(&mut self) -> Result<()> {
        let ours = self.book.purses()?;
        let (mut merged, mut in_file) = (ours.clone(), HashSet::default());
        let people = self.roster.people().into_iter();
        let aliases = HashMap::from_iter(people.map(|person| (person.name, person.aliases)));
        let things_of = |member: &Name| {
            let names = [member]
                .into_iter()
                .chain(aliases.get(member).into_iter().flatten());
            Vec::from_iter(names.map(|name| Thing::Purse(name.key().into())))
        };
        for members in &self.contents.purses {
            let theirs = Vec::from_iter(members.iter().map(|name| self.roster.resolve(name)));
            in_file.extend(theirs.clone());
            let overlaps = |purse: &&Vec<Name>| purse.iter().any(|member| theirs.contains(member));
            let rivals = Vec::from_iter(ours.all().iter().filter(overlaps));
            if rivals == [&theirs] {
                continue;
            }
            let everyone = theirs.iter().chain(rivals.iter().copied().flatten());
            let things = Vec::from_iter(everyone.flat_map(things_of));
            let descent = self.lineage(&things).descent();
            if rivals.is_empty() && descent != Descent::Older {
                self.imported.purses += usize::from(theirs.len() > 1);
            } else if self.takes_version(&things, descent, between_purses(&rivals, &theirs)) {
                self.imported.updated += 1;
                self.imported.changed.push(format!("{}'s purse", theirs[0]));
            } else {
                continue;
            }
            merged.put(&theirs);
        }
        for member in ours
            .all()
            .iter()
            .flatten()
            .filter(|member| !in_file.contains(*member))
        {
            if self.lineage(&things_of(member)).descent() == Descent::Newer {
                self.imported
                    .taken_back
                    .push(format!("{member}'s place in a purse"));
                merged.take_out(member);
            }
        }
        self.purses = (merged != ours).then_some(merged);
        Ok(())
    }

    pub fn merge_seasons(&mut self) -> Result<()> {
        let mut only_ours = self.book.seasons()?;
        for theirs in &self.contents.seasons {
            let things = [Thing::Season(theirs.key())];
            match only_ours
                .extract_if(.., |ours| ours.key() == theirs.key())
                .next()
            {
                None => {
                    let conflict = || of_season(theirs, "taken back".into(), theirs.terms());
                    if !self.takes_in(&things, theirs.removed, conflict) {
                        continue;
                    }
                    self.imported.seasons += usize::from(!theirs.removed);
                }
                Some(ours) if ours == *theirs || (ours.removed && theirs.removed) => continue,
                Some(ours) => {
                    let conflict = of_season(&ours, ours.terms(), theirs.terms());
                    if !self.takes_version(&things, self.lineage(&things).descent(), conflict) {
                        continue;
                    }
                    self.imported.updated += 1;
                    self.imported
                        .changed
                        .push(format!("the season {}", ours.name));
                }
            }
            self.seasons.push(theirs.clone());
        }
        for ours in only_ours {
            let conflict = of_season(&ours, ours.terms(), "taken back".into());
            if self.takes_out(&[Thing::Season(ours.key())], ours.removed, conflict) {
                self.imported
                    .taken_back
                    .push(format!("the season {}", ours.name));
                self.removed_seasons.push(ours);
            }
        }
        Ok(())
    }
}

fn between_purses(ours: &[&Vec<Name>], theirs: &[Name]) -> Conflict {
    let told = |members: &[Name]| match members {
        [alone] => format!("{alone} alone"),
        _ => all_of(members),
    };
    let here = joined(ours.iter().map(|purse| told(purse)), "; ");
    Conflict {
        key: key(&format!("purse {}", theirs[0])),
        title: format!("{}'s purse", theirs[0]),
        differences: vec![["shared by".into(), here, told(theirs)]],
    }
}

fn of_season(season: &NamedSeason, here: String, there: String) -> Conflict {
    Conflict {
        key: key(&format!("season {}", season.name)),
        title: format!("The season {}", season.name),
        differences: vec![["terms".into(), here, there]],
    }
}
