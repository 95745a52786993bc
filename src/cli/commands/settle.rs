//! The `whist settle` command.

use clap::Args;

use crate::app::{self, App, InUnits, Result, Settled};
use crate::cli::options::TableLimit;
use crate::cli::output::Output;
use crate::cli::remedy::closing;
use crate::cli::shell::offering;
use crate::money::Unit;
use crate::reports::Accounts;
use crate::table::date;
use crate::view::{Page, json, money};

/// Show who should pay whom, in the fewest payments
///
/// Paying one line of the plan leaves the others as they are. A shared purse pays as one, and
/// nobody is asked to pay a stranger.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist settle",
    "whist settle Bob --record",
    "whist settle --until \"last month\"",
))]
pub struct Settle {
    /// Only the lines of this player, who is leaving
    player: Option<String>,

    /// What was owed at the end of this day, month or season; recorded payments get that date
    #[arg(long, value_name = "DATE")]
    until: Option<String>,

    /// Record the plan as paid
    #[arg(long)]
    record: bool,

    /// Settle the points of sheets with no stake, which are left out once there has been a stake
    #[arg(long)]
    points: bool,

    #[command(flatten)]
    limit: TableLimit,
}

impl Settle {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let player = self
            .player
            .as_deref()
            .map(|player| app.player(player))
            .transpose()?;
        let request = app::Settle {
            player,
            until: app.range(None, self.until.as_deref())?.until,
            record: self.record,
            units: if self.points {
                InUnits::Points
            } else {
                InUnits::Usual
            },
            last_seen: None,
        };
        let settled = app.settle(&request)?;
        let json =
            || json::money::Settlement::of(&settled.clearing, self.record, &settled.balances);
        Ok(output.reply(json, || self.limit.cut(page(&request, &settled)))?)
    }
}

fn page(
    request: &app::Settle,
    Settled {
        in_units: balances,
        balances: in_every_unit,
        clearing,
        date,
    }: &Settled,
) -> Page {
    let for_everybody = request.player.is_none();
    let who = request
        .player
        .as_ref()
        .map_or("Everybody".into(), |player| money::payer(balances, player));
    let proviso = if balances.open.is_empty() {
        ""
    } else {
        ", open sheets aside"
    };
    let square = match balances.as_of {
        Some(day) => format!("{who} was square on {}{proviso}.", date::spoken(day)),
        None => format!("{who} is square{proviso}."),
    };

    let page = if for_everybody && !request.record {
        money::balances(balances, None, &closing())
    } else {
        money::left_out(&balances.open, Some(&closing()))
    };
    let points = in_every_unit.units.get(&Unit::points());
    let is_behind = |accounts: &Accounts| {
        let mut theirs = accounts.by_name().into_iter();
        theirs.any(|(player, account)| {
            account.left != 0 && request.player.iter().all(|one| one == player)
        })
    };
    let page = if !balances.units.contains_key(&Unit::points()) && points.is_some_and(is_behind) {
        page.quiet(
            "Points that were played for without a stake are left out; --points settles those.",
        )
    } else {
        page
    };
    if clearing.transfers.is_empty() {
        return page.gap().strong(square);
    }
    let mut page = page.then(money::plan(clearing, for_everybody));
    if request.record && !clearing.within_purses.is_empty() {
        page = page.quiet("Each purse is also evened out on paper, with no money to hand over.");
    }
    match (request.record, balances.as_of) {
        (true, None) => page.strong(format!("Recorded as paid. {square}")),
        (true, Some(_)) => page.strong(format!(
            "Recorded as paid on {}. {square}",
            date::spoken(*date)
        )),
        (false, None) if request.player.is_some() || request.units == InUnits::Points => page
            .quiet(offering(
                "Once they are paid, add --record. `whist pay` records a single payment.",
            )),
        (false, None) => page.quiet(offering(
            "Once they are paid: `whist settle --record`. `whist pay` records one payment.",
        )),
        (false, Some(_)) => {
            page.quiet("That is as things stood then. Without --until it is what is left today.")
        }
    }
}
