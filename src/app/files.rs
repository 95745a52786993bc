//! Requests that name a file. They are only for a front end whose user has this computer's files.

use std::path::{Path, PathBuf};

use super::{App, Result};
use crate::files::{self, Directions, Export, Format, LinksFile, Roster};
use crate::games::Rules;
use crate::scorebook::{Imported, Options, Scorebook};

use crate::disk::{self, Access};
use crate::refusal;
use crate::words::harmless;

pub struct Import {
    pub file: PathBuf,
    pub directions: Directions,
    pub options: Options,
}

impl App {
    /// `progress` hears how many sheets have been stored, and of how many.
    pub fn import(
        &mut self,
        request: &Import,
        progress: impl FnMut(usize, usize),
    ) -> Result<Imported> {
        let (file, today) = (&request.file, self.tonight());
        let intake = if Scorebook::is_database(file) {
            let other = Scorebook::in_memory_from(file, self.clock)?;
            let export = files::export(&other, Format::Json)?;
            files::parse_intake(&export.bytes, today, &request.directions)?
        } else {
            files::read_intake(file, today, &request.directions)?
        };
        let source = harmless(
            &request
                .file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
        );
        let book = self.book()?;
        let imported = book.import(intake, &source, &request.options, progress)?;
        // It may have been what was lost.
        book.tell_of_loss()?;
        Ok(imported)
    }

    pub fn export(&mut self, format: Format) -> Result<Export> {
        Ok(files::export(self.book()?, format)?)
    }

    /// The phones' links, for one server at a time.
    pub fn links(&self, renew: bool) -> Result<LinksFile> {
        Ok(LinksFile::open(&self.path()?, renew)?)
    }

    /// Writes a file whole, as private as the scorebook, and never over it.
    pub fn write_file(&self, file: &Path, replace: bool, bytes: &[u8]) -> Result<()> {
        let mut access = Access::USUAL;
        if let Ok(book) = self.path() {
            Scorebook::protect(&book, file)?;
            access = Access::like(&book);
        }
        Ok(disk::write_whole(file, replace, access, bytes)?)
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
