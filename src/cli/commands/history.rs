use std::ops::ControlFlow;

use clap::Args;

use crate::cli::context::Context;
use crate::cli::options::{Limit, Selection, nothing};
use crate::refusal::Result;

use crate::scorebook::Order;
use crate::view;

/// List sheets by evening, newest first
#[derive(Args, Clone)]
#[command(after_help = examples!("whist history", "whist history --player Ann --since 2026-03 --all"))]
pub struct History {
    /// The same as --player
    #[arg(value_name = "PLAYER", conflicts_with = "player")]
    whose: Option<String>,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    limit: Limit,
}

impl History {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let filter = self.selection.filter(context, self.whose.as_deref())?;
        let mut sheets = Vec::new();
        context.book()?.scan(&filter, Order::Newest, |sheet| {
            sheets.push(sheet);
            Ok(if sheets.len() > self.limit.most() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        let cut_short = sheets.get(self.limit.most()).map(|next| next.date);
        let is_whole = |date| filter.player.is_none() && filter.game.is_none() && Some(date) != cut_short;
        let more = self.limit.cut(&mut sheets);
        let page = if sheets.is_empty() {
            nothing(context, &filter, "sheets")?
        } else {
            view::history::page(&sheets, is_whole)?.then(more)
        };
        context.reply(|| view::json::sheet::History::of(&sheets), || page)
    }
}
