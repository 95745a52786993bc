//! What is proposed for a file. It is taken unasked only if just one layout fits.

use std::borrow::Cow;

use super::cells::{CellGrid, Tab, choose_tab};
use super::directions::Directions;
use super::layout::Layout;
use super::misreadings::misreadings;
use super::reader::reading_name;
use super::reading::Reading;
use super::search::{MOST_OFFERED, Search};
use super::table::ScoreTable;
use super::{finder, memory, repairs};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{NextAction, Remedy};
use crate::scorebook::{FileContents, RememberedLayout};
use crate::words::{excerpt, joined, some_of};

/// A file's cells.
pub struct Spreadsheet(pub Vec<Tab>);

pub struct Proposal<'a> {
    /// All of the tab, and the part of it that is read.
    tab: &'a Tab,
    pub grid: Cow<'a, CellGrid>,
    /// What has been said or remembered.
    pub said: Directions,
    pub readings: Vec<Reading>,
    /// Why there is more than one reading, or why the only one must be confirmed.
    pub doubts: Vec<String>,
    /// If no layout fits, the nearest and its faults. `readings` then holds those that fit after
    /// some change.
    pub misfit: Option<(Layout, Refusal)>,
    /// Notes to show with the result.
    pub notes: Vec<String>,
    was_paid: Option<bool>,
}

impl Spreadsheet {
    /// If `said` gives no layout, a `remembered` one is tried first.
    pub fn propose(
        &self,
        said: &Directions,
        remembered: &[RememberedLayout],
    ) -> Result<Proposal<'_>> {
        let Some(recalled) = memory::recall(&self.0, said, remembered) else {
            return self.propose_afresh(said);
        };
        let tries = recalled
            .directions
            .iter()
            .filter_map(|directions| self.propose_afresh(directions).ok());
        let mut first_try = None;
        for mut before in tries {
            if before.is_sure() {
                before.notes.extend(self.note_on_memory(&before, said));
                return Ok(Proposal {
                    was_paid: recalled.was_paid,
                    ..before
                });
            }
            first_try.get_or_insert(before);
        }
        // A mistake in a file that has grown is best reported under its remembered layout, even if
        // another game would allow it.
        let game = |proposal: &Proposal| proposal.likeliest().map(|table| table.layout.game);
        match (
            self.propose_afresh(said),
            first_try.filter(|_| recalled.is_same_file),
        ) {
            (Ok(afresh), Some(before)) if afresh.is_sure() && game(&afresh) == game(&before) => {
                Ok(afresh)
            }
            (_, Some(before)) => Ok(before),
            (afresh, None) => afresh,
        }
    }

    fn note_on_memory(&self, recalled: &Proposal, said: &Directions) -> Option<String> {
        let tab = recalled
            .said
            .tab
            .as_ref()
            .filter(|_| said.tab.is_none() && self.0.len() > 1);
        let tab = joined(
            tab.map(|tab| format!(", from the tab `{}` alone", excerpt(tab))),
            "",
        );
        (recalled.said.settings() != said.settings())
            .then(|| format!("It is read as a file with these headings was before{tab}."))
    }

    /// The tabs that could be meant, if there are several and none has been named.
    pub fn tabs_in_doubt(&self, said: &Directions) -> Vec<String> {
        let remedy = self
            .tab_meant(said)
            .err()
            .map(|refusal| refusal.remedy)
            .unwrap_or_default();
        remedy
            .retries_with("tab")
            .into_iter()
            .map(|(_, tab)| tab.into())
            .collect()
    }

    /// The tab to read, and the names of the tabs passed over.
    fn tab_meant(&self, said: &Directions) -> Result<(&Tab, Vec<String>)> {
        let has_scores =
            |tab: &Tab| part_of(tab, said).is_ok_and(|grid| finder::has_scores(&grid, said));
        choose_tab(&self.0, said.tab.as_deref(), has_scores)
    }

    fn propose_afresh(&self, said: &Directions) -> Result<Proposal<'_>> {
        let (tab, others) = self.tab_meant(said)?;
        let grid = part_of(tab, said)?;
        let Search {
            mut readings,
            doubts,
            nearest,
        } = Search::of(&grid, said).map_err(|refusal| in_tab(tab, refusal))?;
        let misfit = nearest
            .filter(|_| readings.is_empty())
            .map(|(layout, misfit)| {
                readings = repairs::readings(
                    ScoreTable {
                        grid: &grid,
                        layout: &layout,
                        said,
                    },
                    &misfit,
                );
                (layout, misfit.refusal)
            });
        readings.truncate(MOST_OFFERED);
        let notes = Vec::from_iter(
            (!others.is_empty()).then(|| format!("Tabs not read: {}.", some_of(others, 30))),
        );
        Ok(Proposal {
            tab,
            grid,
            said: said.clone(),
            readings,
            doubts,
            misfit,
            notes,
            was_paid: None,
        })
    }

    /// The cells that would be read, for a person to look at where no layout is found.
    pub fn cells(&self, said: &Directions) -> Option<Cow<'_, CellGrid>> {
        part_of(
            choose_tab(&self.0, said.tab.as_deref(), |_| true).ok()?.0,
            said,
        )
        .ok()
    }
}

