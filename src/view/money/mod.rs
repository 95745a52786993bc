//! Balances, statements and plans.

pub mod ledger;

use super::layout::page::cells;
use super::sheet::worth;
use super::{Column, Grid, Page};
use crate::app::{Leaver, Settled};
use crate::games::Sheet;
use crate::money::settle::MOST_FOR_FEWEST;
use crate::money::{Amount, LedgerEntry, LedgerEntryKind, Transfer, Unit};
use crate::reports::{Account, Balances, Clearing, Item, Source, Statement};
use crate::table::{Name, date};
use crate::words::{all_of, count, joined, signed};

/// An amount for a list that names its unit once: a bare number, though money keeps its symbol.
fn figure(minor: i64, unit: &Unit) -> String {
    match unit {
        Unit::Currency(_) => Amount::new(minor, unit).to_string(),
        Unit::Things(_) => minor.to_string(),
    }
}

fn signed_figure(minor: i64, unit: &Unit) -> String {
    let plus = if minor > 0 { "+" } else { "" };
    format!("{plus}{}", figure(minor, unit))
}

/// For each unit, what each player won: "Ann +£0.40 · Bob -£0.40".
pub fn won(balances: &Balances) -> Vec<String> {
    let lines = balances.units.iter().map(|(unit, accounts)| {
        let ranked = accounts.ranked(|account| account.won);
        let each = ranked
            .iter()
            .map(|(player, account)| format!("{player} {}", signed_figure(account.won, unit)));
        match unit {
            Unit::Currency(_) => joined(each, " · "),
            Unit::Things(things) => format!("{} ({things})", joined(each, " · ")),
        }
    });
    lines.collect()
}

/// What each player won, as a table for each unit.
pub fn won_tables(balances: &Balances) -> Page {
    let mut page = Page::new();
    for (unit, accounts) in &balances.units {
        let ranked = accounts.ranked(|account| account.won).into_iter();
        let rows =
            ranked.map(|(player, account)| cells![player, Amount::new(account.won, unit).signed()]);
        if balances.units.len() > 1 {
            page = page.strong(format!("In {}", unit.name()));
        }
        page = page.grid(
            Grid::new([Column::text(""), Column::figure("")])
                .bare()
                .rows(rows),
        );
    }
    page
}

/// "Ann owes £0.40", or "Ann and Bob's purse is square".
pub fn standing(balances: &Balances, player: &Name, unit: &Unit) -> String {
    let left = balances.left_in_purse(player, unit);
    let amount = (left != 0).then(|| format!(" {}", Amount::new(left.abs(), unit)));
    format!(
        "{} {}{}",
        payer(balances, player),
        state(balances, left, unit, "is square"),
        amount.unwrap_or_default()
    )
}

/// "Ann", or "Ann and Bob's purse".
pub fn payer(balances: &Balances, player: &Name) -> String {
    match balances.purses.of(player) {
        Some(members) => format!("{}'s purse", all_of(members)),
        None => player.to_string(),
    }
}

