//! Setting up a sheet by questions.

use super::sitting::Sitting;
use super::stop::{Result, Stop};
use crate::app::{NameNote, Setup, Table};
use crate::games::Sheet;
use crate::table::{Lineup, Name};
use crate::view::{self, Page};
use crate::words::all_of;

impl Sitting<'_> {
    /// Asks who is playing, and offers the rest in a summary.
    pub fn set_up(&mut self, table: &Table) -> Result<Sheet> {
        let setup = self.app.setup(table)?;
        let how = "Name the players round the table, as in `Ann, Bob, Cal and Dee`, or the \
                   partners, as in `Ann and Cal v Bob and Dee`.";
        self.say(&Page::new().quiet(how))?;
        let mut usual = setup.usual_players();
        loop {
            let lineup = self.ask_lineup(&setup, &mut usual)?;
            match self.agree(table, &setup, setup.usual_plan(table, lineup)?) {
                Err(Stop::Back) => {}
                Err(Stop::Failed(error)) => self.dialogue.complain(&error)?,
                done => return done,
            }
        }
    }

    /// `usual` is what Enter gives, and becomes what was typed.
    pub fn ask_lineup(&mut self, setup: &Setup, usual: &mut String) -> Result<Lineup> {
        let known = self.app.known_names()?;
        loop {
            let (typed, readings) = self.dialogue.ask("Who is playing?", usual, |typed| {
                Ok((typed.to_owned(), setup.lineups(typed, &known)?))
            })?;
            *usual = typed;
            match self.settle_names(readings) {
                Err(Stop::Back) => {}
                Err(Stop::Failed(error)) => self.dialogue.complain(&error)?,
                done => return done,
            }
        }
    }

    /// Asks which reading is meant, if there are several, and then who is.
    pub fn settle_names(&mut self, mut readings: Vec<Lineup>) -> Result<Lineup> {
        let labels: Vec<String> = readings.iter().map(view::evening::reading).collect();
        let chosen = match labels.len() {
            1 => 0,
            _ => self.dialogue.choose("Which do you mean?", &labels, 0)?,
        };
        self.identify(readings.swap_remove(chosen))
    }

    /// Gives known players their names on the books, and asks about new names that are close to
    /// one.
    pub fn identify(&mut self, mut lineup: Lineup) -> Result<Lineup> {
        self.ask_who_is_me(&mut lineup)?;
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

    /// "Me" in a list is whoever is typing, and next week that may be somebody else.
    fn ask_who_is_me(&mut self, lineup: &mut Lineup) -> Result<()> {
        let is_me = |player: &Name| ["me", "i", "myself"].contains(&player.key());
        let Some(seat) = lineup.players.iter().position(is_me) else {
            return Ok(());
        };
        let me = lineup.players[seat].clone();
        if self.app.known_names()?.contains(&me) || !lineup.sharing.is_empty() {
            return Ok(());
        }
        let ask = format!("What is the name of “{me}”?");
        lineup.players = self.dialogue.ask(&ask, me.as_str(), |typed| {
            let mut players = lineup.players.clone();
            players[seat] = Name::new(typed)?;
            Lineup::check_distinct(&players).map(|()| players)
        })?;
        Ok(())
    }

    /// Of five or six, who plays first and who deals.
    pub fn choose_who_plays(&mut self, sheet: &mut Sheet) -> Result<()> {
        let answers = ["Cut for it".into(), view::evening::table(sheet)];
        loop {
            let done = match self.dialogue.choose("Who plays first?", &answers, 0)? {
                0 => self.cut_afresh(sheet),
                _ => {
                    let dealer = self.dialogue.choose("Who deals first?", &sheet.players, 0);
                    dealer.map(|seat| sheet.dealer = seat)
                }
            };
            if !matches!(done, Err(Stop::Back)) {
                return done;
            }
        }
    }
}
