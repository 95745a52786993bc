//! A whole scorebook as a file.

use super::{archive, csv, journal, workbook};
use crate::games::Sheet;
use crate::money::Ledger;
use crate::refusal::Result;
use crate::reports::Filter;
use crate::scorebook::{Scorebook, SheetOrder, Which};
use crate::table::Text;
use crate::words::count;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Csv,
    Journal,
    Xlsx,
}

pub struct Export {
    /// UTF-8 text, unless the export is a workbook.
    pub bytes: Vec<u8>,
    /// How many sheets the export holds.
    pub sheets: usize,
    /// What a CSV or a workbook could not carry.
    pub left_out: Vec<String>,
}

/// Builds the export in memory, so that a slow reader never holds the scorebook's lock. `group` is
/// the name of the scorebook's group, if it has one.
pub fn export(book: &Scorebook, group: Option<&Text>, format: Format) -> Result<Export> {
    book.snapshot(|| match format {
        Format::Json => as_json(book, group),
        Format::Csv => as_csv(book),
        Format::Journal => as_journal(book),
        Format::Xlsx => as_workbook(book),
    })
}

/// Gives every sheet to a writer, and tells how many it took.
fn write_sheets(book: &Scorebook, mut write: impl FnMut(&Sheet) -> Result<bool>) -> Result<usize> {
    let mut taken = 0;
    book.each_sheet(&Filter::default(), SheetOrder::Numbered, |sheet| {
        taken += usize::from(write(&sheet)?);
        Ok(())
    })?;
    Ok(taken)
}

fn as_json(book: &Scorebook, group: Option<&Text>) -> Result<Export> {
    let mut writer = archive::Writer::default();
    let sheets = write_sheets(book, |sheet| {
        writer.sheet(sheet, book.taken_out(sheet)?).map(|()| true)
    })?;
    for ledger in Ledger::BOTH {
        book.each_ledger_entry(ledger, |ledger_entry| writer.ledger_entry(ledger_entry))?;
    }
    let text = writer.finish(&archive::Rest {
        people: book.roster()?.people(),
        origins: book.origins()?,
        ledger_entry_origins: book.ledger_entry_origins()?,
        current: book.find(Which::Current)?.map(|sheet| sheet.id),
        purses: book.purses()?,
        seasons: book.seasons()?,
        group: group.cloned(),
        revisions: book.revisions()?,
    })?;
    Ok(Export {
        bytes: text.into(),
        sheets,
        left_out: Vec::new(),
    })
}

fn as_workbook(book: &Scorebook) -> Result<Export> {
    let workbook::Written {
        bytes,
        sheets,
        cells_cut,
    } = workbook::write(book)?;
    let left_out =
        (cells_cut > 0).then(|| format!("the end of {}", count(cells_cut, "overlong cell")));
    Ok(Export {
        bytes,
        sheets,
        left_out: Vec::from_iter(left_out),
    })
}

fn as_journal(book: &Scorebook) -> Result<Export> {
    let mut writer = journal::Writer::default();
    let sheets = write_sheets(book, |sheet| writer.sheet(sheet))?;
    for ledger in [Ledger::Debts, Ledger::Payments] {
        book.ledger_entries(ledger)?
            .iter()
            .for_each(|ledger_entry| writer.ledger_entry(ledger_entry));
    }
    Ok(Export {
        bytes: writer.finish().into(),
        sheets,
        left_out: Vec::new(),
    })
}

fn as_csv(book: &Scorebook) -> Result<Export> {
    let mut writer = csv::Writer::new()?;
    let sheets = write_sheets(book, |sheet| writer.sheet(sheet))?;
    let mut left_out = Vec::new();
    for (number, noun, which) in [
        (writer.rows.other_games, "sheet", " of other games"),
        (book.ledger_entries(Ledger::Payments)?.len(), "payment", ""),
        (book.ledger_entries(Ledger::Debts)?.len(), "debt", ""),
        (book.purses()?.shared().count(), "shared purse", ""),
        (
            book.seasons()?
                .iter()
                .filter(|season| !season.removed)
                .count(),
            "season",
            "",
        ),
        (writer.rows.uncounted, "entry", " no longer counted"),
    ] {
        if number > 0 {
            left_out.push(count(number, noun) + which);
        }
    }
    Ok(Export {
        bytes: writer.finish()?.into(),
        sheets,
        left_out,
    })
}
