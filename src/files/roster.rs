//! A list of players that has columns: forenames, surnames and classes.

use super::csv::Table;
use super::faults::Faults;
use super::layouts::{Heading, Headings, widest};
use crate::games::Arrangement;
use crate::refusal::{Code, Result};
use crate::table::{Lineup, Name, fold};

/// How many lines may stand above the headings.
const TITLE_LINES: usize = 5;

pub struct Roster {
    pub lineup: Lineup,
    pub classes: Vec<Arrangement<Name>>,
}

/// `None` for a plain list, which has no headings or only one, at its very top.
pub fn table(text: &str) -> Option<Table<'_>> {
    let mut lines = Table::candidates(text)
        .take(TITLE_LINES + 1)
        .filter_map(widest);
    let is_headings = |table: &Table| {
        let (headings, titles) = (Headings::of(table), table.titles());
        // Alone, a word like `Member` or `Last` could be somebody's name.
        let is_plain = |title: &str| {
            ["name", "names", "players", "surname"].contains(&fold(title).trim_end_matches(':'))
        };
        let known = (0..table.width())
            .filter(|place| headings.at(*place).is_some())
            .count();
        let says_player = titles.cells().any(|title| fold(title) == "player") && table.width() > 1;
        headings.who().is_some()
            && !titles.cell(0).starts_with("# ")
            && (known >= 2
                || says_player
                || titles.cells().any(is_plain)
                || titles.cells().any(|title| fold(title).ends_with("name")))
    };
    lines
        .find(is_headings)
        .filter(|table| table.width() > 1 || table.start > 0)
}

pub fn read(table: &Table) -> Result<Roster> {
    let headings = Headings::of(table);
    let (mut names, mut faults) = (String::new(), Faults::new(table.text));
    let mut classes: Vec<(String, Vec<Name>)> = Vec::new();
    table.each_row(|at, row| {
        let added = row.and_then(|row| {
            let name = headings.who().map(|who| who.text(row)).unwrap_or_default();
            if name.is_empty()
                || name.starts_with('#')
                || ["total", "totals"].contains(&fold(&name).as_str())
            {
                return Ok(());
            }
            if name.contains(',') {
                let hint =
                    "Put the forename first, or the two in columns `forename` and `surname`.";
                return Err(Code::BadName.refuse("A name cannot hold a comma.", hint));
            }
            let (seated, class) = (
                Lineup::with_commas(&name, &[])?.players,
                row.cell(headings.place(Heading::Class)),
            );
            names += &format!("{name}\n");
            match classes
                .iter_mut()
                .find(|(known, _)| fold(known) == fold(class))
            {
                Some((_, members)) => members.extend(seated),
                None if class.is_empty() => {}
                None => classes.push((class.into(), seated)),
            }
            Ok(())
        });
        if let Err(fault) = added {
            faults.add(at, &fault);
        }
    });
    faults.finish("row")?;
    if names.is_empty() {
        return Err(Code::BadFile.refuse("It names no players.", "Put one name in each row."));
    }
    let classes = classes
        .into_iter()
        .map(|(name, members)| Arrangement::class(&name, members));
    Ok(Roster {
        lineup: Lineup::with_commas(&names, &[])?,
        classes: classes.collect::<Result<_>>()?,
    })
}
