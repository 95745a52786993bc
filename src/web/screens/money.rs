//! The evening's result and who pays whom, and the organiser's balances and payments.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::fields;
use crate::app::{App, InUnits, Result, Role, Settle, Settled, Settlement};
use crate::games::Fingerprint;
use crate::money::{Ledger, LedgerEntry, Transfer};
use crate::reports::{Accounts, Balances};
use crate::table::date;
use crate::view::html::blocks;
use crate::view::money::{self, ledger};
use crate::view::review::share;
use crate::view::{self};
use crate::web::frame::{self, Screen};
use crate::web::paths;
use crate::web::request::Request;

/// The most payments listed, latest first. The rest can be seen on the laptop.
const MOST_PAYMENTS: usize = 20;
const MOST_IN_PLAN: usize = 100;

pub fn evening(app: &mut App, request: &Request) -> Result<Screen> {
    let evening = app.evening(app.tonight())?;
    let settlement = app.settlement(&evening)?;
    let settling = match &settlement {
        Some(settlement) => html! { section.card { (settling(settlement, request.role)) } },
        None if evening.sheets.iter().any(|sheet| sheet.status.counts()) => {
            frame::card(&view::review::history::list(&evening.sheets))
        }
        None => html! { section.card { p { "There is no result until a sheet is finished." } } },
    };
    let message = share::of_evening(&evening, settlement.as_ref(), None);
    let message = share::of_group(app.group_name(), message);
    let content = html! {
        (settling)
        (frame::card(&view::sheet::evening::result_as_table(&evening)))
        @if evening.sheets.iter().any(|sheet| sheet.status.counts()) { (frame::to_copy(&message)) }
        @if let Some(open) = evening.still_open() {
            section.card.stack {
                p {
                    "Sheet " (open) " is still open, and does not count until it is over."
                }
                a.button href=(paths::sheet(open)) { "Go on with it" }
                a.button href=(paths::within(open, "more")) { "End it" }
            }
        }
    };
    Ok(Screen::titled(
        "The evening",
        Some(("Tonight", paths::TONIGHT)),
        content,
    ))
}

fn settling(settlement: &Settlement, role: Role) -> Markup {
    let record = html! { div.stack { button.main { "Record these as paid" } } };
    html! {
        @if settlement.is_square() {
            p.strong { (view::sheet::evening::all_square(settlement)) }
        } @else if !settlement.clearing.transfers.is_empty() {
            (blocks(&view::sheet::evening::to_settle(settlement)))
            @if role == Role::Organise {
                (frame::change(paths::SETTLE, settlement.fingerprint(), None, record))
            } @else {
                p.quiet { "They stay owing until the organiser records them as paid." }
            }
        }
        (blocks(&view::sheet::evening::left_to_settle(settlement)))
    }
}

pub fn balances(app: &mut App, request: &Request) -> Result<Screen> {
    let units = request
        .field("points")
        .map_or(InUnits::Usual, |_| InUnits::Points);
    let Settled {
        balances,
        in_units,
        clearing: plan,
        ..
    } = app.settle(&Settle {
        units,
        ..Settle::default()
    })?;
    let (seen, payments) = (
        balances.fingerprint(),
        app.ledger_entries(Ledger::Payments)?,
    );
    let content = html! {
        @if balances.units.is_empty() { p { "There are no closed sheets with points yet." } }
        @if !plan.transfers.is_empty() {
            section.card {
                h2 { "To settle" }
                @for transfer in plan.transfers.iter().take(MOST_IN_PLAN) { (due(transfer, seen)) }
            }
        }
        (frame::card(&frame::short(money::balances(&in_units, None, "End"))))
        @if in_units.units.len() < balances.units.len() {
            div.stack {
                @if units == InUnits::Points { a.button href=(paths::BALANCES) { "What was played for a stake" } }
                @else { a.button href="?points" { "Points that were played for without a stake" } }
            }
        }
        @if !balances.units.is_empty() {
            section.card {
                (frame::change(paths::PAY, seen, Some("A payment"), any_payment(&balances)))
            }
        }
        @if !payments.is_empty() {
            section.card {
                h2 { "Latest payments" }
                @for payment in payments.iter().rev().take(MOST_PAYMENTS) { (made(payment, seen)) }
            }
        }
    };
    Ok(Screen::titled(
        "Balances",
        Some(("Tonight", paths::TONIGHT)),
        content,
    ))
}

fn due(Transfer { from, to, amount }: &Transfer, seen: Fingerprint) -> Markup {
    let controls = html! {
        div.line {
            input type="hidden" name="from" value=(from);
            input type="hidden" name="to" value=(to);
            input type="hidden" name="amount" value=(amount);
            span { (from) " pays " (to) " " b { (amount) } }
            button aria-label={ "Paid: " (from) " to " (to) ", " (amount) } { "Paid" }
        }
    };
    frame::change(paths::PAY, seen, None, controls)
}

fn any_payment(balances: &Balances) -> Markup {
    let players = BTreeSet::from_iter(balances.units.values().flat_map(Accounts::players));
    let player = |label, name| fields::player(label, name, "", "Choose", players.iter().copied());
    html! {
        h2 { "Another payment" }
        (player("Who paid?", "from"))
        (player("Who was paid?", "to"))
        (fields::text("How much?", "amount", "", "40p, or 6 chips"))
        (fields::text("When?", "date", "", "today"))
        (fields::text("A note", "note", "", ""))
        div.stack { button { "Record the payment" } }
    }
}

fn made(payment: &LedgerEntry, seen: Fingerprint) -> Markup {
    let Transfer { from, to, amount } = &payment.transfer;
    let controls = html! {
        div.line {
            span {
                (from) " paid " (to) " " b { (amount) } " "
                small {
                    (date::spoken(payment.date)) @if payment.void { ", struck out" }
                    " " (ledger::remarks(payment))
                }
            }
            @if !payment.void {
                button.plain name="payment" value=(payment.number)
                    aria-label={ "Strike out payment " (payment.number) } {
                    "Strike out"
                }
            }
        }
    };
    frame::change(paths::STRIKE_OUT, seen, None, controls)
}
