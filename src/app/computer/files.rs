//! Requests that name a file. They are only for a front end whose user has this computer's files.

use std::path::Path;

use crate::app::{App, Result};
use crate::disk;
use crate::files::{self, Format, PlayerList, Source};
use crate::games::Rules;
use crate::keeper;
use crate::refusal;

impl App {
    /// A spreadsheet's cells, or what an export or another scorebook holds.
    pub fn read_import(&self, file: &Path) -> Result<Source> {
        if !keeper::is_database(file) {
            return Ok(read(file, files::LARGEST_IMPORT, files::parse_source)?);
        }
        let export = files::export(&keeper::open_copy(file, self.clock)?, None, Format::Json)?;
        Ok(files::parse_source(export.bytes)?)
    }

    /// Writes a file whole, and never over the scorebook.
    pub fn write_file(&self, file: &Path, replace: bool, bytes: &[u8]) -> Result<()> {
        if let Ok(book) = self.path() {
            keeper::protect(&book, file)?;
        }
        Ok(disk::write_whole(file, replace, bytes)?)
    }
}

/// The rules of the preset with this name, or else those in the file at this path.
pub fn rules_by_name_or_file(name: &str) -> refusal::Result<Rules> {
    let (preset, path) = (Rules::preset(name), Path::new(name));
    if preset.is_err() && (path.exists() || name.contains(['.', '/', '\\'])) {
        return read(path, files::LARGEST_LIST, |bytes| {
            files::parse_rules(&files::decode(&bytes)?)
        });
    }
    preset
}

pub fn players_in_file(file: &Path) -> refusal::Result<PlayerList> {
    read(file, files::LARGEST_LIST, |bytes| {
        files::parse_roster(&bytes)
    })
}

/// Reads a file of at most `largest` bytes, and names it in any refusal of its content.
fn read<T>(
    file: &Path,
    largest: u64,
    parse: impl FnOnce(Vec<u8>) -> refusal::Result<T>,
) -> refusal::Result<T> {
    parse(disk::read(file, largest)?).map_err(|refusal| refusal.within(file.display()))
}
