//! A list of players: plain, or with columns of forenames, surnames and classes.

use super::faults::LineFaults;
use super::spreadsheet::{
    CellGrid, ColumnRole, NameColumns, Row, choose_tab, grid_of_text, is_workbook,
    roles_by_heading, tabs_of_workbook,
};
use super::text;
use crate::games::Arrangement;
use crate::refusal::{Code, Result};
use crate::table::{Lineup, Name, fold};
use crate::words::joined;

/// How many rows may stand above the headings.
const TITLE_ROWS: usize = 5;

pub struct PlayerList {
    pub lineup: Lineup,
    pub classes: Vec<Arrangement<Name>>,
}

pub fn parse_roster(bytes: &[u8]) -> Result<PlayerList> {
    if !is_workbook(bytes) {
        return roster(&grid_of_text(&text::decode(bytes)?)?);
    }
    // A small workbook is mostly styles and themes.
    let tabs = tabs_of_workbook(bytes, 16 * text::LARGEST_LIST)?;
    let (tab, _) =
        choose_tab(&tabs, None, |tab| headings(&tab.grid).is_some()).map_err(|refusal| {
            refusal.remedied("Keep the players in a file of their own, with one tab.")
        })?;
    roster(&tab.grid)
}

fn roster(grid: &CellGrid) -> Result<PlayerList> {
    let top = headings(grid);
    let rows = grid.rows().skip(top.map_or(0, |top| top.index + 1));
    let rows = rows
        .filter(|row| !row.text(0).starts_with('#') && !top.is_some_and(|top| row.is_like(top)));
    match top.filter(|top| top.filled().count() > 1) {
        Some(top) => with_columns(&roles_by_heading(top), rows),
        None => Ok(PlayerList {
            lineup: plain(rows)?,
            classes: Vec::new(),
        }),
    }
}

/// The row of headings, or `None` for a plain list without one.
fn headings(grid: &CellGrid) -> Option<Row<'_>> {
    grid.rows().take(TITLE_ROWS + 1).find(|row| {
        let roles = roles_by_heading(*row);
        let titles = Vec::from_iter(
            row.filled()
                .map(|(_, cell)| fold(cell.text).trim_end_matches(':').to_owned()),
        );
        // Alone, a word like `Member` or `Last` could be somebody's name, and so could `Player`
        // lower down.
        let is_plain = |title: &String| {
            title.ends_with("name")
                || ["names", "players"].contains(&title.as_str())
                || (title == "player" && (row.index == 0 || row.width() > 1))
        };
        NameColumns::among(&roles).is_some()
            && !row.text(0).starts_with("# ")
            && (roles.iter().flatten().count() >= 2 || titles.iter().any(is_plain))
    })
}

/// Reads a plain list, with one name or couple in each cell.
fn plain<'a>(rows: impl Iterator<Item = Row<'a>>) -> Result<Lineup> {
    let (mut lines, mut faults) = (Vec::new(), LineFaults::default());
    for row in rows {
        let names = row
            .filled()
            .flat_map(|(_, cell)| cell.text.split([',', ';', '\t']))
            .map(str::trim);
        let listed = joined(names.filter(|name| !name.is_empty()), "\n");
        match Lineup::with_commas(&listed, &[]) {
            _ if listed.is_empty() => {}
            Ok(_) => lines.push(listed),
            Err(fault) => faults.add(&fault, || (row.number() as usize, row.excerpt())),
        }
    }
    faults.finish("line")?;
    if lines.is_empty() {
        return Err(Code::BadFile.refuse("It names no players.", "Put one name on each line."));
    }
    Lineup::only(Lineup::readings(&lines.join("\n"), &[])?)
}

fn with_columns<'a>(
    roles: &[Option<ColumnRole>],
    rows: impl Iterator<Item = Row<'a>>,
) -> Result<PlayerList> {
    let (who, class) = (
        NameColumns::among(roles),
        roles
            .iter()
            .position(|role| *role == Some(ColumnRole::Class)),
    );
    let (mut names, mut faults) = (String::new(), LineFaults::default());
    let mut classes: Vec<(&str, Vec<Name>)> = Vec::new();
    for row in rows {
        let (name, class) = (
            who.map(|who| who.text(row)).unwrap_or_default(),
            row.text(class),
        );
        if name.is_empty()
            || name.starts_with('#')
            || ["total", "totals"].contains(&fold(&name).as_str())
        {
            continue;
        }
        match (
            seated(&name),
            classes
                .iter_mut()
                .find(|(known, _)| fold(known) == fold(class)),
        ) {
            (Err(fault), _) => faults.add(&fault, || (row.number() as usize, row.excerpt())),
            (Ok(seated), Some((_, members))) => members.extend(seated),
            (Ok(seated), None) => classes.extend((!class.is_empty()).then_some((class, seated))),
        }
        names += &format!("{name}\n");
    }
    faults.finish("row")?;
    if names.is_empty() {
        return Err(Code::BadFile.refuse("It names no players.", "Put one name in each row."));
    }
    let classes = classes
        .into_iter()
        .map(|(name, members)| Arrangement::class(name, members));
    Ok(PlayerList {
        lineup: Lineup::with_commas(&names, &[])?,
        classes: classes.collect::<Result<_>>()?,
    })
}

fn seated(name: &str) -> Result<Vec<Name>> {
    if name.contains(',') {
        let hint = "Put the forename first, or the two in columns `forename` and `surname`.";
        return Err(Code::BadName.refuse("A name cannot hold a comma.", hint));
    }
    Ok(Lineup::with_commas(name, &[])?.players)
}
