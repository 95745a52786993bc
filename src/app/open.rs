//! Opening a sheet.

use chrono::NaiveDate;
use uuid::Uuid;

use super::{App, Consent, Error, Result};
use crate::games::{
    Arrangement, Kind, Mark, Partners, Rules, RulesChoice, Sheet, StakeChoice, Status,
};
use crate::money::Stake;
use crate::reports::Filter;
use crate::scorebook::{Scorebook, Which};
use crate::table::{Lineup, Name, Text};

/// Who plays what, and for how much, as far as it has been said.
#[derive(Debug, Clone, Default)]
pub struct Table {
    /// With none, the latest sheet is repeated.
    pub lineup: Option<Lineup>,
    pub rules: RulesChoice,
    pub stake: StakeChoice,
    pub dealer: Option<Name>,
    pub title: Option<Text>,
    pub classes: Vec<Arrangement<Name>>,
    /// From a list of players. They are passed over in a game that has none.
    pub listed_classes: Vec<Arrangement<Name>>,
    /// By default, tonight.
    pub date: Option<NaiveDate>,
    /// Whether those for whom there is no seat wait to cut in, where the game allows it.
    pub cut_in: bool,
}

impl Table {
    pub fn with_lineup(&self, lineup: Lineup) -> Self {
        Self {
            lineup: Some(lineup),
            ..self.clone()
        }
    }

    /// Whether it asks for a sheet of a particular kind.
    pub fn says_anything(&self) -> bool {
        self.lineup.is_some()
            || self.rules.is_said()
            || self.stake.is_said()
            || self.dealer.is_some()
            || self.title.is_some()
            || !self.classes.is_empty()
    }

    /// Another table on the same evening, of which nothing has been said.
    pub fn another(&self) -> Self {
        Self {
            date: self.date,
            cut_in: self.cut_in,
            ..Self::default()
        }
    }
}

#[derive(Debug, Clone)]
pub struct OpenSheet {
    pub sheet: Sheet,
    /// The closed sheet that it is to follow, by its number, as the sender last saw it.
    pub follows: Option<(u32, Mark)>,
    /// To leaving another sheet open.
    pub consent: bool,
}

impl App {
    pub fn date_of(&self, table: &Table) -> NaiveDate {
        table.date.unwrap_or_else(|| self.tonight())
    }

    /// The sheet that a table asks for, which is not yet stored. Rules and a stake that are not
    /// said come from the sheet that is repeated, or else from the last of the same date.
    pub fn propose(&mut self, table: &Table) -> Result<Sheet> {
        let date = self.date_of(table);
        let repeated = if table.lineup.is_none() {
            self.find(Which::Latest)?
        } else {
            None
        };
        let lineup = table.lineup.clone().unwrap_or_default();
        let mut last = match &repeated {
            Some(sheet) => Some(sheet.clone()),
            None => self.last_of_evening(date)?,
        };
        // Naming partnerships asks for a game that has them.
        if lineup.partnered && table.rules.base.is_none() {
            last = last.filter(|last| last.description().partners != Partners::Alone);
        }

        let rules = table.rules.on(last
            .as_ref()
            .map(|last| last.game.rules())
            .unwrap_or_default())?;
        let mut sheet = match repeated {
            Some(last) => last.again(Uuid::new_v4(), date, rules)?,
            None => self.seated(table, rules, lineup)?,
        };
        sheet.stake = table.stake.or(usual_stake(last.as_ref(), sheet.kind()));
        self.give_dealer(table.dealer.as_ref(), &mut sheet)?;
        self.give_classes(table, &mut sheet)?;
        sheet.margin.title.clone_from(&table.title);
        sheet.check()?;
        Ok(sheet)
    }

    fn last_of_evening(&mut self, date: NaiveDate) -> Result<Option<Sheet>> {
        Ok(self.book()?.latest_sheets(&Filter::evening(date), 1)?.pop())
    }

    /// The sheet whose stake a proposed one has taken unasked, if they share no player.
    pub fn stake_from_strangers(&mut self, table: &Table, sheet: &Sheet) -> Result<Option<u32>> {
        if table.stake.is_said() || table.lineup.is_none() || sheet.stake.is_none() {
            return Ok(None);
        }
        let last = self.last_of_evening(sheet.date)?;
        let is_here = |player: &Name| sheet.everyone().any(|here| here == player);
        Ok(last
            .filter(|last| !last.everyone().any(is_here))
            .map(|last| last.number))
    }

    /// The readings of a list of people for a table, without any that could not play there.
    pub fn lineups(&mut self, table: &Table, text: &str) -> Result<Vec<Lineup>> {
        let readings = Lineup::readings(text, &self.known_names()?)?;
        let can_play = |lineup: &Lineup| self.propose(&table.with_lineup(lineup.clone())).is_ok();
        Ok(Lineup::worth_asking(readings, can_play))
    }

