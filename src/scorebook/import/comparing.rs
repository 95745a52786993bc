//! Setting a spreadsheet's version of a sheet beside the scorebook's.

use super::differences::between_sheets;
use super::plan::ImportPlan;
use super::{Keep, KnownBy};
use crate::games::Sheet;
use crate::refusal::Result;

pub enum Compared {
    /// The two versions are the same, or one takes the place of the other.
    One,
    /// The file's version was not taken. Its id is not remembered, so that it stays a conflict.
    TurnedDown,
    /// The user has said that the file's version is another sheet.
    Two,
}

impl ImportPlan<'_> {
    pub fn compare(
        &mut self,
        ours: Sheet,
        mut theirs: Sheet,
        known_by: KnownBy,
    ) -> Result<Compared> {
        (theirs.number, theirs.id) = (ours.number, ours.id);
        if theirs.stake.is_none() && !self.contents.names_stake {
            theirs.stake.clone_from(&ours.stake);
        }
        let filed = as_spreadsheet_has_it(&ours, &mut theirs, known_by);
        if filed == theirs {
            self.imported.known += 1;
            return Ok(Compared::One);
        }
        if known_by != KnownBy::Id && has_more_rows(&theirs, &ours) {
            self.imported.continued.push(ours.number);
        } else {
            let conflict = between_sheets(&filed, &theirs, self.options);
            if known_by != KnownBy::Id && self.conflicts.choice(&conflict.key) == Some(Keep::Both) {
                return Ok(Compared::Two);
            }
            if !self.takes_theirs(conflict) {
                return Ok(Compared::TurnedDown);
            }
        }
        self.update(ours, theirs).map(|()| Compared::One)
    }
}

fn has_more_rows(theirs: &Sheet, ours: &Sheet) -> bool {
    let (had, has) = (ours.game.as_counted(), theirs.game.as_counted());
    (&ours.stake, had.rules(), &ours.players) == (&theirs.stake, has.rules(), &theirs.players)
        && has.entry_count() > had.entry_count()
        && has.goes_on_from(&had)
}

/// Returns `ours` with only the entries that count, and copies to `theirs` whatever a spreadsheet
/// does not say.
fn as_spreadsheet_has_it(ours: &Sheet, theirs: &mut Sheet, known_by: KnownBy) -> Sheet {
    let filed = Sheet {
        game: ours.game.as_counted(),
        annotations: ours.annotations_as_counted(),
        ..ours.clone()
    };
    let annotations = &mut theirs.annotations;
    if theirs.players == ours.players {
        theirs.waiting.clone_from(&ours.waiting);
        annotations
            .substitutes
            .clone_from(&ours.annotations.substitutes);
        annotations.gone.clone_from(&ours.annotations.gone);
    }
    if annotations.title.is_none() {
        annotations.title.clone_from(&ours.annotations.title);
    }
    // Notes that have been added here, or on rows that the file has gained, are no disagreement.
    let (had, entries) = (filed.game.entry_count(), theirs.game.entry_count());
    let later = annotations
        .notes
        .extract_if(.., |note| note.entry > Some(had));
    let later = Vec::from_iter(later);
    if annotations
        .notes
        .iter()
        .all(|note| filed.annotations.notes.contains(note))
    {
        annotations.notes.clone_from(&filed.annotations.notes);
        annotations.renumber(|number| (number <= entries).then_some(number));
    }
    annotations.notes.extend(later);
    // A file without ids seldom says who dealt, or that a sheet was left open or struck out.
    if let KnownBy::Content { dated } = known_by {
        theirs.dealer = ours.dealer;
        if !dated {
            theirs.date = ours.date;
        }
        if theirs.game.as_counted().has_same_entries(&filed.game) {
            theirs.status = ours.status;
        }
    }
    filed
}
