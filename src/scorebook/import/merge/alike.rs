//! Sheets and ledger entries that look like one thing written down twice.

use std::collections::BTreeMap;

use crate::games::{Sheet, Status};
use crate::refusal::{Code, Detail, LookAlike, Result};
use crate::remedy::{NextAction, Remedy};
use crate::scorebook::import::{Alike, ImportOptions};
use crate::table::Name;

const MOST_LISTED: usize = 20;

/// The pairs of which the user has yet to say whether they are one or two.
#[derive(Default)]
pub struct Unanswered(Vec<LookAlike>);

impl Unanswered {
    /// The user's answer for a pair. If there is none, the pair is added to the unanswered.
    pub fn ask(&mut self, pair: LookAlike, options: &ImportOptions) -> Option<Alike> {
        let answer = options
            .alike_by_key
            .get(&pair.key)
            .copied()
            .or(options.alike);
        self.0.extend(answer.is_none().then_some(pair));
        answer
    }

    pub fn refuse(self) -> Result<()> {
        let mut cause = String::from(match self.0.len() {
            0 => return Ok(()),
            1 => "This is in the file and in the scorebook, and may have been written down twice:",
            _ => {
                "These are in the file and in the scorebook, and may have been written down twice:"
            }
        });
        for pair in self.0.iter().take(MOST_LISTED) {
            cause += &format!("\n  {}", pair.told);
        }
        if self.0.len() > MOST_LISTED {
            cause += &format!("\n  … and {} more.", self.0.len() - MOST_LISTED);
        }
        Err(Code::Ambiguous
            .refuse(
                cause,
                Remedy::new("Nothing was imported.")
                    .offer(
                        "If each was written down twice",
                        NextAction::retry("alike", "same"),
                    )
                    .offer(
                        "If each really happened twice",
                        NextAction::retry("alike", "both"),
                    ),
            )
            .with(Detail::LookAlikes(self.0)))
    }
}

/// For two sheets of one game, date and people: whether they have the same seats and entries.
pub fn have_same_deals(one: &Sheet, other: &Sheet) -> bool {
    one.players == other.players
        && one
            .game
            .as_counted()
            .has_same_entries(&other.game.as_counted())
}

/// For two sheets of one game, date and people: whether one may be the other broken off, seated
/// from another chair, or written as a bare result.
pub fn may_have_same_deals(one: &Sheet, other: &Sheet) -> bool {
    let (these, those) = (one.game.as_counted(), other.game.as_counted());
    let has_same_seats = one.players == other.players;
    if has_same_seats && (these.goes_on_from(&those) || those.goes_on_from(&these)) {
        return true;
    }
    let is_written_otherwise = these.is_bare_result()
        || those.is_bare_result()
        || (!has_same_seats && these.entry_count() == those.entry_count());
    is_written_otherwise && !winnings(one).is_empty() && winnings(one) == winnings(other)
}

pub fn could_be_written_twice(sheet: &Sheet) -> bool {
    sheet.status != Status::Void && sheet.game.entry_count() > 0
}

fn winnings(sheet: &Sheet) -> BTreeMap<&Name, i64> {
    sheet
        .winnings()
        .filter(|(_, points)| *points != 0)
        .collect()
}
