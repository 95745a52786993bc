//! What only a request from a phone needs.

pub mod once;
pub mod role;
