//! The choices at the setting up of a sheet. What was used last is the usual answer.

use super::{App, Plan, Result, Table};
use crate::games::{Kind, Partners, Rules, Sheet};
use crate::money::Stake;
use crate::refusal::{self, Code};
use crate::scorebook::Which;
use crate::table::{Lineup, Name};
use crate::words::{joined, spelt};

pub struct Setup {
    /// The rules, if the table has said them and they need not be asked.
    pub rules: Option<Rules>,
    last: Option<Sheet>,
    /// The latest first.
    tonights: Vec<Sheet>,
}

/// Things to choose from, and the index of the usual one.
pub struct Offers<T> {
    pub each: Vec<T>,
    pub usual: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstDealer {
    Seat(usize),
    /// For partners as well.
    Cut,
}

impl App {
    pub fn setup(&mut self, table: &Table) -> Result<Setup> {
        let last = self.find(Which::Latest)?;
        let rules = if table.rules.is_said() {
            Some(table.rules.on(Rules::default())?)
        } else {
            None
        };
        let tonights = self.book()?.tonights_sheets()?;
        Ok(Setup {
            rules,
            last,
            tonights,
        })
    }
}

impl Setup {
    /// As they would be typed.
    pub fn usual_players(&self) -> String {
        match &self.last {
            Some(last) => match last.staying() {
                (players, waiting)
                    if last.description().partners == Partners::Fixed
                        && players == last.players
                        && waiting.is_empty() =>
                {
                    last.company()
                }
                (players, waiting) => joined(players.iter().chain(&waiting), ", "),
            },
            None => joined(Name::compass(), ", "),
        }
    }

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
        let last = self.last.as_ref().map(|last| last.game.rules());
        self.rules.clone().or(last).unwrap_or_default()
    }

    /// Whether so few could only play another game than `usual`. More may be still to be named, so
    /// that game is never started unasked.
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

    /// The presets that suit so many, after the last sheet's rules if those are none of them.
    pub fn games(&self, people: usize) -> Offers<Rules> {
        let mut each: Vec<Rules> = Rules::presets()
            .into_iter()
            .map(|preset| preset.rules)
            .collect();
        let last = self.last.as_ref().map(|last| last.game.rules());
        if let Some(house_rules) = &last
            && !each.contains(house_rules)
        {
            each.insert(0, house_rules.clone());
        }
        each.retain(|rules| rules.suits(people));
        let usual = each
            .iter()
            .position(|rules| Some(rules) == last.as_ref())
            .unwrap_or(0);
        Offers { each, usual }
    }

    /// The stake of the last sheet if it was of this game, or else of tonight's last that was.
    pub fn stake_at(&self, game: Kind) -> Option<Stake> {
        let mut earlier = self.last.iter().chain(&self.tonights);
        earlier.find(|sheet| sheet.kind() == game)?.stake.clone()
    }

    /// What a table starts with unless it changes something. `game` is one that it has chosen.
    pub fn usual_plan(
        &self,
        table: &Table,
        lineup: Lineup,
        game: Option<Rules>,
    ) -> refusal::Result<Plan> {
        let Offers { mut each, usual } = self.games(lineup.players.len());
        // Naming partnerships asks for a game that has them.
        let has_partners = |rules: &Rules| rules.kind().description().partners != Partners::Alone;
        let is_room = |rules: &Rules| rules.kind().description().many_tables;
        let needs_room = !lineup.sharing.is_empty() || !table.classes.is_empty();
        // Two pairs make a table, and not a room.
        let may_be_room = needs_room || lineup.players.len() != 4;
        let suits_pairs = |rules: &Rules| has_partners(rules) && (may_be_room || !is_room(rules));
        let chosen = match each.get(usual) {
            Some(rules) if needs_room && !is_room(rules) => each.iter().position(is_room),
            Some(rules) if lineup.partnered && !suits_pairs(rules) => {
                each.iter().position(suits_pairs)
            }
            _ => None,
        };
        self.check_lineup(&lineup)?;
        let rules = match game.or(self.rules.clone()) {
            Some(rules) => rules,
            None => each.swap_remove(chosen.unwrap_or(usual)),
        };

        Ok(Plan {
            stake: table.stake.or(self.stake_at(rules.kind())),
            dealer: table.dealer.clone(),
            cuts: false,
            ladies: Vec::new(),
            lineup,
            rules,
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
