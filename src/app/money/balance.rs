//! Who is up and who is down.

use crate::app::{App, Result};
use crate::money::Ledger;
use crate::refusal;
use crate::reports::{Balances, Filter, Statement};
use crate::scorebook::{Scorebook, SheetOrder};
use crate::table::Name;

impl App {
    /// Everybody's. If the filter names a player, what makes up theirs comes with them.
    pub fn balances(&mut self, filter: &Filter) -> Result<(Balances, Option<Statement>)> {
        let book = self.book()?;
        Ok(book.snapshot(|| {
            let statement = filter
                .player
                .as_ref()
                .map(|player| statement(book, player, filter));
            Ok((book.balances(filter)?, statement.transpose()?))
        })?)
    }
}

fn statement(book: &Scorebook, player: &Name, filter: &Filter) -> refusal::Result<Statement> {
    let mut statement = Statement::new(player.clone());
    book.each_sheet(filter, SheetOrder::Oldest, |sheet| {
        statement.add_sheet(&sheet)
    })?;
    for ledger in [Ledger::Debts, Ledger::Payments] {
        let ledger_entries = book.ledger_entries(ledger)?;
        ledger_entries
            .iter()
            .filter(|ledger_entry| filter.covers(ledger_entry.date))
            .for_each(|ledger_entry| statement.add_ledger_entry(ledger_entry));
    }
    statement.items.sort_by_key(|item| item.date);
    Ok(statement)
}
