//! Setting a file's version of a sheet beside the scorebook's.

use super::plan::Plan;
use super::{Keep, KnownBy};
use crate::games::Sheet;
use crate::money::Stake;
use crate::words::joined;

pub enum Compared {
    /// They are the same, or the file's takes the place of the scorebook's.
    One,
    /// It must stay a conflict, so the file's id is not remembered.
    TurnedDown,
    /// The user has said that the file's is another sheet.
    Two,
}

impl Plan<'_> {
    pub fn compare(&mut self, ours: Sheet, mut theirs: Sheet, known_by: KnownBy) -> Compared {
        (theirs.number, theirs.id) = (ours.number, ours.id);
        // Ours, as the file would have it.
        let mut filed = ours.clone();
        if self.intake.partial {
            filed.game = ours.game.as_counted();
            filed.margin = ours.margin_as_counted();
            if theirs.players == ours.players {
                theirs.waiting.clone_from(&ours.waiting);
                theirs
                    .margin
                    .substitutes
                    .clone_from(&ours.margin.substitutes);
                theirs.margin.gone.clone_from(&ours.margin.gone);
            }
            // A file that has no notes or title does not take ours away.
            theirs.margin.title = theirs.margin.title.or(ours.margin.title.clone());
            if theirs.margin.notes.is_empty() {
                let entries = theirs.game.entry_count();
                theirs.margin.notes.clone_from(&filed.margin.notes);
                theirs
                    .margin
                    .renumber(|number| (number <= entries).then_some(number));
            }
        }
        let mut continued = false;
        if known_by != KnownBy::Id {
            // A file without ids seldom says who dealt, or that a sheet was left open or struck
            // out.
            theirs.dealer = ours.dealer;
            if known_by == (KnownBy::Content { dated: false }) {
                theirs.date = ours.date;
            }
            let (had, has) = (ours.game.as_counted(), theirs.game.as_counted());
            if has.has_same_entries(&had) {
                theirs.status = ours.status;
            } else {
                let same_terms = ours.stake == theirs.stake && had.rules() == has.rules();
                continued = same_terms && theirs.players == ours.players && has.goes_on_from(&had);
            }
        }
        if filed == theirs {
            self.imported.known += 1;
            return Compared::One;
        }
        let (number, date, company) = (ours.number, ours.date, ours.company());
        let conflict = || {
            format!(
                "sheet {number}, {date}, {company}: {}",
                differences(&filed, &theirs)
            )
        };
        if !continued && known_by != KnownBy::Id && self.keep == Some(Keep::Both) {
            return Compared::Two;
        }
        if !continued && !self.takes_theirs(conflict()) {
            return Compared::TurnedDown;
        }
        if ours.kind() != theirs.kind() {
            self.conflicts.push(format!(
                "sheet {number} is another game in the file, and cannot be replaced"
            ));
            return Compared::TurnedDown;
        }
        self.imported.updated += 1;
        self.updates.push((ours, theirs));
        Compared::One
    }
}

/// What there is to choose between: "entry 2 is `h ns 8` here and `h ns 9` in the file".
fn differences(ours: &Sheet, theirs: &Sheet) -> String {
    let first = (0..ours.game.entry_count().max(theirs.game.entry_count()))
        .find(|index| !ours.game.shares_entry(&theirs.game, *index));
    let facts = |sheet: &Sheet| {
        let entry = first
            .filter(|index| *index < sheet.game.entry_count())
            .map(|index| format!("`{}`", sheet.entry_text(index)));
        [
            (
                format!("entry {}", first.map_or(0, |index| index + 1)),
                entry.unwrap_or_else(|| "missing".into()),
            ),
            ("the date".into(), sheet.date.to_string()),
            ("the table".into(), joined(sheet.everyone(), ", ")),
            (
                "the first dealer".into(),
                sheet.players[sheet.dealer].to_string(),
            ),
            ("the set of rules".into(), sheet.game.rules().name()),
            ("the stake".into(), Stake::describe(sheet.stake.as_ref())),
            ("the sheet".into(), sheet.status.to_string()),
        ]
    };
    let differing = facts(ours)
        .into_iter()
        .zip(facts(theirs))
        .find(|(here, there)| here != there);
    differing.map_or_else(
        || {
            if ours.margin == theirs.margin {
                "the schedules differ"
            } else {
                "the titles, notes or substitutes differ"
            }
            .into()
        },
        |((what, here), (_, there))| format!("{what} is {here} here and {there} in the file"),
    )
}
