//! A spreadsheet's sheets that may have been scored at the table too.
//!
//! Sheets with the same result are the same. Any other with the same date and players is a
//! conflict.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::plan::ImportPlan;
use super::recognise::Recogniser;
use super::unmatched::come_to;
use super::{Keep, KnownBy, differences};
use crate::games::{ParsedEntries, Sheet};
use crate::refusal::{Conflict, Result};
use crate::words::{all_of, joined};

/// An incoming sheet's index in the file, and the sheet.
type IndexedSheet = (u32, Sheet);

impl ImportPlan<'_> {
    /// Takes out of `new` the indexes of the sheets that are not to come in.
    pub(super) fn match_played_here(
        &mut self,
        recogniser: &mut Recogniser,
        new: &mut Vec<u32>,
    ) -> Result<()> {
        let date_of = |index: &u32| {
            let incoming_sheet = &self.contents.sheets.all()[*index as usize];
            (incoming_sheet.known_by != KnownBy::Content { dated: false })
                .then_some(incoming_sheet.date)
        };
        let dates = new.iter().filter_map(date_of).map(Some).collect();
        let played = recogniser.unmatched_sheets(&dates)?.played_here();
        let (mut arrived, mut parsed) = (
            BTreeMap::<_, Vec<IndexedSheet>>::new(),
            ParsedEntries::default(),
        );
        for index in new.iter() {
            if let Some(date) = date_of(index).filter(|date| played.contains_key(date)) {
                arrived
                    .entry(date)
                    .or_default()
                    .push((*index, self.renamed(*index, &mut parsed)?));
            }
        }
        let mut known = HashSet::default();
        for (date, mut ours) in played {
            let mut theirs = arrived.remove(&date).unwrap_or_default();
            for (index, sheet) in &theirs {
                if let Some(same) = take_same(&mut ours, sheet) {
                    self.remember_id(recogniser, sheet.id, same.id);
                    known.insert(*index);
                }
            }
            theirs.retain(|(index, _)| !known.contains(index));
            self.settle_evening(recogniser, ours, theirs);
        }
        self.imported.known += known.len();
        new.retain(|index| !self.turned_down.contains(index) && !known.contains(index));
        Ok(())
    }

    /// Raises a conflict between each of our sheets of an evening and the file's that is most like
    /// it.
    fn settle_evening(
        &mut self,
        recogniser: &Recogniser,
        mut ours: Vec<Sheet>,
        mut theirs: Vec<IndexedSheet>,
    ) {
        while !ours.is_empty() {
            let mut rivals = vec![ours.remove(0)];
            let first = &rivals[0];
            let alike =
                (0..theirs.len()).filter(|place| have_same_players(first, &theirs[*place].1));
            let Some(place) = alike.min_by_key(|place| distance(first, &theirs[*place].1)) else {
                let differs_by_one = |(_, sheet): &IndexedSheet| {
                    first
                        .players
                        .iter()
                        .filter(|player| !sheet.players.contains(player))
                        .count()
                        == 1
                };
                if theirs.iter().any(differs_by_one) {
                    let sheet = first.number;
                    self.imported.notes.push(format!("Sheet {sheet} was scored at the table, and is not in the file. A new one of its date has all its players but one."));
                }
                continue;
            };
            let (index, sheet) = theirs.remove(place);
            let (id, is_one_for_one) = (first.id, first.kind() == sheet.kind());
            rivals.extend(ours.extract_if(.., |ours| !is_one_for_one && is_part(ours, &sheet)));
            let conflict = conflict(&rivals, &sheet);
            // The id is remembered, so that the sheet is not asked about again whenever the file
            // has grown.
            if self.conflicts.choice(&conflict.key) == Some(Keep::Ours) {
                self.remember_id(recogniser, sheet.id, id);
            }
            self.replace(rivals, &[index], conflict);
        }
    }
}

/// Takes from `ours` the sheet with the same result as `theirs`, or all the sheets that `theirs`
/// sums up, if it is of another game.
fn take_same(ours: &mut Vec<Sheet>, theirs: &Sheet) -> Option<Sheet> {
    let is_same = |ours: &Sheet| have_same_players(ours, theirs) && come_to(&[ours], theirs);
    if let Some(place) = ours.iter().position(is_same) {
        return Some(ours.remove(place));
    }
    let parts = Vec::from_iter(ours.iter().filter(|ours| is_part(ours, theirs)));
    let is_their_sum = come_to(&parts, theirs);
    ours.extract_if(.., |ours| is_their_sum && is_part(ours, theirs))
        .last()
}

/// Whether `ours` may be one of several that `theirs` stands for, as a sheet of another game for
/// the whole evening does.
fn is_part(ours: &Sheet, theirs: &Sheet) -> bool {
    ours.kind() != theirs.kind() && have_same_players(ours, theirs)
}

/// Whether one sheet has all the other's players. A sheet for the whole evening may have more.
fn have_same_players(one: &Sheet, other: &Sheet) -> bool {
    let has_all = |one: &Sheet, other: &Sheet| {
        other
            .players
            .iter()
            .all(|player| one.players.contains(player))
    };
    has_all(one, other) || has_all(other, one)
}

/// How far apart two sheets' results are, in points.
fn distance(ours: &Sheet, theirs: &Sheet) -> u64 {
    let won = BTreeMap::from_iter(ours.winnings());
    let gaps = theirs
        .winnings()
        .map(|(player, points)| points.abs_diff(won.get(player).copied().unwrap_or(0)));
    gaps.fold(0, u64::saturating_add)
}

/// The conflict's key is the number of the first of `ours`.
fn conflict(ours: &[Sheet], theirs: &Sheet) -> Conflict {
    let here = match ours {
        [only] => format!("a {} scored at the table", only.kind()),
        _ => format!(
            "sheets {}, scored at the table",
            all_of(ours.iter().map(|sheet| sheet.number))
        ),
    };
    let games = ["game".into(), here, format!("a {}", theirs.kind())];
    let results = [
        "result".into(),
        joined(ours.iter().map(differences::result), "; "),
        differences::result(theirs),
    ];
    differences::of_sheet(&ours[0], vec![games, results])
}
