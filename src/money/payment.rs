use chrono::NaiveDate;
use uuid::Uuid;

use super::Amount;
use crate::table::Name;

/// An amount going from one player to another: a line of a plan, or the heart of a payment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transfer {
    pub from: Name,
    pub to: Name,
    pub amount: Amount,
}

/// A transfer that was made.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    /// Its place in the scorebook, from 1.
    pub number: u32,
    pub id: Uuid,
    pub date: NaiveDate,
    pub transfer: Transfer,
    pub void: bool,
}
