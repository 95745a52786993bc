//! What an import will do: what is new, what is brought up to date, and where file and scorebook
//! disagree.

use std::borrow::Cow;
use std::collections::BTreeSet;

use foldhash::HashSet;

use super::recognise::{Recognised, Recogniser};
use super::{Arrival, Imported, Intake, Keep, KnownBy, Origin};
use crate::games::{Sheet, Status};
use crate::money::{Chit, Purses, Stake};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::reports::NamedSeason;
use crate::scorebook::{Roster, Scorebook};
use crate::table::{Lineup, Name};
use crate::words::{count, joined};

#[derive(Default)]
pub struct Plan<'a> {
    pub new_sheets: Vec<Cow<'a, Sheet>>,
    /// The scorebook's sheet, and what it becomes.
    pub updates: Vec<(Sheet, Sheet)>,
    pub new_chits: Vec<Chit>,
    pub changed_chits: Vec<Chit>,
    /// All of them, if any changes.
    pub purses: Option<Purses>,
    /// Those that are new or changed.
    pub seasons: Vec<NamedSeason>,
    /// An old name, and whose it is.
    pub new_aliases: Vec<(Name, Name)>,
    pub new_origins: Vec<Origin>,
    pub imported: Imported,
    /// Those on the books, with those whom the file brings.
    pub roster: Roster,
    /// Those on the books alone.
    known: Roster,
    keep: Option<Keep>,
    conflicts: Vec<String>,
}

/// Comparing every new name with every other is too slow for more than this many.
const MOST_COMPARED: usize = 300;

impl<'a> Plan<'a> {
    pub fn new(book: &Scorebook, intake: &'a Intake, keep: Option<Keep>) -> Result<Self> {
        let known = book.roster()?;
        let mut plan = Self {
            roster: known.clone(),
            known,
            keep,
            ..Self::default()
        };
        plan.learn_names(intake);
        plan.match_sheets(book, intake)?;
        Ok(plan)
    }

    /// Refuses if there are conflicts, and otherwise counts what is to come in.
    pub fn finish(&mut self) -> Result<()> {
        if !self.conflicts.is_empty() {
            return Err(Code::Conflict.refuse(
                format!(
                    "The file and the scorebook have {}:\n  {}",
                    count(self.conflicts.len(), "conflict"),
                    joined(self.conflicts.iter().take(20), "\n  ")
                ),
                Remedy::ChooseWhoseVersionStays,
            ));
        }
        let known = std::mem::take(&mut self.known);
        self.count_up(&known);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.new_sheets.is_empty()
            && self.new_chits.is_empty()
            && self.purses.is_none()
            && self.seasons.is_empty()
            && self.new_aliases.is_empty()
            && self.imported.updated == 0
    }

    /// A player of the file is one of ours if any of their names, old or present, is.
    fn learn_names(&mut self, intake: &Intake) {
        for person in &intake.people {
            let names = || [&person.name].into_iter().chain(&person.aliases);
            let present = names()
                .find_map(|name| self.roster.get(name))
                .unwrap_or(&person.name)
                .clone();
            for name in names() {
                if self.roster.get(name).is_none() {
                    self.roster.add(name.clone(), present.clone());
                    self.new_aliases
                        .extend((*name != present).then(|| (name.clone(), present.clone())));
                }
            }
        }
    }

