//! The pocket's scorebooks. Each is open in memory, and is copied to its file once a request has changed it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::MAIN_DB;

use super::blocks::Files;
use crate::files::groups::Groups;
use crate::refusal::{Code, Result};
use crate::scorebook::{BookLabel, Clock, FORMAT, Importance, Observer, Scorebook};
use crate::storage::{OnlyCopy, OpenScorebook, Storage};

const GROUPS: &str = "groups";

fn book_file(group: u32) -> String {
    format!("scorebook {group}")
}

fn kept_file(group: u32) -> String {
    format!("before upgrade {group}")
}

fn sent_file(group: u32) -> String {
    format!("sent {group}")
}

#[derive(Clone)]
pub struct BrowserStorage(Arc<Mutex<Files>>);

impl BrowserStorage {
    pub fn of(files: Files) -> Self {
        Self(Arc::new(Mutex::new(files)))
    }

    pub fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for BrowserStorage {
    fn has_groups(&self) -> bool {
        true
    }

    fn groups(&self) -> Result<Groups> {
        let parsed = self.files().get(GROUPS).map(Groups::parse).transpose();
        let refuse = |why| {
            Code::Damaged.refuse(
                format!("The list of groups cannot be read: {why}."),
                "It was left untouched.",
            )
        };
        Ok(parsed.map_err(refuse)?.unwrap_or_default())
    }

    fn save_groups(&self, groups: &Groups) -> Result<()> {
        let text = groups
            .to_text()
            .map_err(|why| Code::Io.refuse(why.to_string(), "Nothing was changed."))?;
        self.files().put(GROUPS, text.as_bytes());
        Ok(())
    }

    fn has_scorebook(&self, group: u32) -> bool {
        self.files().get(&book_file(group)).is_some()
    }

    fn open(&self, group: Option<u32>, clock: Clock) -> Result<Box<dyn OpenScorebook>> {
        let group = group.map_or_else(|| self.groups().map(|groups| groups.current), Ok)?;
        Ok(Box::new(OpenBook::of(self, group, clock)?))
    }

    fn only_copy(&self) -> Option<&dyn OnlyCopy> {
        Some(self)
    }
}

impl OnlyCopy for BrowserStorage {
    fn last_sent(&self, group: u32) -> i64 {
        let stored = self
            .files()
            .get(&sent_file(group))
            .and_then(|bytes| bytes.try_into().ok());
        stored.map_or(0, i64::from_le_bytes)
    }

    fn note_sent(&self, group: u32, line: i64) {
        self.files().put(&sent_file(group), &line.to_le_bytes());
    }

    fn before_upgrade(&self, group: u32) -> Option<Vec<u8>> {
        self.files().get(&kept_file(group)).map(Vec::from)
    }
}

/// Whether a connection has committed anything that is not in its file.
#[derive(Default)]
struct Uncopied(AtomicBool);

impl Observer for Uncopied {
    fn discarding_undone(&self) -> Result<()> {
        Ok(())
    }

    fn committed(&self, _: &Scorebook, _: Importance) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn rolled_back(&self) {}
}

struct OpenBook {
    book: Scorebook,
    storage: BrowserStorage,
    group: u32,
    clock: Clock,
    /// The version of the file that the connection has.
    version: u64,
    uncopied: Arc<Uncopied>,
}

impl OpenBook {
    fn of(storage: &BrowserStorage, group: u32, clock: Clock) -> Result<Self> {
        let label = BookLabel {
            name: "This phone's scorebook".into(),
            when_damaged: "It was left untouched.".into(),
        };
        let (mut files, name, uncopied) = (
            storage.files(),
            book_file(group),
            Arc::new(Uncopied::default()),
        );
        let book = match files.get(&name) {
            Some(bytes) => Scorebook::unmigrated(bytes, label, clock)?,
            None => Scorebook::blank(label, clock)?,
        };
        let book = book.observed_by(uncopied.clone());
        if book.format()? < FORMAT {
            let old = files.get(&name).unwrap_or_default().to_vec();
            book.migrate()?;
            files.put(&kept_file(group), &old);
        }
        book.connection().set_prepared_statement_cache_capacity(48);
        let checked = book.connection().execute_batch("PRAGMA foreign_keys = ON");
        checked.map_err(|error| book.label().refusal(error))?;
        Ok(Self {
            book,
            storage: storage.clone(),
            group,
            clock,
            version: files.version(&name),
            uncopied,
        })
    }

    fn copy_to_file(&mut self) {
        // Going on without the copy would show as saved what is not. A panic ends the request.
        let bytes = self
            .book
            .connection_mut()
            .serialize(MAIN_DB)
            .expect("a scorebook in memory can be read");
        let (mut files, name) = (self.storage.files(), book_file(self.group));
        files.put(&name, &bytes);
        self.version = files.version(&name);
    }
}

impl OpenScorebook for OpenBook {
    /// Another connection writes the file when something is imported into a group that is not open.
    fn refresh(&mut self) -> Result<()> {
        self.flush();
        if self.version != self.storage.files().version(&book_file(self.group)) {
            *self = Self::of(&self.storage, self.group, self.clock)?;
        }
        Ok(())
    }

    fn flush(&mut self) {
        if self.uncopied.0.swap(false, Ordering::Relaxed) {
            self.copy_to_file();
        }
    }

    fn book(&self) -> &Scorebook {
        &self.book
    }

    fn book_mut(&mut self) -> &mut Scorebook {
        &mut self.book
    }

    fn exists(&self) -> bool {
        self.storage.has_scorebook(self.group)
    }

    fn create(&mut self) -> Result<()> {
        if !self.exists() {
            self.copy_to_file();
        }
        Ok(())
    }
}

impl Drop for OpenBook {
    fn drop(&mut self) {
        self.flush();
    }
}
