//! A table that has each row's four players: rubbers, or a drive table by table.

use super::choice::OpenQuestion;
use super::columns::{DATED, Found, HeadingRow};
use super::words::{SEATED_TITLES, says_total};
use crate::files::spreadsheet::cells::{CellGrid, Row};
use crate::files::spreadsheet::directions::{Directions, LayoutOption};
use crate::files::spreadsheet::layout::{Columns, Layout, Shape};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::rows_below;
use crate::files::spreadsheet::values::{squeezed, whole};
use crate::games::Kind;
use crate::refusal::{Code, Result};
use crate::words::{all_of, excerpt, joined};

const NEEDED: &str = "It needs north, east, south and west, or winners and losers; and either \
                      ns_tricks, or net with the winner, or ns_points and ew_points.";

/// The titles of one side and of the other, where the seats have no columns of their own.
const SIDES: [([&str; 2], [ColumnRole; 2]); 6] = [
    (
        ["winners", "losers"],
        [ColumnRole::Winners, ColumnRole::Losers],
    ),
    (
        ["winner", "loser"],
        [ColumnRole::Winners, ColumnRole::Losers],
    ),
    (["ns", "ew"], [ColumnRole::NorthSouth, ColumnRole::EastWest]),
    (
        ["northsouth", "eastwest"],
        [ColumnRole::NorthSouth, ColumnRole::EastWest],
    ),
    (
        ["nspair", "ewpair"],
        [ColumnRole::NorthSouth, ColumnRole::EastWest],
    ),
    (
        ["nsplayers", "ewplayers"],
        [ColumnRole::NorthSouth, ColumnRole::EastWest],
    ),
];
const PAIRS: [ColumnRole; 4] = [
    ColumnRole::Winners,
    ColumnRole::Losers,
    ColumnRole::NorthSouth,
    ColumnRole::EastWest,
];

/// What else a column of winners' points may be called.
const MARGINS: &str = "score margin by wonby result pts";

pub fn are_named_in_full(table: &HeadingRow) -> bool {
    let is_seat = |title: &&&str| {
        ColumnRole::SEATS
            .iter()
            .any(|seat| seat.key() == squeezed(title))
    };
    table.titles.iter().filter(is_seat).count() >= 2
}

/// The roles of the columns, as far as they have been found.
struct Roles {
    titles: Vec<String>,
    all: Vec<Option<ColumnRole>>,
}

impl Roles {
    fn has(&self, role: ColumnRole) -> bool {
        self.all.contains(&Some(role))
    }

    fn titled(&self, title: &str) -> Vec<usize> {
        (0..self.all.len())
            .filter(|column| self.all[*column].is_none() && self.titles[*column] == title)
            .collect()
    }

    /// Gives `role` to the column with the first of the space-separated `titles` that is found.
    /// Returns true if several columns have that title.
    fn place(&mut self, role: ColumnRole, titles: &str) -> bool {
        let found = titles
            .split(' ')
            .map(|title| self.titled(title))
            .find(|found| !found.is_empty());
        let found = found.filter(|_| !self.has(role)).unwrap_or_default();
        if let Some(first) = found.first() {
            self.all[*first] = Some(role);
        }
        found.len() > 1
    }

    fn place_sides(&mut self) {
        for (titles, roles) in SIDES {
            for endings in [&["1", "2"][..], &[""]] {
                let columns = titles.iter().zip(roles).flat_map(|(title, role)| {
                    endings
                        .iter()
                        .map(move |end| (format!("{title}{end}"), role))
                });
                let columns: Option<Vec<_>> = columns
                    .map(|(title, role)| Some((*self.titled(&title).first()?, role)))
                    .collect();
                if let Some(columns) = columns {
                    return columns
                        .into_iter()
                        .for_each(|(column, role)| self.all[column] = Some(role));
                }
            }
        }
    }
}

