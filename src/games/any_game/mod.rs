//! The trait that each game implements, and the types that hold any one of them.

pub mod description;
pub mod dispatch;
pub mod game;
pub mod kind;
pub mod scoring;
