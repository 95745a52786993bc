//! Money: who pays whom, everybody's balance, payments, side bets and purses.

use maud::{Markup, html};

use crate::app::{App, InUnits, Result, Settle, Settled};
use crate::games::Fingerprint;
use crate::money::{Ledger, LedgerEntry, Transfer};
use crate::reports::{Accounts, Balances};
use crate::table::{Name, date};
use crate::view::html::blocks;
use crate::view::money::{self, ledger};
use crate::view::{self, Page};
use crate::web::forms::fields;
use crate::web::frame::{Screen, Section};
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::all_of;

/// The most payments and debts listed, latest first. The rest are in the statements.
const MOST_LISTED: usize = 20;
const MOST_IN_PLAN: usize = 100;

/// Which balances the field `points` asks for.
pub fn units(request: &Request) -> InUnits {
    request
        .filled("points")
        .map_or(InUnits::Usual, |_| InUnits::Points)
}

pub fn balances(app: &mut App, request: &Request) -> Result<Screen> {
    let units = units(request);
    let Settled {
        balances,
        in_units,
        clearing,
        ..
    } = app.settle(&Settle {
        units,
        ..Settle::default()
    })?;
    let (seen, transfers) = (balances.fingerprint(), &clearing.transfers);
    let mut players = app.known_names()?;
    players.truncate(parts::MOST_ROWS);
    let labels = Labels::of(app, in_units.units.values().flat_map(shown).chain(&players))?;
    let message = Page::new().line("To settle").lines(
        transfers
            .iter()
            .map(|Transfer { from, to, amount }| format!("{from} pays {to} {amount}")),
    );
    let all_paid = html! { (fields::kept(request, "points")) div.stack { button { "All of these are paid" } } };
    let owed = html! {
        section.card {
            h2 { "Who pays whom" }
            @if transfers.is_empty() { p { "Nobody owes anything." } }
            @for transfer in transfers.iter().take(MOST_IN_PLAN) { (due(transfer, seen, &labels)) }
            @if transfers.len() > 1 { (parts::change(paths::SETTLE, seen, None, all_paid)) }
            (blocks(&money::left_out(&in_units.open, None)))
            @if !transfers.is_empty() { (parts::to_copy(&view::review::share::of_group(app.group_name(), message))) }
        }
        (each_balance(&in_units, &labels))
        @if in_units.units.len() < balances.units.len() {
            div.stack {
                @if units == InUnits::Points { a.button href=(paths::MONEY) { "What was played for a stake" } }
                @else { a.button href="?points=yes" { "Points that were played for without a stake" } }
            }
        }
    };
    let records = html! {
        (parts::folded("Another payment", parts::change(paths::PAY, seen, Some("A payment"), sum(["Who paid?", "Who was paid?", "Record the payment"], &players))))
        (parts::folded("A side bet or a debt", parts::sending(paths::OWE, Some("A debt"), sum(["Who owes?", "To whom?", "Write it down"], &players))))
        (parts::folded("Shared purses", purses(&balances, &players)))
        (listed(app, Ledger::Payments, seen)?)
        (listed(app, Ledger::Debts, seen)?)
    };
    Ok(Screen::under(
        Section::Money,
        "Money",
        None,
        parts::columns(owed, records),
    ))
}

/// The players whose balances are listed, whoever is owed most first.
fn shown(accounts: &Accounts) -> impl Iterator<Item = &Name> {
    accounts
        .ranked(|account| account.left)
        .into_iter()
        .map(|(player, _)| player)
        .take(parts::MOST_ROWS)
}

fn due(Transfer { from, to, amount }: &Transfer, seen: Fingerprint, labels: &Labels) -> Markup {
    let controls = html! {
        div.line.due {
            (fields::hidden("from", from)) (fields::hidden("to", to)) (fields::hidden("amount", amount))
            span { strong { (labels.fitted(from)) } " pays " strong { (labels.fitted(to)) } " " b { (amount) } }
            button aria-label={ "Paid: " (from) " to " (to) ", " (amount) } { "Paid" }
        }
    };
    parts::change(paths::PAY, seen, None, controls)
}

fn each_balance(balances: &Balances, labels: &Labels) -> Markup {
    html! {
        @for (unit, accounts) in &balances.units {
            section.card {
                h2 { "Balances" @if balances.units.len() > 1 { " in " (unit.name()) } }
                p.quiet { "Tap a name for their statement." }
                ul.figures {
                    @for player in shown(accounts) {
                        li { a href=(paths::with(paths::STATEMENT, [("player", player.as_str())])) {
                            (labels.whole(player)) " "
                            span.balance { (parts::amount(balances.left(player, unit), unit)) " " small { (money::remark(balances, player, unit, false)) } }
                        } }
                    }
                }
            }
        }
    }
}

/// The form of a payment or a debt, with its two questions and its button's label.
fn sum([from, to, button]: [&str; 3], players: &[Name]) -> Markup {
    html! {
        (fields::player(from, "from", "", "Choose", players))
        (fields::player(to, "to", "", "Choose", players))
        (fields::text("How much?", "amount", "", "40p, or 6 chips"))
        (fields::date("When, if not today?", "date", ""))
        (fields::text("A note", "note", "", ""))
        (fields::button(button))
    }
}

fn purses(balances: &Balances, players: &[Name]) -> Markup {
    let leaving = |member: &Name| {
        html! {
            (fields::hidden("keeper", member))
            div.stack { button { (member) " has a purse of their own" } }
        }
    };
    let sharing = html! {
        (fields::player("Who pays and is paid?", "keeper", "", "Choose", players))
        p.strong { "Who shares with them?" }
        (fields::ticks("member", players))
        (fields::button("Share a purse"))
    };
    html! {
        p.quiet { "People who share a purse, such as a couple, settle as one." }
        @for members in balances.purses.shared() {
            p.strong { (all_of(members)) " share one." }
            @for member in &members[1..] { (parts::sending(paths::PURSE, None, leaving(member))) }
        }
        (parts::sending(paths::PURSE, Some("A shared purse"), sharing))
    }
}

fn listed(app: &mut App, of: Ledger, seen: Fingerprint) -> Result<Markup> {
    let (title, verb, field) = match of {
        Ledger::Payments => ("Latest payments", "paid", "payment"),
        Ledger::Debts => ("Side bets and debts", "owes", "debt"),
    };
    let line = |one: &LedgerEntry| {
        let Transfer { from, to, amount } = &one.transfer;
        html! {
            div.line {
                span {
                    (from) " " (verb) " " (to) " " b { (amount) } " "
                    small { (date::spoken(one.date)) @if one.void { ", struck out" } " " (ledger::remarks(one)) }
                }
                @if !one.void {
                    button.plain name=(field) value=(one.number) aria-label={ "Strike out " (one.label()) } { "Strike out" }
                }
            }
        }
    };
    let all = app.ledger_entries(of)?;
    let lines = html! { @for one in all.iter().rev().take(MOST_LISTED) { (line(one)) } };
    Ok(
        html! { @if !all.is_empty() { section.card { h2 { (title) } (parts::change(paths::STRIKE_OUT, seen, None, lines)) } } },
    )
}
