//! What games that are won on a total have in common.

use std::cmp::Reverse;

use super::Brief;
use crate::games::Sheet;
use crate::games::common::pays::{Standing, leaders};
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::{doing, joined};

/// How a score is written: with its sign, or without.
pub type Figure = fn(i64) -> String;

/// What a scoreboard's standings are ordered by. Whoever has left comes last.
pub fn rank(standing: Standing) -> (i64, i64) {
    ((!standing.has_left).into(), standing.score)
}

/// "Ann 13 · Bob 2 · Cal 0 (left)", in the order of the seats.
pub fn in_a_line(sheet: &Sheet, standings: &[Standing], figure: Figure) -> String {
    let each = sheet
        .players
        .iter()
        .zip(standings)
        .map(|(player, standing)| {
            format!(
                "{player} {}{}",
                figure(standing.score),
                if standing.has_left { " (left)" } else { "" }
            )
        });
    joined(each, " · ")
}

/// A table of scores, highest first. Equals share a place, and whoever has left has none.
pub fn table(sheet: &Sheet, standings: &[Standing], figure: Figure) -> Page {
    let mut seats = Vec::from_iter((0..standings.len()).filter(|seat| standings[*seat].has_played));
    seats.sort_by_key(|seat| (standings[*seat].has_left, -standings[*seat].score));
    let mut grid = Grid::new([
        Column::figure("Place"),
        Column::text("Player"),
        Column::figure("Score"),
    ]);
    let mut ahead = 0;
    for equals in seats.chunk_by(|one, other| standings[*one] == standings[*other]) {
        for &seat in equals {
            let place = match (standings[seat].has_left, equals.len()) {
                (true, _) => "left".into(),
                (false, 1) => (ahead + 1).to_string(),
                (false, _) => format!("={}", ahead + 1),
            };
            grid.row(cells![
                place,
                sheet.players[seat],
                figure(standings[seat].score)
            ]);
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

/// Everybody's total, the highest first.
pub fn message(sheet: &Sheet, standings: &[Standing], figure: Figure) -> Page {
    let mut played = Vec::from_iter(
        sheet
            .players
            .iter()
            .zip(standings)
            .filter(|(_, its)| its.has_played),
    );
    played.sort_by_key(|(_, standing)| Reverse(standing.score));
    let totals = played
        .iter()
        .map(|(player, standing)| format!("{player} {}", figure(standing.score)));
    Page::new().line(format!(
        "{}: {}",
        sheet.description().title,
        joined(totals, ", ")
    ))
}
