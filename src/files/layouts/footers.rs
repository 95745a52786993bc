//! Rows of a club's accounts, which stand among its players' rows and are no player's.

use std::collections::BTreeSet;

use super::headings::says_accounts;
use crate::words::{excerpt, some_of};

const MOST_NAMED: usize = 10;

#[derive(Default)]
pub struct Footers(BTreeSet<String>);

impl Footers {
    /// Whether the row with this name is one. If so, it is remembered.
    pub fn take(&mut self, name: &str) -> bool {
        let is_one = says_accounts(name);
        if is_one && self.0.len() < MOST_NAMED {
            self.0.insert(excerpt(name));
        }
        is_one
    }

    pub fn note(&self) -> Option<String> {
        let names = some_of(&self.0, MOST_NAMED);
        (!self.0.is_empty()).then(|| format!("Rows not read, since they are no player's: {names}."))
    }
}
