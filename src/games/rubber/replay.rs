//! From deals to games, and from games to the rubber (Laws 9 and 10).

use super::scoring::count;
use super::{Entry, GameWon, Points, Rules, Scored, Step, Trump};
use crate::refusal::{Code, Refusal, Result};
use crate::table::Side;

/// A rubber: its rules, and what has been written on its sheet.
///
/// ```
/// use whist_marker::{Rubber, Rules, Side};
///
/// let mut rubber = Rubber::new(Rules::default());
/// for line in ["h ns 11", "s ew 8", "d ns 13"] {
///     rubber.record(rubber.parse(line)?)?;
/// }
/// // A treble, a double and 2 for the rubber.
/// assert_eq!(rubber.position().net(Side::NorthSouth), 7);
/// # Ok::<(), whist_marker::Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Rubber {
    pub(super) rules: Rules,
    /// Where in the order of trumps this rubber begins, since the order runs on from the last.
    pub(super) first_trumps: u8,
    pub(crate) entries: Vec<Entry>,
}

/// How a rubber stands.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Position {
    score: Points,
    games: Vec<GameWon>,
    winner: Option<Side>,
    ns_net: i32,
    /// How many entries have counted.
    counted: usize,
}

/// One entry, as the sheet shows it.
pub(crate) struct Line<'a> {
    pub entry: &'a Entry,
    /// How many deals went before the entry.
    pub turn: usize,
    pub scored: Result<Scored>,
}

impl Position {
    /// The score in this game, or in the last once the rubber is won.
    pub fn score(&self) -> Points {
        self.score
    }

    /// The finished games, in order.
    pub fn games(&self) -> &[GameWon] {
        &self.games
    }

    /// The side that has won the rubber.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// What each player of a side has gained so far, in rubber points. Below 0 is a loss.
    pub fn net(&self, side: Side) -> i32 {
        match side {
            Side::NorthSouth => self.ns_net,
            Side::EastWest => -self.ns_net,
        }
    }

    /// How often the deal has passed.
    pub(super) fn deals(&self) -> usize {
        self.counted
    }

    pub(crate) fn games_of(&self, side: Side) -> impl Iterator<Item = &GameWon> {
        self.games.iter().filter(move |game| game.winner() == side)
    }

    fn credit(&mut self, side: Side, points: i32) {
        self.ns_net += if side == Side::NorthSouth {
            points
        } else {
            -points
        };
    }

    /// Counts one more entry and gives the score that it reached, or says why it does not fit.
    pub(crate) fn advance(
        &mut self,
        rules: &Rules,
        entry: &Entry,
        note: impl FnMut(Step),
    ) -> Result<Points> {
        if self.winner.is_some() {
            return Err(Code::BadEntry.refuse(
                "The rubber was over before this deal.",
                "It belongs on the next rubber's sheet.",
            ));
        }
        let mut won = None;
        match entry {
            Entry::Misdeal => {}
            Entry::Result { winner, net } => {
                self.check_result(rules, *winner, *net)?;
                self.winner = Some(*winner);
                self.credit(*winner, *net);
            }
            Entry::Deal(deal) => (self.score, won) = count(rules, self.score, deal, note),
        }
        self.counted += 1;
        let reached = self.score;
        if let Some(game) = won {
            self.win(rules, game);
        }
        Ok(reached)
    }

    fn win(&mut self, rules: &Rules, game: GameWon) {
        self.games.push(game);
        self.credit(game.winner(), game.value().into());
        if self.games_of(game.winner()).count() == usize::from(rules.games_to_win.get()) {
            self.winner = Some(game.winner());
            self.credit(game.winner(), rules.rubber_bonus.get().into());
        } else {
            self.score = Points::default();
        }
    }

    fn check_result(&self, rules: &Rules, winner: Side, net: i32) -> Result<()> {
        let possible = rules.possible_nets();
        if self.counted > 0 {
            Err(Code::BadEntry.refuse(
                "A bare result can only be a sheet's one entry.",
                "Enter the remaining deals, or put the result on a new sheet.",
            ))
        } else if !possible.contains(&net) {
            Err(Code::BadEntry.refuse(
                format!(
                    "Under these rules a rubber's winners net from {} to {}, not {net}.",
                    possible.start(),
                    possible.end()
                ),
                format!(
                    "Check the figure and the rules. The most is `result {winner} {}`.",
                    possible.end()
                ),
            ))
        } else {
            Ok(())
        }
    }
}

impl Rubber {
    /// A rubber in which nothing has been played.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            first_trumps: 0,
            entries: Vec::new(),
        }
    }

    /// The rules that the rubber is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What has been recorded, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How far the order of trumps has run before the entry at `index`. A misdeal does not move it.
    pub(super) fn trumps_turn(&self, index: usize) -> usize {
        let earlier = self.entries.iter().take(index);
        let played = earlier.filter(|entry| matches!(entry, Entry::Deal(_)));
        usize::from(self.first_trumps) + played.count()
    }

    /// The trumps of the next deal, if they go in order.
    pub fn trumps_due(&self) -> Option<Trump> {
        self.rules.trumps.due(self.trumps_turn(self.entries.len()))
    }

    /// Adds an entry, and tells how it scored.
    ///
    /// # Errors
    /// If the rubber is over or its rules do not allow the entry. Nothing is then added.
    pub fn record(&mut self, entry: Entry) -> Result<Scored, Refusal> {
        if let Entry::Deal(deal) = &entry {
            self.rules().admit(deal)?;
        }
        let scored = self.explained(&mut self.position(), &entry)?;
        self.entries.push(entry);
        Ok(scored)
    }

    /// How the rubber stands now.
    pub fn position(&self) -> Position {
        self.replay(self.entries.len(), |_, _| {})
    }

    /// The position after the first `entries` entries. Calls `misfit` for each that does not count.
    pub(super) fn replay(
        &self,
        entries: usize,
        mut misfit: impl FnMut(usize, Refusal),
    ) -> Position {
        let mut position = Position::default();
        for (index, entry) in self.entries.iter().enumerate().take(entries) {
            if let Err(why) = position.advance(self.rules(), entry, |_| {}) {
                misfit(index, why);
            }
        }
        position
    }

    fn explained(&self, position: &mut Position, entry: &Entry) -> Result<Scored> {
        let before = position.score;
        position.advance(self.rules(), entry, |_| {})?;
        Ok(match entry {
            Entry::Deal(deal) => Scored::of(self.rules(), before, deal),
            Entry::Misdeal | Entry::Result { .. } => Scored::nothing(before),
        })
    }

    pub(crate) fn lines(&self) -> Vec<Line<'_>> {
        let mut position = Position::default();
        self.entries
            .iter()
            .map(|entry| Line {
                entry,
                turn: position.counted,
                scored: self.explained(&mut position, entry),
            })
            .collect()
    }
}
