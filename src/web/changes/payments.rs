//! Recording payments and debts, striking them out, and sharing purses.

use maud::html;

use crate::app::{App, Consent, Error, Leaver, Pay, Settle, Sum};
use crate::money::{Amount, Ledger};
use crate::refusal::Code;
use crate::reports::Filter;
use crate::table::{Text, date};
use crate::view::money::{self, ledger};
use crate::view::{self, Page};
use crate::web::parts;
use crate::web::request::Request;
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::web::screens::money::units;
use crate::words::count;

fn sum(app: &App, request: &Request) -> Result<Sum, Error> {
    let (Some(from), Some(to), Some(amount)) = (
        request.filled("from"),
        request.filled("to"),
        request.filled("amount"),
    ) else {
        return Err(Code::Incomplete
            .refuse(
                "That is not whole.",
                "Choose both people, and say how much.",
            )
            .into());
    };
    Ok(Sum {
        from: from.into(),
        to: to.into(),
        amount: Amount::parse(amount)?,
        date: request
            .filled("date")
            .map(|text| date::day(text, app.tonight()))
            .transpose()?,
        note: Text::unless_blank(request.field("note").unwrap_or_default())?,
    })
}

pub fn owe(app: &mut App, request: &Request) -> ChangeResult {
    let recorded = app.owe(&sum(app, request)?)?;
    Ok(Saved::of(ledger::recorded(&recorded, app.tonight()), None))
}

pub fn share_purse(app: &mut App, request: &Request) -> ChangeResult {
    let Some(keeper) = request.filled("keeper") else {
        return Err(Code::Incomplete
            .refuse("Nobody keeps the purse.", "Choose who pays and is paid.")
            .into());
    };
    let others = request.each("member").filter(|member| *member != keeper);
    let members = Vec::from_iter([keeper].into_iter().chain(others).map(String::from));
    let purses = app.share_purse(&members)?;
    let alone = (members.len() == 1).then(|| format!("{keeper} has a purse of their own."));
    Ok(Saved::of(
        Page::new().lines(alone).then(ledger::purses(&purses)),
        None,
    ))
}

pub fn pay(app: &mut App, request: &Request) -> ChangeResult {
    let tonight = app.tonight();
    let request = Pay {
        sum: sum(app, request)?,
        last_seen: Some(request.seen()?),
        consent: request.consents(),
    };
    match app.pay(&request) {
        Ok(paid) => Ok(Saved::of(ledger::recorded(&paid, tonight), None)),
        Err(Error::NeedsConsent(consent)) => Err(Ask::consent(
            match consent {
                Consent::Payment { future: None, .. } => "More than is owed?",
                _ => "Paid on a day to come?",
            },
            parts::card(&view::sheet::consent::question(&consent)),
            "Record it",
        )
        .into()),
        Err(Error::Stale(_)) => Err(moved(
            app,
            &format!(
                "Record {} from {} to {} all the same",
                request.sum.amount, request.sum.from, request.sum.to
            ),
        )?),
        Err(error) => Err(error.into()),
    }
}

/// Records all that is owed, or only the payments of the field `player`, who is going home.
pub fn settle(app: &mut App, request: &Request) -> ChangeResult {
    let (settle, whose) = match request.filled("player") {
        Some(name) => (
            Leaver::paying(app.player(name)?, request.seen()?),
            format!(" for {name}"),
        ),
        None => {
            let everybody = Settle {
                record: true,
                units: units(request),
                last_seen: Some(request.seen()?),
                ..Settle::default()
            };
            (everybody, String::new())
        }
    };
    let lines = match app.settle(&settle) {
        Err(Error::Stale(_)) => {
            return Err(moved(app, &format!("Record what is left{whose} as paid"))?);
        }
        settled => settled?.clearing.transfers,
    };
    Ok(Saved::line(format!(
        "Recorded {}.",
        count(lines.len(), "payment")
    )))
}

pub fn strike_out(app: &mut App, request: &Request) -> ChangeResult {
    let (of, noun) = match request.field("debt") {
        Some(_) => (Ledger::Debts, "debt"),
        None => (Ledger::Payments, "payment"),
    };
    let number = request.parsed(noun)?;
    let listed = app
        .ledger_entries(of)?
        .into_iter()
        .find(|one| one.number == number);
    if let Some(listed) = listed.filter(|_| !request.consents()) {
        let shown = Page::new()
            .strong(listed.told())
            .line(date::spoken(listed.date));
        return Err(Ask::consent(
            &format!("Strike this {noun} out?"),
            parts::card(&shown),
            "Strike it out",
        )
        .into());
    }
    match app.strike_out(of, number, Some(request.seen()?)) {
        Ok(struck_out) => Ok(Saved::of(ledger::struck_out(&struck_out), None)),
        Err(Error::Stale(_)) => Err(moved(app, &format!("Look at {noun} {number} again"))?),
        Err(error) => Err(error.into()),
    }
}

/// Asks whether to go on, now that the balances have changed. The latest payments are shown too,
/// since somebody else may have recorded the same one.
fn moved(app: &mut App, going_on: &str) -> Result<NotSaved, Error> {
    let ((balances, _), payments) = (
        app.balances(&Filter::default())?,
        app.ledger_entries(Ledger::Payments)?,
    );

    let shown = html! {
        @if !payments.is_empty() {
            (parts::card(&Page::new().heading("Latest payments").then(ledger::list(&payments, 3))))
        }
        (parts::card(&parts::short(money::balances(&balances, None, "End"))))
    };
    Ok(Ask::despite(
        "The balances have changed meanwhile",
        shown,
        going_on,
        balances.fingerprint(),
    )
    .most_likely_done()
    .into())
}

pub fn settle_evening(app: &mut App, request: &Request) -> ChangeResult {
    let evening = app.evening(request.optional("date")?.unwrap_or(app.tonight()))?;
    let due = app
        .settlement(&evening)?
        .filter(|due| !due.clearing.transfers.is_empty());
    let Some(settlement) = due else {
        let cause = "Nothing is left to pay among those who are here.";
        return Err(Code::NothingToDo
            .refuse(cause, "It may have been recorded meanwhile.")
            .into());
    };
    let now = settlement.fingerprint();
    if now != request.seen()? {
        let shown = parts::card(&view::sheet::evening::to_settle(&settlement));
        return Err(Ask::despite(
            "What is to be paid has changed",
            shown,
            "Record these as paid",
            now,
        )
        .into());
    }
    app.settle_evening(&evening, now)?;
    Ok(Saved::line(format!(
        "Recorded {}.",
        count(settlement.clearing.transfers.len(), "payment")
    )))
}
