//! The league of each game, and each player's own page.

use maud::{Markup, html};

use crate::app::{App, Result};
use crate::games::Kind;
use crate::reports::{Filter, Review, Running};
use crate::view::html::blocks;
use crate::view::review::{seasons, share, stats};
use crate::view::{Extent, Page, PlayerRank, games};
use crate::web::forms::fields;
use crate::web::forms::period::Period;
use crate::web::frame::{Screen, Section};
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::{joined, ordinal};

/// One game's sheets over a period.
struct League {
    period: Period,
    game: Kind,
    /// Every game that was played in the period.
    played: Vec<Kind>,
    review: Review,
}

impl League {
    fn of(app: &mut App, request: &Request) -> Result<Self> {
        let period = Period::or_season(app, request)?;
        let mut review = app.season_review(&period.filter)?;
        let played = Vec::from_iter(
            Kind::ALL
                .into_iter()
                .filter(|game| review.seasons.has_played(*game)),
        );
        let asked = request.filled("game").map(Kind::parse).transpose()?;
        let game = asked
            .filter(|game| played.contains(game))
            .or(played.first().copied())
            .unwrap_or(Kind::USUAL);
        if played.len() > 1 {
            review = app.season_review(&Filter {
                game: Some(game),
                ..period.filter.clone()
            })?;
        }
        Ok(Self {
            period,
            game,
            played,
            review,
        })
    }

    fn path(&self, path: &str, more: &[(&str, &str)]) -> String {
        let own = [
            ("when", self.period.when.as_str()),
            ("game", self.game.key()),
        ];
        paths::with(path, own.into_iter().chain(more.iter().copied()))
    }

    fn controls(&self, app: &mut App, kept: Markup) -> Result<Markup> {
        let games = self
            .played
            .iter()
            .map(|game| (game.description().title, game.key()));
        Ok(html! {
            form.choosing data-redraws {
                (self.period.control(app)?)
                @if self.played.len() > 1 { (fields::choice("Game", "game", self.game.key(), games)) }
                (kept)
            }
        })
    }

    /// The chart's title and its lines. A drive has no points to win.
    fn running(&self) -> (&'static str, &Running) {
        if self.game.description().has_stakes {
            ("Points over time", &self.review.running)
        } else {
            ("Tricks above an average card", &self.review.form)
        }
    }
}

pub fn table(app: &mut App, request: &Request) -> Result<Screen> {
    let league = League::of(app, request)?;
    let (review, in_full) = (&league.review, request.filled("full").is_some());
    let controls = league.controls(app, fields::kept(request, "full"))?;
    if in_full {
        let page = stats::page(
            &review.seasons,
            league.game,
            Extent {
                in_full,
                most: parts::MOST_ROWS,
            },
        );
        let content = html! {
            (controls)
            div.stats { (parts::card(&parts::short(page))) }
            div.buttons { (parts::print_link(&league.path(paths::PRINT, &[]))) }
        };
        let back = league.path(paths::LEAGUE, &[]);
        return Ok(Screen::under(
            Section::League,
            "Every figure",
            Some(("League", &back)),
            content,
        ));
    }

    let view = games::of_season(&review.seasons, league.game);
    let mut ranks = view.ranking();
    ranks.truncate(parts::MOST_ROWS);
    let labels = Labels::of(app, ranks.iter().map(|rank| rank.player))?;
    let heading = Page::new().line(league.period.title().unwrap_or("Whist"));
    let message = share::of_group(app.group_name(), heading).then(share::tables(&review.seasons));
    let standings = html! {
        section.card {
            h2 { (league.game.description().title) }
            @if let Some(champion) = seasons::champion_line(review) { p.strong { (champion) } }
            (ranked(&league, &ranks, view.ranked_by(), &labels))
            @if !view.terms().is_empty() { p.quiet { (view.terms()) } }
        }
    };
    let (title, running) = league.running();
    let more = html! {
        (parts::chart(title, running, &labels))
        section.card {
            div.buttons {
                a.button href=(league.path(paths::LEAGUE, &[("full", "yes")])) { "Ranges, luck and trumps" }
                (parts::print_link(&league.path(paths::PRINT, &[])))
            }
            (parts::to_copy(&message))
        }
    };
    let content = html! {
        (controls)
        @if ranks.is_empty() { p { "There is no league until a sheet is finished." } }
        @else { (parts::columns(standings, more)) }
    };
    Ok(Screen::under(Section::League, "League", None, content))
}

