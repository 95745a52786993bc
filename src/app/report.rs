//! Gathering what a report shows.

use std::collections::VecDeque;

use super::{App, Result};
use crate::refusal::Code;
use crate::reports::{Filter, Review};
use crate::scorebook::{Order, Which};

/// More in full would make a page too heavy to send.
const MOST_SHEETS: usize = 200;

pub enum Report {
    OfSheet(u32),
    OfSheets(Filter),
}

impl App {
    pub fn review(&mut self, request: &Report) -> Result<Review> {
        match request {
            Report::OfSheet(number) => {
                let (sheet, mut review) = (self.sheet(Which::Number(*number))?, Review::default());
                review.add(&sheet)?;
                review.sheets.push(sheet);
                Ok(review)
            }
            Report::OfSheets(filter) => self.review_sheets(filter),
        }
    }

    fn review_sheets(&mut self, filter: &Filter) -> Result<Review> {
        let book = self.book()?;
        let mut review = Review {
            whose: filter.player.clone(),
            ..Review::default()
        };
        let mut latest = VecDeque::new();
        book.each_sheet(filter, Order::Oldest, |sheet| {
            review.add(&sheet)?;
            latest.truncate(MOST_SHEETS - 1);
            latest.push_front(sheet);
            Ok(())
        })?;
        if latest.is_empty() {
            // An empty scorebook has a refusal of its own.
            book.sheet(Which::Latest)?;
            return Err(Code::NotFound
                .refuse("No sheets match that.", "Widen the dates or drop a filter.")
                .into());
        }
        review.sheets = latest.into();
        // A payment belongs to no sheet or game, so only a page chosen by dates can take them in.
        if filter.is_by_dates() {
            book.each_payment(filter, |payment| review.balances.add_payment(&payment))?;
            review.with_payments = true;
        }
        Ok(review)
    }
}
