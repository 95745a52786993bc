//! Setting up a sheet by questions.

use super::sitting::Sitting;
use super::stop::{Result, Stop};
use crate::app::{FirstDealer, NameNote, Setup, Table};
use crate::games::settings::{Answers, SettingQuestion};
use crate::games::{Rules, Sheet};
use crate::money::Stake;
use crate::table::Lineup;
use crate::view::{self, Page};
use crate::words::all_of;

impl Sitting<'_> {
    /// Asks for whatever `table` does not say. Backing out of a later question returns to the
    /// first.
    pub fn set_up(&mut self, table: &Table) -> Result<Sheet> {
        let setup = self.app.setup(table)?;
        let how = "Name the players clockwise, with commas between, or as `Ann & Cal v Bob & Dee`.";
        self.say(&Page::new().quiet(how))?;
        let mut usual = setup.usual_players();
        loop {
            let (typed, lineup) = self.dialogue.ask("Who is playing?", &usual, |typed| {
                let lineup = Lineup::parse(&[typed])?;
                setup.check_lineup(&lineup)?;
                Ok((typed.to_owned(), lineup))
            })?;
            usual = typed;
            match self.ask_terms(table, &setup, lineup) {
                Err(Stop::Back) => {}
                Err(Stop::Failed(error)) => self.dialogue.complain(&error)?,
                done => return done,
            }
        }
    }

    fn ask_terms(&mut self, table: &Table, setup: &Setup, lineup: Lineup) -> Result<Sheet> {
        let lineup = self.identify(lineup)?;
        let rules = match &setup.rules {
            Some(rules) => rules.clone(),
            None => self.ask_rules(setup, lineup.players.len())?,
        };
        let mut sheet = self.app.seated(table, rules, lineup)?;
        self.app.give_dealer(table, &mut sheet)?;
        if table.dealer.is_none() && sheet.description().has_dealer {
            self.choose_dealer(&mut sheet)?;
        }
        sheet.stake = table.stake.or(None);
        if !table.stake.is_said() && sheet.description().has_stakes {
            let usual = setup
                .usual_stake(&sheet)
                .map_or("none".into(), |stake| stake.amount().to_string());
            sheet.stake =
                self.dialogue
                    .ask("Stake a point, like 10p or 2 chips?", &usual, Stake::parse)?;
        }
        sheet.check()?;
        Ok(sheet)
    }

    /// Gives known players their names on the books, and asks about new names that are close to
    /// one.
    pub fn identify(&mut self, mut lineup: Lineup) -> Result<Lineup> {
        lineup.players = self.app.present_names(&lineup.players)?;
        for note in self.app.name_notes(&lineup.players)? {
            let NameNote::Near { new, mut known } = note else {
                continue;
            };
            // An earlier answer may have seated one of them.
            known.retain(|player| !lineup.players.contains(player));
            let Some(seat) = lineup.players.iter().position(|player| *player == new) else {
                continue;
            };
            if known.is_empty() {
                continue;
            }
            // Taking two people for one is the harder slip to mend, so it is not the default.
            let mut answers = vec![format!("{new} is a new player")];
            answers.extend(known.iter().map(|player| format!("It is {player}")));
            let ask = format!("The scorebook has {}, but no {new}.", all_of(&known));
            if let chosen @ 1.. = self.dialogue.choose(&ask, &answers, 0)? {
                lineup.players[seat] = known.swap_remove(chosen - 1);
            }
        }
        Ok(lineup)
    }

    fn ask_rules(&mut self, setup: &Setup, people: usize) -> Result<Rules> {
        let mut games = setup.games(people);
        let labels: Vec<String> = games.each.iter().map(view::rules::offer).collect();
        let chosen = self.dialogue.choose("Which game?", &labels, games.usual)?;
        let mut rules = games.each.swap_remove(chosen);
        for question in rules.setup_questions(people) {
            rules = self.ask_setting(&rules, question)?;
        }
        Ok(rules)
    }

    fn ask_setting(
        &mut self,
        rules: &Rules,
        SettingQuestion { ask, key, answers }: SettingQuestion,
    ) -> Result<Rules> {
        let usual = rules.value(key);
        let value = match answers {
            Answers::Typed => {
                return self
                    .dialogue
                    .ask(ask, &usual, |typed| rules.with(key, typed));
            }
            Answers::YesOrNo => self
                .dialogue
                .yes_or_no(ask, usual.parse() == Ok(true))?
                .to_string(),
            Answers::OneOf(answers) => {
                let (labels, values): (Vec<String>, Vec<&str>) = answers.into_iter().unzip();
                let usual = values.iter().position(|value| *value == usual).unwrap_or(0);
                values[self.dialogue.choose(ask, &labels, usual)?].into()
            }
        };
        Ok(rules.with(key, &value)?)
    }

    pub fn choose_dealer(&mut self, sheet: &mut Sheet) -> Result<()> {
        if !sheet.waiting.is_empty() {
            let as_named = format!(
                "{}, with {} waiting",
                sheet.company(),
                all_of(&sheet.waiting)
            );
            if self
                .dialogue
                .choose("Who plays first?", &["Cut for it", &as_named], 0)?
                == 0
            {
                return self.cut_afresh(sheet);
            }
        }
        let offers = FirstDealer::offers(sheet);
        let labels: Vec<String> = offers
            .iter()
            .map(|offer| view::evening::first_dealer(*offer, sheet))
            .collect();
        match offers[self.dialogue.choose("Who deals first?", &labels, 0)?] {
            FirstDealer::Seat(seat) => sheet.dealer = seat,
            FirstDealer::Cut => self.cut_afresh(sheet)?,
        }
        Ok(())
    }
}