/// `None` if the headings name fewer than two seats, so that the table has some other shape.
pub fn under(table: &HeadingRow) -> Result<Option<Found>> {
    if !table.said.players.is_empty() {
        return Ok(None);
    }
    let dated = |(given, role): (&Option<ColumnRole>, &Option<ColumnRole>)| {
        given.or(role.filter(|role| DATED.contains(role)))
    };
    let mut roles = Roles {
        titles: table.titles.iter().map(|title| squeezed(title)).collect(),
        all: table.given.iter().zip(&table.roles).map(dated).collect(),
    };
    let has_north = SEATED_TITLES.iter().any(|(role, titles)| {
        *role == ColumnRole::North
            && titles
                .split(' ')
                .any(|title| !roles.titled(title).is_empty())
    });
    if !has_north
        && !PAIRS
            .iter()
            .chain(&ColumnRole::SEATS)
            .any(|role| roles.has(*role))
    {
        roles.place_sides();
    }
    let twice = Vec::from_iter(
        SEATED_TITLES
            .iter()
            .filter(|(role, titles)| roles.place(*role, titles)),
    );
    let shape = if roles.has(ColumnRole::Winners) {
        Shape::Results
    } else {
        Shape::Seats
    };
    if shape == Shape::Results {
        roles.place(ColumnRole::Points, MARGINS);
    }
    let seats = ColumnRole::SEATS
        .iter()
        .chain(&PAIRS)
        .filter(|role| roles.has(**role))
        .count();
    if seats < 2 || roles.all.iter().flatten().count() < 3 {
        return Ok(None);
    }
    if let Some((role, _)) = twice.first() {
        let cause = format!("Two columns are called `{}`.", role.key());
        return Err(Code::Ambiguous.refuse(cause, "Rename or remove one."));
    }
    check(table, &roles, shape)?;
    let own = roles
        .all
        .iter()
        .enumerate()
        .filter_map(|(column, role)| Some((column, (*role)?)));
    Ok(Some(table.found(
        shape,
        own,
        &[ColumnRole::Round, ColumnRole::Table],
    )))
}

fn check(table: &HeadingRow, roles: &Roles, shape: Shape) -> Result<()> {
    // Passing over a column like "NS honours" would give wrong scores without a word.
    let bears_on_score = |column: &usize| {
        roles.all[*column].is_none()
            && ["honour", "honor", "revoke"]
                .iter()
                .any(|word| roles.titles[*column].contains(word))
    };
    if let Some(column) = (0..roles.all.len()).find(bears_on_score) {
        return Err(Code::BadFile.refuse(
            format!(
                "The column `{}` may bear on the score, and cannot be read.",
                excerpt(table.titles[column])
            ),
            "Put honours in one column `honours`, as `ns 3`, and revokes in one column `revokes`, \
             as `ew add`. If it is something else, rename it.",
        ));
    }
    let has_tricks = roles.has(ColumnRole::Tricks) || roles.has(ColumnRole::TheirTricks);
    let mut needed = Vec::from_iter(
        match shape {
            Shape::Results => &PAIRS[..2],
            _ if roles.has(ColumnRole::NorthSouth) => &PAIRS[2..],
            _ => &ColumnRole::SEATS[..],
        }
        .iter()
        .map(|role| (*role, role.key())),
    );
    if shape == Shape::Results {
        needed.push((ColumnRole::Points, "net"));
    } else if !has_tricks && roles.has(ColumnRole::TheirPoints) {
        needed.push((ColumnRole::Points, "ns_points"));
    } else if table.given.contains(&Some(ColumnRole::Points)) {
        // Beside tricks, points that were asked for would otherwise be passed over.
        needed.push((ColumnRole::Winner, "winner"));
    } else if !has_tricks && (roles.has(ColumnRole::Winner) || roles.has(ColumnRole::Points)) {
        needed.extend([(ColumnRole::Winner, "winner"), (ColumnRole::Points, "net")]);
    } else if !has_tricks {
        needed.push((ColumnRole::Tricks, "ns_tricks"));
    }
    needed.retain(|(role, _)| !roles.has(*role));
    if needed.is_empty() {
        return Ok(());
    }
    let cause = format!(
        "Its header lacks {}: {}\nIt was taken for a row for each deal or rubber, with its four players.",
        all_of(needed.iter().map(|(_, title)| format!("`{title}`"))),
        excerpt(&joined(&table.titles, ","))
    );
    Err(Code::BadFile.refuse(cause, NEEDED))
}

