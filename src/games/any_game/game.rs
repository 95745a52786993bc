//! Any one game: each method delegates to the game inside.

use crate::games::common::season::SeasonSheet;
use crate::games::drive::Drive;
use crate::games::{
    AfterSwap, EntryPosition, Game, Incident, ListedGame, Outcome, ParsedEntries, Revoker, Rules,
    Scores, Scoring, SeasonTables, SeatChanges, Seating, Typed, with_game,
};
use crate::refusal::{Code, Question, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::Name;

/// The most parsed entries cached for each game. A large drive's entries seldom repeat.
const MOST_PARSED: usize = 4096;

impl Game {
    /// A game with no entries. Any schedule is drawn from `seed`.
    pub fn new(rules: Rules, players: usize, seed: u32) -> Result<Self> {
        rules.kind().check_players(players)?;
        let mut new = Self::blank(rules);
        with_game!(&mut new, game => game.draw(players, seed))?;
        Ok(new)
    }

    /// A game as it was stored, before its entries are put back.
    pub fn stored(rules: Rules, schedule: Option<&str>) -> serde_json::Result<Self> {
        let mut stored = Self::blank(rules);
        if let Some(json) = schedule {
            with_game!(&mut stored, game => game.put_back_schedule(json))?;
        }
        Ok(stored)
    }

    /// The game, if it is a drive. Only a drive has many tables, rounds and classes.
    pub fn as_drive(&self) -> Option<&Drive> {
        Drive::within(self)
    }

    /// Seats a progressive drive's next round, or takes that back, once an entry has changed.
    pub(in crate::games) fn move_on_from(&mut self, before: &Self) {
        if let (Self::Drive(drive), Self::Drive(before)) = (self, before) {
            drive.move_on(before);
        }
    }

    pub fn rules(&self) -> Rules {
        fn rules_of<G: ListedGame>(game: &G) -> Rules {
            G::as_any_rules(game.rules().clone())
        }
        with_game!(self, game => rules_of(game))
    }

    pub(in crate::games) fn set_rules(&mut self, rules: &Rules, players: usize) -> Result<()> {
        fn set<G: ListedGame>(game: &mut G, rules: &Rules, players: usize) -> Option<Result<()>> {
            Some(game.set_rules(G::rules_within(rules)?.clone(), players))
        }
        let Some(result) = with_game!(self, game => set(game, rules, players)) else {
            let cause = format!("A {} cannot become a {}.", self.kind(), rules.kind());
            return Err(Code::BadRules.refuse(
                cause,
                Remedy::offering("Strike this sheet out", OfferedTask::Void).offer(
                    "and open another",
                    OfferedTask::Open {
                        names_players: false,
                    },
                ),
            ));
        };
        result
    }

    /// Carries over what continues through an evening, such as the order of trumps, if `last` is
    /// the same kind of game.
    pub fn run_on_from(&mut self, last: &Self) {
        fn run_on<G: ListedGame>(game: &mut G, last: &Game) {
            if let Some(last) = G::within(last) {
                game.run_on_from(last);
            }
        }
        with_game!(self, game => run_on(game, last));
    }

    pub fn schedule_json(&self) -> serde_json::Result<Option<String>> {
        with_game!(self, game => game.schedule_json())
    }

    pub fn entry_count(&self) -> usize {
        with_game!(self, game => game.entries().len())
    }

    /// The entry at `index`, in its full form.
    pub fn entry_text(&self, index: usize, players: &[Name]) -> String {
        with_game!(self, game => game.write(&game.entries()[index], players))
    }

    /// The entry at `index`, as it is stored and exported.
    pub fn entry_json(&self, index: usize) -> serde_json::Result<String> {
        with_game!(self, game => serde_json::to_string(&game.entries()[index]))
    }

    /// Puts back an entry that `entry_json` gave.
    pub fn push_json(&mut self, json: &str, parsed: &mut ParsedEntries) -> serde_json::Result<()> {
        with_game!(self, game => push_parsed(game, json, parsed))
    }

    /// Whether both games have an entry at `index`, and the same one.
    pub fn shares_entry(&self, other: &Self, index: usize) -> bool {
        with_game!(self, game => {
            let ours = game.entries().get(index);
            ours.is_some() && ours == entries_like(game, other).and_then(|theirs| theirs.get(index))
        })
    }

    /// Whether this game has all the entries of `earlier`, and perhaps more after them.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        with_game!(self, game => {
            entries_like(game, earlier).is_some_and(|first| game.entries().starts_with(first))
        })
    }

    pub fn has_same_entries(&self, other: &Self) -> bool {
        self.entry_count() == other.entry_count() && self.goes_on_from(other)
    }

    /// The game as a spreadsheet would have it, with only what counts.
    pub fn as_counted(&self) -> Self {
        let mut counted = self.clone();
        with_game!(&mut counted, game => *game = game.as_counted());
        counted
    }

    pub fn ends_by_itself(&self) -> bool {
        with_game!(self, game => game.ends_by_itself())
    }

    pub(in crate::games) fn check_players(&self, players: &[Name]) -> Result<()> {
        with_game!(self, game => game.check_players(players))
    }

    pub(in crate::games) fn has(&self, incident: Incident) -> bool {
        fn has<G: Scoring>(game: &G, incident: Incident) -> bool {
            game.entries().iter().any(|entry| game.has(entry, incident))
        }
        with_game!(self, game => has(game, incident))
    }

    pub fn is_bare_result(&self) -> bool {
        with_game!(self, game => game.is_bare_result())
    }

    pub(in crate::games) fn is_sound(&self, players: usize) -> bool {
        with_game!(self, game => game.is_sound(players))
    }

    pub(in crate::games) fn outcome(&self, seating: Seating) -> Outcome {
        with_game!(self, game => game.outcome(seating))
    }

    pub fn scores(&self, seating: Seating) -> Scores {
        with_game!(self, game => game.scores(seating))
    }

    pub fn add_to_season(&self, tables: &mut SeasonTables, occasion: SeasonSheet) {
        fn add<G: ListedGame>(game: &G, tables: &mut SeasonTables, occasion: SeasonSheet) {
            game.add_to_season(G::season_mut(tables), occasion);
        }
        with_game!(self, game => add(game, tables, occasion));
    }

    /// Reads a line, and puts its entry at `entry_position`.
    pub(in crate::games) fn put(
        &mut self,
        typed: Typed,
        seating: Seating,
        entry_position: EntryPosition,
    ) -> Result<()> {
        with_game!(self, game => {
            let entry = game.read(typed, seating, entry_position)?;
            match entry_position {
                EntryPosition::Before(index) => game.entries_mut().insert(index, entry),
                EntryPosition::InsteadOf(index) | EntryPosition::Onto(index) => game.entries_mut()[index] = entry,
            }
        });
        Ok(())
    }

    pub(in crate::games) fn remove(&mut self, index: usize, players: &[Name]) {
        with_game!(self, game => {
            let before = game.clone();
            game.entries_mut().remove(index);
            game.after_removal(&before, players);
        });
    }

    /// Keeps only the first `count` entries.
    pub(in crate::games) fn cut_to(&mut self, count: usize) {
        with_game!(self, game => game.entries_mut().truncate(count));
    }

    pub(in crate::games) fn follow_up(&self, index: usize, seating: Seating) -> Option<Question> {
        with_game!(self, game => game.follow_up(index, seating))
    }

    pub(in crate::games) fn is_late_claim(&self, typed: Typed) -> bool {
        with_game!(self, game => game.is_late_claim(typed))
    }

    pub(in crate::games) fn revokers(
        &self,
        typed: Typed,
        entry_position: EntryPosition,
    ) -> Vec<Revoker> {
        with_game!(self, game => game.revokers(typed, entry_position))
    }

    pub(in crate::games) fn entry_in_hand(&self, typed: Typed) -> Option<usize> {
        with_game!(self, game => game.entry_in_hand(typed))
    }

    /// The number of the entry that a correction with no number is about.
    pub fn number_meant(&self, typed: Typed) -> usize {
        let index = self.as_drive().and_then(|drive| drive.latest_about(typed));
        index.map_or(self.entry_count().max(1), |index| index + 1)
    }

    /// The entry at `index` as it stood before its last stage, in its full form.
    pub(in crate::games) fn earlier_stage(&self, index: usize, players: &[Name]) -> Option<String> {
        fn earlier<G: Scoring>(game: &G, index: usize, players: &[Name]) -> Option<String> {
            Some(game.write(&G::earlier_stage(&game.entries()[index])?, players))
        }
        with_game!(self, game => earlier(game, index, players))
    }

    pub(in crate::games) fn chairs(&self, seating: Seating) -> Vec<usize> {
        with_game!(self, game => game.chairs(seating))
    }

    /// Rewords `line` so that, as a correction of the entry at `index`, it keeps nothing of it.
    pub fn as_whole(&self, index: usize, line: &str) -> String {
        with_game!(self, game => game.as_whole(index, line))
    }

    pub(in crate::games) fn next_first_dealer(&self, seating: Seating) -> usize {
        with_game!(self, game => game.next_first_dealer(seating))
    }

    pub(in crate::games) fn come_and_go(&mut self, seat_changes: SeatChanges) -> Result<()> {
        with_game!(self, game => game.come_and_go(seat_changes))
    }

    pub(in crate::games) fn swap(&mut self, seats: [usize; 2], seating: Seating) -> AfterSwap {
        with_game!(self, game => game.swap(seats, seating))
    }

    pub(in crate::games) fn has_left(&self, seat: usize) -> bool {
        with_game!(self, game => game.has_left(seat))
    }
}

/// The entries of `other`, if it is the same kind of game as the first argument.
fn entries_like<'a, G: ListedGame>(_: &'a G, other: &'a Game) -> Option<&'a [G::Entry]> {
    G::within(other).map(G::entries)
}

fn push_parsed<G: ListedGame>(
    game: &mut G,
    json: &str,
    parsed: &mut ParsedEntries,
) -> serde_json::Result<()> {
    let known = G::parsed(parsed);
    if let Some(entry) = known.get(json) {
        game.entries_mut().push(entry.clone());
        return Ok(());
    }
    let entry: G::Entry = serde_json::from_str(json)?;
    if known.len() < MOST_PARSED {
        known.insert(json.into(), entry.clone());
    }
    game.entries_mut().push(entry);
    Ok(())
}
