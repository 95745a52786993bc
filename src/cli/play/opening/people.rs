//! Settling who is meant by a list of people, and by a name that is new or fits several.

use crate::app::{Error, SheetRequest};
use crate::cli::options::check_people;
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::Result;
use crate::games::{Change, Rules, Sheet};
use crate::table::{Lineup, Name, Word, Words};
use crate::view;

impl Conversation<'_> {
    /// Whether a line names the people for a sheet, and is no entry or part of one.
    pub fn lists_people(&mut self, line: &str) -> Result<bool> {
        // Most lines are entries, and for those the players' names need not be fetched.
        let as_entry = match self.open_sheet() {
            Some(sheet) => sheet
                .changed(&Change::Record(line.into()), true)
                .map(drop)
                .map_err(Error::from),
            None => self
                .app
                .try_first_entry(&self.table, self.sheet.as_ref(), line),
        };
        let Err(error) = as_entry else {
            return Ok(false);
        };
        let known = self.app.known_names()?;
        // A new name may be the start of two old ones, so a list can look like an entry's gap.
        let is_list =
            line.contains([',', '&']) && !Words::of(line).each.iter().any(Word::is_count_or_suit);
        let is_part = matches!(error, Error::Gap { .. }) && !is_list;
        Ok(!is_part && looks_like_people(line, &known))
    }

    /// `table` with the listed `people`, or else with its own lineup, once the names are settled.
    pub fn with_people(
        &mut self,
        mut table: SheetRequest,
        people: Option<String>,
    ) -> Result<SheetRequest> {
        // `new solo` names a game.
        if let Some(word) = &people
            && let (Ok(rules), None) = (Rules::preset(word), &table.rules.base)
            && !self.app.known_names()?.contains(&Name::new(word)?)
        {
            table.rules.base = Some(rules);
            return Ok(table);
        }
        let readings = match (people, &table.lineup) {
            (Some(people), _) => self.app.lineups(&table, &people)?,
            (None, Some(lineup)) => vec![lineup.clone()],
            (None, None) => return Ok(table),
        };
        Ok(table.with_lineup(self.settle_names(&table, readings, false)?))
    }

    /// Asks which reading is meant, if there are several, then which group, and then who is meant.
    pub fn settle_names(
        &mut self,
        table: &SheetRequest,
        readings: Vec<Lineup>,
        is_setting_up: bool,
    ) -> Result<Lineup> {
        let lineup = self.one_reading(readings)?;
        if !self.dialogue.can_ask() {
            check_people(self.app, &lineup.everyone())?;
            return Ok(lineup);
        }
        self.ask_group(table, &lineup, is_setting_up)?;
        self.ask_who_is_meant(lineup)
    }

    pub fn ask_who_is_meant(&mut self, mut lineup: Lineup) -> Result<Lineup> {
        self.ask_who_is_me(&mut lineup)?;
        lineup.players = self.app.present_names(&lineup.players)?;
        let known = self.identified(&lineup.everyone())?;
        Ok(lineup.renamed(|name| name.or_as_in(&known)))
    }

    pub fn one_reading(&mut self, mut readings: Vec<Lineup>) -> Result<Lineup> {
        if readings.len() == 1 || !self.dialogue.can_ask() {
            return Ok(Lineup::only(readings)?);
        }
        let labels: Vec<String> = readings.iter().map(view::sheet::evening::reading).collect();
        let chosen = self.dialogue.choose("Which do you mean?", &labels, 0)?;
        Ok(readings.swap_remove(chosen))
    }

    /// Asks about each new name that is close to a known one. Returns the names that turn out to be
    /// a known player's, each with that player.
    pub fn identified(&mut self, names: &[Name]) -> Result<Vec<(Name, Name)>> {
        let mut found: Vec<(Name, Name)> = Vec::new();
        for mut near in self.app.near_names(names)? {
            near.known
                .retain(|known| found.iter().all(|(_, taken)| taken != known));
            if near.known.is_empty() {
                continue;
            }
            let answers = view::upkeep::answers_about(&near).into_iter();
            let (labels, players): (Vec<String>, Vec<&Name>) = answers.unzip();
            let ask = view::upkeep::question_about(&near);
            // Part of the name of somebody at the table is likelier to be them than a newcomer.
            let here = Vec::from_iter(self.sheet.iter().flat_map(Sheet::everyone));
            let partly_named = near.new.could_mean(&near.known);
            let usual = players
                .iter()
                .position(|one| here.contains(one) && partly_named.contains(one));
            if let chosen @ 1.. = self.dialogue.choose(&ask, &labels, usual.unwrap_or(0))? {
                found.push((near.new.clone(), players[chosen].clone()));
            }
        }
        Ok(found)
    }

    /// Asks for the real name of "me" in a list, since next week somebody else may be typing.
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
}

/// Whether a line at the prompt is more like a list of people than a remark.
pub fn looks_like_people(line: &str, known: &[Name]) -> bool {
    let is_known = |name: &Name| known.contains(name);
    let is_listed = line.contains([',', '&']);
    let could_be_name = |name: &Name| {
        let mut words = name.as_str().split(' ');
        let is_capitalised = words
            .clone()
            .all(|word| !word.starts_with(char::is_lowercase));
        is_known(name) || is_capitalised || (is_listed && words.nth(1).is_none())
    };
    let is_table = |lineup: &Lineup| {
        let people = &lineup.players;
        lineup.partnered || (people.len() >= 3 && people.iter().all(could_be_name))
    };
    !line.contains('?') && Lineup::readings(line, known).is_ok_and(|each| each.iter().any(is_table))
}
