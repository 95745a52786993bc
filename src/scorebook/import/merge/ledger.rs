//! Merging another copy's payments and debts.

use chrono::NaiveDate;
use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use super::alike::Unanswered;
use super::pairing::{Ids, Pairing, short_id};
use crate::money::{Ledger, LedgerEntry, LedgerEntryKind, Transfer, Unit};
use crate::refusal::{Code, Conflict, LookAlike, Result};
use crate::scorebook::import::conflicts::key;
use crate::scorebook::import::differences::{between_ledger_entries, of_ledger_entry, taken_back};
use crate::scorebook::import::plan::ImportPlan;
use crate::scorebook::import::{Alike, LedgerEntryOrigin};
use crate::scorebook::revisions::{Descent, Thing};
use crate::table::Name;

/// The ledger entries that stand after a merge, apart from those that are new from the file.
#[derive(Default)]
pub struct MergedLedgerEntries {
    pub shared: Vec<LedgerEntry>,
    /// The ledger entries that only the scorebook has, in their order.
    pub only_ours: Vec<LedgerEntry>,
}

impl ImportPlan<'_> {
    pub fn merge_ledger_entries(
        &mut self,
        unanswered: &mut Unanswered,
    ) -> Result<MergedLedgerEntries> {
        let all = [
            self.book.ledger_entries(Ledger::Payments)?,
            self.book.ledger_entries(Ledger::Debts)?,
        ]
        .concat();
        let by_id = HashMap::from_iter(
            all.iter()
                .map(|ledger_entry| (ledger_entry.id, ledger_entry)),
        );
        let origins = self.book.ledger_entry_origins()?;
        let pair = |origin: &LedgerEntryOrigin| Some((origin.id, origin.ledger_entry?));
        let pairing = Pairing::new(
            Thing::LedgerEntry,
            Ids::new(by_id.keys().copied(), origins.iter().filter_map(pair)),
            Ids::new(
                self.contents
                    .ledger_entries
                    .iter()
                    .map(|ledger_entry| ledger_entry.id),
                self.contents.ledger_entry_origins.iter().filter_map(pair),
            ),
        );
        let left_out = self.learn_left_out(&origins);

        let mut merged = MergedLedgerEntries::default();
        for ours in all
            .iter()
            .filter(|ledger_entry| !pairing.is_in_file(ledger_entry.id))
        {
            let things = pairing.things(Some(ours.id), None);
            if self.takes_out(&things, ours.void, of_ledger_entry(ours, taken_back(true))) {
                self.imported.taken_back.push(ours.label());
                self.imported
                    .note_difference(of_ledger_entry(ours, taken_back(true)));
                self.removed_ledger_entries.push(ours.clone());
            } else if !ours.void {
                merged.only_ours.push(ours.clone());
            }
        }

        let mut only_theirs = Vec::new();
        for theirs in &self.contents.ledger_entries {
            let theirs = self.roster.with_present_names(theirs);
            if let Some(id) = pairing.ours_for(theirs.id) {
                merged
                    .shared
                    .push(self.merge_ledger_entry(&pairing, by_id[&id], theirs)?);
            } else if left_out.contains(&theirs.id) {
                self.imported.left_out += 1;
            } else if self.takes_in(&pairing.things(None, Some(theirs.id)), theirs.void, || {
                taken_back_here(&theirs)
            }) {
                only_theirs.push(theirs);
            }
        }
        self.add_unless_alike(&pairing, only_theirs, &mut merged, unanswered);
        Ok(merged)
    }

    /// In format 2, an origin with no ledger entry marks a payment that was left out. Takes in the
    /// file's such origins, and returns the ids of the scorebook's.
    fn learn_left_out(&mut self, origins: &[LedgerEntryOrigin]) -> HashSet<Uuid> {
        let known = HashSet::from_iter(origins.iter().map(|origin| origin.id));
        let is_news = |origin: &&LedgerEntryOrigin| {
            origin.ledger_entry.is_none() && !known.contains(&origin.id)
        };
        self.new_ledger_entry_origins
            .extend(self.contents.ledger_entry_origins.iter().filter(is_news));
        let left_out = origins
            .iter()
            .filter(|origin| origin.ledger_entry.is_none());
        left_out.map(|origin| origin.id).collect()
    }

    fn remember_ledger_entry_ids(&mut self, pairing: &Pairing, theirs: Uuid, own: Uuid) {
        let origins = pairing.new_ids(theirs, own).map(|id| LedgerEntryOrigin {
            id,
            ledger_entry: Some(own),
        });
        self.new_ledger_entry_origins.extend(origins);
    }

    /// Returns the version of the ledger entry that stands.
    fn merge_ledger_entry(
        &mut self,
        pairing: &Pairing,
        ours: &LedgerEntry,
        mut theirs: LedgerEntry,
    ) -> Result<LedgerEntry> {
        if ours.kind.ledger() != theirs.kind.ledger() {
            let cause = format!(
                "The file has {} as a {}.",
                ours.label(),
                theirs.kind.ledger()
            );
            return Err(Code::BadFile.refuse(cause, "Use an export just as it was written."));
        }
        let things = pairing.things(Some(ours.id), Some(theirs.id));
        self.remember_ledger_entry_ids(pairing, theirs.id, ours.id);
        // A ledger entry that was written down twice has two notes, of which ours is kept.
        if theirs.id != ours.id {
            theirs.note.clone_from(&ours.note);
        }
        (theirs.id, theirs.number) = (ours.id, ours.number);
        let descent = self.lineage(&things).descent();
        if *ours == theirs
            || !self.takes_version(&things, descent, between_ledger_entries(ours, &theirs))
        {
            self.imported.known += usize::from(*ours == theirs || descent == Descent::Older);
            return Ok(ours.clone());
        }
        self.imported.updated += 1;
        self.imported.changed.push(ours.label());
        self.imported
            .note_difference(between_ledger_entries(ours, &theirs));
        self.changed_ledger_entries.push(theirs.clone());
        Ok(theirs)
    }

    /// Adds the file's new ledger entries, except those that the user says are ours under other
    /// ids.
    fn add_unless_alike(
        &mut self,
        pairing: &Pairing,
        only_theirs: Vec<LedgerEntry>,
        merged: &mut MergedLedgerEntries,
        unanswered: &mut Unanswered,
    ) {
        let mut candidates: HashMap<_, Vec<&LedgerEntry>> = HashMap::default();
        for ours in merged.only_ours.iter().rev() {
            candidates.entry(likeness(ours)).or_default().push(ours);
        }
        let mut same = HashSet::default();
        for theirs in only_theirs {
            let like = candidates
                .get_mut(&likeness(&theirs))
                .filter(|_| !theirs.void);
            match like.and_then(Vec::pop) {
                Some(ours)
                    if unanswered.ask(look_alike(ours), self.options) == Some(Alike::Same) =>
                {
                    same.insert(ours.id);
                    self.imported.known += 1;
                    self.remember_ledger_entry_ids(pairing, theirs.id, ours.id);
                }
                _ => {
                    self.remember_ledger_entry_ids(pairing, theirs.id, theirs.id);
                    self.imported.note_new(&theirs);
                    self.new_ledger_entries.push(theirs);
                }
            }
        }
        merged.shared.extend(
            merged
                .only_ours
                .extract_if(.., |ledger_entry| same.contains(&ledger_entry.id)),
        );
    }
}

fn likeness(ledger_entry: &LedgerEntry) -> (LedgerEntryKind, NaiveDate, Name, Name, i64, Unit) {
    let Transfer { from, to, amount } = ledger_entry.transfer.clone();
    (
        ledger_entry.kind,
        ledger_entry.date,
        from,
        to,
        amount.minor,
        amount.unit,
    )
}

fn look_alike(ours: &LedgerEntry) -> LookAlike {
    LookAlike {
        key: key(&ours.label()),
        told: format!("{}: {} ({} here)", ours.date, ours.told(), ours.label()),
        is_payment: ours.kind.ledger() == Ledger::Payments,
    }
}

fn taken_back_here(theirs: &LedgerEntry) -> Conflict {
    let ledger = theirs.kind.ledger();
    Conflict {
        key: format!("{ledger}-{}", short_id(theirs.id)),
        title: format!("A {ledger}, {}, {}", theirs.date, theirs.told()),
        differences: taken_back(false),
    }
}
