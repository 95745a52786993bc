//! The scorebook's sheets that no row of a spreadsheet is exactly. A row that seems new may be one
//! of them, corrected or laid out another way.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use foldhash::HashMap;
use uuid::Uuid;

use super::ids;
use crate::games::Sheet;
use crate::money::Unit;
use crate::table::Name;

/// The most combinations of the players' old names that are tried.
const MOST_SPELLINGS: usize = 64;

pub struct UnmatchedSheet {
    pub sheet: Sheet,
    /// The sheet's own id, and any that it has come in under since.
    pub ids: Vec<Uuid>,
}

#[derive(Default)]
pub struct UnmatchedSheets {
    /// Under `None` are the sheets from a file with no dates.
    by_date: HashMap<Option<NaiveDate>, Vec<UnmatchedSheet>>,
}

/// A file's rows for one sheet, which match none of the scorebook's sheets exactly.
pub struct UnmatchedRows<'a> {
    pub sheet: &'a Sheet,
    pub date: Option<NaiveDate>,
    pub label: Option<&'a str>,
}

impl UnmatchedSheets {
    pub fn is_empty(&self) -> bool {
        self.by_date.is_empty()
    }

    pub fn add(&mut self, date: Option<NaiveDate>, unmatched_sheet: UnmatchedSheet) {
        self.by_date.entry(date).or_default().push(unmatched_sheet);
    }

    /// Takes a sheet on which the same people won and lost the same.
    pub fn take_same_result(&mut self, theirs: &UnmatchedRows) -> Option<Sheet> {
        self.take(theirs, |ours| {
            ours.has_number_of(theirs) != Some(false)
                && ours.sheet.kind() == theirs.sheet.kind()
                && come_to(&[&ours.sheet], theirs.sheet)
        })
    }

    /// The sheets that were scored here and came from no file, by their dates.
    pub fn played_here(self) -> BTreeMap<NaiveDate, Vec<Sheet>> {
        let mut by_date: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for UnmatchedSheet { sheet, ids } in self.by_date.into_values().flatten() {
            if sheet.game.entry_count() > 0 && !ids.into_iter().any(ids::is_from_rows) {
                by_date.entry(sheet.date).or_default().push(sheet);
            }
        }
        by_date
    }

    /// Takes a sheet that came from a file, with two or more of the same players. Where both have
    /// numbers those decide, and otherwise it is taken only if `by_date_alone`.
    pub fn take_corrected(&mut self, theirs: &UnmatchedRows, by_date_alone: bool) -> Option<Sheet> {
        self.take(theirs, |ours| {
            // An evening has one drive, however it was written down.
            let may_be = ours.sheet.is_drive() || ours.ids.iter().copied().any(ids::is_from_rows);
            ours.sheet.kind() == theirs.sheet.kind()
                && ours.shares_players(theirs)
                && ours
                    .has_number_of(theirs)
                    .unwrap_or(by_date_alone && may_be)
        })
    }

    /// Takes a sheet of another game that came from a file, with two or more of the same players.
    pub fn take_other_game(&mut self, theirs: &UnmatchedRows) -> Option<Sheet> {
        self.take(theirs, |ours| {
            ours.sheet.kind() != theirs.sheet.kind()
                && ours.ids.iter().copied().any(ids::is_from_rows)
                && ours.shares_players(theirs)
        })
    }

    fn take(
        &mut self,
        theirs: &UnmatchedRows,
        fits: impl Fn(&UnmatchedSheet) -> bool,
    ) -> Option<Sheet> {
        let unmatched_sheets = self.by_date.get_mut(&theirs.date)?;
        let index = unmatched_sheets.iter().position(fits)?;
        Some(unmatched_sheets.remove(index).sheet)
    }
}

impl UnmatchedSheet {
    fn shares_players(&self, theirs: &UnmatchedRows) -> bool {
        let is_shared = |player: &&Name| self.sheet.players.contains(player);
        theirs.sheet.players.iter().filter(is_shared).count() >= 2
    }
    /// Whether the sheet came from rows with this number. `None` unless both have a date and a
    /// number.
    fn has_number_of(&self, theirs: &UnmatchedRows) -> Option<bool> {
        let (date, label) = theirs.date.zip(theirs.label)?;
        let places = Vec::from_iter(self.ids.iter().copied().filter_map(ids::place_of));
        places.first()?;
        // The sheet's id was made from the names in the file, which may since have been changed.
        let mut spellings: Vec<Vec<&str>> = vec![Vec::new()];
        for player in &self.sheet.players {
            let keys = || {
                [player.key()]
                    .into_iter()
                    .chain(player.old_keys().iter().map(String::as_str))
            };
            let longer = spellings
                .iter()
                .flat_map(|seats| keys().map(|key| [&seats[..], &[key]].concat()));
            spellings = longer.take(MOST_SPELLINGS).collect();
        }
        let place = |seats: Vec<&str>| ids::place(date, label, seats.into_iter());
        Some(
            spellings
                .into_iter()
                .map(place)
                .any(|place| places.contains(&place)),
        )
    }
}

/// Whether the same people won and lost as much on `ours` together as on `theirs`: in points if
/// `theirs` has no stake, and otherwise in money.
pub fn come_to(ours: &[&Sheet], theirs: &Sheet) -> bool {
    let won = |sheets: &[&Sheet]| {
        let mut totals: BTreeMap<(Name, Option<Unit>), i64> = BTreeMap::new();
        for sheet in sheets {
            for (player, points) in sheet.winnings() {
                let (unit, worth) = match theirs.stake {
                    Some(_) => sheet
                        .worth(points)
                        .map(|worth| (Some(worth.unit), worth.minor))
                        .ok()?,
                    None => (None, points),
                };
                let total = totals.entry((player.clone(), unit)).or_default();
                *total = total.checked_add(worth)?;
            }
        }
        totals.retain(|_, total| *total != 0);
        Some(totals).filter(|totals| !totals.is_empty())
    };
    won(&[theirs]).is_some_and(|wanted| won(ours) == Some(wanted))
}
