//! Every game's table of a season.

use crate::games::common::season::{Championship, SeasonSheet};
use crate::games::{Kind, ListedGame, SeasonTables, Sheet};
use crate::table::Name;

#[derive(Default)]
pub struct Seasons {
    tables: SeasonTables,
    played: Vec<Kind>,
    /// The player whose own record is wanted, if anybody's is.
    subject: Option<Name>,
    championship: Championship,
}

impl Seasons {
    pub fn following(subject: Option<Name>, championship: Championship) -> Self {
        Self {
            subject,
            championship,
            ..Self::default()
        }
    }

    /// Sheets must come oldest first. Open and void ones count nowhere.
    pub fn add(&mut self, sheet: &Sheet) {
        if !sheet.status.counts() {
            return;
        }
        if !self.has_played(sheet.kind()) {
            self.played.push(sheet.kind());
        }
        let occasion = SeasonSheet {
            sheet: sheet.number,
            title: sheet.annotations.title.as_ref(),
            championship: self.championship,
            date: sheet.date,
            status: sheet.status,
            seating: sheet.seating(),
            subject: self.subject.as_ref(),
        };
        sheet.game.add_to_season(&mut self.tables, occasion);
    }

    pub fn has_played(&self, game: Kind) -> bool {
        self.played.contains(&game)
    }

    pub fn of<G: ListedGame>(&self) -> &G::Season {
        G::season(&self.tables)
    }

    pub fn subject(&self) -> Option<&Name> {
        self.subject.as_ref()
    }
}
