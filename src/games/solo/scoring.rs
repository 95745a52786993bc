//! Who pays whom for one call of Solo.

use serde::Serialize;

use super::{Call, Company, Doubles, Hand, Play, Rules};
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

/// A call, reckoned. Its explanation is written from this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reckoning {
    /// The hand of this call alone, if several called.
    pub hand: Hand,
    pub needs: u8,
    pub verdict: Verdict,
    /// The callers' tricks after any revoke, if they were counted.
    pub tricks: Option<Tricks>,
    /// The price, or a call's own cost of being one short.
    pub price: i64,
    /// The overtricks or undertricks that are paid for beyond the price, and what they come to.
    pub extra_tricks: i64,
    pub extra: i64,
    /// Whether `price` already covers one undertrick.
    pub covers_one_short: bool,
    /// What has been doubled, because the callers took all 13 in play.
    pub doubled: Doubles,
    pub is_after_pass: bool,
    /// What each defender wins or owes.
    pub each: i64,
    pub winnings: Winnings,
}

pub fn reckon(
    rules: &Rules,
    call: &Call,
    hand: Hand,
    company: Company,
    is_after_pass: bool,
) -> Reckoning {
    let by_callers = hand
        .revokes
        .iter()
        .filter(|seat| hand.is_caller(**seat))
        .count() as i32;
    let by_defenders = hand.revokes.len() as i32 - by_callers;
    let played = match hand.play {
        Play::Took(tricks) => Some(tricks),
        Play::Made | Play::Lost => None,
    };
    let tricks =
        played.map(|tricks| tricks.moved(TRICKS_FOR_A_REVOKE * (by_defenders - by_callers)));
    let verdict = match (by_callers > 0, by_defenders > 0) {
        (true, true) => Verdict::BothRevoked,
        (true, false) => Verdict::CallersRevoked,
        (false, true) => Verdict::DefenderRevoked,
        _ if hand.play.makes(call) => Verdict::Made,
        _ => Verdict::Lost,
    };
    let sign = match verdict {
        Verdict::BothRevoked => 0,
        Verdict::Made | Verdict::DefenderRevoked => 1,
        Verdict::Lost | Verdict::CallersRevoked => -1,
    };

    let margin = tricks.map_or(0, |tricks| {
        i64::from(tricks.get()) - i64::from(call.needs())
    });
    let ([over, short, further], usual_price) = (rules.amounts(call), call.price.get().into());
    let covers_one_short = sign < 0 && call.has_own_cost();
    let price = if covers_one_short { short } else { usual_price };
    let extra_tricks = (sign * margin - i64::from(covers_one_short)).max(0);
    let took_all = verdict.callers_win() && played.is_some_and(|tricks| tricks.get() == 13);
    let doubled = if took_all {
        call.doubles
    } else {
        Doubles::Nothing
    };
    let times = |is_double: bool| if is_double { 2 } else { 1 };
    let extra = extra_tricks
        * if sign > 0 { over } else { further }
        * times(doubled == Doubles::Overtricks);
    let each = (price + extra) * times(doubled == Doubles::All) * times(is_after_pass);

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
        hand,
        needs: call.needs(),
        verdict,
        tricks,
        price,
        extra_tricks,
        extra,
        covers_one_short,
        doubled,
        is_after_pass,
        each,
        winnings,
    }
}
