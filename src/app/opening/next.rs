//! What follows a closed sheet: the same seats, the next partnerships, a cut, or other players.

use super::open::earlier_at_table;
use crate::app::{App, Result, Role, SheetRequest};
use crate::games::{Change, Partners, Sheet, Status};
use crate::refusal::Code;
use crate::reports::Filter;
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

/// The last table's next sheet, which is not yet stored.
pub struct SameAgain {
    pub last: Sheet,
    pub next: Sheet,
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

    /// The people, game and stake of the latest sheet that a role could keep. `None` if too few are
    /// staying, or any of them is still playing.
    pub fn same_again(&mut self, role: Role) -> Result<Option<SameAgain>> {
        let so_far = Filter {
            until: Some(self.tonight()),
            ..Filter::default()
        };
        let will_do = |sheet: &Sheet| sheet.status != Status::Void;
        let Some(last) = self.book()?.latest_such(&so_far, 1, will_do)?.pop() else {
            return Ok(None);
        };
        let is_theirs = |sheet: &Sheet| sheet.players.iter().any(|one| last.players.contains(one));
        let sheets = self.book()?.tonights_sheets()?;
        if !role.may_keep(last.kind())
            || sheets
                .iter()
                .any(|sheet| sheet.is_open() && is_theirs(sheet))
        {
            return Ok(None);
        }
        let next = self.repeating(&SheetRequest::default(), &last).ok();
        Ok(next.map(|next| SameAgain { last, next }))
    }

    /// Who goes out after a rubber, from how many of that evening's each has played in a row.
    pub fn turnover(&mut self, last: &Sheet) -> Result<Turnover> {
        let (staying, _) = last.staying();
        last.kind().check_players(staying.len())?;
        self.turnover_among(last, &staying, &last.waiting)
    }

    /// Who goes out, of the players of the `last` rubber who are `staying`, for those `coming`.
    pub(in crate::app) fn turnover_among(
        &mut self,
        last: &Sheet,
        staying: &[Name],
        coming: &[Name],
    ) -> Result<Turnover> {
        let earlier = earlier_at_table(self.book()?, last)?;
        let run = |player: &Name| {
            1 + earlier
                .iter()
                .take_while(|sheet| sheet.players.contains(player))
                .count()
        };
        let runs: Vec<(Name, usize)> = last
            .players
            .iter()
            .filter(|player| staying.contains(player))
            .map(|player| (player.clone(), run(player)))
            .collect();
        Ok(Turnover::new(&runs, coming))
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
