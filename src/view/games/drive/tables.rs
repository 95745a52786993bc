//! The seating, the standings and the prizes.

use crate::games::Sheet;
use crate::games::drive::{Drive, Results, Standing, Total, partnerships};
use crate::table::{Side, Suit};
use crate::view::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::{all_of, doing};

pub fn trumps(trump: Option<Suit>) -> String {
    trump.map_or_else(|| "no trumps".into(), Suit::label)
}

/// Who sits where in a round, numbered from 1.
pub fn seating(drive: &Drive, sheet: &Sheet, round: usize) -> Page {
    let round = &drive.rounds()[round - 1];
    let mut grid = Grid::new([
        Column::figure("Table"),
        Column::text("North & South"),
        Column::text("East & West"),
    ]);
    for (seats, table) in round.tables.iter().zip(1..) {
        let sides = partnerships(*seats, &sheet.players);
        grid.row(cells![
            table,
            sides[Side::NorthSouth],
            sides[Side::EastWest]
        ]);
    }
    let page = Page::new().grid(grid);
    if round.out.is_empty() {
        return page;
    }
    page.line(doing(sheet.named(&round.out), "sits out.", "sit out."))
}

pub fn standings(results: &Results, sheet: &Sheet) -> Page {
    let standings = results.standings();
    let most_played = standings
        .iter()
        .map(|standing| standing.played)
        .max()
        .unwrap_or(0);
    if most_played == 0 {
        return Page::new();
    }
    let is_whole = |standing: &Standing| {
        standing.total.is_whole() && standing.halves.iter().all(|half| half.is_whole())
    };
    let decimals = if standings.iter().all(is_whole) { 0 } else { 2 };
    let figure = |total: Total| format!("{:.decimals$}", total.rounded());
    let second_begun = standings
        .iter()
        .any(|standing| standing.halves[1].rounded() > 0.0);

    let mut grid = Grid::new([
        Column::figure("Place"),
        Column::text("Player"),
        Column::figure("First\nhalf").spare(1),
        Column::figure("Second\nhalf").spare(1),
        Column::figure("Deals").spare(2),
        Column::figure("Tricks"),
    ]);
    for equals in standings.chunk_by(|a, b| a.place == b.place) {
        let shared = if equals.len() > 1 { "=" } else { "" };
        for Standing {
            player,
            place,
            total,
            halves,
            played,
            ..
        } in equals
        {
            let [first, second] = if second_begun {
                halves.map(figure)
            } else {
                Default::default()
            };
            let (place, player) = (format!("{shared}{place}"), &sheet.players[*player]);
            grid.row(cells![place, player, first, second, played, figure(*total)]);
        }
    }
    let page = Page::new().grid(grid);
    if results.tables.is_empty()
        || standings
            .iter()
            .all(|standing| standing.played == most_played)
    {
        return page;
    }
    page.quiet("A round that someone missed counts at their own average.")
}

pub fn prizes(results: &Results, sheet: &Sheet) -> Page {
    let mut page = Page::new();
    for prize in results.prizes() {
        let winners = all_of(sheet.named(&prize.winners));
        page = page.news(format!("{}: {winners}, with {}", prize.award, prize.total));
    }
    page
}
