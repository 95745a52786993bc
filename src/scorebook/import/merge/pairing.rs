//! Pairing the file's sheets or ledger entries with the scorebook's. One that was written down
//! twice has two ids.

use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use crate::scorebook::revisions::Thing;

/// One copy's ids.
pub struct Ids {
    own: HashSet<Uuid>,
    /// From a thing's own id to its other ids.
    others: HashMap<Uuid, Vec<Uuid>>,
    /// From each other id to the thing's own id.
    owners: HashMap<Uuid, Uuid>,
}

impl Ids {
    /// Each origin is another id, with the thing's own.
    pub fn new(
        own: impl IntoIterator<Item = Uuid>,
        origins: impl IntoIterator<Item = (Uuid, Uuid)>,
    ) -> Self {
        let mut ids = Self {
            own: own.into_iter().collect(),
            others: HashMap::default(),
            owners: HashMap::default(),
        };
        for (other, own) in origins {
            if !ids.own.contains(&other) {
                ids.others.entry(own).or_default().push(other);
                ids.owners.insert(other, own);
            }
        }
        ids
    }

    pub fn all_of(&self, own: Uuid) -> impl Iterator<Item = Uuid> {
        [own]
            .into_iter()
            .chain(self.others.get(&own).into_iter().flatten().copied())
    }

    /// The own id of the thing that has `id`, if that thing stands.
    fn standing(&self, id: Uuid) -> Option<Uuid> {
        Some(*self.owners.get(&id).unwrap_or(&id)).filter(|own| self.own.contains(own))
    }
}

pub struct Pairing {
    thing: fn(Uuid) -> Thing,
    ours: Ids,
    pub theirs: Ids,
    /// By the file's id, the scorebook's.
    pairs: HashMap<Uuid, Uuid>,
    claimed: HashSet<Uuid>,
}

impl Pairing {
    pub fn new(thing: fn(Uuid) -> Thing, ours: Ids, theirs: Ids) -> Self {
        // Things with the same own id are paired first, so that none is claimed through another id.
        let mut claimed = &ours.own & &theirs.own;
        let mut pairs = HashMap::from_iter(claimed.iter().map(|id| (*id, *id)));
        let mut rest = Vec::from_iter(theirs.own.difference(&ours.own).copied());
        rest.sort_unstable();
        for id in rest {
            let mut same = theirs.all_of(id).filter_map(|id| ours.standing(id));
            pairs.extend(same.find(|own| claimed.insert(*own)).map(|own| (id, own)));
        }
        Self {
            thing,
            ours,
            theirs,
            pairs,
            claimed,
        }
    }

    pub fn ours_for(&self, theirs: Uuid) -> Option<Uuid> {
        self.pairs.get(&theirs).copied()
    }

    pub fn is_in_file(&self, ours: Uuid) -> bool {
        self.claimed.contains(&ours)
    }

    /// The keys to the revisions of a sheet or ledger entry that stands here, in the file, or in
    /// both. An id that belongs to something else in either copy is left out.
    pub fn things(&self, ours: Option<Uuid>, theirs: Option<Uuid>) -> Vec<Thing> {
        let our_ids = ours.into_iter().flat_map(|id| self.ours.all_of(id));
        let their_ids = theirs.into_iter().flat_map(|id| self.theirs.all_of(id));
        let is_its = |id: &Uuid| {
            [ours, theirs].contains(&Some(*id))
                || !(self.ours.own.contains(id) || self.theirs.own.contains(id))
        };
        our_ids
            .chain(their_ids)
            .filter(is_its)
            .map(self.thing)
            .collect()
    }

    /// The file's ids for a thing that the scorebook has yet to remember, if its own id is `own`.
    pub fn new_ids(&self, theirs: Uuid, own: Uuid) -> impl Iterator<Item = Uuid> {
        self.theirs.all_of(theirs).filter(move |id| {
            *id != own && !self.ours.own.contains(id) && !self.ours.owners.contains_key(id)
        })
    }
}

/// The key of a conflict whose sheet or ledger entry has no number here.
pub fn short_id(id: Uuid) -> String {
    format!("{:08x}", id.as_u128() as u32)
}
