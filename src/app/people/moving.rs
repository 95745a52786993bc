//! Taking sheets to another group.

use std::collections::BTreeSet;

use crate::app::{App, Consent, Error, Move, Result};
use crate::money::Ledger;
use crate::refusal::Code;
use crate::remedy::{OfferedTask, Remedy};
use crate::reports::{Filter, Gain};
use crate::scorebook::Which;
use crate::table::Text;

impl App {
    /// A move is an action in each scorebook. The sheets are stored in the other before they are
    /// taken out of this one, so a crash leaves them in both, and the same request then finishes
    /// the move.
    pub fn move_sheets(
        &mut self,
        numbers: &BTreeSet<u32>,
        to: &str,
        consent: bool,
    ) -> Result<Move> {
        let to = self.find_group(to)?;
        let Some(from) = self.group_name().filter(|from| **from != to.name).cloned() else {
            let cause = format!(
                "{} is the group in use, so it would be moving sheets to itself.",
                to.name
            );
            return Err(Code::NothingToDo
                .refuse(
                    cause,
                    Remedy::offering("Name the group that they are in now", OfferedTask::UseGroup),
                )
                .into());
        };
        let mut other = self.of_group(to.number)?;
        let book = self.book()?;
        let lock = book.lock()?;
        let sheets = numbers
            .iter()
            .map(|number| book.sheet(Which::Number(*number)));
        let sheets = sheets.collect::<Result<Vec<_>, _>>()?;

        let (target, all) = (other.book()?, Filter::default());
        let roster = target.roster()?;
        let mut balances =
            [book.balances(&all)?, target.balances(&all)?].map(|now| [now.clone(), now]);
        let [[_, here], [_, there]] = &mut balances;
        for sheet in &sheets {
            here.take_out_sheet(sheet)?;
            if let Some(copy) = target.with_id(sheet.id)? {
                there.take_out_sheet(&copy)?;
            }
            for Gain { player, amount, .. } in Gain::all_from(sheet)? {
                there.add_winnings(&roster.resolve(&player), &amount)?;
            }
        }
        let mut ledger_entries = [
            book.ledger_entries(Ledger::Payments)?,
            book.ledger_entries(Ledger::Debts)?,
        ]
        .concat();
        let is_moving = |player| sheets.iter().any(|sheet| sheet.players.contains(&player));
        ledger_entries.retain(|ledger_entry| {
            !ledger_entry.void
                && is_moving(ledger_entry.transfer.from.clone())
                && is_moving(ledger_entry.transfer.to.clone())
        });
        let names: [Text; 2] = [from, to.name];
        let mut moved = Move {
            sheets,
            groups: names,
            balances,
            ledger_entries_left: ledger_entries.len(),
            numbers_there: Vec::new(),
        };
        if !consent {
            return Err(Error::NeedsConsent(Consent::Moving(Box::new(moved))));
        }

        let [from, to] = &moved.groups;
        moved.numbers_there =
            other
                .created_book()?
                .lock()?
                .move_in(&moved.sheets, &book.origins()?, from)?;
        lock.move_out(&moved.sheets, to)?;
        Ok(moved)
    }
}
