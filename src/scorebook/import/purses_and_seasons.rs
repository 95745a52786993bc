//! Matching a file's purses and seasons with the scorebook's.

use super::conflicts::key;
use super::plan::Plan;
use crate::refusal::{Conflict, Result};
use crate::table::Name;
use crate::words::{all_of, joined};

impl Plan<'_> {
    /// A purse is new if the scorebook has never had any of its members in one.
    pub fn match_purses(&mut self) -> Result<()> {
        let ours = self.book.purses()?;
        let mut merged = ours.clone();
        let told = |members: &[Name]| match members {
            [alone] => format!("{alone} alone"),
            _ => all_of(members),
        };
        for members in &self.intake.purses {
            let theirs = Vec::from_iter(members.iter().map(|name| self.roster.resolve(name)));
            let overlaps = |purse: &&Vec<Name>| purse.iter().any(|member| theirs.contains(member));
            let rivals = Vec::from_iter(ours.all().iter().filter(overlaps));
            if rivals == [&theirs] {
                continue;
            }
            let here = joined(rivals.iter().map(|purse| told(purse)), "; ");
            if rivals.is_empty() {
                self.imported.purses += usize::from(theirs.len() > 1);
            } else if self.takes_theirs(Conflict {
                key: key(&format!("purse {}", theirs[0])),
                title: format!("{}'s purse", theirs[0]),
                differences: vec![["shared by".into(), here, told(&theirs)]],
            }) {
                self.imported.updated += 1;
            } else {
                continue;
            }
            merged.put(&theirs);
        }
        self.purses = (merged != ours).then_some(merged);
        Ok(())
    }

    pub fn match_seasons(&mut self) -> Result<()> {
        let ours = self.book.seasons()?;
        for theirs in &self.intake.seasons {
            match ours.iter().find(|ours| ours.key() == theirs.key()) {
                None => self.imported.seasons += usize::from(!theirs.removed),
                Some(ours) if ours == theirs || (ours.removed && theirs.removed) => continue,
                Some(ours) => {
                    let conflict = Conflict {
                        key: key(&format!("season {}", ours.name)),
                        title: format!("The season {}", ours.name),
                        differences: vec![["terms".into(), ours.terms(), theirs.terms()]],
                    };
                    if !self.takes_theirs(conflict) {
                        continue;
                    }
                    self.imported.updated += 1;
                }
            }
            self.seasons.push(theirs.clone());
        }
        Ok(())
    }
}
