//! The choices at the setting up of a sheet. What these people used last is the usual answer.

use std::cmp::Reverse;

use crate::app::{App, Result, SheetPlan, SheetRequest};
use crate::games::{Kind, Partners, Rules, Sheet, Status};
use crate::refusal::{self, Code};
use crate::scorebook::Which;
use crate::table::{Lineup, Name};
use crate::words::{joined, spelt};

pub struct Setup {
    /// The rules, if the table has said them and they need not be asked.
    pub rules: Option<Rules>,
    /// Who played last time, as they would be typed.
    pub usual_players: String,
    /// The rules of the last sheet of each game that the people named have played, the latest
    /// first.
    theirs: Vec<Rules>,
}

/// Things to choose from, and the index of the usual one.
pub struct Offers<T> {
    pub each: Vec<T>,
    pub usual: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstDealer {
    Seat(usize),
    /// The players cut for the deal, and for partners as well.
    Cut,
}

impl App {
    /// The setting-up choices for the people whom the table names, if it names any.
    pub fn setup(&mut self, table: &SheetRequest) -> Result<Setup> {
        let lineup = table.lineup.clone().unwrap_or_default();
        let (people, mut theirs) = (lineup.everyone(), Vec::new());
        for game in Kind::ALL {
            theirs.extend(self.last_of(&people, self.date_of(table), game)?);
        }
        theirs.sort_by_key(|sheet| Reverse((sheet.date, sheet.number)));
        let is_said = table.rules.is_said();
        Ok(Setup {
            rules: is_said
                .then(|| self.rules_for(table, &lineup))
                .transpose()?,
            usual_players: self.usual_players()?,
            theirs: theirs.iter().map(|sheet| sheet.game.rules()).collect(),
        })
    }

    /// The players of the last table. On a later evening, whoever went home from it is back.
    fn usual_players(&mut self) -> Result<String> {
        let Some(last) = self.find(Which::Latest)? else {
            return Ok(joined(Name::compass(), ", "));
        };
        let (seated, waiting) = last.staying();
        let mut people = [seated, waiting].concat();
        if last.date < self.tonight() {
            people = last
                .named(&last.clockwise())
                .into_iter()
                .chain(&last.waiting)
                .cloned()
                .collect();
            let mut earlier = self.evening(last.date)?.sheets;
            earlier.retain(|sheet| {
                let is_theirs = sheet.everyone().any(|player| people.contains(player));
                is_theirs && sheet.status != Status::Void && !sheet.is_drive()
            });
            let can_play = |count| last.game.rules().suits(count) || Kind::USUAL.suits(count);
            for player in earlier.iter().rev().flat_map(Sheet::everyone) {
                if !people.contains(player) && can_play(people.len() + 1) {
                    people.push(player.clone());
                }
            }
        }
        let are_pairs = last.has_sides() && people == last.players;
        Ok(if are_pairs {
            last.company()
        } else {
            joined(people, ", ")
        })
    }
}

impl Setup {
    /// The readings of a list of names that could play, of which there is at least one. The first
    /// may be one person, with more still to be named.
    pub fn lineups(&self, text: &str, known: &[Name]) -> refusal::Result<Vec<Lineup>> {
        let readings = Lineup::readings(text, known)?;
        let readings = Lineup::worth_asking(readings, |lineup| self.check_lineup(lineup).is_ok());
        if let [only] = &readings[..] {
            self.check_lineup(only)?;
        }
        Ok(readings)
    }

    /// The rules that a table has unless it chooses others.
    pub fn usual_rules(&self) -> Rules {
        self.rules
            .iter()
            .chain(&self.theirs)
            .next()
            .cloned()
            .unwrap_or_default()
    }

    /// Whether there are too few people for the `usual` game. More may be still to be named, so
    /// another game is never started unasked.
    pub fn must_ask_game(&self, usual: &Rules, people: usize) -> bool {
        self.rules.is_none() && people < 4 && !usual.suits(people)
    }

