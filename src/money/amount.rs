//! Whole minor units, with checked arithmetic.

use std::fmt;

use super::Unit;
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{Listing, Remedy};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Amount {
    /// Pence, cents, or whole things.
    pub minor: i64,
    pub unit: Unit,
}

impl Amount {
    pub fn new(minor: i64, unit: &Unit) -> Self {
        Self {
            minor,
            unit: unit.clone(),
        }
    }

    pub fn opposite(&self) -> Self {
        Self::new(-self.minor, &self.unit)
    }

    /// "-0.40": the bare figure, with the unit's own number of decimals.
    pub fn decimal(&self) -> String {
        format!("{}{}", self.minus(), self.figure())
    }

    /// "+£0.40", "£0.00" or "-£0.40".
    pub fn signed(&self) -> String {
        if self.minor > 0 {
            format!("+{self}")
        } else {
            self.to_string()
        }
    }

    fn minus(&self) -> &'static str {
        if self.minor < 0 { "-" } else { "" }
    }

    fn figure(&self) -> String {
        let (size, scale) = (self.minor.unsigned_abs(), self.unit.scale().unsigned_abs());
        match self.unit.decimals() as usize {
            0 => size.to_string(),
            decimals => format!("{}.{:0decimals$}", size / scale, size % scale),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.minus(), self.unit.label(&self.figure()))
    }
}

/// Adds minor units to a total, or refuses.
pub fn add(total: &mut i64, minor: i64) -> Result<()> {
    // The least i64 is kept out because it has no opposite.
    *total = total
        .checked_add(minor)
        .filter(|sum| *sum != i64::MIN)
        .ok_or_else(too_large)?;
    Ok(())
}

pub(super) fn too_large() -> Refusal {
    Code::TooLarge.refuse(
        "The amounts are too large to add up exactly.",
        Remedy::offering("Look for a mistaken stake", Listing::Sheets)
            .offer("or payment", Listing::Payments),
    )
}

/// The worth of one point.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Stake(Amount);

impl Stake {
    /// The highest stake, in whole units such as pounds.
    const HIGHEST: i64 = 1_000_000;

    pub fn new(amount: Amount) -> Result<Self> {
        let highest = Amount::new(Self::HIGHEST * amount.unit.scale(), &amount.unit);
        if !(1..=highest.minor).contains(&amount.minor) {
            return Err(Code::BadAmount.refuse(
                format!("{amount} a point is not a stake that can be kept."),
                format!("A stake is the worth of one point, above nothing and up to {highest}."),
            ));
        }
        Ok(Self(amount))
    }

    /// Reads an amount, or a word for none. `matchsticks` is one matchstick.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        const NONE: [&str; 6] = ["none", "no", "no money", "no stake", "no stakes", "nothing"];
        const TOKENS: [&str; 4] = ["matchsticks", "matches", "chips", "counters"];
        let text = text.trim();
        let lower = text.to_ascii_lowercase();
        if NONE.contains(&lower.as_str()) {
            return Ok(None);
        }
        if TOKENS.contains(&lower.as_str()) {
            return Self::parse(&format!("1 {lower}"));
        }
        let length = [" a point", " per point", "/point"]
            .iter()
            .find_map(|end| lower.strip_suffix(end))
            .map_or(text.len(), str::len);
        let amount = &text[..length];
        let amount = Amount::parse(amount).map_err(|refusal| {
            if amount.starts_with(['-', '−', '–', '(']) {
                refusal.remedied("A stake is above zero, as in `10p`, or it is `none`.")
            } else {
                refusal
            }
        })?;
        Self::new(amount).map(Some)
    }

    pub fn amount(&self) -> &Amount {
        &self.0
    }

    /// What some points come to.
    pub fn worth(&self, points: i64) -> Result<Amount> {
        Ok(Amount::new(
            self.0.minor.checked_mul(points).ok_or_else(too_large)?,
            &self.0.unit,
        ))
    }

    /// "£0.10 a point", or "no stake".
    pub fn describe(stake: Option<&Self>) -> String {
        stake.map_or_else(|| "no stake".into(), |stake| format!("{} a point", stake.0))
    }
}
