//! The id of a request from a phone.

use uuid::Uuid;

/// The id that a phone gives one of its requests, chosen at random.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RequestId(pub Uuid);
