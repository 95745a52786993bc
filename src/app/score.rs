//! Refereeing one deal of rubber whist, with no scorebook.

use super::Result;
use crate::games::Typed;
use crate::games::rubber::{self, Entry, EntryReader, Points, Rules, Scored};
use crate::refusal::Code;
use crate::table::Name;

/// A line for a deal that began at `before`: what it says, and how it scores.
pub fn referee(rules: &Rules, before: Points, line: &str) -> Result<(Entry, Scored)> {
    let players = Name::compass();
    rules.check_score(before)?;
    let reading = EntryReader {
        score: before,
        ..EntryReader::of(rules)
    };
    let entry = reading.read(Typed::among(line, &players))?;
    let scored = match &entry {
        Entry::Deal(deal) => rubber::score(rules, before, deal)?,
        Entry::Misdeal => Scored::nothing(before),
        Entry::Result { .. } => {
            let cause = "A rubber's result is not a deal to score.";
            return Err(Code::BadEntry
                .refuse(cause, "Give a deal, like `h ns 8`.")
                .into());
        }
    };
    Ok((entry, scored))
}
