//! One player's statement: their sheets and payments, and what those come to.

use maud::html;

use crate::app::{App, Result};
use crate::money::Amount;
use crate::reports::{Filter, Item};
use crate::table::date;
use crate::view::review::share;
use crate::view::{Page, money};
use crate::web::frame::{Screen, Section};
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::capitalised;

/// With more lines than this, the earlier evenings are brought forward, unless `all` is asked for.
const USUAL_LINES: usize = 30;

pub fn of_player(app: &mut App, request: &Request) -> Result<Screen> {
    let player = app.player(request.field("player").unwrap_or_default())?;
    let mut filter = Filter {
        player: Some(player.clone()),
        ..Filter::default()
    };
    let (mut balances, mut statement) = app.balances(&filter)?;
    let earliest = statement
        .iter()
        .flat_map(|own| own.items.iter().rev())
        .nth(USUAL_LINES);
    if let (Some(earliest), None) = (earliest, request.filled("all")) {
        filter.since = Some(earliest.date);
        (balances, statement) = app.balances(&filter)?;
    }

    // Each line is its date, what it was, and its amount.
    let (mut lines, mut standing) = (Vec::new(), Vec::new());
    for (unit, accounts) in &balances.units {
        if let Some(account) = accounts.of(&player) {
            standing.push(money::standing(&balances, &player, unit) + ".");
            let earlier = Amount::new(account.brought_forward, unit);
            lines.extend(
                (earlier.minor != 0).then(|| ("Brought forward".into(), String::new(), earlier)),
            );
        }
    }
    for Item {
        date,
        source,
        amount,
    } in statement.iter().flat_map(|own| &own.items)
    {
        let [which, what] = money::item(source, &player);
        lines.push((
            format!("{}, {which}", date::spoken(*date)),
            capitalised(&what),
            amount.clone(),
        ));
    }
    let title = format!("{player}'s statement");
    let told = lines
        .iter()
        .map(|(when, _, amount)| format!("{when}: {}", amount.signed()));
    let message = share::of_group(
        app.group_name(),
        Page::new()
            .line(&title)
            .gap()
            .lines(told)
            .gap()
            .lines(&standing),
    );
    let summary = html! {
        section.card {
            @for line in &standing { h2 { (line) } }
            @if standing.is_empty() { p { (player) " has no sheets or payments yet." } }
            div.unprinted {
                (parts::to_copy(&message))
                div.buttons {
                    button type="button" data-prints { "Print" }
                    @if filter.since.is_some() {
                        a.button href=(paths::with(paths::STATEMENT, [("player", player.as_str()), ("all", "yes")])) { "From the start" }
                    }
                }
            }
        }
    };
    let items = html! {
        section.card {
            ul.figures {
                @for (when, what, amount) in &lines {
                    li { span { (when) small { (what) } } " " (parts::amount(amount.minor, &amount.unit)) }
                }
            }
        }
    };
    Ok(Screen::under(
        Section::Money,
        title,
        Some(("Money", paths::MONEY)),
        parts::columns(summary, items),
    ))
}
