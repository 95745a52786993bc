//! Checking a workbook's zip for size and format before any of it is kept in memory.

use std::io::{self, Read, Seek};

use chrono::NaiveDate;
use zip::ZipArchive;

use crate::refusal::{Code, Refusal, Result};

use crate::files::text::SAVE_AS_TEXT;
use crate::words::excerpt;

/// The date that spreadsheets usually count day numbers from. It holds from March 1900 on.
pub const DAY_ZERO: Option<NaiveDate> = NaiveDate::from_ymd_opt(1899, 12, 30);

/// Whether a file begins as a zip does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub enum Format {
    Xlsx,
    Ods,
}

pub struct Package {
    pub format: Format,
    /// The size of all the parts when unpacked, in bytes.
    pub unpacked: u64,
}

impl Package {
    pub fn examine(file: impl Read + Seek, largest: u64) -> Result<Self> {
        let mut zip = ZipArchive::new(file).map_err(damaged)?;
        let mut unpacked = 0;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(damaged)?;
            let memory_limit = largest - unpacked;
            // The size that a part claims may be false, so it is unpacked to see.
            if part.size() <= memory_limit {
                unpacked +=
                    io::copy(&mut part.take(memory_limit + 1), &mut io::sink()).map_err(damaged)?;
                if unpacked <= largest {
                    continue;
                }
            }
            return Err(Code::TooLarge.refuse(
                format!("It unpacks to more than {} MB.", largest >> 20),
                "Check that it is the right file, or split it.",
            ));
        }
        let mut media_type = String::new();
        if let Ok(part) = zip.by_name("mimetype") {
            part.take(100)
                .read_to_string(&mut media_type)
                .map_err(damaged)?;
        }
        let format = if media_type.contains("opendocument.spreadsheet") {
            Format::Ods
        } else if zip.index_for_name("xl/workbook.xml").is_some() {
            Format::Xlsx
        } else {
            let cause = "It is a zip, and neither an .xlsx nor an .ods workbook.";
            return Err(Code::BadFile.refuse(cause, SAVE_AS_TEXT));
        };
        Ok(Self { format, unpacked })
    }
}

pub fn damaged(error: impl std::fmt::Display) -> Refusal {
    let cause = format!(
        "This workbook cannot be read: {}.",
        excerpt(&error.to_string())
    );
    Code::BadFile.refuse(cause, SAVE_AS_TEXT)
}
