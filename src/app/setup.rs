//! The choices at the setting up of a sheet. What was used last is the usual answer.

use super::{App, Result, Table};
use crate::games::{Kind, Partners, Rules, Sheet};
use crate::money::Stake;
use crate::refusal::{self, Code};
use crate::scorebook::Which;
use crate::table::{Lineup, Name, fold};
use crate::words::{joined, spelt};

pub struct Setup {
    /// The rules, if the table has said them and they need not be asked.
    pub rules: Option<Rules>,
    last: Option<Sheet>,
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
        Ok(Setup { rules, last })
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

    /// The readings of a list of names that could play, of which there is at least one.
    pub fn lineups(&self, text: &str, known: &[Name]) -> refusal::Result<Vec<Lineup>> {
        let mut readings = Lineup::readings(text, known)?;
        if readings
            .iter()
            .any(|lineup| self.check_lineup(lineup).is_ok())
        {
            readings.retain(|lineup| self.check_lineup(lineup).is_ok());
        }
        readings
            .iter()
            .try_for_each(|lineup| self.check_lineup(lineup))?;
        Ok(readings)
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
        each.retain(|rules| rules.kind().suits(people));
        let usual = each
            .iter()
            .position(|rules| Some(rules) == last.as_ref())
            .unwrap_or(0);
        Offers { each, usual }
    }

    /// What a table starts with unless it changes something.
    pub fn usual_plan(&self, table: &Table, lineup: Lineup) -> refusal::Result<Plan> {
        let Offers { mut each, usual } = self.games(lineup.players.len());
        // Naming partnerships asks for a game that has them.
        let has_partners = |rules: &Rules| rules.kind().description().partners != Partners::Alone;
        let chosen = match each.get(usual) {
            Some(rules) if lineup.partnered && !has_partners(rules) => {
                each.iter().position(has_partners)
            }
            _ => None,
        };
        self.check_lineup(&lineup)?;
        let rules = match &self.rules {
            Some(rules) => rules.clone(),
            None => each.swap_remove(chosen.unwrap_or(usual)),
        };
        let last = self
            .last
            .as_ref()
            .filter(|last| last.kind() == rules.kind());
        Ok(Plan {
            stake: table.stake.or(last.and_then(|last| last.stake.clone())),
            dealer: table.dealer.clone(),
            cuts: false,
            lineup,
            rules,
        })
    }
}

/// A sheet that is being set up.
#[derive(Debug, Clone)]
pub struct Plan {
    pub lineup: Lineup,
    pub rules: Rules,
    /// It is passed over in a game that has none, as the dealer is.
    pub stake: Option<Stake>,
    /// By default, the first who was named.
    pub dealer: Option<Name>,
    /// Whether the seats and the deal are to be cut for.
    pub cuts: bool,
}

impl App {
    /// The sheet that a plan would open, before any cut.
    pub fn planned(&mut self, table: &Table, plan: &Plan) -> Result<Sheet> {
        let mut sheet = self.seated(table, plan.rules.clone(), plan.lineup.clone())?;
        let description = sheet.description();
        if let Some(dealer) = plan.dealer.as_ref().filter(|_| description.has_dealer) {
            sheet.set_dealer(&self.book()?.roster()?.resolve(dealer))?;
        }
        sheet.stake = plan.stake.clone().filter(|_| description.has_stakes);
        sheet.margin.title.clone_from(&table.title);
        sheet.check()?;
        Ok(sheet)
    }
}

impl Plan {
    /// The plan as some words change it: `10p`, `gran deals`, `no honours`, `trumps off`, `long`.
    pub fn told(&self, text: &str) -> Option<refusal::Result<Self>> {
        let folded = fold(text).replace(['=', ':'], " ");
        let mut words: Vec<&str> = folded.split_whitespace().collect();
        words.retain(|word| !["of", "to", "is", "are", "the", "whist", "rules"].contains(word));
        let mut plan = self.clone();
        if let Some(dealer) = self.dealer_in(&words) {
            (plan.dealer, plan.cuts) = (Some(dealer), false);
        } else if words == ["cut"] {
            plan.cuts = true;
        } else if let Some(rules) = self.rules_in(&words) {
            match rules {
                Ok(rules) => plan.rules = rules,
                Err(refusal) => return Some(Err(refusal)),
            }
        } else {
            let amount = text
                .rsplit("for ")
                .next()
                .unwrap_or(text)
                .trim_start_matches("stake");
            match Stake::parse(amount) {
                Ok(stake) => plan.stake = stake,
                Err(_) if !text.contains(|c: char| c.is_ascii_digit()) => return None,
                Err(refusal) => return Some(Err(refusal)),
            }
        }
        Some(Ok(plan))
    }

    fn dealer_in(&self, words: &[&str]) -> Option<Name> {
        let is_name =
            |word: &&&str| !["deals", "dealer", "deal", "dealing", "first"].contains(word);
        let name = Name::stored(&joined(words.iter().filter(is_name), " ")).ok()?;
        name.among(&self.lineup.players).cloned()
    }

    /// A preset, or a setting with its value before or after it.
    fn rules_in(&self, words: &[&str]) -> Option<refusal::Result<Rules>> {
        let is_key = |word: &str| {
            let word = word.replace("honors", "honours");
            self.rules
                .settings()
                .iter()
                .any(|setting| setting.key == word)
        };
        match *words {
            [name] => Rules::preset(name).ok().map(Ok),
            [key, ref value @ ..] if is_key(key) => Some(self.rules.with(key, &value.join(" "))),
            [value, key] if is_key(key) => Some(self.rules.with(key, value)),
            _ => None,
        }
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
