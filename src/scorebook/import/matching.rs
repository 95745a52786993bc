//! Sorting a spreadsheet's sheets into the new and those that the scorebook has in some form.

use foldhash::HashSet;
use uuid::Uuid;

use super::comparing::Compared;
use super::plan::ImportPlan;
use super::recognise::{Recognised, Recogniser};
use super::unmatched::{UnmatchedRows, UnmatchedSheets};
use super::{KnownBy, Origin};
use crate::games::{ParsedEntries, Sheet};
use crate::refusal::Result;

impl ImportPlan<'_> {
    pub fn match_sheets(&mut self) -> Result<()> {
        let mut recogniser = Recogniser::new(self.book, self.contents)?;
        let mut parsed = ParsedEntries::default();
        let mut unmatched_rows = Vec::new();
        for (incoming_sheet, index) in self.contents.sheets.all().iter().zip(0..) {
            let theirs = self.renamed(index, &mut parsed)?;
            self.imported.totals.add(&theirs)?;
            let is_new = match recogniser.recognise(&theirs, incoming_sheet.known_by)? {
                Recognised::Had => {
                    self.imported.known += 1;
                    false
                }
                Recognised::As(ours) => {
                    self.is_another(&recogniser, *ours, theirs, incoming_sheet.known_by)?
                }
                Recognised::New => true,
            };
            unmatched_rows.extend(is_new.then_some(index));
        }

        let accounted_for = self.match_misreadings(&mut recogniser, &mut unmatched_rows)?;
        self.match_by_date(&mut recogniser, &mut unmatched_rows, &accounted_for)?;
        self.match_other_games(&mut recogniser, &mut unmatched_rows)?;
        self.match_moved(&recogniser, &mut unmatched_rows)?;
        self.match_undated(&mut recogniser, &mut unmatched_rows)?;
        self.match_played_here(&mut recogniser, &mut unmatched_rows)?;
        self.strike_out_replaced();
        for index in unmatched_rows {
            let sheet = self.renamed(index, &mut parsed)?;
            self.add_new(index, &sheet);
        }
        if !self.new_sheets.is_empty()
            && !self.has_new_stakes
            && let Some(stake) = recogniser.last_claimed()?.and_then(|sheet| sheet.stake)
        {
            self.imported.notes.push(format!(
                "The file's earlier sheets are at {} a point, and the new ones have no stake. If \
                 they should, undo this and give it.",
                stake.amount()
            ));
        }
        Ok(())
    }

    /// Compares two versions of a sheet. Returns whether the file's is to come in beside ours.
    pub(super) fn is_another(
        &mut self,
        recogniser: &Recogniser,
        ours: Sheet,
        theirs: Sheet,
        known_by: KnownBy,
    ) -> Result<bool> {
        let (our_id, their_id) = (ours.id, theirs.id);
        let compared = self.compare(ours, theirs, known_by)?;
        if let Compared::One = compared {
            self.remember_id(recogniser, their_id, our_id);
        }
        Ok(matches!(compared, Compared::Two))
    }

    pub(super) fn remember_id(&mut self, recogniser: &Recogniser, id: Uuid, sheet: Uuid) {
        if id != sheet && !recogniser.knows(id) {
            self.new_origins.push(Origin { id, sheet });
        }
    }

    /// Matches rows whose date has been corrected with the sheets that have gone from the file.
    fn match_moved(
        &mut self,
        recogniser: &Recogniser,
        unmatched_rows: &mut Vec<u32>,
    ) -> Result<()> {
        let incoming = self.contents.sheets.all();
        let Some(known_by @ KnownBy::Content { dated }) = unmatched_rows
            .first()
            .map(|index| incoming[*index as usize].known_by)
        else {
            return Ok(());
        };
        let mut vanished = recogniser.unmatched(false)?;
        // A file with no dates may have been given one before. Bare results are too often alike.
        let mut others = if dated || self.contents.has_seats {
            Vec::new()
        } else {
            recogniser.unmatched(true)?
        };
        others.retain(|sheet| {
            !sheet.game.is_bare_result() && !vanished.iter().any(|gone| gone.number == sheet.number)
        });
        let mut parsed = ParsedEntries::default();
        for index in std::mem::take(unmatched_rows) {
            if vanished.is_empty() && others.is_empty() {
                unmatched_rows.push(index);
                continue;
            }
            let theirs = self.renamed(index, &mut parsed)?;
            let is_like = |ours: &Sheet| {
                (ours.date != theirs.date || !dated)
                    && ours.players == theirs.players
                    && ours.game.has_same_entries(&theirs.game)
            };
            let take =
                |sheets: &mut Vec<Sheet>| Some(sheets.remove(sheets.iter().position(is_like)?));
            let ours = take(&mut vanished).or_else(|| take(&mut others));
            let is_new = match ours {
                Some(ours) => self.is_another(recogniser, ours, theirs, known_by)?,
                None => true,
            };
            unmatched_rows.extend(is_new.then_some(index));
        }
        self.imported.vanished = vanished.iter().map(|sheet| sheet.number).collect();
        Ok(())
    }

    /// Matches rows with sheets of the same date. Those with the same result are paired first, so
    /// that none is taken for a correction.
    fn match_by_date(
        &mut self,
        recogniser: &mut Recogniser,
        unmatched_rows: &mut Vec<u32>,
        accounted_for: &HashSet<u32>,
    ) -> Result<()> {
        let incoming = self.contents.sheets.all();
        let date_of = |index: u32| match incoming[index as usize].known_by {
            KnownBy::Content { dated } if !accounted_for.contains(&index) => {
                Some(dated.then_some(incoming[index as usize].date))
            }
            KnownBy::Content { .. } | KnownBy::Id => None,
        };
        let dates = unmatched_rows
            .iter()
            .filter_map(|index| date_of(*index))
            .collect();
        let mut unmatched_sheets: UnmatchedSheets = recogniser.unmatched_sheets(&dates)?;
        if unmatched_sheets.is_empty() {
            return Ok(());
        }
        // Two different files of one evening both come in, if they give seats and no numbers.
        let by_date_alone = !self.contents.has_seats || recogniser.has_met_file();
        let mut parsed = ParsedEntries::default();
        for by_result in [true, false] {
            for index in std::mem::take(unmatched_rows) {
                let (sheet, incoming_sheet) =
                    (self.renamed(index, &mut parsed)?, &incoming[index as usize]);
                let ours = date_of(index).and_then(|date| {
                    let theirs = UnmatchedRows {
                        sheet: &sheet,
                        date,
                        label: self.contents.sheets.label(index as usize),
                    };
                    match by_result {
                        true if self.contents.has_seats => None,
                        true => unmatched_sheets.take_same_result(&theirs),
                        false => unmatched_sheets.take_corrected(&theirs, by_date_alone),
                    }
                });
                ours.iter().for_each(|ours| recogniser.set_compared(ours));
                match ours {
                    Some(ours) if by_result => {
                        self.imported.known += 1;
                        self.remember_id(recogniser, sheet.id, ours.id);
                    }
                    Some(ours) => {
                        let is_new =
                            self.is_another(recogniser, ours, sheet, incoming_sheet.known_by)?;
                        unmatched_rows.extend(is_new.then_some(index));
                    }
                    None => unmatched_rows.push(index),
                }
            }
        }
        Ok(())
    }
}
