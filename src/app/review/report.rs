//! Gathering what a report shows, or a message to send round.

use crate::app::{App, Evening, Result, Settlement};
use crate::refusal::Code;
use crate::reports::{Filter, Review};
use crate::scorebook::{SheetOrder, Which};

pub enum Report {
    Sheet(u32),
    Sheets(Filter),
    LatestEvening,
}

pub enum Reviewed {
    /// It has that sheet alone.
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
                // A drive may be opened days ahead, to print its cards.
                let so_far = Filter {
                    until: Some(self.tonight()),
                    ..Filter::default()
                };
                let date = match self.book()?.latest_sheets(&so_far, 1)?.pop() {
                    Some(latest) => latest.date,
                    None => self.sheet(Which::Latest)?.date,
                };
                self.review_sheets(&Filter::evening(date))
            }
        }
    }

    fn review_sheets(&mut self, filter: &Filter) -> Result<Reviewed> {
        let mut review = Review::new(filter, self.tonight());
        let book = self.book()?;
        book.each_sheet(filter, SheetOrder::Oldest, |sheet| review.add(sheet))?;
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
}
