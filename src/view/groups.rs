//! The groups, and what a move does to them.

use super::layout::page::cells;
use super::review::history;
use super::{Column, Grid, Page};
use crate::app::{GroupSummary, Move, OtherGroup};
use crate::files::groups::Group;
use crate::money::Amount;
use crate::reports::Balances;
use crate::table::{Name, Text};
use crate::words::{count, joined, some_of};

pub const ASK_IF_NEW: &str = "None of these has played here. Are they a new group?";
pub const WHAT_A_GROUP_IS: &str = "A group has its own players, league and debts.";

pub fn list(groups: &[GroupSummary]) -> Page {
    let columns = [
        Column::text("Group"),
        Column::figure("Players"),
        Column::figure("Sheets"),
        Column::label(""),
    ];
    let rows = groups.iter().map(|group| {
        let name = group.name.as_ref().map_or("(no name yet)", Text::as_str);
        cells![
            name,
            group.players,
            group.sheets,
            if group.is_current { "current" } else { "" }
        ]
    });
    Page::new().grid(Grid::new(columns).rows(rows))
}

pub fn only_one_known(player: &Name) -> String {
    format!("only {player} has played here")
}

pub fn of_another(theirs: &Group, here: Option<&Text>) -> String {
    format!(
        "Most of these play in {}, and this is {}.",
        theirs.name,
        joined(here, "")
    )
}

/// The sheets, and each group's balances before and after.
pub fn would_move(moved: &Move) -> Page {
    let (sheets, [from, to]) = (count(moved.sheets.len(), "sheet"), &moved.groups);
    Page::new()
        .line(format!("This would move {sheets} from {from} to {to}:"))
        .then(history::list(&moved.sheets))
        .then(balances(moved))
}

pub fn moved(moved: &Move) -> Page {
    let there = match &moved.numbers_there[..] {
        [only] => format!("it is sheet {only}"),
        several => format!("they are sheets {}", some_of(several, 12)),
    };
    let sheets = count(moved.sheets.len(), "sheet");
    Page::new()
        .line(format!(
            "Moved {sheets} to {}, where {there}.",
            moved.groups[1]
        ))
        .then(balances(moved))
}

fn balances(moved: &Move) -> Page {
    let mut page = Page::new();
    for (group, [before, after]) in moved.groups.iter().zip(&moved.balances) {
        let grid = changes(before, after);
        page = match grid.rows.is_empty() {
            true => page.gap().line(format!("No balance changes in {group}.")),
            false => page.gap().strong(format!("Balances in {group}")).grid(grid),
        };
    }
    let [from, to] = &moved.groups;
    let going = moved.ledger_entries.iter().filter(|one| !one.void).count();
    page.lines((going > 0).then(|| format!("Payments and debts that go to {to} too: {going}.")))
        .lines((moved.ledger_entries_left > 0).then(|| {
            format!(
                "Payments and debts that stay, since both their players have other sheets in {from}: {}.",
                moved.ledger_entries_left
            )
        }))
}

fn changes(before: &Balances, after: &Balances) -> Grid {
    let mut grid = Grid::new([
        Column::text("Player"),
        Column::figure("Before"),
        Column::figure("After"),
    ]);
    for (unit, accounts) in &after.units {
        for player in accounts.players() {
            let [old, new] = [before, after].map(|all| Amount::new(all.left(player, unit), unit));
            if old != new {
                grid.row(cells![player, old.signed(), new.signed()]);
            }
        }
    }
    grid
}

pub fn of_other_group(
    OtherGroup {
        here, name, own, ..
    }: &OtherGroup,
) -> String {
    match own.as_ref().map(|own| &own.name).or(name.as_ref()) {
        Some(name) => format!("That file is of the group {name}, and this is {here}."),
        None => format!("Nobody in that file has played in {here}."),
    }
}