fn ranked(league: &League, ranks: &[PlayerRank], ranked_by: &str, labels: &Labels) -> Markup {
    let has_leader = ranks.iter().any(|rank| rank.place != Some(1));
    html! {
        table.league {
            thead { tr {
                th scope="col" { span.unseen { "Place" } }
                th scope="col" { "Player" }
                @for title in [ranked_by, "Played", "Won"] { th.figure scope="col" { (title) } }
            } }
            tbody {
                @for PlayerRank { player, place, cells: [points, played, won], .. } in ranks {
                    tr {
                        td { @match place { Some(place) => (parts::place(*place, has_leader)), None => "–" } }
                        td { a href=(league.path(paths::PLAYER, &[("player", player.as_str())])) { (labels.disc(player)) (labels.fitted(player)) } }
                        td.figure { b { (points) } }
                        td.figure { (played) }
                        td.figure { (won) }
                    }
                }
            }
        }
    }
}

pub fn player(app: &mut App, request: &Request) -> Result<Screen> {
    let player = app.player(request.field("player").unwrap_or_default())?;
    let (league, labels) = (League::of(app, request)?, Labels::of(app, [&player])?);
    let own = Filter {
        player: Some(player.clone()),
        game: Some(league.game),
        ..league.period.filter.clone()
    };
    let (seasons, in_full) = (app.seasons(&own)?, request.filled("full").is_some());
    let (view, own_view) = (
        games::of_season(&league.review.seasons, league.game),
        games::of_season(&seasons, league.game),
    );
    let ranks = view.ranking();
    let whose = [("player", player.as_str())];

    let (title, running) = league.running();
    let lines = running
        .lines
        .iter()
        .filter(|(name, _)| *name == player.as_str());
    let running = Running {
        lines: lines
            .map(|(name, line)| (name.clone(), line.clone()))
            .collect(),
        ends: running.ends.clone(),
        ..*running
    };
    let record = own_view.record(&player, in_full);
    let content = html! {
        (league.controls(app, fields::hidden("player", &player))?)
        @match ranks.iter().find(|rank| *rank.player == player) {
            None => p { (player) " has no finished sheets of these." },
            Some(PlayerRank { place, cells: [points, played, won], .. }) => (parts::columns(
                html! {
                    section.card {
                        h2 { (labels.whole(&player)) }
                        dl.tiles {
                            @for (title, figure) in [("Place", &joined(place.map(ordinal), "")), (view.ranked_by(), points), ("Played", played), ("Won", won)] {
                                div { dt { (title) } dd { (figure) } }
                            }
                        }
                        dl.topics { @for (title, fact) in own_view.highlights(&player) { div { dt { (title) } dd { (fact) } } } }
                    }
                    (parts::chart(title, &running, &labels))
                },
                html! {
                    section.card.stats[in_full].record {
                        (blocks(&parts::short(if in_full { record } else { record.in_brief() })))
                        div.buttons {
                            @if !in_full { a.button href=(league.path(paths::PLAYER, &[whose[0], ("full", "yes")])) { "Ranges and luck" } }
                            a.button href=(league.path(paths::HISTORY, &whose)) { "Their sheets" }
                            a.button href=(paths::with(paths::STATEMENT, whose)) { "Their statement" }
                            (parts::print_link(&league.path(paths::PRINT, &whose)))
                        }
                    }
                },
            )),
        }
    };
    Ok(Screen::under(
        Section::League,
        player.as_str(),
        Some(("League", &league.path(paths::LEAGUE, &[]))),
        content,
    ))
}
