//! A table of a season. Its fields are each game's own.

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::games::Fields;
use crate::games::{Kind, with_kind};
use crate::reports::Seasons;

pub struct Stats<'a> {
    pub seasons: &'a Seasons,
    /// With none it is the usual game. If nobody has played that, `players` has the other games'.
    pub game: Option<Kind>,
}

impl Stats<'_> {
    fn table(&self, game: Kind) -> serde_json::Result<Value> {
        let (seasons, subject) = (self.seasons, self.seasons.subject());
        with_kind!(game, G => serde_json::to_value(G::of_season(seasons.of::<G>(), subject)))
    }

    fn of_other_games(&self) -> serde_json::Result<Value> {
        let mut players = Vec::new();
        for game in Kind::others() {
            if let Value::Array(theirs) = self.table(game)?["players"].take() {
                for mut player in theirs {
                    player["game"] = game.key().into();
                    players.push(player);
                }
            }
        }
        let mut table = self.table(Kind::USUAL)?;
        table["players"] = players.into();
        Ok(table)
    }
}

impl Serialize for Stats<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (seasons, subject) = (self.seasons, self.seasons.subject());
        // A `Value` takes ten times the room, so one is made only to put several games together.
        if self.game.is_none() && !seasons.has_played(Kind::USUAL) {
            return self
                .of_other_games()
                .map_err(Error::custom)?
                .serialize(serializer);
        }
        let game = self.game.unwrap_or(Kind::USUAL);
        with_kind!(game, G => G::of_season(seasons.of::<G>(), subject).serialize(serializer))
    }
}
