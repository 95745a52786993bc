//! What games that are won on a total have in common.

use std::cmp::Reverse;

use super::Brief;
use crate::games::Sheet;
use crate::games::Wins;
use crate::games::common::pays::{Standing, leaders};
use crate::table::Name;
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::{doing, joined};

/// How a score is written: with its sign, or without.
pub type Figure = fn(i64) -> String;

/// What a scoreboard's standings are ordered by. Whoever has left comes last.
pub fn rank(standing: Standing) -> (i64, i64) {
    ((!standing.has_left).into(), standing.merit())
}

/// Each player, or each partnership, with their standing. Partners always have the same.
pub fn scorers(sheet: &Sheet, standings: &[Standing]) -> Vec<(Vec<Name>, Standing)> {
    let each = sheet.scorers().into_iter();
    each.map(|seats| {
        (
            sheet.named(&seats).into_iter().cloned().collect(),
            standings[seats[0]],
        )
    })
    .collect()
}

/// Those who have played, by name: the best first, and whoever has left last.
fn in_order(sheet: &Sheet, standings: &[Standing]) -> Vec<(String, Standing)> {
    let played = scorers(sheet, standings)
        .into_iter()
        .filter(|(_, its)| its.has_played);
    let mut played = Vec::from_iter(played.map(|(who, its)| (joined(who, " & "), its)));
    played.sort_by_key(|(_, its)| Reverse(rank(*its)));
    played
}

/// "Ann 13 · Bob 2 · Cal 0 (left)", in the order of the seats.
pub fn in_a_line(sheet: &Sheet, standings: &[Standing], figure: Figure) -> String {
    let each = scorers(sheet, standings)
        .into_iter()
        .map(|(who, standing)| {
            let left = if standing.has_left { " (left)" } else { "" };
            format!("{} {}{left}", joined(who, " & "), figure(standing.score))
        });
    joined(each, " · ")
}

/// A table of scores, the best first. Equals share a place, and whoever has left has none.
pub fn table(sheet: &Sheet, standings: &[Standing], figure: Figure) -> Page {
    let mut grid = Grid::new([
        Column::figure("Place"),
        Column::text("Player"),
        Column::figure("Score"),
    ]);
    let mut ahead = 0;
    for equals in in_order(sheet, standings).chunk_by(|(_, one), (_, other)| one == other) {
        for (who, standing) in equals {
            let place = match (standing.has_left, equals.len()) {
                (true, _) => "left".into(),
                (false, 1) => (ahead + 1).to_string(),
                (false, _) => format!("={}", ahead + 1),
            };
            grid.row(cells![place, who, figure(standing.score)]);
        }
        ahead += equals.len();
    }
    Page::new().grid(grid)
}

/// "Ann wins, with 54", with the verb for one or for several. `None` if nobody has played.
pub fn top(
    sheet: &Sheet,
    standings: &[Standing],
    verbs: [&str; 2],
    figure: Figure,
) -> Option<String> {
    let leaders = leaders(standings);
    let best = standings[*leaders.first()?].score;
    Some(format!(
        "{}, with {}",
        doing(sheet.named(&leaders), verbs[0], verbs[1]),
        figure(best)
    ))
}

/// The sheet's line in the history, with the leaders by score.
pub fn brief(sheet: &Sheet, standings: &[Standing], figure: Figure) -> Brief {
    let verb = if sheet.is_open() { "ahead" } else { "top" };
    Brief {
        what: top(sheet, standings, [verb; 2], figure).unwrap_or_default(),
        ..Brief::of_each_alone(sheet, verb)
    }
}

/// Everybody's total, the best first.
pub fn message(sheet: &Sheet, standings: &[Standing], figure: Figure) -> Page {
    let mut played = in_order(sheet, standings);
    played.sort_by_key(|(_, standing)| Reverse(standing.merit()));
    let totals = played
        .iter()
        .map(|(who, standing)| format!("{who} {}", figure(standing.score)));
    let is_lowest = played.iter().any(|(_, its)| its.wins == Wins::Lowest);
    let note = if is_lowest { ", lowest wins" } else { "" };
    Page::new().line(format!(
        "{}{note}: {}",
        sheet.description().title,
        joined(totals, ", ")
    ))
}
