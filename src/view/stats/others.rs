//! The seasons' tables of drives, Solo and Knock-Out.

use serde_json::{Value, json};

use super::{rounded, share, share_column, share_json};
use crate::games::Kind;
use crate::reports::Seasons;
use crate::table::Name;
use crate::view::page::cells;
use crate::view::sheet::merged;
use crate::view::{Column, Grid, Page};
use crate::words::{joined, signed};

/// A player, their cells and their JSON.
type Row<'a> = (&'a Name, Vec<String>, Value);

fn table(seasons: &Seasons, game: Kind) -> (&'static str, Vec<Column>, Vec<Row<'_>>) {
    let figure = Column::figure;
    match game {
        Kind::Drive => {
            let rows = seasons.of::<crate::games::drive::Drive>().table().into_iter().map(|(name, at)| {
                let json = json!({
                    "drives": at.drives,
                    "deals": at.deals,
                    "tricks_a_deal": rounded(at.tricks_a_deal()),
                    "best_card": at.best_card.map(|best| best.rounded()),
                    "wins": at.wins,
                });
                (
                    name,
                    cells![at.drives, format!("{:.2}", at.tricks_a_deal()), joined(at.best_card, ""), at.wins].into(),
                    json,
                )
            });
            ("Drives", ["Drives", "Tricks\na deal", "Best\ncard", "Wins"].map(figure).into(), rows.collect())
        }
        Kind::Solo => {
            let rows = seasons.of::<crate::games::solo::Solo>().table().into_iter().map(|(name, at)| {
                let json = json!({
                    "sittings": at.sittings,
                    "deals": at.deals,
                    "calls": at.calls.decided(),
                    "revokes": at.revokes,
                    "points": at.points,
                });
                (
                    name,
                    cells![at.sittings, at.deals, at.calls.decided(), at.calls.won, share(at.calls), signed(at.points)]
                        .into(),
                    merged(json, share_json(at.calls)),
                )
            });
            (
                "Solo",
                vec![
                    figure("Sittings").spare(2),
                    figure("Deals"),
                    figure("Calls"),
                    figure("Won"),
                    share_column(),
                    figure("Points"),
                ],
                rows.collect(),
            )
        }
        Kind::Knockout | Kind::Rubber => {
            let rows = seasons.of::<crate::games::knockout::Knockout>().table().into_iter().map(|(name, at)| {
                let json = json!({
                    "games": at.games.decided(),
                    "tricks": at.tricks,
                    "dogs_lives": at.dogs_lives,
                    "points": at.points,
                });
                (
                    name,
                    cells![at.games.decided(), at.games.won, share(at.games), at.tricks, signed(at.points)].into(),
                    merged(json, share_json(at.games)),
                )
            });
            (
                "Knock-Out",
                vec![figure("Games"), figure("Won"), share_column(), figure("Tricks").spare(2), figure("Points")],
                rows.collect(),
            )
        }
    }
}

/// The table of a game other than the rubber, or `only` one player's row of it. Empty if nobody has played it.
pub fn page(seasons: &Seasons, game: Kind, only: Option<&Name>) -> Page {
    let (title, columns, mut rows) = table(seasons, game);
    rows.retain(|(name, ..)| only.is_none_or(|only| only == *name));
    if rows.is_empty() {
        return Page::new();
    }
    let rows = rows.into_iter().map(|(name, cells, _)| [name.to_string()].into_iter().chain(cells));
    Page::new().heading(title).grid(Grid::new([Column::text("Player")].into_iter().chain(columns)).rows(rows))
}

/// The tables of all three games.
pub fn pages(seasons: &Seasons, only: Option<&Name>) -> impl Iterator<Item = Page> {
    [Kind::Drive, Kind::Solo, Kind::Knockout].into_iter().map(move |game| page(seasons, game, only))
}

pub fn json(seasons: &Seasons, game: Kind, only: Option<&Name>) -> Value {
    let rows = table(seasons, game).2.into_iter().filter(|(name, ..)| only.is_none_or(|only| only == *name));
    json!({"players": Value::from_iter(rows.map(|(name, _, json)| merged(json!({"player": name}), json)))})
}
