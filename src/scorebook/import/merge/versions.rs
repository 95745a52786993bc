//! Whose version of a thing stands.

use crate::refusal::{Conflict, Result};
use crate::scorebook::import::plan::ImportPlan;
use crate::scorebook::revisions::{Descent, Lineage, Revisions, Stamp, Thing};

impl ImportPlan<'_> {
    pub fn lineage(&self, things: &[Thing]) -> Lineage {
        Lineage::of(things, self.revisions, &self.contents.revisions)
    }

    /// Whether the file's version takes the place of ours, which differs. The later stands, unless
    /// the user has named this one's key. If neither is the later, it is a conflict.
    pub fn takes_version(
        &mut self,
        things: &[Thing],
        descent: Descent,
        conflict: Conflict,
    ) -> bool {
        if descent == Descent::Unknown || self.conflicts.choice_by_key(&conflict.key).is_some() {
            self.decided.extend(things.first().cloned());
            return self.takes_theirs(conflict);
        }
        self.imported
            .older
            .extend((descent == Descent::Older).then_some(conflict.key));
        descent == Descent::Newer
    }

    /// Whether something that stands only in the file comes in. One that is `void` is no conflict.
    pub fn takes_in(
        &mut self,
        things: &[Thing],
        void: bool,
        conflict: impl FnOnce() -> Conflict,
    ) -> bool {
        let lineage = self.lineage(things);
        match lineage.descent() {
            _ if !lineage.is_shared() => true,
            descent if void => descent == Descent::Newer,
            descent => self.takes_version(things, descent, conflict()),
        }
    }

    /// Whether something that stands only here goes, since the file has taken it back.
    pub fn takes_out(&mut self, things: &[Thing], void: bool, conflict: Conflict) -> bool {
        let lineage = self.lineage(things);
        match lineage.descent() {
            _ if !lineage.is_shared() => false,
            descent if void => descent == Descent::Newer,
            descent => self.takes_version(things, descent, conflict),
        }
    }

    /// The file's revisions that the scorebook lacks, and a new one for each choice that was made.
    pub fn new_revisions(&self) -> Result<Revisions> {
        let (mut new, moved_away) = (Revisions::default(), self.book.moved_away()?);
        for (thing, stamp) in self.contents.revisions.each() {
            let has_moved = matches!(thing, Thing::Sheet(id) if moved_away.contains(id));
            if !has_moved && !self.revisions.has(thing, stamp) {
                new.add(thing.clone(), stamp);
            }
        }
        for thing in &self.decided {
            new.add(thing.clone(), Stamp::random());
        }
        Ok(new)
    }
}
