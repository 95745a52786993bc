//! A table of a season. Its fields are each game's own.

use serde::{Serialize, Serializer};

use super::games::Fields;
use crate::games::{Kind, with_kind};
use crate::reports::Seasons;

pub struct Stats<'a> {
    pub seasons: &'a Seasons,
    pub game: Kind,
}

impl Serialize for Stats<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (seasons, subject) = (self.seasons, self.seasons.subject());
        with_kind!(self.game, G => G::of_season(seasons.of::<G>(), subject).serialize(serializer))
    }
}