    /// A sheet with the lineup in its seats, or the points of the compass if it names nobody.
    pub fn seated(&mut self, table: &Table, rules: Rules, mut lineup: Lineup) -> Result<Sheet> {
        if lineup.players.is_empty() {
            lineup.players = Name::compass();
        }
        lineup.players = self.present_names(&lineup.players)?;
        let mut sharing = Vec::new();
        for (holder, sharer) in lineup.sharing.clone() {
            let both = self.present_names(&[holder, sharer])?;
            sharing.push((both[0].clone(), both[1].clone()));
        }
        let mut players = rules.seat(lineup);
        let seats = *rules.kind().players().end();
        let mut waiting = Vec::new();
        if table.cut_in && players.len() > seats && rules.kind().suits(players.len()) {
            waiting = players.split_off(seats);
        }
        let mut sheet = Sheet {
            waiting,
            ..Sheet::new(Uuid::new_v4(), self.date_of(table), rules, players)?
        };
        sheet.share_seats(&sharing)?;
        sheet.check()?;
        Ok(sheet)
    }

    /// Gives the first deal to whoever has been named, if anybody has.
    pub(super) fn give_dealer(&mut self, dealer: Option<&Name>, sheet: &mut Sheet) -> Result<()> {
        if let Some(dealer) = dealer {
            let dealer = self.book()?.roster()?.among(dealer, &sheet.players)?;
            sheet.set_dealer(&dealer)?;
        }
        Ok(())
    }

    pub(super) fn give_classes(&mut self, table: &Table, sheet: &mut Sheet) -> Result<()> {
        let is_as_listed = table
            .lineup
            .iter()
            .flat_map(|lineup| &lineup.players)
            .count()
            <= sheet.players.len();
        let has_classes = sheet.description().many_tables && is_as_listed;
        for class in table
            .listed_classes
            .iter()
            .filter(|_| has_classes)
            .chain(&table.classes)
        {
            let roster = self.book()?.roster()?;
            let class = class.try_map(|name| roster.among(name, &sheet.players))?;
            sheet.arrange(&class, None)?;
        }
        Ok(())
    }

    /// Stores a sheet, which becomes the current one.
    pub fn open(&mut self, request: &OpenSheet) -> Result<Sheet> {
        request.sheet.check()?;
        let book = self.book()?;
        book.create()?;
        let lock = book.lock()?;
        if let Some((number, last_seen)) = request.follows {
            check_can_follow(book, number, last_seen)?;
        }
        if !request.consent
            && let Some(open) = in_the_way(book, &request.sheet)?
        {
            return Err(Error::NeedsConsent(Consent::LeavingOpen(Box::new(open))));
        }
        let mut sheet = request.sheet.clone();
        if let Some(last) = earlier_at_table(book, &sheet)?.first() {
            sheet.game.run_on_from(&last.game);
        }
        Ok(lock.open_sheet(&sheet)?)
    }
}

/// An open sheet that a new one would leave behind. A phone speaks only for its own table.
fn in_the_way(book: &Scorebook, new: &Sheet) -> Result<Option<Sheet>> {
    if !book.acts_for_phone() {
        return Ok(book.find(Which::Current)?);
    }
    let is_theirs = |sheet: &Sheet| new.players.iter().any(|one| sheet.players.contains(one));
    let mut sheets = book.tonights_sheets()?.into_iter();
    Ok(sheets.find(|sheet| sheet.is_open() && is_theirs(sheet)))
}

/// That evening's sheets of the same game with any of the same people, the latest first. Void ones
/// are left out.
pub(super) fn earlier_at_table(book: &Scorebook, sheet: &Sheet) -> Result<Vec<Sheet>> {
    /// More than this are not played in an evening.
    const MOST: usize = 200;
    let evening = Filter {
        game: Some(sheet.kind()),
        ..Filter::evening(sheet.date)
    };
    let mut earlier = book.latest_sheets(&evening, MOST)?;
    earlier.retain(|other| {
        let is_before = sheet.number == 0 || other.number < sheet.number;
        let is_theirs = sheet.everyone().any(|one| other.players.contains(one));
        is_before && is_theirs && other.status != Status::Void
    });
    Ok(earlier)
}

/// A stake is carried over only within one game.
fn usual_stake(last: Option<&Sheet>, game: Kind) -> Option<Stake> {
    last.filter(|last| last.kind() == game)?.stake.clone()
}

/// Stale if the sheet has changed, or if somebody else has opened the next one.
fn check_can_follow(book: &Scorebook, number: u32, last_seen: Mark) -> Result<()> {
    let last = match book.find(Which::Number(number))? {
        Some(last) if last.mark() == last_seen => last,
        moved => return Err(Error::Stale(moved.map(Box::new))),
    };
    match book.successor(&last)? {
        Some(next) => Err(Error::Stale(Some(Box::new(next)))),
        None => Ok(()),
    }
}
