//! Matching a file's payments and debts with the scorebook's. Two laptops may each have written
//! one down, under ids of their own.

use chrono::NaiveDate;
use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use super::differences::{between_chits, of_chit};
use super::plan::Plan;
use super::{Alike, ChitOrigin};
use crate::money::{Chit, ChitKind, Ledger, Transfer, Unit};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;
use crate::table::Name;
use crate::words::count;

const MOST_LISTED: usize = 20;

/// The scorebook's chits, and how far the file has accounted for them.
pub struct Ours {
    by_id: HashMap<Uuid, Chit>,
    origins: HashMap<Uuid, Option<Uuid>>,
    claimed: HashSet<Uuid>,
    /// The file's other ids for its own.
    their_origins: HashMap<Uuid, Vec<Uuid>>,
}

impl Ours {
    fn ids_of(&self, theirs: Uuid) -> Vec<Uuid> {
        let others = self.their_origins.get(&theirs).into_iter().flatten();
        [theirs].into_iter().chain(others.copied()).collect()
    }

    fn known_as(&self, id: &Uuid) -> Option<&Chit> {
        self.by_id
            .get(id)
            .or_else(|| self.by_id.get(self.origins.get(id)?.as_ref()?))
    }

    fn has_met(&self, id: &Uuid) -> bool {
        self.by_id.contains_key(id) || self.origins.contains_key(id)
    }

    /// Those that stand and that the file lacks, in order.
    fn unclaimed(&self) -> Vec<&Chit> {
        let is_unclaimed = |chit: &&Chit| !chit.void && !self.claimed.contains(&chit.id);
        let mut chits = Vec::from_iter(self.by_id.values().filter(is_unclaimed));
        chits.sort_by_key(|chit| chit.number);
        chits
    }
}

fn likeness(chit: &Chit) -> (ChitKind, NaiveDate, &Name, &Name, i64, &Unit) {
    let Transfer { from, to, amount } = &chit.transfer;
    (chit.kind, chit.date, from, to, amount.minor, &amount.unit)
}

