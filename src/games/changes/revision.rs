//! What a change comes to, and whether it needs consent.

use crate::games::drive::Reseating;
use crate::games::{EntryPosition, Game, Partners, Revoker, Sheet, Status};
use crate::table::{Name, Side};

/// What somebody has said of a round that is seated, and has no result yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextRound {
    Dealt,
    NotDealt,
}

/// A sheet before and after a change.
#[derive(Debug, Clone)]
pub struct Revision {
    pub before: Sheet,
    pub after: Sheet,
    /// Where an entry was written or removed.
    pub entry_position: Option<EntryPosition>,
    /// What was done, for the log and for undo.
    pub summary: String,
    /// The revokes of the line that was written.
    pub revokers: Vec<Revoker>,
    /// Whether the change makes the sheet the current one.
    pub makes_current: bool,
    /// Whether the change may need consent. False for ending, voiding and resuming, which do just
    /// what they say.
    pub(in crate::games) corrects: bool,
    /// Whether the change names the players of the seats anew.
    pub(in crate::games) reseats: bool,
}

impl Revision {
    /// The revision that makes one state of a sheet into another, such as an earlier one.
    pub fn between(before: Sheet, after: Sheet, summary: String) -> Self {
        let (had, has) = (before.game.entry_count(), after.game.entry_count());
        let differing =
            (0..had.max(has)).find(|index| !before.game.shares_entry(&after.game, *index));
        let position = if has > had {
            EntryPosition::Before
        } else {
            EntryPosition::InsteadOf
        };
        Self {
            entry_position: differing.map(position),
            summary,
            revokers: Vec::new(),
            makes_current: false,
            corrects: true,
            reseats: false,
            before,
            after,
        }
    }

    /// The entries that were there before and now count or have ceased to, by their new index.
    pub fn recounted(&self) -> Vec<usize> {
        let (before, after) = (self.before.outcome(), self.after.outcome());
        let (had, has) = (
            self.before.game.entry_count(),
            self.after.game.entry_count(),
        );
        let at = self.entry_position.map(EntryPosition::index);
        let old = (0..had).filter(|index| had < has || Some(*index) != at);
        let new = (0..has).filter(|index| has < had || Some(*index) != at);
        old.zip(new)
            .filter(|(old, new)| before.misfit(*old).is_some() != after.misfit(*new).is_some())
            .map(|(_, new)| new)
            .collect()
    }

    /// Whether anybody's points, or what they are worth, differ.
    pub fn moves_points(&self) -> bool {
        let winnings = |sheet: &Sheet| {
            let mut won: Vec<_> = sheet
                .winnings()
                .filter(|(_, points)| *points != 0)
                .map(|(player, points)| (player.clone(), points, sheet.stake.clone()))
                .collect();
            won.sort_by(|a, b| a.0.cmp(&b.0));
            won
        };
        winnings(&self.before) != winnings(&self.after)
    }

    /// The players who were staying for another sheet, and now are not.
    pub fn gone_home(&self) -> Vec<Name> {
        let [mut were, are] = [&self.before, &self.after].map(|sheet| {
            let (seated, waiting) = sheet.staying();
            [seated, waiting].concat()
        });
        were.retain(|player| !self.reseats && !are.contains(player));
        were
    }

    /// Whether, in a game without partners, a player has been moved to another's seat and score.
    pub fn hands_over_scores(&self) -> bool {
        let (before, after) = (&self.before, &self.after);
        let mut seats = before.players.iter().zip(&after.players);
        self.reseats
            && before.description().partners == Partners::Alone
            && before.game.entry_count() > 0
            && seats.any(|(old, new)| old != new && before.players.contains(new))
    }

    /// The players of a sheet with sides who have been given the other side's seats and score.
    pub fn changed_sides(&self) -> Vec<&Name> {
        let (before, after) = (&self.before, &self.after);
        if !self.reseats || !before.has_sides() || before.game.entry_count() == 0 {
            return Vec::new();
        }
        let side = |sheet: &Sheet, player: &Name| sheet.seat_of(player).ok().map(Side::of_seat);
        let has_changed = |player: &&Name| {
            side(after, player).is_some_and(|now| side(before, player) != Some(now))
        };
        before.players.iter().filter(has_changed).collect()
    }

    /// The round of a progressive drive that a change of who won would seat again.
    pub fn reseating(&self) -> Option<Reseating> {
        self.after.drive()?.reseating_since(self.before.drive()?)
    }

    /// Lets a reseating stand, with a note of who is moved, or else puts everybody back.
    pub fn decide_reseating(&mut self, reseating: Reseating, next_round: NextRound) {
        if let (Game::Drive(after), Some(before)) = (&mut self.after.game, self.before.drive()) {
            match next_round {
                NextRound::NotDealt => after.schedule.reseating = Some(reseating),
                NextRound::Dealt => after.schedule.rounds.clone_from(&before.schedule.rounds),
            }
        }
    }

    /// Whether a correction changes which entries count, or a closed sheet's points or money.
    pub fn needs_consent(&self) -> bool {
        let closed_result_moves = self.before.status.counts()
            && (self.moves_points() || self.after.status == Status::Open);
        self.corrects && (closed_result_moves || !self.recounted().is_empty())
    }
}
