//! Showing how a spreadsheet is read, until somebody agrees to it.

use super::layout_changes;
use crate::app::{App, Error};
use crate::cli::commands::import::Import;
use crate::cli::output::Output;
use crate::cli::play::input::dialogue::Dialogue;
use crate::cli::play::stop::{Interruption, Result};
use crate::files::spreadsheet::{
    Directions, LayoutOption, OptionName, Proposal, Reading, ScoreTable, Spreadsheet,
};
use crate::refusal::{Code, Refusal};
use crate::scorebook::FileContents;
use crate::table::date;
use crate::view::{self, Grid, Look, Page};

const PLAIN: Output = Output::Text(None);
const MOST_FAULTS: usize = 5;

const CHANGE: &str = "Change how it is read";
const NOTHING: &str = "Import nothing";

/// Asks until a layout is agreed. Returns the file's contents, and the directions that give them.
pub fn agree(
    command: &Import,
    app: &mut App,
    spreadsheet: &Spreadsheet,
    mut said: Directions,
    dialogue: &mut Dialogue,
) -> Result<(FileContents, Directions)> {
    let mut talk = LayoutQuestions {
        dialogue,
        spreadsheet,
        shown: Default::default(),
        has_asked_date: false,
    };
    loop {
        // The tab is asked for on every import, since this month's scores may be on a new one.
        let tabs = spreadsheet.tabs_in_doubt(&said);
        if !tabs.is_empty() {
            said = layout_changes::tab(talk.dialogue, &said, &tabs)?;
        }
        said = match command.reading(|| app.propose_layout(spreadsheet, &said)) {
            Ok(proposal) => match talk.about(&proposal)? {
                Some(changed) => changed,
                None => {
                    let agreed = proposal.readings[0].directions.clone();
                    return Ok((proposal.into_contents(true)?, agreed));
                }
            },
            Err(Error::Refused(refusal)) if refusal.code != Code::TooLarge => {
                talk.without_layout(refusal, &said)?
            }
            Err(error) => return Err(error.into()),
        };
    }
}

struct LayoutQuestions<'a> {
    dialogue: &'a mut Dialogue,
    spreadsheet: &'a Spreadsheet,
    /// The first rows and the columns' roles as last shown. Each is shown again only if it changes.
    shown: [String; 2],
    has_asked_date: bool,
}

impl LayoutQuestions<'_> {
    /// The directions to try next, or `None` if the proposal is agreed to.
    fn about(&mut self, proposal: &Proposal) -> Result<Option<Directions>> {
        let Some(table) = proposal.likeliest() else {
            return Err(proposal.refusal(true)?.into());
        };
        self.show_columns(table)?;
        match &proposal.readings[..] {
            [reading] if proposal.is_sure() => self.confirm(proposal, reading, table),
            _ => self.choose_reading(proposal, table).map(Some),
        }
    }

    fn show_columns(&mut self, table: ScoreTable) -> Result<()> {
        let pages = [
            view::spreadsheet::first_rows(table),
            view::spreadsheet::roles(table),
        ];
        for (page, shown) in pages.iter().zip(&mut self.shown) {
            let text = Look::PLAIN.render(page);
            if text != *shown {
                say(page)?;
            }
            *shown = text;
        }
        Ok(())
    }

    fn confirm(
        &mut self,
        proposal: &Proposal,
        reading: &Reading,
        table: ScoreTable,
    ) -> Result<Option<Directions>> {
        let today = table.said.today;
        if !table.is_dated() && !std::mem::replace(&mut self.has_asked_date, true) {
            let read = |text: &str| date::period(text, today).map(|period| period.first);
            let date = self
                .dialogue
                .ask("It has no dates. When was it played?", "today", read)?;
            if date != today {
                return Ok(Some(
                    table
                        .said
                        .with([LayoutOption::new(OptionName::Date, date)])?,
                ));
            }
        }
        say(&view::spreadsheet::outcome(reading, &proposal.notes)?)?;
        let future = reading
            .dates()
            .map(|(_, last)| last)
            .filter(|last| *last > today);
        let ask = match future {
            Some(last) => format!("{} is still to come. Is that right?", date::spoken(last)),
            None => "Is that right?".into(),
        };
        loop {
            match self.dialogue.choose(
                &ask,
                &["Yes, import it", "No, change how it is read", NOTHING],
                usize::from(future.is_some()),
            )? {
                0 => return Ok(None),
                1 => {
                    if let Some(changed) = self.change(&proposal.said, Some(table))? {
                        return Ok(Some(changed));
                    }
                }
                _ => return Err(Interruption::Back),
            }
        }
    }

    fn choose_reading(&mut self, proposal: &Proposal, table: ScoreTable) -> Result<Directions> {
        let mut page = Page::new().lines(&proposal.doubts);
        if let Some((_, refusal)) = &proposal.misfit {
            // If another reading fits, one fault is enough to show why a change is needed.
            page = page.then(view::spreadsheet::faults(
                refusal,
                if proposal.readings.is_empty() {
                    MOST_FAULTS
                } else {
                    1
                },
            ));
        }
        let (mut labels, mut offers) = (Vec::new(), Vec::new());
        for (reading, number) in proposal.readings.iter().zip(1..) {
            offers.push((format!("{number}."), reading.told(&proposal.said)?));
            labels.push(reading.name(&proposal.said));
        }
        say(&page.gap().grid(Grid::list(offers)))?;
        let ask = if labels.is_empty() {
            "What now?"
        } else {
            "Which is right?"
        };
        let offered = labels.len();
        labels.extend([CHANGE, NOTHING].map(String::from));
        loop {
            let chosen = self.dialogue.choose(
                ask,
                &labels,
                if proposal.misfit.is_some() {
                    offered
                } else {
                    0
                },
            )?;
            if let Some(reading) = proposal.readings.get(chosen) {
                return Ok(reading.directions.clone());
            } else if chosen > offered {
                return Err(Interruption::Back);
            } else if let Some(changed) = self.change(&proposal.said, Some(table))? {
                return Ok(changed);
            }
        }
    }

    fn without_layout(&mut self, refusal: Refusal, said: &Directions) -> Result<Directions> {
        let Some(cells) = self
            .spreadsheet
            .cells(said)
            .filter(|cells| cells.rows().len() > 0 || said.area.is_some())
        else {
            return Err(refusal.into());
        };
        say(&view::spreadsheet::cells(&cells)
            .then(view::spreadsheet::faults(&refusal, MOST_FAULTS)))?;
        self.shown = Default::default();
        loop {
            if self.dialogue.choose("What now?", &[CHANGE, NOTHING], 0)? == 1 {
                return Err(Interruption::Back);
            } else if let Some(changed) = self.change(said, None)? {
                return Ok(changed);
            }
        }
    }

    /// Asks what to change, and returns the new directions, or `None` if the person goes back.
    fn change(
        &mut self,
        said: &Directions,
        table: Option<ScoreTable>,
    ) -> Result<Option<Directions>> {
        match layout_changes::ask(self.dialogue, self.spreadsheet, said, table) {
            Err(Interruption::Back) => Ok(None),
            changed => changed.map(Some),
        }
    }
}

/// Prints a page, and an empty line after it.
fn say(page: &Page) -> Result<()> {
    PLAIN.say(page)?;
    Ok(PLAIN.blank_line()?)
}
