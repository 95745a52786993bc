//! The seasons that have names.

use super::stats;
use crate::app::SeasonResult;
use crate::reports::{Review, Seasons};
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::{all_of, joined};

pub fn list(results: &[SeasonResult]) -> Page {
    let mut grid = Grid::new([
        Column::text("Season"),
        Column::label("From").spare(1),
        Column::label("To").spare(1),
        Column::text("Champion"),
    ]);
    for result in results {
        let season = &result.season;
        grid.row(cells![
            season.name,
            joined(season.since, ""),
            joined(season.until, ""),
            champions(&result.tables, result.is_over)
        ]);
    }
    Page::new().grid(grid)
}

pub fn one(result: &SeasonResult) -> Page {
    let season = &result.season;
    Page::new()
        .line(format!("The season {} is {}.", season.name, season.terms()))
        .lines(as_line(champions(&result.tables, result.is_over)))
}

/// "Champion: Ann." `None` unless the review is of a named season, for all players.
pub fn champion_line(review: &Review) -> Option<String> {
    review
        .filter
        .season
        .as_ref()
        .filter(|_| review.filter.player.is_none())?;
    as_line(champions(&review.seasons, review.is_over))
}

fn as_line(champions: String) -> Option<String> {
    (!champions.is_empty()).then(|| format!("Champion: {champions}."))
}

/// "Ann", "Ann, so far", or "Ann (Rubbers); Cal (Drives)".
pub fn champions(tables: &Seasons, is_over: bool) -> String {
    let games = stats::champions(tables);
    let told = games.iter().map(|(game, players)| match games.len() {
        1 => all_of(players),
        _ => format!("{} ({})", all_of(players), game.description().title),
    });
    let so_far = if is_over || games.is_empty() {
        ""
    } else {
        ", so far"
    };
    joined(told, "; ") + so_far
}