    /// The sheet with the scorebook's names for its players.
    fn renamed(&self, sheet: &'a Sheet) -> Result<Cow<'a, Sheet>> {
        if sheet
            .everyone()
            .all(|name| self.roster.get(name).is_none_or(|present| present == name))
        {
            return Ok(Cow::Borrowed(sheet));
        }
        let mut sheet = sheet.clone();
        sheet
            .players
            .iter_mut()
            .chain(&mut sheet.waiting)
            .for_each(|name| *name = self.roster.resolve(name));
        Lineup::check_distinct(sheet.everyone()).map_err(|refusal| {
            refusal.within(format!(
                "The {} of {}, with old names brought up to date",
                sheet.kind(),
                sheet.date
            ))
        })?;
        Ok(Cow::Owned(sheet))
    }

    fn match_sheets(&mut self, book: &Scorebook, intake: &'a Intake) -> Result<()> {
        let mut recogniser = Recogniser::new(book, intake)?;
        for Arrival { sheet, known_by } in &intake.sheets {
            let theirs = self.renamed(sheet)?;
            let known_as = match recogniser.recognise(&theirs, *known_by)? {
                Recognised::Had => {
                    self.imported.known += 1;
                    continue;
                }
                Recognised::As(ours) => {
                    let (id, kept) = (ours.id, self.imported.kept);
                    self.compare(*ours, theirs.into_owned(), intake.partial, *known_by);
                    // A version that was turned down must stay a conflict, so its id is not
                    // remembered.
                    if self.imported.kept > kept {
                        continue;
                    }
                    id
                }
                Recognised::New => {
                    self.new_sheets.push(theirs);
                    sheet.id
                }
            };
            self.new_origins.extend(
                recogniser
                    .unknown_ids(sheet.id)
                    .filter(|id| *id != known_as)
                    .map(|id| Origin {
                        id,
                        sheet: known_as,
                    }),
            );
        }
        Ok(())
    }

    fn compare(&mut self, ours: Sheet, mut theirs: Sheet, partial: bool, known_by: KnownBy) {
        (theirs.number, theirs.id) = (ours.number, ours.id);
        // Ours, as the file would have it.
        let mut filed = ours.clone();
        if partial {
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
            (theirs.dealer, theirs.date) = (ours.dealer, ours.date);
            let (had, has) = (ours.game.as_counted(), theirs.game.as_counted());
            if has.has_same_entries(&had) {
                theirs.status = ours.status;
            } else {
                let same_terms = ours.stake == theirs.stake && had.rules() == has.rules();
                continued = same_terms && has.goes_on_from(&had);
            }
        }
        if filed == theirs {
            self.imported.known += 1;
            return;
        }
        let (number, date, company) = (ours.number, ours.date, ours.company());
        let conflict = || {
            format!(
                "sheet {number}, {date}, {company}: {}",
                differences(&filed, &theirs)
            )
        };
        if !continued && !self.takes_theirs(conflict()) {
            return;
        }
        if ours.kind() != theirs.kind() {
            self.conflicts.push(format!(
                "sheet {number} is another game in the file, and cannot be replaced"
            ));
            return;
        }
        self.imported.updated += 1;
        self.updates.push((ours, theirs));
    }

    /// Settles a conflict as the user has said, or notes it.
    pub fn takes_theirs(&mut self, what: String) -> bool {
        match self.keep {
            None => self.conflicts.push(what),
            Some(Keep::Ours) => self.imported.kept += 1,
            Some(Keep::Theirs) => return true,
        }
        false
    }

    fn count_up(&mut self, known: &Roster) {
        let sheets = || self.new_sheets.iter().map(|sheet| &**sheet);
        let seated = sheets()
            .chain(self.updates.iter().map(|(_, new)| new))
            .flat_map(Sheet::everyone);
        let paying = self
            .new_chits
            .iter()
            .chain(&self.changed_chits)
            .flat_map(|chit| [&chit.transfer.from, &chit.transfer.to]);
        let sharing = self.purses.iter().flat_map(Purses::all).flatten();
        let everyone: HashSet<&Name> = seated.chain(paying).chain(sharing).collect();
        let new_players: BTreeSet<&Name> = everyone
            .into_iter()
            .filter(|name| known.get(name).is_none())
            .collect();
        self.new_aliases
            .retain(|(_, name)| known.get(name).is_some() || new_players.contains(name));
        // A slip may be of a known name, or of another in the same file that it never sits down
        // with.
        let apart = |one: &Name, other: &Name| {
            !sheets().any(|sheet| sheet.players.contains(one) && sheet.players.contains(other))
        };
        let near = |name: &Name| {
            let earlier = new_players
                .iter()
                .copied()
                .take_while(|other| *other < name)
                .filter(|other| other.resembles(name) && apart(name, other));
            known
                .near(name)
                .into_iter()
                .chain(earlier)
                .take(3)
                .cloned()
                .collect()
        };
        let compared = new_players.len() <= MOST_COMPARED;
        self.imported.new_players = new_players
            .iter()
            .map(|name| {
                (
                    (*name).clone(),
                    if compared { near(name) } else { Vec::new() },
                )
            })
            .collect();
        self.imported.unfinished = sheets()
            .filter(|sheet| sheet.status == Status::Unfinished)
            .count();
        self.imported.sheets = self.new_sheets.len();
        self.imported.entries = sheets().map(|sheet| sheet.game.entry_count()).sum();
        self.imported.dates = sheets()
            .map(|sheet| sheet.date)
            .min()
            .zip(sheets().map(|sheet| sheet.date).max());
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
