//! Setting up a sheet by questions.

use crate::app::{Setup, SheetPlan, SheetRequest};
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::{Interruption, Result};
use crate::games::{Kind, Rules, Sheet};
use crate::table::{Lineup, fold};
use crate::view::{self, Page};
use crate::words::count;

/// An answer to "Who is playing?".
enum Who {
    /// What was typed, and the ways to read it.
    Named(String, Vec<Lineup>),
    /// The first of a drive's players, with more to come.
    Hall(Lineup),
    Browser,
}

impl Conversation<'_> {
    /// Asks who is playing, unless `table` names them, and offers the other choices in a summary.
    pub fn set_up(&mut self, table: &SheetRequest) -> Result<Sheet> {
        let setup = self.app.setup(table)?;
        let how = "Name the players round the table, as in `Ann, Bob, Cal and Dee`, or the \
                   partners, as in `Ann and Cal v Bob and Dee`. Or type `drive` for a whist drive, or `browser` to use the mouse.";
        let (mut named, mut usual) = (table.lineup.clone(), setup.usual_players.clone());
        if named.is_none() {
            self.say(&self.naming_group().quiet(how))?;
        }
        loop {
            let (lineup, rules) = match named.take() {
                Some(lineup) => (lineup, None),
                None => self.ask_lineup(table, &setup, &mut usual)?,
            };
            let agreed = self
                .usual_plan(table, lineup, rules.as_ref())
                .and_then(|plan| self.agree(table, plan));
            match agreed {
                Err(Interruption::Back) => {}
                Err(Interruption::Failed(error)) => self.dialogue.show_error(&error)?,
                done => return done,
            }
        }
    }

    /// Asks who is playing. `usual` is what Enter gives, and is replaced by what was typed. The
    /// rules are a drive's, if one was asked for.
    pub fn ask_lineup(
        &mut self,
        table: &SheetRequest,
        setup: &Setup,
        usual: &mut String,
    ) -> Result<(Lineup, Option<Rules>)> {
        let known = self.app.known_names()?;
        let is_for_drive = table
            .rules
            .base
            .as_ref()
            .is_some_and(|rules| rules.kind() == Kind::Drive);
        loop {
            let answer = self.dialogue.ask("Who is playing?", usual, |typed| {
                Ok(
                    match (fold(typed.trim()).as_str(), setup.lineups(typed, &known)) {
                        ("browser", _) => Who::Browser,
                        ("drive", _) => Who::Hall(Lineup::default()),
                        (_, Err(_)) if is_for_drive => {
                            Who::Hall(Lineup::with_commas(typed, &known)?)
                        }
                        (_, readings) => Who::Named(typed.into(), readings?),
                    },
                )
            })?;
            let is_hall = matches!(answer, Who::Hall(_));
            let readings = match answer {
                Who::Browser => {
                    self.open_browser(None)?;
                    continue;
                }
                Who::Hall(first) => match self.ask_for_hall(first) {
                    Err(Interruption::Back) => continue,
                    lineup => {
                        let lineup = lineup?;
                        *usual = lineup.typed();
                        vec![lineup]
                    }
                },
                Who::Named(typed, readings) => {
                    *usual = typed;
                    readings
                }
            };
            match self.settle_names(table, readings, true) {
                Err(Interruption::Back) => {}
                Err(Interruption::Failed(error)) => self.dialogue.show_error(&error)?,
                done => {
                    let lineup = done?;
                    let rules = (is_hall && !is_for_drive).then(|| {
                        self.app
                            .usual_rules(&lineup.everyone(), self.app.tonight(), Kind::Drive)
                    });
                    return Ok((lineup, rules.transpose()?));
                }
            }
        }
    }

    /// Takes more names for a drive, a line at a time, until an empty line.
    fn ask_for_hall(&mut self, mut lineup: Lineup) -> Result<Lineup> {
        let known = self.app.known_names()?;
        self.say(&Page::new().quiet("Type each name, and Enter. An empty line ends the list."))?;
        loop {
            let (people, fewest) = (lineup.players.len(), *Kind::Drive.players().start());
            let ask = match people / 4 {
                0 => format!("Player {}:", people + 1),
                tables => format!(
                    "Player {} ({}, {} over):",
                    people + 1,
                    count(tables, "table"),
                    people % 4
                ),
            };
            let more = self.dialogue.ask(&ask, "", |typed| {
                if typed.trim().is_empty() {
                    return Kind::Drive.check_players(people.min(fewest)).map(|()| None);
                }
                let more = Lineup::with_commas(typed, &known)?;
                Lineup::check_distinct(&[lineup.everyone(), more.everyone()].concat())?;
                Ok(Some(more))
            })?;
            let Some(more) = more else {
                return Ok(lineup);
            };
            lineup.players.extend(more.players);
            lineup.sharing.extend(more.sharing);
        }
    }

    /// The default plan for a lineup. Rules that have been `chosen` stay, if they suit its size.
    pub fn usual_plan(
        &mut self,
        table: &SheetRequest,
        lineup: Lineup,
        chosen: Option<&Rules>,
    ) -> Result<SheetPlan> {
        let setup = self.app.setup(&table.with_lineup(lineup.clone()))?;
        let usual = chosen.cloned().unwrap_or_else(|| setup.usual_rules());
        let named = lineup.players.len();
        let (lineup, game) = self.enough_for_a_game(&setup, lineup, &usual)?;
        if lineup.players.len() > named {
            self.ask_group(table, &lineup, true)?;
        }
        let game = game.or(chosen
            .filter(|rules| rules.suits(lineup.players.len()))
            .cloned());
        let setup = self.app.setup(&table.with_lineup(lineup.clone()))?;
        Ok(setup.usual_plan(table, lineup, game)?)
    }

    /// Where people are too few for the `usual` game, asks for more of them or for another game.
    fn enough_for_a_game(
        &mut self,
        setup: &Setup,
        mut lineup: Lineup,
        usual: &Rules,
    ) -> Result<(Lineup, Option<Rules>)> {
        let known = self.app.known_names()?;
        while lineup.players.len() == 1 || setup.must_ask_game(usual, lineup.players.len()) {
            let mut games = setup.games(lineup.players.len()).each;
            let mut labels = vec!["Name more players".to_owned()];
            labels.extend(games.iter().map(view::sheet::rules::offer));
            if !games.is_empty()
                && let chosen @ 1.. =
                    self.dialogue
                        .choose(&view::sheet::evening::too_few(&lineup), &labels, 0)?
            {
                return Ok((lineup, Some(games.swap_remove(chosen - 1))));
            }
            let ask = "Who else is playing?";
            let readings = self
                .dialogue
                .ask(ask, "", |typed| Lineup::readings(typed, &known))?;
            let more = self.one_reading(readings)?;
            let more = self.ask_who_is_meant(more)?;
            lineup.sharing.extend(more.sharing.clone());
            lineup.players.extend(more.in_couples());
        }
        Ok((lineup, None))
    }

    /// Asks which four of five or six play first, and who deals.
    pub fn choose_who_plays(&mut self, sheet: &mut Sheet) -> Result<()> {
        let answers = ["Cut for it".into(), view::sheet::evening::table(sheet)];
        loop {
            let done = match self.dialogue.choose("Who plays first?", &answers, 0)? {
                0 => self.cut_afresh(sheet),
                _ => {
                    let dealer = self.dialogue.choose("Who deals first?", &sheet.players, 0);
                    dealer.map(|seat| sheet.dealer = seat)
                }
            };
            if !matches!(done, Err(Interruption::Back)) {
                return done;
            }
        }
    }
}
