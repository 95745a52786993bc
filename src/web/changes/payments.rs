//! Recording payments, and striking them out.

use maud::html;

use crate::app::{App, Error, Pay, Settlement};
use crate::games::Mark;
use crate::money::Amount;
use crate::refusal::Code;
use crate::reports::Filter;
use crate::view::{self, Page, money};
use crate::web::frame;
use crate::web::reply::{Ask, Outcome, Saved, Setback};
use crate::web::visit::Visit;
use crate::words::count;

pub fn pay(app: &mut App, visit: &Visit) -> Outcome {
    let (Some(from), Some(to), Some(amount)) = (
        visit.filled("from"),
        visit.filled("to"),
        visit.filled("amount"),
    ) else {
        return Err(Code::Incomplete
            .refuse(
                "The payment is not whole.",
                "Say who paid, who was paid, and how much.",
            )
            .into());
    };
    let request = Pay {
        from: from.into(),
        to: to.into(),
        amount: Amount::parse(amount)?,
        last_seen: Some(visit.seen()?),
        consent: visit.consents(),
    };
    match app.pay(&request) {
        Ok(paid) => Ok(Saved::of(money::paid(&paid), None)),
        Err(Error::NeedsConsent(consent)) => Err(Ask::consent(
            "More than is owed?",
            frame::card(&view::consent::question(&consent)),
            "Record it",
        )
        .into()),
        Err(Error::Stale(_)) => Err(moved(
            app,
            &format!("Record {} from {from} to {to} all the same", request.amount),
        )?),
        Err(error) => Err(error.into()),
    }
}

pub fn strike_out(app: &mut App, visit: &Visit) -> Outcome {
    let number = visit.parsed("payment")?;
    let listed = app
        .payments()?
        .into_iter()
        .filter(|payment| payment.number == number);
    let shown = money::payments(&Vec::from_iter(listed));
    if !visit.consents() && !shown.is_empty() {
        return Err(Ask::consent(
            "Strike this payment out?",
            frame::card(&shown),
            "Strike it out",
        )
        .into());
    }
    match app.void_payment_seen(number, visit.seen()?) {
        Ok(payment) => Ok(Saved::of(money::struck_out(&payment), None)),
        Err(Error::Stale(_)) => Err(moved(app, &format!("Look at payment {number} again"))?),
        Err(error) => Err(error.into()),
    }
}

/// Somebody else may have recorded the very same payment, so the latest are shown too.
fn moved(app: &mut App, going_on: &str) -> Result<Setback, Error> {
    let ((balances, _), payments) = (app.balances(&Filter::default())?, app.payments()?);
    let latest = &payments[payments.len().saturating_sub(3)..];
    let shown = html! {
        @if !latest.is_empty() {
            (frame::card(&Page::new().heading("Latest payments").then(money::payments(latest))))
        }
        (frame::card(&money::balances(&balances, "End")))
    };
    Ok(Ask::despite(
        "The balances have changed meanwhile",
        shown,
        going_on,
        balances.mark(),
    )
    .most_likely_done()
    .most_likely_done()
    .into())
}

pub fn settle(app: &mut App, visit: &Visit) -> Outcome {
    let evening = app.this_evening()?;
    let Settlement::Payments {
        transfers,
        only_tonight,
    } = app.settlement(&evening)?
    else {
        let cause = "Nothing is left to pay among those who are here.";
        return Err(Code::NothingToDo
            .refuse(cause, "It may have been recorded meanwhile.")
            .into());
    };
    let now = Mark::of_transfers(&transfers);
    if now != visit.seen()? {
        let shown = frame::card(&view::evening::to_settle(&transfers, only_tonight));
        return Err(Ask::despite(
            "What is to be paid has changed",
            shown,
            "Record these as paid",
            now,
        )
        .into());
    }
    app.settle_evening(&evening, &transfers)?;
    Ok(Saved::of(
        Page::new().line(format!("Recorded {}.", count(transfers.len(), "payment"))),
        None,
    ))
}
