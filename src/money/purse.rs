//! Players who share a purse, and so never pay each other.

use std::collections::BTreeMap;

use super::{Amount, Transfer, Unit, add};
use crate::refusal::Result;
use crate::table::Name;

/// Every purse, as a list of its members. Nobody is in two. The first member is the keeper, who
/// pays and is paid for the purse.
///
/// A purse of one records that the player has left their purse, so that an older export cannot put
/// them back unasked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Purses(Vec<Vec<Name>>);

impl Purses {
    /// The most members in all the purses together.
    pub const MOST_MEMBERS: usize = 1000;

    pub fn all(&self) -> &[Vec<Name>] {
        &self.0
    }

    pub fn shared(&self) -> impl Iterator<Item = &[Name]> {
        self.0
            .iter()
            .map(Vec::as_slice)
            .filter(|members| members.len() > 1)
    }

    /// The members of a player's purse. `None` if they share with nobody.
    pub fn of(&self, player: &Name) -> Option<&[Name]> {
        self.shared().find(|members| members.contains(player))
    }

    pub fn keeper<'a>(&'a self, player: &'a Name) -> &'a Name {
        self.of(player).map_or(player, |members| &members[0])
    }

    /// Makes `members` one purse, and takes them out of any other.
    pub fn put(&mut self, members: &[Name]) {
        let mut purse: Vec<Name> = Vec::new();
        for member in members {
            if !purse.contains(member) {
                purse.push(member.clone());
            }
        }
        for other in &mut self.0 {
            other.retain(|member| !purse.contains(member));
        }
        self.0.push(purse);
        self.0.retain(|members| !members.is_empty());
        self.0.sort();
    }

    /// Removes a player as if they had never been in a purse, leaving no purse of one.
    pub fn take_out(&mut self, player: &Name) {
        self.put(std::slice::from_ref(player));
        self.0.retain(|members| members[0] != *player);
    }

    /// Updates the purses after `gone` is merged into `staying`, who keeps any purse of their own
    /// and otherwise takes the place of `gone`.
    pub fn merge(&mut self, gone: &Name, staying: &Name) {
        let takes_place = self.of(staying).is_none();
        let Some(mut members) = self
            .0
            .iter()
            .find(|members| members.contains(gone))
            .cloned()
        else {
            return;
        };
        self.0.retain(|other| *other != members);
        if takes_place {
            members
                .iter_mut()
                .filter(|member| *member == gone)
                .for_each(|member| member.clone_from(staying));
        }
        members.retain(|member| member != gone);
        self.put(&members);
    }

    /// Each player's balance, with the balances of a purse added up under its keeper.
    pub fn pooled(&self, balances: &[(Name, i64)]) -> Result<Vec<(Name, i64)>> {
        let mut pooled: BTreeMap<&Name, i64> = BTreeMap::new();
        for (player, left) in balances {
            add(pooled.entry(self.keeper(player)).or_default(), *left)?;
        }
        Ok(pooled
            .into_iter()
            .map(|(player, left)| (player.clone(), left))
            .collect())
    }

    /// The transfers that pass each member's balance to their keeper, so that a purse which is
    /// square has everybody at zero.
    pub fn within(&self, balances: &[(Name, i64)], unit: &Unit) -> Vec<Transfer> {
        let mut transfers = Vec::new();
        for (player, left) in balances
            .iter()
            .filter(|(player, left)| *left != 0 && self.keeper(player) != player)
        {
            let (member, keeper) = (player.clone(), self.keeper(player).clone());
            let (from, to) = if *left < 0 {
                (member, keeper)
            } else {
                (keeper, member)
            };
            transfers.push(Transfer {
                from,
                to,
                amount: Amount::new(left.abs(), unit),
            });
        }
        transfers
    }
}
