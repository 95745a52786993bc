//! The sheets, payments and debts that make up one player's balance.

use chrono::NaiveDate;

use super::Gain;
use crate::games::Sheet;
use crate::money::{Amount, LedgerEntry};
use crate::refusal::Result;
use crate::table::Name;

pub struct Statement {
    pub player: Name,
    pub items: Vec<Item>,
}

pub struct Item {
    pub date: NaiveDate,
    pub source: Source,
    /// Above zero adds to what the player is owed.
    pub amount: Amount,
}

pub enum Source {
    Sheet {
        number: u32,
        company: String,
        points: i64,
    },
    LedgerEntry(Box<LedgerEntry>),
}

impl Statement {
    pub fn new(player: Name) -> Self {
        Self {
            player,
            items: Vec::new(),
        }
    }

    pub fn add_sheet(&mut self, sheet: &Sheet) -> Result<()> {
        for Gain {
            player,
            points,
            amount,
        } in Gain::all_from(sheet)?
        {
            if player == self.player {
                let source = Source::Sheet {
                    number: sheet.number,
                    company: sheet.company(),
                    points,
                };
                self.items.push(Item {
                    date: sheet.date,
                    source,
                    amount,
                });
            }
        }
        Ok(())
    }

    pub fn add_ledger_entry(&mut self, ledger_entry: &LedgerEntry) {
        for (player, amount) in ledger_entry.effects() {
            if *player == self.player && !ledger_entry.void {
                self.items.push(Item {
                    date: ledger_entry.date,
                    source: Source::LedgerEntry(Box::new(ledger_entry.clone())),
                    amount,
                });
            }
        }
    }
}