    /// Refuses people who could not play.
    pub fn check_lineup(&self, lineup: &Lineup) -> refusal::Result<()> {
        Lineup::check_distinct(&lineup.players)?;
        let people = lineup.players.len();
        if let Some(game) = self.rules.as_ref().map(Rules::kind) {
            return if game.suits(people) {
                Ok(())
            } else {
                game.check_players(people)
            };
        }
        if Kind::ALL.into_iter().any(|game| game.suits(people)) {
            return Ok(());
        }
        let (small, large) = (Kind::for_fewest(), Kind::for_most());
        let advice = format!(
            "Name four for a rubber, as in `Ann, Bob, Cal, Dee`. {} takes {} or more, and a \
             {large} up to {}.",
            small.description().title,
            spelt(*small.players().start() as u8),
            large.players().end()
        );
        Err(Code::BadName.refuse("No game here is for that many.", advice))
    }

    /// The people's own house rules, and then the presets.
    pub fn every_game(&self) -> Vec<Rules> {
        let mut each: Vec<Rules> = Rules::presets()
            .into_iter()
            .map(|preset| preset.rules)
            .collect();
        let house_rules = Vec::from_iter(self.theirs.iter().filter(|rules| !each.contains(rules)));
        each.splice(..0, house_rules.into_iter().cloned());
        each
    }

    /// Those of `every_game` that suit so many people.
    pub fn games(&self, people: usize) -> Offers<Rules> {
        let mut each = self.every_game();
        each.retain(|rules| rules.suits(people));
        let place = |rules: &Rules| each.iter().position(|one| one == rules);
        let usual = self.theirs.iter().find_map(place).unwrap_or(0);
        Offers { each, usual }
    }

    /// What a table starts with unless it changes something. `game` is one that it has chosen.
    pub fn usual_plan(
        &self,
        table: &SheetRequest,
        lineup: Lineup,
        game: Option<Rules>,
    ) -> refusal::Result<SheetPlan> {
        let Offers { mut each, usual } = self.games(lineup.players.len());
        // Naming partnerships asks for a game that has them.
        let has_partners = |rules: &Rules| {
            rules.has_sides() || rules.kind().description().partners == Partners::Drawn
        };
        let is_drive = |rules: &Rules| rules.kind() == Kind::Drive;
        let needs_drive = !lineup.sharing.is_empty() || !table.classes.is_empty();
        // Two pairs make one table, not a drive.
        let may_be_drive = needs_drive || lineup.players.len() != 4;
        let suits_pairs = |rules: &Rules| has_partners(rules) && (may_be_drive || !is_drive(rules));
        // Their own rules for a game come before its presets.
        let first = |will_do: &dyn Fn(&Rules) -> bool| {
            let mut places = self
                .theirs
                .iter()
                .chain(&each)
                .filter(|rules| will_do(rules));
            places.find_map(|rules| each.iter().position(|one| one == rules))
        };
        let chosen = match each.get(usual) {
            Some(rules) if needs_drive && !is_drive(rules) => first(&is_drive),
            Some(rules) if lineup.partnered && !suits_pairs(rules) => first(&suits_pairs),
            _ => None,
        };
        self.check_lineup(&lineup)?;
        let rules = match game.or(self.rules.clone()) {
            Some(rules) => rules,
            None => each.swap_remove(chosen.unwrap_or(usual)),
        };

        Ok(SheetPlan {
            stake: table.stake.clone(),
            dealer: table.dealer.clone(),
            cuts: false,
            ladies: None,
            rules: rules.for_lineup(&lineup),
            lineup,
        })
    }
}

impl FirstDealer {
    pub fn offers(sheet: &Sheet) -> Vec<Self> {
        let mut offers: Vec<Self> = (0..sheet.players.len()).map(Self::Seat).collect();
        if sheet.description().partners == Partners::Fixed {
            offers.push(Self::Cut);
        }
        offers
    }
}
