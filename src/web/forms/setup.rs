//! Reading the set-up form, for its screen and for the change that it sends.

use crate::app::{App, Result, Setup, SheetPlan, SheetRequest};
use crate::games::{Fingerprint, Kind, Rules, RulesChoice, StakeChoice};
use crate::refusal::Code;
use crate::table::{Lineup, Name, Text, fold};
use crate::web::forms::hall::Hall;
use crate::web::forms::settings;
use crate::web::request::{Request, field_about};

pub struct Planning {
    pub table: SheetRequest,
    pub lineup: Lineup,
    setup: Setup,
}

impl Planning {
    pub fn of(app: &mut App, lineup: Lineup) -> Result<Self> {
        let table = SheetRequest {
            cut_in: true,
            ..SheetRequest::default()
        };
        Ok(Self {
            setup: app.setup(&table.with_lineup(lineup.clone()))?,
            table,
            lineup,
        })
    }

    /// The same, with the form's title and classes if it is for a drive.
    pub fn for_drive(
        mut self,
        app: &mut App,
        request: &Request,
        game: &Rules,
    ) -> Result<(Self, Option<Hall>)> {
        if game.kind() != Kind::Drive {
            return Ok((self, None));
        }
        let hall = Hall::of(app, request, &self.lineup)?;
        self.table.title = Text::unless_blank(request.field("title").unwrap_or_default())?;
        self.table.classes = hall.chosen()?;
        Ok((self, Some(hall)))
    }

    /// A set-up form's fingerprint, which is only of the evening's date. A form that stays unsent
    /// until another evening is then asked about.
    pub fn fingerprint(app: &App) -> Fingerprint {
        Fingerprint::of(&app.tonight().to_string())
    }

    /// The ways to read the field `players`, without any that could not play.
    pub fn readings(app: &mut App, request: &Request) -> Result<Vec<Lineup>> {
        let Some(players) = request.filled("players") else {
            return Err(Code::BadName
                .refuse("Nobody has been named.", "Add the players first.")
                .into());
        };
        let setup = Self::of(app, Lineup::default())?.setup;
        let mut readings = setup.lineups(players, &app.known_names()?)?;
        for lineup in &mut readings {
            lineup.players = app.present_names(&lineup.players)?;
        }
        Ok(readings)
    }

    /// Who played last time, as they would be typed.
    pub fn usual_players(&self) -> &str {
        &self.setup.usual_players
    }

    /// Whether the people are too few for the game that they usually play.
    pub fn are_too_few(&self) -> bool {
        self.setup
            .must_ask_game(&self.setup.usual_rules(), self.lineup.players.len())
    }

    /// The games whose score the request's role may keep.
    pub fn games(&self, request: &Request) -> Vec<Rules> {
        let mut games = self.setup.every_game();
        games.retain(|rules| request.role.may_keep(rules.kind()));
        games
    }

    /// The game that the terminal would offer, unless the request's role may not keep it.
    pub fn usual_game(&self, request: &Request) -> Rules {
        let plan = self
            .setup
            .usual_plan(&self.table, self.lineup.clone(), None)
            .ok();
        let usual = plan
            .filter(|_| !self.are_too_few())
            .map_or(self.setup.usual_rules(), |plan| plan.rules);
        if request.role.may_keep(usual.kind()) {
            return usual;
        }
        let mut games = self.games(request).into_iter();
        games
            .find(|rules| rules.suits(self.lineup.players.len()))
            .unwrap_or_default()
    }

    /// The plan for a game, with the form's settings and dealer, and with `stake` if there is one.
    pub fn plan(&self, request: &Request, game: Rules, stake: Option<&str>) -> Result<SheetPlan> {
        let settings = RulesChoice {
            base: None,
            settings: settings::chosen(request, &game)?,
        };
        let mut plan =
            self.setup
                .usual_plan(&self.table, self.lineup.clone(), Some(settings.on(game)?))?;
        let seated = plan
            .lineup
            .players
            .iter()
            .take(*plan.rules.kind().players().end());
        plan.dealer = seated
            .into_iter()
            .find(|player| {
                request
                    .filled("dealer")
                    .is_some_and(|dealer| fold(dealer) == player.key())
            })
            .cloned();
        if plan.rules.kind().description().has_stakes {
            plan.stake = StakeChoice::parse(stake.map(|stake| {
                if stake.trim().is_empty() {
                    "none"
                } else {
                    stake
                }
            }))?;
        }
        match request.filled("ladies") {
            Some(ladies) => Ok(plan.with_ladies(ladies)?),
            None if request.field("parted") == Some("no") => Ok(plan.with_ladies("none")?),
            None => Ok(plan),
        }
    }
}

/// The new names that the sender has said are known players, each paired with that player.
pub fn identified(app: &mut App, request: &Request, names: &[Name]) -> Result<Vec<(Name, Name)>> {
    let found = app.near_names(names)?.into_iter().filter_map(|near| {
        let answer = request.filled(&field_about(&near.new))?;
        let known = near
            .known
            .into_iter()
            .find(|known| known.as_str() == answer)?;
        Some((near.new, known))
    });
    Ok(found.collect())
}
