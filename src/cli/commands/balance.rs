use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::cli::options::{Dates, nothing};
use crate::money::{Amount, Transfer};
use crate::refusal::Result;
use crate::reports::{Filter, Gain};
use crate::scorebook::{Order, Scorebook};
use crate::table::Name;
use crate::view::money::{self, Item};
use crate::view::sheet::merged;
use crate::words::signed;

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
        let statement = filter.player.as_ref().zip(items.as_ref());
        let top = match statement {
            _ if balances.units.is_empty() => nothing(context, &filter, "closed sheets with points")?,
            Some((player, items)) => money::statement(player, items),
            None => Default::default(),
        };
        context.reply(
            || {
                merged(
                    money::balances_json(&balances),
                    statement.map(|(_, items)| json!({"items": money::statement_json(items)})).unwrap_or_default(),
                )
            },
            || top.then(money::balances(&balances)),
        )
    }
}

fn items(book: &Scorebook, player: &Name, filter: &Filter) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    book.each_sheet(filter, Order::Oldest, |sheet| {
        items.extend(Gain::all_from(&sheet)?.into_iter().filter(|won| won.player == *player).map(
            |Gain { points, amount, .. }| Item {
                date: sheet.date,
                kind: "sheet",
                number: sheet.number,
                what: format!("{}: {}", sheet.company(), signed(points)),
                amount,
            },
        ));
        Ok(())
    })?;
    for payment in book.payments(filter)?.into_iter().filter(|payment| !payment.void) {
        let Transfer { from, to, amount } = &payment.transfer;
        let sides = [(from, format!("paid {to}"), amount.minor), (to, format!("received from {from}"), -amount.minor)];
        items.extend(sides.into_iter().filter(|(who, ..)| *who == player).map(|(_, what, minor)| Item {
            date: payment.date,
            kind: "payment",
            number: payment.number,
            what,
            amount: Amount::new(minor, &amount.unit),
        }));
    }
    items.sort_by_key(|item| item.date);
    Ok(items)
}
