//! The ids of sheets that a spreadsheet gives none. Scorebooks hold them, so how they are made
//! must never change.

use chrono::NaiveDate;
use uuid::{Uuid, Version};

const BY_CONTENT: Uuid = Uuid::from_u128(0x6d1f_5c0e_9a47_4b53_8c21_7f3e_b864_1864);

/// The digest of all that a file says of a sheet.
pub fn digest(content: &str) -> Uuid {
    Uuid::new_v5(&BY_CONTENT, content.as_bytes())
}

/// The id of the `nth` sheet with this digest, counted from 1.
pub(super) fn nth_alike(digest: Uuid, nth: u32) -> Uuid {
    Uuid::new_v5(&digest, &nth.to_be_bytes())
}

/// A rubber's place: a hash of its date, number and seats.
pub(super) fn place<'a>(date: NaiveDate, label: &str, seats: impl Iterator<Item = &'a str>) -> u64 {
    let seats: String = seats.flat_map(|key| ["\n", key]).collect();
    let id = digest(&format!("{date}\n{label}{seats}"));
    uuid::Builder::from_custom_bytes(id.into_bytes())
        .into_uuid()
        .as_u64_pair()
        .0
}

/// The place is the id's first half, so that the rubber is still known when its rows have changed.
pub(super) fn placed(place: u64, content: Uuid) -> Uuid {
    let id = Uuid::from_u64_pair(place, content.as_u64_pair().1);
    uuid::Builder::from_custom_bytes(id.into_bytes()).into_uuid()
}

pub(super) fn place_of(id: Uuid) -> Option<u64> {
    (id.get_version() == Some(Version::Custom)).then(|| id.as_u64_pair().0)
}

/// Whether the id was made from rows that had no date or no number.
pub(super) fn is_unplaced(id: Uuid) -> bool {
    id.get_version() == Some(Version::Sha1)
}

pub(super) fn is_from_rows(id: Uuid) -> bool {
    is_unplaced(id) || place_of(id).is_some()
}
