//! What follows a closed sheet: the same seats, the next partnerships, a cut, or other players.

use super::open::earlier_at_table;
use crate::app::{App, Result, SheetRequest};
use crate::games::{Change, Partners, Sheet, Status};
use crate::refusal::Code;
use crate::table::Name;
use crate::table::cut::{Turnover, next_partnerships};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    SameSeats,
    NewPartners,
    Cut,
    OtherTable,
    Stop,
}

impl Next {
    pub fn key(self) -> &'static str {
        match self {
            Self::SameSeats => "same",
            Self::NewPartners => "next",
            Self::Cut => "cut",
            Self::OtherTable => "other",
            Self::Stop => "stop",
        }
    }

    /// What can follow the `last` sheet, the likeliest first.
    pub fn offers(last: &Sheet) -> Vec<Self> {
        let seatings = if !last.can_be_played_again() {
            &[][..]
        } else if last.description().partners != Partners::Fixed {
            &[Self::SameSeats][..]
        } else if last.staying().1.is_empty() {
            &[Self::SameSeats, Self::NewPartners, Self::Cut]
        } else {
            &[Self::Cut, Self::SameSeats, Self::NewPartners]
        };
        [seatings, &[Self::OtherTable, Self::Stop]].concat()
    }
}

impl Sheet {
    /// Where people have been cutting in, those of the `last` table who are not named for this
    /// sheet go on waiting. If there are too many for that, they are returned instead.
    pub fn keep_waiting_from(&mut self, last: &Sheet) -> Vec<Name> {
        let (seated, waiting) = last.staying();
        let (named, unnamed): (Vec<Name>, Vec<Name>) = waiting
            .into_iter()
            .chain(seated)
            .partition(|player| self.everyone().any(|one| one == player));
        let follows =
            last.status != Status::Open && (last.date, last.kind()) == (self.date, self.kind());
        let has_room = self.waiting.len() + unnamed.len() <= self.description().most_waiting;
        if !follows || last.waiting.is_empty() || named.is_empty() {
            return Vec::new();
        }
        if !has_room {
            return unnamed;
        }
        self.waiting.extend(unnamed);
        Vec::new()
    }
}

impl App {
    /// The sheet to follow `last`, not yet stored. For a cut, the seats are still to be given. With
    /// no `last`, it is the sheet that `table` asks for.
    pub fn next_sheet(
        &mut self,
        table: &SheetRequest,
        last: Option<&Sheet>,
        next: Next,
    ) -> Result<Sheet> {
        let mut sheet = match last {
            Some(last) => self.repeating(&table.another(), last)?,
            None => self.propose(table)?,
        };
        if !Next::offers(&sheet).contains(&next) {
            let cause = "Only a rubber has partners to change or cut for.";
            return Err(Code::BadEntry
                .refuse(cause, "Keep the same seats, or name other players.")
                .into());
        }
        if next == Next::NewPartners {
            let dealer = sheet.players[sheet.dealer].clone();
            sheet.players = next_partnerships(&sheet.players);
            sheet.set_dealer(&dealer)?;
        }
        Ok(sheet)
    }

    /// Who goes out after a rubber, from how many of that evening's each has played in a row.
    pub fn turnover(&mut self, last: &Sheet) -> Result<Turnover> {
        let earlier = earlier_at_table(self.book()?, last)?;
        let run = |player: &Name| {
            1 + earlier
                .iter()
                .take_while(|sheet| sheet.players.contains(player))
                .count()
        };
        let (staying, _) = last.staying();
        last.kind().check_players(staying.len())?;
        let runs: Vec<(Name, usize)> = last
            .players
            .iter()
            .filter(|player| staying.contains(player))
            .map(|player| (player.clone(), run(player)))
            .collect();
        Ok(Turnover::new(&runs, &last.waiting))
    }

    /// Tries a line as the first entry of the next sheet, so that a stray one leaves no empty sheet
    /// behind. A late result from one of many tables never starts a whole drive again.
    pub fn try_first_entry(
        &mut self,
        table: &SheetRequest,
        last: Option<&Sheet>,
        line: &str,
    ) -> Result<()> {
        let sheet = match last {
            Some(last) if last.is_drive() => last.clone(),
            _ => self.next_sheet(table, last, Next::SameSeats)?,
        };
        sheet.changed(&Change::Record(line.into()), true)?;
        Ok(())
    }
}
