//! Reading an export or a spreadsheet, whichever a file turns out to be by its content.

use super::spreadsheet::{Spreadsheet, Tab, grid_of_text, is_workbook, tabs_of_workbook};
use super::{archive, text};
use crate::refusal::Result;
use crate::scorebook::FileContents;

pub enum Source {
    Export(Box<FileContents>),
    Spreadsheet(Spreadsheet),
}

pub fn parse_source(bytes: Vec<u8>) -> Result<Source> {
    if is_workbook(&bytes) {
        return Ok(Source::Spreadsheet(Spreadsheet(tabs_of_workbook(
            &bytes,
            text::LARGEST_IMPORT,
        )?)));
    }
    let text = text::decode(&bytes)?;
    drop(bytes);
    if text::is_json(&text) {
        return Ok(Source::Export(Box::new(archive::read(&text)?)));
    }
    let tab = Tab {
        name: String::new(),
        is_hidden: false,
        grid: grid_of_text(&text)?,
    };
    Ok(Source::Spreadsheet(Spreadsheet(vec![tab])))
}
