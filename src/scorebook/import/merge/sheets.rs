//! Merging another copy's sheets.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use super::alike::{Unanswered, could_be_written_twice, have_same_deals, may_have_same_deals};
use super::pairing::{Ids, Pairing, short_id};
use crate::games::{Kind, ParsedEntries, Sheet, Status};
use crate::refusal::{Conflict, LookAlike, Result};
use crate::reports::Filter;
use crate::scorebook::import::differences::{between_sheets, sheet_taken_back, taken_back};
use crate::scorebook::import::plan::ImportPlan;
use crate::scorebook::import::{Alike, Origin};
use crate::scorebook::revisions::{Descent, Thing};
use crate::scorebook::{SheetOrder, Which};
use crate::table::Name;
use crate::words::count;

impl ImportPlan<'_> {
    /// Returns the indexes of the file's sheets that both copies have.
    pub fn merge_sheets(&mut self, unanswered: &mut Unanswered) -> Result<Vec<u32>> {
        let (numbers, moved_away) = (self.book.sheet_numbers()?, self.book.moved_away()?);
        let incoming = self.contents.sheets.all();
        let pair = |origin: &Origin| (origin.id, origin.sheet);
        let pairing = Pairing::new(
            Thing::Sheet,
            Ids::new(
                numbers.keys().copied(),
                self.book.origins()?.iter().map(pair),
            ),
            Ids::new(
                incoming.iter().map(|sheet| sheet.id),
                self.contents.origins.iter().map(pair),
            ),
        );
        let (mut shared, mut only_theirs, mut parsed) =
            (Vec::new(), Vec::new(), ParsedEntries::default());
        for index in 0..incoming.len() as u32 {
            let theirs = self.renamed(index, &mut parsed)?;
            self.imported.totals.add(&theirs)?;
            if pairing
                .theirs
                .all_of(theirs.id)
                .any(|id| moved_away.contains(&id))
            {
                self.imported.known += 1;
                self.imported.moved_away += 1;
            } else if let Some(id) = pairing.ours_for(theirs.id) {
                shared.push(index);
                self.merge_sheet(
                    &pairing,
                    self.book.sheet(Which::Number(numbers[&id]))?,
                    theirs,
                )?;
            } else if self.takes_in(
                &pairing.things(None, Some(theirs.id)),
                theirs.status == Status::Void,
                || taken_back_here(&theirs),
            ) {
                only_theirs.push(index);
            }
        }

        let only_ours = self.remove_taken_back(&pairing, &numbers)?;
        let mut twins = self.find_twins(&only_theirs, &only_ours)?;
        for index in only_theirs {
            let theirs = self.renamed(index, &mut parsed)?;
            match twins.remove(&index) {
                Some(ours)
                    if unanswered.ask(look_alike(&ours, &theirs), self.options)
                        == Some(Alike::Same) =>
                {
                    shared.push(index);
                    self.merge_twins(&pairing, ours, theirs)?;
                }
                _ => {
                    self.remember_sheet_ids(&pairing, theirs.id, theirs.id);
                    self.add_new(index, &theirs);
                }
            }
        }
        Ok(shared)
    }

    fn remember_sheet_ids(&mut self, pairing: &Pairing, theirs: Uuid, sheet: Uuid) {
        self.new_origins.extend(
            pairing
                .new_ids(theirs, sheet)
                .map(|id| Origin { id, sheet }),
        );
    }

    fn merge_sheet(&mut self, pairing: &Pairing, ours: Sheet, theirs: Sheet) -> Result<()> {
        let things = pairing.things(Some(ours.id), Some(theirs.id));
        let descent = self.descent_of_sheet(&things, &ours, &theirs)?;
        self.choose_sheet(pairing, ours, theirs, descent)
    }

    /// Of two sheets that were typed separately, the fuller stands, unless the other has a stake or
    /// annotations that would be lost.
    fn merge_twins(&mut self, pairing: &Pairing, ours: Sheet, theirs: Sheet) -> Result<()> {
        let has_all_of = |one: &Sheet, other: &Sheet| {
            one.game.entry_count() >= other.game.entry_count()
                && (one.status == other.status || other.status != Status::Finished)
                && (one.stake == other.stake || other.stake.is_none())
                && (one.annotations == other.annotations || other.annotations.is_empty())
                && one.game.rules() == other.game.rules()
        };
        let descent = if theirs.goes_on_from(&ours) {
            Descent::Newer
        } else if has_all_of(&ours, &theirs) {
            Descent::Older
        } else if has_all_of(&theirs, &ours) {
            Descent::Newer
        } else {
            Descent::Unknown
        };
        self.choose_sheet(pairing, ours, theirs, descent)
    }

    fn choose_sheet(
        &mut self,
        pairing: &Pairing,
        ours: Sheet,
        mut theirs: Sheet,
        descent: Descent,
    ) -> Result<()> {
        let things = pairing.things(Some(ours.id), Some(theirs.id));
        self.remember_sheet_ids(pairing, theirs.id, ours.id);
        (theirs.number, theirs.id) = (ours.number, ours.id);
        if ours == theirs
            || !self.takes_version(
                &things,
                descent,
                between_sheets(&ours, &theirs, self.options),
            )
        {
            self.imported.known += usize::from(ours == theirs || descent == Descent::Older);
            return Ok(());
        }
        if theirs.goes_on_from(&ours) {
            self.imported.continued.push(ours.number);
        } else {
            self.imported.changed.push(format!("sheet {}", ours.number));
            self.imported
                .note_difference(between_sheets(&ours, &theirs, self.options));
        }
        self.update(ours, theirs)
    }

    /// Whether the file's sheet is the older or the newer. Where each has revisions of its own, one
    /// is still the older if it was only played on, and the other has all of that play.
    fn descent_of_sheet(&self, things: &[Thing], ours: &Sheet, theirs: &Sheet) -> Result<Descent> {
        let lineage = self.lineage(things);
        let taken_out_there = self.contents.taken_out.get(&theirs.id);
        Ok(match lineage.descent() {
            Descent::Unknown
                if lineage.have_they_only_added()
                    && is_played_on(ours, theirs, taken_out_there) =>
            {
                Descent::Older
            }
            Descent::Unknown
                if lineage.have_we_only_added()
                    && is_played_on(theirs, ours, self.book.taken_out(ours)?.as_ref()) =>
            {
                Descent::Newer
            }
            descent => descent,
        })
    }

    /// Removes the sheets that the file has taken back. Returns the numbers of the sheets that the
    /// file has never had.
    fn remove_taken_back(
        &mut self,
        pairing: &Pairing,
        numbers: &HashMap<Uuid, u32>,
    ) -> Result<HashSet<u32>> {
        let unpaired = numbers.iter().filter(|(id, _)| !pairing.is_in_file(**id));
        let mut only_ours = HashSet::default();
        for (number, id) in BTreeSet::from_iter(unpaired.map(|(id, number)| (*number, *id))) {
            let things = pairing.things(Some(id), None);
            if !self.lineage(&things).is_shared() {
                only_ours.insert(number);
                continue;
            }
            let ours = self.book.sheet(Which::Number(number))?;
            if self.takes_out(
                &things,
                ours.status == Status::Void,
                sheet_taken_back(&ours),
            ) {
                self.imported.taken_back.push(format!("sheet {number}"));
                self.imported.note_difference(sheet_taken_back(&ours));
                self.removed_sheets.push(ours);
            }
        }
        Ok(only_ours)
    }

    /// For each sheet that only the file has, any that only the scorebook has and is like it.
    fn find_twins(
        &self,
        only_theirs: &[u32],
        only_ours: &HashSet<u32>,
    ) -> Result<HashMap<u32, Sheet>> {
        let mut twins = HashMap::default();
        if only_ours.is_empty() || only_theirs.is_empty() {
            return Ok(twins);
        }
        let dates = || {
            only_theirs
                .iter()
                .map(|index| self.contents.sheets.all()[*index as usize].date)
        };
        let filter = Filter {
            since: dates().min(),
            until: dates().max(),
            ..Filter::default()
        };
        let mut candidates: HashMap<_, Vec<Sheet>> = HashMap::default();
        self.book
            .each_sheet(&filter, SheetOrder::Numbered, |sheet| {
                if only_ours.contains(&sheet.number) && could_be_written_twice(&sheet) {
                    candidates.entry(occasion(&sheet)).or_default().push(sheet);
                }
                Ok(())
            })?;
        let mut parsed = ParsedEntries::default();
        for are_alike in [have_same_deals, may_have_same_deals] {
            for index in only_theirs {
                let theirs = self.renamed(*index, &mut parsed)?;
                if !twins.contains_key(index)
                    && could_be_written_twice(&theirs)
                    && let Some(ours) = candidates.get_mut(&occasion(&theirs))
                    && let Some(place) = ours.iter().position(|ours| are_alike(ours, &theirs))
                {
                    twins.insert(*index, ours.remove(place));
                }
            }
        }
        Ok(twins)
    }
}

