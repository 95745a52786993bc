//! One deal of a rubber, counted.

use serde::Serialize;

use crate::games::rubber::{Entry, GameWon, Points, Scored, Step};
use crate::table::BySide;
use crate::view::games::rubber::explain;

#[derive(Serialize)]
pub(super) struct Count {
    before: Points,
    after: Points,
    game: Option<GameWon>,
    steps: Vec<Step>,
}

impl Count {
    pub fn of(scored: &Scored) -> Self {
        Self {
            before: scored.before(),
            after: scored.after(),
            game: scored.game(),
            steps: scored.steps().to_vec(),
        }
    }
}

/// A deal that was scored on its own, without a scorebook.
#[derive(Serialize)]
pub struct Refereed {
    #[serde(flatten)]
    count: Count,
    entry: String,
    explanation: String,
}

impl Refereed {
    pub fn of(entry: &Entry, scored: &Scored) -> Self {
        Self {
            count: Count::of(scored),
            entry: entry.to_string(),
            explanation: explain::entry(entry, scored, &BySide::partnerships(&[])),
        }
    }
}
