//! Merging another copy's payments and debts.

use chrono::NaiveDate;
use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use super::alike::Unanswered;
use super::pairing::{Ids, Pairing, short_id};
use crate::money::{Chit, ChitKind, Ledger, Transfer, Unit};
use crate::refusal::{Code, Conflict, LookAlike, Result};
use crate::scorebook::import::conflicts::key;
use crate::scorebook::import::differences::{between_chits, of_chit, taken_back};
use crate::scorebook::import::plan::Plan;
use crate::scorebook::import::{Alike, ChitOrigin};
use crate::scorebook::revisions::{Descent, Thing};
use crate::table::Name;

/// The chits that stand after a merge, apart from those that are new from the file.
#[derive(Default)]
pub struct MergedChits {
    pub shared: Vec<Chit>,
    /// In their order.
    pub only_ours: Vec<Chit>,
}

impl Plan<'_> {
    pub fn merge_chits(&mut self, unanswered: &mut Unanswered) -> Result<MergedChits> {
        let all = [
            self.book.chits(Ledger::Payments)?,
            self.book.chits(Ledger::Debts)?,
        ]
        .concat();
        let by_id = HashMap::from_iter(all.iter().map(|chit| (chit.id, chit)));
        let origins = self.book.chit_origins()?;
        let pair = |origin: &ChitOrigin| Some((origin.id, origin.chit?));
        let pairing = Pairing::new(
            Thing::Chit,
            Ids::new(by_id.keys().copied(), origins.iter().filter_map(pair)),
            Ids::new(
                self.intake.chits.iter().map(|chit| chit.id),
                self.intake.chit_origins.iter().filter_map(pair),
            ),
        );
        let left_out = self.learn_left_out(&origins);

        let mut merged = MergedChits::default();
        for ours in all.iter().filter(|chit| !pairing.is_in_file(chit.id)) {
            let things = pairing.things(Some(ours.id), None);
            if self.takes_out(&things, ours.void, of_chit(ours, taken_back(true))) {
                self.imported.taken_back.push(ours.label());
                self.removed_chits.push(ours.clone());
            } else if !ours.void {
                merged.only_ours.push(ours.clone());
            }
        }

        let mut only_theirs = Vec::new();
        for theirs in &self.intake.chits {
            let theirs = self.with_our_names(theirs);
            if let Some(id) = pairing.ours_for(theirs.id) {
                merged
                    .shared
                    .push(self.merge_chit(&pairing, by_id[&id], theirs)?);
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

    pub fn with_our_names(&self, chit: &Chit) -> Chit {
        let mut chit = chit.clone();
        for name in [&mut chit.transfer.from, &mut chit.transfer.to] {
            *name = self.roster.resolve(name);
        }
        chit
    }

    /// Format 2 has an origin with no chit for a payment that was left out. Tells the scorebook's.
    fn learn_left_out(&mut self, origins: &[ChitOrigin]) -> HashSet<Uuid> {
        let known = HashSet::from_iter(origins.iter().map(|origin| origin.id));
        let is_news = |origin: &&ChitOrigin| origin.chit.is_none() && !known.contains(&origin.id);
        self.new_chit_origins
            .extend(self.intake.chit_origins.iter().filter(is_news));
        let left_out = origins.iter().filter(|origin| origin.chit.is_none());
        left_out.map(|origin| origin.id).collect()
    }

    fn remember_chit_ids(&mut self, pairing: &Pairing, theirs: Uuid, own: Uuid) {
        let origins = pairing.new_ids(theirs, own).map(|id| ChitOrigin {
            id,
            chit: Some(own),
        });
        self.new_chit_origins.extend(origins);
    }

    /// Gives the version that stands.
    fn merge_chit(&mut self, pairing: &Pairing, ours: &Chit, mut theirs: Chit) -> Result<Chit> {
        if ours.kind.ledger() != theirs.kind.ledger() {
            let cause = format!(
                "The file has {} as a {}.",
                ours.label(),
                theirs.kind.ledger()
            );
            return Err(Code::BadFile.refuse(cause, "Use an export just as it was written."));
        }
        let things = pairing.things(Some(ours.id), Some(theirs.id));
        self.remember_chit_ids(pairing, theirs.id, ours.id);
        // One that was written down twice has two notes.
        if theirs.id != ours.id {
            theirs.note.clone_from(&ours.note);
        }
        (theirs.id, theirs.number) = (ours.id, ours.number);
        let descent = self.lineage(&things).descent();
        if *ours == theirs || !self.takes_version(&things, descent, between_chits(ours, &theirs)) {
            self.imported.known += usize::from(*ours == theirs || descent == Descent::Older);
            return Ok(ours.clone());
        }
        self.imported.updated += 1;
        self.imported.changed.push(ours.label());
        self.changed_chits.push(theirs.clone());
        Ok(theirs)
    }

    /// Two copies may each have written one down, under ids of their own.
    fn add_unless_alike(
        &mut self,
        pairing: &Pairing,
        only_theirs: Vec<Chit>,
        merged: &mut MergedChits,
        unanswered: &mut Unanswered,
    ) {
        let mut candidates: HashMap<_, Vec<&Chit>> = HashMap::default();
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
                    self.remember_chit_ids(pairing, theirs.id, ours.id);
                }
                _ => {
                    self.remember_chit_ids(pairing, theirs.id, theirs.id);
                    self.new_chits.push(theirs);
                }
            }
        }
        merged.shared.extend(
            merged
                .only_ours
                .extract_if(.., |chit| same.contains(&chit.id)),
        );
    }
}

fn likeness(chit: &Chit) -> (ChitKind, NaiveDate, Name, Name, i64, Unit) {
    let Transfer { from, to, amount } = chit.transfer.clone();
    (chit.kind, chit.date, from, to, amount.minor, amount.unit)
}

fn look_alike(ours: &Chit) -> LookAlike {
    LookAlike {
        key: key(&ours.label()),
        told: format!("{}: {} ({} here)", ours.date, ours.told(), ours.label()),
        is_payment: ours.kind.ledger() == Ledger::Payments,
    }
}

fn taken_back_here(theirs: &Chit) -> Conflict {
    let ledger = theirs.kind.ledger();
    Conflict {
        key: format!("{ledger}-{}", short_id(theirs.id)),
        title: format!("A {ledger}, {}, {}", theirs.date, theirs.told()),
        differences: taken_back(false),
    }
}
