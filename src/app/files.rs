//! Requests that name a file. They are only for a front end whose user has this computer's files.

use std::path::Path;

use super::{App, Result};
use crate::disk;
use crate::files::{self, Export, Format, LinksFile, Roster, Source};
use crate::games::Rules;
use crate::keeper;
use crate::refusal;

impl App {
    /// A spreadsheet's cells, or what an export or another scorebook holds.
    pub fn read_import(&self, file: &Path) -> Result<Source> {
        if !keeper::is_database(file) {
            return Ok(files::read_source(file)?);
        }
        let export = files::export(&keeper::open_copy(file, self.clock)?, None, Format::Json)?;
        Ok(files::parse_source(export.bytes)?)
    }

    pub fn export(&mut self, format: Format) -> Result<Export> {
        let group = self.group_in_use().map(|group| group.name.clone());
        Ok(files::export(self.book()?, group.as_ref(), format)?)
    }

    /// The phones' links, for one server at a time.
    pub fn links(&self, renew: bool) -> Result<LinksFile> {
        Ok(LinksFile::open(&self.path()?, renew)?)
    }

    /// Writes a file whole, and never over the scorebook.
    pub fn write_file(&self, file: &Path, replace: bool, bytes: &[u8]) -> Result<()> {
        if let Ok(book) = self.path() {
            keeper::protect(&book, file)?;
        }
        Ok(disk::write_whole(file, replace, bytes)?)
    }
}

/// A preset's name wins over a file's.
pub fn rules_by_name_or_file(name: &str) -> refusal::Result<Rules> {
    let (preset, path) = (Rules::preset(name), Path::new(name));
    if preset.is_err() && (path.exists() || name.contains(['.', '/', '\\'])) {
        return files::read_rules(path);
    }
    preset
}

pub fn players_in_file(file: &Path) -> refusal::Result<Roster> {
    files::read_players(file)
}
