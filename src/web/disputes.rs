//! Results that a second phone has sent, and that differ from those which are in.
//!
//! They change nothing, so they are not in the scorebook, and last only while the server does.

use std::sync::{Mutex, MutexGuard, PoisonError};

use uuid::Uuid;

use crate::games::Sheet;
use crate::games::drive::{Drive, Entry};

/// Beyond this the oldest is forgotten.
const MOST: usize = 200;

#[derive(Clone)]
pub struct Dispute {
    pub standing: Entry,
    pub offered: Entry,
    /// Whose phone offered it.
    pub by: String,
}

#[derive(Default)]
pub struct Disputes(Mutex<Raised>);

#[derive(Default)]
struct Raised {
    /// Each with its sheet's id.
    all: Vec<(Uuid, Dispute)>,
    /// The number of a sheet whose screens have yet to show a change in them.
    unshown: Option<u32>,
}

impl Disputes {
    fn raised(&self) -> MutexGuard<'_, Raised> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It takes the place of any other about the same result.
    pub fn raise(&self, sheet: &Sheet, dispute: Dispute) {
        self.settle(sheet, &dispute.standing);
        let mut raised = self.raised();
        if raised.all.len() == MOST {
            raised.all.remove(0);
        }
        raised.all.push((sheet.id, dispute));
        raised.unshown = Some(sheet.number);
    }

    /// Forgets any about the deal or the total that an entry is for.
    pub fn settle(&self, sheet: &Sheet, entry: &Entry) {
        let mut raised = self.raised();
        let had = raised.all.len();
        raised
            .all
            .retain(|(id, dispute)| *id != sheet.id || !dispute.standing.overlaps(entry));
        if raised.all.len() < had {
            raised.unshown = Some(sheet.number);
        }
    }

    /// Those whose result has not been corrected since.
    pub fn at(&self, sheet: &Sheet, drive: &Drive) -> Vec<Dispute> {
        let raised = self.raised();
        let theirs = raised
            .all
            .iter()
            .filter(|(id, _)| *id == sheet.id)
            .map(|(_, dispute)| dispute);
        theirs
            .filter(|dispute| drive.entries.contains(&dispute.standing))
            .cloned()
            .collect()
    }

    pub fn take_unshown(&self) -> Option<u32> {
        self.raised().unshown.take()
    }
}
