//! Reading the set-up form, for its screen and for the change that it sends.

use super::request::Request;
use crate::app::{App, Result, Setup, SheetPlan, SheetRequest};
use crate::games::{Fingerprint, Rules};
use crate::refusal::Code;
use crate::table::Lineup;

pub struct Planning {
    pub table: SheetRequest,
    setup: Setup,
}

impl Planning {
    pub fn begin(app: &mut App) -> Result<Self> {
        let table = SheetRequest {
            cut_in: true,
            ..SheetRequest::default()
        };
        Ok(Self {
            setup: app.setup(&table)?,
            table,
        })
    }

    /// A set-up form's fingerprint, which is only of the evening's date. A form that stays unsent
    /// until another evening is then asked about.
    pub fn fingerprint(app: &App) -> Fingerprint {
        Fingerprint::of(&app.tonight().to_string())
    }

    /// Like `begin`, once it is known who is playing.
    pub fn of(app: &mut App, lineup: &Lineup) -> Result<Self> {
        let Self { table, .. } = Self::begin(app)?;
        let setup = app.setup(&table.with_lineup(lineup.clone()))?;
        Ok(Self { table, setup })
    }

    pub fn usual_players(&self) -> &str {
        &self.setup.usual_players
    }

    /// The ways to read the players' names.
    pub fn readings(&self, app: &mut App, request: &Request) -> Result<Vec<Lineup>> {
        let Some(players) = request.filled("players") else {
            return Err(Code::BadName
                .refuse("Nobody has been named.", "Give the players' names.")
                .into());
        };
        let mut readings = self.setup.lineups(players, &app.known_names()?)?;
        for lineup in &mut readings {
            lineup.players = app.present_names(&lineup.players)?;
        }
        Ok(readings)
    }

    pub fn must_ask_game(&self, request: &Request, lineup: &Lineup) -> bool {
        let (usual, people) = (self.setup.usual_rules(), lineup.players.len());
        request.filled("rules").is_none() && self.setup.must_ask_game(&usual, people)
    }

    /// The games that `people` players can play, and whose score the request's role may keep.
    pub fn games(&self, request: &Request, people: usize) -> Vec<Rules> {
        let mut games = self.setup.games(people).each;
        games.retain(|rules| request.role.may_keep(rules.kind()));
        games
    }

    /// What the terminal would offer, with the game that has been chosen.
    pub fn plan(&self, request: &Request, lineup: Lineup) -> Result<SheetPlan> {
        let people = lineup.players.len();
        let mut plan = self.setup.usual_plan(&self.table, lineup, None)?;
        if let Some(name) = request.filled("rules") {
            plan.rules = Rules::named(name)?;
        } else if !request.role.may_keep(plan.rules.kind()) {
            let Some(rules) = self.games(request, people).into_iter().next() else {
                let cause = format!("For {people} players the game is a {}.", plan.rules.kind());
                return Err(Code::BadName
                    .refuse(cause, "Its organiser sets it up.")
                    .into());
            };
            plan.rules = rules;
        }
        Ok(plan)
    }
}
