//! The plan of payments that leaves everybody square.
//!
//! The first debtor, in the order of names, pays as much as possible to the first creditor with
//! whom that keeps the plan shortest; and so on. A line depends only on that fixed order and on
//! who can be settled apart from whom, so paying one line leaves the others as they were.

use super::{Amount, Transfer, Unit};
use crate::table::Name;

/// The most unsettled players for whom the shortest plan is sought. Each one doubles the search.
pub const MOST_FOR_FEWEST: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SettlementPlan {
    pub transfers: Vec<Transfer>,
    /// Whether no shorter plan exists.
    pub fewest: bool,
}

/// Settles balances that sum to zero. Above zero is owed to the player.
pub fn plan(balances: &[(Name, i64)], unit: &Unit) -> SettlementPlan {
    let fewest = balances.iter().filter(|(_, left)| *left != 0).count() <= MOST_FOR_FEWEST;
    SettlementPlan {
        transfers: settle(balances, unit, fewest),
        fewest,
    }
}

/// Settles without searching, in at most one payment fewer than there are players.
pub fn in_order(balances: &[(Name, i64)], unit: &Unit) -> Vec<Transfer> {
    settle(balances, unit, false)
}

fn settle(balances: &[(Name, i64)], unit: &Unit, search: bool) -> Vec<Transfer> {
    let mut balances = balances.to_vec();
    balances.retain(|(_, left)| *left != 0);
    balances.sort();
    let (names, mut left): (Vec<Name>, Vec<i64>) = balances.into_iter().unzip();
    let mut transfers = Vec::new();
    // Nobody before `debtor` has anything left to pay, nor before `first_creditor` to be paid.
    let (mut debtor, mut first_creditor) = (0, 0);
    while let Some(next) = (debtor..left.len()).find(|player| left[*player] < 0)
        && let Some(first) = (first_creditor..left.len()).find(|player| left[*player] > 0)
    {
        (debtor, first_creditor) = (next, first);
        let creditor = if search {
            best_creditor(&left, debtor).unwrap_or(first)
        } else {
            first
        };
        let minor = pay(&mut left, debtor, creditor);
        transfers.push(Transfer {
            from: names[debtor].clone(),
            to: names[creditor].clone(),
            amount: Amount::new(minor, unit),
        });
    }
    transfers
}

/// The first creditor whom `debtor` can pay without making the plan longer than it need be.
fn best_creditor(left: &[i64], debtor: usize) -> Option<usize> {
    let creditors = (0..left.len()).filter(|player| left[*player] > 0);
    creditors.min_by_key(|creditor| {
        let mut after = left.to_vec();
        pay(&mut after, debtor, *creditor);
        fewest_payments(&after)
    })
}

/// Pays the lesser of what `debtor` owes and `creditor` is owed, and returns that amount.
fn pay(left: &mut [i64], debtor: usize, creditor: usize) -> i64 {
    let minor = left[creditor].min(-left[debtor]);
    left[debtor] += minor;
    left[creditor] -= minor;
    minor
}

/// A group whose balances sum to zero settles in one payment fewer than its size, so the fewest
/// payments come from splitting the players into the most such groups.
fn fewest_payments(left: &[i64]) -> usize {
    let left: Vec<i128> = left
        .iter()
        .filter(|amount| **amount != 0)
        .map(|amount| i128::from(*amount))
        .collect();
    // Both are indexed by a set of players, one bit each.
    let mut sum = vec![0_i128; 1 << left.len()];
    let mut groups = vec![0_u8; sum.len()];
    for set in 1..sum.len() {
        let lowest = set.trailing_zeros() as usize;
        sum[set] = sum[set - (1 << lowest)] + left[lowest];
        let mut most = 0;
        let mut members = set;
        while members != 0 {
            let member = 1 << members.trailing_zeros();
            most = most.max(groups[set - member]);
            members -= member;
        }
        groups[set] = most + u8::from(sum[set] == 0);
    }
    left.len() - usize::from(groups.last().copied().unwrap_or(0))
}
