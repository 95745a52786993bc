//! Setting a spreadsheet's version of a sheet beside the scorebook's.

use super::differences::between_sheets;
use super::plan::Plan;
use super::{Keep, KnownBy};
use crate::games::Sheet;
use crate::refusal::Result;

pub enum Compared {
    /// They are the same, or one takes the place of the other.
    One,
    /// It must stay a conflict, so the file's id is not remembered.
    TurnedDown,
    /// The user has said that the file's is another sheet.
    Two,
}

impl Plan<'_> {
    pub fn compare(
        &mut self,
        ours: Sheet,
        mut theirs: Sheet,
        known_by: KnownBy,
    ) -> Result<Compared> {
        (theirs.number, theirs.id) = (ours.number, ours.id);
        if theirs.stake.is_none() && !self.intake.names_stake {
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
            let conflict = between_sheets(&filed, &theirs);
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

/// Gives ours with only what counts, and lends theirs whatever a spreadsheet does not say.
fn as_spreadsheet_has_it(ours: &Sheet, theirs: &mut Sheet, known_by: KnownBy) -> Sheet {
    let filed = Sheet {
        game: ours.game.as_counted(),
        margin: ours.margin_as_counted(),
        ..ours.clone()
    };
    let margin = &mut theirs.margin;
    if theirs.players == ours.players {
        theirs.waiting.clone_from(&ours.waiting);
        margin.substitutes.clone_from(&ours.margin.substitutes);
        margin.gone.clone_from(&ours.margin.gone);
    }
    if margin.title.is_none() {
        margin.title.clone_from(&ours.margin.title);
    }
    // Notes that have been added here, or on rows that the file has gained, are no disagreement.
    let (had, entries) = (filed.game.entry_count(), theirs.game.entry_count());
    let later = margin.notes.extract_if(.., |note| note.entry > Some(had));
    let later = Vec::from_iter(later);
    if margin
        .notes
        .iter()
        .all(|note| filed.margin.notes.contains(note))
    {
        margin.notes.clone_from(&filed.margin.notes);
        margin.renumber(|number| (number <= entries).then_some(number));
    }
    margin.notes.extend(later);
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
