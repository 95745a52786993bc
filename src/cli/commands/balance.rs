use clap::Args;

use crate::cli::context::Context;
use crate::cli::options::{Dates, nothing};
use crate::refusal::Result;
use crate::reports::{Filter, Statement};
use crate::scorebook::{Order, Scorebook};
use crate::table::Name;
use crate::view::{json, money};

/// Show who is up and who is down, over closed sheets and payments
#[derive(Args, Clone)]
#[command(after_help = examples!("whist balance", "whist balance --tonight", "whist balance Ann"))]
pub struct Balance {
    /// Show the sheets and payments that make up this player's figure
    player: Option<String>,

    #[command(flatten)]
    dates: Dates,
}

impl Balance {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let mut filter = self.dates.filter(context.today())?;
        let book = &*context.book()?;
        filter.player = self.player.as_deref().map(|player| book.roster()?.player(player)).transpose()?;
        let (mut balances, items) = book.snapshot(|| {
            Ok((
                book.balances(&filter)?,
                filter.player.as_ref().map(|player| items(book, player, &filter)).transpose()?,
            ))
        })?;
        if let Some(player) = &filter.player {
            balances.units.values_mut().for_each(|accounts| accounts.retain(|name, _| name == player));
            balances.units.retain(|_, accounts| !accounts.is_empty());
        }
        let top = match &items {
            _ if balances.units.is_empty() => nothing(context, &filter, "closed sheets with points")?,
            Some(statement) => money::statement(statement),
            None => Default::default(),
        };
        context.reply(
            || json::money::Balances::of(&balances, items.as_ref()),
            || top.then(money::balances(&balances, "`whist end`")),
        )
    }
}

fn items(book: &Scorebook, player: &Name, filter: &Filter) -> Result<Statement> {
    let mut statement = Statement::new(player.clone());
    book.each_sheet(filter, Order::Oldest, |sheet| statement.add_sheet(&sheet))?;
    for payment in book.payments(filter)? {
        statement.add_payment(&payment);
    }
    statement.items.sort_by_key(|item| item.date);
    Ok(statement)
}
