//! The pages. [`respond`] turns a plain request into a reply, and knows nothing of the network.
//!
//! `routes.rs` lists every screen and every change, with the role that it needs.

mod assets;
mod changes;
mod document;
mod forms;
mod frame;
mod games;
mod labels;
mod mount;
mod pad;
mod parts;
mod paths;
mod remedy;
mod reply;
mod request;
mod respond;
mod response;
mod routes;
mod saving;
mod screens;
mod shared;

pub use assets::asset;
pub use document::{Rendered, no_access_page};
pub use paths::{START, WATCH, within};
pub use reply::{Reply, Stored};
pub use request::Request;
pub use respond::{can_go_out_of_date, depends_on, failed, respond, takes_file, too_much};
pub use response::{HttpResponse, redirect, response, safeguarded};
pub use routes::DependsOn;
pub use saving::Changed;
pub use shared::{Host, LARGEST_FILE, SharedState, Upload};

#[cfg(test)]
mod tests;
