//! Taking sheets to another group.

use std::collections::BTreeSet;

use crate::app::{App, Consent, Error, Move, Result};
use crate::games::{Sheet, Status};
use crate::money::{Ledger, LedgerEntry};
use crate::refusal::Code;
use crate::remedy::{OfferedTask, Remedy};
use crate::reports::{Filter, Gain};
use crate::scorebook::{Roster, Scorebook, Which};
use crate::table::{Name, Text};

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
            let groups = self.storage.groups()?;
            let others = groups
                .named()
                .iter()
                .filter(|group| group.number != to.number);
            let remedy = others.fold(
                Remedy::new("Name the group that they are in now."),
                |remedy, group| {
                    remedy.offer("Say so", OfferedTask::UseGroup(group.name.to_string()))
                },
            );
            return Err(Code::NothingToDo.refuse(cause, remedy).into());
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
        let (ledger_entries, staying) = ledger_entries_of(&sheets, book, &roster)?;
        for ledger_entry in &ledger_entries {
            here.take_out_ledger_entry(ledger_entry)?;
            if !target.has_ledger_entry(ledger_entry)? {
                there.add_ledger_entry(&roster.with_present_names(ledger_entry))?;
            }
        }
        let names: [Text; 2] = [from, to.name];
        let mut moved = Move {
            sheets,
            groups: names,
            balances,
            ledger_entries,
            ledger_entries_left: staying,
            numbers_there: Vec::new(),
        };
        if !consent {
            return Err(Error::NeedsConsent(Consent::Moving(Box::new(moved))));
        }

        let [from, to] = &moved.groups;
        let (sheets, ledger_entries) = (&moved.sheets, &moved.ledger_entries);
        let lock_there = other.created_book()?.lock()?;
        moved.numbers_there = lock_there.move_in(sheets, ledger_entries, &book.origins()?, from)?;
        lock.move_out(sheets, ledger_entries, to)?;
        Ok(moved)
    }
}

/// The payments and debts that go with some sheets, and how many others between their players stay.
/// One goes if both its players belong to the other group, and either has no other sheet here.
fn ledger_entries_of(
    sheets: &[Sheet],
    book: &Scorebook,
    roster_there: &Roster,
) -> Result<(Vec<LedgerEntry>, usize)> {
    let appearances = book.appearances()?;
    let moving_with = |player: &Name| {
        let counted = sheets.iter().filter(|sheet| sheet.status != Status::Void);
        counted
            .filter(|sheet| sheet.players.contains(player))
            .count()
    };
    let is_leaving = |player: &Name| {
        let played = appearances.get(player.key());
        played.is_some_and(|(played, _)| *played as usize == moving_with(player))
    };
    let belongs_there =
        |player: &Name| moving_with(player) > 0 || roster_there.get(player).is_some();
    let (mut going, mut staying) = (Vec::new(), 0);
    for ledger in Ledger::BOTH {
        for ledger_entry in book.ledger_entries(ledger)? {
            let both = [&ledger_entry.transfer.from, &ledger_entry.transfer.to];
            if both.into_iter().all(belongs_there) && both.into_iter().any(is_leaving) {
                going.push(ledger_entry);
            } else if !ledger_entry.void && both.into_iter().all(|one| moving_with(one) > 0) {
                staying += 1;
            }
        }
    }
    Ok((going, staying))
}
