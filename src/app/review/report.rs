//! Sheets by evening, the tables of a season, and what a report or a message shows.

use chrono::NaiveDate;

use crate::app::{App, Evening, Result, Settlement};
use crate::games::{Incident, Sheet};
use crate::refusal::Code;
use crate::reports::{Filter, Review, Seasons};
use crate::scorebook::{SheetOrder, Which};

pub enum Report {
    Sheet(u32),
    Sheets(Filter),
    LatestEvening,
}

pub enum Reviewed {
    /// The `Evening` holds only the sheet that was asked for.
    Sheet(Evening, Option<Settlement>),
    Evening(Evening, Option<Settlement>),
    Season(Box<Review>),
}

impl App {
    pub fn review(&mut self, request: &Report) -> Result<Reviewed> {
        match request {
            Report::Sheet(number) => {
                let sheet = self.sheet(Which::Number(*number))?;
                let evening = Evening::of(sheet.date, vec![sheet])?;
                let settlement = self.settlement(&evening)?;
                Ok(Reviewed::Sheet(evening, settlement))
            }
            Report::Sheets(filter) => self.review_sheets(filter),
            Report::LatestEvening => {
                let date = match self.latest_evening(self.tonight())? {
                    Some(latest) => latest,
                    None => self.sheet(Which::Latest)?.date,
                };
                self.review_sheets(&Filter::evening(date))
            }
        }
    }

    /// The date of the latest sheet up to a day. A drive may be opened days ahead, to print its
    /// cards.
    pub fn latest_evening(&mut self, until: NaiveDate) -> Result<Option<NaiveDate>> {
        let so_far = Filter {
            until: Some(until),
            ..Filter::default()
        };
        Ok(self
            .book()?
            .latest_sheets(&so_far, 1)?
            .pop()
            .map(|sheet| sheet.date))
    }

    /// The years in which anything was played, the latest first.
    pub fn years(&mut self) -> Result<Vec<i32>> {
        Ok(self.book()?.years()?)
    }

    /// The tables and the running points of the sheets that the filter selects, however few.
    pub fn season_review(&mut self, filter: &Filter) -> Result<Review> {
        let mut review = Review::new(filter, self.tonight());
        self.book()?
            .each_sheet(filter, SheetOrder::Oldest, |sheet| review.add(sheet))?;
        Ok(review)
    }

    fn review_sheets(&mut self, filter: &Filter) -> Result<Reviewed> {
        let mut review = self.season_review(filter)?;
        let book = self.book()?;
        if review.selected == 0 {
            // An empty scorebook has a refusal of its own.
            book.sheet(Which::Latest)?;
            return Err(Code::NotFound
                .refuse("No sheets match that.", "Widen the dates or drop a filter.")
                .into());
        }
        if let Some(date) = review.only_evening() {
            let evening = Evening::of(date, review.sheets.into())?;
            let settlement = self.settlement(&evening)?;
            return Ok(Reviewed::Evening(evening, settlement));
        }
        if filter.is_by_dates() {
            review.owed = Some(book.balances(filter)?);
        }
        Ok(Reviewed::Season(Box::new(review)))
    }

    /// The sheets that the filter selects, and that have all of some `incidents`.
    pub fn history(
        &mut self,
        filter: &Filter,
        incidents: &[Incident],
        most: usize,
    ) -> Result<History> {
        let has_all = |sheet: &Sheet| incidents.iter().all(|one| sheet.has(*one));
        let mut sheets = self
            .book()?
            .latest_such(filter, most.saturating_add(1), has_all)?;
        let cut_short_at = sheets.get(most).map(|next| next.date);
        sheets.truncate(most);
        Ok(History {
            sheets,
            cut_short_at,
            by_dates: filter.is_by_dates() && incidents.is_empty(),
        })
    }

    /// The season tables of the sheets that the filter selects, following any player whom it names.
    pub fn seasons(&mut self, filter: &Filter) -> Result<Seasons> {
        let mut seasons = Seasons::following(filter.player.clone(), filter.championship);
        self.book()?
            .each_sheet(filter, SheetOrder::Oldest, |sheet| {
                seasons.add(&sheet);
                Ok(())
            })?;
        Ok(seasons)
    }
}

pub struct History {
    /// Newest first.
    pub sheets: Vec<Sheet>,
    /// The date of the newest sheet that the limit left out.
    pub cut_short_at: Option<NaiveDate>,
    /// Whether the sheets were chosen by their dates alone.
    by_dates: bool,
}

impl History {
    /// Whether the history has every sheet of one of its evenings.
    pub fn has_all_of(&self, evening: NaiveDate) -> bool {
        self.by_dates && self.cut_short_at != Some(evening)
    }
}
