//! Players joining and leaving a game, and checking that one pack is enough for every deal.

use super::chairs::{Chairs, Move};
use super::hands::too_large;
use super::{Contract, Hands, Rules};
use crate::games::{SeatChanges, Seating, Swap};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::table::Name;
use crate::words::count;

impl Contract {
    /// Refuses rules under which some deal would need more than a pack.
    pub(super) fn check_hands(&self, rules: &Rules) -> Result<()> {
        let starters = self.schedule.starters;
        if rules.hands == Hands::Romanian && !rules.hands.suit(starters) {
            let cause = format!("The Romanian hands are for three to six players, not {starters}.");
            return Err(Code::BadRules.refuse(cause, "Choose other hands, such as `hands=7-1-7`."));
        }
        let (mut chairs, mut moves) = (
            Chairs::start(starters, 0),
            self.schedule.moves.iter().peekable(),
        );
        for (played, cards) in rules.hands.cards(starters).into_iter().enumerate() {
            while let Some(one) = moves.next_if(|one| one.after() <= played) {
                chairs.make(*one);
            }
            let players = chairs.count();
            if too_large(&[cards], players).is_some() {
                let needed = usize::from(cards) * players;
                let cause = format!(
                    "Deal {} is of {cards} cards each, and {players} players would need {needed}.",
                    played + 1
                );
                return Err(Code::BadRules.refuse(
                    cause,
                    format!(
                        "A pack has 52, so {players} can have up to {}.",
                        count(52 / players, "card")
                    ),
                ));
            }
        }
        Ok(())
    }

    /// How many deals are played before a move that is asked for now. A deal that has been bid is
    /// played out by those who bid it.
    pub(super) fn deals_before_move(&self, players: &[Name]) -> usize {
        let position = self.position(Seating { players, dealer: 0 });
        let dealt = position.played + usize::from(position.in_hand.is_some());
        let last = self.schedule.moves.last();
        last.map_or(dealt, |last| last.after().max(dealt))
    }

    pub(super) fn seat_and_unseat(&mut self, seat_changes: SeatChanges) -> Result<()> {
        let after = self.deals_before_move(seat_changes.players);
        let joining = seat_changes.joining.iter().map(|seat| (*seat, true));
        for (seat, joins) in joining.chain(seat_changes.leaving.iter().map(|seat| (*seat, false))) {
            let (player, chairs) = (&seat_changes.players[seat], self.schedule.at_last());
            if chairs.has(seat) == joins {
                let cause = format!(
                    "{player} {} already.",
                    if joins { "is playing" } else { "has left" }
                );
                return Err(Code::NothingToDo.refuse(
                    cause,
                    Remedy::offering("See who is playing", Listing::Sheet(None)),
                ));
            }
            if !joins && chairs.count() == 2 {
                let cause = format!("If {player} left, there would be nobody to play against.");
                return Err(Code::BadName
                    .refuse(cause, Remedy::offering("Close the game", OfferedTask::End)));
            }
            self.schedule
                .moves
                .push(Move::ComeOrGo { after, seat, joins });
        }
        self.check_hands(&self.rules)
    }

    /// Once a deal's bids have been taken out it is dealt again, so those who came, went or changed
    /// chairs during it need not wait for the next.
    pub(super) fn deal_again(&mut self, before: &Self, players: &[Name]) {
        let seating = Seating { players, dealer: 0 };
        let (was, is) = (before.position(seating), self.position(seating));
        if was.in_hand.is_none() || is.in_hand.is_some() || was.played != is.played {
            return;
        }
        let mut dealt_again = self.clone();
        for Move::ComeOrGo { after, .. } | Move::Swap(Swap { after, .. }) in
            &mut dealt_again.schedule.moves
        {
            if *after == is.played + 1 {
                *after = is.played;
            }
        }
        if dealt_again.check_hands(&self.rules).is_ok() {
            *self = dealt_again;
        }
    }
}
