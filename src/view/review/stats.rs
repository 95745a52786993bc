//! What the games' tables of a season share.

use crate::games::{Kind, WinRate};
use crate::reports::Seasons;
use crate::table::Name;
use crate::view::{Column, Extent, Grid, Page, PlayerRank, games};

/// One game's table, or only the part about the player who is the subject.
pub fn page(seasons: &Seasons, game: Kind, extent: Extent) -> Page {
    let page = games::of_season(seasons, game).page_within(seasons.subject(), extent);
    if extent.in_full {
        page
    } else {
        page.in_brief()
    }
}

/// The tables of all but the usual game.
pub fn other_games(seasons: &Seasons, extent: Extent) -> Page {
    Kind::others()
        .map(|game| page(seasons, game, extent))
        .fold(Page::new(), Page::then)
}

/// A table with a row for each player, or only for the subject.
pub(in crate::view) fn by_player<R, const COLUMNS: usize>(
    title: &str,
    columns: [Column; COLUMNS],
    table: Vec<(&Name, &R)>,
    subject: Option<&Name>,
    cells: impl Fn(&R) -> [String; COLUMNS],
) -> Page {
    let mut grid = Grid::new([Column::text("Player")].into_iter().chain(columns));
    for (player, record) in table {
        if subject.is_none_or(|subject| subject == player) {
            grid.row([player.to_string()].into_iter().chain(cells(record)));
        }
    }
    if grid.rows.is_empty() {
        return Page::new();
    }
    Page::new().heading(title).grid(grid)
}

/// Ranks a sorted table. `told` gives a record's figure, how much was played, and its cells. Players
/// with the same figure share a place.
pub(in crate::view) fn ranking<'a, R>(
    table: Vec<(&'a Name, &R)>,
    told: impl Fn(&R) -> (String, String, [String; 3]),
) -> Vec<PlayerRank<'a>> {
    let mut ranks: Vec<PlayerRank> = Vec::new();
    for (player, record) in table {
        let (figure, played, cells) = told(record);
        let equal = ranks.last().filter(|above| above.figure == figure);
        let place = equal.map_or(Some(ranks.len() + 1), |above| above.place);
        ranks.push(PlayerRank {
            player,
            place,
            figure,
            played,
            cells,
        });
    }
    ranks
}

/// Each game that has been played, with whoever is first in it.
pub fn champions(seasons: &Seasons) -> Vec<(Kind, Vec<&Name>)> {
    let first_in = |game: Kind| {
        let ranks = games::of_season(seasons, game).ranking().into_iter();
        let first = Vec::from_iter(
            ranks
                .filter(|rank| rank.place == Some(1))
                .map(|rank| rank.player),
        );
        (!first.is_empty()).then_some((game, first))
    };
    Kind::ALL.into_iter().filter_map(first_in).collect()
}

pub(in crate::view) fn percent(fraction: f64) -> String {
    format!("{:.0}%", 100.0 * fraction)
}

/// "58% (32–81)".
pub(in crate::view) fn share(share: WinRate) -> String {
    let (Some(fraction), Some((low, high))) = (share.fraction(), share.interval()) else {
        return "–".into();
    };
    format!(
        "{} ({:.0}–{:.0})",
        percent(fraction),
        100.0 * low,
        100.0 * high
    )
}

pub(in crate::view) fn share_column() -> Column {
    Column::figure("Share\n(95% range)").spare(1).detail()
}
