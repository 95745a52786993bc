//! Where scorebooks are kept. `app` reaches them only through these traits, and so needs no file.
//!
//! On a computer they are implemented by `keeper`.

use std::any::Any;

use crate::files::groups::Groups;
use crate::refusal::Result;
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
}

/// An open scorebook, with whatever stores it and backs it up.
pub trait OpenScorebook: Any + Send {
    /// Called before each use, to notice whatever has become of the stored scorebook meanwhile.
    fn refresh(&mut self) -> Result<()>;

    fn book(&self) -> &Scorebook;

    fn book_mut(&mut self) -> &mut Scorebook;

    /// Whether the scorebook is stored. Until `create` is called, it may be an empty one in memory.
    fn exists(&self) -> bool;

    fn create(&mut self) -> Result<()>;

    /// What a backup has that the scorebook lacks.
    fn lacking(&self) -> Result<Option<Lacking>>;

    /// The backup that has what the scorebook is `lacking`, if any has.
    fn fuller_backup(&self) -> Result<Option<Scorebook>>;

    /// Whether the next undo or redo would reverse a restore, and not an action.
    fn would_reverse_restore(&self, direction: Direction) -> Result<bool>;

    /// Reverses the restore that an undo or redo has reached, and returns a description of it.
    fn reverse_restore(&self, direction: Direction) -> Result<String>;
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

        fn lacking(&self) -> Result<Option<Lacking>> {
            Ok(None)
        }

        fn fuller_backup(&self) -> Result<Option<Scorebook>> {
            Ok(None)
        }

        fn would_reverse_restore(&self, _: Direction) -> Result<bool> {
            Ok(false)
        }

        fn reverse_restore(&self, _: Direction) -> Result<String> {
            unreachable!("nothing is restored in memory")
        }
    }
}
