//! The sheets and payments that make up one player's balance.

use chrono::NaiveDate;

use super::Gain;
use crate::games::Sheet;
use crate::money::{Amount, Payment, Transfer};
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
    Paid {
        payment: u32,
        to: Name,
    },
    Received {
        payment: u32,
        from: Name,
    },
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

    pub fn add_payment(&mut self, payment: &Payment) {
        let Payment {
            number,
            date,
            transfer: Transfer { from, to, amount },
            void,
            ..
        } = payment;
        if *void {
            return;
        }
        if *from == self.player {
            let source = Source::Paid {
                payment: *number,
                to: to.clone(),
            };
            self.items.push(Item {
                date: *date,
                source,
                amount: amount.clone(),
            });
        }
        if *to == self.player {
            let source = Source::Received {
                payment: *number,
                from: from.clone(),
            };
            self.items.push(Item {
                date: *date,
                source,
                amount: amount.opposite(),
            });
        }
    }
}
