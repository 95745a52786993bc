//! How each game is shown.

pub mod drive;
pub mod explain;
mod knockout;
mod rubber;
mod solo;

use serde_json::Value;

use super::Page;
use crate::games::{Game, Sheet};
use crate::refusal::Refusal;

/// What a game provides for its sheet to be shown. `sheet` is the one that holds the game.
pub trait View {
    /// For each entry, how it scored and why, or why it does not count.
    fn explanations(&self, sheet: &Sheet) -> Vec<String>;

    /// The entries, as a score sheet.
    fn entries(&self, sheet: &Sheet) -> Page;

    /// What the table needs to know before the next deal.
    fn position(&self, sheet: &Sheet) -> Page;

    /// How a closed sheet ended, apart from the money.
    fn result(&self, sheet: &Sheet) -> Page;

    /// What the latest entry has brought about, short of the sheet's end: a game, the interval.
    fn news(&self, _before: &Sheet, _sheet: &Sheet) -> Page {
        Page::new()
    }

    /// What a correction has moved, in the game's own terms.
    fn moved(&self, _before: &Sheet, _sheet: &Sheet) -> Vec<String> {
        Vec::new()
    }

    /// The fields that the game adds to a sheet's JSON, and to each of its entries.
    fn json(&self, sheet: &Sheet) -> (Value, Vec<Value>);

    /// An entry as a regular would type it.
    fn short_form(&self, sheet: &Sheet, index: usize) -> String {
        sheet.entry_text(index)
    }

    /// Lines to type, and what they mean.
    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)>;
}

pub fn of(sheet: &Sheet) -> &dyn View {
    match &sheet.game {
        Game::Rubber(game) => game,
        Game::Drive(game) => game,
        Game::Solo(game) => game,
        Game::Knockout(game) => game,
    }
}

fn uncounted(why: &Refusal) -> String {
    format!("Not counted. {why}")
}

fn next_dealer(sheet: &Sheet) -> String {
    sheet.outcome().next_dealer.map(|seat| format!("{} deals", sheet.players[seat])).unwrap_or_default()
}
