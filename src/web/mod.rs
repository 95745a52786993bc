//! The pages. [`respond`] turns a plain request into a reply, and knows nothing of the network.
//!
//! `routes.rs` lists every screen and every change, with the role that it needs.

mod assets;
mod changes;
mod disputes;
mod frame;
mod games;
mod pad;
mod paths;
mod planning;
mod remedy;
mod reply;
mod request;
mod respond;
mod response;
mod routes;
mod saving;
mod screens;

pub use assets::asset;
pub use frame::{Rendered, no_access_page};
pub use paths::{START, WATCH};
pub use reply::{Reply, Stored};
pub use request::{Request, SharedState};
pub use respond::{depends_on, respond, too_much};
pub use response::{redirect, response};
pub use routes::DependsOn;
pub use saving::Changed;

#[cfg(test)]
mod tests;
