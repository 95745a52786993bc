//! Making an arrangement on a sheet.

use crate::games::{AfterSwap, Arrangement, Arranging, Game, Partners, Seating, Sheet, Swap};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::table::Name;

impl Sheet {
    /// Applies an arrangement, and returns a summary of it for the log.
    pub fn arrange(
        &mut self,
        arrangement: &Arrangement<Name>,
        after_round: Option<usize>,
    ) -> Result<String> {
        if self.description().partners == Partners::Alone
            && !self.has_sides()
            && let Some([one, other]) = arrangement.as_swap()
        {
            self.swap([self.seat_of(one)?, self.seat_of(other)?])?;
            return Ok(arrangement.told());
        }
        if !self.is_drive() {
            let kind = self.kind();
            return Err(match arrangement.as_swap() {
                Some(_) => Code::BadRules.refuse(
                    format!("Partners keep their chairs for a whole {kind}."),
                    Remedy::offering("Correct who played", OfferedTask::Reseat),
                ),
                None => Code::BadRules.refuse(
                    format!(
                        "A {kind} has no classes, shared seats, chairs to give or ties to break."
                    ),
                    "Those are for a drive.",
                ),
            });
        }
        let known = self.players.len();
        for newcomer in arrangement.newcomers() {
            if !self.players.contains(newcomer) {
                newcomer.check_visible()?;
                self.players.push(newcomer.clone());
            }
        }
        if self.players.len() > known {
            self.kind().check_players(self.players.len())?;
            self.check_names()?;
        }
        let by_seat = arrangement.try_map(|name| self.seat_of(name))?;
        let how = Arranging {
            players: &self.players,
            known,
            after_round,
        };
        if let Game::Drive(drive) = &mut self.game {
            drive.rearrange(&by_seat, how)?;
        }
        Ok(by_seat
            .try_map(|seat| Ok(self.players[*seat].clone()))?
            .told())
    }

    /// The other seats that are taken, clockwise from the left of `player`.
    pub(super) fn clockwise_after(&self, player: &Name) -> Result<Vec<usize>> {
        let (seat, mut seats) = (self.seat_of(player)?, self.game.chairs(self.seating()));
        let Some(place) = seats.iter().position(|one| *one == seat) else {
            let remedy = Remedy::offering("See who is playing", Listing::Sheet(None));
            return Err(
                Code::BadName.refuse(format!("{player} has left, and has no chair."), remedy)
            );
        };
        seats.rotate_left(place);
        Ok(seats.split_off(1))
    }

    /// Moves the one who has just joined to the left of `neighbour`. They start on the next dealer's
    /// right and pass each player to their own right, so the deal stays where it was.
    pub(super) fn seat_latecomer(&mut self, joined: &[Name], neighbour: &Name) -> Result<()> {
        let ([latecomer], true) = (joined, self.description().seats_latecomers()) else {
            let cause = "A neighbour is given only for one latecomer, where the deal goes round.";
            return Err(Code::Usage.refuse(
                cause,
                "Leave the neighbour out, or let them join one at a time.",
            ));
        };
        if latecomer == neighbour {
            let cause = format!("That names {latecomer} twice.");
            return Err(Code::BadName.refuse(cause, "Name the player on their right."));
        }
        let from_neighbour = Vec::from_iter(
            self.named(&self.clockwise_after(neighbour)?)
                .into_iter()
                .cloned(),
        );
        let passed = Vec::from_iter(
            from_neighbour
                .iter()
                .take_while(|player| *player != latecomer),
        );
        for player in passed.into_iter().rev() {
            self.swap([self.seat_of(latecomer)?, self.seat_of(player)?])?;
        }
        Ok(())
    }

    fn swap(&mut self, seats @ [one, other]: [usize; 2]) -> Result<()> {
        if one == other {
            let cause = format!("That names {} twice.", self.players[one]);
            return Err(Code::BadName.refuse(cause, "Name the two who change chairs."));
        }
        if let Some(seat) = seats.into_iter().find(|seat| self.game.has_left(*seat)) {
            let cause = format!("{} has left, and has no chair.", self.players[seat]);
            return Err(Code::BadName.refuse(
                cause,
                Remedy::offering("See who is playing", Listing::Sheet(None)),
            ));
        }
        let seating = Seating {
            players: &self.players,
            dealer: self.dealer,
        };
        // Before the first deal a seat has no score to keep.
        if self.game.entry_count() == 0 || self.game.swap(seats, seating) == AfterSwap::SeatsChanged
        {
            self.players.swap(one, other);
            let swap = Swap { after: 0, seats };
            swap.make(&mut self.annotations.gone);
            for substitute in &mut self.annotations.substitutes {
                swap.make(std::slice::from_mut(&mut substitute.seat));
            }
        }
        Ok(())
    }

    /// Seats each sharer with the seat's holder. Each pair is `(holder, sharer)`.
    pub fn share_seats(&mut self, sharing: &[(Name, Name)]) -> Result<()> {
        for (holder, sharer) in sharing.iter().cloned() {
            self.arrange(&Arrangement::Share { holder, sharer }, None)?;
        }
        Ok(())
    }
}
