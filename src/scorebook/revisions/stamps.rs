//! What has revisions, and how they are written.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use uuid::Uuid;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    /// A payment or a debt.
    LedgerEntry(Uuid),
    /// The scorebook as a whole. Two that share one of its stamps are copies of one group's.
    Group,
    /// Whom a name leads to, by the name's key.
    Name(String),
    /// A player's place in a purse, by the key of the name that they had.
    Purse(String),
    /// A named season, by its name's key.
    Season(String),
    Sheet(Uuid),
}

impl Thing {
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, key) = text.split_once(' ').unwrap_or((text, ""));
        Some(match kind {
            "money" => Self::LedgerEntry(key.parse().ok()?),
            "group" => Self::Group,
            "name" => Self::Name(key.into()),
            "purse" => Self::Purse(key.into()),
            "season" => Self::Season(key.into()),
            "sheet" => Self::Sheet(key.parse().ok()?),
            _ => return None,
        })
    }

    /// Whether an export has a record for such a thing, unless it has been taken back.
    pub fn has_record(&self) -> bool {
        matches!(
            self,
            Self::LedgerEntry(_) | Self::Season(_) | Self::Sheet(_)
        )
    }
}

/// The form in which a `Thing` is stored and exported.
impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LedgerEntry(id) => write!(f, "money {id}"),
            Self::Group => write!(f, "group"),
            Self::Name(key) => write!(f, "name {key}"),
            Self::Purse(key) => write!(f, "purse {key}"),
            Self::Season(key) => write!(f, "season {key}"),
            Self::Sheet(id) => write!(f, "sheet {id}"),
        }
    }
}

/// One revision. It is below zero if the change only began a sheet, played on or closed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(pub(in crate::scorebook) i64);

impl Stamp {
    pub fn random() -> Self {
        Self::of(Uuid::new_v4())
    }

    /// A stamp from the last 62 bits of an id, which are all random or all a digest's.
    pub(super) fn of(id: Uuid) -> Self {
        Self((id.as_u64_pair().1 << 2 >> 2).cast_signed())
    }

    pub fn adding(self) -> Self {
        Self(self.0 | i64::MIN)
    }

    pub fn only_adds(self) -> bool {
        self.0 < 0
    }

    pub fn parse(text: &str) -> Option<Self> {
        Some(Self(u64::from_str_radix(text, 16).ok()?.cast_signed()))
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What each thing has been through, in one copy.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Revisions(pub BTreeMap<Thing, BTreeSet<Stamp>>);

impl Revisions {
    pub fn add(&mut self, thing: Thing, stamp: Stamp) {
        self.0.entry(thing).or_default().insert(stamp);
    }

    /// The stamps of one thing that has had several ids or names.
    pub fn of(&self, things: &[Thing]) -> BTreeSet<Stamp> {
        let each = things.iter().filter_map(|thing| self.0.get(thing));
        each.flatten().copied().collect()
    }

    pub fn each(&self) -> impl Iterator<Item = (&Thing, Stamp)> {
        self.0
            .iter()
            .flat_map(|(thing, stamps)| stamps.iter().map(move |stamp| (thing, *stamp)))
    }

    pub fn has(&self, thing: &Thing, stamp: Stamp) -> bool {
        self.0
            .get(thing)
            .is_some_and(|stamps| stamps.contains(&stamp))
    }
}