fn part_of<'a>(tab: &'a Tab, said: &Directions) -> Result<Cow<'a, CellGrid>> {
    Ok(match &said.area {
        Some(area) => Cow::Owned(tab.grid.within(area)?),
        None => Cow::Borrowed(&tab.grid),
    })
}

fn in_tab(tab: &Tab, refusal: Refusal) -> Refusal {
    match tab.name.as_str() {
        "" => refusal,
        name => refusal.within(format!("Tab `{}`", excerpt(name))),
    }
}

impl Proposal<'_> {
    /// Whether the file can be imported without asking anything.
    pub fn is_sure(&self) -> bool {
        self.readings.len() == 1 && self.doubts.is_empty() && self.misfit.is_none()
    }

    /// Why the proposal is not sure, with each reading as a way forward. Unless `says_if_paid`, a
    /// reading with stakes is offered twice: as owing and as settled.
    pub fn refusal(&self, says_if_paid: bool) -> Result<Refusal> {
        let mut offers = Remedy::new(match self.readings.len() {
            1 => "If these totals are right, take it so. Otherwise correct the file.",
            _ => "Choose the one whose totals are right.",
        });
        let must_say_if_paid =
            |reading: &Reading| !says_if_paid && !reading.contents.sheets.stakes().is_empty();
        if self.readings.iter().any(must_say_if_paid) {
            offers.advice += " Money is either still owing, or has been settled.";
        }
        for reading in &self.readings {
            let (told, options) = (
                reading.told(&self.said)?,
                reading
                    .directions
                    .settings()
                    .iter()
                    .map(|setting| (setting.name(), setting.1.clone())),
            );
            let endings = if must_say_if_paid(reading) {
                &[Some("owing"), Some("settled")][..]
            } else {
                &[None]
            };
            for ending in endings {
                let options = options
                    .clone()
                    .chain(ending.map(|option| (option.into(), String::new())));
                offers = offers.offer(&told, NextAction::Retry(options.collect()));
            }
        }
        let refusal = match (&self.misfit, self.readings.first()) {
            (Some((_, refusal)), None) => match refusal.faults() {
                Some(([first, ..], _)) => refusal.clone().remedied(
                    Remedy::new("Nothing was stored. Mend the file, and try again.").offer(
                        "A row that is no score can be left out",
                        NextAction::Supply("row", format!("{}=ignore", first.line)),
                    ),
                ),
                _ => refusal.clone(),
            },
            (Some((_, refusal)), Some(_)) => refusal.clone().remedied(offers),
            (None, first) => {
                let ways = first
                    .filter(|_| self.doubts.is_empty())
                    .map(|first| first.ways(self.readings.len()));
                Code::Ambiguous.refuse(joined(self.doubts.iter().cloned().chain(ways), " "), offers)
            }
        };
        Ok(in_tab(self.tab, refusal))
    }

    /// The cells with the layout that fits, or with the nearest to fitting.
    pub fn likeliest(&self) -> Option<ScoreTable<'_>> {
        let first = self
            .readings
            .first()
            .map(|reading| self.table(&reading.layout, &reading.directions));
        self.misfit
            .as_ref()
            .map(|(layout, _)| self.table(layout, &self.said))
            .or(first)
    }

    fn table<'a>(&'a self, layout: &'a Layout, said: &'a Directions) -> ScoreTable<'a> {
        ScoreTable {
            grid: &self.grid,
            layout,
            said,
        }
    }

    /// The contents to import, or a refusal if the proposal is not sure.
    pub fn into_contents(mut self, says_if_paid: bool) -> Result<FileContents> {
        let is_sure = self.is_sure();
        let Some(Reading {
            directions,
            layout,
            mut contents,
        }) = self.readings.pop_if(|_| is_sure)
        else {
            return Err(self.refusal(says_if_paid)?);
        };
        let table = self.table(&layout, &directions);
        contents.misreadings = misreadings(table, &contents);
        contents.layout = memory::record(self.tab, table);
        contents.was_paid = self.was_paid;
        if layout.shape.has_only_numbers() {
            let players = some_of(contents.sheets.names(), 12);
            contents.notes.insert(
                0,
                format!("Read as {}, for {players}.", reading_name(&layout)),
            );
        }
        if finder::has_only_years(table) {
            self.notes.insert(
                0,
                "A year stands for its first day. If these only sum up other scores, undo this."
                    .into(),
            );
        }
        contents.notes.append(&mut self.notes);
        Ok(contents)
    }
}
