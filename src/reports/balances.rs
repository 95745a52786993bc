//! Who is up and who is down, in each unit.

use std::collections::BTreeMap;

use crate::games::season::highest_first;
use crate::games::{Sheet, Status};
use crate::money::settle::{self, Plan};
use crate::money::{Amount, Payment, Transfer, Unit, add};
use crate::refusal::Result;
use crate::table::Name;

/// One player's figures in one unit, in minor units.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Account {
    pub won: i64,
    pub paid: i64,
    pub received: i64,
    /// Above zero is owed to the player.
    pub left: i64,
}

/// What a sheet brought one player.
pub struct Gain {
    pub player: Name,
    pub points: i64,
    pub amount: Amount,
}

impl Gain {
    /// Empty for a sheet that does not go into the balances.
    pub fn all_from(sheet: &Sheet) -> Result<Vec<Self>> {
        if !sheet.status.counts() {
            return Ok(Vec::new());
        }
        sheet
            .winnings()
            .map(|(player, points)| {
                Ok(Self {
                    player: player.clone(),
                    points,
                    amount: sheet.worth(points)?,
                })
            })
            .collect()
    }
}

/// Those who have most first, and equals in the order of their names.
pub fn ranked(
    accounts: &BTreeMap<Name, Account>,
    by: fn(&Account) -> i64,
) -> Vec<(&Name, &Account)> {
    highest_first(accounts.iter(), by)
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Balances {
    pub units: BTreeMap<Unit, BTreeMap<Name, Account>>,
    /// The open sheets, which are left out.
    pub open: Vec<u32>,
}

impl Balances {
    /// What these sheets alone come to.
    pub fn of_sheets(sheets: &[Sheet]) -> Result<Self> {
        let mut balances = Self::default();
        for sheet in sheets {
            balances.add_sheet(sheet)?;
        }
        Ok(balances)
    }
    pub fn add_sheet(&mut self, sheet: &Sheet) -> Result<()> {
        if sheet.status == Status::Open && sheet.description().has_stakes {
            self.open.push(sheet.number);
        }
        for gain in Gain::all_from(sheet)? {
            self.add_winnings(&gain.player, &gain.amount)?;
        }
        Ok(())
    }

    pub fn add_winnings(&mut self, player: &Name, amount: &Amount) -> Result<()> {
        let account = self.account(player, &amount.unit);
        add(&mut account.won, amount.minor)?;
        add(&mut account.left, amount.minor)
    }

    pub fn add_payment(&mut self, payment: &Payment) -> Result<()> {
        if payment.void {
            return Ok(());
        }
        self.add_transfer(&payment.transfer)
    }

    pub fn add_transfer(&mut self, Transfer { from, to, amount }: &Transfer) -> Result<()> {
        let payer = self.account(from, &amount.unit);
        add(&mut payer.paid, amount.minor)?;
        add(&mut payer.left, amount.minor)?;
        let payee = self.account(to, &amount.unit);
        add(&mut payee.received, amount.minor)?;
        add(&mut payee.left, -amount.minor)
    }

    fn account(&mut self, player: &Name, unit: &Unit) -> &mut Account {
        self.units
            .entry(unit.clone())
            .or_default()
            .entry(player.clone())
            .or_default()
    }

    /// What a player is owed in a unit. Below zero is what they owe.
    pub fn left(&self, player: &Name, unit: &Unit) -> i64 {
        self.units
            .get(unit)
            .and_then(|accounts| accounts.get(player))
            .map_or(0, |account| account.left)
    }

    /// What is left for each player, unit by unit.
    pub fn outstanding(&self) -> impl Iterator<Item = (&Unit, Vec<(Name, i64)>)> {
        self.units.iter().map(|(unit, accounts)| {
            (
                unit,
                accounts
                    .iter()
                    .map(|(player, account)| (player.clone(), account.left))
                    .collect(),
            )
        })
    }

    /// The payments that leave everybody square, in every unit.
    pub fn plan(&self) -> Plan {
        let plans: Vec<Plan> = self
            .outstanding()
            .map(|(unit, left)| settle::plan(&left, unit))
            .collect();
        Plan {
            fewest: plans.iter().all(|plan| plan.fewest),
            transfers: plans.into_iter().flat_map(|plan| plan.transfers).collect(),
        }
    }

    /// What those `present` can settle now: everything, if their balances cancel out, and otherwise
    /// the lines of the whole plan that are between two of them.
    pub fn plan_among(&self, present: &[Name]) -> Vec<Transfer> {
        let mut transfers = Vec::new();
        for (unit, mut left) in self.outstanding() {
            let theirs: i128 = left
                .iter()
                .filter(|(player, _)| present.contains(player))
                .map(|(_, left)| i128::from(*left))
                .sum();
            if theirs == 0 {
                left.retain(|(player, _)| present.contains(player));
            }
            let lines = settle::plan(&left, unit).transfers.into_iter();
            transfers.extend(
                lines.filter(|line| present.contains(&line.from) && present.contains(&line.to)),
            );
        }
        transfers
    }
}
