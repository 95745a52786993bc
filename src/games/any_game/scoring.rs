//! What a game provides for a sheet to be kept of it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::games::common::season::SeasonSheet;
use crate::games::rules::settings::{self, Preset, Setting, SettingQuestion};
use crate::games::{
    AfterSwap, Description, EntryPosition, Incident, Outcome, Partners, Revoker, Scores,
    SeatChanges, Seating, Typed,
};
use crate::refusal::{Question, Result};
use crate::table::Name;

/// A game as it stands: its rules, and the entries written so far.
///
/// The methods that have a body here are for what only some games do.
pub trait Scoring: Clone + Eq {
    /// A serde struct that cannot hold a wrong value.
    type Rules: Clone + Serialize + DeserializeOwned;
    /// What is stored for one deal. It names seats, never people.
    type Entry: Clone + Eq + Serialize + DeserializeOwned;
    /// The game's season table.
    type Season: Default;

    const DESCRIPTION: &'static Description;
    /// One for each field of the rules, in their order.
    const SETTINGS: &'static [Setting];

    fn presets() -> Vec<Preset<Self::Rules>>;

    /// The keys of the settings. Rules may have more of their own than `SETTINGS` lists.
    fn setting_keys(_rules: &Self::Rules) -> Vec<String> {
        Self::SETTINGS
            .iter()
            .map(|setting| setting.key.into())
            .collect()
    }

    fn with_setting(rules: &Self::Rules, key: &str, value: &str) -> Result<Self::Rules> {
        settings::with(rules, Self::SETTINGS, key, value)
    }

    /// The settings that make `rules` of a `preset`, each with its value as it would be typed.
    fn changes(preset: &Self::Rules, rules: &Self::Rules) -> Vec<(String, String)> {
        settings::changes(preset, rules)
    }

    /// Whether North and South play against East and West for the whole sheet.
    fn has_sides(_rules: &Self::Rules) -> bool {
        Self::DESCRIPTION.partners == Partners::Fixed
    }

    /// Has the rules keep two partnerships that were named, if that is for the table to choose.
    fn keep_sides(_rules: &mut Self::Rules) {}

    /// False if the game runs until someone ends it.
    fn ends_by_itself(&self) -> bool {
        Self::DESCRIPTION.ends_by_itself
    }

    /// Refuses players whom the game's present rules do not suit.
    fn check_players(&self, _players: &[Name]) -> Result<()> {
        Ok(())
    }

    /// The questions asked before a game for this many players, with `rules` as default answers.
    fn setup_questions(_rules: &Self::Rules, _players: usize) -> Vec<SettingQuestion> {
        Vec::new()
    }

    /// Whether these rules suit this many players, given that the game itself does.
    fn suits(_rules: &Self::Rules, _players: usize) -> bool {
        true
    }

    /// A game in which nothing has been drawn or written.
    fn blank(rules: Self::Rules) -> Self;

    fn rules(&self) -> &Self::Rules;

    fn set_rules(&mut self, rules: Self::Rules, players: usize) -> Result<()>;

    fn entries(&self) -> &[Self::Entry];

    fn entries_mut(&mut self) -> &mut Vec<Self::Entry>;

    /// Reads a line that is to go at `entry_position`.
    fn read(
        &self,
        typed: Typed,
        seating: Seating,
        entry_position: EntryPosition,
    ) -> Result<Self::Entry>;

    /// The full form of an entry, which `read` reads back.
    fn write(&self, entry: &Self::Entry, players: &[Name]) -> String;

    /// Rewords `line` so that, as a correction of the entry at `index`, it keeps nothing of it.
    fn as_whole(&self, _index: usize, line: &str) -> String {
        line.into()
    }

    /// Whether a line only adds to the last entry, as a revoke that is found late does.
    fn is_late_claim(&self, _typed: Typed) -> bool {
        false
    }

    /// The revokes that a line records at an entry position, in a game whose entries keep only the
    /// side.
    fn revokers(&self, _typed: Typed, _entry_position: EntryPosition) -> Vec<Revoker> {
        Vec::new()
    }

    /// The index of an entry that has been begun, if this line is to go on with it.
    fn entry_in_hand(&self, _typed: Typed) -> Option<usize> {
        None
    }

    /// An entry as it stood before its last stage was written, if it has stages.
    fn earlier_stage(_entry: &Self::Entry) -> Option<Self::Entry> {
        None
    }

    /// What else a newcomer is asked once the entry at `index` is whole. Each answer has the words
    /// to add to its line, and the first has none.
    fn follow_up(&self, _index: usize, _seating: Seating) -> Option<Question> {
        None
    }

    /// Replays the entries. Never fails: an entry that does not fit is listed in `misfits`.
    fn outcome(&self, seating: Seating) -> Outcome;

    /// The scores, deal by deal. Empty if the game has no whole-number score for each deal.
    fn scores(&self, seating: Seating) -> Scores;

    /// Sheets must be added oldest first.
    fn add_to_season(&self, season: &mut Self::Season, occasion: SeasonSheet);

    /// Whether a game from a file names only seats that exist.
    fn is_sound(&self, players: usize) -> bool;

    /// The seats in their order round the table, for the next sheet.
    fn chairs(&self, seating: Seating) -> Vec<usize> {
        (0..seating.players.len()).collect()
    }

    /// Who deals first on the next sheet of the same seats, by their place on it.
    fn next_first_dealer(&self, seating: Seating) -> usize {
        self.outcome(seating).next_dealer.unwrap_or(0)
    }

    /// Carries over what continues through an evening, such as the order of trumps, from the same
    /// table's `last` sheet.
    fn run_on_from(&mut self, _last: &Self) {}

    /// The game as a spreadsheet would have it, with only what counts.
    fn as_counted(&self) -> Self {
        self.clone()
    }

    /// Whether only the game's result is known, so that an identical sheet need not be a duplicate.
    fn is_bare_result(&self) -> bool {
        false
    }

    /// Draws who plays where. The draw is stored as the sheet's schedule.
    fn draw(&mut self, _players: usize, _seed: u32) -> Result<()> {
        Ok(())
    }

    fn schedule_json(&self) -> serde_json::Result<Option<String>> {
        Ok(None)
    }

    /// Puts back what `schedule_json` gave.
    fn put_back_schedule(&mut self, _json: &str) -> serde_json::Result<()> {
        Ok(())
    }

    /// Has players join and leave. Called only if the description has `seats_can_change`.
    fn come_and_go(&mut self, _seat_changes: SeatChanges) -> Result<()> {
        Ok(())
    }

    /// Called when an entry has been taken out of the game as it was `before`.
    fn after_removal(&mut self, _before: &Self, _players: &[Name]) {}

    /// Has two players change chairs from the next deal. Called only for `Partners::Alone`.
    fn swap(&mut self, _seats: [usize; 2], _seating: Seating) -> AfterSwap {
        AfterSwap::SeatsKept
    }

    fn has(&self, _entry: &Self::Entry, _incident: Incident) -> bool {
        false
    }

    fn has_left(&self, _seat: usize) -> bool {
        false
    }
}
