//! Sorting a spreadsheet's sheets into the new and those that the scorebook has in some form.

use foldhash::HashSet;
use uuid::Uuid;

use super::comparing::Compared;
use super::differences;
use super::leftovers::{Leftovers, Stranger};
use super::plan::Plan;
use super::recognise::{Recognised, Recogniser};
use super::{Keep, KnownBy, Misreading, Origin};
use crate::games::{ParsedEntries, Sheet, Status};
use crate::refusal::{Conflict, Result};

impl Plan<'_> {
    pub fn match_sheets(&mut self) -> Result<()> {
        let mut recogniser = Recogniser::new(self.book, self.intake)?;
        let mut parsed = ParsedEntries::default();
        let mut strangers = Vec::new();
        for (arrival, index) in self.intake.sheets.all().iter().zip(0..) {
            let theirs = self.renamed(index, &mut parsed)?;
            self.imported.totals.add(&theirs)?;
            let is_new = match recogniser.recognise(&theirs, arrival.known_by)? {
                Recognised::Had => {
                    self.imported.known += 1;
                    false
                }
                Recognised::As(ours) => {
                    self.is_another(&recogniser, *ours, theirs, arrival.known_by)?
                }
                Recognised::New => true,
            };
            strangers.extend(is_new.then_some(index));
        }

        let accounted_for = self.match_misreadings(&mut recogniser, &mut strangers)?;
        self.match_leftovers(&mut recogniser, &mut strangers, &accounted_for)?;
        self.match_other_games(&mut recogniser, &mut strangers)?;
        self.match_moved(&recogniser, &mut strangers)?;
        self.match_played_here(&mut recogniser, &mut strangers)?;
        for index in strangers {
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

    /// Compares two versions, and tells whether the file's is to come in beside ours.
    fn is_another(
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

    /// Rows that came in before as something else are a conflict. Tells which sheets they are now.
    fn match_misreadings(
        &mut self,
        recogniser: &mut Recogniser,
        strangers: &mut Vec<u32>,
    ) -> Result<HashSet<u32>> {
        let (mut found, mut turned_down) = (HashSet::default(), HashSet::default());
        for Misreading { id, instead_of } in &self.intake.misreadings {
            let next = strangers.partition_point(|index| *index < instead_of.start);
            if strangers
                .get(next)
                .is_none_or(|index| *index >= instead_of.end)
            {
                continue;
            }
            let Some(ours) = recogniser.take(*id)? else {
                continue;
            };
            found.extend(instead_of.clone());
            if !self.gives_way(ours, "the same rows, read another way") {
                turned_down.extend(instead_of.clone());
            }
        }
        strangers.retain(|index| !turned_down.contains(index));
        Ok(found)
    }

    /// Rows may have been corrected as well as read another way, and then only their date and
    /// players tell. With seats, two files of one evening have always both come in.
    fn match_other_games(
        &mut self,
        recogniser: &mut Recogniser,
        strangers: &mut Vec<u32>,
    ) -> Result<()> {
        let arrivals = self.intake.sheets.all();
        let date_of = |index: &u32| arrivals[*index as usize].date;
        let is_dated =
            |index: &u32| arrivals[*index as usize].known_by == KnownBy::Content { dated: true };
        if self.intake.has_seats || !strangers.iter().all(is_dated) {
            return Ok(());
        }
        let dates = strangers.iter().map(|index| Some(date_of(index))).collect();
        let mut leftovers = recogniser.leftovers(&dates)?;
        if leftovers.is_empty() {
            return Ok(());
        }
        let (mut parsed, mut turned_down) = (ParsedEntries::default(), HashSet::default());
        for index in strangers.iter() {
            let sheet = &self.renamed(*index, &mut parsed)?;
            let theirs = Stranger {
                sheet,
                date: Some(sheet.date),
                label: None,
            };
            while let Some(ours) = leftovers.take_other_game(&theirs) {
                recogniser.set_compared(&ours);
                if !self.gives_way(ours, "perhaps the same rows, read another way") {
                    turned_down.insert(sheet.date);
                }
            }
        }
        strangers.retain(|index| !turned_down.contains(&date_of(index)));
        Ok(())
    }

    /// Whether rows may come in, though a sheet of another kind stands for them. Unless both are
    /// kept, it is struck out.
    fn gives_way(&mut self, ours: Sheet, in_file: &str) -> bool {
        let here = format!("a {} from a file", ours.kind());
        let conflict = differences::of_sheet(&ours, vec![["game".into(), here, in_file.into()]]);
        self.lets_rows_in(ours, conflict)
    }

    /// Settles a conflict between a sheet and rows that cannot simply take its place.
    pub(super) fn lets_rows_in(&mut self, ours: Sheet, conflict: Conflict) -> bool {
        if self.conflicts.choice(&conflict.key) == Some(Keep::Both) {
            return true;
        }
        if !self.takes_theirs(conflict) {
            return false;
        }
        let struck_out = Sheet {
            status: Status::Void,
            ..ours.clone()
        };
        self.imported.updated += 1;
        self.updates.push((ours, struck_out));
        true
    }

    /// A row whose date has been corrected is like a sheet that has gone from the file.
    fn match_moved(&mut self, recogniser: &Recogniser, strangers: &mut Vec<u32>) -> Result<()> {
        let arrivals = self.intake.sheets.all();
        let Some(known_by @ KnownBy::Content { dated }) = strangers
            .first()
            .map(|index| arrivals[*index as usize].known_by)
        else {
            return Ok(());
        };
        let mut vanished = recogniser.unmatched(false)?;
        // A file with no dates may have been given one before. Bare results are too often alike.
        let mut others = if dated || self.intake.has_seats {
            Vec::new()
        } else {
            recogniser.unmatched(true)?
        };
        others.retain(|sheet| {
            !sheet.game.is_bare_result() && !vanished.iter().any(|gone| gone.number == sheet.number)
        });
        let mut parsed = ParsedEntries::default();
        for index in std::mem::take(strangers) {
            if vanished.is_empty() && others.is_empty() {
                strangers.push(index);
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
            strangers.extend(is_new.then_some(index));
        }
        self.imported.vanished = vanished.iter().map(|sheet| sheet.number).collect();
        Ok(())
    }

    /// Those with the same result are found first, so that none is taken for a correction.
    fn match_leftovers(
        &mut self,
        recogniser: &mut Recogniser,
        strangers: &mut Vec<u32>,
        accounted_for: &HashSet<u32>,
    ) -> Result<()> {
        let arrivals = self.intake.sheets.all();
        let date_of = |index: u32| match arrivals[index as usize].known_by {
            KnownBy::Content { dated } if !accounted_for.contains(&index) => {
                Some(dated.then_some(arrivals[index as usize].date))
            }
            KnownBy::Content { .. } | KnownBy::Id => None,
        };
        let dates = strangers
            .iter()
            .filter_map(|index| date_of(*index))
            .collect();
        let mut leftovers: Leftovers = recogniser.leftovers(&dates)?;
        if leftovers.is_empty() {
            return Ok(());
        }
        // With seats and no number, two files of one evening have always both come in.
        let by_date_alone = !self.intake.has_seats || recogniser.has_met_file();
        let mut parsed = ParsedEntries::default();
        for by_result in [true, false] {
            for index in std::mem::take(strangers) {
                let (sheet, arrival) =
                    (self.renamed(index, &mut parsed)?, &arrivals[index as usize]);
                let ours = date_of(index).and_then(|date| {
                    let theirs = Stranger {
                        sheet: &sheet,
                        date,
                        label: self.intake.sheets.label(index as usize),
                    };
                    match by_result {
                        true if self.intake.has_seats => None,
                        true => leftovers.take_same_result(&theirs),
                        false => leftovers.take_corrected(&theirs, by_date_alone),
                    }
                });
                ours.iter().for_each(|ours| recogniser.set_compared(ours));
                match ours {
                    Some(ours) if by_result => {
                        self.imported.known += 1;
                        self.remember_id(recogniser, sheet.id, ours.id);
                    }
                    Some(ours) => {
                        let is_new = self.is_another(recogniser, ours, sheet, arrival.known_by)?;
                        strangers.extend(is_new.then_some(index));
                    }
                    None => strangers.push(index),
                }
            }
        }
        Ok(())
    }
}
