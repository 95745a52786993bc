//! A whole scorebook as the text of a file.

use super::{archive, csv, journal};
use crate::games::Sheet;
use crate::refusal::Result;
use crate::reports::Filter;
use crate::scorebook::{Order, Scorebook, Which};
use crate::words::count;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Csv,
    Journal,
}

pub struct Export {
    pub text: String,
    /// How many sheets it holds.
    pub sheets: usize,
    /// What a CSV could not carry.
    pub left_out: Vec<String>,
}

/// Made in memory, so that a slow reader never holds the scorebook's lock.
pub fn export(book: &Scorebook, format: Format) -> Result<Export> {
    book.snapshot(|| {
        let everything = Filter::default();
        let payments = book.payments(&everything)?;
        let (mut sheets, mut left_out) = (0, Vec::new());
        // Each writer says whether it took the sheet.
        let mut write_sheets = |write: &mut dyn FnMut(&Sheet) -> Result<bool>| {
            book.each_sheet(&everything, Order::Numbered, |sheet| {
                write(&sheet).map(|taken| sheets += usize::from(taken))
            })
        };
        let text = match format {
            Format::Json => {
                let mut writer = archive::Writer::default();
                write_sheets(&mut |sheet| writer.sheet(sheet).map(|()| true))?;
                payments
                    .into_iter()
                    .try_for_each(|payment| writer.payment(payment))?;
                writer.finish(
                    &book.roster()?.people(),
                    &book.origins()?,
                    book.find(Which::Current)?.map(|sheet| sheet.id),
                )?
            }
            Format::Journal => {
                let mut writer = journal::Writer::default();
                write_sheets(&mut |sheet| writer.sheet(sheet))?;
                payments.iter().for_each(|payment| writer.payment(payment));
                writer.finish()
            }
            Format::Csv => {
                let mut writer = csv::Writer::new()?;
                write_sheets(&mut |sheet| writer.sheet(sheet))?;
                let omitted = [
                    (writer.other_games, "sheet", " of other games"),
                    (payments.len(), "payment", ""),
                    (writer.uncounted, "entry", " no longer counted"),
                ];
                left_out.extend(
                    omitted
                        .into_iter()
                        .filter(|(number, ..)| *number > 0)
                        .map(|(number, noun, rest)| count(number, noun) + rest),
                );
                writer.finish()?
            }
        };
        Ok(Export {
            text,
            sheets,
            left_out,
        })
    })
}
