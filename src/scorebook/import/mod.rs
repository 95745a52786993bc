//! Taking in a file's sheets and payments: all or nothing, and never twice.

mod comparing;
mod conflicts;
mod contents;
mod differences;
mod ids;
mod incoming;
mod layouts;
mod matching;
mod merge;
mod origins;
mod plan;
mod played_here;
mod recognise;
mod replacing;
mod totals;
mod unmatched;

pub use contents::{
    Alike, FileContents, ImportOptions, Imported, Keep, LedgerEntryOrigin, Misreading, Origin,
};
pub use ids::digest;
pub use incoming::{IncomingSheets, KnownBy};
pub use layouts::RememberedLayout;
pub use totals::Totals;

use std::borrow::Cow;
use std::collections::BTreeMap;

use chrono::NaiveDate;

use uuid::Uuid;

use super::actions::action::Action;
use super::error::Db;
use super::revisions::Revisions;
use super::{Importance, Scorebook};
use crate::money::{Ledger, LedgerEntry, LedgerEntryKind, settle};
use crate::refusal::{Code, Result};
use crate::remedy::{self, Remedy};
use crate::reports::Balances;
use crate::scorebook::sheets::writing::StoredSheet;
use crate::words::count;
use plan::ImportPlan;

impl Scorebook {
    /// `progress` is called with the number of sheets stored so far, and the total.
    pub fn import(
        &self,
        contents: &FileContents,
        source: &str,
        options: &ImportOptions,
        progress: impl FnMut(usize, usize),
    ) -> Result<Imported> {
        // Players are renamed in the scorebook itself, and a dry run then keeps nothing.
        if options.dry_run && !merge::have_other_names(&self.roster()?, &contents.people) {
            return Ok(self.try_import(contents, options)?.0);
        }
        let (imported, unstored) = self.lock()?.act(|action| {
            let mut incoming = contents.sheets.all().iter();
            action.takes_any_name =
                incoming.all(|incoming_sheet| incoming_sheet.known_by == KnownBy::Id);
            action.is_merge = !contents.is_spreadsheet;
            let revisions = self.revisions_for(contents)?;
            let of_names = action.follow_names(contents, &revisions, options.keep)?;
            let plan = self.plan(&revisions, contents, options)?;
            let is_kept = !options.dry_run && (!plan.is_empty() || of_names.has_changed);
            let mut news = plan.new_revisions()?;
            if is_kept {
                action.take_in(&plan, progress)?;
                for (thing, stamp) in std::mem::take(&mut news).each() {
                    self.add_revision_of_merge(thing, stamp, action.id)?;
                }
            }
            let mut imported = plan.imported;
            imported.notes.extend(of_names.notes);
            (imported.renamed, imported.named_otherwise) =
                (of_names.renamed, of_names.named_otherwise);
            let summary = format!(
                "imported {source}: {}, {}, {} updated",
                count(imported.sheets, "sheet"),
                count(imported.payments, "payment"),
                imported.updated + imported.taken_back.len()
            );
            Ok(((imported, news), is_kept.then_some(summary)))
        })?;
        // Revisions that change nothing here are no action, and so nothing to undo.
        if !options.dry_run && !unstored.0.is_empty() {
            self.lock()?.commit_if(|| {
                unstored
                    .each()
                    .try_for_each(|(thing, stamp)| self.add_revision(thing, stamp))?;
                Ok(((), Some(Importance::Usual)))
            })?;
        }
        Ok(imported)
    }

    /// What would come in if no player were renamed, and whether that would change anything.
    pub fn try_import(
        &self,
        contents: &FileContents,
        options: &ImportOptions,
    ) -> Result<(Imported, bool)> {
        self.snapshot(|| {
            let revisions = self.revisions_for(contents)?;
            let plan = self.plan(&revisions, contents, options)?;
            let changes_anything = !plan.is_empty();
            Ok((plan.imported, changes_anything))
        })
    }

    /// The scorebook's revisions, or none for a spreadsheet, which has none to compare them with.
    fn revisions_for(&self, contents: &FileContents) -> Result<Revisions> {
        if contents.is_spreadsheet {
            Ok(Revisions::default())
        } else {
            self.revisions()
        }
    }

