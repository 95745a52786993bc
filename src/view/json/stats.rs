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

    fn whole(&self) -> serde_json::Result<Value> {
        let mut table = self.table(self.game.unwrap_or(Kind::USUAL))?;
        if let (None, Some(players)) = (self.game, table["players"].as_array_mut())
            && players.is_empty()
        {
            for game in Kind::others() {
                for player in self.table(game)?["players"]
                    .as_array()
                    .into_iter()
                    .flatten()
                {
                    let mut player = player.clone();
                    player["game"] = game.key().into();
                    players.push(player);
                }
            }
        }
        Ok(table)
    }
}

impl Serialize for Stats<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.whole().map_err(Error::custom)?.serialize(serializer)
    }
}
