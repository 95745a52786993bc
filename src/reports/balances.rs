//! Who is up and who is down, in each unit.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::{Account, Accounts, Circles};
use crate::games::{Sheet, Status};
use crate::money::{Amount, Ledger, LedgerEntry, Purses, Unit, add};
use crate::refusal::Result;
use crate::table::Name;

/// What a sheet brought one player.
pub struct Gain {
    pub player: Name,
    pub points: i64,
    pub amount: Amount,
}

impl Gain {
    /// Each player's gain from a sheet. Empty if the sheet does not count towards the balances.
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

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Balances {
    pub units: BTreeMap<Unit, Accounts>,
    /// The open sheets, which are left out.
    pub open: Vec<Sheet>,
    pub purses: Purses,
    /// Who has had dealings with whom. Empty unless the balances are to be settled.
    pub circles: Circles,
    /// The last day that the balances cover, if what is owed may have changed since.
    pub as_of: Option<NaiveDate>,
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
            self.open.push(sheet.clone());
        }
        if sheet.status.counts() {
            for (player, points) in sheet.winnings() {
                self.add_winnings(player, &sheet.worth(points)?)?;
            }
        }
        Ok(())
    }

    /// Takes back the winnings of a sheet that has been added.
    pub fn take_out_sheet(&mut self, sheet: &Sheet) -> Result<()> {
        for Gain { player, amount, .. } in Gain::all_from(sheet)? {
            self.add_winnings(&player, &amount.opposite())?;
        }
        Ok(())
    }

    pub fn add_winnings(&mut self, player: &Name, amount: &Amount) -> Result<()> {
        add(&mut self.moved(player, amount)?.won, amount.minor)
    }

    pub fn add_ledger_entry(&mut self, ledger_entry: &LedgerEntry) -> Result<()> {
        if ledger_entry.void {
            return Ok(());
        }
        for (player, amount) in ledger_entry.effects() {
            let account = self.moved(player, &amount)?;
            match ledger_entry.kind.ledger() {
                Ledger::Payments if amount.minor > 0 => add(&mut account.paid, amount.minor)?,
                Ledger::Payments => add(&mut account.received, -amount.minor)?,
                Ledger::Debts => add(&mut account.debts, amount.minor)?,
            }
        }
        Ok(())
    }

    /// Takes back a payment or debt that has been added.
    pub fn take_out_ledger_entry(&mut self, ledger_entry: &LedgerEntry) -> Result<()> {
        let mut reverse = ledger_entry.clone();
        std::mem::swap(&mut reverse.transfer.from, &mut reverse.transfer.to);
        self.add_ledger_entry(&reverse)
    }

    /// Brings forward the balances of `earlier` dates. No account is opened for a player who was
    /// square.
    pub fn bring_forward(&mut self, earlier: &Self) -> Result<()> {
        self.open.extend_from_slice(&earlier.open);
        self.open.sort_by_key(|sheet| sheet.number);
        for (unit, left) in earlier.outstanding() {
            for (player, left) in left.into_iter().filter(|(_, left)| *left != 0) {
                let account = self.account(&player, unit);
                add(&mut account.brought_forward, left)?;
                add(&mut account.left, left)?;
            }
        }
        Ok(())
    }

    /// Adds an amount to what a player is owed, and returns their account.
    fn moved(&mut self, player: &Name, amount: &Amount) -> Result<&mut Account> {
        let account = self.account(player, &amount.unit);
        add(&mut account.movement, amount.minor)?;
        add(&mut account.left, amount.minor)?;
        Ok(account)
    }

    fn account(&mut self, player: &Name, unit: &Unit) -> &mut Account {
        self.units.entry(unit.clone()).or_default().open(player)
    }

    /// What a player is owed in a unit. Below zero is what they owe.
    pub fn left(&self, player: &Name, unit: &Unit) -> i64 {
        self.units
            .get(unit)
            .and_then(|accounts| accounts.of(player))
            .map_or(0, |account| account.left)
    }

    /// What a player's whole purse is owed in a unit, or the player alone if they share none.
    pub fn left_in_purse(&self, player: &Name, unit: &Unit) -> i64 {
        let members = self
            .purses
            .of(player)
            .unwrap_or(std::slice::from_ref(player));
        members.iter().fold(0, |sum, member| {
            sum.saturating_add(self.left(member, unit)).max(-i64::MAX)
        })
    }

    /// Each player's balance, unit by unit.
    pub fn outstanding(&self) -> impl Iterator<Item = (&Unit, Vec<(Name, i64)>)> {
        self.units.iter().map(|(unit, accounts)| {
            let left = accounts
                .by_name()
                .into_iter()
                .map(|(player, account)| (player.clone(), account.left));
            (unit, left.collect())
        })
    }
}
