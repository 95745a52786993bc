//! Rules, a stake and classes that are not given default to what the same people used last.
//!
//! They come from the latest sheet, not void, on which more than half of those named sat or waited:
//! this evening's, of any game, or else their last of this game.

use std::cmp::Reverse;

use chrono::NaiveDate;

use crate::app::{App, Result, SheetRequest};
use crate::games::Status;
use crate::games::{Arrangement, Kind, Partners, Rules, Sheet};
use crate::money::Stake;
use crate::reports::Filter;
use crate::table::{Lineup, Name};

/// What a new sheet has taken from an earlier one, for its heading to say.
#[derive(Debug, Clone)]
pub struct Followed {
    pub earlier: Sheet,
    /// Whether the stake was taken. If false, only the rules or the classes were.
    pub in_stake: bool,
}

impl App {
    /// The game of some people's last sheet on a date, if it will do for them all.
    pub(in crate::app) fn game_of_evening(
        &mut self,
        lineup: &Lineup,
        date: NaiveDate,
    ) -> Result<Option<Kind>> {
        let last = self
            .book()?
            .latest_with(&lineup.everyone(), Some(date), Some(date), None)?;
        // Naming partnerships asks for a game that has them.
        let will_do = |last: &Sheet| {
            last.game.rules().suits(lineup.players.len())
                && !(lineup.partnered
                    && last.description().partners == Partners::Alone
                    && !last.has_sides())
        };
        Ok(last.filter(will_do).map(|last| last.kind()))
    }

    /// These people's last sheet of a game, up to a date.
    pub(in crate::app) fn last_of(
        &mut self,
        people: &[Name],
        date: NaiveDate,
        game: Kind,
    ) -> Result<Option<Sheet>> {
        Ok(self
            .book()?
            .latest_with(people, None, Some(date), Some(game))?)
    }

    pub fn usual_rules(&mut self, people: &[Name], date: NaiveDate, game: Kind) -> Result<Rules> {
        let last = self
            .last_of(people, date, game)?
            .map(|last| last.game.rules());
        Ok(last.unwrap_or_else(|| Rules::default_of(game)))
    }

    /// The sheet whose stake a new one takes. A sheet of a game with no stakes is passed over.
    fn stake_source(&mut self, new: &Sheet) -> Result<Option<Sheet>> {
        if !new.description().has_stakes {
            return Ok(None);
        }
        let people = people(new);
        match self
            .book()?
            .latest_with(&people, Some(new.date), Some(new.date), None)?
        {
            Some(last) if last.description().has_stakes => Ok(Some(last)),
            _ => self.last_of(&people, new.date, new.kind()),
        }
    }

    pub(in crate::app) fn usual_stake(&mut self, new: &Sheet) -> Result<Option<Stake>> {
        Ok(self.stake_source(new)?.and_then(|source| source.stake))
    }

    /// The latest drives that are not void, the latest first.
    pub fn recent_drives(&mut self) -> Result<Vec<Sheet>> {
        const LATELY: usize = 12;
        let drives = Filter {
            game: Some(Kind::Drive),
            ..Filter::default()
        };
        let mut sheets = self.book()?.latest_sheets(&drives, LATELY)?;
        sheets.retain(|sheet| sheet.status != Status::Void);
        sheets.sort_by_key(|sheet| Reverse((sheet.date, sheet.number)));
        Ok(sheets)
    }

    /// Puts each player of a new sheet in the class that they were in last time.
    pub(in crate::app) fn give_usual_classes(&mut self, new: &mut Sheet) -> Result<()> {
        if !new.is_drive() {
            return Ok(());
        }
        let Some(last) = self.last_of(&people(new), new.date, new.kind())? else {
            return Ok(());
        };
        for (name, seats) in last.classes() {
            let mut members = Vec::from_iter(last.named(&seats).into_iter().cloned());
            members.retain(|member| new.players.contains(member));
            if !members.is_empty() {
                new.arrange(&Arrangement::class(name.as_str(), members)?, None)?;
            }
        }
        Ok(())
    }

    /// What a sheet that is not yet stored has taken from an earlier one. `None` too if the same
    /// people are just playing on, since they need no telling.
    pub fn followed(&mut self, table: &SheetRequest, new: &Sheet) -> Result<Option<Followed>> {
        let is_news = |last: &Sheet| {
            (last.date, last.kind()) != (new.date, new.kind())
                || new
                    .everyone()
                    .any(|player| last.everyone().all(|one| one != player))
        };
        let gave_stake =
            |last: &Sheet| !table.stake.is_said() && new.stake.is_some() && last.stake == new.stake;
        if let Some(earlier) = self.stake_source(new)?.filter(gave_stake) {
            return Ok(is_news(&earlier).then_some(Followed {
                earlier,
                in_stake: true,
            }));
        }
        let rules = new.game.rules();
        let gave_rules = |last: &Sheet| {
            !table.rules.is_said() && last.game.rules() == rules && rules != Rules::default()
        };
        let gave_classes = |last: &Sheet| {
            !table.says_classes() && !new.classes().is_empty() && !last.classes().is_empty()
        };
        let last = self.last_of(&people(new), new.date, new.kind())?;
        let gave_any = |last: &Sheet| is_news(last) && (gave_rules(last) || gave_classes(last));
        Ok(last.filter(gave_any).map(|earlier| Followed {
            earlier,
            in_stake: false,
        }))
    }
}

fn people(sheet: &Sheet) -> Vec<Name> {
    sheet.everyone().cloned().collect()
}
