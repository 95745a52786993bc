//! Setting up a sheet by questions.

use crate::app::{Setup, SheetPlan, SheetRequest};
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::{Interruption, Result};
use crate::games::{Rules, Sheet};
use crate::table::Lineup;
use crate::view;

impl Conversation<'_> {
    /// Asks who is playing, unless `table` names them, and offers the other choices in a summary.
    pub fn set_up(&mut self, table: &SheetRequest) -> Result<Sheet> {
        let setup = self.app.setup(table)?;
        let how = "Name the players round the table, as in `Ann, Bob, Cal and Dee`, or the \
                   partners, as in `Ann and Cal v Bob and Dee`. Or type `browser` to use the mouse.";
        let (mut named, mut usual) = (table.lineup.clone(), setup.usual_players.clone());
        if named.is_none() {
            self.say(&self.naming_group().quiet(how))?;
        }
        loop {
            let lineup = match named.take() {
                Some(lineup) => lineup,
                None => self.ask_lineup(table, &setup, &mut usual)?,
            };
            let agreed = self
                .usual_plan(table, lineup, None)
                .and_then(|plan| self.agree(table, plan));
            match agreed {
                Err(Interruption::Back) => {}
                Err(Interruption::Failed(error)) => self.dialogue.show_error(&error)?,
                done => return done,
            }
        }
    }

    /// Asks who is playing. `usual` is what Enter gives, and is replaced by what was typed.
    pub fn ask_lineup(
        &mut self,
        table: &SheetRequest,
        setup: &Setup,
        usual: &mut String,
    ) -> Result<Lineup> {
        let known = self.app.known_names()?;
        loop {
            let (typed, readings) = self.dialogue.ask("Who is playing?", usual, |typed| {
                if typed.trim().eq_ignore_ascii_case("browser") {
                    return Ok((String::new(), None));
                }
                Ok((typed.to_owned(), Some(setup.lineups(typed, &known)?)))
            })?;
            let Some(readings) = readings else {
                self.open_browser()?;
                continue;
            };
            *usual = typed;
            match self.settle_names(table, readings, true) {
                Err(Interruption::Back) => {}
                Err(Interruption::Failed(error)) => self.dialogue.show_error(&error)?,
                done => return done,
            }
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
