//! Results sent by a second phone that differ from the results already recorded.
//!
//! A dispute changes no score, so it is not in the scorebook, and lasts only while the server runs.

use std::sync::{Mutex, MutexGuard, PoisonError};

use uuid::Uuid;

use crate::games::Sheet;
use crate::games::drive::{Drive, Entry};

/// The most disputes kept. Beyond this, the oldest is forgotten.
const MOST: usize = 200;

#[derive(Clone)]
pub struct Dispute {
    pub standing: Entry,
    pub offered: Entry,
    /// The name of the player whose phone sent `offered`.
    pub by: String,
}

#[derive(Default)]
pub struct Disputes(Mutex<Raised>);

#[derive(Default)]
struct Raised {
    /// Every dispute, with its sheet's id.
    all: Vec<(Uuid, Dispute)>,
    /// The number of a sheet whose disputes have changed, and whose screens do not show that yet.
    unshown: Option<u32>,
}

impl Disputes {
    fn raised(&self) -> MutexGuard<'_, Raised> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Records a dispute, replacing any other about the same result.
    pub fn raise(&self, sheet: &Sheet, dispute: Dispute) {
        self.settle(sheet, &dispute.standing);
        let mut raised = self.raised();
        if raised.all.len() == MOST {
            raised.all.remove(0);
        }
        raised.all.push((sheet.id, dispute));
        raised.unshown = Some(sheet.number);
    }

    /// Forgets any dispute about the deal or the total that `entry` is for.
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

    /// A sheet's disputes, except those whose result has since been corrected.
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
