//! Revisions, which tell whose copy of a sheet, a payment or the like is the later.
//!
//! Every change gives the thing that it changes a random stamp, and so does an undo. A copy whose
//! stamps are all among ours is older, and one that has all of ours and more is newer. A thing that
//! has stamps and no record has been taken back.

mod first;
mod lacking;
mod lineage;
mod stamps;
mod stored;

pub use lacking::Lacking;
pub use lineage::{Descent, Lineage};
pub use stamps::{Revisions, Stamp, Thing};