impl Plan<'_> {
    /// Those that are not known by any id are taken to be new, until `match_alike`.
    pub fn match_chits(&mut self) -> Result<Ours> {
        let mut ours = self.our_chits()?;
        // Those with our own ids come first, so that none is taken by another's.
        let mut all = Vec::from_iter(&self.intake.chits);
        all.sort_by_key(|chit| !ours.by_id.contains_key(&chit.id));
        for chit in all {
            let theirs = self.with_our_names(chit);
            let ids = ours.ids_of(theirs.id);
            let mut known = ids.iter().filter_map(|id| ours.known_as(id)).cloned();
            let (first, others) = (known.next(), Vec::from_iter(known));
            match first {
                Some(first) if ours.claimed.insert(first.id) => {
                    self.remember_chit(&mut ours, theirs.id, first.id);
                    self.compare_chits(&first, theirs)?;
                    for second in others {
                        if !second.void && ours.claimed.insert(second.id) {
                            self.weigh_our_second(second);
                        }
                    }
                }
                Some(first) => self.weigh_their_second(&first, theirs),
                None if ours.origins.get(&theirs.id) == Some(&None) => self.imported.left_out += 1,
                None => self.new_chits.push(theirs),
            }
        }
        Ok(ours)
    }

    pub fn with_our_names(&self, chit: &Chit) -> Chit {
        let mut chit = chit.clone();
        for name in [&mut chit.transfer.from, &mut chit.transfer.to] {
            *name = self.roster.resolve(name);
        }
        chit
    }

    fn our_chits(&self) -> Result<Ours> {
        let mut ours = Ours {
            by_id: HashMap::default(),
            origins: HashMap::default(),
            claimed: HashSet::default(),
            their_origins: HashMap::default(),
        };
        if self.intake.partial {
            return Ok(ours);
        }
        for ledger in Ledger::BOTH {
            ours.by_id.extend(
                self.book
                    .chits(ledger)?
                    .into_iter()
                    .map(|chit| (chit.id, chit)),
            );
        }
        ours.origins.extend(
            self.book
                .chit_origins()?
                .iter()
                .map(|origin| (origin.id, origin.chit)),
        );
        for ChitOrigin { id, chit } in &self.intake.chit_origins {
            if let Some(chit) = chit {
                ours.their_origins.entry(*chit).or_default().push(*id);
            }
        }
        Ok(ours)
    }

    fn remember_chit(&mut self, ours: &mut Ours, theirs: Uuid, chit: Uuid) {
        for id in ours.ids_of(theirs) {
            if id != chit && !ours.has_met(&id) {
                ours.origins.insert(id, Some(chit));
                self.new_chit_origins.push(ChitOrigin {
                    id,
                    chit: Some(chit),
                });
            }
        }
    }

    fn compare_chits(&mut self, ours: &Chit, mut theirs: Chit) -> Result<()> {
        if ours.kind.ledger() != theirs.kind.ledger() {
            let cause = format!(
                "The file has {} as a {}.",
                ours.label(),
                theirs.kind.ledger()
            );
            return Err(Code::BadFile.refuse(cause, Remedy::UseExportAsWritten));
        }
        // One that was written down twice has two notes.
        if theirs.id != ours.id {
            theirs.note.clone_from(&ours.note);
        }
        (theirs.id, theirs.number) = (ours.id, ours.number);
        if *ours == theirs {
            self.imported.known += 1;
        } else if self.takes_theirs(between_chits(ours, &theirs)) {
            self.imported.updated += 1;
            self.changed_chits.push(theirs);
        }
        Ok(())
    }

    /// The file was told that two are the same, and the scorebook that both were made.
    fn weigh_our_second(&mut self, second: Chit) {
        let row = ["made", "twice", "once"].map(String::from);
        if self.takes_theirs(of_chit(&second, vec![row])) {
            self.imported.updated += 1;
            self.changed_chits.push(Chit {
                void: true,
                ..second
            });
        }
    }

    /// The other way round.
    fn weigh_their_second(&mut self, first: &Chit, second: Chit) {
        let row = ["made", "once", "twice"].map(String::from);
        if second.void {
            self.imported.known += 1;
        } else if self.takes_theirs(of_chit(first, vec![row])) {
            self.new_chits.push(second);
        }
    }

    pub fn match_alike(&mut self, mut ours: Ours) -> Result<()> {
        let mut waiting: HashMap<_, Vec<&Chit>> = HashMap::default();
        for chit in ours.unclaimed().into_iter().rev() {
            waiting.entry(likeness(chit)).or_default().push(chit);
        }
        let mut twins = Vec::new();
        for theirs in self.new_chits.iter().filter(|chit| !chit.void) {
            let twin = waiting.get_mut(&likeness(theirs)).and_then(Vec::pop);
            twins.extend(twin.map(|twin| (twin.clone(), theirs.id)));
        }
        match self.options.alike {
            None if !twins.is_empty() => return Err(one_or_two(&twins)),
            None | Some(Alike::Both) => {}
            Some(Alike::Same) => {
                let same = HashSet::from_iter(twins.iter().map(|(_, theirs)| *theirs));
                self.new_chits.retain(|chit| !same.contains(&chit.id));
                self.imported.known += twins.len();
                for (twin, theirs) in twins {
                    ours.claimed.insert(twin.id);
                    self.remember_chit(&mut ours, theirs, twin.id);
                }
            }
        }
        for id in Vec::from_iter(self.new_chits.iter().map(|chit| chit.id)) {
            self.remember_chit(&mut ours, id, id);
        }
        let is_left_out = |origin: &&ChitOrigin| origin.chit.is_none() && !ours.has_met(&origin.id);
        self.new_chit_origins
            .extend(self.intake.chit_origins.iter().filter(is_left_out));
        let is_payment = |chit: &&Chit| chit.kind.ledger() == Ledger::Payments;
        self.only_ours = ours
            .unclaimed()
            .into_iter()
            .filter(is_payment)
            .cloned()
            .collect();
        Ok(())
    }
}

fn one_or_two(twins: &[(Chit, Uuid)]) -> Refusal {
    let mut cause = format!(
        "The file has {} just like the scorebook's, and each may be one or two:",
        count(twins.len(), "payment")
    );
    for (chit, _) in twins.iter().take(MOST_LISTED) {
        cause += &format!("\n  {}: {} ({} here)", chit.date, chit.told(), chit.label());
    }
    if twins.len() > MOST_LISTED {
        cause += &format!("\n  … and {} more.", twins.len() - MOST_LISTED);
    }
    Code::Ambiguous.refuse(cause, Remedy::SayIfAlikeAreSame)
}
