//! Where scorebooks are kept. `app` reaches them only through these traits, and so needs no file.
//!
//! On a computer they are implemented by `keeper`, and in a browser by `pocket`.

use std::any::Any;

use crate::files::groups::Groups;
use crate::refusal::{Code, Result};
use crate::scorebook::{Clock, Direction, Lacking, Scorebook};

/// All the groups' scorebooks, and their names.
pub trait Storage: Any + Send + Sync {
    /// Whether there can be groups. A scorebook that is named by its file has none.
    fn has_groups(&self) -> bool;

    fn groups(&self) -> Result<Groups>;

    fn save_groups(&self, groups: &Groups) -> Result<()>;

    /// Whether anything has been stored for a group.
    fn has_scorebook(&self, group: u32) -> bool;

    /// Opens a group's scorebook, or for `None` the current group's. Opening creates nothing.
    fn open(&self, group: Option<u32>, clock: Clock) -> Result<Box<dyn OpenScorebook>>;

    /// `None` where there are backups.
    fn only_copy(&self) -> Option<&dyn OnlyCopy> {
        None
    }
}

/// What is remembered of scorebooks that have no backups, so that copies of them get sent.
pub trait OnlyCopy {
    /// The last line of a group's log that is in a copy which has been sent, or 0.
    fn last_sent(&self, group: u32) -> i64;

    fn note_sent(&self, group: u32, line: i64);

    /// A group's file as it was before its last migration.
    fn before_upgrade(&self, group: u32) -> Option<Vec<u8>>;
}

/// An open scorebook, with whatever stores it and backs it up.
pub trait OpenScorebook: Any + Send {
    /// Called before each use, to notice whatever has become of the stored scorebook meanwhile.
    fn refresh(&mut self) -> Result<()>;

    /// Hands over what has been committed, where a commit does not store it by itself.
    fn flush(&mut self) {}

    fn book(&self) -> &Scorebook;

    fn book_mut(&mut self) -> &mut Scorebook;

    /// Whether the scorebook is stored. Until `create` is called, it may be an empty one in memory.
    fn exists(&self) -> bool;

    fn create(&mut self) -> Result<()>;

    /// What a backup has that the scorebook lacks.
    fn lacking(&self) -> Result<Option<Lacking>> {
        Ok(None)
    }

    /// The backup that has what the scorebook is `lacking`, if any has.
    fn fuller_backup(&self) -> Result<Option<Scorebook>> {
        Ok(None)
    }

    /// Whether the next undo or redo would reverse a restore, and not an action.
    fn would_reverse_restore(&self, _direction: Direction) -> Result<bool> {
        Ok(false)
    }

    /// Reverses the restore that an undo or redo has reached, and returns a description of it.
    fn reverse_restore(&self, _direction: Direction) -> Result<String> {
        Err(Code::NothingToDo.refuse("Nothing has been restored.", "Look at the log."))
    }
}

#[cfg(test)]
pub mod in_memory {
    use std::sync::Mutex;

    use super::*;
    use crate::scorebook::testing;

    /// Storage for tests, in which each scorebook lasts only while it is open.
    #[derive(Default)]
    pub struct InMemory(Mutex<Groups>);

    impl Storage for InMemory {
        fn has_groups(&self) -> bool {
            true
        }

        fn groups(&self) -> Result<Groups> {
            Ok(self.0.lock().unwrap().clone())
        }

        fn save_groups(&self, groups: &Groups) -> Result<()> {
            self.0.lock().unwrap().clone_from(groups);
            Ok(())
        }

        fn has_scorebook(&self, _: u32) -> bool {
            true
        }

        fn open(&self, _: Option<u32>, _: Clock) -> Result<Box<dyn OpenScorebook>> {
            Ok(Box::new(testing::in_memory()))
        }
    }

    impl OpenScorebook for Scorebook {
        fn refresh(&mut self) -> Result<()> {
            Ok(())
        }

        fn book(&self) -> &Scorebook {
            self
        }

        fn book_mut(&mut self) -> &mut Scorebook {
            self
        }

        fn exists(&self) -> bool {
            true
        }

        fn create(&mut self) -> Result<()> {
            Ok(())
        }
    }
}