    fn plan<'a>(
        &'a self,
        revisions: &'a Revisions,
        contents: &'a FileContents,
        options: &'a ImportOptions,
    ) -> Result<ImportPlan<'a>> {
        if options.settled.is_some() && !contents.is_spreadsheet {
            return Err(Code::BadFile.refuse(
                "An export carries its own payments.",
                Remedy::offering(
                    "To merge it",
                    remedy::NextAction::Omit(if options.settled == Some(true) {
                        "settled"
                    } else {
                        "owing"
                    }),
                ),
            ));
        }
        let mut plan = ImportPlan::new(self, revisions, contents, options)?;
        if contents.is_spreadsheet {
            plan.match_sheets()?;
            plan.conflicts.check_settled(true)?;
        } else {
            plan.merge()?;
        }
        plan.find_new_players();
        let staked = plan.has_new_stakes || plan.updates.iter().any(|(_, new)| new.stake.is_some());
        plan.imported.stakes_unsaid =
            contents.is_spreadsheet && staked && plan.was_paid().is_none();
        if let (true, None, Some(was_paid)) = (staked, options.settled, contents.was_paid) {
            let how = if was_paid { "paid" } else { "still owed" };
            let note = format!("As before, its stakes are taken to be {how}.");
            plan.imported.notes.push(note);
        }
        if plan.imported.stakes_unsaid && !options.dry_run {
            return Err(Code::Ambiguous.refuse(
                "The file has stakes, and does not say whether they were paid.",
                Remedy::offering(
                    "If they are still owed",
                    remedy::NextAction::retry("owing", ""),
                )
                .offer(
                    "If they were paid, which records the payments too",
                    remedy::NextAction::retry("settled", ""),
                ),
            ));
        }
        if plan.was_paid() == Some(true) {
            plan.new_ledger_entries = clearing(&plan)?;
        }
        let new_in = |ledger| {
            plan.new_ledger_entries
                .iter()
                .filter(|ledger_entry| ledger_entry.kind.ledger() == ledger)
                .count()
        };
        [plan.imported.payments, plan.imported.debts] = Ledger::BOTH.map(new_in);
        plan.imported.unread.clone_from(&contents.unread);
        plan.imported.notes.splice(..0, contents.notes.clone());
        Ok(plan)
    }
}

/// The payments that would have left everybody square at the end of each evening.
///
/// Their ids are made from the sheets', so that two scorebooks that settled one file can be merged.
fn clearing(plan: &ImportPlan) -> Result<Vec<LedgerEntry>> {
    let mut evenings: BTreeMap<NaiveDate, (Uuid, Balances)> = BTreeMap::new();
    for sheet in plan.each_new_sheet() {
        let sheet = &sheet?;
        let (id, evening) = evenings.entry(sheet.date).or_default();
        *id = Uuid::new_v5(id, sheet.id.as_bytes());
        evening.add_sheet(sheet)?;
    }
    for (old, new) in &plan.updates {
        let (id, evening) = evenings.entry(new.date).or_default();
        // A sheet can be brought up to date more than once.
        *id = Uuid::new_v4();
        evening.add_sheet(new)?;
        evening.take_out_sheet(old)?;
    }
    let mut payments = Vec::new();
    for (date, (mut id, balances)) in evenings {
        for transfer in balances
            .outstanding()
            .flat_map(|(unit, left)| settle::in_order(&left, unit))
        {
            id = Uuid::new_v5(&id, b"payment");
            payments.push(LedgerEntry {
                id,
                ..LedgerEntry::new(LedgerEntryKind::Payment, date, transfer)
            });
        }
    }
    Ok(payments)
}

impl Action<'_> {
    fn take_in(&mut self, plan: &ImportPlan, mut progress: impl FnMut(usize, usize)) -> Db<()> {
        // Ids are scattered over their index, which in a big import outgrows the usual 2 MB of
        // cache.
        self.db.pragma_update(None, "cache_size", -32_768)?;
        self.counts_as(Importance::Bookkeeping);
        for (old, new) in &plan.updates {
            self.rewrite_sheet(old, new, false)?;
        }
        for (player, _) in &plan.imported.new_players {
            self.player_id(player)?;
        }
        for (alias, name) in &plan.new_aliases {
            let player = self.player_id(name)?;
            self.put_name(alias, player, true)?;
        }
        let (mut latest, absent) = (
            self.book.next_number()? - 1,
            self.book.absent_sheet_numbers()?,
        );
        for ((sheet, index), done) in plan.each_new_sheet().zip(&plan.new_sheets).zip(1..) {
            let sheet = &sheet?;
            let entries = plan.contents.sheets.entries(*index as usize);
            let stored = &StoredSheet {
                sheet,
                entries: entries.map(Cow::from).collect(),
            };
            // Below any action's id, so that an import never takes the place of the sheet being
            // played.
            let taken_up = if Some(sheet.id) == plan.contents.current {
                0
            } else {
                -1
            };
            let number = match absent.get(&sheet.id) {
                Some(number) => self
                    .put_sheet(stored, *number, taken_up)
                    .map(|()| *number)?,
                None => {
                    latest += 1;
                    self.add_sheet(stored, latest, taken_up).map(|()| latest)?
                }
            };
            if let Some(entry) = plan.contents.taken_out.get(&sheet.id) {
                self.add_taken_out(number, sheet.game.entry_count(), entry)?;
            }
            progress(done, plan.new_sheets.len());
        }
        if let Some(layout) = &plan.contents.layout {
            self.add_layout(layout, plan.was_paid())?;
        }
        self.add_origins(&plan.new_origins, &plan.new_ledger_entry_origins)?;
        for ledger_entry in &plan.changed_ledger_entries {
            self.put_ledger_entry(ledger_entry)?;
        }
        for ledger_entry in &plan.new_ledger_entries {
            self.add_ledger_entry(ledger_entry.clone())?;
        }
        if let Some(purses) = &plan.purses {
            self.put_purses(purses)?;
        }
        plan.seasons
            .iter()
            .try_for_each(|season| self.put_season(season))?;
        plan.removed_seasons
            .iter()
            .try_for_each(|season| self.remove_season(season))?;
        plan.removed_ledger_entries
            .iter()
            .try_for_each(|ledger_entry| self.remove_ledger_entry(ledger_entry))?;
        plan.removed_sheets
            .iter()
            .try_for_each(|sheet| self.remove_sheet(sheet))
    }
}
