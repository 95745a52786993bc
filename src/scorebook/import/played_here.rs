//! A spreadsheet's sheets that may have been scored at the table too.
//!
//! Those with the same result are the same. Any other with the same date and players is a conflict.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::leftovers::come_to;
use super::plan::Plan;
use super::recognise::Recogniser;
use super::{Keep, KnownBy, differences};
use crate::games::{ParsedEntries, Sheet};
use crate::refusal::{Conflict, Result};

/// A file's sheet, after its index.
type Arrived = (u32, Sheet);

impl Plan<'_> {
    /// Takes out of `new` the indexes of those that are not to come in.
    pub(super) fn match_played_here(
        &mut self,
        recogniser: &mut Recogniser,
        new: &mut Vec<u32>,
    ) -> Result<()> {
        let date_of = |index: &u32| {
            let arrival = &self.intake.sheets.all()[*index as usize];
            (arrival.known_by != KnownBy::Content { dated: false }).then_some(arrival.date)
        };
        let dates = new.iter().filter_map(date_of).map(Some).collect();
        let played = recogniser.leftovers(&dates)?.played_here();
        let (mut arrived, mut parsed) =
            (BTreeMap::<_, Vec<Arrived>>::new(), ParsedEntries::default());
        for index in new.iter() {
            if let Some(date) = date_of(index).filter(|date| played.contains_key(date)) {
                arrived
                    .entry(date)
                    .or_default()
                    .push((*index, self.renamed(*index, &mut parsed)?));
            }
        }
        let mut left_out = HashSet::default();
        for (date, mut ours) in played {
            let mut theirs = arrived.remove(&date).unwrap_or_default();
            for (index, sheet) in std::mem::take(&mut theirs) {
                match take_same(&mut ours, &sheet) {
                    Some(same) => {
                        self.imported.known += 1;
                        self.remember_id(recogniser, sheet.id, same.id);
                        left_out.insert(index);
                    }
                    None => theirs.push((index, sheet)),
                }
            }
            left_out.extend(self.settle_evening(recogniser, ours, theirs));
        }
        new.retain(|index| !left_out.contains(index));
        Ok(())
    }

    /// Each of ours is set beside the likest of theirs. Gives the indexes of those that are turned down.
    fn settle_evening(
        &mut self,
        recogniser: &Recogniser,
        ours: Vec<Sheet>,
        mut theirs: Vec<Arrived>,
    ) -> Vec<u32> {
        let mut turned_down = Vec::new();
        for ours in ours {
            let alike =
                (0..theirs.len()).filter(|place| have_same_players(&ours, &theirs[*place].1));
            let Some(place) = alike.min_by_key(|place| distance(&ours, &theirs[*place].1)) else {
                continue;
            };
            let (index, sheet) = &theirs[place];
            let (id, conflict) = (ours.id, conflict(&ours, sheet));
            let is_one_for_one = ours.kind() == sheet.kind();
            let is_kept = self.conflicts.choice(&conflict.key) == Some(Keep::Ours);
            if !self.lets_rows_in(ours, conflict) {
                turned_down.push(*index);
            }
            // So that it is not asked about again whenever the file has grown.
            if is_kept {
                self.remember_id(recogniser, sheet.id, id);
            }
            // A sheet of another game, such as one for the whole evening, may stand for several.
            if is_one_for_one {
                theirs.remove(place);
            }
        }
        turned_down
    }
}

/// Takes the one that has the same result, or all those that a sheet of another game sums up.
fn take_same(ours: &mut Vec<Sheet>, theirs: &Sheet) -> Option<Sheet> {
    let is_same = |ours: &Sheet| have_same_players(ours, theirs) && come_to(&[ours], theirs);
    if let Some(place) = ours.iter().position(is_same) {
        return Some(ours.remove(place));
    }
    let is_part = |ours: &Sheet| ours.kind() != theirs.kind() && have_same_players(ours, theirs);
    if !come_to(
        &Vec::from_iter(ours.iter().filter(|ours| is_part(ours))),
        theirs,
    ) {
        return None;
    }
    Vec::from_iter(ours.extract_if(.., |ours| is_part(ours))).pop()
}

/// A sheet for the whole evening may have more.
fn have_same_players(one: &Sheet, other: &Sheet) -> bool {
    let has_all = |one: &Sheet, other: &Sheet| {
        other
            .players
            .iter()
            .all(|player| one.players.contains(player))
    };
    has_all(one, other) || has_all(other, one)
}

/// How unlike their results are, in points.
fn distance(ours: &Sheet, theirs: &Sheet) -> u64 {
    let won = BTreeMap::from_iter(ours.winnings());
    let gaps = theirs
        .winnings()
        .map(|(player, points)| points.abs_diff(won.get(player).copied().unwrap_or(0)));
    gaps.fold(0, u64::saturating_add)
}

fn conflict(ours: &Sheet, theirs: &Sheet) -> Conflict {
    let games = [
        "game".into(),
        format!("a {} scored at the table", ours.kind()),
        format!("a {}", theirs.kind()),
    ];
    let [here, there] = [ours, theirs].map(differences::result);
    differences::of_sheet(ours, vec![games, ["result".into(), here, there]])
}
