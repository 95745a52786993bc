//! What a person has said about a spreadsheet, where it does not say so itself.

use chrono::NaiveDate;

use super::area::Area;
use crate::games::{Kind, Rules, RulesChoice, StakeChoice};
use crate::refusal::{Code, Result};
use crate::table::Name;
use crate::table::date::Order;

/// What the numbers under the players are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    /// Each row's own.
    Points,
    /// Totals that run through the file.
    Running,
}

#[derive(Debug, Clone, Default)]
pub struct Directions {
    /// Settles dates like 07/03/2026.
    pub date_order: Option<Order>,
    /// What the rows are.
    pub game: Option<Kind>,
    pub rows: Option<Rows>,
    pub tab: Option<String>,
    pub area: Option<Area>,
    /// The columns that are players'.
    pub players: Vec<Name>,
    pub date: Option<NaiveDate>,
    pub stake: StakeChoice,
    pub rules: RulesChoice,
}

impl Directions {
    /// The game that has been named, or whose rules have.
    pub fn game(&self) -> Option<Kind> {
        self.game.or(self.rules.base.as_ref().map(Rules::kind))
    }

    /// The rules that were given, for a file of the game that `usual` is of.
    pub fn rules_on(&self, usual: Rules) -> Result<Rules> {
        let (game, rules) = (usual.kind(), self.rules.on(usual)?);
        if rules.kind() != game {
            let cause = format!(
                "Those are the rules of a {}, and each of these is a {game}.",
                rules.kind()
            );
            return Err(Code::BadRules.refuse(cause, "Give rules of that game, or none."));
        }
        Ok(rules)
    }

    pub fn says_anything_of_rows(&self) -> bool {
        self.game.is_some()
            || self.rows.is_some()
            || self.tab.is_some()
            || self.area.is_some()
            || !self.players.is_empty()
            || self.date.is_some()
            || self.stake.is_said()
            || self.rules.is_said()
    }
}

/// The directions, with what else is needed to read one tab.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub said: &'a Directions,
    pub today: NaiveDate,
    /// The one that was given, or that the file's other dates have shown.
    pub date_order: Option<Order>,
    /// What a workbook's day numbers count from.
    pub day_zero: Option<NaiveDate>,
}
