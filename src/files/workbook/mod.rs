//! Workbooks: .xlsx and .ods are read, and .xlsx is written.

mod ods;
mod package;
mod tab;
mod value;
mod write;
mod xlsx;

pub use write::write;

use std::io::{Read, Seek};

use super::area::Area;
use super::grid::Tab;
use crate::refusal::Result;
use package::{Format, Package};

/// Whether a file begins as a zip does.
pub fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

/// `largest` is the most that it may unpack to.
pub fn tabs(mut file: impl Read + Seek, area: Option<&Area>, largest: u64) -> Result<Vec<Tab>> {
    let Package { format, unpacked } = Package::examine(&mut file, largest)?;
    // A cell's text is seldom longer than the XML around it, unless it is repeated on purpose.
    let room = 2 * unpacked as usize + (4 << 20);
    match format {
        Format::Xlsx => xlsx::tabs(file, area, room),
        Format::Ods => ods::tabs(file, area, room),
    }
}

#[cfg(test)]
mod tests;
