//! Payments, debts and purses.

use chrono::NaiveDate;

use crate::app::Recorded;
use crate::money::{LedgerEntry, LedgerEntryKind, Purses, Transfer};
use crate::table::date;
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page, money};
use crate::words::{all_of, capitalised, joined};

/// A table of the latest `most` entries of one ledger.
pub fn list(ledger_entries: &[LedgerEntry], most: usize) -> Page {
    let mut grid = Grid::new([
        Column::figure("#"),
        Column::label("Date").spare(1),
        Column::text("From"),
        Column::text("To"),
        Column::figure("Amount"),
        Column::note("Note"),
    ]);
    for ledger_entry in &ledger_entries[ledger_entries.len().saturating_sub(most)..] {
        let Transfer { from, to, amount } = &ledger_entry.transfer;
        let void = if ledger_entry.void { "void: " } else { "" };
        grid.row(cells![
            ledger_entry.number,
            ledger_entry.date,
            from,
            to,
            format!("{void}{amount}"),
            remarks(ledger_entry)
        ]);
    }
    Page::new().grid(grid.out_of(ledger_entries.len()))
}

/// A ledger entry's note, after "within the purse" if it is a transfer within one.
pub fn remarks(ledger_entry: &LedgerEntry) -> String {
    let within = (ledger_entry.kind == LedgerEntryKind::WithinPurse).then_some("within the purse");
    joined(
        within
            .into_iter()
            .chain(ledger_entry.note.as_ref().map(|note| note.as_str())),
        "; ",
    )
}

/// The latest debts and payments. Debts are headed "written down", since they may have been paid.
pub fn both_ledgers(payments: &[LedgerEntry], debts: &[LedgerEntry], most: usize) -> Page {
    let mut page = Page::new();
    if !debts.is_empty() {
        page = page
            .heading("Debts that were written down")
            .then(list(debts, most));
        if !payments.is_empty() {
            page = page.heading("Payments");
        }
    }
    page.then(list(payments, most))
}

pub fn recorded(
    Recorded {
        ledger_entry,
        balances,
        new_players,
    }: &Recorded,
    tonight: NaiveDate,
) -> Page {
    let Transfer { from, to, amount } = &ledger_entry.transfer;
    let mut standings =
        Vec::from([from, to].map(|player| money::standing(balances, player, &amount.unit)));
    standings.dedup();
    let when =
        (ledger_entry.date != tonight).then(|| format!(", on {}", date::spoken(ledger_entry.date)));
    let page = Page::new().line(format!(
        "{}: {}{}. Now {}.",
        capitalised(&ledger_entry.label()),
        ledger_entry.told(),
        when.unwrap_or_default(),
        standings.join(" and ")
    ));
    page.lines(
        (!new_players.is_empty())
            .then(|| format!("New to the scorebook: {}.", all_of(new_players))),
    )
}

pub fn struck_out(ledger_entry: &LedgerEntry) -> Page {
    let Transfer { from, to, amount } = &ledger_entry.transfer;
    Page::new().line(format!(
        "{}, {amount} from {from} to {to}, is struck out.",
        capitalised(&ledger_entry.label())
    ))
}

pub fn purses(purses: &Purses) -> Page {
    Page::new().lines(purses.shared().map(|members| {
        format!(
            "{} share a purse, for which {} pays and is paid.",
            all_of(members),
            members[0]
        )
    }))
}