fn occasion(sheet: &Sheet) -> (NaiveDate, Kind, BTreeSet<Name>) {
    (
        sheet.date,
        sheet.kind(),
        sheet.players.iter().cloned().collect(),
    )
}

/// Whether `later` is `earlier` played on. It is not if its next entry is the one that a correction
/// has `taken_out` of `earlier`.
fn is_played_on(later: &Sheet, earlier: &Sheet, taken_out: Option<&String>) -> bool {
    let next = earlier.game.entry_count();
    let has_it = |entry: &String| {
        next < later.game.entry_count()
            && later.game.entry_json(next).is_ok_and(|json| json == *entry)
    };
    later.goes_on_from(earlier) && !taken_out.is_some_and(has_it)
}

fn taken_back_here(theirs: &Sheet) -> Conflict {
    Conflict {
        key: short_id(theirs.id),
        title: format!("A {}, {}, {}", theirs.kind(), theirs.date, theirs.company()),
        differences: taken_back(false),
    }
}

fn look_alike(ours: &Sheet, theirs: &Sheet) -> LookAlike {
    let [here, there] = [ours, theirs].map(|sheet| count(sheet.game.entry_count(), "entry"));
    let entries = if have_same_deals(ours, theirs) {
        format!("the same {here}")
    } else {
        format!("{here} here and {there} in the file")
    };
    LookAlike {
        key: ours.number.to_string(),
        told: format!(
            "{}: a {}, {}, with {entries} (sheet {} here)",
            ours.date,
            ours.kind(),
            ours.company(),
            ours.number
        ),
        is_payment: false,
    }
}