/// The verb for a balance: "owes", "is up". A balance of an earlier day is in the past tense, as it
/// may have been paid since. Points played for without a stake are never "owed".
fn state(balances: &Balances, left: i64, unit: &Unit, square: &'static str) -> &'static str {
    match (left, balances.as_of) {
        (0, _) => square,
        (..0, None) if *unit == Unit::points() => "is down",
        (1.., None) if *unit == Unit::points() => "is up",
        (..0, None) => "owes",
        (1.., None) => "is owed",
        (..0, Some(_)) => "was down",
        (1.., Some(_)) => "was up",
    }
}

/// The words beside a player's balance. A purse's balance is given once, beside its keeper.
pub fn remark(balances: &Balances, player: &Name, unit: &Unit, is_alone: bool) -> String {
    let (left, keeper) = (
        balances.left_in_purse(player, unit),
        balances.purses.keeper(player),
    );
    let has_keeper = !is_alone && balances.units[unit].has(keeper);
    match balances.purses.of(player) {
        None => state(balances, left, unit, "square").into(),
        Some(_) if keeper != player && has_keeper => format!("in {keeper}'s purse"),
        Some(_) if left == 0 => "purse square".into(),
        Some(_) => format!(
            "purse {} {}",
            state(balances, left, unit, ""),
            figure(left.abs(), unit)
        ),
    }
}

/// A table of balances for each unit, of everybody or of the player `only`. `closing` is how the
/// front end closes a sheet.
pub fn balances(balances: &Balances, only: Option<&Name>, closing: &str) -> Page {
    let mut page = Page::new();
    for (unit, accounts) in &balances.units {
        let mut rows = accounts.ranked(|account| account.left);
        rows.retain(|(player, _)| only.is_none_or(|only| only == *player));
        // A column of nothing but zeros is left out.
        let is_used =
            |figure: fn(&Account) -> i64| rows.iter().any(|(_, account)| figure(account) != 0);
        let has_past = is_used(|account| account.brought_forward);
        let has_debts = is_used(|account| account.debts);
        let has_payments = is_used(|account| account.paid.max(account.received));
        let mut grid = Grid::new([
            Column::text("Player"),
            Column::figure("Brought\nforward").spare(2),
            Column::figure("Won"),
            Column::figure("Debts").spare(2),
            Column::figure("Paid").spare(2),
            Column::figure("Received").spare(2),
            Column::figure("Left"),
            // Without this column, a figure below zero in a purse would look like a debt.
            Column::text("").spare(u8::from(balances.purses.shared().next().is_none())),
        ]);
        for (player, account) in &rows {
            let shown =
                |is_shown: bool, figure: String| if is_shown { figure } else { String::new() };
            grid.row(cells![
                player,
                shown(has_past, signed_figure(account.brought_forward, unit)),
                signed_figure(account.won, unit),
                shown(has_debts, signed_figure(account.debts, unit)),
                shown(has_payments, figure(account.paid, unit)),
                shown(has_payments, figure(account.received, unit)),
                signed_figure(account.left, unit),
                remark(balances, player, unit, only.is_some()),
            ]);
        }
        if !rows.is_empty() {
            let when = balances
                .as_of
                .map(|day| format!(", as they stood on {}", date::spoken(day)));
            page = page
                .heading(format!(
                    "Balances in {}{}",
                    unit.name(),
                    when.unwrap_or_default()
                ))
                .grid(grid);
        }
    }
    page.then(left_out(&balances.open, Some(closing)))
}

/// Names the open sheets that a settlement leaves out, with what each stands to be worth.
pub fn left_out(open: &[Sheet], closing: Option<&str>) -> Page {
    /// The most open sheets that are named. The rest are only counted.
    const MOST_NAMED: usize = 10;
    let mut page = Page::new();
    let until = closing.filter(|_| open.len() == 1);
    let until = until.map(|closing| format!(" until it is finished or closed with {closing}"));
    for sheet in &open[open.len().saturating_sub(MOST_NAMED)..] {
        page = page.quiet(format!(
            "Sheet {} is still open, and is left out{}. It is of {}. {}",
            sheet.number,
            joined(&until, ""),
            date::spoken(sheet.date),
            worth(sheet)
        ));
    }
    match open.len().saturating_sub(MOST_NAMED) {
        0 => page,
        more => page.quiet(format!("So are {}.", count(more, "earlier open sheet"))),
    }
}

/// What someone who is going home owes or is owed.
pub fn going_home(Leaver { player, settled }: &Leaver) -> Page {
    let Settled {
        in_units, clearing, ..
    } = settled;
    let mut units = Vec::from_iter(in_units.units.keys());
    units.retain(|unit| in_units.left_in_purse(player, unit) != 0);
    let page = match &units[..] {
        [] => Page::new().line(format!("{} is square.", payer(in_units, player))),
        _ => Page::new().lines(
            units
                .iter()
                .map(|unit| standing(in_units, player, unit) + "."),
        ),
    };
    let lines = clearing.transfers.iter();
    page.lines(lines.map(|Transfer { from, to, amount }| format!("  {from} pays {to} {amount}")))
        .then(left_out(&in_units.open, None))
}

pub fn statement(statement: &Statement, balances: &Balances) -> Page {
    let mut grid = Grid::new([
        Column::label("Date"),
        Column::label(""),
        Column::text("").spare(1),
        Column::figure("Amount"),
    ]);
    for (unit, accounts) in &balances.units {
        let earlier = accounts
            .of(&statement.player)
            .map_or(0, |account| account.brought_forward);
        if earlier != 0 {
            grid.row(cells![
                "",
                "brought forward",
                "",
                Amount::new(earlier, unit).signed()
            ]);
        }
    }
    for Item {
        date,
        source,
        amount,
    } in &statement.items
    {
        let [which, what] = item(source, &statement.player);
        grid.row(cells![date, which, what, amount.signed()]);
    }
    if grid.rows.is_empty() {
        return Page::new();
    }
    Page::new()
        .heading(format!("{}'s sheets and payments", statement.player))
        .grid(grid)
}

/// Which sheet or payment a line of a player's statement is, and what it was.
pub fn item(source: &Source, player: &Name) -> [String; 2] {
    match source {
        Source::Sheet {
            number,
            company,
            points,
        } => [
            format!("sheet {number}"),
            format!("{company}: {}", signed(*points)),
        ],
        Source::LedgerEntry(ledger_entry) => [ledger_entry.label(), own_part(ledger_entry, player)],
    }
}

/// "paid Ann", with any note.
fn own_part(ledger_entry: &LedgerEntry, player: &Name) -> String {
    let Transfer { from, to, .. } = &ledger_entry.transfer;
    let part = match (ledger_entry.kind, from == player) {
        (LedgerEntryKind::Payment, true) => format!("paid {to}"),
        (LedgerEntryKind::Payment, false) => format!("received from {from}"),
        (LedgerEntryKind::WithinPurse, true) => format!("within the purse, to {to}"),
        (LedgerEntryKind::WithinPurse, false) => format!("within the purse, from {from}"),
        (LedgerEntryKind::Debt, true) => format!("to {to}"),
        (LedgerEntryKind::Debt, false) => format!("from {from}"),
    };
    ledger_entry
        .note
        .iter()
        .fold(part, |part, note| format!("{part}: {note}"))
}

pub fn transfers(transfers: &[Transfer]) -> Grid {
    let rows = transfers
        .iter()
        .map(|Transfer { from, to, amount }| cells![format!("{from} pays {to}"), amount]);
    Grid::new([Column::text(""), Column::figure("")])
        .bare()
        .rows(rows)
}

/// The payments that settle up. `whole` is false if `plan` has only one player's payments.
pub fn plan(plan: &Clearing, whole: bool) -> Page {
    let payments = count(plan.transfers.len(), "payment");
    let fewest = if plan.fewest && whole {
        ", the fewest possible"
    } else {
        ""
    };
    let page = Page::new()
        .heading(format!("To settle: {payments}{fewest}"))
        .grid(transfers(&plan.transfers));
    if plan.fewest {
        return page;
    }
    page.quiet(format!(
        "With more than {MOST_FOR_FEWEST} players to settle, a shorter plan is not searched for."
    ))
}
