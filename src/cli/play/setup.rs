//! Setting up a sheet by questions. What was used last is the default.

use super::Sitting;
use super::talk::{Asked, Stop};
use crate::cli::commands::new::{Table, seated};
use crate::games::settings::{Answers, SettingQuestion};
use crate::games::{Kind, Rules, Sheet};
use crate::money::Stake;
use crate::refusal::{Code, Result};
use crate::scorebook::Which;
use crate::table::{Lineup, Name};
use crate::view::{self, Page};
use crate::words::{all_of, joined};

impl Sitting<'_> {
    /// The sheet that the command line asks for, with doubtful names asked about.
    pub(super) fn sheet_as_told(&mut self) -> Asked<Sheet> {
        if !self.talk.can_ask() {
            return Ok(self.table.sheet(self.context, true)?);
        }
        let lineup = self.identify(self.table.lineup()?)?;
        Ok(self.table.sheet_for(self.context, lineup, true)?)
    }

    /// Asks for whatever `table` does not say. Backing out of a later question returns to the first.
    pub(super) fn set_up(&mut self, table: &Table) -> Asked<Sheet> {
        let last = self.context.book()?.find(Which::Latest)?;
        let told = table.rules.is_given().then(|| table.rules.on(Rules::default())).transpose()?;
        table.stake.as_deref().map(Stake::parse).transpose()?;
        let mut usual = last.as_ref().map(|last| match (last.kind(), &last.waiting[..]) {
            (Kind::Rubber, []) => last.company(),
            _ => joined(last.everyone(), ", "),
        });
        self.say(
            &Page::new().quiet("Name the players clockwise, with commas between, or as `Ann & Cal v Bob & Dee`."),
        )?;
        loop {
            let default = usual.unwrap_or_else(|| joined(Name::compass(), ", "));
            let (typed, lineup) = self
                .talk
                .ask("Who is playing?", &default, |text| Ok((text.to_owned(), lineup(text, told.as_ref())?)))?;
            usual = Some(typed);
            match self.ask_terms(table, lineup, told.clone(), last.as_ref()) {
                Err(Stop::Back) => {}
                Err(Stop::Refused(refusal)) => self.talk.complain(&refusal)?,
                done => return done,
            }
        }
    }

    fn ask_terms(&mut self, table: &Table, lineup: Lineup, told: Option<Rules>, last: Option<&Sheet>) -> Asked<Sheet> {
        let lineup = self.identify(lineup)?;
        let rules = match told {
            Some(rules) => rules,
            None => {
                let rules = self.ask_game(lineup.players.len(), last)?;
                self.ask_settings(rules, lineup.players.len())?
            }
        };
        let mut sheet = seated(table.date(self.context.today())?, rules, lineup, true)?;
        match &table.dealer {
            Some(dealer) => sheet.set_dealer(&self.context.book()?.roster()?.resolve(&Name::stored(dealer)?))?,
            None if sheet.kind() == Kind::Drive => {}
            None => self.choose_dealer(&mut sheet)?,
        }
        sheet.stake = match &table.stake {
            Some(stake) => Stake::parse(stake)?,
            None if sheet.kind() == Kind::Drive => None,
            None => {
                let usual = last.filter(|last| last.kind() == sheet.kind()).and_then(|last| last.stake.as_ref());
                self.talk.ask(
                    "Stake a point, like 10p or 2 chips?",
                    &usual.map_or_else(|| "none".into(), |stake| stake.amount().to_string()),
                    Stake::parse,
                )?
            }
        };
        Ok(sheet.check().map(|()| sheet)?)
    }

    /// Gives known players their names on the books, and asks about new names that are close to one.
    fn identify(&mut self, mut lineup: Lineup) -> Asked<Lineup> {
        let roster = self.context.book()?.roster()?;
        lineup.players = lineup.players.iter().map(|player| roster.resolve(player)).collect();
        for seat in 0..lineup.players.len() {
            let new = &lineup.players[seat];
            let mut near = roster.near(new);
            near.retain(|known| !lineup.players.contains(known));
            if near.is_empty() {
                continue;
            }
            // Taking two people for one is the harder slip to mend, so it is not the default.
            let answers: Vec<String> = [format!("{new} is a new player")]
                .into_iter()
                .chain(near.iter().map(|known| format!("It is {known}")))
                .collect();
            let chosen =
                self.talk.choose(&format!("The scorebook has {}, but no {new}.", all_of(&near)), &answers, 0)?;
            if let Some(known) = chosen.checked_sub(1).map(|index| near[index]) {
                lineup.players[seat] = known.clone();
            }
        }
        Ok(lineup)
    }

    fn ask_game(&mut self, players: usize, last: Option<&Sheet>) -> Asked<Rules> {
        let mut offers: Vec<Rules> = Rules::presets().into_iter().map(|preset| preset.rules).collect();
        let usual = last.map(|last| last.game.rules());
        if let Some(house_rules) = usual.clone().filter(|usual| !offers.contains(usual)) {
            offers.insert(0, house_rules);
        }
        offers.retain(|rules| suits(rules.kind(), players));
        let label = view::rules::offer;
        let default = offers.iter().position(|rules| Some(rules) == usual.as_ref()).unwrap_or(0);
        let chosen = self.talk.choose("Which game?", &Vec::from_iter(offers.iter().map(label)), default)?;
        Ok(offers.swap_remove(chosen))
    }

    fn ask_settings(&mut self, rules: Rules, players: usize) -> Asked<Rules> {
        let mut rules = rules;
        for SettingQuestion { ask, key, answers } in rules.setup_questions(players) {
            let usual = rules.value(key);
            rules = match answers {
                Answers::YesOrNo => rules.with(key, &self.talk.yes_or_no(ask, usual == "true")?.to_string())?,
                Answers::Typed => self.talk.ask(ask, &usual, |typed| rules.with(key, typed))?,
                Answers::OneOf(answers) => {
                    let (labels, values): (Vec<String>, Vec<&str>) = answers.into_iter().unzip();
                    let usual = values.iter().position(|value| *value == usual).unwrap_or(0);
                    rules.with(key, values[self.talk.choose(ask, &labels, usual)?])?
                }
            };
        }
        Ok(rules)
    }

    pub(super) fn choose_dealer(&mut self, sheet: &mut Sheet) -> Asked<()> {
        if !sheet.waiting.is_empty() {
            let as_named = format!("{}, with {} waiting", sheet.company(), all_of(&sheet.waiting));
            if self.talk.choose("Who plays first?", &["Cut for it", &as_named], 0)? == 0 {
                return self.cut_afresh(sheet);
            }
        }
        let cut =
            (sheet.kind() == Kind::Rubber && sheet.waiting.is_empty()).then(|| "Cut for partners and the deal".into());
        let answers: Vec<String> = sheet.players.iter().map(Name::to_string).chain(cut).collect();
        match self.talk.choose("Who deals first?", &answers, 0)? {
            seat if seat < sheet.players.len() => sheet.dealer = seat,
            _ => self.cut_afresh(sheet)?,
        }
        Ok(())
    }
}

/// Whether a game can be played by so many, with cutting in.
fn suits(game: Kind, players: usize) -> bool {
    game.players().contains(&players)
        || (game == Kind::Rubber && (4..=4 + Kind::Rubber.description().most_waiting).contains(&players))
}

fn lineup(text: &str, rules: Option<&Rules>) -> Result<Lineup> {
    let lineup = Lineup::parse(&[text])?;
    Lineup::check_distinct(&lineup.players)?;
    let players = lineup.players.len();
    match rules {
        Some(rules) if !suits(rules.kind(), players) => rules.kind().check_players(players).map(|()| lineup),
        None if !Kind::ALL.into_iter().any(|game| suits(game, players)) => Err(Code::BadName.refuse(
            "No game here is for that many.",
            "Name four for a rubber, as in `Ann, Bob, Cal, Dee`. Knock-Out takes two or more, and a drive up to 200.",
        )),
        _ => Ok(lineup),
    }
}