/// Decides between rubbers and a drive. At a drive the seats change after every deal, so no rubber
/// is ever played out.
pub fn settle_game(
    grid: &CellGrid,
    layout: &mut Layout,
    said: &Directions,
) -> Result<Option<OpenQuestion>> {
    let (columns, game) = (&layout.columns, said.game());
    if game == Some(Kind::Tally) {
        let cause = "It has each row's four players, and so is rubbers or a drive, not a tally.";
        return Err(Code::BadFile.refuse(cause, "Take it in as one of those."));
    }
    if let Some(question) = of_points_for_tricks(grid, layout).filter(|_| game != Some(Kind::Drive))
    {
        return Ok(Some(question));
    }
    let is_numbered = [ColumnRole::Number, ColumnRole::Id, ColumnRole::Honours]
        .iter()
        .any(|role| columns.has(*role));
    let mut choice = None;
    if layout.has_deals() && !is_numbered && game != Some(Kind::Drive) {
        let (deals, changes) = changes_of_seats(grid, layout.headings, columns);
        let always_change = changes * 10 >= deals * 9;
        let [has_rounds, has_tables] =
            [ColumnRole::Round, ColumnRole::Table].map(|role| columns.has(role));
        match (game, has_rounds && always_change) {
            (None, true) if has_tables || deals >= 2 => layout.game = Kind::Drive,
            (Some(_), true) if has_tables && deals >= 2 => {
                return Err(Code::BadFile.refuse(
                    "It is a drive: it has rounds and tables, and the seats change after every deal.",
                    "Take it in as drives. If they are rubbers, number them in a column `rubber`.",
                ));
            }
            (None, _) if (has_rounds && has_tables) || (always_change && deals >= 4) => {
                let answers =
                    [Kind::Drive, Kind::Rubber].map(|game| vec![LayoutOption::game(game)]);
                choice = Some(OpenQuestion::to_ask(
                    "Its deals could be those of a drive, or of rubbers.".into(),
                    answers,
                ));
            }
            _ => {}
        }
    }
    if layout.game == Kind::Rubber {
        layout.columns = layout
            .columns
            .ignoring(&[ColumnRole::Round, ColumnRole::Table]);
    }
    Ok(choice)
}

/// Where the two sides' figures never make 13, asks whether they are rubber points and not tricks.
fn of_points_for_tricks(grid: &CellGrid, layout: &Layout) -> Option<OpenQuestion> {
    let columns = &layout.columns;
    let [ours, theirs] =
        [ColumnRole::Tricks, ColumnRole::TheirTricks].map(|role| columns.place(role));
    let (ours, theirs) = (ours?, theirs?);
    let mut sums = rows_below(grid, layout.headings).filter_map(|row| {
        Some(i64::from(whole(row.text(ours))?) + i64::from(whole(row.text(theirs))?))
    });
    if columns.has(ColumnRole::Trumps) || sums.any(|sum| sum == 13) {
        return None;
    }
    let [ours, theirs] = [ours, theirs].map(|column| columns.label(column));
    let cause =
        format!("`{ours}` and `{theirs}` are not tricks, but may be each side's rubber points.");
    let answer = vec![
        LayoutOption::column(&ours, ColumnRole::Points),
        LayoutOption::column(&theirs, ColumnRole::TheirPoints),
    ];
    Some(OpenQuestion::to_ask(cause, [answer]))
}

/// How many of the table's first rows are deals, and at how many of those the seats change.
fn changes_of_seats(grid: &CellGrid, headings: Option<usize>, columns: &Columns) -> (usize, usize) {
    const SAMPLE: usize = 500;
    let (places, tricks) = (
        columns.places(&[ColumnRole::SEATS, PAIRS].concat()),
        columns.places(&[ColumnRole::Tricks, ColumnRole::TheirTricks]),
    );
    let is_deal = |row: &Row| {
        tricks.iter().any(|column| !row.text(*column).is_empty())
            && !row.filled().any(|(_, cell)| says_total(cell.text))
    };
    let (mut seats, mut deals, mut changes) = (vec![""; places.len()], 0, 0);
    for row in rows_below(grid, headings).take(SAMPLE).filter(is_deal) {
        let before = seats.clone();
        for (seat, column) in seats
            .iter_mut()
            .zip(&places)
            .filter(|(_, column)| !row.text(**column).is_empty())
        {
            *seat = row.text(*column);
        }
        (deals, changes) = (deals + 1, changes + usize::from(seats != before));
    }
    (deals, changes)
}
