//! Recording payments, and striking them out.

use maud::html;

use crate::app::{App, Consent, Error, Leaver, Pay, Sum};
use crate::money::{Amount, Ledger};
use crate::refusal::Code;
use crate::reports::Filter;
use crate::table::{Text, date};
use crate::view::money::{self, ledger};
use crate::view::{self, Page};
use crate::web::frame;
use crate::web::request::Request;
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::words::count;

pub fn pay(app: &mut App, request: &Request) -> ChangeResult {
    let (Some(from), Some(to), Some(amount)) = (
        request.filled("from"),
        request.filled("to"),
        request.filled("amount"),
    ) else {
        return Err(Code::Incomplete
            .refuse(
                "The payment is not whole.",
                "Say who paid, who was paid, and how much.",
            )
            .into());
    };
    let tonight = app.tonight();
    let request = Pay {
        sum: Sum {
            from: from.into(),
            to: to.into(),
            amount: Amount::parse(amount)?,
            date: request
                .filled("date")
                .map(|text| date::day(text, tonight))
                .transpose()?,
            note: Text::unless_blank(request.field("note").unwrap_or_default())?,
        },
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
            frame::card(&view::sheet::consent::question(&consent)),
            "Record it",
        )
        .into()),
        Err(Error::Stale(_)) => Err(moved(
            app,
            &format!(
                "Record {} from {from} to {to} all the same",
                request.sum.amount
            ),
        )?),
        Err(error) => Err(error.into()),
    }
}

pub fn settle_leaver(app: &mut App, request: &Request) -> ChangeResult {
    let player = app.player(request.field("player").unwrap_or_default())?;
    let lines = match app.settle(&Leaver::paying(player.clone(), request.seen()?)) {
        Err(Error::Stale(_)) => {
            return Err(moved(
                app,
                &format!("Record what is left for {player} as paid"),
            )?);
        }
        settled => settled?.clearing.transfers,
    };
    let told = format!("Recorded {}.", count(lines.len(), "payment"));
    Ok(Saved::of(Page::new().line(told), None))
}

pub fn strike_out(app: &mut App, request: &Request) -> ChangeResult {
    let number = request.parsed("payment")?;
    let listed = app
        .ledger_entries(Ledger::Payments)?
        .into_iter()
        .filter(|payment| payment.number == number);
    let shown = ledger::list(&Vec::from_iter(listed), 1);
    if !request.consents() && !shown.is_empty() {
        return Err(Ask::consent(
            "Strike this payment out?",
            frame::card(&shown),
            "Strike it out",
        )
        .into());
    }
    match app.strike_out(Ledger::Payments, number, Some(request.seen()?)) {
        Ok(payment) => Ok(Saved::of(ledger::struck_out(&payment), None)),
        Err(Error::Stale(_)) => Err(moved(app, &format!("Look at payment {number} again"))?),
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
            (frame::card(&Page::new().heading("Latest payments").then(ledger::list(&payments, 3))))
        }
        (frame::card(&frame::short(money::balances(&balances, None, "End"))))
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

pub fn settle(app: &mut App, request: &Request) -> ChangeResult {
    let evening = app.evening(app.tonight())?;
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
        let shown = frame::card(&view::sheet::evening::to_settle(&settlement));
        return Err(Ask::despite(
            "What is to be paid has changed",
            shown,
            "Record these as paid",
            now,
        )
        .into());
    }
    app.settle_evening(&evening, now)?;
    Ok(Saved::of(
        Page::new().line(format!(
            "Recorded {}.",
            count(settlement.clearing.transfers.len(), "payment")
        )),
        None,
    ))
}
