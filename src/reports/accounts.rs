//! Each player's figures in one unit.

use foldhash::HashMap;

use crate::games::common::season::highest_first;
use crate::table::Name;

/// One player's figures in one unit, in minor units. Above zero is owed to the player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Account {
    /// The balance from before the report's first day.
    pub brought_forward: i64,
    pub won: i64,
    /// Side bets and the like.
    pub debts: i64,
    pub paid: i64,
    pub received: i64,
    /// The net change within the dates: `won + debts + paid - received`.
    pub movement: i64,
    /// The balance at the end of the dates: `brought_forward + movement`.
    pub left: i64,
}

/// Every player's account in one unit. Hashed, since every sheet looks its players up, but only
/// ever listed in sorted order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Accounts(HashMap<Name, Account>);

impl Accounts {
    pub fn of(&self, player: &Name) -> Option<&Account> {
        self.0.get(player)
    }

    pub fn has(&self, player: &Name) -> bool {
        self.0.contains_key(player)
    }

    /// A player's account, which is opened if they have none.
    pub(super) fn open(&mut self, player: &Name) -> &mut Account {
        self.0.entry(player.clone()).or_default()
    }

    pub fn by_name(&self) -> Vec<(&Name, &Account)> {
        let mut accounts = Vec::from_iter(&self.0);
        accounts.sort_unstable_by_key(|(player, _)| player.key());
        accounts
    }

    pub fn players(&self) -> impl Iterator<Item = &Name> {
        self.by_name().into_iter().map(|(player, _)| player)
    }

    /// The accounts, highest first by the figure that `by` picks, and equals in the order of names.
    pub fn ranked(&self, by: fn(&Account) -> i64) -> Vec<(&Name, &Account)> {
        highest_first(self.0.iter(), by)
    }
}
