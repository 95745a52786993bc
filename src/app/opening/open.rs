//! Opening a sheet.

use chrono::NaiveDate;
use uuid::Uuid;

use crate::app::{App, Consent, Error, Result, SheetRequest};
use crate::games::{Fingerprint, Kind, Rules, Sheet, Status};
use crate::reports::Filter;
use crate::scorebook::{Scorebook, Which};
use crate::table::{Lineup, Name};

#[derive(Debug, Clone)]
pub struct OpenSheet {
    pub sheet: Sheet,
    /// The number of the closed sheet that this one follows, and its fingerprint as the sender saw
    /// it.
    pub follows: Option<(u32, Fingerprint)>,
    /// Consent to leaving another sheet open.
    pub consent: bool,
}

impl App {
    pub fn date_of(&self, table: &SheetRequest) -> NaiveDate {
        table.date.unwrap_or_else(|| self.tonight())
    }

    /// The sheet that a table asks for, which is not yet stored.
    pub fn propose(&mut self, table: &SheetRequest) -> Result<Sheet> {
        let repeated = match table.lineup {
            Some(_) => None,
            None => self.find(Which::Latest)?,
        };
        match repeated {
            Some(last) => self.repeating(table, &last),
            None => {
                let lineup = table.lineup.clone().unwrap_or_default();
                let rules = self.rules_for(table, &lineup)?;
                let sheet = self.seated(table, rules, lineup)?;
                self.with_terms(table, sheet)
            }
        }
    }

    /// A sheet, not yet stored, with the people and the game of the `last` sheet.
    pub(in crate::app) fn repeating(
        &mut self,
        table: &SheetRequest,
        last: &Sheet,
    ) -> Result<Sheet> {
        let (date, people) = (
            self.date_of(table),
            Vec::from_iter(last.everyone().cloned()),
        );
        // A sheet that is dated back still repeats this one, and not one before its own date.
        let rules = self.usual_rules(&people, date.max(last.date), last.kind())?;
        let mut sheet = last.again(Uuid::new_v4(), date, table.rules.on(rules)?)?;
        sheet.date = date.max(last.date);
        Ok(Sheet {
            date,
            ..self.with_terms(table, sheet)?
        })
    }

    /// The rules for a new sheet. If no game is named, it is the one that these people are playing
    /// this evening, or else the usual game.
    pub(in crate::app) fn rules_for(
        &mut self,
        table: &SheetRequest,
        lineup: &Lineup,
    ) -> Result<Rules> {
        let date = self.date_of(table);
        let game = self.game_of_evening(lineup, date)?.unwrap_or(Kind::USUAL);
        Ok(table
            .rules
            .on(self.usual_rules(&lineup.everyone(), date, game)?)?)
    }

    fn with_terms(&mut self, table: &SheetRequest, mut sheet: Sheet) -> Result<Sheet> {
        sheet.stake = table.stake.or(self.usual_stake(&sheet)?);
        self.give_dealer(table.dealer.as_ref(), &mut sheet)?;
        self.give_classes(table, &mut sheet)?;
        sheet.annotations.title.clone_from(&table.title);
        sheet.check()?;
        Ok(sheet)
    }

    /// The readings of a list of people for a table, without any that could not play there.
    pub fn lineups(&mut self, table: &SheetRequest, text: &str) -> Result<Vec<Lineup>> {
        let readings = Lineup::readings(text, &self.known_names()?)?;
        let can_play = |lineup: &Lineup| self.propose(&table.with_lineup(lineup.clone())).is_ok();
        Ok(Lineup::worth_asking(readings, can_play))
    }

    /// A sheet with the lineup in its seats, or the points of the compass if it names nobody.
    pub fn seated(
        &mut self,
        table: &SheetRequest,
        rules: Rules,
        mut lineup: Lineup,
    ) -> Result<Sheet> {
        if lineup.players.is_empty() {
            lineup.players = Name::compass();
        }
        lineup.players = self.present_names(&lineup.players)?;
        let mut sharing = Vec::new();
        for (holder, sharer) in lineup.sharing.clone() {
            let both = self.present_names(&[holder, sharer])?;
            sharing.push((both[0].clone(), both[1].clone()));
        }
        let rules = rules.for_lineup(&lineup);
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
    pub(in crate::app) fn give_dealer(
        &mut self,
        dealer: Option<&Name>,
        sheet: &mut Sheet,
    ) -> Result<()> {
        if let Some(dealer) = dealer {
            let dealer = self.book()?.roster()?.among(dealer, &sheet.players)?;
            sheet.set_dealer(&dealer)?;
        }
        Ok(())
    }

    pub(in crate::app) fn give_classes(
        &mut self,
        table: &SheetRequest,
        sheet: &mut Sheet,
    ) -> Result<()> {
        if !table.says_classes() {
            return self.give_usual_classes(sheet);
        }
        let is_as_listed = table
            .lineup
            .iter()
            .flat_map(|lineup| &lineup.players)
            .count()
            <= sheet.players.len();
        let has_classes = sheet.is_drive() && is_as_listed;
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
        let book = self.created_book()?;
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
pub(in crate::app) fn earlier_at_table(book: &Scorebook, sheet: &Sheet) -> Result<Vec<Sheet>> {
    /// No evening has more sheets than this.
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

/// Stale if the sheet has changed, or if somebody else has opened the next one.
fn check_can_follow(book: &Scorebook, number: u32, last_seen: Fingerprint) -> Result<()> {
    let last = match book.find(Which::Number(number))? {
        Some(last) if last.fingerprint() == last_seen => last,
        moved => return Err(Error::Stale(moved.map(Box::new))),
    };
    match book.successor(&last)? {
        Some(next) => Err(Error::Stale(Some(Box::new(next)))),
        None => Ok(()),
    }
}
