//! Telling a sheet that has only been played on from one that has been corrected.

use crate::games::{Annotations, Sheet, Status};

impl Sheet {
    /// Whether this sheet is `earlier`, played on or closed, with nothing else changed.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let has_more = self.game.entry_count() > earlier.game.entry_count();
        let could_go_on = match earlier.status {
            Status::Open => !self.is_open() || self.game != earlier.game,
            // A closed sheet may have been resumed.
            Status::Finished | Status::Unfinished => has_more && self.status != Status::Void,
            Status::Void => false,
        };
        could_go_on
            && (self.date, &self.stake, self.dealer)
                == (earlier.date, &earlier.stake, earlier.dealer)
            && self.players == earlier.players
            && self.waiting.starts_with(&earlier.waiting)
            && self.annotations.has_all_of(&earlier.annotations)
            && self.has_entries_of(earlier)
    }

    fn has_entries_of(&self, earlier: &Self) -> bool {
        let (mut cut, mut begun) = (self.game.clone(), earlier.game.clone());
        let mut count = begun.entry_count();
        if cut.entry_count() < count {
            return false;
        }
        if let Some(last) = count.checked_sub(1)
            && cut.earlier_stage(last, &self.players) == Some(earlier.entry_text(last))
        {
            begun.cut_to(last);
            count = last;
        }
        cut.cut_to(count);
        cut.move_on_from(&self.game);
        cut == begun
    }
}

impl Annotations {
    fn has_all_of(&self, earlier: &Self) -> bool {
        (earlier.title.is_none() || earlier.title == self.title)
            && earlier.notes.iter().all(|note| self.notes.contains(note))
            && self.substitutes.starts_with(&earlier.substitutes)
            && earlier.gone.iter().all(|seat| self.gone.contains(seat))
    }
}

#[cfg(test)]
mod tests {
    use crate::games::Change;
    use crate::testing::{FOUR, rows, sheet};

    #[test]
    fn a_sheet_goes_on_from_what_it_was_and_not_from_what_was_corrected() {
        for [rules, earlier, later, goes_on] in
            rows(include_str!("../../../tests/cases/continued-sheets.txt"))
        {
            let [earlier_sheet, later_sheet] = [earlier, later].map(|lines| {
                let played = sheet(rules, FOUR, lines.trim_end_matches("; end"));
                if !lines.ends_with("end") {
                    return played;
                }
                played.changed(&Change::End, true).unwrap().after
            });
            let found = later_sheet.goes_on_from(&earlier_sheet);
            assert_eq!(found.to_string(), goes_on, "{earlier} | {later}");
        }
    }
}
