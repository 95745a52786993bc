//! Who pays whom for one deal of Solo.

use serde::Serialize;

use super::{Call, Company, Hand, Play, Rules};
use crate::games::Winnings;
use crate::table::Tricks;

const TRICKS_FOR_A_REVOKE: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Made,
    Lost,
    CallersRevoked,
    DefenderRevoked,
    BothRevoked,
}

impl Verdict {
    pub fn callers_win(self) -> bool {
        matches!(self, Self::Made | Self::DefenderRevoked)
    }
}

/// A deal, reckoned. Its explanation is written from this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reckoning {
    pub verdict: Verdict,
    /// The callers' tricks after any revoke, for a call that counts them.
    pub tricks: Option<Tricks>,
    pub price: i64,
    /// The overtricks or undertricks that are paid for.
    pub extra_tricks: i64,
    /// Whether overtricks were doubled, for a proposal that took all 13 in play.
    pub doubled: bool,
    /// The price and the extra tricks together: what each defender wins or owes.
    pub each: i64,
    pub winnings: Winnings,
}

pub fn reckon(rules: &Rules, hand: &Hand, company: Company) -> Reckoning {
    let by_callers = hand
        .revokes
        .iter()
        .filter(|seat| hand.is_caller(**seat))
        .count() as i32;
    let by_defenders = hand.revokes.len() as i32 - by_callers;
    let played = if let Play::Took(tricks) = hand.play {
        Some(tricks)
    } else {
        None
    };
    let tricks =
        played.map(|tricks| tricks.moved(TRICKS_FOR_A_REVOKE * (by_defenders - by_callers)));
    let margin = tricks.map_or(0, |tricks| {
        i64::from(tricks.get()) - i64::from(hand.call.needs())
    });

    let verdict = match (by_callers > 0, by_defenders > 0) {
        (true, true) => Verdict::BothRevoked,
        (true, false) => Verdict::CallersRevoked,
        (false, true) => Verdict::DefenderRevoked,
        _ if hand.play == Play::Lost || margin < 0 => Verdict::Lost,
        _ => Verdict::Made,
    };
    let sign = match verdict {
        Verdict::BothRevoked => 0,
        Verdict::Made | Verdict::DefenderRevoked => 1,
        Verdict::Lost | Verdict::CallersRevoked => -1,
    };
    let price = rules.price(hand.call);
    let extra_tricks = (sign * margin).max(0);
    let doubled = verdict.callers_win()
        && hand.call == Call::Prop
        && played.is_some_and(|tricks| tricks.rest().get() == 0);
    let each = price + extra_tricks * i64::from(rules.trick.get()) * if doubled { 2 } else { 1 };

    // Each defender settles with one caller; a defender who revoked pays for them all.
    let mut winnings = Winnings::square(company.seats);
    let callers = [hand.caller].into_iter().chain(hand.partner).cycle();
    for (defender, caller) in company
        .playing()
        .filter(|seat| !hand.is_caller(*seat))
        .zip(callers)
    {
        winnings.pay(
            hand.revoking_defender().unwrap_or(defender),
            caller,
            sign * each,
        );
    }
    Reckoning {
        verdict,
        tricks,
        price,
        extra_tricks,
        doubled,
        each,
        winnings,
    }
}
