//! Who sits where, and who moves where.

use crate::games::drive::{Chair, Drive, Movement};
use crate::table::{Name, Side, Suit};
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::doing;

/// What becomes of those who make no table at a progressive drive.
pub const QUEUE: &str =
    "Those left over wait in a queue, and come in for losers from the last table down.";

pub fn trumps(trump: Option<Suit>) -> String {
    trump.map_or_else(|| "no trumps".into(), Suit::label)
}

/// "♥", or "nt".
pub fn trump_sign(trump: Option<Suit>) -> String {
    trump.map_or("nt".into(), |suit| suit.symbol().to_string())
}

/// The movement's rule.
pub fn moving(movement: Movement) -> &'static str {
    match movement {
        Movement::Rotation => {
            "Everyone changes partner each round, by a schedule drawn at the start."
        }
        Movement::Couples => {
            "Partners stay together, and meet every other couple before they meet one again."
        }
        Movement::Progressive => {
            "The winning lady goes up a table, and the winning gent down. The losers stay, and the \
             gent takes the other gent's chair. North and East are the ladies' chairs."
        }
        Movement::ProgressiveCouples => {
            "The winning couple go up a table together, and the losers stay."
        }
        Movement::Cards => {
            "The room moves by its own custom and keeps paper cards. Each player hands in a total \
             for each half, or for the whole card."
        }
    }
}

/// Who sits where in a round, numbered from 1.
pub fn seating(drive: &Drive, players: &[Name], round: usize) -> Page {
    let round = &drive.rounds()[round - 1];
    let mut grid = Grid::new([
        Column::figure("Table"),
        Column::text("North & South"),
        Column::text("East & West"),
    ]);
    for (seats, table) in round.tables.iter().zip(1..) {
        let sides = drive.sides(*seats, players);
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
    let out = round
        .out
        .iter()
        .map(|holder| drive.seat_name(*holder, players));
    page.line(doing(out, "sits out.", "sit out."))
}

/// How the players move from the previous round to `round`, table by table. The list is for reading
/// aloud, so players who keep their chairs are left out.
pub fn moves(drive: &Drive, players: &[Name], round: usize) -> Page {
    let [last, next] = [round - 2, round - 1].map(|index| &drive.rounds()[index]);
    let step = |holder: usize| {
        let name = drive.seat_name(holder, players);
        match (last.chair_of(holder), next.chair_of(holder)) {
            (from, to) if from == to => None,
            (Some(from), Some(to)) if from.table == to.table => {
                Some(format!("{name} moves to {}", to.point()))
            }
            (_, Some(to @ Chair { table, .. })) => {
                Some(format!("{name} to table {table}, {}", to.point()))
            }
            (_, None) => next.has(holder).then(|| format!("{name} sits out")),
        }
    };
    let mut groups = Vec::from_iter(last.tables.iter().zip(1..).map(|(seats, table)| {
        let mut seats = seats.to_vec();
        // Players who leave the table are listed first.
        seats.sort_by_key(|one| next.chair_of(*one).is_none_or(|chair| chair.table == table));
        (format!("Table {table}:"), seats)
    }));
    let coming_in = next.everyone().filter(|one| last.chair_of(*one).is_none());
    groups.push(("Coming in:".into(), coming_in.collect()));

    let lines = groups.into_iter().filter_map(|(label, people)| {
        let steps = Vec::from_iter(people.into_iter().filter_map(step));
        (!steps.is_empty()).then(|| (label, steps.join("; ")))
    });
    Page::new()
        .heading(format!("The move for round {round}"))
        .grid(Grid::list(lines))
}
