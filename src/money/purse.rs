//! Players who share a purse, and so never pay each other.

use std::collections::BTreeMap;

use super::{Amount, Transfer, Unit, add};
use crate::refusal::Result;
use crate::table::Name;

/// Nobody is in two. The first of each is its keeper, who pays and is paid for it.
///
/// A purse of one is somebody who has left theirs. That is kept, so that an older export cannot put
/// them back unasked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Purses(Vec<Vec<Name>>);

impl Purses {
    /// In all of them together.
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

    /// `None` for somebody who shares with nobody.
    pub fn of(&self, player: &Name) -> Option<&[Name]> {
        self.shared().find(|members| members.contains(player))
    }

    pub fn keeper<'a>(&'a self, player: &'a Name) -> &'a Name {
        self.of(player).map_or(player, |members| &members[0])
    }

    /// Makes these one purse, and takes them out of any other.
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

    /// As if they had never been in one.
    pub fn take_out(&mut self, player: &Name) {
        self.put(std::slice::from_ref(player));
        self.0.retain(|members| members[0] != *player);
    }

    /// After two players have been made one. The one who stays keeps any purse of their own.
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

    /// Each player's balance, with all of a purse's under its keeper.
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

    /// What passes each member's balance to their keeper, so that a purse which is square has
    /// everybody at zero.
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
