//! Making an arrangement on a sheet.

use super::{Arrangement, Arranging, Sheet};
use crate::refusal::{Code, Result};
use crate::table::Name;

impl Sheet {
    /// It tells what it did.
    pub fn arrange(
        &mut self,
        arrangement: &Arrangement<Name>,
        after_round: Option<usize>,
    ) -> Result<String> {
        if !self.description().many_tables {
            return Err(Code::BadRules.refuse(
                format!(
                    "A {} has no classes, shared seats, chairs to change or ties to break.",
                    self.kind()
                ),
                "Those are for a drive.",
            ));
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
        self.game.arrange(&by_seat, how)?;
        Ok(by_seat
            .try_map(|seat| Ok(self.players[*seat].clone()))?
            .told())
    }

    /// Has each who shares a seat sit with its holder. The pairs are holders and sharers.
    pub fn share_seats(&mut self, sharing: &[(Name, Name)]) -> Result<()> {
        for (holder, sharer) in sharing.iter().cloned() {
            self.arrange(&Arrangement::Share { holder, sharer }, None)?;
        }
        Ok(())
    }
}
