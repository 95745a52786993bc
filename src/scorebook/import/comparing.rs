//! Setting a file's version of a sheet beside the scorebook's.

use super::differences::between_sheets;
use super::plan::Plan;
use super::{Keep, KnownBy};
use crate::games::Sheet;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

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
        let taken_out_there = self.intake.taken_out.get(&theirs.id);
        (theirs.number, theirs.id) = (ours.number, ours.id);
        // Numbers under players say nothing of a stake.
        if self.intake.partial && !self.intake.has_seats && theirs.stake.is_none() {
            theirs.stake.clone_from(&ours.stake);
        }
        let filed = match self.intake.partial {
            true => as_spreadsheet_has_it(&ours, &mut theirs, known_by),
            false => ours.clone(),
        };
        let is_export = !self.intake.partial;
        if filed == theirs || (is_export && is_played_on(&ours, &theirs, taken_out_there)) {
            self.imported.known += 1;
            return Ok(Compared::One);
        }
        let is_continued = if is_export {
            is_played_on(&theirs, &ours, self.book.taken_out(&ours)?.as_ref())
        } else {
            known_by != KnownBy::Id && has_more_rows(&theirs, &ours)
        };
        if is_continued {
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
        if ours.kind() != theirs.kind() {
            let cause = format!(
                "Sheet {} is another game in the file, and cannot be replaced.",
                ours.number
            );
            return Err(Code::Conflict.refuse(cause, Remedy::UseExportAsWritten));
        }
        self.imported.updated += 1;
        self.updates.push((ours, theirs));
        Ok(Compared::One)
    }
}

/// A sheet from which the last entry has been `taken_out` only looks like the earlier one.
fn is_played_on(later: &Sheet, earlier: &Sheet, taken_out: Option<&String>) -> bool {
    let next = earlier.game.entry_count();
    let has_it = |entry: &String| {
        next < later.game.entry_count()
            && later.game.entry_json(next).is_ok_and(|json| json == *entry)
    };
    later.goes_on_from(earlier) && !taken_out.is_some_and(has_it)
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
