//! Who is up and who is down.

use super::{App, Result};
use crate::refusal;
use crate::reports::{Balances, Filter, Statement};
use crate::scorebook::{Order, Scorebook};
use crate::table::Name;

impl App {
    /// If the filter names a player, only theirs, with what makes it up.
    pub fn balances(&mut self, filter: &Filter) -> Result<(Balances, Option<Statement>)> {
        let book = &*self.book()?;
        let Some(player) = &filter.player else {
            return Ok((book.balances(filter)?, None));
        };
        let (mut balances, statement) =
            book.snapshot(|| Ok((book.balances(filter)?, statement(book, player, filter)?)))?;
        for accounts in balances.units.values_mut() {
            accounts.retain(|name, _| name == player);
        }
        balances.units.retain(|_, accounts| !accounts.is_empty());
        Ok((balances, Some(statement)))
    }
}

fn statement(book: &Scorebook, player: &Name, filter: &Filter) -> refusal::Result<Statement> {
    let mut statement = Statement::new(player.clone());
    book.each_sheet(filter, Order::Oldest, |sheet| statement.add_sheet(&sheet))?;
    for payment in book.payments(filter)? {
        statement.add_payment(&payment);
    }
    statement.items.sort_by_key(|item| item.date);
    Ok(statement)
}
