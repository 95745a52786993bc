//! Rows that may have come in before as a sheet of another form. The two cannot be compared entry
//! by entry, so the rows are left out, or the sheet is struck out, or both stand.

use foldhash::HashSet;

use super::plan::ImportPlan;
use super::recognise::Recogniser;
use super::unmatched::UnmatchedRows;
use super::{Keep, KnownBy, Misreading, differences};
use crate::games::{ParsedEntries, Sheet, Status};
use crate::refusal::{Conflict, Result};

impl ImportPlan<'_> {
    /// Settles a conflict between some of our sheets and the file's that have these indexes.
    pub(super) fn replace(&mut self, ours: Vec<Sheet>, theirs: &[u32], conflict: Conflict) {
        if self.conflicts.choice(&conflict.key) == Some(Keep::Both) {
            return;
        }
        if self.takes_theirs(conflict) {
            self.replaced
                .extend(ours.into_iter().map(|ours| (ours, theirs.into())));
        } else {
            self.turned_down.extend(theirs);
        }
    }

    /// A sheet stays if the answer to some other conflict has kept out what was to take its place.
    pub(super) fn strike_out_replaced(&mut self) {
        for (ours, theirs) in std::mem::take(&mut self.replaced) {
            if theirs.iter().all(|index| self.turned_down.contains(index)) {
                self.imported.kept += 1;
            } else {
                self.imported.updated += 1;
                self.updates.push((
                    ours.clone(),
                    Sheet {
                        status: Status::Void,
                        ..ours
                    },
                ));
            }
        }
    }

    fn replace_from_file(&mut self, ours: Sheet, theirs: &[u32], in_file: &str) {
        let here = format!("a {} from a file", ours.kind());
        let conflict = differences::of_sheet(&ours, vec![["game".into(), here, in_file.into()]]);
        self.replace(vec![ours], theirs, conflict);
    }

    /// Rows that came in before as something else are a conflict. Returns the indexes of the
    /// incoming sheets that they now make.
    pub(super) fn match_misreadings(
        &mut self,
        recogniser: &mut Recogniser,
        new: &mut Vec<u32>,
    ) -> Result<HashSet<u32>> {
        let mut found = HashSet::default();
        for Misreading { id, instead_of } in &self.contents.misreadings {
            let [start, end] = [instead_of.start, instead_of.end]
                .map(|bound| new.partition_point(|index| *index < bound));
            if start < end
                && let Some(ours) = recogniser.take(*id)?
            {
                found.extend(instead_of.clone());
                self.replace_from_file(ours, &new[start..end], "the same rows, read another way");
            }
        }
        new.retain(|index| !self.turned_down.contains(index));
        Ok(found)
    }

    /// Rows may have been corrected as well as read another way, and then only their date and
    /// players tell. Two files of one evening both come in, if they give seats.
    pub(super) fn match_other_games(
        &mut self,
        recogniser: &mut Recogniser,
        new: &mut Vec<u32>,
    ) -> Result<()> {
        let incoming = self.contents.sheets.all();
        let date_of = |index: &u32| incoming[*index as usize].date;
        let is_dated =
            |index: &u32| incoming[*index as usize].known_by == KnownBy::Content { dated: true };
        if self.contents.has_seats || !new.iter().all(is_dated) {
            return Ok(());
        }
        let mut unmatched_sheets =
            recogniser.unmatched_sheets(&new.iter().map(|index| Some(date_of(index))).collect())?;
        if unmatched_sheets.is_empty() {
            return Ok(());
        }
        let mut parsed = ParsedEntries::default();
        for evening in new.chunk_by(|one, next| date_of(one) == date_of(next)) {
            for index in evening {
                let sheet = &self.renamed(*index, &mut parsed)?;
                let theirs = UnmatchedRows {
                    sheet,
                    date: Some(sheet.date),
                    label: None,
                };
                while let Some(ours) = unmatched_sheets.take_other_game(&theirs) {
                    recogniser.set_compared(&ours);
                    self.replace_from_file(
                        ours,
                        evening,
                        "perhaps the same rows, read another way",
                    );
                }
            }
        }
        new.retain(|index| !self.turned_down.contains(index));
        Ok(())
    }

    /// A file with no dates may be one sheet, which has grown or been corrected since another day.
    /// It is known by having most of that sheet's entries, in their places.
    pub(super) fn match_undated(
        &mut self,
        recogniser: &mut Recogniser,
        new: &mut Vec<u32>,
    ) -> Result<()> {
        if !self.contents.lacks_dates || self.contents.has_seats || new.is_empty() {
            return Ok(());
        }
        let (mut earlier, mut parsed) = (recogniser.unmatched(true)?, ParsedEntries::default());
        earlier.retain(|sheet| !sheet.game.is_bare_result());
        for index in std::mem::take(new) {
            let known_by = self.contents.sheets.all()[index as usize].known_by;
            let theirs = self.renamed(index, &mut parsed)?;
            // One entry may be alike by chance, and then a date that was given is believed.
            let is_undated = known_by == KnownBy::Content { dated: false };
            let is_like = |ours: &Sheet| {
                has_most_entries(&theirs, ours) && (is_undated || ours.game.entry_count() > 1)
            };
            let Some(ours) = earlier
                .iter()
                .rposition(is_like)
                .map(|place| earlier.remove(place))
            else {
                new.push(index);
                continue;
            };
            recogniser.set_compared(&ours);
            self.imported
                .vanished
                .retain(|number| *number != ours.number);
            if is_undated && ours.game.entry_count() > 1 {
                let is_new = self.is_another(recogniser, ours, theirs, known_by)?;
                new.extend(is_new.then_some(index));
            } else {
                self.replace_from_file(ours, &[index], "perhaps the same rows, or more of them");
                new.push(index);
            }
        }
        new.retain(|index| !self.turned_down.contains(index));
        Ok(())
    }
}

/// Entries are compared as text, since a new player moves the seats.
fn has_most_entries(theirs: &Sheet, ours: &Sheet) -> bool {
    let (had, has) = (ours.game.entry_count(), theirs.game.entry_count());
    let is_shared = |index: &usize| ours.entry_text(*index) == theirs.entry_text(*index);
    ours.kind() == theirs.kind() && 2 * (0..had.min(has)).filter(is_shared).count() > had
}
