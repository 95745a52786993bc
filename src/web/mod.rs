//! The phones' front end. It turns taps into requests to `app`, and draws the replies as pages.
//!
//! `routes.rs` lists every screen and every change, with the role that it needs.

mod address;
mod assets;
mod changes;
mod connections;
mod desk;
mod disputes;
mod frame;
mod games;
mod gate;
mod handlers;
mod live;
mod news;
mod pad;
mod paths;
mod planning;
mod remedy;
mod reply;
mod routes;
mod screens;
mod server;
mod site;
mod visit;

pub use address::HostName;
pub use news::News;
pub use server::{Options, Server};
